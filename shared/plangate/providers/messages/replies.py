"""A message and its events, read from a provider and written for a Host."""

import json
from dataclasses import replace
from typing import Any

from plangate.providers.carryover import UNSIGNED
from plangate.providers.contract import FinishReason, Json, Reply, Usage
from plangate.providers.messages.requests import THINKING, signature_of
from plangate.providers.protocol import Calls, Events, Head, Part, ReplyWriter, StreamError, StreamReader
from plangate.providers.replies import as_count, as_dict, as_dicts, as_object, as_text, as_tool_call, credible

_FINISH_REASONS: dict[str, FinishReason] = {
    "max_tokens": "length",
    "model_context_window_exceeded": "length",
    "refusal": "content_filter",
    "pause_turn": "error",
    "schema_enforcement_failed": "error",
}
_STOP_REASONS = {
    "stop": "end_turn",
    "tool_calls": "tool_use",
    "length": "max_tokens",
    "content_filter": "refusal",
}
_ERROR_TYPES = {
    401: "authentication_error",
    403: "permission_error",
    413: "request_too_large",
    429: "rate_limit_error",
    503: "overloaded_error",
    504: "timeout_error",
}
_STOP_FIELDS = ("stop_reason", "stop_sequence", "stop_details", "container")
# For each type of block that grows: its kind of part, and the type and key of its deltas.
_GROWING: dict[str, tuple[Any, str, str]] = {
    "text": ("text", "text_delta", "text"),
    "thinking": ("reasoning", "thinking_delta", "thinking"),
    "tool_use": ("call", "input_json_delta", "partial_json"),
}


def read(document: Json, calls: Calls) -> Reply | None:
    usage = _usage(as_dict(document.get("usage")))
    has_content = isinstance(document.get("content"), list)
    if not has_content and usage is None:
        return None
    blocks = document["content"] = as_dicts(document.get("content"))
    tool_calls = []
    for place, block in enumerate(block for block in blocks if block.get("type") == "tool_use"):
        block.update(id=calls.id(block.get("id"), place), name=calls.name(block.get("name")))
        tool_calls.append(call := as_tool_call(block["id"], block["name"], block.get("input")))
        if type(block.get("input")) is not dict:
            block["input"] = as_object(call.arguments)
    text, reasoning = (
        "".join(as_text(block.get(kind)) for block in blocks if block.get("type") == kind)
        for kind in ("text", "thinking")
    )
    label = as_text(document.get("stop_reason"))
    finish_reason = _FINISH_REASONS.get(label) or ("tool_calls" if tool_calls else "stop")
    native = [(place, block) for place, block in enumerate(blocks) if block.get("type") in THINKING]
    signature = signature_of(native[0][1]) if native else ""
    return Reply(
        text, tool_calls, finish_reason if has_content else "error", usage, reasoning, native, signature
    )


def _usage(usage: Json) -> Usage | None:
    # Both cache counts lie outside input_tokens, and are null where no cache was used.
    counts = [
        as_count(usage.get("input_tokens")),
        as_count(usage.get("cache_read_input_tokens") or 0),
        as_count(usage.get("cache_creation_input_tokens") or 0),
        as_count(usage.get("output_tokens")),
    ]
    known = [count for count in counts if count is not None]
    if len(known) < len(counts):
        return None
    for_an_hour = as_count(as_dict(usage.get("cache_creation")).get("ephemeral_1h_input_tokens"))
    return credible(replace(Usage(*known), cache_write_1h_tokens=for_an_hour))


class Reader(StreamReader):
    def __init__(self, calls: Calls) -> None:
        super().__init__(calls)
        self._message: Json = {}
        self._usage: Json = {}
        self._blocks: dict[int | None, tuple[Json, Part]] = {}
        self._call_count = 0

    @property
    def is_whole(self) -> bool:
        return self.ended and bool(self._message.get("stop_reason") or self._usage.get("output_tokens"))

    def add(self, event: Json | str) -> Json | None:
        if isinstance(event, str):
            return None
        index = as_count(event.get("index"))
        match event.get("type"):
            case "error":
                raise StreamError(event)
            case "message_start":
                event["message"] = as_dict(event.get("message"))
                self._message = dict(event["message"])
                # Its count of output is not final, and a stream that ends with no other has no usage.
                self._usage = as_dict(self._message.get("usage")) | {"output_tokens": None}
            case "content_block_start":
                self._start(index, as_dict(event.get("content_block")))
            case "content_block_delta" if index in self._blocks:
                self._grow(*self._blocks[index], as_dict(event.get("delta")))
            case "content_block_stop" if index in self._blocks:
                self._blocks[index][1].closed = True
            case "message_delta":
                self._count(as_dict(event.get("usage")))
                self._message |= {k: v for k, v in event.items() if k not in ("type", "delta")}
                self._message |= as_dict(event.get("delta"))
                return None
            case "message_stop":
                self.ended = True
                return None
        return event

    def _count(self, usage: Json) -> None:
        """No call has no input, so such zeros only fill fields that were counted at the start."""
        has_input = any(count for name, count in usage.items() if name.endswith("input_tokens"))
        for name, count in usage.items():
            if count is not None and (has_input or name == "output_tokens" or not self._usage.get(name)):
                self._usage[name] = count

    def _start(self, index: int | None, block: Json) -> None:
        kind, _, key = _GROWING.get(as_text(block.get("type")), (None, "", ""))
        part = Part(kind or "text", [text] if (text := as_text(block.get(key))) else [])
        if kind == "call":
            part.call_id = block["id"] = self.calls.id(block.get("id"), self._call_count)
            part.name = block["name"] = self.calls.name(block.get("name"))
            part.pieces = [json.dumps(block["input"])] if block.get("input") else []
            self._call_count += 1
        self._blocks[index] = dict(block), part
        if kind:
            self.parts.append(part)

    @staticmethod
    def _grow(block: Json, part: Part, delta: Json) -> None:
        if delta.get("type") == "signature_delta":
            block["signature"] = delta.get("signature")
        elif delta.get("type") == "citations_delta":
            if type(block.get("citations")) is not list:
                block["citations"] = []
            block["citations"].append(delta.get("citation"))
        elif text := as_text(delta.get("text") or delta.get("thinking") or delta.get("partial_json")):
            part.pieces.append(text)

    def document(self) -> Json:
        for block, part in self._blocks.values():
            if part.kind == "call":
                block["input"] = as_object(part.text)
            elif as_text(block.get("type")) in _GROWING:
                block[block["type"]] = part.text
        return self._message | {
            "content": [block for block, _ in self._blocks.values()],
            "usage": self._usage if self.ended or self._message.get("stop_reason") else None,
        }


