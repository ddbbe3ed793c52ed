"""Guessing passwords."""

from collections import Counter

import pytest

from plangate.access.passwords import hash_password
from plangate.access.users import recover_administrator
from plangate.activity.audit import COMMAND_LINE
from plangate.core.ids import hash_token
from plangate.db import tables
from plangate_admin.access import throttle
from tests.support.access import NEW_PASSWORD, add_user, at_once, meet_after, try_sign_in
from tests.support.installation import PASSWORD, USERNAME, error_of, ok
from tests.support.marks import on_one_store


def guess(plangate, times, username=USERNAME, source_ip="127.0.0.1"):
    return [try_sign_in(plangate, username, "wrong", source_ip).status_code for _ in range(times)]


def wait_asked_by(reply):
    error_of(reply, 429, "too_many_sign_ins")
    return int(reply.headers["retry-after"])


@pytest.fixture(autouse=True)
def slow_to_check(plangate):
    """Parallel guesses overlap while their hashes are checked, so the hash must have its full cost."""
    plangate.execute(tables.user.update().values(password_hash=hash_password(PASSWORD)))


@pytest.fixture
def low_limits(monkeypatch):
    """Each guess costs two Argon2 hashes."""
    monkeypatch.setattr(throttle, "_MAX_FAILURES", 2)
    monkeypatch.setattr(throttle, "_MAX_UNFAMILIAR_FAILURES", 5)


def test_ten_failures_in_a_row_refuse_even_the_right_password_until_the_wait_is_over(plangate, clock):
    assert guess(plangate, 11) == [401] * 10 + [429]
    plangate.restart()
    seconds = wait_asked_by(try_sign_in(plangate))
    assert 0 < seconds <= 60
    clock.advance(seconds=seconds)
    ok(try_sign_in(plangate))
    assert guess(plangate, 2) == [401, 401]
    [event] = plangate.items("/v1/audit", action="user.sign_in_throttled")
    assert (event["target_name"], event["actor_id"]) == (USERNAME, None)


@on_one_store
@pytest.mark.usefixtures("low_limits")
@pytest.mark.parametrize("username", [USERNAME, "nobody"])
def test_the_wait_grows_to_a_quarter_of_an_hour_for_known_and_unknown_names_alike(plangate, clock, username):
    guess(plangate, 1, username)
    minutes = []
    for _ in range(6):
        assert guess(plangate, 1, f" {username.upper()}\u200b") == [401]
        seconds = wait_asked_by(try_sign_in(plangate, username))
        minutes.append(round(seconds / 60))
        clock.advance(seconds=seconds)
    assert minutes == [1, 2, 4, 8, 15, 15]


def test_parallel_guesses_cannot_slip_past_the_limit(plangate):
    statuses = at_once(*[lambda: guess(plangate, 1)[0]] * 24)
    assert Counter(statuses) == {401: 10, 429: 14}


@pytest.mark.usefixtures("low_limits")
def test_two_guesses_cannot_share_the_last_try(plangate, monkeypatch):
    guess(plangate, 1)
    meet_after(monkeypatch, throttle.Throttle, "check")
    assert sorted(at_once(*[lambda: guess(plangate, 1)[0]] * 2)) == [401, 429]


@pytest.mark.usefixtures("low_limits")
def test_parallel_right_passwords_are_not_taken_for_guesses(plangate):
    assert at_once(*[lambda: try_sign_in(plangate).status_code] * 6) == [200] * 6


@on_one_store
@pytest.mark.usefixtures("low_limits")
def test_a_stranger_locks_out_neither_another_address_nor_another_user(plangate):
    other = add_user(plangate, "viewer")
    assert guess(plangate, 3, source_ip="192.0.2.1") == [401, 401, 429]
    ok(try_sign_in(plangate, source_ip="192.0.2.2"))
    ok(try_sign_in(plangate, other["username"], source_ip="192.0.2.1"))
    assert guess(plangate, 1, source_ip="192.0.2.1") == [429]


