"""Making a user and setting a password, which both the admin API and `plangate create-admin` do."""

from sqlalchemy import Connection, select

from plangate.access.passwords import NO_PASSWORD, NewPassword, hash_name, hash_password
from plangate.access.principals import USES_SSO, Principal, Role, changing_access
from plangate.activity import audit
from plangate.activity.audit import Action, Actor
from plangate.core.errors import Code, PlangateError, not_found
from plangate.core.models import Input, Name, Output, Revision, Timestamp, name_key
from plangate.core.parsing import validate
from plangate.db import schema, tables
from plangate.db.database import Database
from plangate.db.records import Records, fetch_one

USERS = Records(tables.user, "user", "usr")

USER_ROWS = select(tables.user, tables.user.c.name.label("username"), USES_SSO)


class NewUser(Input):
    username: Name
    password: NewPassword
    role: Role


class PasswordReset(Input):
    password: NewPassword
    expected_revision: Revision | None = None


class User(Output):
    id: str
    username: str
    role: Role
    sso: bool
    revision: int
    created_at: Timestamp
    updated_at: Timestamp
    last_sign_in_at: Timestamp | None


def create_user(db: Database, actor: Actor, new: NewUser, by: Principal | None = None) -> User:
    password_hash, name_hash = hash_password(new.password), hash_name(new.username)
    with changing_access(db, by) as connection:
        user_id = USERS.insert(connection, name=new.username, password_hash=password_hash, role=new.role)
        _lift_throttle(connection, name_hash)
        audit.record(connection, actor, Action.USER_CREATED, user_id, role=new.role)
        return read_user(connection, user_id)


def require_local(sso: bool, what: str) -> None:
    if sso:
        message = f"This user signs in by single sign-on, so their {what} is set at the identity provider."
        raise PlangateError(Code.FORBIDDEN, message)


def reset_password(
    db: Database, actor: Actor, by: Principal | None, user_id: str, reset: PasswordReset
) -> User:
    if by and by.user_id == user_id:
        message = "To change your own password, send the current one to /v1/auth/password."
        raise PlangateError(Code.FORBIDDEN, message)
    with db.read() as connection:
        username = read_user(connection, user_id).username
    password_hash, name_hash = hash_password(reset.password), hash_name(username)
    with changing_access(db, by) as connection:
        user = USERS.lock(connection, user_id, reset.expected_revision)
        require_local(user["password_hash"] == NO_PASSWORD, "password")
        set_password(connection, user_id, password_hash, name_hash)
        audit.record(connection, actor, Action.PASSWORD_RESET, user_id)
        return read_user(connection, user_id)


def recover_administrator(db: Database, actor: Actor, username: str, password: str) -> User:
    """Reset a password by name, for someone who holds the database and cannot sign in. The role stays."""
    reset = validate(PasswordReset, {"password": password})
    with db.read() as connection:
        schema.require_usable(connection)
        user_id = connection.scalar(select(tables.user.c.id).filter_by(name_key=name_key(username)))
    if user_id is None:
        raise not_found("user")
    return reset_password(db, actor, None, user_id, reset)


def set_password(connection: Connection, user_id: str, password_hash: str, name_hash: str) -> None:
    USERS.update(connection, user_id, password_hash=password_hash)
    end_sessions(connection, user_id)
    _lift_throttle(connection, name_hash)


def read_user(connection: Connection, user_id: str) -> User:
    return User.model_validate(fetch_one(connection, USER_ROWS.where(tables.user.c.id == user_id), "user"))


def end_sessions(connection: Connection, user_id: str) -> None:
    connection.execute(tables.session.delete().filter_by(user_id=user_id))


def _lift_throttle(connection: Connection, name_hash: str) -> None:
    connection.execute(tables.sign_in_throttle.delete().filter_by(name_hash=name_hash))
