"""The decision that every Host route shares: authenticate, resolve, bound, reserve, call once, settle."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Mapping

from plangate.core import clock
from plangate.core.errors import PlangateError
from plangate.core.ids import new_id
from plangate.ledger.refusals import BudgetExhaustedError
from plangate.ledger.reserve import Reservation, reserve
from plangate.profiles.resolution import ResolvedProfile
from plangate.providers import exchange
from plangate.providers.contract import Call, ProviderError, Reply
from plangate.providers.delivery import Delivery
from plangate.providers.names import safe_list
from plangate.providers.preparation import Prepared
from plangate.providers.protocol import ReplyWriter
from plangate.providers.sender import gateway_client
from plangate_planner import screens, settlement
from plangate_planner.bound import Bound
from plangate_planner.caller import Caller, authenticate
from plangate_planner.deadline import Deadline
from plangate_planner.idempotency import Key, key_of
from plangate_planner.settlement import Answer, Attempt
from plangate_planner.tasks import Task


class Question(ABC):
    """What a route adds to the flow."""

    route: str
    requested_model: str | None = None
    # Whether the reply gives the Host's balance.
    shows_balance = False

    @abstractmethod
    def prepare(self, caller: Caller, profile: ResolvedProfile) -> Prepared: ...

    @abstractmethod
    def task(self, caller: Caller, call: Call) -> Task: ...

    @abstractmethod
    def read_reply(self, attempt: Attempt, delivery: Delivery, reply: Reply) -> Mapping[str, object]:
        """The JSON of the answer. Raises PlangateError if the reply is of no use to the Host."""

    def writer_for(self, reply_id: str, model: str) -> ReplyWriter | None:
        return None

    def forward(self, events: bytes) -> None:
        """Takes what the writer has for the Host before the call is settled."""
        raise NotImplementedError


async def answer(caller: Caller, question: Question) -> Answer:
    """The app's guard has authenticated `caller`. A repeat gets the earlier call's answer."""
    key = key_of(caller, question.route)
    if key and key.kind == "retry":
        if earlier := await key.earlier_answer():
            return earlier
        # It may have waited for minutes, in which the Host or the profile could change.
        caller = await authenticate(caller.request)
    try:
        return await asyncio.shield(settlement.track(_decide(caller, question, key)))
    except PlangateError as refusal:
        if key and not caller.request.has_usage_event and (earlier := await key.after_refusal(refusal)):
            return earlier
        raise


async def _decide(caller: Caller, question: Question, key: Key | None) -> Answer:
    decision_id = new_id("dec")
    with settlement.released_if_in_doubt(caller, decision_id):
        attempt = await caller.db.call(_admit, decision_id, caller, question, key)
    caller.request.has_usage_event = True
    async with screens.recorded(caller, attempt):
        await _call_once(caller, question, attempt)
        return await settlement.settle(caller, attempt, question.shows_balance)


def _admit(decision_id: str, caller: Caller, question: Question, key: Key | None) -> Attempt:
    """Resolves the profile, bounds the request that it will be sent, and reserves that bound."""
    profile = caller.resolve_profile(question.requested_model)
    prepared = question.prepare(caller, profile)
    bound = Bound.of(prepared.call, prepared.request, profile)
    client = gateway_client(profile.target)
    task = question.task(caller, prepared.call)
    deadline = Deadline.of(caller, profile)
    reservation = Reservation(
        id=decision_id,
        host_id=caller.host_id,
        bound_tokens=bound.tokens,
        bound_nano=bound.nano,
        deadline_at=deadline.at,
        route=question.route,
        profile_id=profile.id,
        provider_type=profile.target.provider_type,
        model=profile.target.model,
        requested_model=question.requested_model,
        dropped_fields=safe_list(prepared.fit.dropped) or None,
        task_id=task.id,
        conversation=task.conversation,
        source_ip=caller.request.source_ip,
        claim=key.claim(profile.content_key, deadline.at) if key else None,
        profile_changed_at=profile.changed_at,
    )
    try:
        reserve(caller.db, reservation, caller.server_clock)
    except BudgetExhaustedError as refusal:
        bound.explain(refusal)
        raise
    return Attempt(profile, client, prepared, bound, deadline, reservation)


async def _call_once(caller: Caller, question: Question, attempt: Attempt) -> None:
    call, started = attempt.reservation, time.monotonic()
    delivery = Delivery(attempt.prepared, call.id, question.writer_for(call.id, call.model))

    def forward(events: bytes) -> None:
        if attempt.first_token_ms is None and delivery.stream.parts:
            attempt.first_token_ms = _ms_since(started)
        if events:
            question.forward(events)

    try:
        seconds = attempt.deadline.seconds_left(caller)
        attempt.reply = await exchange.send(attempt.client, delivery, seconds, forward)
        attempt.content = question.read_reply(attempt, delivery, attempt.reply)
    except Exception as failure:
        attempt.failure = attempt.deadline.explain(failure)
        if isinstance(failure, ProviderError):
            with settlement.best_effort("usage not read", attempt):
                attempt.reply = delivery.billed_part()
    attempt.provider_ms = _ms_since(started)


def _ms_since(started: float) -> int:
    return round((time.monotonic() - started) * clock.SECOND)
