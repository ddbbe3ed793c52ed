"""Who is behind a session cookie or an API token, and what they may do at this moment."""

import hmac
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from sqlalchemy import ColumnElement, Connection, Table, select

from plangate.access.passwords import NO_PASSWORD
from plangate.core import clock
from plangate.core.errors import Code, PlangateError
from plangate.core.ids import hash_token
from plangate.db import schema
from plangate.db.database import Database
from plangate.db.sql import Lock, acquire
from plangate.db.tables import api_token, session, user

Role = Literal["admin", "operator", "viewer"]


class Scope(StrEnum):
    PROVIDERS_ADMIN = "llm-providers:admin"
    USERS_ADMIN = "users:admin"
    HOSTS_READ = "hosts:read"
    HOSTS_WRITE = "hosts:write"
    SETTINGS_READ = "settings:read"
    SETTINGS_WRITE = "settings:write"
    USAGE_READ = "usage:read"
    DECISIONS_READ = "decisions:read"
    AUDIT_READ = "audit:read"


_VIEWER = frozenset({Scope.HOSTS_READ, Scope.SETTINGS_READ, Scope.USAGE_READ, Scope.AUDIT_READ})

# Highest first.
ROLE_SCOPES: dict[Role, frozenset[Scope]] = {
    "admin": frozenset(Scope),
    "operator": _VIEWER | {Scope.HOSTS_WRITE, Scope.SETTINGS_WRITE, Scope.DECISIONS_READ},
    "viewer": _VIEWER,
}


def within_role(granted: Collection[str], role: Role) -> frozenset[Scope]:
    """What an API token may do: it never outranks its owner's present role."""
    return frozenset(scope for scope in ROLE_SCOPES[role] if scope in granted)


SESSION_LIFETIME = 12 * clock.HOUR
SESSION_IDLE_LIFETIME = clock.HOUR
USES_SSO = (user.c.password_hash == NO_PASSWORD).label("sso")

# Noting every use would turn each read into a write.
_USE_PRECISION = clock.MINUTE


@dataclass(frozen=True)
class Principal:
    user_id: str
    username: str
    role: Role
    scopes: frozenset[Scope]
    # The session cookie's value, or the API token.
    token: str = field(repr=False)
    api_token_id: str | None = None
    sso: bool = False

    @property
    def csrf_token(self) -> str | None:
        """Derived from the cookie, which a page on another origin cannot read."""
        return None if self.api_token_id else hmac.new(self.token.encode(), b"csrf", "sha256").hexdigest()


def session_has_ended(now: int) -> ColumnElement[bool]:
    too_old = session.c.created_at <= now - SESSION_LIFETIME
    return too_old | (session.c.last_used_at <= now - SESSION_IDLE_LIFETIME)


def by_session(db: Database, token: str | None) -> Principal:
    if not token:
        raise PlangateError(Code.UNAUTHENTICATED, "Sign in first, or send an API token as Bearer.")
    return _authenticate(db, session, token)


def by_api_token(db: Database, token: str) -> Principal:
    return _authenticate(db, api_token, token)


@contextmanager
def changing_access(db: Database, by: Principal | None = None) -> Iterator[Connection]:
    """Changes to users, sessions and tokens take turns, and `by` must still have its rights in its turn."""
    with db.write() as connection:
        acquire(connection, Lock.ACCESS)
        schema.require_usable(connection)
        if by and _find(connection, api_token if by.api_token_id else session, by.token)[0] != by:
            raise PlangateError(Code.FORBIDDEN, "Your role changed during this request.")
        yield connection


def _authenticate(db: Database, table: Table, token: str) -> Principal:
    with db.read() as connection:
        schema.require_usable(connection)
        principal, last_used_at = _find(connection, table, token)
    if last_used_at <= clock.now() - _USE_PRECISION:
        with db.write() as connection:
            used = table.update().filter_by(token_hash=hash_token(token))
            connection.execute(used.values(last_used_at=clock.now()))
    return principal


def _find(connection: Connection, table: Table, token: str) -> tuple[Principal, int]:
    """The principal, and when its session or token was last used."""
    live = ~session_has_ended(clock.now()) if table is session else api_token.c.expires_at > clock.now()
    owner = select(table, user.c.name.label("username"), user.c.role, USES_SSO).join_from(table, user)
    found = connection.execute(owner.where(table.c.token_hash == hash_token(token), live)).first()
    if found is None and table is session:
        raise PlangateError(Code.UNAUTHENTICATED, "The session has ended. Sign in again.")
    if found is None:
        message = "This is not a live API token. It may have expired, been revoked, or belong to a Host."
        raise PlangateError(Code.UNAUTHENTICATED, message)
    if table is session:
        scopes, api_token_id = ROLE_SCOPES[found.role], None
    else:
        scopes, api_token_id = within_role(found.scopes, found.role), found.id
    principal = Principal(found.user_id, found.username, found.role, scopes, token, api_token_id, found.sso)
    return principal, found.last_used_at or 0
