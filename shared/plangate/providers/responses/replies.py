"""A response and its events, read from a provider and written for a Host."""

from typing import Any

from plangate.providers.contract import FinishReason, Json, Reply, Usage
from plangate.providers.protocol import Calls, Events, Head, Part, ReplyWriter, StreamError, StreamReader
from plangate.providers.replies import as_count, as_dict, as_dicts, as_text, as_tool_call, credible
from plangate.providers.responses.requests import CALLS, arguments_of

_INCOMPLETE = {"length": "max_output_tokens", "content_filter": "content_filter"}
# Every event of an item repeats its id.
_MAX_ID_LENGTH = 512
_TEXT_DELTAS: dict[str, Any] = {
    "response.output_text.delta": "text",
    "response.refusal.delta": "text",
    "response.reasoning_summary_text.delta": "reasoning",
    "response.reasoning_text.delta": "reasoning",
}
# For each type of part: the list that holds it, the event that adds it, and the events of its text.
_PARTS = {
    "output_text": ("content", "content_part", "output_text"),
    "refusal": ("content", "content_part", "refusal"),
    "reasoning_text": ("content", "content_part", "reasoning_text"),
    "summary_text": ("summary", "reasoning_summary_part", "reasoning_summary_text"),
}


def read(document: Json, calls: Calls) -> Reply | None:
    usage = _usage(as_dict(document.get("usage")))
    has_output = isinstance(document.get("output"), list)
    if usage is None and (not has_output or document.get("status") == "failed"):
        return None
    items = document["output"] = as_dicts(document.get("output"))
    tool_calls = []
    for place, item in enumerate(item for item in items if item.get("type") in CALLS):
        _repair(item, place, calls)
        call = as_tool_call(item["call_id"], item.get("name") or item["type"], arguments_of(item))
        if item["type"] == "function_call":
            item["arguments"] = call.arguments
        tool_calls.append(call)
    native = [item for item in items if item.get("type") == "reasoning"]
    said = [part for item in items if item.get("type") == "message" for part in as_dicts(item.get("content"))]
    finish_reason: FinishReason = "tool_calls" if tool_calls else "stop"
    filtered = as_dict(document.get("incomplete_details")).get("reason") == "content_filter"
    if filtered or any(part.get("type") == "refusal" for part in said):
        finish_reason = "content_filter"
    elif document.get("status") == "incomplete":
        finish_reason = "length"
    elif not has_output or document.get("status") not in (None, "completed"):
        finish_reason = "error"
    reasoning = "".join(_text(part) for item in native for part in _parts(item))
    native = [item for item in native if item.get("encrypted_content") or item.get("content")]
    signature = as_text(native[0].get("encrypted_content")) if native else ""
    return Reply("".join(map(_text, said)), tool_calls, finish_reason, usage, reasoning, native, signature)


def _repair(item: Json, place: int, calls: Calls) -> None:
    item["call_id"] = calls.id(item.get("call_id"), place)
    if item["type"] == "function_call":
        item["name"] = calls.name(item.get("name"))


def _parts(item: Json) -> list[Json]:
    return as_dicts(item.get("summary")) + as_dicts(item.get("content"))


def _text(part: Json) -> str:
    return as_text(part.get("text")) or as_text(part.get("refusal"))


def _usage(usage: Json) -> Usage | None:
    given, made = as_count(usage.get("input_tokens")), as_count(usage.get("output_tokens"))
    if given is None or made is None:
        return None
    # xAI leaves reasoning out of the output, but not out of the total.
    output = max(made, (as_count(usage.get("total_tokens")) or 0) - given)
    details = as_dict(usage.get("input_tokens_details"))
    read = min(as_count(details.get("cached_tokens")) or 0, given)
    written = min(as_count(details.get("cache_write_tokens")) or 0, given - read)
    reasoning = as_count(as_dict(usage.get("output_tokens_details")).get("reasoning_tokens")) or 0
    return credible(
        Usage(given - read - written, read, written, output, output - made, min(reasoning, output))
    )


