"""A chat completion and its chunks, read from a provider and written for a Host."""

from collections.abc import Iterator
from itertools import groupby

from plangate.providers.chat.requests import REASONING_FIELDS, call_json
from plangate.providers.contract import FinishReason, Json, Reply, Usage
from plangate.providers.protocol import Calls, Events, Head, Part, ReplyWriter, StreamError, StreamReader
from plangate.providers.replies import (
    as_count,
    as_dict,
    as_dicts,
    as_text,
    as_tool_call,
    credible,
    parsed_object,
)

_DONE = "[DONE]"
# Far more than any tool's. Each piece that is added to a name copies it.
_MAX_NAME_LENGTH = 1000
# Those of OpenAI, Gemini, Mistral, GLM, DeepSeek and vLLM.
_UNUSUAL_ENDINGS: dict[FinishReason, str] = {
    "length": "length max_tokens model_length",
    "content_filter": "content_filter refusal safety recitation prohibited_content sensitive spii blocklist "
    "image_safety language",
    "error": "error abort network_error insufficient_system_resource other function_call_filter "
    "malformed_function_call unexpected_tool_call too_many_tool_calls missing_thought_signature",
}
_FINISH_REASONS = {label: ending for ending, labels in _UNUSUAL_ENDINGS.items() for label in labels.split()}


def read(document: Json, calls: Calls) -> Reply | None:
    choice = next(iter(as_dicts(document.get("choices"))), {})
    usage = _usage(as_dict(document.get("usage")))
    if not isinstance(choice.get("message"), dict) and usage is None:
        return None
    message = as_dict(choice.get("message"))
    # Gemini writes "function_call_filter: MALFORMED_FUNCTION_CALL".
    label = as_text(choice.get("finish_reason")).lower().partition(":")[0].strip()
    sent_calls, refusal = as_dicts(message.get("tool_calls")), as_text(message.get("refusal"))
    finish_reason = _FINISH_REASONS.get(label) or ("tool_calls" if sent_calls else "stop")
    if refusal:
        finish_reason = "content_filter"
    elif not message and finish_reason == "stop":
        finish_reason = "error"
    tool_calls = []
    for place, sent in enumerate(sent_calls):
        function = as_dict(sent.get("function"))
        call = as_tool_call(
            calls.id(sent.get("id"), place), calls.name(function.get("name")), function.get("arguments")
        )
        sent.update(call_json(call.id, call.name, call.arguments))
        tool_calls.append(call)
    text = _text(message.get("content"))
    message.update(role="assistant", content=text or (None if tool_calls else ""), refusal=refusal or None)
    message["tool_calls"] = sent_calls
    if not sent_calls:
        del message["tool_calls"]
    document["choices"] = [{"logprobs": None} | choice | {"index": 0, "message": message}]
    native = {
        "message": {name: message[name] for name in REASONING_FIELDS if message.get(name)},
        "calls": {call["id"]: call["extra_content"] for call in sent_calls if call.get("extra_content")},
    }
    native_reasoning = native if any(native.values()) else None
    return Reply(text or refusal, tool_calls, finish_reason, usage, _reasoning(message), native_reasoning)


def _text(content: object) -> str:
    return as_text(content) or "".join(as_text(part.get("text")) for part in as_dicts(content))


def _reasoning(message: Json) -> str:
    return as_text(message.get("reasoning_content")) or as_text(message.get("reasoning"))


def _usage(usage: Json) -> Usage | None:
    sent = [usage.get(name) for name in ("prompt_tokens", "completion_tokens", "total_tokens")]
    prompt, completion, total = counts = [as_count(value) for value in sent]
    if any(value is not None and count is None for value, count in zip(sent, counts, strict=True)):
        return None
    if total is None and (prompt is None or completion is None):
        return None
    if prompt is None:
        prompt = max((total or 0) - (completion or 0), 0)
    # xAI leaves reasoning out of its cap and of completion_tokens, but not out of the total.
    output = max(completion or 0, (total or 0) - prompt)
    # Cached tokens lie inside prompt_tokens. DeepSeek and Kimi have names of their own for them.
    details = as_dict(usage.get("prompt_tokens_details"))
    cached = (
        details.get("cached_tokens") or usage.get("prompt_cache_hit_tokens") or usage.get("cached_tokens")
    )
    read = min(as_count(cached) or 0, prompt)
    # Alibaba and LiteLLM use Anthropic's name for writes.
    created = details.get("cache_creation_input_tokens") or usage.get("cache_creation_input_tokens")
    written = min(as_count(details.get("cache_write_tokens") or created) or 0, prompt - read)
    reasoning = as_count(as_dict(usage.get("completion_tokens_details")).get("reasoning_tokens")) or 0
    uncapped = output - (completion or 0)
    for_an_hour = as_count(
        as_dict(details.get("cache_creation_token_details")).get("ephemeral_1h_input_tokens")
    )
    return credible(
        Usage(prompt - read - written, read, written, output, uncapped, min(reasoning, output), for_an_hour)
    )


