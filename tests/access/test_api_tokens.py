"""API tokens for scripts."""

import pytest

from plangate.db import tables
from plangate_admin.access import api_tokens
from tests.support.access import NEW_PASSWORD, add_api_token, add_user, is_signed_in
from tests.support.installation import PASSWORD, error_of, ok
from tests.support.marks import on_one_store


def ids_seen_by(client, **query):
    return {token["id"] for token in ok(client.get("/v1/api-tokens", params=query))["items"]}


def test_a_token_is_shown_once_works_without_csrf_and_stops_when_revoked(plangate):
    created = add_api_token(plangate.admin, ["hosts:write", "hosts:write"])
    path, secret = f"/v1/api-tokens/{created['id']}", created.pop("token")
    assert (created["scopes"], created["last_used_at"]) == (["hosts:write"], None)
    assert plangate.items("/v1/api-tokens") == [created] == [ok(plangate.admin.get(path))]

    script = plangate.client(secret)
    ok(script.post("/v1/hosts", json={"name": "phone"}), 201)
    error_of(script.get("/v1/settings"), 403, "forbidden")
    me = ok(script.get("/v1/auth/me"))
    assert (me["scopes"], me["api_token_id"], me["csrf_token"]) == (["hosts:write"], created["id"], None)
    assert ok(plangate.admin.get(path))["last_used_at"]
    assert secret not in plangate.dump()

    ok(plangate.admin.delete(path), 204)
    assert not is_signed_in(script)
    error_of(plangate.admin.delete(path), 404, "not_found")


def test_a_token_expires_and_is_listed_for_thirty_days_more(plangate, clock):
    script = plangate.client(add_api_token(plangate.admin, expires_in_days=2)["token"])
    clock.advance(hours=47)
    assert is_signed_in(script)
    clock.advance(hours=1)
    assert not is_signed_in(script)
    for days, listed in ((29, [True]), (2, [])):
        clock.advance(days=days)
        plangate.clean_up()
        assert [token["expired"] for token in plangate.items("/v1/api-tokens")] == listed


@on_one_store
@pytest.mark.parametrize("lifetime", [{}, {"expires_in_days": None}])
def test_a_token_lasts_ninety_days_unless_told(plangate, clock, lifetime):
    assert add_api_token(plangate.admin, **lifetime)["expires_at"].startswith("2031-06-08T12")


@on_one_store
@pytest.mark.parametrize(
    "bad", [{"scopes": []}, {"scopes": ["everything"]}, {"expires_in_days": 0}, {"expires_in_days": 367}]
)
def test_a_bad_field_is_named(plangate, bad):
    reply = plangate.admin.post("/v1/api-tokens", json={"name": "script", "scopes": ["hosts:read"], **bad})
    assert error_of(reply, 422, "invalid_request")["message"].startswith(*bad)


def test_nobody_can_grant_a_scope_that_they_lack(plangate):
    operator = plangate.sign_in(add_user(plangate, "operator")["username"])
    reply = operator.post("/v1/api-tokens", json={"name": "script", "scopes": ["hosts:read", "users:admin"]})
    assert "users:admin" in error_of(reply, 403, "forbidden")["message"]
    assert plangate.rows(tables.api_token) == []


def test_a_token_follows_its_owners_role_down_but_never_grows(plangate):
    user = add_user(plangate, "operator")
    token = add_api_token(plangate.sign_in(user["username"]), ["hosts:read", "hosts:write"])
    script = plangate.client(token["token"])
    ok(plangate.edit(f"/v1/users/{user['id']}", role="viewer"))
    ok(script.get("/v1/hosts"))
    error_of(script.post("/v1/hosts", json={"name": "phone"}), 403, "forbidden")
    assert plangate.items("/v1/api-tokens")[0]["effective_scopes"] == ["hosts:read"]
    ok(plangate.edit(f"/v1/users/{user['id']}", role="admin"))
    assert ok(script.get("/v1/auth/me"))["scopes"] == ["hosts:read", "hosts:write"]


def test_even_a_token_with_every_scope_can_make_nothing_that_outlives_it(plangate):
    user = f"/v1/users/{add_user(plangate, 'viewer')['id']}"
    script = plangate.client(add_api_token(plangate.admin, expires_in_days=1)["token"])
    before = plangate.rows(tables.user)
    for reply in (
        script.post("/v1/api-tokens", json={"name": "child", "scopes": ["hosts:read"]}),
        script.post("/v1/users", json={"username": "new", "password": PASSWORD, "role": "viewer"}),
        script.patch(user, json={"role": "admin", "expected_revision": 1}),
        script.post(f"{user}/reset-password", json={"password": NEW_PASSWORD}),
        script.post("/v1/auth/password", json={"current_password": PASSWORD, "new_password": NEW_PASSWORD}),
    ):
        error_of(reply, 403, "forbidden")
    assert plangate.rows(tables.user) == before
    assert len(plangate.rows(tables.api_token)) == 1
    ok(script.delete(user), 204)


def test_users_manage_their_own_tokens_a_token_only_itself_and_administrators_all(plangate):
    user = add_user(plangate, "viewer")
    viewer = plangate.sign_in(user["username"])
    roots, first, second = (add_api_token(who, ["hosts:read"]) for who in (plangate.admin, viewer, viewer))
    script = plangate.client(first["token"])
    assert ids_seen_by(plangate.admin) == {roots["id"], first["id"], second["id"]}
    assert (
        ids_seen_by(viewer) == ids_seen_by(plangate.admin, user_id=user["id"]) == {first["id"], second["id"]}
    )
    assert ids_seen_by(script) == {first["id"]}
    assert ids_seen_by(plangate.client(roots["token"])) == {roots["id"]}
    assert ids_seen_by(viewer, user_id=roots["user_id"]) == set()
    for client, hidden in ((viewer, roots), (script, second)):
        for method in ("GET", "DELETE"):
            error_of(client.request(method, f"/v1/api-tokens/{hidden['id']}"), 404, "not_found")
    ok(script.delete(f"/v1/api-tokens/{first['id']}"), 204)
    ok(plangate.admin.delete(f"/v1/api-tokens/{second['id']}"), 204)
    assert ids_seen_by(plangate.admin) == {roots["id"]}


@on_one_store
def test_a_bearer_token_never_borrows_from_a_cookie_and_neither_stands_in_for_the_other(plangate):
    admin, token = plangate.admin, add_api_token(plangate.admin, ["hosts:read"])["token"]
    error_of(admin.get("/v1/users", headers={"authorization": f"Bearer {token}"}), 403, "forbidden")
    error_of(admin.get("/v1/users", headers={"authorization": "Bearer wrong"}), 401, "unauthenticated")
    assert not is_signed_in(plangate.client(admin.cookies["plangate_session"]))
    as_cookie = {"cookie": f"plangate_session={token}"}
    error_of(plangate.client().get("/v1/hosts", headers=as_cookie), 401, "unauthenticated")


def test_a_users_live_tokens_are_limited(plangate, clock, monkeypatch):
    monkeypatch.setattr(api_tokens, "MAX_LIVE_TOKENS", 1)
    add_api_token(plangate.admin, expires_in_days=1)
    reply = plangate.admin.post("/v1/api-tokens", json={"name": "second", "scopes": ["hosts:read"]})
    error_of(reply, 409, "too_many_api_tokens")
    clock.advance(days=1)
    add_api_token(plangate.admin)
