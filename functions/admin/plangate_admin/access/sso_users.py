"""Users of single sign-on. One is an issuer and a subject: a name is only ever shown."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count
from typing import Any

from sqlalchemy import Connection, RowMapping, select

from plangate.access.passwords import NO_PASSWORD
from plangate.access.principals import ROLE_SCOPES, Principal, Role, changing_access
from plangate.access.users import USERS, end_sessions
from plangate.activity import audit
from plangate.activity.audit import Action, Actor
from plangate.core import clock
from plangate.core.config import Config
from plangate.core.errors import Code, PlangateError
from plangate.core.models import name_key
from plangate.db.tables import sso_identity, user
from plangate.services import Services
from plangate_admin.access.sessions import start_session
from plangate_admin.access.sso_issuer import claim_at
from plangate_admin.access.users import remove_user

Claims = Mapping[str, Any]


def sign_in(services: Services, stranger: Actor, claims: Claims) -> Principal:
    identity = {"issuer": claims["iss"], "subject": claims["sub"]}
    role, actor = _role_of(services.config, claims), replace(stranger, name="single sign-on")
    with changing_access(services.db) as connection:
        known = select(user).join(sso_identity).filter_by(**identity)
        found = connection.execute(known).mappings().first()
        if role:
            name = _free_name(connection, claims, found)
            if found:
                user_id = found["id"]
                _update(connection, actor, found, {"name": name, "role": role})
            else:
                user_id = USERS.insert(connection, name=name, password_hash=NO_PASSWORD, role=role)
                connection.execute(sso_identity.insert().values(user_id=user_id, **identity))
                audit.record(connection, actor, Action.USER_CREATED, user_id, role=role, **identity)
            connection.execute(user.update().filter_by(id=user_id).values(last_sign_in_at=clock.now()))
            audit.record(connection, replace(stranger, id=user_id, name=name), Action.SIGNED_IN, user_id)
            return start_session(connection, user_id).principal
        # Or their other sessions and their API tokens would keep the role that they have lost.
        if found:
            remove_user(connection, actor, found)
    claim = services.config.oidc_role_claim
    cause = "sent no" if claim_at(claims, claim) is None else "gives you none in its"
    message = f"You have no role in Plangate: the identity provider {cause} “{claim}” claim."
    raise PlangateError(Code.FORBIDDEN, message)


def _role_of(config: Config, claims: Claims) -> Role | None:
    """The highest that any of the claim's values maps to."""
    found, mapping = claim_at(claims, config.oidc_role_claim), config.oidc_roles or []
    # Zitadel gives roles as the keys of an object.
    values = list(found) if isinstance(found, list | dict) else [found]
    if config.oidc_role_claim == "email":
        # Some issuers let anyone type any address.
        values = [str(found).lower()] if claims.get("email_verified") in (True, "true") else []
        mapping = [(value.lower(), role) for value, role in mapping]
    granted = {role for value, role in mapping if value in values}
    return next((role for role in ROLE_SCOPES if role in granted), None)


def _free_name(connection: Connection, claims: Claims, found: RowMapping | None) -> str:
    """Always marked, so that nobody can pass for a local user in the audit log."""
    given = (claims.get(name) for name in ("preferred_username", "email", "name", "sub"))
    words = (
        "".join(filter(str.isprintable, " ".join(each.split()))) for each in given if isinstance(each, str)
    )
    stem = next(filter(None, map(str.strip, words)), "user")[:180].strip()
    names = (f"{stem} (SSO{f' {number}' * (number > 1)})" for number in count(1))
    others = select(user.c.id).where(user.c.id != (found["id"] if found else ""))
    return next(name for name in names if not connection.scalar(others.filter_by(name_key=name_key(name))))


def _update(connection: Connection, actor: Actor, found: RowMapping, wanted: dict[str, str]) -> None:
    if changes := {name: value for name, value in wanted.items() if found[name] != value}:
        USERS.update(connection, found["id"], **changes)
        audit.record_edit(connection, actor, Action.USER_UPDATED, found["id"], dict(found), changes)
    if "role" in changes:
        end_sessions(connection, found["id"])
