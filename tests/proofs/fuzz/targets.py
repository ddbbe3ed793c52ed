"""Each parser as a function of bytes, which raises unless there is a sound result or a clean refusal.

`variant` is a number from 0 to 255 that picks what the input does not hold, such as the profile.
"""

import asyncio
import base64
import io
import json
import random
import warnings
from collections.abc import Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from unittest import mock

from PIL import Image, ImageSequence

from plangate.activity.history import history_content
from plangate.core.errors import PlangateError
from plangate.core.parsing import parse_json, validate
from plangate.providers import exchange
from plangate.providers.carryover import keys_for
from plangate.providers.chat.requests import ChatRequest
from plangate.providers.contract import ProviderError, Target
from plangate.providers.decisions import DecideRequest, read_decision
from plangate.providers.delivery import Delivery, whole_stream
from plangate.providers.image_views import parse_around_images
from plangate.providers.images import read_image
from plangate.providers.messages.requests import MessagesRequest
from plangate.providers.model_table import SERVICES, default_options, family_of
from plangate.providers.names import safe_list
from plangate.providers.preparation import PROTOCOLS, prepare
from plangate.providers.protocol import Head
from plangate.providers.responses.requests import ResponsesRequest
from plangate.providers.sender import WireReply
from plangate_admin.hosts.bulk.enrolment import plan_new
from plangate_admin.hosts.bulk.models import ListOptions
from plangate_admin.hosts.bulk.rows import RowReader
from plangate_admin.hosts.bulk.sheet import read_sheet
from plangate_planner.settlement import charged_usage
from tests.proofs.fuzz import samples
from tests.support.installation import image_bytes
from tests.support.protocols import CHAT, MESSAGES, RESPONSES, TYPES, opening, prepared

_BODIES = {"decide": DecideRequest, CHAT: ChatRequest, MESSAGES: MessagesRequest, RESPONSES: ResponsesRequest}
_MODELS = {
    CHAT: ("gpt-4o", "gpt-5.2", "claude-opus-5-5", "gemini-3-pro", "deepseek-v4", "kimi-k3", "qwen3.5-9b"),
    MESSAGES: ("claude-haiku-4-5", "claude-opus-4-7", "claude-opus-5-5", "kimi-k3"),
    RESPONSES: ("gpt-4o", "gpt-5.2", "gpt-6-astra", "qwen3.5-9b"),
}
_SCREENSHOT = base64.b64encode(image_bytes(9, 9) + bytes(13_000))
_CAP = 4096
_JSON_ANSWER = {
    CHAT: {"response_format": {"type": "json_object"}, "stop": ["\n", "END"]},
    MESSAGES: {"stop_sequences": ["END"], "thinking": {"type": "adaptive"}},
    RESPONSES: {"text": {"format": {"type": "json_object"}}},
}
_LIST_OPTIONS = [
    ListOptions(has_header=has_header, columns=columns)
    for has_header in (None, True, False)
    for columns in (None, {"Column 1": "name", "Column 2": "limit"}, {"limit": "limit_usd", "group": None})
]


@dataclass(frozen=True)
class Parser:
    # Returns whether the input was accepted.
    run: Callable[[bytes, int], bool]
    samples: list[bytes]
    is_json: bool


def parsers(connection):
    """`connection` is to an installation's database, from which a list reads the default budget."""
    requests = {
        f"{route} requests": Parser(partial(request, route), _as_bytes(documents), True)
        for route, documents in samples.REQUESTS.items()
    }
    replies = {
        f"{profile} replies": Parser(partial(reply, profile), _as_bytes(documents), True)
        for profile, documents in samples.REPLIES.items()
    }
    lists = Parser(partial(host_list, connection), [text.encode() for text in samples.LISTS], False)
    return requests | replies | {"images": Parser(image, samples.IMAGES, False), "lists": lists}


def _as_bytes(documents):
    return [json.dumps(document).encode() for document in documents]


def request(route, data, variant):
    """Relayed, and translated into both other protocols."""
    body, model = data.replace(samples.SCREENSHOT.encode(), _SCREENSHOT, 2), _BODIES[route]
    try:
        document = parse_around_images(body, model.image_places)
        checked = validate(model, document)
    except PlangateError as refusal:
        return _refused(refusal, 413, 422)
    accepted = False
    for target in _targets(variant):
        try:
            reading = None if route == "decide" else PROTOCOLS[route].read_request(document)
            call = reading.call if reading else checked.to_call(target, _CAP)
            keys_for(call, target)
            call = replace(call, max_output_tokens=min(call.max_output_tokens, _CAP))
            ready = prepare(call, target, {}, reading)
        except PlangateError as refusal:
            _refused(refusal, 413, 422)
            continue
        assert _strict_json(b"".join(ready.request.body))["model"] == target.model
        assert safe_list(ready.fit.dropped).isascii(), "It goes into a header."
        json.dumps(history_content(ready.call, None))
        accepted = True
    if accepted:
        read = json.dumps(document, default=lambda view: bytes(view).decode())
        assert read == json.dumps(parse_json(body)), "An idempotency key stands for the request as sent."
    return accepted


