"""Recorded screens: who may see them, how long they stay, and that they never touch a settlement."""

import base64
import json
import random
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from cryptography.fernet import Fernet

from plangate.activity import screens
from plangate.activity.audit import COMMAND_LINE
from plangate.db import tables
from plangate_admin.replay import routes
from plangate_operations.backup import back_up, restore
from plangate_operations.key_rotation import rotate_master_key
from plangate_planner import screens as recording
from plangate_planner import settlement
from tests.support.access import add_api_token, add_user
from tests.support.fleet import call_in_flight
from tests.support.gateway import invoke, rest_event, to_response
from tests.support.installation import decision_request, error_of, image_bytes, ok, screenshot
from tests.support.marks import on_one_store
from tests.support.provider import reset, wait_until
from tests.support.replays import all_written, kept, show

CANARY = b"<script>canary screenshot</script>"
PLANTED = image_bytes() + CANARY * 300
KEY_VARIABLE = "CLOUD_LLM_PROVIDER_ENCRYPTION_KEY"


@pytest.fixture
def host(plangate):
    plangate.add_profile()
    return plangate.add_host(record_screens=True)


@pytest.fixture
def stuck(monkeypatch):
    """No screen is written until this is set."""
    free, store = threading.Event(), screens.store
    monkeypatch.setattr(screens, "store", lambda *arguments: free.wait(60) and store(*arguments))
    yield free
    free.set()
    all_written()


def in_the_clear(data):
    """Whether the canary is in it: as it is, in hex, or in base64 at any offset."""
    forms = [base64.b64encode((CANARY * 2)[start : start + 24]) for start in range(3)]
    return any(form in data for form in (CANARY, CANARY.hex().encode(), *forms))


def test_a_planted_screen_is_kept_as_sent_is_closed_to_others_and_is_nowhere_in_the_clear(plangate, host):
    viewer, operator = (add_user(plangate, role)["username"] for role in ("viewer", "operator"))
    with plangate.served():
        path = show(host, PLANTED, task_id="t")
        wait_until(lambda: kept(plangate) == 1)
        served = plangate.sign_in(operator).get(path)
        error_of(plangate.sign_in(viewer).get(path), 403, "forbidden")
        for outsider in (host.http, plangate.client()):
            error_of(outsider.get(path), 401, "unauthenticated")
        lists = ["/v1/usage/events", "/v1/decisions", "/v1/audit", path.removesuffix("/screenshot")]
        lists.append(f"/v1/tasks/steps?host_id={host.id}&task_id=t")
        replies = json.dumps([ok(plangate.admin.get(each)) for each in lists])

    assert served.content == PLANTED
    assert (served.headers["content-type"], served.headers["cache-control"]) == ("image/png", "no-store")
    assert served.headers["x-content-type-options"] == "nosniff"
    assert {"sandbox", "default-src 'none'"} <= set(served.headers["content-security-policy"].split("; "))
    assert in_the_clear(PLANTED)
    assert in_the_clear(plangate.provider.requests[0].body)
    files = {path.name: path.read_bytes() for path in plangate.folder.rglob("*") if path.is_file()}
    assert b"/screenshot" in files["serve.log"]
    rows = [tuple(row) for table in tables.metadata.sorted_tables for row in plangate.rows(table)]
    assert not any(map(in_the_clear, (replies.encode(), repr(rows).encode(), *files.values())))


def test_a_screen_is_gone_after_seven_days(clock, plangate, host):
    path = show(host, PLANTED)
    clock.advance(days=6, hours=23)
    later = show(host, image_bytes())
    plangate.clean_up()
    assert plangate.admin.get(path).content == PLANTED

    clock.advance(hours=2)

    error_of(plangate.admin.get(path), 404, "not_found")
    assert plangate.clean_up()["deleted_from_screen"] == 1
    assert [row.id for row in plangate.rows(tables.screen)] == [later.split("/")[3]]


