"""Connections to providers. Every wait on one ends at the call's deadline."""

import select
import socket
import ssl
import threading
import time
import weakref
from contextlib import suppress
from functools import cache
from typing import NamedTuple

import httpx2

from plangate.providers.endpoints import is_link_local

_CONNECT_SECONDS = 10
# Longer than the pause between an agent's steps, and shorter than most servers keep an idle connection.
_IDLE_SECONDS = 30
_MAX_IDLE = 64


class NotSentError(Exception):
    """No byte of the request left. The text is our own."""


class Origin(NamedTuple):
    host: str
    port: int
    tls: bool


class ConnectionPool:
    def __init__(self, origin: Origin) -> None:
        self._origin = origin
        self._idle: list[tuple[socket.socket, float]] = []
        weakref.finalize(self, _close_all, self._idle)

    def take(self, deadline: float) -> socket.socket:
        while True:
            try:
                connection, since = self._idle.pop()
            except IndexError:
                break
            # The wall clock, because it also runs while Lambda has the process frozen.
            if time.time() - since < _IDLE_SECONDS and not _was_closed(connection):
                return connection
            connection.close()
        return _connect(self._origin, deadline)

    def give_back(self, connection: socket.socket) -> None:
        if len(self._idle) < _MAX_IDLE:
            self._idle.append((connection, time.time()))
        else:
            connection.close()


def _close_all(idle: list[tuple[socket.socket, float]]) -> None:
    for connection, _ in idle:
        connection.close()


def seconds_until(deadline: float) -> float:
    left = deadline - time.monotonic()
    if left <= 0:
        raise TimeoutError
    return left


def _was_closed(idle: socket.socket) -> bool:
    poll = select.poll()
    poll.register(idle, select.POLLIN)
    return bool(poll.poll(0))


def _resolve(origin: Origin, deadline: float) -> list[str]:
    """On a thread, because the system's resolver takes no timeout."""
    addresses: list[str] = []

    def look_up() -> None:
        with suppress(OSError, UnicodeError):
            found = socket.getaddrinfo(origin.host, origin.port, type=socket.SOCK_STREAM)
            addresses.extend([str(entry[4][0]) for entry in found])

    thread = threading.Thread(target=look_up, daemon=True)
    thread.start()
    thread.join(deadline - time.monotonic())
    if not addresses:
        raise NotSentError("The host name could not be resolved.")
    return addresses


def _connect(origin: Origin, deadline: float) -> socket.socket:
    addresses = _resolve(origin, deadline)
    if any(map(is_link_local, addresses)):
        raise NotSentError("The host name resolves to a link-local address.")
    for address in addresses:
        try:
            timeout = min(seconds_until(deadline), _CONNECT_SECONDS)
            connection = socket.create_connection((address, origin.port), timeout)
        except OSError:
            continue
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return _start_tls(connection, origin.host, deadline) if origin.tls else connection
    raise NotSentError("The connection was refused, or not accepted in time.")


def _start_tls(plain: socket.socket, host: str, deadline: float) -> socket.socket:
    with plain:
        try:
            plain.settimeout(min(seconds_until(deadline), _CONNECT_SECONDS))
            return tls_context().wrap_socket(plain, server_hostname=host)
        except OSError:
            raise NotSentError("The TLS handshake failed, or the certificate is not trusted.") from None


@cache
def tls_context() -> ssl.SSLContext:
    return httpx2.create_ssl_context()
