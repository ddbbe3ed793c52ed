"""A decision and every admin route, over HTTP. The databases take turns, so that noise hits them alike."""

import itertools
import statistics
import time
from collections import defaultdict
from urllib.parse import urlsplit

from plangate.core import clock
from plangate_admin.app import app as admin_app
from tests.benchmarks.decisions.instant_provider import instant_provider
from tests.benchmarks.decisions.load import Probe, interleave
from tests.benchmarks.decisions.workloads import TEXT, USUAL
from tests.benchmarks.scale import bulk
from tests.benchmarks.scale.report import DECISION_LIMIT, LIST_LIMIT, Row
from tests.support.installation import PASSWORD, USERNAME, ok
from tests.support.protocols import CHAT, PATHS
from tests.support.provider import wait_until

ROUNDS = 5
DECISIONS = 1000
_TIMED_AS_JOBS = {"/v1/usage/export", *bulk.PATHS}
# They need an issuer or a destination, and read no table that grows.
_LEFT_OUT = {"/console/sso/start", "/console/sso/finish", "/v1/alerts/test"}

_numbers = itertools.count()


class Timer:
    """An administrator's client that notes how long each request took, under its route and variant."""

    def __init__(self, plangate):
        self.plangate, self.http = plangate, plangate.sign_in()
        self.milliseconds = defaultdict(list)
        self.routes = set()

    def __call__(self, method, path, body=None, *, variant="", http=None, **query):
        started = time.perf_counter()
        response = (http or self.http).request(method, path, json=body, params=query or None)
        elapsed = time.perf_counter() - started
        assert response.status_code < 400, (method, path, response.text)
        matched = next(each for each in admin_app.router.routes if each.path_regex.match(path))
        route = matched.endpoint.routes[method]
        self.routes.add((route.method, route.path))
        self.milliseconds[f"`{method} {route.path}` {variant}".strip()].append(elapsed * 1000)
        return response.json() if response.content and "json" in response.headers["content-type"] else None


def time_decisions(installations):
    """On text, with the lean client and provider, since the lists' limit is a multiple of this."""
    probes = {}
    with instant_provider() as port:
        for plangate in installations:
            plangate.add_profile(base_url=f"http://127.0.0.1:{port}/v1")
            # A Host with as much history as any other, in a group with a budget.
            host = plangate.items("/v1/hosts", search="phone-1", limit=1)[0]
            token = ok(plangate.admin.post(f"/v1/hosts/{host['id']}/rotate-token"))["token"]
            # With the header by which an official SDK has its reply kept for a retry.
            headers = {"authorization": f"Bearer {token}", "x-stainless-retry-count": "0"}
            probes[plangate] = Probe.of(urlsplit(plangate.url).port, PATHS[CHAT], TEXT.chat("any"), headers)
        medians = [statistics.median(times) for times in interleave(probes, DECISIONS).values()]
    for plangate in installations:
        plangate.add_profile()
    return Row("A decision", medians, DECISION_LIMIT * medians[0])


def time_routes(installations, decision_ms):
    """The rows, and the routes that no step here calls."""
    timers = [Timer(plangate) for plangate in installations]
    for _, step, timer in itertools.product(
        range(ROUNDS), (_read, _chart, _hosts, _profiles, _screens, _access), timers
    ):
        step(timer)
    rows = [
        Row(
            name,
            [statistics.median(timer.milliseconds[name]) for timer in timers],
            LIST_LIMIT * decision_ms if name.startswith("`GET") else None,
        )
        for name in sorted(timers[0].milliseconds, key=lambda name: name.split()[1].rstrip("`"))
    ]
    due = {
        (each.method, each.path) for each in admin_app.routes if each.path not in _TIMED_AS_JOBS | _LEFT_OUT
    }
    return rows, due - timers[0].routes


def _read(timed):
    needs_more = {"/v1/tasks/steps", *_TIMED_AS_JOBS}
    for route in admin_app.routes:
        if route.method == "GET" and "{" not in route.path and route.path not in needs_more:
            timed("GET", route.path)
    timed("GET", "/console/main.js")
    [event] = timed.plangate.events(limit=1, until=_ago(clock.DAY))
    filters = {name: event[name] for name in ("host_id", "group_id", "task_id")}
    for sort in ("used", "used_usd", "fullness", "last_seen"):
        timed("GET", "/v1/hosts", variant=f"by {sort}", sort=sort, order="desc")
    timed("GET", "/v1/hosts", variant="stopped", stopped=True)
    total = timed("GET", "/v1/hosts", variant="searched", search="phone")["total"]
    timed("GET", "/v1/hosts", variant="last page", cursor=max(total - 100, 0))
    timed("GET", f"/v1/hosts/{event['host_id']}/refusals")
    timed("GET", f"/v1/planner/providers/{event['profile_id']}/failures")
    timed("GET", f"/v1/planner/providers/{event['profile_id']}/dropped-fields")
    timed("GET", f"/v1/decisions/{event['id']}")
    timed("GET", "/v1/tasks/steps", host_id=event["host_id"], task_id=event["task_id"])
    for variant, limit in (("stopped, under a limit that none reaches", 10**9), ("stopped", None)):
        timed.plangate.configure(task_limit_tokens=limit)
        timed("GET", "/v1/tasks", variant=variant, stopped=True)
    timed("GET", "/v1/tasks/loops", variant="of the last day", since=_ago(clock.DAY))
    timed("GET", "/v1/audit", variant="of one Host", target_id=event["host_id"])
    timed("GET", "/v1/usage/events", variant="expired", outcome="expired")
    timed("GET", "/v1/tasks", variant="of the last day", since=_ago(clock.DAY))
    for name, value in filters.items():
        for path in ("/v1/usage/events", "/v1/tasks", *(["/v1/decisions"] if name != "group_id" else [])):
            timed("GET", path, variant=f"with {name}", **{name: value})
        if name != "task_id":
            for group_by in ("day", "host"):
                variant = f"by {group_by}, with {name}"
                timed("GET", "/v1/usage/summary", variant=variant, group_by=group_by, **{name: value})


