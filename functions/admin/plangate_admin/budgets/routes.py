"""The fleet's budget, and putting things right after an outage."""

from pydantic import Field

from plangate.access.principals import Scope
from plangate.core import clock
from plangate.core.models import Output
from plangate.db import tables
from plangate.db.records import count_rows
from plangate.ledger.balance import Balance, Budget
from plangate.web.routing import Router
from plangate_admin.budgets import forgiveness
from plangate_admin.budgets.forgiveness import Forgiven, Forgiveness
from plangate_admin.budgets.limits import fleet_balance
from plangate_admin.guard import Admin
from plangate_admin.settings.registry import read_settings


class Fleet(Output):
    budget: Budget | None
    balance: Balance = Field(description="Of all Hosts, deleted ones included.")
    host_count: int
    paused: bool
    revision: int = Field(description="The settings' revision.")


router = Router()


@router.get("/v1/fleet", Scope.HOSTS_READ)
def get_fleet(admin: Admin) -> Fleet:
    """The fleet's budget and balance."""
    now = clock.now()
    with admin.db.read() as connection:
        settings = read_settings(connection)
        return Fleet(
            budget=settings.fleet_budget,
            balance=Balance(**fleet_balance(connection, now).to_json(now)),
            host_count=count_rows(connection, tables.host),
            paused=settings.paused,
            revision=settings.revision,
        )


@router.post("/v1/usage/forgive", Scope.HOSTS_WRITE)
def forgive_holds(admin: Admin, body: Forgiveness) -> Forgiven:
    """Forgive the expired holds of a time range, for one Host or all."""
    return forgiveness.forgive(admin.db, admin.actor, body)
