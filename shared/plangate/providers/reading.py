"""What the protocols share in reading a Host's request."""

import re
from collections.abc import Collection
from dataclasses import replace
from typing import Annotated, Any

from pydantic import AfterValidator, ConfigDict, Field
from pydantic_core import to_json

from plangate.core.errors import PlangateError, invalid_field
from plangate.core.models import MAX_TOKENS, Input
from plangate.core.parsing import MAX_JSON_VALUES, count_marks, too_many_values
from plangate.providers.contract import (
    Call,
    Json,
    JsonFormat,
    Message,
    ProviderType,
    Tool,
    ToolCall,
    ToolChoice,
)
from plangate.providers.decisions import MAX_TOOLS, object_schema
from plangate.providers.field_table import CLIENT_TOOLS, REFUSED_INSIDE, REFUSED_PARTS, refuse_escapes
from plangate.providers.images import Image, read_image
from plangate.providers.names import safe_name
from plangate.providers.replies import as_text, as_tool_call
from plangate.providers.wire import ImageData

MAX_MESSAGES = 10_000
MAX_IMAGES = 2000
MAX_STOPS = 16

_IMAGE_DETAILS = (None, "auto", "low", "high", "original")
# These hold a tool's arguments, which may have any form.
_TOOL_DATA = ("input_examples", "output_schema")
_is_tool_name = re.compile(r"[A-Za-z0-9_.:-]{1,128}").fullmatch


def _not_zero(cap: int) -> int:
    if not cap:
        raise ValueError("must be at least 1, or -1 for the profile's cap")
    return cap


Cap = Annotated[
    int,
    Field(ge=-1, le=MAX_TOKENS, description="Can only lower the profile's cap."),
    AfterValidator(_not_zero),
]
Tools = Annotated[list[Json], Field(max_length=MAX_TOOLS, fail_fast=True)]


class Body(Input):
    """Checks the types of the fields that Plangate reads. The table decides on the others."""

    model_config = ConfigDict(extra="allow")

    model: str | None = Field(
        None, description="A named model picks its profile. Any other name is only recorded."
    )
    tools: Tools | None = None
    stream: bool | None = None
    temperature: float | None = None
    top_p: float | None = None


def unbounded(field: str, what: str) -> PlangateError:
    return invalid_field(field, f"{what} is not supported, because its tokens cannot be reserved in advance")


def required(holder: Json, key: str, kind: type, field: str) -> Any:
    value = holder.get(key)
    if type(value) is not kind:
        wanted = {str: "text", dict: "an object", list: "a list", bool: "true or false"}[kind]
        raise invalid_field(f"{field}.{key}", "is required" if value is None else f"must be {wanted}")
    return value


def optional(holder: Json, key: str, kind: type, field: str) -> Any:
    return None if holder.get(key) is None else required(holder, key, kind, field)


def type_of(part: object, field: str) -> str:
    if type(part) is not dict or type(part.get("type")) is not str:
        raise invalid_field(field, "must be an object with a type")
    return str(part["type"])


def _refuse_media(value: object, field: str) -> None:
    """A server may find a part where Plangate looks for none, and fetch what it names."""
    if type(value) is dict:
        if (kind := as_text(value.get("type"))) in REFUSED_PARTS:
            raise unbounded(field, f"a part of type {kind}")
        value = list(value.values())
    for item in value if type(value) is list else ():
        _refuse_media(item, field)


def copy_of(value: object) -> object:
    if type(value) is dict:
        return {key: item if type(item) is str else copy_of(item) for key, item in value.items()}
    return [copy_of(item) for item in value] if type(value) is list else value


