"""Signing in and out. The database holds only a hash of the cookie's token."""

from dataclasses import dataclass, field, replace
from typing import Self

from sqlalchemy import Connection, select

from plangate.access.passwords import NewPassword, Password, hash_name, hash_password, password_matches
from plangate.access.principals import ROLE_SCOPES, USES_SSO, Principal, Role, Scope, changing_access
from plangate.access.users import require_local, set_password
from plangate.activity import audit
from plangate.activity.audit import Action
from plangate.core import clock
from plangate.core.errors import Code, PlangateError, invalid_field
from plangate.core.ids import hash_token, new_token
from plangate.core.models import Input, Name, Output, name_key
from plangate.db import schema
from plangate.db.tables import session, user
from plangate.web.http import Response
from plangate.web.routing import PUBLIC, Router
from plangate_admin.access.cookies import SESSION_COOKIE, read_cookie, set_cookie
from plangate_admin.access.throttle import Throttle, browser_mark_for, sources_of
from plangate_admin.guard import SIGNED_IN, Admin, SessionAdmin, Visitor

router = Router()

# Marks a browser that has signed in before, which is throttled apart from strangers.
_MARK_COOKIE = "plangate_browser"
_MARK_SECONDS = 365 * 24 * 3600


class Credentials(Input):
    username: Name
    password: Password


class PasswordChange(Input):
    current_password: Password
    new_password: NewPassword


class Me(Output):
    user_id: str
    username: str
    role: Role
    sso: bool
    scopes: list[Scope]
    csrf_token: str | None
    api_token_id: str | None

    @classmethod
    def of(cls, principal: Principal) -> Self:
        return cls(
            user_id=principal.user_id,
            username=principal.username,
            role=principal.role,
            sso=principal.sso,
            scopes=sorted(principal.scopes),
            csrf_token=principal.csrf_token,
            api_token_id=principal.api_token_id,
        )


@dataclass(frozen=True)
class NewSession:
    principal: Principal
    browser_mark: str = field(repr=False)


@router.post("/v1/auth/login", PUBLIC, returns=Me)
def sign_in(visitor: Visitor, body: Credentials) -> Response:
    """Start a session."""
    db, stranger, mark = visitor.db, visitor.actor, read_cookie(visitor.request, _MARK_COOKIE)
    named = select(user).filter_by(name_key=name_key(body.username))
    name_hash = hash_name(body.username)
    with db.read() as connection:
        schema.require_usable(connection)
        found = connection.execute(named).first()
        Throttle(name_hash, sources_of(connection, found, stranger.source_ip, mark)).check(connection)
    checked_hash = found.password_hash if found else None
    matches = password_matches(body.password, checked_hash)
    with changing_access(db) as connection:
        # The password or the role may have changed while the hash was being checked.
        found = connection.execute(named).first()
        throttle = Throttle(name_hash, sources_of(connection, found, stranger.source_ip, mark))
        throttle.check(connection)
        if found and matches and found.password_hash == checked_hash:
            throttle.forget_failures(connection)
            connection.execute(user.update().filter_by(id=found.id).values(last_sign_in_at=clock.now()))
            actor = replace(stranger, id=found.id, name=found.name)
            audit.record(connection, actor, Action.SIGNED_IN, found.id)
            return _session_reply(visitor, start_session(connection, found.id))
        if throttle.count_failure(connection) and found:
            audit.record(connection, stranger, Action.SIGN_IN_THROTTLED, found.id)
    raise PlangateError(Code.UNAUTHENTICATED, "The user name or the password is wrong.")


@router.post("/v1/auth/logout", SIGNED_IN, 204)
def sign_out(admin: SessionAdmin) -> Response:
    """End the session."""
    with changing_access(admin.db, admin.principal) as connection:
        connection.execute(session.delete().filter_by(token_hash=hash_token(admin.principal.token)))
        audit.record(connection, admin.actor, Action.SIGNED_OUT, admin.principal.user_id)
    response = Response(status=204)
    set_cookie(admin.request, response, SESSION_COOKIE, "", seconds=0)
    return response


@router.post("/v1/auth/password", SIGNED_IN, returns=Me)
def change_password(admin: SessionAdmin, body: PasswordChange) -> Response:
    """Change your password. All your sessions end, and the reply starts a new one with a new CSRF token."""
    db, principal = admin.db, admin.principal
    require_local(principal.sso, "password")
    # A stolen session must not be a way to guess the password freely.
    throttle = Throttle(hash_name(principal.username), ("password change",))
    with db.read() as connection:
        throttle.check(connection)
        current_hash = connection.scalar(select(user.c.password_hash).filter_by(id=principal.user_id))
    matches = password_matches(body.current_password, current_hash)
    new_hash = hash_password(body.new_password)
    with changing_access(db, principal) as connection:
        throttle.check(connection)
        if matches:
            set_password(connection, principal.user_id, new_hash, throttle.name_hash)
            audit.record(connection, admin.actor, Action.PASSWORD_CHANGED, principal.user_id)
            return _session_reply(admin, start_session(connection, principal.user_id))
        throttle.count_failure(connection)
    raise invalid_field("current_password", "is wrong")


@router.get("/v1/auth/me", SIGNED_IN)
def me(admin: Admin) -> Me:
    """Who is signed in, and what they may do."""
    return Me.of(admin.principal)


def start_session(connection: Connection, user_id: str) -> NewSession:
    token, now = new_token("pgs"), clock.now()
    row = {"token_hash": hash_token(token), "user_id": user_id, "created_at": now, "last_used_at": now}
    connection.execute(session.insert().values(row))
    owner = connection.execute(select(user, USES_SSO).filter_by(id=user_id)).one()
    principal = Principal(owner.id, owner.name, owner.role, ROLE_SCOPES[owner.role], token, sso=owner.sso)
    return NewSession(principal, browser_mark_for(owner.password_hash))


def _session_reply(visitor: Visitor, started: NewSession) -> Response:
    request, response = visitor.request, Response.json(Me.of(started.principal))
    set_cookie(request, response, SESSION_COOKIE, started.principal.token)
    if "origin" in request.headers:  # Browsers send it with every POST, and scripts do not.
        set_cookie(request, response, _MARK_COOKIE, started.browser_mark, "/v1/auth/login", _MARK_SECONDS)
    return response
