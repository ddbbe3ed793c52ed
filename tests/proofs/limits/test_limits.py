"""Past a limit, a clear refusal. Just below it, an answer. Both within the caps of `capped`."""

import base64
import json
import struct
import zlib
from contextlib import suppress

import pytest

from plangate.core.errors import PlangateError
from plangate.core.parsing import MAX_BODY_BYTES, MAX_JSON_DEPTH, MAX_JSON_VALUES, parse_json
from plangate.db import tables
from plangate.providers.decisions import MAX_TOOLS
from plangate.providers.delivery import MAX_TOOL_CALLS
from plangate.providers.images import MAX_IMAGE_SIDE
from plangate.providers.reading import MAX_IMAGES, MAX_MESSAGES
from plangate.providers.sender import MAX_REPLY_BYTES
from plangate_admin.hosts.bulk.problems import MAX_HOSTS
from tests.proofs.limits.capped import MB, capped
from tests.support.access import add_api_token
from tests.support.installation import decision_request, image_bytes
from tests.support.marks import on_one_store
from tests.support.provider import TAP, openai_reply, respond

pytestmark = on_one_store

DECIDE, CHAT = "/v1/planner/decide", "/v1/chat/completions"
FULL = MAX_BODY_BYTES - 10_000
MANY = MAX_JSON_VALUES - 100
USER = {"role": "user", "content": "Go."}


def dumps(document):
    return json.dumps(document, separators=(",", ":"), ensure_ascii=False)


def decide(**fields):
    return DECIDE, dumps(decision_request(**fields))


def chat(*messages, **fields):
    return CHAT, dumps({"messages": messages or [USER], **fields})


def repeated(value, size=FULL):
    return f"[{f'{value},' * (size // (len(value) + 1) - 1)}{value}]"


def in_a_schema(text):
    path, body = decide(tools=[{"name": "tap", "parameters": {"examples": "HERE"}}])
    return path, body.replace('"HERE"', text)


def fields(count):
    return dict.fromkeys(map("f{}".format, range(count)), 0)


def gif(side=1, padding=0):
    return base64.b64encode(b"GIF89a" + struct.pack("<HH", side, side) + bytes(padding)).decode()


def padded_jpeg(size):
    return base64.b64encode(b"\xff\xd8" + b"\xff" * size + image_bytes(1, 1, "JPEG")[2:]).decode()


def images(data, count):
    return chat({"role": "user", "content": [{"type": "image_url", "image_url": data}] * count})


def tool_history(count, arguments="{}"):
    call = {"id": "same", "function": {"name": "tap", "arguments": arguments}}
    results = [{"role": "tool", "tool_call_id": "same", "content": "Done."}] * count
    return chat(USER, {"role": "assistant", "tool_calls": [call] * count}, *results)


def tools(count):
    return [{"name": f"tool{index}", "parameters": {}} for index in range(count)]


def strict_schema(count):
    properties = {name: {"type": "string"} for name in fields(count)}
    schema = {"type": "object", "properties": properties}
    return chat(tools=[{"function": {"name": "tap", "strict": True, "parameters": schema}}])