class Reader(StreamReader):
    def __init__(self, calls: Calls) -> None:
        super().__init__(calls)
        self._response: Json = {}
        self._done: list[Json] = []
        self._calls: dict[int | str, tuple[int, Part]] = {}
        # Whether the open item's text has come in deltas.
        self._has_deltas = False

    def add(self, event: Json | str) -> Json | None:
        if isinstance(event, str):
            return None
        kind, item = as_text(event.get("type")), as_dict(event.get("item"))
        index = as_count(event.get("output_index"))
        key = as_text(event.get("item_id") or item.get("id")) if index is None else index
        if kind in ("response.completed", "response.incomplete", "response.failed"):
            self._response, self.ended = as_dict(event.get("response")), kind != "response.failed"
            if not self.ended:
                raise StreamError(self._response)
            self._response.setdefault("status", kind.removeprefix("response."))
            return None
        if kind == "error" or event.get("error"):
            raise StreamError(event)
        if kind in _TEXT_DELTAS:
            self.say(_TEXT_DELTAS[kind], as_text(event.get("delta")))
            self._has_deltas = True
        elif kind == "response.function_call_arguments.delta" and key in self._calls and event.get("delta"):
            self._calls[key][1].pieces.append(as_text(event["delta"]))
        elif kind == "response.function_call_arguments.done" and "name" in event:
            event["name"] = self.calls.name(event["name"])
        elif kind in ("response.output_item.added", "response.output_item.done"):
            self._add_item(key, item, done=kind.endswith("done"))
        return event

    def _add_item(self, key: int | str, item: Json, *, done: bool) -> None:
        if item.get("type") in CALLS:
            place, part = self._calls.get(key) or (len(self._calls), Part("call"))
            _repair(item, place, self.calls)
            if key not in self._calls:
                self._calls[key] = place, part
                self.parts.append(part)
            part.call_id, part.name, part.closed = item["call_id"], as_text(item.get("name")), done
            if done and not part.pieces:
                part.pieces.append(as_text(item.get("arguments")))
        elif done and not self._has_deltas:
            self.say(
                "reasoning" if item.get("type") == "reasoning" else "text", "".join(map(_text, _parts(item)))
            )
        if done:
            self._done.append(item)
        self._has_deltas = self._has_deltas and done

    def document(self) -> Json:
        return self._response | {"output": self._response.get("output") or self._done}


