"""An invented fleet and two weeks of its calls. Every name says that it is a sample."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from plangate.core import clock
from plangate.core.errors import Code
from plangate.ledger.end import Outcome
from plangate.ledger.periods import UTC_CALENDAR
from plangate.ledger.states import State
from plangate_cli.demo.sample_orders import GOAL, GOOD, LOOPED, SampleStep

DAYS = 14
OUTPUT_CAP = 4096
# When the sample fleet moved from the earlier profile to the scripted one, and when a provider failed.
SWITCH_AGE = 8 * clock.DAY
_OUTAGE_AGE = 3 * clock.DAY + 5 * clock.HOUR


@dataclass(frozen=True)
class SampleHost:
    name: str
    group: str | None
    tasks_a_day: float
    # The model name that its agent sends to the chat route. Without one it uses `decide`.
    requested_model: str | None = None


# A named model, with a profile of its own.
SMALL_MODEL = "sample-small-model"
EARLIER_PRICES = {"input": "3", "output": "15", "cache_read": "0.3", "cache_write": "3.75"}
ACTIVE_PRICES = {"input": "2", "output": "10", "cache_read": "0.2", "cache_write": "2.5"}
SMALL_PRICES = {"input": "0.25", "output": "1.25", "cache_read": "0.025"}

CHECKOUT, ONBOARDING, NIGHTLY = "Sample: checkout tests", "Sample: onboarding", "Sample: nightly runs"
RUNAWAY = SampleHost("sample-pixel-07", NIGHTLY, 2.5, "sample-agent-model")
SHOPPER = SampleHost("sample-pixel-01", CHECKOUT, 5)
NEARLY_SPENT = SampleHost("sample-galaxy-04", ONBOARDING, 3, "sample-agent-model")
HOSTS = (
    SHOPPER,
    SampleHost("sample-pixel-02", CHECKOUT, 4),
    SampleHost("sample-pixel-03", CHECKOUT, 3),
    NEARLY_SPENT,
    SampleHost("sample-galaxy-05", ONBOARDING, 2, "sample-agent-model"),
    SampleHost("sample-galaxy-06", ONBOARDING, 1.5, SMALL_MODEL),
    RUNAWAY,
    SampleHost("sample-emulator-08", NIGHTLY, 2),
    SampleHost("sample-emulator-09", NIGHTLY, 2),
    SampleHost("sample-tablet-10", None, 1, SMALL_MODEL),
    SampleHost("sample-tablet-11", None, 0.6),
    SampleHost("sample-foldable-12", None, 0.4),
)
DEFAULT_BUDGET = {"limit_tokens": 10_000_000, "period": "day"}
FLEET_BUDGET = {"limit_usd": "400", "period": "month"}
GROUP_BUDGETS = {
    CHECKOUT: {"limit_tokens": 6_000_000, "period": "day"},
    ONBOARDING: {"limit_usd": "60", "period": "month"},
    NIGHTLY: None,
}
# These get a daily limit of which they have used this much.
SHARES_USED = {RUNAWAY: 1, NEARLY_SPENT: 0.87}
# These record their screens, in one task each.
RECORDED = {SHOPPER: ("sample-order-good", GOOD), RUNAWAY: ("sample-order-looped", LOOPED)}

_GOALS = {
    "wifi": "Turn on Wi-Fi.",
    "checkout": "Put the blue mug in the basket and go to the checkout.",
    "sign-up": "Create a test account and skip the tour.",
    "alarm": "Set an alarm for 07:30.",
    "search": "Search for rain jackets and open the first result.",
}
_SERVER_ERROR = Outcome(State.EXPIRED, error_code=Code.PROVIDER_ERROR, error_cause="Sample: HTTP 500.")
_FAILURES = (
    Outcome(State.RELEASED, error_code=Code.PROVIDER_RATE_LIMITED, error_cause="Sample: HTTP 429."),
    Outcome(State.EXPIRED, error_code=Code.PROVIDER_TIMEOUT, error_cause="Sample: no answer in time."),
)


@dataclass(frozen=True)
class SampleCall:
    host: SampleHost
    at: int
    task_id: str
    prompt: str
    action: tuple[str, dict[str, Any]] | None
    bound_tokens: int
    outcome: Outcome
    recorded: SampleStep | None = None


def sample_calls(now: int) -> Iterator[SampleCall]:
    rng, today = random.Random(1), UTC_CALENDAR.start_of("day", now)
    for host in HOSTS:
        for day in range(today - DAYS * clock.DAY, today + 1, clock.DAY):
            pace = 0.4 if clock.to_datetime(day).weekday() >= 5 else 1
            for _ in range(int(host.tasks_a_day * pace * rng.uniform(0.6, 1.4) + rng.random())):
                hour = rng.uniform(0, 6) if host.group == NIGHTLY else rng.triangular(6, 23, 13)
                if (start := day + int(hour * clock.HOUR)) < now - 20 * clock.MINUTE:
                    yield from _task(rng, host, start, rng.randint(5, 22))
        yield from _task(rng, host, now - _OUTAGE_AGE + rng.randrange(clock.HOUR), 4, _SERVER_ERROR)
    # However soon after midnight the demo starts, these have spent something today.
    start = max(today, now - 40 * clock.MINUTE)
    step_ms = min(9 * clock.SECOND, (now - start) // (len(LOOPED) + 20))
    yield from _task(rng, NEARLY_SPENT, start, 30, step_ms=step_ms)
    for host, (task_id, steps) in RECORDED.items():
        calls = _task(random.Random(2), host, start, len(steps), step_ms=step_ms)
        for call, step in zip(calls, steps, strict=True):
            yield replace(call, task_id=task_id, prompt=GOAL, recorded=step)


def _task(
    rng: random.Random,
    host: SampleHost,
    start: int,
    steps: int,
    failure: Outcome | None = None,
    step_ms: int = 9 * clock.SECOND,
) -> Iterator[SampleCall]:
    name, goal = rng.choice(list(_GOALS.items()))
    task_id = f"sample-{name}-{rng.getrandbits(24):06x}"
    for step in range(steps):
        prompt_tokens = 6000 + 350 * min(step, 40) + rng.randrange(1500)
        bound = 2 * prompt_tokens + OUTPUT_CAP
        outcome = failure or _outcome(rng, prompt_tokens, bound, cached=step > 0)
        action: tuple[str, dict[str, Any]] = (
            "tap",
            {"x": rng.randrange(1080), "y": rng.randrange(2400)},
        )
        if step == steps - 1:
            action = ("finish", {"summary": "A sample reply."})
        prompt = f"(Sample) {goal} This is step {step + 1}."
        at = start + step * step_ms
        yield SampleCall(host, at, task_id, prompt, None if outcome.error_code else action, bound, outcome)


def _outcome(rng: random.Random, prompt_tokens: int, bound: int, *, cached: bool) -> Outcome:
    draw, provider_ms = rng.random(), int(rng.lognormvariate(7.7, 0.45))
    if draw < 0.015:
        return rng.choices(_FAILURES, (3, 1))[0]
    if draw < 0.02:
        return Outcome(State.ESTIMATED, total_tokens=bound, input_tokens=bound, provider_ms=provider_ms)
    prefix, output = prompt_tokens * 6 // 10, rng.randint(80, 700)
    settled = Outcome(
        State.SETTLED,
        total_tokens=prompt_tokens + output,
        input_tokens=prompt_tokens - prefix,
        cache_read_tokens=prefix if cached else 0,
        cache_write_tokens=0 if cached else prefix,
        output_tokens=output,
        provider_ms=provider_ms,
    )
    if draw < 0.035:
        return replace(settled, error_code=Code.INVALID_DECISION, error_cause="Sample: no tool was called.")
    return settled
