"""Work on a list of Hosts, and on a task's steps. Both grow tenfold from one database to the next."""

import time

from plangate_admin.hosts.bulk.problems import MAX_HOSTS
from plangate_admin.replay.steps import MAX_STEPS, MAX_STEPS_SEARCHED
from tests.benchmarks.scale.report import Row
from tests.support.fleet import Group
from tests.support.installation import ok
from tests.support.replays import invent_steps

STEPS = (
    *("preview", "enrol", "preview-edit", "edit", "preview-rotation", "rotate-tokens"),
    *("preview-deletion", "delete"),
)
# `plangate hosts sync` calls the last two.
PATHS = [f"/v1/hosts/bulk/{step}" for step in (*STEPS, "preview-sync", "sync")]
TASKS_A_PAGE = 50


def time_bulk_work(installations):
    shares = zip(installations, (100, 10, 1), strict=True)
    columns = [dict(_replay(each, share)) | dict(_bulk(each, MAX_HOSTS // share)) for each, share in shares]
    return [Row(name, [column[name] for column in columns]) for name in columns[0]]


def _bulk(plangate, count):
    listed = {"text": "name\n" + "".join(f"enrolled-{number}\n" for number in range(count))}
    for path in PATHS[: len(STEPS)]:
        edit = {"budget": {"limit_tokens": 1000, "period": "day"}} if path.endswith("edit") else {}
        yield f"`POST {path}`, {MAX_HOSTS:,} Hosts", _seconds(plangate.admin.post(path, json=listed | edit))
    token = ok(plangate.admin.post("/v1/api-tokens", json={"name": "sync", "scopes": ["hosts:write"]}))
    for outcome, limit in (("Added", 5), ("Nothing to change", 5), (f"changed {count:,}", 6)):
        rows = "".join(f"synced-{number},{limit}000,{limit}.50,day,group-0\n" for number in range(count))
        started = time.perf_counter()
        result = plangate.command(
            *("hosts", "sync", "-", "--url", plangate.url),
            stdin="name,limit,limit_usd,period,group\n" + rows,
            PLANGATE_API_TOKEN=token["token"],
        )
        assert outcome in result.stderr, result.stderr
        name = f"`plangate hosts sync`, {MAX_HOSTS:,} Hosts, {outcome.split()[0].lower()}"
        yield name, time.perf_counter() - started


def _replay(plangate, share):
    def add_task(host, steps):
        taps = [
            ("tap", {"x": 31 * n % 1080, "y": 97 * n % 2400, "reason": f"Row {n}."}) for n in range(1, steps)
        ]
        invent_steps(host, "long", taps)
        return host

    plangate.add_profile()
    host, group = add_task(plangate.add_host(None), MAX_STEPS // share), Group(plangate, None)
    steps = plangate.admin.get("/v1/tasks/steps", params={"host_id": host.id, "task_id": "long"})
    yield f"`GET /v1/tasks/steps`, {MAX_STEPS:,} steps", _seconds(steps)
    for _ in range(TASKS_A_PAGE):
        add_task(group.add_host(None), MAX_STEPS_SEARCHED // share)
    loops = plangate.admin.get("/v1/tasks/loops", params={"group_id": group.id})
    yield f"`GET /v1/tasks/loops`, {TASKS_A_PAGE} tasks of {MAX_STEPS_SEARCHED} steps", _seconds(loops)


def _seconds(response):
    ok(response)
    return response.elapsed.total_seconds()
