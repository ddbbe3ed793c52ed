"""Hosts, one at a time."""

from sqlalchemy import select

from plangate.access.principals import Scope
from plangate.core.models import AtRevision, MaybeAtRevision, Page
from plangate.db.tables import refusal
from plangate.ledger.money import to_usd
from plangate.web.routing import Router
from plangate_admin.budgets.top_ups import TopUp
from plangate_admin.guard import Admin
from plangate_admin.hosts import listing, registry
from plangate_admin.hosts.listing import HostPage, HostQuery
from plangate_admin.hosts.models import Host, HostEdit, HostWithToken, NewHost, Refusal, TokenRotation

router = Router()


@router.get("/v1/hosts", Scope.HOSTS_READ)
def list_hosts(admin: Admin, query: HostQuery) -> HostPage:
    """Search, sort and page through the Hosts, each with its balance."""
    return listing.list_hosts(admin.db, query)


@router.post("/v1/hosts", Scope.HOSTS_WRITE, 201)
def create_host(admin: Admin, body: NewHost) -> HostWithToken:
    """Add a Host. Its token is shown this once."""
    return registry.create_host(admin.db, admin.actor, body)


@router.get("/v1/hosts/{host_id}", Scope.HOSTS_READ)
def get_host(admin: Admin, host_id: str) -> Host:
    """One Host."""
    return listing.get_host(admin.db, host_id)


@router.patch("/v1/hosts/{host_id}", Scope.HOSTS_WRITE)
def edit_host(admin: Admin, host_id: str, body: HostEdit) -> Host:
    """Rename, enable or disable a Host, or change its budget or group."""
    return registry.edit_host(admin.db, admin.actor, host_id, body)


@router.delete("/v1/hosts/{host_id}", Scope.HOSTS_WRITE)
def delete_host(admin: Admin, host_id: str, query: MaybeAtRevision) -> None:
    """Delete a Host. Its usage stays."""
    registry.delete_host(admin.db, admin.actor, host_id, query.expected_revision)


@router.post("/v1/hosts/{host_id}/rotate-token", Scope.HOSTS_WRITE)
def rotate_token(admin: Admin, host_id: str, body: TokenRotation) -> HostWithToken:
    """Replace a Host's token. The old one stops working at once."""
    return registry.rotate_token(admin.db, admin.actor, host_id, body.expected_revision)


@router.post("/v1/hosts/{host_id}/top-up", Scope.HOSTS_WRITE)
def top_up_host(admin: Admin, host_id: str, body: TopUp) -> Host:
    """Give a Host extra tokens or dollars until its current period ends."""
    return registry.top_up_host(admin.db, admin.actor, host_id, body.expected_revision, body)


@router.delete("/v1/hosts/{host_id}/top-up", Scope.HOSTS_WRITE)
def take_back_host_top_ups(admin: Admin, host_id: str, query: AtRevision) -> None:
    """Take back the Host's top-ups of this period."""
    registry.top_up_host(admin.db, admin.actor, host_id, query.expected_revision, None)


@router.get("/v1/hosts/{host_id}/refusals", Scope.HOSTS_READ)
def list_refusals(admin: Admin, host_id: str) -> Page[Refusal]:
    """Why the Host's requests were turned away, counted by day and cause."""
    rows = select(refusal).filter_by(host_id=host_id).order_by(refusal.c.last_at.desc())
    with admin.db.read() as connection:
        found = connection.execute(rows).mappings()
        return Page(items=[Refusal(**row, needed_usd=to_usd(row["needed_nano"])) for row in found])
