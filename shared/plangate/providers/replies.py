"""Reading what a provider sent. The SDKs validate nothing, so any value may have any type."""

import json
from typing import Any

from plangate.core.errors import PlangateError
from plangate.core.parsing import parse_json
from plangate.providers.contract import MAX_CREDIBLE_TOKENS, Json, ToolCall, Usage


def as_dict(value: Any) -> Json:
    return value if isinstance(value, dict) else {}


def as_dicts(value: object) -> list[Json]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def as_text(value: object) -> str:
    return value if isinstance(value, str) else ""


def as_count(value: object) -> int | None:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return value if type(value) is int and value >= 0 else None


def as_tool_call(call_id: object, name: object, arguments: object) -> ToolCall:
    """Arguments come as JSON text, as an object, or, for a tool that takes none, as nothing."""
    if arguments is not None and not isinstance(arguments, str):
        arguments = json.dumps(arguments, ensure_ascii=False)
    return ToolCall(as_text(call_id), as_text(name), as_arguments(arguments or ""))


def as_arguments(text: str) -> str:
    return "{}" if text.strip() in ("", "null") else text


def parsed_object(text: str) -> dict[str, object] | None:
    try:
        return parse_json(text)
    except PlangateError:
        return None


def as_object(arguments: str) -> dict[str, object]:
    """For where only an object will do, whatever the model wrote."""
    parsed = parsed_object(as_arguments(arguments))
    return {"invalid_json": encodable(arguments)} if parsed is None else parsed


def credible(usage: Usage) -> Usage | None:
    return usage if 1 <= usage.total_tokens <= MAX_CREDIBLE_TOKENS else None


def encodable(text: str) -> str:
    """A model can write half of a surrogate pair, which has no UTF-8 form."""
    return text.encode(errors="replace").decode()
