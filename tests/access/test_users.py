"""Users, roles and passwords."""

import pytest

from plangate.access import users
from plangate.activity.audit import COMMAND_LINE
from plangate.core.errors import PlangateError
from plangate.db import tables
from plangate_admin.access import sessions
from plangate_admin.access import users as user_routes
from tests.support.access import (
    NEW_PASSWORD,
    add_api_token,
    add_user,
    at_once,
    is_signed_in,
    meet_after,
    try_sign_in,
)
from tests.support.installation import PASSWORD, USERNAME, error_of, ok
from tests.support.marks import on_one_store


def path_of(user):
    return f"/v1/users/{user['id']}"


def change_password(client, current=PASSWORD, new=NEW_PASSWORD):
    return client.post("/v1/auth/password", json={"current_password": current, "new_password": new})


def interrupt(monkeypatch, module, name, interruption):
    """Runs `interruption` once, when the product next calls this slow function outside a transaction."""
    original = getattr(module, name)

    def interrupted(*arguments):
        monkeypatch.setattr(module, name, original)
        interruption()
        return original(*arguments)

    monkeypatch.setattr(module, name, interrupted)


def test_users_are_created_listed_and_deleted_and_no_reply_holds_a_hash(plangate):
    user = add_user(plangate, "operator", username="  Ops  Desk ")
    assert (user["username"], user["role"], user["last_sign_in_at"]) == ("Ops Desk", "operator", None)
    assert ok(plangate.admin.get(path_of(user))) == user
    first = ok(plangate.admin.get("/v1/users", params={"limit": 1}))
    assert first["items"] == [user]
    assert [each["username"] for each in plangate.items("/v1/users", cursor=first["next_cursor"])] == [
        USERNAME
    ]
    assert "argon2" not in plangate.admin.get("/v1/users").text

    client = plangate.sign_in("ops desk")
    script = plangate.client(add_api_token(client, ["hosts:read"])["token"])
    assert ok(plangate.admin.get(path_of(user)))["last_sign_in_at"]
    ok(plangate.admin.delete(path_of(user)), 204)
    error_of(plangate.admin.get(path_of(user)), 404, "not_found")
    error_of(try_sign_in(plangate, "ops desk"), 401, "unauthenticated")
    assert (is_signed_in(client), is_signed_in(script)) == (False, False)


def test_a_name_is_taken_whatever_its_case(plangate):
    request = {"username": USERNAME.upper(), "password": PASSWORD, "role": "viewer"}
    error_of(plangate.admin.post("/v1/users", json=request), 409, "name_taken")


@on_one_store
@pytest.mark.parametrize("bad", [{"password": "tooshort123"}, {"role": "owner"}, {"username": " "}])
def test_a_bad_field_is_named_and_the_password_is_not_quoted(plangate, bad):
    request = {"username": "new", "password": PASSWORD, "role": "viewer", **bad}
    reply = plangate.admin.post("/v1/users", json=request)
    assert [each["field"] for each in error_of(reply, 422, "invalid_request")["details"]["fields"]] == [*bad]
    assert request["password"] not in reply.text


def test_a_change_of_role_ends_the_users_sessions_and_naming_the_same_role_does_not(plangate):
    user = add_user(plangate, "operator")
    client = plangate.sign_in(user["username"])
    ok(plangate.edit(path_of(user), role="operator"))
    assert is_signed_in(client)
    assert ok(plangate.edit(path_of(user), role="viewer"))["role"] == "viewer"
    assert not is_signed_in(client)
    assert ok(try_sign_in(plangate, user["username"]))["role"] == "viewer"


def test_a_stale_revision_changes_nothing(plangate):
    user = add_user(plangate, "viewer")
    edited, stale = ok(plangate.edit(path_of(user), role="operator")), {"expected_revision": user["revision"]}
    for reply in (
        plangate.admin.patch(path_of(user), json={"role": "admin", **stale}),
        plangate.admin.post(f"{path_of(user)}/reset-password", json={"password": NEW_PASSWORD, **stale}),
        plangate.admin.delete(path_of(user), params=stale),
    ):
        error_of(reply, 409, "revision_conflict")
    assert ok(plangate.admin.get(path_of(user))) == edited


def test_the_last_administrator_can_leave_only_once_there_is_another(plangate):
    [root] = plangate.items("/v1/users")
    add_user(plangate, "operator")
    error_of(plangate.edit(path_of(root), role="operator"), 409, "last_administrator")
    error_of(plangate.admin.delete(path_of(root)), 409, "last_administrator")
    add_user(plangate, "admin")
    ok(plangate.admin.delete(path_of(root)), 204)


