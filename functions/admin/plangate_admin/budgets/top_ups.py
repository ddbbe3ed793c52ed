"""Extra tokens or dollars for one period. They sit on that period's counter, and so end with it."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator
from sqlalchemy import Connection, select

from plangate.core import clock
from plangate.core.errors import invalid_field
from plangate.core.models import MAX_TOKENS, Input, Revision
from plangate.db.sql import upsert
from plangate.db.tables import counter
from plangate.ledger.accounts import GROUP, HOST
from plangate.ledger.balance import Amounts, amounts, groups_with_counters, hosts_with_counters
from plangate.ledger.money import MAX_USD, NANO_PER_USD, Usd, to_nano, to_usd
from plangate.ledger.periods import read_calendar


class Extra(Input):
    tokens: Annotated[int, Field(ge=1, le=MAX_TOKENS)] | None = None
    usd: Usd | None = None

    @model_validator(mode="after")
    def _adds_something(self) -> Self:
        if not (self.tokens or to_nano(self.usd)):
            raise ValueError("needs tokens or usd above 0")
        return self


class TopUp(Extra):
    expected_revision: Revision = Field(description="A top-up raises it, so a repeated request adds nothing.")


def top_up(
    connection: Connection, scope: Literal["host", "group"], account_id: str, extra: Extra | None
) -> dict[str, Any]:
    """Call under `changing_limits`. None takes back the period's top-ups. Returns what to audit."""
    now = clock.now()
    keys = read_calendar(connection).keys_at(now)
    account, rows = (
        (HOST, hosts_with_counters(keys)) if scope == "host" else (GROUP, groups_with_counters(keys))
    )
    balance = select(*amounts(account)).select_from(rows).where(account.name == account_id)
    before = Amounts._make(connection.execute(balance).one())
    if extra is None:
        tokens, nano = -before.top_up_tokens, -before.top_up_nano
    else:
        tokens, nano = extra.tokens or 0, to_nano(extra.usd) or 0
        _check("tokens", tokens, before.limit_tokens, MAX_TOKENS)
        _check("usd", nano, before.limit_nano, MAX_USD, NANO_PER_USD)
    key = keys[before.period]
    raised = {"top_up": before.top_up_tokens + tokens, "top_up_nano": before.top_up_nano + nano}
    row = upsert(connection.dialect, counter).values(period=key, account=account_id, updated_at=now, **raised)
    connection.execute(row.on_conflict_do_update(counter.primary_key, set_=raised))
    return {"tokens": tokens, "period": key.partition("~")[0]} | ({"usd": to_usd(nano)} if nano else {})


def _check(field: str, more: int, limit: int | None, most: int, scale: int = 1) -> None:
    if more and limit is None:
        raise invalid_field(field, f"cannot be added, because there is no limit in {field} to add them to")
    if more and (limit or 0) + more > most * scale:
        raise invalid_field(field, f"would raise the limit above {most:,}")