@cache
def _targets(variant):
    """One of each type. Their addresses choose the service's rules, and nothing is sent to them."""
    pick, targets = random.Random(variant), []
    for kind in TYPES:
        service = pick.choice([each for each in SERVICES if each.provider_type == kind or not each.hosts])
        url, model = f"https://{[*service.hosts, 'a.test'][0].replace('*', 'a')}", pick.choice(_MODELS[kind])
        options = default_options(service, family_of(model)) | {"prompt_cache": pick.random() < 0.5}
        targets.append(
            Target(kind, model, url, "key", **options, reasoning_effort=pick.choice((None, "low")))
        )
    return targets


def reply(profile, data, variant):
    """As it comes off the wire, for a Host of each protocol. A JSON list stands for a stream's events."""
    with suppress(ValueError, RecursionError):
        if type(events := json.loads(data)) is list:
            lines = (each if each == "[DONE]" else json.dumps(each) for each in events)
            data = "".join(f"data: {line}\n\n" for line in lines).encode()
    streams, wants_json, status = variant & 1, variant & 2, 200 if variant < 240 else 400

    @asynccontextmanager
    async def post(*_):
        async def chunks():
            for start in range(0, len(data), 4096):
                yield data[start : start + 4096]

        yield WireReply(status, {}, chunks())

    async def to_each_host():
        return [await _deliver(route, *_asked(route, profile, streams, wants_json)) for route in TYPES]

    with mock.patch.object(exchange, "post", post):
        return any(asyncio.run(to_each_host()))


@cache
def _asked(route, profile, streams, wants_json):
    sent = opening(route, stream=bool(streams), **_JSON_ANSWER[route] if wants_json else {})
    return sent, prepared(route, sent, profile)


async def _deliver(route, sent, ready):
    new_writer = partial(PROTOCOLS[route].writer, Head("dec_1", 1, "model"), sent)
    delivery, stream = Delivery(ready, "dec_1", new_writer()), []
    try:
        read = await exchange.send(None, delivery, 60, stream.append)
    except ProviderError as failure:
        delivery.billed_part()
        return _refused(failure, 400, 502)
    json.dumps([history_content(ready.call, read), ready.carryover(read)])
    with suppress(PlangateError):
        _strict_json(json.dumps(read_decision(ready.call, read)))
    try:
        document = delivery.answer(read, charged_usage(read, 2 * _CAP, _CAP))
    except PlangateError as failure:
        return _refused(failure, 502)
    # The stream's end, and what a repeat of the request gets.
    stream += delivery.ending(document), whole_stream(new_writer(), document)
    for line in b"".join(stream).splitlines():
        if line and line != b"data: [DONE]" and not line.startswith(b"event: "):
            _strict_json(line.removeprefix(b"data: "))
    return True


def image(data, _variant):
    try:
        read = read_image(base64.b64encode(data).decode())
    except ValueError as refusal:
        problem = str(refusal)
    else:
        for width, height in _sizes_in_pillow(data):
            assert width <= read.width, "Pillow finds a wider image."
            assert height <= read.height, "Pillow finds a taller image."
        return True
    assert problem.startswith("is "), problem
    return False


def _sizes_in_pillow(data):
    sizes = []
    with warnings.catch_warnings(action="ignore"), suppress(Exception):
        for frame in ImageSequence.Iterator(Image.open(io.BytesIO(data))):
            sizes.append(frame.size)
            if max(frame.size) > 2000:  # Looking for the next frame decodes this one.
                break
    return sizes


def host_list(connection, data, variant):
    try:
        sheet = read_sheet(data.decode(errors="replace"), _LIST_OPTIONS[variant % len(_LIST_OPTIONS)])
        reader = RowReader(connection, sheet)
        reader.check_unknown_columns()
        planned = plan_new(reader, sheet.rows, None, None)
        reader.raise_problems()
    except PlangateError as refusal:
        return _refused(refusal, 413, 422)
    assert len(planned) == len(sheet.rows), "A row was dropped in silence."
    return True


def _refused(refusal, *statuses):
    assert refusal.code.status in statuses, refusal.message
    assert 0 < len(refusal.message.encode()) < 3000, "A refusal is short, whatever was sent."
    _strict_json(details := json.dumps(refusal.details))
    assert "errors.pydantic.dev" not in details, "A library's error was passed on as it is."
    return False


def _strict_json(text):
    def refuse(constant):
        raise AssertionError(f"{constant} is not JSON.")

    return json.loads(text, parse_constant=refuse)