class Reader(StreamReader):
    def __init__(self, calls: Calls) -> None:
        super().__init__(calls)
        self._head: Json = {}
        self._choice: Json = {}
        self._message: Json = {}
        self._texts: dict[str, list[str]] = {}
        self._logprobs: list[Json] = []
        self._calls: list[tuple[Part, Json]] = []
        self._ended_calls = 0
        # By the provider's index: the call's place in the reply, and the id that the provider gave it.
        self._places: dict[int | None, tuple[int, object]] = {}
        self._usage: object = None

    @property
    def is_whole(self) -> bool:
        """Some services end the body with no closing word, and some give only usage before it."""
        return "finish_reason" in self._choice or (self.ended and bool(self._usage))

    def add(self, event: Json | str) -> Json | None:
        if isinstance(event, str):
            self.ended = event == _DONE
            return None
        if event.get("error") or event.get("object") == "error":
            raise StreamError(event)
        choice = next(iter(as_dicts(event.pop("choices", None))), {})
        delta = as_dict(choice.pop("delta", None))
        usage = choice.pop("usage", None) or event.get("usage")  # Kimi puts it in the choice.
        event.pop("usage", None)
        self._head |= event
        self._choice |= {name: value for name, value in choice.items() if value}
        self._logprobs += as_dicts(as_dict(choice.get("logprobs")).get("content"))
        # Usage beside output is a running count, and not yet the bill.
        if self.is_whole or not (choice or any(delta.values())):
            self._usage = usage or self._usage
        elif any(delta.values()):
            self._usage = None
        self._add_delta(delta)
        if not delta or (self.is_whole and not any(delta.values())):
            return None
        return event | {"choices": [choice | {"index": 0, "delta": delta, "finish_reason": None}]}

    def _add_delta(self, delta: Json) -> None:
        if type(delta.get("content")) is list:
            delta["content"] = _text(delta["content"])
        self.say("reasoning", _reasoning(delta))
        self.say("text", as_text(delta.get("content")) or as_text(delta.get("refusal")))
        for name, value in delta.items():
            if name == "tool_calls":
                for call in as_dicts(value):
                    self._add_call(call)
            elif type(value) is str and name != "role":
                self._texts.setdefault(name, []).append(value)
            elif type(value) is list and type(self._message.get(name)) is list:
                self._message[name] += value
            elif value is not None:
                self._message[name] = value[:] if type(value) is list else value
        if self.is_whole and (endings := list(self._end_calls())):
            delta["tool_calls"] = as_dicts(delta.get("tool_calls")) + endings

    def _end_calls(self) -> Iterator[Json]:
        for place, (part, _) in enumerate(self._calls[self._ended_calls :], self._ended_calls):
            part.closed = True
            if not part.pieces:  # An agent parses the arguments, even of a tool that takes none.
                yield {"index": place, "function": {"arguments": "{}"}}
        self._ended_calls = len(self._calls)

    def _add_call(self, sent: Json) -> None:
        """Gemini numbers no call, or each one 0, so a new id also starts a new call."""
        index, sent_id = as_count(sent.get("index")), sent.pop("id", None)
        function = sent["function"] = as_dict(sent.get("function"))
        name = self.calls.name(function.pop("name", None))
        place, known_id = self._places.get(index, (len(self._calls), None))
        if place == len(self._calls) or (name and (index is None or sent_id not in (None, "", known_id))):
            place = len(self._calls)
            self._places[index] = place, sent_id
            if self._calls:
                earlier = self._calls[-1][0]
                earlier.closed = parsed_object("".join(earlier.pieces)) is not None
            self.parts.append(Part("call", call_id=self.calls.id(sent_id, place)))
            self._calls.append((self.parts[-1], {}))
            sent.update(id=self.parts[-1].call_id, type="function")
        part, others = self._calls[place]
        if name and name != part.name and len(part.name) < _MAX_NAME_LENGTH:
            function["name"] = name
            part.name += name
        arguments = function.get("arguments")
        if arguments is not None and (
            type(arguments) is not str or (arguments == "null" and not part.pieces)
        ):
            arguments = as_tool_call("", "", arguments).arguments
        function["arguments"], sent["index"] = arguments or "", place
        part.pieces += [arguments] if arguments else []
        others |= {key: value for key, value in sent.items() if key != "index" and value is not None}

    def document(self) -> Json:
        message = {"role": "assistant"} | self._message
        message |= {name: "".join(pieces) for name, pieces in self._texts.items()}
        message["tool_calls"] = [
            rest | call_json(part.call_id, part.name, part.text) for part, rest in self._calls
        ]
        if "reasoning_details" in message:
            message["reasoning_details"] = _joined_details(as_dicts(message["reasoning_details"]))
        logprobs = {"logprobs": {"content": self._logprobs}} if self._logprobs else {}
        usage = self._usage if self.is_whole else None
        return self._head | {"choices": [self._choice | logprobs | {"message": message}], "usage": usage}


