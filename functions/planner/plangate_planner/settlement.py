"""The end of a call: what it is charged, and writing that down however long the database is away."""

import asyncio
import itertools
import time
from collections.abc import Coroutine, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from typing import TypeVar

from plangate.activity.history import history_content
from plangate.core import clock
from plangate.core.errors import Code, PlangateError
from plangate.core.telemetry import Metric, describe, log
from plangate.db.database import Database, DatabaseUnavailableError
from plangate.db.store import CONNECTION_FAULTS, Fault
from plangate.ledger.balance import Amounts
from plangate.ledger.end import Outcome, SealedContent, record_outcome
from plangate.ledger.reserve import Reservation
from plangate.ledger.states import CHARGED, OWN_FAILURES, State
from plangate.profiles.resolution import ActiveProfile
from plangate.providers.contract import Call, ProviderError, Reply, Usage
from plangate.providers.preparation import Prepared
from plangate.providers.sender import Client
from plangate_planner.bound import Bound
from plangate_planner.caller import Caller
from plangate_planner.deadline import Deadline, seconds_until_cut_off

# The Host waits through these. The tries after them go on without it.
_FIRST_PAUSES_SECONDS = (0.0, 0.1, 0.4, 1.0)
_PATIENCE_SECONDS = 2
RETRY_SECONDS = 2
# Kept back to answer, before the request is cut off.
_REPLY_SECONDS = 1

Result = TypeVar("Result")

_running: set[asyncio.Task[object]] = set()
_unwritten: set[asyncio.Task[object]] = set()
# One at a time, so that an outage's backlog leaves threads for new requests.
_late_turn = asyncio.Lock()


@dataclass(slots=True, repr=False)
class Attempt:
    """One call, from its bound to its end."""

    profile: ActiveProfile
    client: Client
    prepared: Prepared
    bound: Bound
    deadline: Deadline
    reservation: Reservation
    reply: Reply | None = None
    content: Mapping[str, object] | None = None
    failure: Exception | None = None
    provider_ms: int = 0
    first_token_ms: int | None = None

    @property
    def call(self) -> Call:
        return self.prepared.call


@dataclass(frozen=True, slots=True, repr=False)
class Answer:
    content: Mapping[str, object]
    # The Host's balance after settling. None if that is not written yet, or the Host is gone.
    budget: Mapping[str, object] | None
    replayed: bool = False

    @property
    def headers(self) -> dict[str, str]:
        return {"idempotent-replayed": "true"} if self.replayed else {}


def track(work: Coroutine[object, object, Result]) -> asyncio.Task[Result]:
    """A task that outlives its request."""
    task = asyncio.create_task(work)
    _running.add(task)
    task.add_done_callback(_running.discard)
    return task


async def drain() -> None:
    """Ends when every call has ended, and its usage is written."""
    while _running:
        await asyncio.wait(_running)


async def catch_up() -> None:
    """Lambda runs nothing between invocations, so the next one gives unwritten usage its next try."""
    if _unwritten:
        await asyncio.wait(_unwritten, timeout=RETRY_SECONDS + 1)


