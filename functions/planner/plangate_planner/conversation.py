"""What the three routes that take a whole conversation share: each adds only its protocol."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import cast

from pydantic import ConfigDict, Field
from starlette import responses
from starlette.types import Receive, Scope, Send

from plangate.core import clock
from plangate.core.ids import time_of
from plangate.core.models import Output
from plangate.profiles.resolution import ResolvedProfile
from plangate.providers.contract import Call, Json, Reply
from plangate.providers.delivery import Delivery, dump, frames, whole_stream
from plangate.providers.names import model_label, safe_list
from plangate.providers.preparation import Prepared, prepare, read_betas
from plangate.providers.protocol import Head, ReplyWriter, WireProtocol
from plangate.web.app import as_plangate_error
from plangate.web.http import Response, error_body
from plangate.web.routing import ErrorBody
from plangate_planner import settlement
from plangate_planner.caller import Caller
from plangate_planner.carryover import recall
from plangate_planner.flow import Question, answer
from plangate_planner.settlement import Answer, Attempt, charged_usage
from plangate_planner.tasks import Task, conversation_task

DROPPED_HEADER = "x-plangate-dropped-fields"

_EVENT_STREAM = "text/event-stream"


class Relayed(Output):
    """For the OpenAPI document. The rest of a reply is as its vendor defines it."""

    model_config = ConfigDict(extra="allow")

    id: str = Field(description="The decision's id.")
    model: str = Field(description="The profile's model.")
    usage: Json = Field(description="`estimated` says that the provider gave none, so the bound was charged.")


class _Conversation(Question):
    def __init__(self, route: str, protocol: WireProtocol, request: Json) -> None:
        self.route, self.protocol, self.request = route, protocol, request
        self.requested_model = model_label(request.get("model") or "")
        # Unbounded, so that a slow Host never holds up the provider's stream. None closes it.
        self.events: asyncio.Queue[bytes | None] = asyncio.Queue()
        self.dropped = ""
        self.writer: ReplyWriter | None = None
        # The events that wait until the call is settled.
        self.ending = b""

    def prepare(self, caller: Caller, profile: ResolvedProfile) -> Prepared:
        caller.check_accepted(self.requested_model)
        reading = self.protocol.read_request(self.request)
        reading.betas = read_betas(",".join(caller.request.headers.getlist("anthropic-beta")))
        call = replace(
            reading.call, max_output_tokens=min(reading.call.max_output_tokens, profile.max_output_tokens)
        )
        prepared = prepare(call, profile.target, recall(caller, call, profile), reading)
        self.dropped = safe_list(prepared.fit.dropped)
        return prepared

    def task(self, caller: Caller, call: Call) -> Task:
        return Task(named) if (named := caller.named_task) else conversation_task(caller, call.messages)

    def writer_for(self, reply_id: str, model: str) -> ReplyWriter:
        self.writer = self.protocol.writer(
            Head(reply_id, time_of(reply_id) // clock.SECOND, model), self.request
        )
        return self.writer

    def forward(self, events: bytes) -> None:
        self.events.put_nowait(events)

    def read_reply(self, attempt: Attempt, delivery: Delivery, reply: Reply) -> dict[str, object]:
        usage = charged_usage(reply, attempt.reservation.bound_tokens, attempt.call.max_output_tokens)
        document = delivery.answer(reply, usage)
        self.ending = delivery.ending(document) if attempt.call.stream else b""
        return {"completion": document, "dropped": self.dropped}


async def converse(
    caller: Caller, route: str, protocol: WireProtocol, adapt_error: ErrorBody | None = None
) -> responses.Response:
    request = cast(Json, caller.request.document)
    conversation = _Conversation(route, protocol, request)
    if not request.get("stream"):
        result = await answer(caller, conversation)
        return Response(dump(cast(Json, result.content["completion"])), headers=_headers(result))

    answering = settlement.track(answer(caller, conversation))
    answering.add_done_callback(lambda _: conversation.events.put_nowait(None))
    # Until there is an event to send, a failure can still have its HTTP status.
    if (first := await conversation.events.get()) is None:
        result = answering.result()
        if result.replayed:
            document = cast(Json, result.content["completion"])
            conversation.ending = whole_stream(
                conversation.writer_for(document["id"], document["model"]), document
            )
        return Response(conversation.ending, content_type=_EVENT_STREAM, headers=_headers(result))

    async def events() -> AsyncIterator[bytes]:
        yield first
        while data := await conversation.events.get():
            yield data
        if failure := answering.exception():
            assert conversation.writer
            error = as_plangate_error(cast(Exception, failure), caller.request)
            caller.request.log_fields["error_code"] = error.code.value
            yield frames(conversation.writer.fail(error_body(error, caller.request.id, adapt_error)))
        else:
            yield conversation.ending

    headers = {DROPPED_HEADER: conversation.dropped} if conversation.dropped else {}
    return _LiveResponse(events(), headers, answering)


def _headers(result: Answer) -> dict[str, str]:
    dropped = str(result.content["dropped"])
    return result.headers | ({DROPPED_HEADER: dropped} if dropped else {})


class _LiveResponse(responses.StreamingResponse):
    """Lasts until the call is settled even if the Host leaves, since the log line is written at its end."""

    def __init__(
        self, events: AsyncIterator[bytes], headers: Mapping[str, str], call: asyncio.Task[Answer]
    ) -> None:
        # The header asks nginx not to buffer.
        super().__init__(events, headers={**headers, "x-accel-buffering": "no"}, media_type=_EVENT_STREAM)
        self._call = call

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with suppress(OSError, RuntimeError):
            await self.stream_response(send)
        await asyncio.wait([self._call])
        self._call.exception()  # It has been recorded.
