"""Why a reservation was refused, in words for the Host."""

import math
from collections.abc import Mapping
from itertools import product
from typing import NamedTuple

from plangate.core import clock
from plangate.core.errors import Code, PlangateError
from plangate.db.batch import Row
from plangate.ledger.accounts import MONEY, TOKENS, Scope, Unit
from plangate.ledger.balance import Amounts
from plangate.ledger.money import in_dollars, to_usd
from plangate.ledger.periods import Calendar

BRAKE_INTERVAL = clock.MINUTE

# From the widest to the narrowest.
_OWNERS = {
    "fleet": "The fleet",
    "group": "This Host's group",
    "host": "This Host",
    "hour": "This Host",
    "task": "This task",
}

Bounds = Mapping[Unit, int | None]


def in_words(amount: int, unit: Unit) -> str:
    return f"{amount:,} tokens" if unit is TOKENS else in_dollars(amount)


def share_in_words(part: int, whole: int, unit: Unit) -> str:
    return f"{in_words(part, unit).removesuffix(' tokens')} of {in_words(whole, unit)}"


class Shortfall(NamedTuple):
    """A limit under which a call has no room."""

    scope: Scope
    account: str
    balance: Amounts
    unit: Unit
    # What would remain if no hold were open.
    headroom: int
    needed: int
    resets_at: int | None

    def figure(self, name: str) -> int:
        return int(getattr(self.balance, self.unit.limit if name == "limit" else name + self.unit.suffix))

    @property
    def spent(self) -> bool:
        """It would have none even if every open hold came back."""
        return self.headroom < self.needed


class BudgetExhaustedError(PlangateError):
    def __init__(self, short: Shortfall, bounds: Bounds, task_id: str | None) -> None:
        balance, unit, limit = short.balance, short.unit, short.figure("limit")
        resets_at = short.resets_at and clock.to_iso(short.resets_at)
        if not short.spent:
            outlook = "Open holds take up the rest, so try again when they end."
        elif short.needed > limit:
            outlook = "That is more than the whole limit: raise the limit, or lower max_output_tokens."
        else:
            outlook = f"The budget resets at {resets_at}." if resets_at else "A task's limit does not reset."
        if short.spent and limit - short.figure("used") >= short.needed:
            unconfirmed = f"{balance.unconfirmed:,} unconfirmed tokens"
            if unit is MONEY:
                unconfirmed = f"{in_dollars(balance.unconfirmed_nano)} of unconfirmed tokens"
            outlook = (
                f"It would fit but for {unconfirmed}, from calls that ended with no "
                "usage. If the provider did not bill them, an administrator can forgive them in the Console "
                f"or with POST /v1/usage/forgive. {outlook}"
            )
        details = {
            "scope": short.scope,
            "limit": balance.limit_tokens,
            **{name: getattr(balance, name) for name in ("used", "reserved", "unconfirmed")},
            "needed": bounds[TOKENS],
            "resets_at": resets_at,
        }
        if unit is MONEY:
            money = {name: short.figure(name) for name in ("limit", "used", "reserved", "unconfirmed")}
            details |= {
                f"{name}_usd": to_usd(nano) for name, nano in {**money, "needed": short.needed}.items()
            }
        super().__init__(
            Code.BUDGET_EXHAUSTED,
            f"{_OWNERS[short.scope]} has {share_in_words(short.figure('remaining'), limit, unit)} left"
            f"{' in this hour' * (short.scope == 'hour')}, "
            f"and the call must reserve {in_words(short.needed, unit).removesuffix(' tokens')}. {outlook}",
            retryable=not short.spent,
            details=details,
        )
        self.shortfall, self.bounds, self.task_id = short, bounds, task_id


def unknown_host() -> PlangateError:
    return PlangateError(Code.UNAUTHENTICATED, "The Host token is unknown or has been revoked.")


def call_in_progress() -> PlangateError:
    message = "A call with this Idempotency-Key is still running. Repeat the request to get its reply."
    return PlangateError(Code.CALL_IN_PROGRESS, message, retryable=True, retry_after_seconds=1)


def explain_refusal(rows: list[Row], bounds: Bounds, task_id: str | None, now: int) -> PlangateError:
    """From the rows of the verdict in `reserve`.

    The most lasting cause comes first, so that a Host is never told to retry in vain.
    """
    if not rows:
        return unknown_host()
    obstacle, short = rows[0].obstacle, []
    if obstacle == "claimed":
        return call_in_progress()
    for row, (unit, needed) in product(rows, bounds.items()):
        remaining = getattr(row, "remaining" + unit.suffix)
        if row.account is None or remaining is None:
            continue
        if needed is None:
            return _unpriced(row.scope)
        if remaining < needed:
            balance, headroom = Amounts.of(row._asdict()), getattr(row, "headroom" + unit.suffix)
            short.append(
                Shortfall(row.scope, row.account, balance, unit, headroom, needed, _resets_at(row, now))
            )
    if spent := [each for each in short if each.spent]:
        return BudgetExhaustedError(max(spent, key=_lasts_until), bounds, task_id)
    if obstacle == "braked":
        wait_seconds = math.ceil((rows[0].last_admitted_at + BRAKE_INTERVAL - now) / clock.SECOND)
        return PlangateError(
            Code.PROVIDER_BACKOFF,
            "This Host's last calls failed at the provider. It may call once a minute until one succeeds.",
            retryable=True,
            retry_after_seconds=max(wait_seconds, 1),
        )
    if obstacle == "busy":
        message = "This Host already has as many calls in flight as max_calls_in_flight allows."
        return PlangateError(Code.TOO_MANY_CALLS, message, retryable=True, retry_after_seconds=1)
    return BudgetExhaustedError(short[-1], bounds, task_id)


def _unpriced(scope: str) -> PlangateError:
    message = (
        f"{_OWNERS[scope]} has a limit in dollars, and the profile has no price. "
        "An administrator must give the profile its prices, or remove the limit."
    )
    return PlangateError(Code.PLANNER_UNAVAILABLE, message, details={"scope": scope, "unpriced": True})


def _resets_at(row: Row, now: int) -> int | None:
    if row.scope == "hour":
        return now - now % clock.HOUR + clock.HOUR
    return None if row.scope == "task" else Calendar.parse(row.calendar).end_of(row.period, now)


def _lasts_until(short: Shortfall) -> tuple[float, int]:
    """Among equals, the narrowest account is named."""
    return short.resets_at or math.inf, list(_OWNERS).index(short.scope)