def _joined_details(pieces: list[Json]) -> list[Json]:
    """OpenRouter streams each reasoning detail in pieces, with its signature in the last."""
    details = []
    for (kind, _), run in groupby(pieces, lambda piece: (piece.get("type"), piece.get("index"))):
        group = list(run)
        if key := {"reasoning.text": "text", "reasoning.summary": "summary"}.get(as_text(kind)):
            whole = {name: value for piece in group for name, value in piece.items() if value is not None}
            group = [whole | {key: "".join(as_text(piece.get(key)) for piece in group)}]
        details += group
    return details


class Writer(ReplyWriter):
    def __init__(self, head: Head, request: Json) -> None:
        super().__init__(head, request)
        # Only on request, as at OpenAI: an agent that did not ask may read choices[0] of every chunk.
        self._with_usage = bool(as_dict(request.get("stream_options")).get("include_usage"))
        self._chunk_head = head._asdict() | {"object": "chat.completion.chunk"}
        self._chunk_head |= {"usage": None} if self._with_usage else {}
        self._place = -1

    def document(self, parts: list[Part], reply: Reply) -> Json:
        text, reasoning = ("".join(p.text for p in parts if p.kind == kind) for kind in ("text", "reasoning"))
        message: Json = {"role": "assistant", "content": text, "refusal": None}
        if reasoning:
            message["reasoning_content"] = reasoning
        if calls := [call_json(part.call_id, part.name, part.text) for part in parts if part.kind == "call"]:
            message |= {"content": text or None, "tool_calls": calls}
        return {"choices": [{"index": 0, "message": message, "logprobs": None}]}

    def stamp(self, document: Json, reply: Reply, usage: Usage) -> None:
        document["choices"][0]["finish_reason"] = reply.finish_reason
        given = as_dict(document.get("usage")) if reply.usage else {}
        cached = {"cached_tokens": usage.cache_read_tokens, "cache_write_tokens": usage.cache_write_tokens}
        counts = {
            "prompt_tokens": usage.all_input_tokens,
            "completion_tokens": usage.output_tokens,
            "total_tokens": usage.total_tokens,
            "prompt_tokens_details": as_dict(given.get("prompt_tokens_details")) | cached,
            "estimated": reply.usage is None,
        }
        if usage.reasoning_tokens:
            given = {"completion_tokens_details": {"reasoning_tokens": usage.reasoning_tokens}} | given
        document.update(self.head._asdict(), object="chat.completion", usage=given | counts)

    def _chunk(self, delta: Json, **choice: object) -> Json:
        return self._chunk_head | {"choices": [{"index": 0, "delta": delta, "finish_reason": None, **choice}]}

    def relay(self, event: Json) -> Json:
        return event | self._chunk_head

    def begin(self) -> Events:
        yield self._chunk({"role": "assistant", "content": None})

    def open(self, part: Part) -> Events:
        if part.kind == "call":
            self._place += 1
            yield self._chunk(
                {"tool_calls": [{"index": self._place, **call_json(part.call_id, part.name, "")}]}
            )

    def add(self, part: Part, text: str) -> Events:
        if part.kind == "call":
            yield self._chunk({"tool_calls": [{"index": self._place, "function": {"arguments": text}}]})
        else:
            yield self._chunk({"content" if part.kind == "text" else "reasoning_content": text})

    def close(self, part: Part) -> Events:
        return ()

    def replay(self, document: Json) -> Events:
        [choice] = document["choices"]
        delta = {
            name: value for name, value in choice["message"].items() if name != "role" and value is not None
        }
        if "tool_calls" in delta:
            delta["tool_calls"] = [call | {"index": place} for place, call in enumerate(delta["tool_calls"])]
        yield from self.begin()
        yield self._chunk(delta, logprobs=choice["logprobs"])

    def end(self, document: Json) -> Events:
        [choice] = document["choices"]
        rest = {name: value for name, value in document.items() if name not in ("choices", "usage")}
        yield rest | self._chunk(
            {}, **{k: v for k, v in choice.items() if k not in ("message", "logprobs", "delta")}
        )
        if self._with_usage:
            yield self._chunk_head | {"choices": [], "usage": document["usage"]}
        yield _DONE

    def fail(self, error_body: Json) -> Events:
        yield error_body