class Writer(ReplyWriter):
    def __init__(self, head: Head, request: Json) -> None:
        super().__init__(head, request)
        self._head = {"id": head.id, "type": "message", "role": "assistant", "model": head.model}
        self._index = -1

    def shows(self, part: Part) -> bool:
        """An agent that did not ask for thinking may take the first block for the answer."""
        return part.kind != "reasoning" or as_dict(self.request.get("thinking")).get("type") not in (
            None,
            "disabled",
        )

    def document(self, parts: list[Part], reply: Reply) -> Json:
        return {"content": [_block(part, part.text) for part in parts], "stop_sequence": None}

    def stamp(self, document: Json, reply: Reply, usage: Usage) -> None:
        label = as_text(document.get("stop_reason"))
        if not label or _FINISH_REASONS.get(label, "stop") != reply.finish_reason:
            document["stop_reason"] = _STOP_REASONS[reply.finish_reason]
        counts = {
            "input_tokens": usage.input_tokens,
            "cache_read_input_tokens": usage.cache_read_tokens,
            "cache_creation_input_tokens": usage.cache_write_tokens,
            "output_tokens": usage.output_tokens,
            "estimated": reply.usage is None,
        }
        document.update(self._head, usage=(as_dict(document.get("usage")) if reply.usage else {}) | counts)

    def relay(self, event: Json) -> Json:
        return self._start(event["message"]) if event.get("type") == "message_start" else event

    def _start(self, message: Json) -> Json:
        usage = as_dict(message.get("usage")) or {"input_tokens": 0, "output_tokens": 0}
        unfinished: Json = {"content": [], "stop_reason": None, "stop_sequence": None, "usage": usage}
        return {"type": "message_start", "message": message | self._head | unfinished}

    def begin(self) -> Events:
        yield self._start({})

    def _open(self, block: Json) -> Json:
        self._index += 1
        return {"type": "content_block_start", "index": self._index, "content_block": block}

    def _delta(self, kind: str, key: str, text: str) -> Json:
        return {"type": "content_block_delta", "index": self._index, "delta": {"type": kind, key: text}}

    def _close(self, block: Json) -> Events:
        if block.get("type") == "thinking":
            yield self._delta("signature_delta", "signature", signature_of(block))
        yield {"type": "content_block_stop", "index": self._index}

    def open(self, part: Part) -> Events:
        yield self._open(_emptied(_block(part, "")))

    def add(self, part: Part, text: str) -> Events:
        if part.kind == "call" and not part.is_object:  # Such arguments come whole.
            text = json.dumps(as_object(text))
        yield self._delta(*_GROWING[_block(part, "")["type"]][1:], text)

    def close(self, part: Part) -> Events:
        return self._close(_block(part, ""))

    def replay(self, document: Json) -> Events:
        usage = {name: count for name, count in document["usage"].items() if name != "estimated"}
        yield self._start(document | {"usage": usage | {"output_tokens": 0}})
        for block in document["content"]:
            yield self._open(_emptied(block))
            if (kind := as_text(block.get("type"))) in _GROWING:
                text = json.dumps(block["input"]) if kind == "tool_use" else as_text(block.get(kind))
                yield self._delta(*_GROWING[kind][1:], text)
            yield from self._close(block)

    def end(self, document: Json) -> Events:
        delta = {"stop_sequence": None} | {name: document[name] for name in _STOP_FIELDS if name in document}
        rest = {k: v for k, v in document.items() if k not in (*self._head, *delta, "content")}
        yield rest | {"type": "message_delta", "delta": delta}
        yield {"type": "message_stop"}

    def fail(self, error_body: Json) -> Events:
        yield error_body


def error_body(body: Json, status: int) -> Json:
    """Anthropic's clients tell errors apart by their type."""
    kind = _ERROR_TYPES.get(status, "invalid_request_error" if status < 500 else "api_error")
    return {
        "type": "error",
        "error": {"type": kind} | body["error"],
        "request_id": body["error"]["request_id"],
    }


def _block(part: Part, text: str) -> Json:
    if part.kind == "call":
        return {"type": "tool_use", "id": part.call_id, "name": part.name, "input": as_object(text)}
    if part.kind == "reasoning":
        return {"type": "thinking", "thinking": text, "signature": UNSIGNED}
    return {"type": "text", "text": text}


def _emptied(block: Json) -> Json:
    empty: dict[str, Json] = {
        "text": {"text": ""},
        "thinking": {"thinking": "", "signature": ""},
        "tool_use": {"input": {}},
    }
    return block | empty.get(as_text(block.get("type")), {})
