"""One call to a provider: sent exactly once, and read whole or as it streams."""

import json
import math
import re
from collections.abc import AsyncIterator, Callable

import httpx2

from plangate.core.errors import Code
from plangate.core.parsing import has_too_many_values, too_many_values
from plangate.providers.contract import Json, ProviderError, Reply
from plangate.providers.delivery import Delivery
from plangate.providers.protocol import StreamError
from plangate.providers.replies import as_dict, as_dicts, as_text, encodable
from plangate.providers.scrub import Failure, describe_failure, scrub
from plangate.providers.sender import MAX_REPLY_BYTES, Client, WireReply, broken, check_size, post

# A stream spends a few hundred bytes on each token. One event is held to MAX_REPLY_BYTES.
MAX_STREAM_BYTES = 48 * 1024 * 1024

_DEFAULT_RETRY_AFTER_SECONDS = 5
_MAX_RETRY_AFTER_SECONDS = 3600
_MAX_REASON_LENGTH = 1000
_KEY_PIECE_LENGTH = 6
_BLANK = b"\xef\xbb\xbf \t\r\n"
# Services label either form with the other's content type, so the body tells.
_is_event_stream = re.compile(rb"(data|event|id|retry)?:").match
_MASKED_KEY = re.compile(r"\*{3}|^\W*(sk-|AIza|xai-|gsk_)|\w(\.{3}|…)\w")
# Google and xAI send 400 for a wrong key.
_ABOUT_THE_KEY = re.compile(
    r"(invalid|incorrect|wrong)\W+api.?key|api.?key\W+(is )?(not valid|invalid|expired)", re.I
)


async def send(
    client: Client, delivery: Delivery, seconds: float, forward: Callable[[bytes], object] = lambda _: None
) -> Reply:
    """Raises ProviderError unless a model's reply came whole. `forward` gets the Host's events."""
    target, request = delivery.prepared.fit.target, delivery.prepared.request
    response, body, size, streamed = None, bytearray(), 0, False
    try:
        async with post(client, target.provider_type, request, seconds, MAX_STREAM_BYTES) as response:
            async for chunk in response.chunks:
                body += chunk if body else chunk.lstrip(_BLANK)
                if streamed := bool(response.status < 300 and _is_event_stream(body)):
                    await _read_events(_rest(bytes(body), response.chunks), delivery, forward)
                    break
                check_size(size := size + len(chunk), MAX_REPLY_BYTES)
    except ProviderError:
        # The status alone says whether the call was turned away.
        if response is None or response.status < 300:
            raise
    assert response
    if has_too_many_values(whole := bytes(body)):
        raise _unanswered(
            response, Failure(f"HTTP {response.status}: {too_many_values('the reply').message}")
        )
    document = None if streamed else _parsed(whole)
    if streamed:
        reply = delivery.read_stream()
    else:
        reply = delivery.read(document) if response.status < 300 and type(document) is dict else None
    if reply:
        return reply
    failure = describe_failure(response.status, whole, target.api_key.encode(), request.text)
    raise _unanswered(response, failure, _reason(document, whole, target.api_key))


async def _rest(first: bytes, chunks: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    yield first
    async for chunk in chunks:
        yield chunk
    yield b"\n\n"  # Some services do not close their last event.


async def _read_events(
    chunks: AsyncIterator[bytes], delivery: Delivery, forward: Callable[[bytes], object]
) -> None:
    target, request = delivery.prepared.fit.target, delivery.prepared.request
    stream = httpx2.Response(
        200,
        headers={"content-type": "text/event-stream"},
        content=chunks,
        request=httpx2.Request("POST", "/"),
    )
    try:
        async for event in httpx2.EventSource(stream, MAX_REPLY_BYTES):
            if data := event.data.strip():
                forward(delivery.feed(_event(data)))
            if delivery.stream.ended:
                break
    except httpx2.SSEError:
        cause = f"An event was larger than {MAX_REPLY_BYTES // 1024**2} MB."
    except StreamError as error:
        cause = f"The stream carried an error: {scrub(error.event, target.api_key.encode(), request.text)}"
    else:
        if delivery.stream.is_whole:
            return
        cause = "The stream ended before the reply did."
    raise broken(cause)


def _event(data: str) -> Json | str:
    if data == "[DONE]":
        return data
    event = None if has_too_many_values(data) else _parsed(data)
    if type(event) is list and event:  # Gemini wraps an error in a list.
        event = event[0]
    if type(event) is not dict:
        raise broken("The stream held an event that is no JSON object.")
    return event


def _parsed(text: str | bytes) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def _unanswered(response: WireReply, failure: Failure, reason: str = "") -> ProviderError:
    status = response.status
    # 408 and 499 are timeouts, which providers bill.
    turned_away = (300 <= status < 500 and status not in (408, 499)) or status in (503, 529)
    is_the_profiles_fault = failure.lacks_credit or bool(_ABOUT_THE_KEY.search(reason))
    facts: Json = {
        "cause": failure.cause,
        "may_be_billed": not turned_away,
        "transient": status in (429, 503, 529) and not is_the_profiles_fault,
        "details": {"provider_status": status},
    }
    if status == 429 and not is_the_profiles_fault:
        message = "The provider is limiting the rate of calls."
        return ProviderError(
            Code.PROVIDER_RATE_LIMITED, message, retry_after_seconds=_wait(response), **facts
        )
    if status in (400, 413, 422) and not is_the_profiles_fault:
        message = f"The provider rejected the request: {reason or f'HTTP {status}, with no reason.'}"
        return ProviderError(Code.PROVIDER_REJECTED, message, **facts)
    what = "refused the call" if turned_away else "sent no model's reply"
    message = f"The provider {what} (HTTP {status}). An administrator can see the cause in the Console."
    return ProviderError(Code.PROVIDER_ERROR, message, **facts)


def _reason(document: object, body: bytes, api_key: str) -> str:
    """The provider's own words, less any key. They may quote the prompt, so only its Host may see them."""
    outer = as_dict(document) or next(iter(as_dicts(document)), {})
    said = as_dict(outer.get("error")).get("message") or outer.get("error") or outer.get("message")
    text = (
        as_text(said)
        or as_text(outer.get("detail"))
        or ("" if body[:1] == b"<" else body.decode(errors="replace"))
    )
    pieces = {
        api_key[at : at + _KEY_PIECE_LENGTH] for at in range(max(len(api_key) - _KEY_PIECE_LENGTH, 0) + 1)
    }

    def is_secret(word: str) -> bool:
        return bool(_MASKED_KEY.search(word)) or any(piece in word for piece in pieces if piece)

    words = text[: 4 * _MAX_REASON_LENGTH].split()
    return encodable(" ".join("…" if is_secret(word) else word for word in words)[:_MAX_REASON_LENGTH])


def _wait(response: WireReply) -> int:
    try:
        return min(
            max(math.ceil(float(response.headers.get("retry-after", ""))), 1), _MAX_RETRY_AFTER_SECONDS
        )
    except (ValueError, OverflowError):
        return _DEFAULT_RETRY_AFTER_SECONDS
