"""A Messages request, read into the neutral form and written from it."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, WithJsonSchema, with_config
from typing_extensions import TypedDict

from plangate.core.errors import invalid_field
from plangate.providers.contract import Call, Json, JsonFormat, Message, Tool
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
from plangate.providers.replies import as_dict, as_dicts, as_object, as_text
from plangate.providers.schemas import anthropic_strict, ask_for_json, make_plain
from plangate.providers.wire import ImageData

THINKING = ("thinking", "redacted_thinking")

_USED = ("messages", "system", "max_tokens", "stop_sequences", "output_config.effort", "output_config.format")
_TOOL_CHOICES = {"auto": "auto", "required": "any", "none": "none"}
_CONTENT_FORMS = [{"type": "string"}, {"type": "array", "items": {"type": "object"}}]
_Content = Annotated[Any, WithJsonSchema({"anyOf": _CONTENT_FORMS})]


@with_config(ConfigDict(extra="allow", strict=True))
class MessagesTurn(TypedDict):
    role: Literal["user", "assistant", "system"]
    content: _Content


class MessagesRequest(Body):
    messages: list[MessagesTurn] = Field(min_length=1, max_length=MAX_MESSAGES, fail_fast=True)
    system: Annotated[Any, WithJsonSchema({"anyOf": [*_CONTENT_FORMS, {"type": "null"}]})] = None
    tool_choice: Json | None = None
    max_tokens: Cap | None = None
    stop_sequences: Annotated[list[str], Field(max_length=MAX_STOPS)] | None = None
    thinking: Json | None = None
    output_config: Json | None = None

    @staticmethod
    def image_places(document: Json) -> Iterator[tuple[Json, str]]:
        for message in as_dicts(document.get("messages")):
            for block in as_dicts(message.get("content")):
                for each in as_dicts(block.get("content")) if block.get("type") == "tool_result" else [block]:
                    if each.get("type") == "image":
                        yield as_dict(each.get("source")), "data"


def blocks_of(content: Any) -> list[Json]:
    return [{"type": "text", "text": content}] if type(content) is str else content or []


def signature_of(block: Json) -> str:
    return as_text(block.get("signature")) or as_text(block.get("data"))


def read(sent: Json) -> Reading:
    reading = Reading("anthropic", sent)
    request = reading.document
    messages = _turn("system", request["system"], "system", reading) if request.get("system") else []
    for index, turn in enumerate(request["messages"]):
        messages += _turn(turn["role"], turn["content"], f"messages.{index}.content", reading)
        reading.note(turn, ("role", "content"), "messages", f"messages.{index}")
    for index, tool in enumerate(request.get("tools", ())):
        if tool.get("type") in (None, "custom"):
            reading.function(tool, "input_schema", f"tools.{index}")
        else:
            reading.vendor_tool(tool, f"tools.{index}")
    choice, config = request.get("tool_choice", {}), request.get("output_config", {})
    definition = optional(config, "format", dict, "output_config")
    wanted = definition and reading.json_format(definition.get("type"), definition, "output_config.format")
    reading.finish(
        messages,
        [request.get("max_tokens")],
        _USED,
        tool_choice=reading.choose(
            (choice.get("name"),) if choice.get("type") == "tool" else choice.get("type")
        ),
        parallel_tool_calls=False if choice.get("disable_parallel_tool_use") else None,
        json_format=JsonFormat(wanted.schema, strict=True) if wanted else None,
        stop=request.get("stop_sequences", ()),
        effort=optional(config, "effort", str, "output_config"),
    )
    return reading


def _turn(role: Any, content: object, field: str, reading: Reading) -> list[Message]:
    """Its tool results, and then the rest."""
    message, results, calls = Message(role, [], field=field), [], []
    for index, block in enumerate(_checked(content, field)):
        at = f"{field}.{index}"
        kind = type_of(block, at)
        if kind == "tool_use" and role == "assistant":
            call_id, name = required(block, "id", str, at), required(block, "name", str, at)
            calls.append(reading.tool_call(call_id, name, required(block, "input", dict, at)))
            reading.note(block, ("type", "id", "name", "input", "caller"), "messages.content", at)
        elif kind == "tool_result" and role == "user":
            result = Message("tool", [], tool_call_id=required(block, "tool_use_id", str, at), field=at)
            for place, inner in enumerate(_checked(block.get("content") or [], f"{at}.content")):
                _part(inner, result, f"{at}.content.{place}", reading)
            reading.note(block, ("type", "tool_use_id", "content"), "messages.content", at)
            results.append(result)
        elif kind in THINKING and role == "assistant":
            message.reasoning_field = "messages.content.thinking"
            message.signature = message.signature or signature_of(block)
            reading.note(block, ("type", "thinking", "signature", "data"), "messages.content", at)
        else:
            _part(block, message, at, reading)
    message.tool_calls = calls
    return [*results, message] if message.parts or not results else results


def _checked(content: object, field: str) -> list[Json]:
    if type(content) is not str and type(content) is not list:
        raise invalid_field(field, "must be text or a list of blocks")
    return blocks_of(content)


def _part(block: Json, message: Message, field: str, reading: Reading) -> None:
    kind = type_of(block, field)
    if kind == "text":
        message.parts.append(required(block, "text", str, field))
        reading.note(block, ("type", "text"), "messages.content", field)
    elif kind == "image" and message.role in ("user", "tool"):
        source, at = required(block, "source", dict, field), f"{field}.source"
        if source.get("type") != "base64":
            raise unbounded(at, "an image by URL or file id (send base64)")
        message.parts.append(image := reading.image(source, "data", at, as_url=False))
        source["media_type"] = image.media_type
        reading.note(source, ("type", "media_type", "data"), "messages.content.source", at)
        reading.note(block, ("type", "source"), "messages.content", field)
    elif kind == "browser_state" and message.role == "tool":
        reading.note(block, (), "messages.content", field)
        reading.relay_only(field, "a browser_state block")
    elif kind in ("image", "tool_use", "tool_result", *THINKING):
        raise invalid_field(field, f"a {message.role} message cannot hold a block of type {kind}")
    else:
        raise unbounded(field, f"a block of type {safe_name(kind)}")


def write(call: Call, fit: Fit) -> Json:
    system, turns = _turns(call.messages, fit)
    config: Json = {"effort": call.effort} if call.effort else {}
    if wanted := call.json_format:
        if schema := wanted.schema and anthropic_strict(wanted.schema):
            described = {"description": wanted.description} if wanted.description else {}
            config["format"] = {"type": "json_schema", "schema": described | schema}
        else:
            system += blocks_of(ask_for_json(wanted))
            fit.extracts_json = True
    # Anthropic refuses a stop sequence that is only white space.
    fit.cuts_at = [stop for stop in call.stop if stop.isspace()]
    optional_fields = {
        "system": system,
        "tools": [_tool_json(tool, fit) for tool in call.tools],
        "tool_choice": _choice_json(call),
        "stop_sequences": [stop for stop in call.stop if stop.strip()],
        "output_config": config,
    }
    return {"messages": turns} | {name: value for name, value in optional_fields.items() if value}


def _tool_json(tool: Tool, fit: Fit) -> Json:
    written: Json = {"name": tool.name} | ({"description": tool.description} if tool.description else {})
    if make_plain(tool.parameters, full=False):
        fit.dropped.add("tools.input_schema")
    if schema := tool.strict and anthropic_strict(tool.parameters):
        return written | {"input_schema": schema, "strict": True}
    if tool.strict:
        fit.dropped.add("tools.strict")
    return written | {"input_schema": tool.parameters}


def _choice_json(call: Call) -> Json | None:
    chosen = call.tool_choice
    one_at_a_time = call.parallel_tool_calls is False and chosen != "none"
    serial = {"disable_parallel_tool_use": True} if one_at_a_time else {}
    if isinstance(chosen, Tool):
        return {"type": "tool", "name": chosen.name, **serial}
    return {"type": _TOOL_CHOICES[chosen or "auto"], **serial} if chosen or serial else None


def _turns(messages: list[Message], fit: Fit) -> tuple[list[Json], list[Json]]:
    """The system prompt, and turns that alternate, start and end with the user's, and lead with results."""
    system: list[Json] = []
    turns: list[Json] = []
    waiting: Counter[str] = Counter()
    speaker, results, caller = "", 0, ""
    for message in messages:
        blocks, role = _blocks(message, fit), message.role
        if role == "system":
            system += blocks
            if turns and blocks:
                fit.dropped.add("messages.role")
            continue
        if role == "tool":
            if not waiting[message.tool_call_id]:
                problem = "answers no open tool call of the assistant turn before it"
                raise invalid_field(f"{message.field}.tool_call_id", problem)
            waiting[message.tool_call_id] -= 1
            result = {"type": "tool_result", "tool_use_id": message.tool_call_id}
            role, blocks = "user", [result | {"content": blocks} if blocks else result]
        elif role == "assistant":
            if speaker == "user" and (blocks or message.tool_calls):
                _check_answered(waiting, caller)
            for call in message.tool_calls:
                blocks.append(
                    {"type": "tool_use", "id": call.id, "name": call.name, "input": as_object(call.arguments)}
                )
                waiting[call.id] += 1
                caller = message.field
        if not blocks:
            continue
        if role != speaker:
            turns.append({"role": role, "content": blocks})
            speaker, results = role, 0
        elif message.role == "tool":
            turns[-1]["content"].insert(results, blocks[0])
        else:
            turns[-1]["content"] += blocks
        results += message.role == "tool"
    _check_answered(waiting, caller)
    if speaker != "user":
        # Anthropic would write on from a last assistant turn, or refuse it, where OpenAI starts a new one.
        turns.append({"role": "user", "content": blocks_of("Continue.")})
        fit.dropped.add("messages.role")
    if turns[0]["role"] != "user":
        turns.insert(0, {"role": "user", "content": blocks_of("Begin.")})
        fit.dropped.add("messages.role")
    return system, turns


def _check_answered(waiting: Counter[str], caller: str) -> None:
    if waiting.total():
        problem = "each call needs a tool message with its id before the next assistant turn"
        raise invalid_field(f"{caller}.tool_calls", problem)
    waiting.clear()


def _blocks(message: Message, fit: Fit) -> list[Json]:
    blocks: list[Json] = []
    for part in message.parts:
        if isinstance(part, Image):
            source = {"type": "base64", "media_type": part.media_type, "data": ImageData(part, as_url=False)}
            blocks.append({"type": "image", "source": source})
            if part.detail not in (None, "auto"):
                fit.dropped.add("messages.content.image_url.detail")
        elif part and not part.isspace():
            blocks.append({"type": "text", "text": part})
    return blocks