class Writer(ReplyWriter):
    def __init__(self, head: Head, request: Json) -> None:
        super().__init__(head, request)
        self._head = {"id": head.id, "object": "response", "created_at": head.created, "model": head.model}
        self._sequence = self._index = -1
        self._item_id = ""

    def _blank(self) -> Json:
        defaults = {"tools": [], "tool_choice": "auto", "parallel_tool_calls": True}
        echoed = {
            name: default if self.request.get(name) is None else self.request[name]
            for name, default in defaults.items()
        }
        return echoed | {"error": None, "incomplete_details": None, "store": False}

    def _item(self, part: Part, index: int, text: str) -> Json:
        suffix = f"{self.head.id[-26:]}_{index}"
        if part.kind == "reasoning":
            return {
                "id": f"rs_{suffix}",
                "type": "reasoning",
                "summary": [{"type": "summary_text", "text": text}],
            }
        if part.kind == "call":
            call = {"call_id": part.call_id, "name": part.name, "arguments": text}
            return {"id": f"fc_{suffix}", "type": "function_call", "status": "completed", **call}
        content = [{"type": "output_text", "text": text, "annotations": []}]
        return {
            "id": f"msg_{suffix}",
            "type": "message",
            "role": "assistant",
            "status": "completed",
            "content": content,
        }

    def document(self, parts: list[Part], reply: Reply) -> Json:
        return self._blank() | {
            "output": [self._item(part, index, part.text) for index, part in enumerate(parts)]
        }

    def stamp(self, document: Json, reply: Reply, usage: Usage) -> None:
        reason = _INCOMPLETE.get(reply.finish_reason)
        # A refusal is a part of a completed response.
        if reason and not (reason == "content_filter" and document.get("status")):
            document.update(status="incomplete", incomplete_details={"reason": reason})
        document["status"] = document.get("status") or "completed"
        given = as_dict(document.get("usage")) if reply.usage else {}
        cached = {"cached_tokens": usage.cache_read_tokens, "cache_write_tokens": usage.cache_write_tokens}
        reasoning = {"reasoning_tokens": usage.reasoning_tokens}
        counts = {
            "input_tokens": usage.all_input_tokens,
            "input_tokens_details": as_dict(given.get("input_tokens_details")) | cached,
            "output_tokens": usage.output_tokens,
            "output_tokens_details": as_dict(given.get("output_tokens_details")) | reasoning,
            "total_tokens": usage.total_tokens,
            "estimated": reply.usage is None,
        }
        document.update(self._head, usage=given | counts)

    def _event(self, name: str, /, **fields: object) -> Json:
        return self.relay({"type": f"response.{name}", **fields})

    def relay(self, event: Json) -> Json:
        self._sequence += 1
        if type(event.get("response")) is dict:
            event["response"] = event["response"] | self._head
        return event | {"sequence_number": self._sequence}

    def begin(self, document: Json | None = None) -> Events:
        unfinished: Json = {"status": "in_progress", "incomplete_details": None, "output": [], "usage": None}
        for name in ("created", "in_progress"):
            yield self._event(name, response=(document or self._blank()) | unfinished)

    def _open(self, item: Json) -> Events:
        self._index, self._item_id = self._index + 1, as_text(item.get("id"))[:_MAX_ID_LENGTH]
        empty = {"summary": [], "content": [], "arguments": "", "status": "in_progress"}
        added = {name: empty.get(name, value) for name, value in item.items()}
        yield self._event("output_item.added", output_index=self._index, item=added)

    def _inside(self, name: str, /, **fields: object) -> Json:
        return self._event(name, item_id=self._item_id, output_index=self._index, **fields)

    def _part(self, part: Json, place: int, step: str, text: str = "") -> Events:
        holder, part_event, text_event = _PARTS[part["type"]]
        at, key = {f"{holder}_index": place}, "refusal" if part["type"] == "refusal" else "text"
        extra: Json = {"logprobs": []} if part["type"] == "output_text" else {}
        if step == "added":
            yield self._inside(f"{part_event}.added", **at, part=part | {key: ""})
        elif step == "delta":
            yield self._inside(f"{text_event}.delta", **at, **extra, delta=text)
        else:
            yield self._inside(f"{text_event}.done", **at, **extra, **{key: _text(part)})
            yield self._inside(f"{part_event}.done", **at, part=part)

    def _close(self, item: Json) -> Events:
        if item.get("type") == "function_call":
            yield self._inside("function_call_arguments.done", name=item["name"], arguments=item["arguments"])
        yield self._event("output_item.done", output_index=self._index, item=item)

    def open(self, part: Part) -> Events:
        yield from self._open(item := self._item(part, self._index + 1, ""))
        for each in _parts(item):
            yield from self._part(each, 0, "added")

    def add(self, part: Part, text: str) -> Events:
        if part.kind == "call":
            yield self._inside("function_call_arguments.delta", delta=text)
        for each in _parts(self._item(part, self._index, "")):
            yield from self._part(each, 0, "delta", text)

    def close(self, part: Part) -> Events:
        item = self._item(part, self._index, part.text)
        for each in _parts(item):
            yield from self._part(each, 0, "done")
        yield from self._close(item)

    def replay(self, document: Json) -> Events:
        yield from self.begin(document)
        for item in document["output"]:
            yield from self._open(item)
            if item.get("type") == "function_call":
                yield self._inside("function_call_arguments.delta", delta=item["arguments"])
            for holder in ("summary", "content"):
                known = (part for part in as_dicts(item.get(holder)) if as_text(part.get("type")) in _PARTS)
                for place, part in enumerate(known):
                    for step in ("added", "delta", "done"):
                        yield from self._part(part, place, step, _text(part))
            yield from self._close(item)

    def end(self, document: Json) -> Events:
        yield self._event(
            "incomplete" if document["status"] == "incomplete" else "completed", response=document
        )

    def fail(self, error_body: Json) -> Events:
        """The protocol puts the code and the message at the top, and the SDK raises only on `error`."""
        error = error_body["error"]
        yield self.relay(
            {"type": "error", "code": error["code"], "message": error["message"], "param": None, **error_body}
        )
