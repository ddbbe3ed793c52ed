"""Bearer tokens for scripts. The database holds only a hash of each."""

from typing import Annotated

from pydantic import Field
from sqlalchemy import ColumnElement, Connection, RowMapping, func, select, true

from plangate.access.principals import Principal, Scope, changing_access, within_role
from plangate.activity import audit
from plangate.activity.audit import Action, Actor
from plangate.core import clock
from plangate.core.errors import Code, PlangateError, not_found
from plangate.core.ids import hash_token, new_id, new_token
from plangate.core.models import Input, Label, Name, Output, Page, Timestamp
from plangate.db.records import Records, fetch_one
from plangate.db.tables import api_token, user
from plangate.web.routing import Router
from plangate_admin.guard import SIGNED_IN, Admin, SessionAdmin
from plangate_admin.paging import PageQuery, newest_first

router = Router()

MAX_LIVE_TOKENS = 100
DEFAULT_LIFETIME_DAYS = 90

_API_TOKENS = Records(api_token, "API token")
_ROWS = select(api_token, user.c.name.label("username"), user.c.role).join_from(api_token, user)


class NewApiToken(Input):
    name: Name
    scopes: list[Annotated[Scope, Field(strict=False)]] = Field(min_length=1, max_length=100)
    expires_in_days: Annotated[int, Field(ge=1, le=366)] | None = DEFAULT_LIFETIME_DAYS


class ApiTokenQuery(PageQuery):
    user_id: Label | None = None


class ApiToken(Output):
    id: str
    name: str
    user_id: str
    username: str
    scopes: list[str]
    effective_scopes: list[Scope] = Field(description="Those of `scopes` that the owner's role holds now.")
    created_at: Timestamp
    expires_at: Timestamp
    expired: bool
    last_used_at: Timestamp | None


class ApiTokenWithSecret(ApiToken):
    token: str = Field(repr=False)


@router.get("/v1/api-tokens", SIGNED_IN)
def list_api_tokens(admin: Admin, query: ApiTokenQuery) -> Page[ApiToken]:
    """Your API tokens, or with the scope users:admin everyone's."""
    rows = _ROWS.where(_visible_to(admin.principal))
    if query.user_id:
        rows = rows.where(api_token.c.user_id == query.user_id)
    with admin.db.read() as connection:
        return newest_first(connection, api_token, rows, query, _describe)


@router.get("/v1/api-tokens/{token_id}", SIGNED_IN)
def get_api_token(admin: Admin, token_id: str) -> ApiToken:
    """One API token, without its secret."""
    with admin.db.read() as connection:
        return _load(connection, admin.principal, token_id)


@router.post("/v1/api-tokens", SIGNED_IN, 201)
def create_api_token(admin: SessionAdmin, body: NewApiToken) -> ApiTokenWithSecret:
    """Make an API token with some of your scopes. It is shown this once."""
    by = admin.principal
    if lacking := sorted(set(body.scopes) - by.scopes):
        raise PlangateError(Code.FORBIDDEN, f"You cannot grant a scope that you lack: {', '.join(lacking)}.")
    token_id, token, now = new_id("tok"), new_token("pga"), clock.now()
    granted = {"name": body.name, "scopes": sorted(set(body.scopes))}
    expires_at = now + (body.expires_in_days or DEFAULT_LIFETIME_DAYS) * clock.DAY
    live = select(func.count()).where(api_token.c.user_id == by.user_id, api_token.c.expires_at > now)
    with changing_access(admin.db, by) as connection:
        if connection.execute(live).scalar_one() >= MAX_LIVE_TOKENS:
            message = f"You have {MAX_LIVE_TOKENS} live API tokens, which is the limit. Revoke one first."
            raise PlangateError(Code.TOO_MANY_API_TOKENS, message)
        row = {"id": token_id, "user_id": by.user_id, "token_hash": hash_token(token), **granted}
        connection.execute(api_token.insert().values(**row, created_at=now, expires_at=expires_at))
        details = {**granted, "expires_at": clock.to_iso(expires_at)}
        audit.record(connection, admin.actor, Action.API_TOKEN_CREATED, token_id, **details)
        return ApiTokenWithSecret(**dict(_load(connection, by, token_id)), token=token)


@router.delete("/v1/api-tokens/{token_id}", SIGNED_IN)
def revoke_api_token(admin: Admin, token_id: str) -> None:
    """Revoke an API token. It stops working at once."""
    chosen = (api_token.c.id == token_id) & _visible_to(admin.principal)
    with changing_access(admin.db, admin.principal) as connection:
        if not revoke_where(connection, admin.actor, chosen):
            raise not_found(_API_TOKENS.kind)


def revoke_where(connection: Connection, actor: Actor, condition: ColumnElement[bool]) -> int:
    tokens = connection.execute(select(api_token).where(condition)).mappings().all()
    for token in tokens:
        _API_TOKENS.delete(connection, token)
        audit.record(connection, actor, Action.API_TOKEN_REVOKED, token["id"], user_id=token["user_id"])
    return len(tokens)


def _visible_to(by: Principal) -> ColumnElement[bool]:
    if Scope.USERS_ADMIN in by.scopes:
        return true()
    # A token that may only read must not be able to revoke its owner's other tokens.
    return api_token.c.id == by.api_token_id if by.api_token_id else api_token.c.user_id == by.user_id


def _load(connection: Connection, by: Principal, token_id: str) -> ApiToken:
    row = _ROWS.where(api_token.c.id == token_id, _visible_to(by))
    return _describe(fetch_one(connection, row, _API_TOKENS.kind))


def _describe(row: RowMapping) -> ApiToken:
    effective_scopes = sorted(within_role(row["scopes"], row["role"]))
    return ApiToken.model_validate(
        {**row, "effective_scopes": effective_scopes, "expired": row["expires_at"] <= clock.now()}
    )
