"""A Responses request, read into the neutral form and written from it."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from plangate.core.errors import invalid_field
from plangate.providers.contract import Call, Json, Message, Tool
from plangate.providers.fitting import Fit
from plangate.providers.images import Image
from plangate.providers.names import safe_name
from plangate.providers.reading import (
    MAX_MESSAGES,
    Body,
    Cap,
    Reading,
    optional,
    required,
    type_of,
    unbounded,
)
from plangate.providers.replies import as_dicts, as_text
from plangate.providers.schemas import named_schema
from plangate.providers.wire import ImageData

CALLS = ("function_call", "custom_tool_call", "computer_call")
RESULTS = tuple(f"{kind}_output" for kind in CALLS)

_USED = (
    *("input", "instructions", "max_output_tokens", "parallel_tool_calls", "text.format", "reasoning.effort"),
    *("reasoning.summary", "store", "include", "stream_options"),
)
_BOOKKEEPING = ("type", "id", "status")
_TEXTS = {"input_text": "text", "output_text": "text", "refusal": "refusal"}


class ResponsesRequest(Body):
    input: str | Annotated[list[Json], Field(min_length=1, max_length=MAX_MESSAGES, fail_fast=True)]
    instructions: str | None = None
    tool_choice: Any = Field(None, description="auto, none, required, a function, or allowed_tools.")
    parallel_tool_calls: bool | None = None
    max_output_tokens: Cap | None = None
    text: Json | None = None
    reasoning: Json | None = None
    include: Annotated[list[str], Field(max_length=32)] | None = None
    store: bool | None = Field(None, description="Nothing is stored: send the whole conversation each time.")

    @staticmethod
    def image_places(document: Json) -> Iterator[tuple[Json, str]]:
        for item in as_dicts(document.get("input")):
            parts = item.get("output" if item.get("type") in RESULTS else "content")
            is_read = kind_of(item) in ("message", *RESULTS)
            for part in as_dicts([parts] if type(parts) is dict else parts) if is_read else ():
                if part.get("type") in ("input_image", "computer_screenshot"):
                    yield part, "image_url"


def kind_of(item: Json) -> str:
    return as_text(item.get("type")) or ("message" if "role" in item else "item_reference")


def arguments_of(call: Json) -> Any:
    if call["type"] == "function_call":
        return call.get("arguments") or ""
    return {name: call[name] for name in ("action", "actions", "input") if call.get(name)}


def is_the_models(item: Json) -> bool:
    return item.get("type") in (*CALLS, "reasoning") or item.get("role") == "assistant"


def read(sent: Json) -> Reading:
    reading = Reading("openai-responses", sent)
    request = reading.document
    messages = [Message("system", [request["instructions"]])] if request.get("instructions") else []
    items = request["input"]
    for index, item in enumerate([{"role": "user", "content": items}] if type(items) is str else items):
        _item(item, messages, f"input.{index}", reading)
    for index, tool in enumerate(request.get("tools", ())):
        if tool.get("type") == "function":
            reading.function(tool, "parameters", f"tools.{index}")
        else:
            reading.vendor_tool(tool, f"tools.{index}")
    if request.get("store"):
        reading.dropped.add("store")
    if set(request.get("include", ())) - {"reasoning.encrypted_content"}:
        reading.lost.add("include")
    wanted = optional(request.get("text", {}), "format", dict, "text") or {}
    choice = _choice(request.get("tool_choice"), reading)
    reading.finish(
        messages,
        [request.get("max_output_tokens")],
        _USED,
        tool_choice=choice,
        parallel_tool_calls=request.get("parallel_tool_calls"),
        json_format=reading.json_format(wanted.get("type"), wanted, "text.format"),
        effort=optional(request.get("reasoning", {}), "effort", str, "reasoning"),
    )
    return reading


def _item(item: Json, messages: list[Message], field: str, reading: Reading) -> None:
    kind = kind_of(item)
    if kind in RESULTS:
        message = Message("tool", [], tool_call_id=required(item, "call_id", str, field), field=field)
    elif kind == "message" and item.get("role") != "assistant":
        if item.get("role") not in ("user", "system", "developer"):
            raise invalid_field(f"{field}.role", "must be user, assistant, system or developer")
        message = Message("user" if item["role"] == "user" else "system", [], field=field)
    elif kind not in (*CALLS, "reasoning", "message"):
        raise unbounded(field, f"an item of type {safe_name(kind)}")
    elif messages and messages[-1].role == "assistant":  # A run of the model's items is one turn.
        message = messages.pop()
    else:
        message = Message("assistant", [], [], field=field)
    messages.append(message)

    if kind == "reasoning":
        message.reasoning_field = "input.reasoning"
        message.signature = message.signature or as_text(item.get("encrypted_content"))
        known = ["summary", "content", "encrypted_content"]
        for part in as_dicts(item.get("summary")) + as_dicts(item.get("content")):
            reading.note(part, ("type", "text"), "input.reasoning", field)
    elif kind in CALLS:
        name = required(item, "name", str, field) if kind == "function_call" else kind
        call = reading.tool_call(required(item, "call_id", str, field), name, arguments_of(item))
        assert isinstance(message.tool_calls, list)
        message.tool_calls.append(call)
        item.pop("parsed_arguments", None)  # The SDK's own addition to a reply, which the API refuses.
        known = ["call_id", "name", "arguments", "caller"]
    else:
        key = "output" if kind in RESULTS else "content"
        _content(item.get(key), message, f"{field}.{key}", reading)
        known = [key, "role", "call_id", "caller"]
    if kind.startswith(("custom", "computer")):
        reading.relay_only(field, f"an item of type {kind}")
    reading.note(item, (*_BOOKKEEPING, *known), "input", field)


def _content(content: Any, message: Message, field: str, reading: Reading) -> None:
    if type(content) is str:
        message.parts.append(content)
        return
    if type(content) is dict and content.get("type") == "computer_screenshot":
        content = [content]
    if type(content) is not list:
        raise invalid_field(field, "must be text or a list of parts")
    for index, part in enumerate(content):
        at = f"{field}.{index}"
        kind = type_of(part, at)
        if kind in _TEXTS:
            message.parts.append(required(part, _TEXTS[kind], str, at))
            part.pop("parsed", None)  # The SDK's own addition to a reply, which the API refuses.
            reading.note(part, ("type", _TEXTS[kind]), "input.content", at)
        elif kind not in ("input_image", "computer_screenshot"):
            raise unbounded(at, f"a part of type {safe_name(kind)}")
        elif message.role in ("user", "tool"):
            reading.note(part, ("type", "image_url", "detail"), "input.content", at)
            message.parts.append(reading.image(part, "image_url", at, as_url=True, detail=part.get("detail")))
        else:
            raise invalid_field(at, "only a user message or a tool's output can hold an image")


def _choice(choice: Any, reading: Reading) -> Any:
    match choice:
        case {"type": "allowed_tools", "mode": "auto" | "required" as mode, "tools": allowed}:
            return reading.allow_only([tool.get("name") for tool in as_dicts(allowed)], mode)
        case {"type": "function" | "custom" | "computer" | "computer_use" | "computer_use_preview"}:
            return reading.choose((choice.get("name"),))
    return reading.choose(choice)


def write(call: Call, fit: Fit) -> Json:
    choice, wanted = call.tool_choice, call.json_format
    # Left unsaid, a function is strict here.
    tools = [
        {"type": "function", "strict": False} | named_schema(t, parameters=t.parameters) for t in call.tools
    ]
    request: Json = {"input": [item for message in call.messages for item in _items(message)], "tools": tools}
    if choice:
        request["tool_choice"] = (
            {"type": "function", "name": choice.name} if isinstance(choice, Tool) else choice
        )
    if call.parallel_tool_calls is not None:
        request["parallel_tool_calls"] = call.parallel_tool_calls
    if wanted:
        defined = {"type": "json_schema", "strict": False} | named_schema(wanted, schema=wanted.schema)
        request["text"] = {"format": {"type": "json_object"} if wanted.schema is None else defined}
    if call.effort:
        request["reasoning"] = {"effort": call.effort}
    fit.cuts_at = list(call.stop)  # The protocol has no stop sequences.
    return request


def _items(message: Message) -> Iterator[Json]:
    texts = [part for part in message.parts if isinstance(part, str)]
    content: Any = "\n\n".join(texts)
    if len(texts) < len(message.parts) or (len(texts) > 1 and message.role == "user"):
        content = [_part_json(part) for part in message.parts]
    if message.role == "tool":
        yield {"type": "function_call_output", "call_id": message.tool_call_id, "output": content}
    elif content or not message.tool_calls:
        yield {"type": "message", "role": message.role, "content": content}
    for call in message.tool_calls:
        yield {"type": "function_call", "call_id": call.id, "name": call.name, "arguments": call.arguments}


def _part_json(part: str | Image) -> Json:
    if isinstance(part, str):
        return {"type": "input_text", "text": part}
    return {"type": "input_image", "image_url": ImageData(part, as_url=True), "detail": part.detail or "auto"}
