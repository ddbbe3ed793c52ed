"""The planner's HTTP client: one request, one deadline for the whole call, a limit on what is read.

httpx's own transport times each read apart, so a dripped reply never ends, and it takes five times as long.
"""

import socket
import ssl
import time
from collections.abc import Sequence
from contextlib import suppress

import httptools
import httpx2

from plangate.providers.connections import ConnectionPool, NotSentError, Origin, seconds_until
from plangate.providers.wire import Piece, WireReply

MAX_REPLY_BYTES = 4 * 1024 * 1024

# The SDKs tell the provider how long they will wait.
_TIMEOUT_HEADERS = ("x-stainless-timeout", "x-stainless-read-timeout")


class UnreadableReplyError(Exception):
    """The text is our own."""


class Endpoint:
    """Sends requests like `sample`, with other bodies. It follows no redirect and keeps no cookie."""

    def __init__(self, sample: httpx2.Request) -> None:
        url, headers = sample.url, sample.headers.copy()
        tls = url.scheme == "https"
        self._pool = ConnectionPool(Origin(url.raw_host.decode(), url.port or (443 if tls else 80), tls))
        self._timeout_headers = [name.encode() for name in _TIMEOUT_HEADERS if headers.pop(name, None)]
        del headers["content-length"]
        # A small compressed reply can unpack to gigabytes.
        headers["accept-encoding"] = "identity"
        lines = [b"POST %s HTTP/1.1" % url.raw_path, *(b"%s: %s" % header for header in headers.raw)]
        self._head = b"\r\n".join([*lines, b""])
        self._is_well_formed = self._head.count(b"\r") == self._head.count(b"\n") == len(lines)

    def post(self, body: Sequence[Piece], seconds: float) -> WireReply:
        if not self._is_well_formed:
            raise NotSentError("A header holds a line break.")
        deadline = time.monotonic() + seconds
        timeouts = [b"%s: %.3f\r\n" % (name, seconds) for name in self._timeout_headers]
        length = b"content-length: %d\r\n\r\n" % sum(map(len, body))
        connection, reply, sent_whole = self._pool.take(deadline), _Reply(), False
        try:
            # A server may refuse a large body early and hang up. Its answer can still be read.
            with suppress(ConnectionError, ssl.SSLError):
                for piece in (b"".join([self._head, *timeouts, length, body[0]]), *body[1:]):
                    _write(connection, piece, deadline)
                sent_whole = True
            reply.read(connection, deadline)
        except Exception:
            if reply.status < 300:
                raise
            # The status alone says whether the call was turned away.
        finally:
            if sent_whole and reply.leaves_connection_open:
                self._pool.give_back(connection)
            else:
                connection.close()
        retry_after = reply.headers.get(b"retry-after", b"").decode("latin-1")
        return WireReply(reply.status, b"".join(reply.body), retry_after)


def _write(connection: socket.socket, data: Piece, deadline: float) -> None:
    unsent = memoryview(data)
    while unsent:
        connection.settimeout(seconds_until(deadline))
        unsent = unsent[connection.send(unsent) :]


class _Reply:
    """httptools calls the `on_` methods as it parses."""

    def __init__(self) -> None:
        self.status = 0
        self.headers: dict[bytes, bytes] = {}
        self.body: list[bytes] = []
        self.leaves_connection_open = False
        self._complete = False
        self._parser = httptools.HttpResponseParser(self)

    def read(self, connection: socket.socket, deadline: float) -> None:
        received = 0
        try:
            while not self._complete:
                connection.settimeout(seconds_until(deadline))
                data = connection.recv(65_536)
                if not data:
                    # A reply may state no length and end here. If it was cut short, its JSON shows that.
                    if self.status < 200:
                        raise ConnectionResetError
                    return
                received += len(data)
                if received > MAX_REPLY_BYTES:
                    raise UnreadableReplyError(f"The reply was larger than {MAX_REPLY_BYTES // 1024**2} MB.")
                self._parser.feed_data(data)
                if self.headers.get(b"content-encoding", b"").lower() not in (b"", b"identity"):
                    raise UnreadableReplyError("The reply was compressed, although that was not offered.")
        finally:
            del self._parser  # It refers back to us, and a cycle would wait for the garbage collector.

    def on_header(self, name: bytes, value: bytes) -> None:
        self.headers[name.lower()] = value

    def on_headers_complete(self) -> None:
        self.status = self._parser.get_status_code()

    def on_body(self, data: bytes) -> None:
        self.body.append(data)

    def on_message_complete(self) -> None:
        if self.status >= 200:  # An interim reply, such as 103, comes before the real one.
            self._complete = True
            self.leaves_connection_open = self._parser.should_keep_alive()