class Reading:
    """A Host's request in two forms: `document` to be relayed, and `call` to be translated."""

    call: Call

    def __init__(self, protocol: ProviderType, sent: Json) -> None:
        refuse_escapes(sent)
        self.protocol = protocol
        # A copy, since the request as it was sent is what an idempotency key stands for.
        self.document: Json = {name: copy_of(value) for name, value in sent.items() if value is not None}
        # Names of what no provider gets, and of what only one of this protocol gets.
        self.dropped: set[str] = set()
        self.lost: set[str] = set()
        # Why the request cannot be translated.
        self.untranslatable: PlangateError | None = None
        self.betas: list[str] = []
        self.hidden_tokens = 0
        self.tools: dict[str, Tool] = {}
        self._images = self._argument_values = 0

    def note(self, holder: Json, known: Collection[str], name: str, field: str) -> None:
        """Looks over the fields of a message, a part or a tool that the neutral form has no place for."""
        for key, value in holder.items():
            if key in known or value is None or value is False or value == []:
                continue
            # Servers written in Go match keys in any case, so Content could replace content.
            if (folded := key.casefold()) in REFUSED_INSIDE or folded in known:
                raise unbounded(f"{field}.{safe_name(key)}", safe_name(key))
            self.lost.add(f"{name}.{key}")
            if type(value) is not str:  # A chat template may print it with spaces and indents.
                self.hidden_tokens += 4 * count_marks(to_json(value))
                if key not in _TOOL_DATA:
                    _refuse_media(value, f"{field}.{safe_name(key)}")

    def relay_only(self, field: str, what: str) -> None:
        problem = f"{what} has no equivalent in this profile's protocol: it needs one of type"
        self.untranslatable = self.untranslatable or invalid_field(field, f"{problem} {self.protocol}")

    def image(self, holder: Json, key: str, field: str, *, as_url: bool, detail: object = None) -> Image:
        """Measures the image, and leaves it in `holder` with its true media type."""
        text = holder.get(key)
        if not isinstance(text, str | memoryview):
            raise invalid_field(f"{field}.{key}", "must be a data URL" if as_url else "must be base64")
        if isinstance(text, str) and "://" in text[:20]:
            raise unbounded(f"{field}.{key}", "an image by remote URL (send a data URL)")
        if detail not in _IMAGE_DETAILS:
            raise invalid_field(f"{field}.detail", "must be auto, low, high or original")
        self._images += 1
        if self._images > MAX_IMAGES:
            raise invalid_field(field.partition(".")[0], f"must hold at most {MAX_IMAGES:,} images")
        try:
            image = read_image(text)
        except ValueError as error:
            raise invalid_field(f"{field}.{key}", str(error)) from None
        holder[key] = ImageData(image, as_url=as_url)
        return replace(image, detail=detail) if detail else image

    def tool_call(self, call_id: object, name: str, arguments: object) -> ToolCall:
        call = as_tool_call(call_id, name, arguments)
        # Arguments come as text, which the request's own limit counted as one value.
        self._argument_values += count_marks(call.arguments)
        if self._argument_values > MAX_JSON_VALUES:
            raise too_many_values("the arguments of the tool calls")
        return call

    def function(self, holder: Json, schema_key: str, field: str) -> None:
        name = required(holder, "name", str, field)
        if not _is_tool_name(name):
            raise invalid_field(f"{field}.name", "must be 1 to 128 letters, digits or any of _ . : -")
        if name in self.tools:
            raise invalid_field("tools", "two tools have the same name")
        try:
            schema = object_schema(optional(holder, schema_key, dict, field))
        except ValueError as error:
            raise invalid_field(f"{field}.{schema_key}", str(error)) from None
        if holder.get(schema_key) is not None or schema_key == "input_schema":
            holder[schema_key] = schema
        strict = bool(optional(holder, "strict", bool, field))
        self.tools[name] = Tool(name, optional(holder, "description", str, field), schema, strict)
        self.note(holder, ("type", "name", "description", "strict", schema_key), "tools", field)

    def vendor_tool(self, tool: Json, field: str) -> None:
        """A tool of any type but function. Only those that the agent itself runs can be bounded."""
        kind = type_of(tool, field)
        tokens = CLIENT_TOOLS.get(self.protocol, {}).get(re.sub(r"_\d{8}$", "", kind))
        if tokens is None:
            raise unbounded(f"{field}.type", f"the server-side tool {safe_name(kind)}")
        self.hidden_tokens += tokens
        self.note(tool, (), "tools", field)
        self.relay_only(f"{field}.type", f"the tool {kind}")

    def choose(self, choice: object) -> ToolChoice | Tool | None:
        """`choice` is a mode, or a tool's name in a tuple."""
        match choice:
            case None | "auto" | "none":
                return choice
            case "required" | "any":
                if not self.document.get("tools"):
                    raise invalid_field("tool_choice", "requires a tool call, but there are no tools")
                return "required"
            case (name,) if type(choice) is tuple:
                if type(name) is str and name in self.tools:
                    return self.tools[name]
                if not self.untranslatable:
                    raise invalid_field("tool_choice", "must name a function that is among the tools")
                return "required"
        raise invalid_field("tool_choice", "must be auto, none, required, a function or allowed_tools")

    def allow_only(self, names: list[object], mode: object) -> ToolChoice | Tool | None:
        chosen = [self.choose((name,)) for name in names]
        offered, self.tools = self.tools, {tool.name: tool for tool in chosen if isinstance(tool, Tool)}
        # A relay still sends the others, whose spacing the bound cannot see in the call.
        others = [tool.parameters for name, tool in offered.items() if name not in self.tools]
        self.hidden_tokens += 5 * count_marks(to_json(others)) if others else 0
        if mode == "required" and not chosen:
            raise invalid_field("tool_choice", "requires a tool call, but allows no tools")
        return self.choose(mode)

    def json_format(self, kind: object, definition: Json | None, field: str) -> JsonFormat | None:
        if kind in (None, "text"):
            return None
        if kind == "json_object":
            return JsonFormat()
        if kind != "json_schema":
            raise invalid_field(
                f"{field.removesuffix('.json_schema')}.type", "must be text, json_object or json_schema"
            )
        if definition is None:
            raise invalid_field(field, "is required")
        self.note(definition, ("type", "name", "description", "schema", "strict"), field, field)
        return JsonFormat(
            optional(definition, "schema", dict, field),
            optional(definition, "name", str, field) or "response",
            optional(definition, "description", str, field),
            bool(optional(definition, "strict", bool, field)),
        )

    def finish(self, messages: list[Message], caps: list[Any], used: Collection[str], **rest: Any) -> None:
        """`used` names the fields that the neutral form now holds. The others travel beside it."""
        others: Json = {}
        for name, value in self.document.items():
            if name in used or name in ("model", "tools", "tool_choice", "stream"):
                continue
            if type(value) is dict and any(each.startswith(f"{name}.") for each in used):
                self.lost.update(
                    {f"{name}.{key}" for key in value if value[key] is not None}.difference(used)
                )
            elif value != []:
                others[name] = value
        self.call = Call(
            messages=messages,
            max_output_tokens=min([cap for cap in caps if cap and cap > 0], default=MAX_TOKENS),
            tools=list(self.tools.values()),
            other_fields=others,
            stream=bool(self.document.get("stream")),
            **rest,
        )