async def settle(caller: Caller, attempt: Attempt) -> Answer:
    """Records the outcome, then returns the answer or raises the attempt's failure."""
    outcome, now, sealer = _outcome(attempt), clock.now(), attempt.profile.content_key
    error = attempt.failure if isinstance(attempt.failure, PlangateError) else None
    if error:
        error.details["decision_id"] = attempt.reservation.id
    history = reply = None
    if caller.history_enabled:
        with never_fatal("no history", attempt):
            history = sealer.seal(history_content(attempt.call, attempt.reply))
    if attempt.reservation.claim and outcome.state in CHARGED and (error or attempt.content):
        failure = error and {"code": error.code.value, "message": error.message, "details": error.details}
        reply = sealer.seal({"content": attempt.content, "error": failure, "settled_at": now})
    _report(caller, attempt, outcome)

    late = asyncio.get_running_loop().create_future()
    content = SealedContent(sealer.id, history, reply)
    writing = track(_write(caller.db, attempt.reservation, outcome, content, now, late))
    seconds = min(max(seconds_until_cut_off(caller) - _REPLY_SECONDS, 0.25), 3600)
    await asyncio.wait([writing, late], timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
    written = writing.done() and not late.done()
    caller.request.log_fields["outcome"] = outcome.state.value if written else "unwritten"
    if not written:
        _unwritten.add(writing)
        writing.add_done_callback(_unwritten.discard)
        caller.request.metrics[Metric.SETTLE_FAILURES] = 1
    if attempt.failure:
        if error and not written:
            error.retryable = False  # Its hold is still there.
        raise attempt.failure
    amounts = writing.result() if written else None
    return Answer(attempt.content or {}, amounts.to_json(now) if amounts else None)


@contextmanager
def never_fatal(loss: str, attempt: Attempt) -> Iterator[None]:
    """For what is kept beside a settlement, and must not cost it."""
    try:
        yield
    except Exception as error:
        log("ERROR", loss, decision_id=attempt.reservation.id, **describe(error))


def release_if_in_doubt(caller: Caller, reservation: Reservation, refusal: PlangateError) -> None:
    """A reserve whose connection broke may have committed, and no call will follow it."""
    if isinstance(refusal, DatabaseUnavailableError) and refusal.fault in CONNECTION_FAULTS:
        outcome = Outcome(
            State.RELEASED, error_code=Code.PLANNER_UNAVAILABLE.value, error_cause=refusal.message
        )
        track(_write(caller.db, reservation, outcome, SealedContent(), clock.now(), asyncio.Future()))


def charged_usage(reply: Reply, bound_tokens: int, output_cap: int) -> Usage:
    """The reported usage, or else the whole bound."""
    return reply.usage or Usage(bound_tokens - output_cap, 0, 0, output_cap)


def _outcome(attempt: Attempt) -> Outcome:
    failure, reply = attempt.failure, attempt.reply
    unbilled = isinstance(failure, ProviderError) and not failure.may_be_billed
    outcome = Outcome(
        State.RELEASED if unbilled else State.KEPT,
        provider_ms=attempt.provider_ms,
        first_token_ms=attempt.first_token_ms,
    )
    if isinstance(failure, PlangateError):
        cause = failure.cause if isinstance(failure, ProviderError) else failure.message
        outcome = replace(outcome, error_code=failure.code.value, error_cause=cause)
    elif failure:
        outcome = replace(outcome, error_code=Code.INTERNAL_ERROR.value)
    if reply is None:
        return outcome
    usage = charged_usage(reply, attempt.reservation.bound_tokens, attempt.call.max_output_tokens)
    cost = attempt.bound.cost(reply.usage)
    return replace(
        outcome,
        state=State.SETTLED if reply.usage else State.ESTIMATED,
        total_tokens=usage.total_tokens,
        input_tokens=usage.input_tokens,
        cache_read_tokens=usage.cache_read_tokens,
        cache_write_tokens=usage.cache_write_tokens,
        output_tokens=usage.output_tokens,
        cost_nano=cost.nano,
        saved_nano=cost.saved_nano,
        margin_use=attempt.bound.margin_use(usage) if reply.usage else None,
    )


async def _write(
    db: Database,
    call: Reservation,
    outcome: Outcome,
    content: SealedContent,
    now: int,
    late: asyncio.Future[None],
) -> Amounts | None:
    """Tries until it is written. `late` is set once the Host should wait no longer."""
    facts = {"decision_id": call.id, "outcome": outcome.state.value, "total_tokens": outcome.total_tokens}
    patience_ends = time.monotonic() + _PATIENCE_SECONDS
    for tries in itertools.count():
        try:
            async with _late_turn if late.done() else nullcontext():
                amounts = await db.call(record_outcome, db, call.id, call.host_id, outcome, content, now)
        except Exception as error:
            fault, cause = getattr(error, "fault", None), describe(error)
        else:
            if late.done():
                log("INFO", "settled late", **facts)
            return amounts
        # The history may be what failed, and it must never cost a settlement.
        if content.history and fault not in CONNECTION_FAULTS and (fault is not Fault.TOO_SLOW or tries):
            content = replace(content, history=None)
            if fault is not Fault.TOO_SLOW:
                continue
        is_early = tries < len(_FIRST_PAUSES_SECONDS) and time.monotonic() < patience_ends
        if not is_early and not late.done():
            late.set_result(None)
            log("ERROR", "not settled yet" if fault else "not settled", **facts, **cause)
        if not is_early and not fault:
            break  # A fault of our own, which no try will cure. Cleanup expires the hold.
        await asyncio.sleep(_FIRST_PAUSES_SECONDS[tries] if is_early else RETRY_SECONDS)
    return None


def _report(caller: Caller, attempt: Attempt, outcome: Outcome) -> None:
    request, reservation = caller.request, attempt.reservation
    request.log_fields |= {
        "decision_id": reservation.id,
        "profile_id": reservation.profile_id,
        "bound_tokens": reservation.bound_tokens,
        "total_tokens": outcome.total_tokens,
        "provider_ms": attempt.provider_ms,
    }
    request.metrics |= {
        Metric.DECISIONS: 1,
        Metric.TOKENS: outcome.total_tokens,
        Metric.PROVIDER_LATENCY: attempt.provider_ms,
    }
    if outcome.total_tokens > reservation.bound_tokens or outcome.cost_nano > (reservation.bound_nano or 0):
        request.metrics[Metric.OVERRUNS] = 1
    if attempt.failure and outcome.error_code not in OWN_FAILURES:
        was_answered = attempt.reply and not isinstance(attempt.failure, ProviderError)
        request.metrics[Metric.INVALID_DECISIONS if was_answered else Metric.PROVIDER_ERRORS] = 1
