"""A Chat request, read into the neutral form and written from it."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, NotRequired

from pydantic import ConfigDict, Field, WithJsonSchema, with_config
from typing_extensions import TypedDict

from plangate.core.errors import PlangateError, invalid_field
from plangate.providers.contract import Call, Json, JsonFormat, Message, Tool, ToolCall
from plangate.providers.fitting import Fit
from plangate.providers.images import Image
from plangate.providers.names import safe_name
from plangate.providers.reading import (
    MAX_MESSAGES,
    MAX_STOPS,
    Body,
    Cap,
    Reading,
    optional,
    required,
    type_of,
    unbounded,
)
from plangate.providers.replies import as_dict, as_dicts, as_text
from plangate.providers.schemas import named_schema
from plangate.providers.wire import ImageData

# Where services put reasoning on a message.
REASONING_FIELDS = ("reasoning_content", "reasoning", "reasoning_details", "extra_content")

_MESSAGE_FIELDS = ("role", "content", "name", "refusal", "tool_calls", "tool_call_id", *REASONING_FIELDS)
_USED = (
    *("messages", "max_tokens", "max_completion_tokens", "response_format", "stop", "parallel_tool_calls"),
    *("reasoning_effort", "reasoning.effort", "stream_options", "n", "modalities"),
)
_CONTENT_SCHEMA = {
    "description": "Text, or parts of the types `text` and `image_url`. An image's URL must be a data URL.",
    "anyOf": [{"type": "string"}, {"type": "array", "items": {"type": "object"}}, {"type": "null"}],
}


@with_config(ConfigDict(extra="allow", strict=True))
class ChatMessage(TypedDict):
    role: Literal["system", "developer", "user", "assistant", "tool"]
    content: NotRequired[Annotated[Any, WithJsonSchema(_CONTENT_SCHEMA)]]
    name: NotRequired[str | None]
    refusal: NotRequired[str | None]
    tool_calls: NotRequired[Annotated[list[Json], Field(fail_fast=True)] | None]
    tool_call_id: NotRequired[str | None]


class ChatRequest(Body):
    messages: list[ChatMessage] = Field(min_length=1, max_length=MAX_MESSAGES, fail_fast=True)
    tool_choice: Any = Field(None, description="auto, none, required, a function, or allowed_tools.")
    parallel_tool_calls: bool | None = None
    response_format: Json | None = None
    stop: str | Annotated[list[str], Field(max_length=MAX_STOPS)] | None = None
    max_tokens: Cap | None = None
    max_completion_tokens: Cap | None = None
    reasoning_effort: str | None = None
    stream_options: Json | None = None

    @staticmethod
    def image_places(document: Json) -> Iterator[tuple[Json, str]]:
        for message in as_dicts(document.get("messages")):
            for part in as_dicts(message.get("content")):
                if part.get("type") == "image_url":
                    source = part.get("image_url")
                    yield (source, "url") if type(source) is dict else (part, "image_url")


def read(sent: Json) -> Reading:
    reading = Reading("openai-compatible", sent)
    request = reading.document
    for name, successor in (("functions", "tools"), ("function_call", "tool_choice")):
        if name in request:
            raise invalid_field(name, f"is deprecated: send {successor}")
    messages = [
        _message(each, f"messages.{index}", reading) for index, each in enumerate(request["messages"])
    ]
    for index, tool in enumerate(request.get("tools", ())):
        _tool(tool, f"tools.{index}", reading)
    choice = _choice(request.get("tool_choice"), reading)
    wanted, stop = request.get("response_format", {}), request.get("stop", ())
    reading.note(wanted, ("type", "json_schema"), "response_format", "response_format")
    definition = optional(wanted, "json_schema", dict, "response_format")
    reading.finish(
        messages,
        [request.get("max_tokens"), request.get("max_completion_tokens")],
        _USED,
        tool_choice=choice,
        parallel_tool_calls=request.get("parallel_tool_calls"),
        json_format=reading.json_format(wanted.get("type"), definition, "response_format.json_schema"),
        stop=[each for each in ([stop] if type(stop) is str else stop) if each],
        effort=request.get("reasoning_effort") or as_text(as_dict(request.get("reasoning")).get("effort")),
    )
    return reading


def _message(sent: Json, field: str, reading: Reading) -> Message:
    role, content = sent["role"], sent.get("content")
    message = Message("system" if role == "developer" else role, [], field=field)
    if type(content) is str:
        message.parts.append(content)
        if len(sent) == 2 and role != "tool":
            return message
    elif type(content) is list:
        read_parts = (
            _part(part, message, f"{field}.content.{at}", reading) for at, part in enumerate(content)
        )
        sent["content"] = [part for part in read_parts if part]
    elif content is not None:
        raise invalid_field(f"{field}.content", "must be text, a list of parts, or null")
    if calls := sent.get("tool_calls"):
        if role != "assistant":
            raise invalid_field(f"{field}.tool_calls", "only an assistant message can call tools")
        message.tool_calls = [_tool_call(call, message, f"{field}.tool_calls", reading) for call in calls]
    else:
        sent.pop("tool_calls", None)
    if not message.parts and (content is not None or not calls):
        sent["content"] = None if calls else ""
    if role == "tool":
        message.tool_call_id = required(sent, "tool_call_id", str, field)
    if sent.get("function_call"):
        raise invalid_field(f"{field}.function_call", "is deprecated: send tool_calls")
    if refusal := sent.get("refusal"):
        message.parts.append(refusal)
    message.name = sent.get("name")
    for name in REASONING_FIELDS:
        if sent.get(name):
            message.reasoning_field = f"messages.{name}"
    reading.note(sent, _MESSAGE_FIELDS, "messages", field)
    return message


def _part(part: Any, message: Message, field: str, reading: Reading) -> Json | None:
    """Adds it to the message, and gives its form for a relay."""
    if type(part) is str:  # LangChain passes on bare text among parts.
        part = {"type": "text", "text": part}
    kind = type_of(part, field)
    if kind in ("text", "refusal"):
        message.parts.append(required(part, kind, str, field))
    elif kind == "image_url" and message.role in ("user", "tool"):
        source = part[kind] = part[kind] if type(part.get(kind)) is dict else {"url": part.get(kind)}
        at = f"{field}.image_url"
        message.parts.append(reading.image(source, "url", at, as_url=True, detail=source.get("detail")))
        reading.note(source, ("url", "detail"), "messages.content.image_url", at)
    elif kind in ("reasoning", "thinking", "redacted_thinking") and message.role == "assistant":
        reading.dropped.add(f"messages.content.{kind}")  # LangChain's form, which no service takes.
        return None
    else:
        raise _unusable_part(kind, field)
    if len(part) > 2:
        reading.note(part, ("type", kind), "messages.content", field)
    return dict(part)


def _unusable_part(kind: str, field: str) -> PlangateError:
    if kind == "image_url":
        return invalid_field(field, "only a user or tool message can hold an image")
    if kind in ("input_audio", "audio_url", "video_url", "file"):
        return unbounded(field, f"a part of type {kind}")
    return invalid_field(
        field, f"has the type {safe_name(kind)}, where only text and image_url are supported"
    )


def _tool_call(sent: Json, message: Message, field: str, reading: Reading) -> ToolCall:
    function = sent.get("function")
    if type(function) is not dict or type(function.get("name")) is not str:
        raise invalid_field(field, "each must have a function with a name")
    call = reading.tool_call(sent.get("id"), function["name"], function.get("arguments"))
    sent["id"], sent["type"], function["arguments"] = call.id, "function", call.arguments
    if sent.get("extra_content"):
        message.reasoning_field = "messages.tool_calls.extra_content"
    reading.note(sent, ("id", "type", "function", "index", "extra_content"), "messages.tool_calls", field)
    return call


def _tool(tool: Json, field: str, reading: Reading) -> None:
    kind = tool.setdefault("type", "function")
    if kind == "custom":
        raise invalid_field(f"{field}.type", "a custom tool is not supported: send a function")
    if kind == "function":
        reading.function(required(tool, "function", dict, field), "parameters", f"{field}.function")
        reading.note(tool, ("type", "function"), "tools", field)
    else:
        reading.vendor_tool(tool, field)


def _choice(choice: object, reading: Reading) -> object:
    match choice:
        case {"function": function}:
            return reading.choose((as_dict(function).get("name"),))
        case {"allowed_tools": {"mode": "auto" | "required" as mode, "tools": allowed}}:
            return reading.allow_only(
                [as_dict(t.get("function")).get("name") for t in as_dicts(allowed)], mode
            )
    return reading.choose(choice)


def write(call: Call, fit: Fit) -> Json:
    optional_fields = {
        "tools": [
            {"type": "function", "function": named_schema(t, parameters=t.parameters)} for t in call.tools
        ],
        "tool_choice": choice_json(call),
        "response_format": call.json_format and _response_format(call.json_format),
        "stop": list(call.stop),
        "reasoning_effort": call.effort,
    }
    request: Json = {"messages": [_message_json(message) for message in call.messages]}
    if call.parallel_tool_calls is not None:
        request["parallel_tool_calls"] = call.parallel_tool_calls
    return request | {name: value for name, value in optional_fields.items() if value}


def choice_json(call: Call) -> object:
    choice = call.tool_choice
    return {"type": "function", "function": {"name": choice.name}} if isinstance(choice, Tool) else choice


def _message_json(message: Message) -> Json:
    parts = message.parts
    texts = [part for part in parts if isinstance(part, str)]
    content: object
    if not parts:
        content = None if message.tool_calls else ""
    elif len(texts) == len(parts) and (len(parts) == 1 or message.role != "user"):
        content = "\n\n".join(texts)  # Some services take nothing but a string outside user turns.
    else:
        content = [_part_json(part) for part in parts]
    written = {"role": message.role, "content": content}
    if message.tool_calls:
        written["tool_calls"] = [call_json(call.id, call.name, call.arguments) for call in message.tool_calls]
    elif message.role == "tool":
        written["tool_call_id"] = message.tool_call_id
    return written


def call_json(call_id: str, name: str, arguments: str) -> Json:
    return {"id": call_id, "type": "function", "function": {"name": name, "arguments": arguments}}


def _part_json(part: str | Image) -> Json:
    if isinstance(part, str):
        return {"type": "text", "text": part}
    detail = {"detail": part.detail} if part.detail else {}
    return {"type": "image_url", "image_url": {"url": ImageData(part, as_url=True), **detail}}


def _response_format(wanted: JsonFormat) -> Json:
    if wanted.schema is None:
        return {"type": "json_object"}
    return {"type": "json_schema", "json_schema": named_schema(wanted, schema=wanted.schema)}