@pytest.mark.usefixtures("low_limits")
def test_guesses_from_many_addresses_are_stopped_but_a_familiar_address_still_gets_in(plangate):
    ok(try_sign_in(plangate, source_ip="198.51.100.7"))
    for username in (USERNAME, "nobody"):
        statuses = [guess(plangate, 1, username, f"192.0.2.{number}")[0] for number in range(6)]
        assert statuses == [401] * 5 + [429]
    ok(try_sign_in(plangate, source_ip="198.51.100.7"))
    assert guess(plangate, 1, source_ip="192.0.2.99") == [429]


@on_one_store
@pytest.mark.usefixtures("low_limits")
@pytest.mark.parametrize(
    "addresses",
    [("2001:db8::1", "2001:db8::2", "2001:db8::f:3"), ("192.0.2.1", "::ffff:192.0.2.1", "192.0.2.1")],
)
def test_one_subscribers_addresses_share_a_count(plangate, addresses):
    assert [guess(plangate, 1, source_ip=address)[0] for address in addresses] == [401, 401, 429]


@on_one_store
def test_a_browser_that_has_signed_in_gets_past_a_stranger_on_the_same_address(plangate):
    with plangate.served() as stack:
        browser = plangate.client()
        browser.headers["origin"] = stack.url

        def sign_in(password=PASSWORD):
            return browser.post("/v1/auth/login", json={"username": USERNAME, "password": password})

        ok(browser.post("/v1/auth/logout", headers={"x-csrf-token": ok(sign_in())["csrf_token"]}))
        assert guess(plangate, 11)[-1] == 429
        wait_asked_by(try_sign_in(plangate, headers={"cookie": "plangate_browser=forged"}))
        ok(sign_in())
        assert [sign_in("wrong").status_code for _ in range(11)] == [401] * 10 + [429]


@pytest.mark.usefixtures("low_limits")
def test_a_reset_of_the_password_lifts_the_throttle(plangate):
    user = add_user(plangate, "viewer")
    assert guess(plangate, 3, user["username"])[-1] == guess(plangate, 3)[-1] == 429
    ok(plangate.admin.post(f"/v1/users/{user['id']}/reset-password", json={"password": NEW_PASSWORD}))
    ok(try_sign_in(plangate, user["username"], NEW_PASSWORD))
    wait_asked_by(try_sign_in(plangate))
    recover_administrator(plangate.db, COMMAND_LINE, USERNAME, NEW_PASSWORD)
    ok(try_sign_in(plangate, password=NEW_PASSWORD))


@on_one_store
@pytest.mark.usefixtures("low_limits")
def test_a_session_cannot_guess_its_users_password_freely(plangate):
    def change(current):
        body = {"current_password": current, "new_password": NEW_PASSWORD}
        return plangate.admin.post("/v1/auth/password", json=body)

    assert [change("wrong").status_code, change("wrong").status_code] == [422, 422]
    wait_asked_by(change(PASSWORD))
    ok(try_sign_in(plangate))


def test_nothing_typed_is_stored_or_logged_and_counts_are_deleted_after_a_day(plangate, clock, capsys):
    mistyped = "my password in the name field"
    error_of(try_sign_in(plangate, mistyped, "some other secret"), 401, "unauthenticated")
    logged = capsys.readouterr().out
    assert '"status":401' in logged
    for secret in (mistyped, hash_token(mistyped), "some other secret"):
        assert secret not in plangate.dump() + logged
    clock.advance(hours=23)
    plangate.clean_up()
    assert plangate.rows(tables.sign_in_throttle)
    clock.advance(hours=2)
    plangate.clean_up()
    assert not plangate.rows(tables.sign_in_throttle)


def test_a_throttled_sign_in_hashes_nothing(plangate, monkeypatch):
    def guess():
        return plangate.client().post("/v1/auth/login", json={"username": "root", "password": "wrong"})

    assert [guess().status_code for _ in range(10)] == [401] * 10
    monkeypatch.setattr("plangate.access.passwords.Argon2id", None)
    error_of(guess(), 429, "too_many_sign_ins")
