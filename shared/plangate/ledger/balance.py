"""What an account has used and has left in its current period."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self

from pydantic import Field, model_validator
from sqlalchemy import FromClause, Label, and_, case, func, select

from plangate.core import clock
from plangate.core.models import Input, Output, Tokens
from plangate.db.database import Database
from plangate.db.sql import Rows, greatest, text_parameter
from plangate.db.tables import counter, host, host_group, settings
from plangate.db.tables.columns import only_row
from plangate.ledger.accounts import (
    FLEET,
    GROUP,
    HOST,
    MONEY,
    TOKENS,
    Account,
    Sql,
    Unit,
    host_with_settings,
    period_key,
)
from plangate.ledger.money import Usd, to_nano, to_usd
from plangate.ledger.periods import PERIODS, Calendar, Period, run_dated


class Budget(Input):
    """A call needs room under each limit."""

    limit_tokens: Tokens | None = Field(None, description="Null is unlimited, and still metered.")
    limit_usd: Usd | None = Field(None, description="Null is unlimited, and still metered.")
    period: Period

    @model_validator(mode="after")
    def _names_a_limit(self) -> Self:
        if self.model_fields_set == {"period"}:
            raise ValueError("needs limit_tokens or limit_usd. For no limit, set one of them to null")
        return self

    @classmethod
    def of(cls, row: Mapping[Any, Any], prefix: str = "") -> Self:
        tokens, nano, period = (row[prefix + name] for name in ("limit_tokens", "limit_nano", "period"))
        return cls(limit_tokens=tokens, limit_usd=to_usd(nano), period=period)

    def to_columns(self, prefix: str = "") -> dict[str, object]:
        columns = {
            "limit_tokens": self.limit_tokens,
            "limit_nano": to_nano(self.limit_usd),
            "period": self.period,
        }
        return {prefix + name: value for name, value in columns.items()}

    def if_limited(self) -> Self | None:
        return None if self.limit_tokens is None and self.limit_usd is None else self


class Balance(Output):
    """The schema of what `Amounts.to_json` returns."""

    limit_tokens: int | None = Field(description="With this period's top-ups. Null is unlimited.")
    period: Period
    used: int
    reserved: int
    unconfirmed: int
    remaining: int | None
    top_up_tokens: int
    limit_usd: str | None = Field(description="With this period's top-ups. Null is unlimited.")
    used_usd: str = Field(description="The cost of the tokens that had a price.")
    reserved_usd: str
    unconfirmed_usd: str
    remaining_usd: str | None
    top_up_usd: str
    unpriced_tokens: int = Field(description="Used tokens that had no price, and so are not in used_usd.")
    resets_at: str = Field(json_schema_extra={"format": "date-time"})


class Amounts(NamedTuple):
    """A row of `amounts`. Those that schema 1 stored with a reply end before the defaults."""

    limit_tokens: int | None
    period: Period
    used: int
    reserved: int
    unconfirmed: int
    remaining: int | None
    top_up_tokens: int
    limit_nano: int | None = None
    used_nano: int = 0
    reserved_nano: int = 0
    unconfirmed_nano: int = 0
    remaining_nano: int | None = None
    top_up_nano: int = 0
    priced: int = 0
    calendar: str = ""

    @classmethod
    def of(cls, row: Mapping[Any, object], prefix: str = "") -> Self:
        return cls._make(row[prefix + name] for name in cls._fields)

    def figures(self) -> dict[str, Any]:
        """As the API names them."""
        fields = self._asdict()
        money = {
            name.replace("_nano", "_usd"): to_usd(fields.pop(name))
            for name in self._fields
            if "_nano" in name
        }
        del fields["priced"], fields["calendar"]
        return fields | money | {"unpriced_tokens": self.used - self.priced}

    def to_json(self, at: int) -> dict[str, object]:
        return self.figures() | {
            "resets_at": clock.to_iso(Calendar.parse(self.calendar).end_of(self.period, at))
        }


def _count(name: str, unit: Unit) -> Sql:
    return func.coalesce(counter.c[name + unit.suffix], 0)


def ceiling(account: Account, unit: Unit) -> Sql:
    return account.limit(unit) + _count("top_up", unit)


def headroom(account: Account, unit: Unit) -> Sql:
    """What would remain if no hold were open. Negative past the limit, and null without one."""
    allowance = ceiling(account, unit) * settings.c.unconfirmed_allowance_percent // 100
    return (
        ceiling(account, unit) - _count("used", unit) - greatest(0, _count("unconfirmed", unit) - allowance)
    )


def amounts(account: Account, prefix: str = "") -> list[Label[Any]]:
    """The columns of `Amounts`, over `settings` and an outer join to `counter`."""

    def figures(unit: Unit) -> list[Sql]:
        used, reserved, unconfirmed, top_up = (
            _count(name, unit) for name in ("used", "reserved", "unconfirmed", "top_up")
        )
        remaining = case((account.limit(unit).is_not(None), greatest(0, headroom(account, unit) - reserved)))
        return [used, reserved, unconfirmed, remaining, top_up]

    columns = (
        *(ceiling(account, TOKENS), account.period, *figures(TOKENS)),
        *(ceiling(account, MONEY), *figures(MONEY)),
        *(_count("priced", TOKENS), settings.c.calendar),
    )
    return [column.label(prefix + name) for name, column in zip(Amounts._fields, columns, strict=True)]


def with_counter(rows: FromClause, account: Account, keys: Mapping[str, object]) -> FromClause:
    """Joins each row to its account's counter for the current period."""
    is_current = counter.c.period == period_key(account.period, keys)
    # Implied by the rest, but it lets a list of Hosts read two periods' counters instead of all.
    recent = (counter.c.period == keys["day"]) | (counter.c.period == keys["month"])
    return rows.outerjoin(counter, and_(counter.c.account == account.name, is_current, recent))


def hosts_with_counters(keys: Mapping[str, str]) -> FromClause:
    return with_counter(host_with_settings, HOST, keys)


def groups_with_counters(keys: Mapping[str, str]) -> FromClause:
    return with_counter(host_group.join(settings, only_row(settings)), GROUP, keys)


def fleet_with_counter(keys: Mapping[str, str]) -> FromClause:
    return with_counter(settings, FLEET, keys)


def read_balance(db: Database, host_id: str, now: int) -> Amounts | None:
    rows = run_dated(db, host_balance, {"host_id": host_id}, now)
    return Amounts._make(rows[0]) if rows else None


def host_balance(_dialect: object = None) -> list[Rows]:
    """A dated batch that takes `host_id` and returns `Amounts`."""
    # Joined on the parameter and not on the Host's column, or a plan may read every Host's counter.
    account = HOST._replace(name=text_parameter("host_id"))
    rows = with_counter(host_with_settings, account, {period: text_parameter(period) for period in PERIODS})
    return [select(*amounts(account)).select_from(rows).where(host.c.id == account.name)]
