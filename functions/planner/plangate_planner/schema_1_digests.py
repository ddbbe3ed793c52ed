"""Requests as schema 1 digested them: with its defaults filled in. Its stored replies are found by these."""

from typing import Any

_SAMPLING = ("temperature", "top_p", "frequency_penalty", "presence_penalty")
_CHAT_FIELDS = (
    *("model", "tools", "tool_choice", "parallel_tool_calls", "response_format", "stop", "max_tokens"),
    *(
        "max_completion_tokens",
        "n",
        "modalities",
        "stream",
        "stream_options",
        "seed",
        "logit_bias",
        *_SAMPLING,
    ),
)


def schema_1_form(route: str, named_task: str | None, body: dict[str, Any]) -> object:
    """`body` has passed its route's validation."""
    if route == "decide":
        optional = dict.fromkeys(("system_prompt", "screenshot_base64", "max_output_tokens", "task_id"))
        return optional | body | {"tools": [_function(tool) for tool in body["tools"]]}
    chat: dict[str, Any] = dict.fromkeys(_CHAT_FIELDS) | body
    chat |= {name: float(chat[name]) for name in _SAMPLING if type(chat[name]) is int}
    if isinstance(chat["stop"], str):
        chat["stop"] = [chat["stop"]]
    if chat["stream_options"] is not None:
        chat["stream_options"] = {"include_usage": None} | chat["stream_options"]
    if chat["tools"]:
        chat["tools"] = [
            {"type": "function", **tool, "function": {"strict": None} | _function(tool.get("function") or {})}
            for tool in chat["tools"]
        ]
    if wanted := chat["response_format"]:
        if (named := wanted.get("json_schema")) is not None:
            named = {"name": "response", "description": None, "strict": None} | named
            named["definition"] = named.pop("schema", None)
        chat["response_format"] = wanted | {"json_schema": named}
    return [named_task, chat]


def _function(sent: dict[str, Any]) -> dict[str, object]:
    function = {"description": None, "parameters": None} | sent
    if "parameters" in sent:
        function["parameters"] = {"type": "object"} | (sent["parameters"] or {"properties": {}})
    return function
