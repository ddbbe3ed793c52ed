"""Valid input for each parser, which between them use every part of its format."""

import json

from PIL import Image

from plangate.providers.delivery import whole_stream
from plangate.providers.preparation import PROTOCOLS
from plangate.providers.protocol import Head
from tests.support.installation import decision_request, image_bytes
from tests.support.protocols import CHAT, MESSAGES, RESPONSES
from tests.support.provider import TAP, anthropic_reply, openai_reply

# Stands for a screenshot that is large enough to be parsed around.
SCREENSHOT = "@screenshot"

_URL = f"data:image/png;base64,{SCREENSHOT}"
_ARGUMENTS = json.dumps(TAP[1])
_POINT = {"type": "object", "properties": {"x": {"type": "integer", "minimum": 0}}, "required": ["x"]}
_SCHEMA = {
    "type": "object",
    "properties": {
        "at": {"$ref": "#/$defs/point"},
        "keys": {"type": "array", "items": [{"enum": ["a"]}], "minItems": 1},
        "why": {"anyOf": [{"type": "string", "format": "date"}, {"type": "null"}], "description": "Why."},
    },
    "$defs": {"point": _POINT},
    "additionalProperties": False,
}
_EITHER = {"oneOf": [{"$ref": "#/$defs/point"}, _POINT], "$defs": {"point": _POINT}}
_TOOLS = [
    {"name": "tap", "description": "Tap.", "parameters": _SCHEMA},
    {"name": "phone.swipe", "parameters": _EITHER},
]
_FUNCTIONS = [_TOOLS[0] | {"strict": True}, _TOOLS[1]]
_FORMAT = {"name": "step", "schema": _POINT, "strict": True}
_USER = {"role": "user", "content": "Go."}
_CALL = {"id": "tap:0", "type": "function", "function": {"name": "tap", "arguments": _ARGUMENTS}}
_IMAGE_PART = {"type": "image_url", "image_url": {"url": _URL, "detail": "low"}, "min_pixels": 9}
_IMAGE_BLOCK = {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": SCREENSHOT}}
_TEXT = {"type": "text", "text": "Look."}
_THINKING = {"type": "thinking", "thinking": "Hm.", "signature": "signed"}
_TOOL_USE = {"type": "tool_use", "id": "toolu_1", "name": "tap", "input": TAP[1]}
_ITEMS = [
    {
        "type": "reasoning",
        "id": "rs_1",
        "summary": [{"type": "summary_text", "text": "Hm."}],
        "encrypted_content": "sealed",
    },
    {
        "type": "message",
        "id": "msg_1",
        "role": "assistant",
        "content": [{"type": "output_text", "text": '```json\n{"x": 1}\n```', "annotations": []}],
    },
    {"type": "function_call", "id": "fc_1", "call_id": "call_1", "name": "tap", "arguments": _ARGUMENTS},
]
_COMPUTER_CALL = {"type": "computer_call", "call_id": "call_2", "action": {"type": "click"}}

REQUESTS = {
    "decide": [
        decision_request(screenshot_base64=SCREENSHOT, system_prompt="Act.", task_id="a", tools=_TOOLS)
    ],
    CHAT: [
        {
            "model": "any",
            "messages": [
                {"role": "developer", "content": [_TEXT]},
                {"role": "user", "content": [_TEXT, _IMAGE_PART, "Go."], "name": "ann"},
                {"role": "assistant", "content": None, "tool_calls": [_CALL], "reasoning_content": "Hm."},
                {"role": "tool", "tool_call_id": "tap:0", "content": [_IMAGE_PART]},
                _USER,
            ],
            "tools": [{"type": "function", "function": function} for function in _FUNCTIONS],
            "tool_choice": {"type": "function", "function": {"name": "tap"}},
            "parallel_tool_calls": False,
            "stream": True,
            "stream_options": {"include_usage": True},
            "max_tokens": 2000,
        },
        {
            "messages": [_USER, {"role": "assistant", "content": [_THINKING], "refusal": "No."}],
            "tools": [{"function": {"name": "tap"}}],
            "tool_choice": {"allowed_tools": {"mode": "required", "tools": [{"function": {"name": "tap"}}]}},
            "response_format": {"type": "json_schema", "json_schema": _FORMAT},
            "stop": ["\n", "END"],
            "reasoning_effort": "low",
            "reasoning": {"effort": "low", "max_tokens": 9},
            "thinking": {"type": "enabled", "budget_tokens": 9},
            "mm_processor_kwargs": {"max_pixels": 9},
            "temperature": 0.5,
        },
    ],
    MESSAGES: [
        {
            "system": [_TEXT],
            "messages": [
                {"role": "user", "content": [_TEXT, _IMAGE_BLOCK]},
                {"role": "assistant", "content": [_THINKING, _TEXT, _TOOL_USE]},
                {
                    "role": "user",
                    "content": [{"type": "tool_result", "tool_use_id": "toolu_1", "content": [_IMAGE_BLOCK]}],
                },
            ],
            "tools": [
                {"name": "tap", "input_schema": _SCHEMA, "strict": True},
                {"name": "phone.swipe", "input_schema": _EITHER},
            ],
            "tool_choice": {"type": "tool", "name": "tap", "disable_parallel_tool_use": True},
            "thinking": {"type": "enabled", "budget_tokens": 1024},
            "max_tokens": 2000,
            "stream": True,
        },
        {
            "system": "Act.",
            "messages": [{"role": "user", "content": [_TEXT | {"cache_control": {"type": "ephemeral"}}]}],
            "output_config": {"effort": "low", "format": {"type": "json_schema", "schema": _POINT}},
            "context_management": {"edits": [{"type": "clear_tool_uses_20250919"}]},
            "stop_sequences": ["END"],
            "metadata": {"user_id": "ann"},
        },
        {"messages": [_USER], "tools": [{"type": "computer_20250124", "name": "computer"}]},
    ],
    RESPONSES: [
        {
            "instructions": "Act.",
            "input": [
                {"role": "user", "content": [{"type": "input_text", "text": "Go."}]},
                *_ITEMS,
                {
                    "type": "function_call_output",
                    "call_id": "call_1",
                    "output": [{"type": "input_image", "image_url": _URL, "detail": "low"}],
                },
            ],
            "tools": [{"type": "function", **function} for function in _FUNCTIONS],
            "tool_choice": {
                "type": "allowed_tools",
                "mode": "required",
                "tools": [{"type": "function", "name": "tap"}],
            },
            "reasoning": {"effort": "low", "summary": "auto"},
            "include": ["reasoning.encrypted_content"],
            "stream": True,
        },
        {"input": "Go.", "text": {"format": {"type": "json_schema", **_FORMAT}}, "max_output_tokens": 9},
        {
            "input": [
                _COMPUTER_CALL,
                {
                    "type": "computer_call_output",
                    "call_id": "call_2",
                    "output": {"type": "computer_screenshot", "image_url": _URL},
                },
            ],
            "tools": [{"type": "computer"}],
            "tool_choice": {"type": "computer"},
        },
    ],
}

_COMPLETION = openai_reply(TAP, ("back", ""), text="Tapping.")
_COMPLETION["choices"][0] |= {"logprobs": {"content": [{"token": "T"}]}}
_COMPLETION["choices"][0]["message"] |= {"reasoning_content": "Hm."}
_COMPLETION["usage"] |= {
    "prompt_tokens_details": {"cached_tokens": 9},
    "completion_tokens_details": {"reasoning_tokens": 9},
}
_MESSAGE = anthropic_reply(TAP, text='So: {"x": 1} END')
_MESSAGE["content"].insert(0, _THINKING)
_MESSAGE["usage"] |= {"cache_creation_input_tokens": 9, "cache_creation": {"ephemeral_1h_input_tokens": 9}}
_RESPONSE = {
    "id": "resp_1",
    "status": "completed",
    "output": [*_ITEMS, _COMPUTER_CALL],
    "usage": {"input_tokens": 100, "output_tokens": 20, "input_tokens_details": {"cached_tokens": 9}},
}


def _events(protocol, document):
    stream = whole_stream(PROTOCOLS[protocol].writer(Head("id", 1, "model"), {}), document)
    return [json.loads(line[6:]) for line in stream.splitlines() if line.startswith(b"data: {")]


def _chunk(finish_reason=None, **delta):
    return {"choices": [{"index": 0, "delta": delta, "finish_reason": finish_reason}]}


_CHUNKS = [
    _chunk(reasoning="Hm.", reasoning_details=[{"type": "reasoning.text", "index": 0, "text": "Hm."}]),
    _chunk(content="Tapping."),
    _chunk(tool_calls=[{"index": 0, "id": "a", "function": {"name": "tap", "arguments": ' {"x": '}}]),
    _chunk(tool_calls=[{"index": 0, "function": {"arguments": "1}"}, "extra_content": {"google": {}}}]),
    _chunk("tool_calls", tool_calls=[{"index": 1, "id": "b", "function": {"name": "back"}}]),
    {"choices": [], "usage": _COMPLETION["usage"]},
    "[DONE]",
]
_CITED = _events(MESSAGES, _MESSAGE)
_CITED.insert(
    6, {"type": "content_block_delta", "index": 1, "delta": {"type": "citations_delta", "citation": {}}}
)
_ERROR = {"type": "error", "error": {"type": "overloaded_error", "message": "Try again."}}

# A list is a stream's events.
REPLIES = {
    CHAT: [_COMPLETION, _CHUNKS, _events(CHAT, _COMPLETION), _ERROR, [_CHUNKS[0], _ERROR]],
    MESSAGES: [_MESSAGE, _CITED, _ERROR, [_CITED[0], _ERROR]],
    RESPONSES: [
        _RESPONSE,
        _events(RESPONSES, _RESPONSE),
        _ERROR,
        [{"type": "response.failed", "response": _RESPONSE | _ERROR}],
    ],
}

_TWO_FRAMES = {"save_all": True, "append_images": [Image.new("RGB", (9, 9), "red")]}
IMAGES = [
    *(image_bytes(9, 9, kind) for kind in ("PNG", "GIF", "JPEG", "WEBP")),
    *(image_bytes(9, 9, kind, **_TWO_FRAMES) for kind in ("PNG", "GIF", "MPO", "WEBP")),
    image_bytes(9, 9, "GIF", loop=0, comment="a"),
    image_bytes(9, 9, "JPEG", progressive=True, exif=b"Exif\0\0" + image_bytes(2, 2, "JPEG")),
    image_bytes(9, 9, "WEBP", lossless=True),
    image_bytes(9, 9, "WEBP", lossless=True, exif=b"Exif\0\0"),
]

LISTS = [
    'name,limit,group,enabled,period\npixel 1,"1,500,000",QA,yes,day\nZoë,1.5M tokens/month,none,no,\n',
    "sep=;\nLab phones\n\nSerial number;Monthly budget (USD);Notes\n'=R58;US$ 1.250,50;new\nR59;unlimited;\n",
    "Host\tBudget\tQuota\tCurrency\na-1\t$5e1 per day\t5k\tEUR\na-2\tdefault\t\t\nTotal\t5\t\t\n",
    "```\npixel-1\npixel-2\n```\n",
    "phone\npixel-1|5k\n",
    "$ adb devices -l\n* daemon\nList of devices attached\nR58\tdevice\nR59  offline transport_id:2\n",
]
