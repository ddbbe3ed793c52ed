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
from plangate.db.database import DatabaseUnavailableError
from plangate.db.store import CONNECTION_FAULTS, Fault
from plangate.ledger.balance import Amounts
from plangate.ledger.end import Outcome, SealedContent, record_outcome
from plangate.ledger.reserve import Reservation
from plangate.ledger.states import CHARGED, OWN_FAILURES, State
from plangate.profiles.resolution import ResolvedProfile
from plangate.providers.contract import Call, ProviderError, Reply, Usage
from plangate.providers.preparation import Prepared
from plangate.providers.sender import Client
from plangate_planner.bound import Bound
from plangate_planner.caller import Caller
from plangate_planner.deadline import Deadline, seconds_until_cut_off

# The Host waits through these. The tries after them go on without it.
_FIRST_PAUSES_SECONDS = (0.0, 0.1, 0.4, 1.0)
_WAIT_SECONDS = 2
RETRY_SECONDS = 2
# Kept back to answer, before the request is cut off.
_REPLY_SECONDS = 1

Result = TypeVar("Result")

_running: set[asyncio.Task[object]] = set()
_unwritten: set[asyncio.Task[object]] = set()
# One at a time, so that an outage's backlog leaves threads for new requests.
_late_write_lock = asyncio.Lock()


@dataclass(slots=True, repr=False)
class Attempt:
    """One call, from its bound to its end."""

    profile: ResolvedProfile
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


async def settle(caller: Caller, attempt: Attempt, with_balance: bool) -> Answer:
    """Records the outcome, then returns the answer or raises the attempt's failure."""
    outcome, now = _outcome(attempt), clock.now()
    error = attempt.failure if isinstance(attempt.failure, PlangateError) else None
    if error:
        error.details["decision_id"] = attempt.reservation.id
    content = _seal(caller, attempt, outcome, error, now)
    _report(caller, attempt, outcome)

    late = asyncio.get_running_loop().create_future()
    writing = track(_write(caller, attempt.reservation.id, outcome, content, now, with_balance, late))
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
def best_effort(loss: str, attempt: Attempt) -> Iterator[None]:
    """For what is kept beside a settlement, and must not cost it."""
    try:
        yield
    except Exception as error:
        cause = error.message if isinstance(error, PlangateError) else None
        log("ERROR", loss, decision_id=attempt.reservation.id, error_message=cause, **describe(error))


@contextmanager
def released_if_in_doubt(caller: Caller, decision_id: str) -> Iterator[None]:
    """A reserve whose connection broke may have committed, and no call will follow it."""
    try:
        yield
    except DatabaseUnavailableError as error:
        if error.fault in CONNECTION_FAULTS:
            code = Code.PLANNER_UNAVAILABLE.value
            outcome = Outcome(State.RELEASED, error_code=code, error_cause=error.message)
            track(_write(caller, decision_id, outcome, SealedContent(), clock.now(), False, asyncio.Future()))
        raise


def charged_usage(reply: Reply, bound_tokens: int, output_cap: int) -> Usage:
    """The reported usage, or else the whole bound."""
    return reply.usage or Usage(bound_tokens - output_cap, 0, 0, output_cap)


def _seal(
    caller: Caller, attempt: Attempt, outcome: Outcome, error: PlangateError | None, now: int
) -> SealedContent:
    key, content = attempt.profile.content_key, SealedContent(attempt.profile.content_key.id)
    with best_effort("no history", attempt):
        if caller.history_enabled:
            content.history = key.seal(history_content(attempt.call, attempt.reply))
    with best_effort("nothing carried over", attempt):
        if attempt.reply and not attempt.failure:
            records = attempt.prepared.carryover(attempt.reply)
            content.carryover = {name: key.seal(record) for name, record in records.items()}
    if attempt.reservation.claim and outcome.state in CHARGED and (error or attempt.content):
        failure = error and {"code": error.code.value, "message": error.message, "details": error.details}
        content.reply = key.seal({"content": attempt.content, "error": failure, "settled_at": now})
    return content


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
    caller: Caller,
    decision_id: str,
    outcome: Outcome,
    content: SealedContent,
    now: int,
    with_balance: bool,
    late: asyncio.Future[None],
) -> Amounts | None:
    """Tries until it is written. `late` is set once the Host should wait no longer."""
    facts = {"decision_id": decision_id, "outcome": outcome.state.value, "total_tokens": outcome.total_tokens}
    db, wait_ends = caller.db, time.monotonic() + _WAIT_SECONDS
    for tries in itertools.count():
        try:
            async with _late_write_lock if late.done() else nullcontext():
                amounts = await db.call(
                    record_outcome, db, decision_id, caller.host_id, outcome, content, now, with_balance
                )
        except Exception as error:
            fault, cause = _fault_of(error), describe(error)
        else:
            if late.done():
                log("INFO", "settled late", **facts)
            return amounts
        # The history or the carryover may be what failed, and neither must ever cost a settlement.
        has_extras = content.history or content.carryover
        if has_extras and fault not in CONNECTION_FAULTS and (fault is not Fault.TOO_SLOW or tries):
            content = replace(content, history=None, carryover={})
            if fault is not Fault.TOO_SLOW:
                continue
        is_early = tries < len(_FIRST_PAUSES_SECONDS) and time.monotonic() < wait_ends
        if not is_early and not late.done():
            late.set_result(None)
            log("ERROR", "not settled yet" if fault else "not settled", **facts, **cause)
        if not is_early and not fault:
            break  # A fault of our own, which no try will cure. Cleanup expires the hold.
        await asyncio.sleep(_FIRST_PAUSES_SECONDS[tries] if is_early else RETRY_SECONDS)
    return None


def _fault_of(error: Exception) -> Fault | None:
    if isinstance(error, DatabaseUnavailableError):
        return error.fault
    # The database's secret could not be read, so no connection was made.
    return Fault.UNREACHABLE if isinstance(error, PlangateError) else None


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
