"""Sends a call through its official SDK: one request, no redirect, one deadline, and a limit on the reply.

An SDK is imported on first use, since each takes about a second and tens of megabytes.
"""

import asyncio
import errno
import importlib
import logging
import socket
import ssl
import threading
from collections.abc import AsyncGenerator, AsyncIterator, Mapping
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from http.cookiejar import CookieJar, DefaultCookiePolicy
from types import ModuleType
from typing import TYPE_CHECKING, TypeAlias

import aiohttp
import httpx2
from aiohttp.abc import ResolveResult

from plangate.core.errors import Code, PlangateError
from plangate.providers.contract import ProviderError, ProviderType, Target
from plangate.providers.endpoints import PATHS, is_link_local
from plangate.providers.wire import WireRequest

if TYPE_CHECKING:
    from anthropic import AsyncAnthropic
    from openai import AsyncOpenAI

Client: TypeAlias = "AsyncAnthropic | AsyncOpenAI"

# After decompression.
MAX_REPLY_BYTES = 4 * 1024 * 1024

_CONNECT_SECONDS = 10
# Longer than the pause between an agent's steps, and shorter than most servers keep an idle connection.
_IDLE_SECONDS = 30
# A NAT gateway drops a connection that is silent for 350 s.
_PROBE_SECONDS = 60


@dataclass(frozen=True, slots=True, repr=False)
class WireReply:
    status: int
    headers: Mapping[str, str]
    chunks: AsyncIterator[bytes]


@cache
def load_sdk(provider_type: ProviderType) -> ModuleType:
    sdk = importlib.import_module("anthropic" if provider_type == "anthropic" else "openai")
    # At DEBUG, which its own variable can switch on, an SDK logs prompts.
    logging.getLogger(sdk.__name__).setLevel(logging.WARNING)
    return sdk


def open_client(provider_type: ProviderType, http: httpx2.AsyncClient, **options: object) -> Client:
    """What `options` leave out, the SDK takes from its environment variables."""
    sdk = load_sdk(provider_type)
    make = sdk.AsyncAnthropic if provider_type == "anthropic" else sdk.AsyncOpenAI
    client: Client = make(http_client=http, max_retries=0, **options)
    return client


def open_http(provider_type: ProviderType, direct: bool) -> httpx2.AsyncClient:
    """The SDK's aiohttp client. Only the direct transport takes the environment's proxies."""
    http: httpx2.AsyncClient = load_sdk(provider_type).DefaultAioHttpClient(
        verify=tls_context(),
        trust_env=direct,
        # One client serves every key, so a cookie would cross from one to another.
        cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),
        event_hooks={"response": [_leave_unread]},
    )
    for transport in filter(None, (http._transport, *http._mounts.values())):
        transport.client = partial(_open_session, direct)  # type: ignore[attr-defined]
    return http


# Threads that make the first call together would each open a pool, and all but one would be dropped.
_opening = threading.Lock()
gateway_http = cache(partial(open_http, direct=False))


@lru_cache(maxsize=64)
def gateway_client(target: Target) -> Client:
    """Takes nothing from the environment. It is reused only while the profile is the same in every field."""
    provider_type = target.provider_type
    untraced = {"open_telemetry": False} if provider_type == "anthropic" else {}
    with _opening:
        http = gateway_http(provider_type)
    client = open_client(provider_type, http, api_key=target.api_key, base_url=target.base_url, **untraced)
    # These have no switch, and a header from *_CUSTOM_HEADERS could replace the key.
    client._custom_headers = {}
    for name in ("organization", "project", "admin_api_key"):
        setattr(client, name, None)
    return client


@asynccontextmanager
async def post(
    client: Client,
    provider_type: ProviderType,
    request: WireRequest,
    seconds: float,
    max_bytes: int,
) -> AsyncIterator[WireReply]:
    """Gives a reply of any status, or raises ProviderError. The deadline covers the caller's block."""
    sent = False

    async def body() -> AsyncIterator[bytes]:
        # The SDKs call a connection that broke at any point one that was never made, so we watch the body.
        nonlocal sent
        for piece in request.body[:-1]:
            yield piece  # type: ignore[misc]
        sent = True
        yield bytes(request.body[-1])

    headers = {**request.headers, "Content-Length": str(sum(map(len, request.body)))}
    try:
        async with asyncio.timeout(seconds):
            response = await client.post(
                PATHS[provider_type],
                content=body(),
                cast_to=httpx2.Response,
                stream=True,
                options={"headers": headers, "timeout": httpx2.Timeout(seconds, connect=_CONNECT_SECONDS)},
            )
            async with aclosing(response), aclosing(_at_most(max_bytes, response)) as chunks:
                yield WireReply(response.extensions["status"], response.headers, chunks)
        return
    except PlangateError:
        raise
    except Exception as error:
        failure = _interrupted(error) if sent else _never_sent(error)
    raise failure  # Unchained, because the SDKs' errors quote keys.