def test_past_the_size_limit_the_oldest_go_whoever_sent_them(plangate, host, monkeypatch):
    monkeypatch.setattr(screens, "_BATCH_SIZE", 2)
    assert ok(plangate.admin.get("/v1/settings"))["screens_limit_mb"] == 2000
    quarter = image_bytes().ljust(screens.MB // 4, b"\0")
    paths = [show(each, quarter) for each in (host, plangate.add_host(record_screens=True)) * 4]
    assert "deleted_from_screen" not in plangate.clean_up()

    plangate.configure(screens_limit_mb=1)
    plangate.clean_up()

    assert [plangate.admin.get(path).status_code for path in paths] == [404] * 4 + [200] * 4
    assert ok(plangate.admin.get("/v1/screens")) == {"count": 4, "size_bytes": screens.MB}


def conversations(old, new):
    """Each sends an old screen, and then a new one under a wrong label."""
    urls = [f"data:image/png;base64,{image}" for image in (old, new)]
    sources = [{"type": "base64", "media_type": "image/png", "data": image} for image in (old, new)]
    said = {"role": "assistant", "content": "tap(1, 2)"}

    def turns(first, second):
        return [{"role": "user", "content": [first]}, said, {"role": "user", "content": [second]}]

    return {
        "chat/completions": {
            "messages": turns(*({"type": "image_url", "image_url": {"url": u}} for u in urls))
        },
        "messages": {"max_tokens": 99, "messages": turns(*({"type": "image", "source": s} for s in sources))},
        "responses": {"input": turns(*({"type": "input_image", "image_url": url} for url in urls))},
    }


@on_one_store
def test_every_route_keeps_the_newest_screen_streamed_or_failed(plangate, provider, host):
    new = image_bytes(image_format="JPEG") + random.Random(1).randbytes(50_000)
    for route, request in conversations(screenshot(), base64.b64encode(new).decode()).items():
        for stream in (False, True):
            assert host.http.post(f"/v1/{route}", json={"model": "m", "stream": stream, **request}).is_success
    provider.next(reset)
    error_of(host.decide(screenshot_base64=base64.b64encode(new).decode()), 502, "provider_error")
    all_written()

    served = [
        plangate.admin.get(f"/v1/decisions/{each['id']}/screenshot")
        for each in plangate.items("/v1/decisions")
    ]

    assert [(each.headers["content-type"], each.content) for each in served] == [("image/jpeg", new)] * 7


@on_one_store
def test_nothing_is_kept_or_done_unless_the_host_records_and_the_history_is_on(plangate, host, monkeypatch):
    started = []
    monkeypatch.setattr(recording, "_start", lambda *arguments: started.append(arguments))
    other = plangate.add_host()
    assert ok(plangate.admin.get(other.path))["record_screens"] is False
    paths = [show(other, PLANTED)]
    plangate.configure(history_enabled=False)
    paths.append(show(host, PLANTED))

    assert (started, kept(plangate)) == ([], 0)
    assert [plangate.admin.get(path).status_code for path in paths] == [404, 404]


@on_one_store
def test_a_refused_call_or_one_with_no_screen_keeps_nothing(plangate, host):
    ok(host.decide())
    host.limit(0)
    error_of(host.decide(screenshot_base64=screenshot()), 429, "budget_exhausted")
    all_written()
    assert kept(plangate) == 0


@on_one_store
def test_stuck_screens_delay_no_settlement_and_their_backlog_is_bounded(plangate, host, stuck, monkeypatch):
    monkeypatch.setattr(recording, "MAX_BACKLOG_BYTES", 10 * len(screenshot()))
    for _ in range(12):
        ok(host.decide(screenshot_base64=screenshot()))
    assert (host.counts(), kept(plangate)) == ((12 * 120, 0, 0), 0)

    stuck.set()
    all_written()

    assert kept(plangate) == 10
    assert plangate.admin.get(show(host, image_bytes())).content == image_bytes()


@pytest.mark.parametrize("fault", ["no table", "little room"])
def test_a_screen_that_cannot_be_written_costs_nothing_else(plangate, store, host, monkeypatch, fault):
    if fault == "no table":
        plangate.execute("DROP TABLE screen")
    else:
        monkeypatch.setattr(screens, "MIN_FREE_BYTES", 2**62)
    logged = []
    monkeypatch.setattr(settlement, "log", lambda *line, **fields: logged.append((line[1], fields)))

    show(host, PLANTED)

    assert (host.counts(), len(plangate.items("/v1/decisions"))) == ((120, 0, 0), 1)
    # PostgreSQL's disk is not ours to see.
    assert [line for line, _ in logged] == ["screen not kept"] * (fault == "no table" or store == "sqlite")
    assert not in_the_clear(repr(logged).encode())


def decide_on_lambda(host):
    body = json.dumps(decision_request(screenshot_base64=screenshot()))
    event = rest_event("POST", "/v1/planner/decide", {"authorization": f"Bearer {host.token}"}, body)
    context = SimpleNamespace(get_remaining_time_in_millis=lambda: 300_000)
    return ok(to_response(invoke(event, host.installation.services, context)))


@on_one_store
def test_on_lambda_the_reply_waits_a_moment_for_the_screen_but_the_settlement_does_not(
    plangate, host, stuck, monkeypatch
):
    monkeypatch.setattr(recording, "WAIT_SECONDS", 60)
    with ThreadPoolExecutor() as pool:
        call = pool.submit(decide_on_lambda, host)
        wait_until(lambda: host.counts() == (120, 0, 0))
        assert not call.done()
        stuck.set()
        call.result()
    assert kept(plangate) == 1

    stuck.clear()
    monkeypatch.setattr(recording, "WAIT_SECONDS", 0.01)
    assert decide_on_lambda(host)["budget"]["used"] == 240


@on_one_store
def test_the_largest_screen_that_is_served_on_lambda_fits_its_reply(plangate, host):
    largest = image_bytes().ljust(routes.MAX_LAMBDA_IMAGE_BYTES, b"\0")
    headers = {"authorization": f"Bearer {add_api_token(plangate.admin)['token']}"}

    result = invoke(rest_event("GET", show(host, largest), headers), plangate.services)

    assert (result["isBase64Encoded"], to_response(result).content == largest) == (True, True)
    assert len(json.dumps(result)) <= 6 * 1024**2
    assert (
        "6 MB" in error_of(plangate.admin.get(show(host, largest + b"\0")), 422, "invalid_request")["message"]
    )


def test_switching_off_keeps_screens_until_they_are_deleted_and_the_audit_says_so(
    plangate, host, monkeypatch
):
    other, gone = (plangate.add_host(record_screens=True) for _ in range(2))
    for each in (host, host, host, other, gone):
        show(each, PLANTED)
    host.edit(record_screens=False)
    ok(plangate.admin.delete(gone.path))
    assert [kept(plangate, of) for of in (host.id, "not_recording", "all")] == [3, 4, 5]
    viewer = plangate.sign_in(add_user(plangate, "viewer")["username"])
    error_of(viewer.post("/v1/screens/delete", json={"of": "all"}), 403, "forbidden")
    for body in ({}, {"of": ""}, {"of": "phone-1"}):
        error_of(plangate.admin.post("/v1/screens/delete", json=body), 422, "invalid_request")
    monkeypatch.setattr(screens, "_BATCH_SIZE", 2)
    monkeypatch.setattr(routes, "DELETION_SECONDS", 0)

    results = [
        ok(plangate.admin.post("/v1/screens/delete", json={"of": of}))
        for of in (host.id, host.id, "not_recording")
    ]

    assert [(each["deleted"], each["remaining"]) for each in results] == [(2, 1), (1, 0), (1, 0)]
    assert [row.host_id for row in plangate.rows(tables.screen)] == [other.id]
    first = plangate.items("/v1/audit", action="screens.deleted")[-1]
    assert (first["target_id"], first["details"]) == (host.id, {"screens": 3})


def test_a_screen_that_was_still_waiting_is_not_kept_after_switching_off(plangate, host, stuck):
    with call_in_flight(host, screenshot_base64=screenshot()):
        host.edit(record_screens=False)
    stuck.set()
    all_written()
    assert kept(plangate) == 0


def test_recording_is_set_in_bulk_and_no_other_bulk_change_undoes_it(plangate, host):
    other = plangate.add_host(name="other")

    def edit(**request):
        ok(plangate.admin.post("/v1/hosts/bulk/edit", json=request))
        return [ok(plangate.admin.get(each.path))["record_screens"] for each in (host, other)]

    request = {"all_hosts": True, "record_screens": True}
    assert ok(plangate.admin.post("/v1/hosts/bulk/preview-edit", json=request))["changed_count"] == 1
    assert edit(**request) == [True, True]
    [change] = plangate.items("/v1/audit", action="host.updated")
    assert (change["previous"], change["details"]["record_screens"]) == ({"record_screens": False}, True)
    assert edit(text="name,limit\nother,5000") == edit(all_hosts=True, enabled=False) == [True, True]
    assert edit(text="other", record_screens=False) == [True, False]


def test_screens_outlast_a_key_rotation_and_only_the_new_key_opens_them(plangate, host):
    path, old, new = show(host, PLANTED), plangate.environment[KEY_VARIABLE], Fernet.generate_key().decode()
    plangate.restart(**{KEY_VARIABLE: f"{new},{old}"})
    rotate_master_key(plangate.services, COMMAND_LINE)

    plangate.restart(**{KEY_VARIABLE: new})
    assert plangate.admin.get(path).content == PLANTED
    plangate.restart(**{KEY_VARIABLE: old})
    error_of(plangate.admin.get(path), 503, "encryption_unavailable")


@pytest.mark.parametrize("store", ["sqlite"])
def test_a_backup_brings_screens_back(plangate, host):
    path, backup = show(host, PLANTED), plangate.folder / "backup.zip"
    back_up(plangate.services, backup)
    plangate.restart(PLANGATE_DATA_DIR=str(plangate.folder / "elsewhere"))
    restore(plangate.services, backup, replace=False)
    assert plangate.admin.get(path).content == PLANTED
