"""The provider's replies in each protocol, whole and as events."""

import json
from typing import NamedTuple

from tests.support.provider import anthropic_reply, openai_reply


class Usage(NamedTuple):
    input: int
    cache_read: int
    output: int


def _event(kind, **fields):
    return f"event: {kind}\ndata: {json.dumps({'type': kind, **fields})}\n\n"


def _completion(text, calls, usage):
    counts = usage and {
        "prompt_tokens": usage.input + usage.cache_read,
        "prompt_tokens_details": {"cached_tokens": usage.cache_read},
        "completion_tokens": usage.output,
    }
    return openai_reply(*calls, text=text, usage=counts)


def _completion_events(reply):
    [choice] = reply["choices"]
    head = {"id": reply["id"], "object": "chat.completion.chunk", "model": reply["model"]}
    for index, call in enumerate(choice["message"].get("tool_calls", [])):
        call["index"] = index
    for chunk in (
        {"choices": [{"index": 0, "delta": choice["message"]}]},
        {"choices": [{"index": 0, "delta": {}, "finish_reason": choice["finish_reason"]}]},
        {"choices": [], "usage": reply["usage"]},
    ):
        yield f"data: {json.dumps(head | chunk)}\n\n"
    yield "data: [DONE]\n\n"


def _message(text, calls, usage):
    names = "input_tokens", "cache_read_input_tokens", "output_tokens"
    return anthropic_reply(*calls, text=text, usage=usage and dict(zip(names, usage, strict=True)))


def _message_events(reply):
    usage = reply["usage"]
    unfinished = {"content": [], "stop_reason": None, "usage": usage and usage | {"output_tokens": 1}}
    yield _event("message_start", message=reply | unfinished)
    for index, block in enumerate(reply["content"]):
        if block["type"] == "text":
            empty, delta = {"text": ""}, {"type": "text_delta", "text": block["text"]}
        else:
            empty = {"input": {}}
            delta = {"type": "input_json_delta", "partial_json": json.dumps(block["input"])}
        yield _event("content_block_start", index=index, content_block=block | empty)
        yield _event("content_block_delta", index=index, delta=delta)
        yield _event("content_block_stop", index=index)
    yield _event("message_delta", delta={"stop_reason": reply["stop_reason"]}, usage=usage)
    yield _event("message_stop")


def _response(text, calls, usage):
    content = [{"type": "output_text", "text": text, "annotations": []}]
    output = [{"type": "message", "id": "msg_1", "role": "assistant", "content": content}]
    for name, arguments in calls:
        call = {"call_id": "call_1", "name": name, "arguments": json.dumps(arguments)}
        output.append({"type": "function_call", "id": "fc_1", **call})
    counts = usage and {
        "input_tokens": usage.input + usage.cache_read,
        "input_tokens_details": {"cached_tokens": usage.cache_read},
        "output_tokens": usage.output,
    }
    return {"id": "resp_1", "object": "response", "status": "completed", "output": output, "usage": counts}


def _response_events(reply):
    yield _event("response.created", response=reply | {"status": "in_progress", "output": [], "usage": None})
    for index, item in enumerate(reply["output"]):
        if item["type"] == "message":
            empty, kind, delta = {"content": []}, "output_text", item["content"][0]["text"]
        else:
            empty, kind, delta = {"arguments": ""}, "function_call_arguments", item["arguments"]
        yield _event("response.output_item.added", output_index=index, item=item | empty)
        yield _event(f"response.{kind}.delta", output_index=index, item_id=item["id"], delta=delta)
        yield _event("response.output_item.done", output_index=index, item=item)
    yield _event("response.completed", response=reply)


# By the last word of the path.
REPLIES = {
    "completions": (_completion, _completion_events),
    "messages": (_message, _message_events),
    "responses": (_response, _response_events),
}