@cache
def tls_context() -> ssl.SSLContext:
    return httpx2.create_ssl_context()


async def _leave_unread(response: httpx2.Response) -> None:
    """An SDK follows a redirect, and reads an error's body whole however large it is."""
    response.extensions["status"], response.status_code = response.status_code, 200


async def _at_most(max_bytes: int, response: httpx2.Response) -> AsyncGenerator[bytes, None]:
    size = 0
    async for chunk in response.aiter_bytes():
        check_size(size := size + len(chunk), max_bytes)
        yield chunk


def check_size(size: int, max_bytes: int) -> None:
    if size > max_bytes:
        raise broken(f"The reply was larger than {max_bytes // 1024**2} MB.")


def _open_session(direct: bool) -> aiohttp.ClientSession:
    connector = aiohttp.TCPConnector(
        limit=0,
        ssl=tls_context(),
        keepalive_timeout=_IDLE_SECONDS,
        resolver=aiohttp.ThreadedResolver() if direct else _PublicResolver(),
        socket_factory=_open_socket,
    )
    return aiohttp.ClientSession(
        connector=connector,
        cookie_jar=aiohttp.DummyCookieJar(),
        max_field_size=65_536,
        middlewares=[_drop_reason],
    )


async def _drop_reason(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """The SDKs' transport fails on a reason phrase that is not UTF-8."""
    response = await send(request)
    response.reason = None
    return response


def _open_socket(address: aiohttp.AddrInfoType) -> socket.socket:
    opened = socket.socket(*address[:3])
    opened.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    if hasattr(socket, "TCP_KEEPIDLE"):  # macOS lacks it.
        opened.setsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPIDLE, _PROBE_SECONDS)
    return opened


class _LinkLocalError(OSError):
    pass


class _PublicResolver(aiohttp.ThreadedResolver):
    """It is not asked about an address that is written out. Resolving the profile refuses those."""

    async def resolve(
        self, host: str, port: int = 0, family: socket.AddressFamily = socket.AF_INET
    ) -> list[ResolveResult]:
        found = await super().resolve(host, port, family)
        if any(is_link_local(each["host"]) for each in found):
            raise _LinkLocalError
        return found


_CONNECT_FAULTS = {
    _LinkLocalError: "The host name resolves to a link-local address.",
    socket.gaierror: "The host name could not be resolved.",
    ssl.SSLError: "The TLS handshake failed, or the certificate is not trusted.",
}


def _never_sent(error: BaseException) -> ProviderError:
    while error.__cause__:
        error = error.__cause__
    if isinstance(error, OSError) and error.errno in (errno.EMFILE, errno.ENFILE):
        code, message = Code.OVERLOADED, "This server may open no more files, so the provider was not called."
        return ProviderError(code, message, cause=message, may_be_billed=False, transient=True)
    known = (cause for kind, cause in _CONNECT_FAULTS.items() if isinstance(error, kind))
    cause = next(known, "The connection was refused, or not accepted in time.")
    message = "The provider could not be reached."
    return ProviderError(Code.PROVIDER_ERROR, message, cause=cause, may_be_billed=False, transient=True)


def _interrupted(error: BaseException) -> ProviderError:
    while error.__cause__ and not isinstance(error, TimeoutError):
        error = error.__cause__
    if isinstance(error, TimeoutError):
        message = "The provider did not answer in time."
        return ProviderError(Code.PROVIDER_TIMEOUT, message, cause=message, may_be_billed=True)
    return broken(f"The connection broke ({type(error).__name__}).")


def broken(cause: str) -> ProviderError:
    message = "The provider's reply was broken off or could not be read."
    return ProviderError(Code.PROVIDER_ERROR, message, cause=cause, may_be_billed=True)