def _chart(timed):
    groupings = {
        1: ("hour", "host"),
        7: ("hour", "host"),
        30: ("host", "group", "model", "error_code"),
        89: ("day", "month", "host"),
    }
    for days, group_bys in groupings.items():
        for group_by in group_bys:
            query = {"group_by": group_by, "since": _ago(days * clock.DAY)}
            timed("GET", "/v1/usage/summary", variant=f"by {group_by}, {days} d", **query)


def _hosts(timed):
    budget = {"limit_tokens": 1000, "period": "day"}
    for collection in ("/v1/hosts", "/v1/groups"):
        path = _create(timed, collection, name=f"timed-{next(_numbers)}", budget=budget)
        timed("PATCH", path, _revision(timed, path) | {"budget": budget})
        timed("POST", f"{path}/top-up", _revision(timed, path) | {"tokens": 5})
        timed("DELETE", f"{path}/top-up", **_revision(timed, path))
        if collection == "/v1/hosts":
            timed("POST", f"{path}/rotate-token")
        timed("DELETE", path)
        timed("GET", f"/v1/usage/deleted/{path.rpartition('/')[2]}")
    for variant, fleet_budget in (("set", {"limit_tokens": 10**14, "period": "month"}), ("clear", None)):
        edit = _revision(timed, "/v1/settings") | {"fleet_budget": fleet_budget}
        timed("PATCH", "/v1/settings", edit, variant=f"{variant} the fleet budget")
    hour = next(_numbers) * clock.HOUR
    timed(
        "POST",
        "/v1/usage/forgive",
        {"since": _ago(hour + clock.HOUR), "until": _ago(hour)},
        variant="an hour",
    )


def _profiles(timed):
    collection = "/v1/planner/providers"
    path = _create(timed, collection, **timed.plangate.profile_request())
    timed("PATCH", path, _revision(timed, path) | {"model": "other"})
    timed("DELETE", f"{path}/margin")
    named = _create(timed, "/v1/planner/models", name="small", profile_id=path.rpartition("/")[2])
    timed("PATCH", named, _revision(timed, named) | {"name": "smaller"})
    timed("DELETE", named)
    timed("DELETE", path, **_revision(timed, path))
    settings = timed("GET", collection)["settings"]
    timed(
        "POST",
        f"{collection}/{settings['active_profile_id']}/activate",
        {"expected_revision": settings["revision"]},
    )


def _screens(timed):
    host = timed.plangate.add_host(None, record_screens=True)
    ok(host.decide(screenshot_base64=USUAL.screenshot))
    wait_until(lambda: timed("GET", "/v1/screens", of=host.id)["count"])
    timed("GET", f"/v1/decisions/{timed.plangate.events(host_id=host.id)[0]['id']}/screenshot")
    timed("POST", "/v1/screens/delete", {"of": host.id})


def _access(timed):
    path = _create(timed, "/v1/api-tokens", name=f"timed-{next(_numbers)}", scopes=["usage:read"])
    timed("GET", path)
    timed("DELETE", path)
    user = {"username": f"{USERNAME}-{next(_numbers)}", "password": PASSWORD}
    path = _create(timed, "/v1/users", **user, role="viewer")
    timed("PATCH", path, _revision(timed, path) | {"role": "operator"})
    with timed.plangate.client() as http:
        http.headers["x-csrf-token"] = timed("POST", "/v1/auth/login", user, http=http)["csrf_token"]
        change = {"current_password": PASSWORD, "new_password": PASSWORD + "!"}
        http.headers["x-csrf-token"] = timed("POST", "/v1/auth/password", change, http=http)["csrf_token"]
        timed("POST", "/v1/auth/logout", http=http)
    timed("POST", f"{path}/reset-password", {"password": PASSWORD})
    timed("DELETE", path)


def _create(timed, collection, **fields):
    return f"{collection}/{timed('POST', collection, fields)['id']}"


def _revision(timed, path):
    return {"expected_revision": timed("GET", path)["revision"]}


def _ago(milliseconds):
    return clock.to_iso(clock.now() - milliseconds)
