"""Users and their roles."""

from sqlalchemy import Connection, RowMapping, select

from plangate.access import users
from plangate.access.passwords import NO_PASSWORD
from plangate.access.principals import USES_SSO, Role, Scope, changing_access
from plangate.access.users import (
    USER_ROWS,
    USERS,
    NewUser,
    PasswordReset,
    User,
    end_sessions,
    read_user,
    require_local,
)
from plangate.activity import audit
from plangate.activity.audit import Action, Actor
from plangate.core.errors import Code, PlangateError
from plangate.core.models import Input, MaybeAtRevision, Page, Revision
from plangate.db import tables
from plangate.web.routing import Router
from plangate_admin.access import api_tokens
from plangate_admin.guard import Admin, SessionAdmin
from plangate_admin.paging import PageQuery, newest_first

router = Router()


class UserEdit(Input):
    expected_revision: Revision
    role: Role


@router.get("/v1/users", Scope.USERS_ADMIN)
def list_users(admin: Admin, query: PageQuery) -> Page[User]:
    """The users, newest first."""
    with admin.db.read() as connection:
        return newest_first(connection, tables.user, USER_ROWS, query, User.model_validate)


@router.post("/v1/users", Scope.USERS_ADMIN, 201)
def create_user(admin: SessionAdmin, body: NewUser) -> User:
    """Add a user."""
    return users.create_user(admin.db, admin.actor, body, admin.principal)


@router.get("/v1/users/{user_id}", Scope.USERS_ADMIN)
def get_user(admin: Admin, user_id: str) -> User:
    """One user."""
    with admin.db.read() as connection:
        return read_user(connection, user_id)


@router.patch("/v1/users/{user_id}", Scope.USERS_ADMIN)
def edit_user(admin: SessionAdmin, user_id: str, body: UserEdit) -> User:
    """Change a user's role, which ends their sessions."""
    with changing_access(admin.db, admin.principal) as connection:
        user = USERS.lock(connection, user_id, body.expected_revision)
        if body.role != user["role"]:
            require_local(user["password_hash"] == NO_PASSWORD, "role")
            _require_another_administrator(connection, user)
            USERS.update(connection, user_id, role=body.role)
            end_sessions(connection, user_id)
            details = {"role": body.role, "previous_role": user["role"]}
            audit.record_edit(connection, admin.actor, Action.USER_UPDATED, user_id, dict(user), details)
        return read_user(connection, user_id)


@router.delete("/v1/users/{user_id}", Scope.USERS_ADMIN)
def delete_user(admin: Admin, user_id: str, query: MaybeAtRevision) -> None:
    """Delete a user, with their sessions and API tokens."""
    with changing_access(admin.db, admin.principal) as connection:
        user = USERS.lock(connection, user_id, query.expected_revision)
        _require_another_administrator(connection, user)
        remove_user(connection, admin.actor, user)


@router.post("/v1/users/{user_id}/reset-password", Scope.USERS_ADMIN)
def reset_password(admin: SessionAdmin, user_id: str, body: PasswordReset) -> User:
    """Set another user's password, which ends their sessions and lifts their throttle."""
    return users.reset_password(admin.db, admin.actor, admin.principal, user_id, body)


def remove_user(connection: Connection, actor: Actor, user: RowMapping) -> None:
    api_tokens.revoke_where(connection, actor, tables.api_token.c.user_id == user["id"])
    USERS.delete(connection, user)
    audit.record(connection, actor, Action.USER_DELETED, user["id"], role=user["role"])


def _require_another_administrator(connection: Connection, leaving: RowMapping) -> None:
    """Only one with a password counts, since the others cannot sign in while their issuer is down."""
    local = select(tables.user.c.id).filter_by(role="admin").where(~USES_SSO)
    if connection.scalars(local.limit(2)).all() == [leaving["id"]]:
        message = (
            "This is the last administrator with a password. Make another such user an administrator first."
        )
        raise PlangateError(Code.LAST_ADMINISTRATOR, message)