@pytest.mark.parametrize("victims", ["themselves", "each other"])
def test_two_administrators_who_race_leave_one(plangate, monkeypatch, victims):
    add_user(plangate, "admin")
    both = plangate.items("/v1/users")
    one, other = (plangate.sign_in(user["username"]) for user in both)
    demoted, deleted = both if victims == "themselves" else reversed(both)
    meet_after(monkeypatch, user_routes, "_require_another_administrator")
    replies = at_once(
        lambda: one.patch(path_of(demoted), json={"role": "viewer", "expected_revision": 1}),
        lambda: other.delete(path_of(deleted)),
    )
    refusals = [reply.status_code for reply in replies if not reply.is_success]
    assert refusals == [409 if victims == "themselves" else 401]
    assert [user.role for user in plangate.rows(tables.user)].count("admin") == 1


def test_an_administrator_demoted_during_a_request_grants_nothing(plangate, monkeypatch):
    user = add_user(plangate, "admin")
    client = plangate.sign_in(user["username"])
    interrupt(monkeypatch, users, "hash_password", lambda: ok(plangate.edit(path_of(user), role="viewer")))
    reply = client.post("/v1/users", json={"username": "late", "password": PASSWORD, "role": "admin"})
    error_of(reply, 401, "unauthenticated")
    assert len(plangate.items("/v1/users")) == 2


def test_changing_ones_password_replaces_every_session_with_one_new_one(plangate):
    name = add_user(plangate, "viewer")["username"]
    client, elsewhere, copy = plangate.sign_in(name), plangate.sign_in(name), plangate.client()
    copy.cookies.update(client.cookies)
    assert "current_password" in error_of(change_password(client, "wrong"), 422, "invalid_request")["message"]
    assert is_signed_in(elsewhere)

    renewed = ok(change_password(client))
    assert [is_signed_in(each) for each in (client, elsewhere, copy)] == [True, False, False]
    ok(client.post("/v1/auth/logout", headers={"x-csrf-token": renewed["csrf_token"]}))
    error_of(try_sign_in(plangate, name), 401, "unauthenticated")
    ok(try_sign_in(plangate, name, NEW_PASSWORD))


def test_a_reset_ends_the_users_sessions_and_keeps_their_api_tokens(plangate):
    user = add_user(plangate, "viewer")
    client = plangate.sign_in(user["username"])
    script = plangate.client(add_api_token(client, ["hosts:read"])["token"])
    ok(plangate.admin.post(f"{path_of(user)}/reset-password", json={"password": NEW_PASSWORD}))
    assert (is_signed_in(client), is_signed_in(script)) == (False, True)
    error_of(try_sign_in(plangate, user["username"]), 401, "unauthenticated")
    ok(try_sign_in(plangate, user["username"], NEW_PASSWORD))


@on_one_store
def test_a_reset_is_no_way_around_giving_ones_own_current_password(plangate):
    [root] = plangate.items("/v1/users")
    reply = plangate.admin.post(f"{path_of(root)}/reset-password", json={"password": NEW_PASSWORD})
    error_of(reply, 403, "forbidden")


def reset_root(plangate):
    return users.recover_administrator(plangate.db, COMMAND_LINE, USERNAME.upper(), NEW_PASSWORD)


def test_a_sign_in_that_races_with_a_reset_gets_no_session(plangate, monkeypatch):
    interrupt(monkeypatch, sessions, "password_matches", lambda: reset_root(plangate))
    error_of(try_sign_in(plangate), 401, "unauthenticated")
    assert plangate.rows(tables.session) == []


def test_a_sign_in_that_races_with_a_demotion_gets_the_new_role(plangate, monkeypatch):
    user = add_user(plangate, "admin")
    interrupt(monkeypatch, sessions, "password_matches", lambda: plangate.edit(path_of(user), role="viewer"))
    assert ok(try_sign_in(plangate, user["username"]))["role"] == "viewer"


def test_a_change_of_password_that_races_with_a_reset_does_not_undo_it(plangate, monkeypatch):
    client = plangate.sign_in()
    interrupt(monkeypatch, sessions, "password_matches", lambda: reset_root(plangate))
    error_of(change_password(client, new="the intruder's password"), 401, "unauthenticated")
    ok(try_sign_in(plangate, password=NEW_PASSWORD))


@on_one_store
@pytest.mark.parametrize(
    ("username", "password", "cause"), [("nobody", NEW_PASSWORD, "no such user"), (USERNAME, "short", "12")]
)
def test_recovery_names_what_is_wrong(plangate, username, password, cause):
    with pytest.raises(PlangateError, match=cause):
        users.recover_administrator(plangate.db, COMMAND_LINE, username, password)
    ok(try_sign_in(plangate))
