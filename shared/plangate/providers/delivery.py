"""A provider's reply on its way to the Host: relayed or translated, in the form that it asked for."""

import json
import re
from dataclasses import replace
from itertools import chain

from pydantic_core import PydanticSerializationError, from_json, to_json

from plangate.core.errors import Code, PlangateError
from plangate.providers.contract import Json, Reply, Usage
from plangate.providers.decisions import MODEL_FAILED
from plangate.providers.preparation import PROTOCOLS, Prepared
from plangate.providers.protocol import Calls, Events, Part, ReplyWriter, StreamReader
from plangate.providers.replies import parsed_object

MAX_TOOL_CALLS = 1000

_CODE_FENCE = re.compile(r"```(?:json)?\s*(\{.*\})\s*```", re.DOTALL)
_is_event_name = re.compile(r"[\w.-]+", re.ASCII).fullmatch


class Delivery:
    """Takes the provider's reply whole (`read`), or event by event (`feed`, then `read_stream`).

    With no writer it only reads, as for a decision.
    """

    def __init__(self, prepared: Prepared, reply_id: str, writer: ReplyWriter | None = None) -> None:
        self.prepared, self._writer = prepared, writer
        self._call, self._fit = prepared.call, prepared.fit
        self._protocol = PROTOCOLS[self._fit.target.provider_type]
        self._calls = Calls(self._fit.tool_names, reply_id)
        self._document: Json = {}
        self.stream: StreamReader = self._protocol.reader(self._calls)
        # Whether the Host has been given an event.
        self.started = False
        # How far a translation has come: the part, and how many of its pieces, or None if it is not open yet.
        self._parts, self._place = self.stream.parts, 0
        self._sent: int | None = None

    def feed(self, event: Json | str) -> bytes:
        """What the Host can be sent now. Raises StreamError."""
        relayed = self.stream.add(event)
        if not (self._writer and self._call.stream):
            return b""
        if self._fit.relayed:
            events: Events = [self._writer.relay(relayed)] if relayed else ()
        elif isinstance(event, str):
            events = ()
        else:
            # Text that is still to be cut or unwrapped has to wait for its end.
            waits = self._fit.extracts_json or self._fit.cuts_at
            events = chain(
                () if self.started else self._writer.begin(), () if waits else self._grown(self._writer)
            )
        data = frames(events)
        self.started |= bool(data)
        return data

    def _grown(self, writer: ReplyWriter, *, ended: bool = False) -> Events:
        """One part at a time, since calls can come interleaved and the Host's protocol may not allow that."""
        while self._place < len(self._parts):
            part = self._parts[self._place]
            is_last = self._place == len(self._parts) - 1
            whole = ended or part.closed or not (is_last or part.kind == "call")
            # Arguments that may yet turn out empty or null wait until they are whole.
            flows = bool(part.name) and part.is_object if part.kind == "call" else bool(part.pieces)
            if writer.shows(part) and (flows or (whole and part.kind == "call")):
                if self._sent is None:
                    yield from writer.open(part)
                if text := "".join(part.pieces[self._sent :]) if flows else part.text:
                    yield from writer.add(part, text)
                self._sent = len(part.pieces)
                if whole:
                    yield from writer.close(part)
            if not whole:
                return
            self._place, self._sent = self._place + 1, None

    def read(self, document: Json) -> Reply | None:
        """None if the document is no model's reply."""
        self._document = document
        reply = self._protocol.read_reply(document, self._calls)
        if reply and reply.usage and reply.usage.cache_write_1h_tokens is None and self._caches_for_an_hour():
            # The service does not say which writes last that long, so all are taken to.
            reply = replace(
                reply, usage=replace(reply.usage, cache_write_1h_tokens=reply.usage.cache_write_tokens)
            )
        if reply and len(reply.tool_calls) > MAX_TOOL_CALLS:
            return replace(reply, tool_calls=[], finish_reason="error")  # Its usage still counts.
        return reply

    def _caches_for_an_hour(self) -> bool:
        """Inside a text, these quotes would be escaped."""
        return b'"ttl":"1h"' in self.prepared.request.text

    def read_stream(self) -> Reply | None:
        return self.read(self.stream.document())

    def billed_part(self) -> Reply | None:
        """What a stream that failed had brought, if its final usage was among that."""
        reply = self.read_stream() if not self._document else None
        return replace(reply, finish_reason="error") if reply and reply.usage else None

    def answer(self, reply: Reply, usage: Usage) -> Json:
        """The whole reply in the Host's protocol, with the usage that is charged."""
        assert self._writer
        if reply.finish_reason == "error":
            raise PlangateError(Code.INVALID_DECISION, MODEL_FAILED)
        # llama.cpp calls every response completed, which an agent of another protocol cannot allow for.
        doubtful = ("tool_calls",) if self._fit.relayed else ("tool_calls", "stop")
        if reply.finish_reason in doubtful and reply.reached_cap(self._call):
            reply = replace(
                reply, finish_reason="length"
            )  # So that no agent acts on a call that was cut off.
        document = self._document
        if not self._fit.relayed:
            if not self._place and self._sent is None:
                reply = self._as_asked(reply)
                calls = [Part("call", [call.arguments], call.id, call.name) for call in reply.tool_calls]
                said = [Part("reasoning", [reply.reasoning]), Part("text", [reply.text])]
                self._parts = [part for part in said if part.text] + calls
            shown = [part for part in self._parts if part.text and self._writer.shows(part)]
            document = self._writer.document(shown, reply)
        self._writer.stamp(document, reply, usage)
        try:
            plain: Json = from_json(dump(document))
        except (ValueError, RecursionError):
            raise PlangateError(
                Code.INVALID_DECISION, "The model's reply is not valid JSON, or is nested too deeply."
            ) from None
        return plain

    def _as_asked(self, reply: Reply) -> Reply:
        text = reply.text
        if self._fit.extracts_json and parsed_object(text) is None:
            start, end = text.find("{"), text.rfind("}") + 1
            fenced = _CODE_FENCE.search(text, max(text.find("```"), 0)) if text.count("```") == 2 else None
            found = fenced[1] if fenced else text[start:end]
            text = found if parsed_object(found) is not None else text
        ends = [text.find(stop) for stop in self._fit.cuts_at if stop in text]
        stopped = ends and not reply.tool_calls and reply.finish_reason == "length"
        text = text[: min(ends, default=None)]
        return replace(reply, text=text, finish_reason="stop" if stopped else reply.finish_reason)

    def ending(self, document: Json) -> bytes:
        """The events that the Host has not had yet."""
        assert self._writer
        if not self.started:
            return whole_stream(self._writer, document)
        rest = () if self._fit.relayed else self._grown(self._writer, ended=True)
        return frames(chain(rest, self._writer.end(document)))


def whole_stream(writer: ReplyWriter, document: Json) -> bytes:
    return frames(chain(writer.replay(document), writer.end(document)))


def frames(events: Events) -> bytes:
    written = []
    for event in events:
        if isinstance(event, dict) and _is_event_name(str(event.get("type", ""))):
            written.append(f"event: {event['type']}\n".encode())
        written += b"data: ", event.encode() if isinstance(event, str) else dump(event), b"\n\n"
    return b"".join(written)


def dump(document: Json) -> bytes:
    try:
        return to_json(document, inf_nan_mode="null")
    except PydanticSerializationError:  # A model can write half of a surrogate pair.
        finite = json.loads(json.dumps(document), parse_constant=lambda _: None)
        return json.dumps(finite, ensure_ascii=False).encode(errors="replace")