PAST = {
    "body": (lambda: decide(user_prompt="x" * MAX_BODY_BYTES), 413, "25 MB"),
    "body of wide characters": (lambda: decide(user_prompt="字" * (MAX_BODY_BYTES // 3)), 413, "25 MB"),
    "nesting": (lambda: in_a_schema("[" * MAX_JSON_DEPTH + "]" * MAX_JSON_DEPTH), 413, "nested"),
    "endless nesting": (lambda: (DECIDE, "[" * FULL), 413, "JSON"),
    "empty objects": (lambda: in_a_schema(repeated("{}")), 413, "values"),
    "numbers": (lambda: in_a_schema(repeated("0.5")), 413, "values"),
    "nested lists": (lambda: in_a_schema(repeated("[" * 50 + "]" * 50)), 413, "values"),
    "unknown fields": (lambda: decide(**fields(2 * MAX_JSON_VALUES)), 413, "values"),
    "values inside tool calls": (
        lambda: tool_history(200, f'{{"a":{repeated("{}", 120_000)}}}'),
        413,
        "values",
    ),
    "digits": (lambda: in_a_schema("9" * FULL), 422, "number"),
    "unended text": (lambda: (DECIDE, '{"a":"' + '\\",' * (FULL // 3)), 422, "not valid JSON"),
    "tools": (lambda: decide(tools=tools(MAX_TOOLS + 1)), 422, "at most 128"),
    "messages": (lambda: chat(*[USER] * (MAX_MESSAGES + 1)), 422, "at most 10,000"),
    "stops": (lambda: chat(stop=[0] * MANY), 422, "at most 16"),
    "images": (lambda: images(gif(), MANY // 3), 422, "at most 2,000 images"),
    "padding in an image": (lambda: decide(screenshot_base64=padded_jpeg(MB)), 422, "damaged JPEG"),
    "image side": (lambda: decide(screenshot_base64=gif(MAX_IMAGE_SIDE + 1)), 422, "30,000"),
    "task id": (lambda: decide(task_id="x" * FULL), 422, "at most 200"),
}

BELOW = {
    "text": (lambda: decide(user_prompt="x" * FULL), 200),
    "text that Python stores wide": (lambda: decide(user_prompt="x" * FULL + "🙂"), 200),
    "text that looks like JSON": (lambda: decide(user_prompt='[{",' * (FULL // 5)), 200),
    "screenshot": (lambda: decide(screenshot_base64=gif(MAX_IMAGE_SIDE, FULL * 3 // 4)), 200),
    "empty objects": (lambda: in_a_schema(dumps([{}] * (MANY // 2))), 200),
    "nested lists": (lambda: in_a_schema(repeated("[" * 50 + "]" * 50, MANY * 101 // 51)), 200),
    "unknown fields, refused": (lambda: decide(**fields(MANY)), 422),
    "unknown fields, dropped": (lambda: chat(**fields(MANY)), 200),
    "messages": (lambda: chat(*[{"role": "user", "content": "x" * 2500}] * MAX_MESSAGES), 200),
    "parts": (lambda: chat({"role": "user", "content": ["x"] * MANY}), 200),
    "padded images": (lambda: images(padded_jpeg(990), MAX_IMAGES), 200),
    "tool calls": (lambda: tool_history(MAX_MESSAGES - 2), 200),
    "strict schema": (lambda: strict_schema(MANY // 2), 200),
}


@pytest.fixture
def send(plangate):
    def send(provider_type, path, body):
        plangate.add_profile(provider_type)
        # With a key, the request is also digested and its reply stored.
        headers = {"authorization": f"Bearer {plangate.add_host(None).token}", "idempotency-key": "key"}
        return capped(plangate, path, headers, body)

    return send


@pytest.mark.parametrize("case", PAST)
def test_a_request_past_a_limit_is_refused_and_reserves_nothing(case, send, plangate, provider):
    request, status, words = PAST[case]
    outcome = send("anthropic", *request())
    assert outcome.status == status
    assert words in outcome.error["message"]
    assert (provider.requests, plangate.events()) == ([], [])


@pytest.mark.parametrize("case", BELOW)
def test_the_worst_request_within_the_limits_is_answered(case, send, provider_type):
    request, status = BELOW[case]
    outcome = send(provider_type, *request())
    assert outcome.status == status, outcome.error


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        (lambda: dumps({"username": "x" * 4 * MB}), 413, "4 MB"),
        (lambda: f'{{"username":{repeated("{}", 4 * MB - 100)}}}', 413, "values"),
        (lambda: dumps(fields(MANY)), 422, "unknown"),
        (lambda: dumps({"username": "root", "password": "x" * (4 * MB - 100)}), 422, "at most"),
    ],
    ids=["body", "empty objects", "unknown fields", "password"],
)
def test_neither_a_stranger_nor_a_user_can_exhaust_the_admin_function(plangate, body, status, words):
    stranger = capped(plangate, "/v1/auth/login", {}, body())
    assert (stranger.status, "16 KB" in stranger.error["message"]) == (413, True)
    admin = plangate.admin
    cookie = f"plangate_session={admin.cookies['plangate_session']}"
    outcome = capped(plangate, "/v1/users", {**admin.headers, "cookie": cookie}, body())
    assert outcome.status == status
    assert words in outcome.error["message"]


@pytest.mark.parametrize(
    ("text", "status", "words"),
    [
        (lambda: "x\n" * MB, 413, "10,000 Hosts"),
        (lambda: "x," * (2 * MB - 100), 422, "200 columns"),
        (lambda: '"' + "x" * (4 * MB - 100), 422, "too long"),
        (lambda: "\n" * (2 * MB - 100), 422, "lists no Host"),
        (lambda: "name,limit\n" + f"{'x' * 300},{'9' * 100}\n" * MAX_HOSTS, 422, "20,000 problems"),
        (lambda: "name,period\n" + ("a,a" + "\u0301\u0316" * 65_000 + "\n") * 15, 422, "day or month"),
    ],
    ids=["rows", "columns", "cell", "blank lines", "bad rows", "endless accents"],
)
def test_a_list_of_hosts_past_a_limit_is_refused(plangate, text, status, words):
    headers = {"authorization": f"Bearer {add_api_token(plangate.admin)['token']}"}
    outcome = capped(plangate, "/v1/hosts/bulk/enrol", headers, dumps({"text": text()}))
    assert outcome.status == status
    assert words in outcome.error["message"]


@pytest.mark.parametrize("encode", [str, str.encode])
def test_the_limit_on_values_is_exact_and_counts_nothing_inside_text(encode, store):
    def document(count):
        return encode(dumps({"text": '\\",[{' * 1000 + "\\", "values": [0] * (count - 2)}))

    assert len(parse_json(document(MAX_JSON_VALUES))["values"]) == MAX_JSON_VALUES - 2
    with pytest.raises(PlangateError, match="more than 250,000 values"):
        parse_json(document(MAX_JSON_VALUES + 1))


def endless(start, piece):
    def behave(handler):
        handler.close_connection = True
        with suppress(OSError):
            handler.wfile.write(b"HTTP/1.1 200 OK\r\n" + start)
            for _ in range(1024 * MB // len(piece)):
                handler.wfile.write(piece)

    return behave


def gzip_bomb(handler):
    packer = zlib.compressobj(wbits=31)
    first, more = (packer.compress(bytes(MB)) + packer.flush(zlib.Z_FULL_FLUSH) for _ in range(2))
    handler.send(200, first + more * 1024, content_encoding="gzip")


def reply_with_calls(count):
    reply = openai_reply(TAP)
    reply["choices"][0]["message"]["tool_calls"] += [{}] * count
    return lambda handler: respond(200, dumps(reply).encode())(handler)


UNREADABLE = {
    "endless body": (lambda: endless(b"\r\n", b" " * MB), "larger than 4 MB"),
    "endless header": (lambda: endless(b"x-long: ", b"x" * MB), "LineTooLong"),
    "tiny chunks": (
        lambda: endless(b"transfer-encoding: chunked\r\n\r\n", b"1\r\n \r\n" * MB),
        "larger than",
    ),
    "a gigabyte, compressed": (lambda: gzip_bomb, "larger than 4 MB"),
    "empty tool calls": (lambda: reply_with_calls(MAX_REPLY_BYTES // 3 - 1000), "values"),
}


@pytest.mark.parametrize("case", UNREADABLE)
def test_a_reply_past_a_limit_is_given_up_and_its_hold_kept(case, send, plangate, provider):
    behaviour, words = UNREADABLE[case]
    provider.next(behaviour())
    outcome = send("openai-compatible", *chat())
    assert (outcome.status, outcome.error["code"]) == (502, "provider_error")
    [reservation] = plangate.rows(tables.reservation)
    assert reservation.state == "kept"
    assert words in reservation.error_cause


@pytest.mark.parametrize(
    "reply",
    [
        lambda: openai_reply(TAP, text="x" * (MAX_REPLY_BYTES - 1000)),
        lambda: reply_with_calls(MAX_TOOL_CALLS - 1),
    ],
    ids=["text", "empty tool calls"],
)
def test_the_worst_reply_within_the_limits_is_passed_on(reply, send, provider):
    provider.next(reply())
    assert send("openai-compatible", *chat(stream=True)).status == 200


def test_a_reply_with_too_many_tool_calls_is_charged_and_not_passed_on(send, plangate, provider):
    provider.next(reply_with_calls(MANY // 2))
    assert send("openai-compatible", *chat(stream=True)).status == 502
    assert [(event["outcome"], event["total_tokens"]) for event in plangate.events()] == [("settled", 120)]


def chunk(finish_reason=None, **call):
    delta = {"tool_calls": [call]} if call else {}
    return {"choices": [{"delta": delta, "finish_reason": finish_reason}]}


def cited(count):
    citation = {
        "type": "content_block_delta",
        "index": 0,
        "delta": {"type": "citations_delta", "citation": {}},
    }
    return [
        {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": "So."}},
        *[citation] * count,
        {"type": "message_delta", "delta": {"stop_reason": "end_turn"}},
        {"type": "message_stop"},
    ]


# Each event of these could make a reader go over all that came before it.
LONG_STREAMS = {
    "citations": ("anthropic", lambda: cited(80_000)),
    "calls after the end": (
        "openai-compatible",
        lambda: [chunk("stop"), *(chunk(function={"name": "tap"}) for _ in range(5000))],
    ),
    "pieces of a name": (
        "openai-compatible",
        lambda: [*(chunk(index=0, function={"name": f"{n:900}"}) for n in range(30_000)), chunk("stop")],
    ),
    "padded arguments": (
        "openai-compatible",
        lambda: [
            chunk(index=0, function={"name": "tap", "arguments": " " * 3 * MB + "{"}),
            *[chunk(index=0, function={"arguments": " "})] * 30_000,
            chunk("stop"),
        ],
    ),
}


@pytest.mark.parametrize("case", LONG_STREAMS)
def test_a_long_stream_is_read_in_one_pass(case, send, provider):
    provider_type, events = LONG_STREAMS[case]
    provider.next(respond(200, "".join(f"data: {dumps(event)}\n\n" for event in events()).encode()))
    assert send(provider_type, "/v1/responses", dumps({"input": "Go.", "stream": True})).status == 200


def test_a_long_id_is_not_repeated_for_each_part_of_its_item(send, provider):
    item = {"type": "message", "id": "x" * MB, "content": [{"type": "output_text", "text": "So."}] * 500}
    provider.next({"output": [item]})
    assert send("openai-responses", "/v1/responses", dumps({"input": "Go.", "stream": True})).status == 200
