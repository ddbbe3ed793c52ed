"""The task limit, and the list of the costliest tasks."""

import pytest

from tests.support.fleet import Group, keep_hold, refusal, spend
from tests.support.installation import ok

pytestmark = pytest.mark.usefixtures("clock", "host")


def test_the_limit_stops_one_task_of_one_host_across_periods(clock, plangate, host):
    spend(host, 6000, task_id="loop")
    plangate.configure(task_limit_tokens=10_000 + plangate.bound() - 1)
    clock.advance(days=40)
    spend(host, 4000, task_id="loop")

    assert (
        refusal(host, task_id="loop").items() >= {"scope": "task", "used": 10_000, "resets_at": None}.items()
    )

    ok(host.decide(task_id="next"))
    ok(host.decide())
    ok(plangate.add_host().decide(task_id="loop"))
    plangate.configure(task_limit_tokens=None)
    ok(host.decide(task_id="loop"))


def test_tasks_are_listed_costliest_first_with_their_decisions(plangate, host):
    other = plangate.add_host(name="gone")
    spend(host, 10, task_id="cheap")
    spend(host, 500, task_id="a:b 100%")
    spend(host, 400, task_id="a:b 100%")
    keep_hold(host, task_id="a:b 100%")
    spend(other, 600, task_id="a:b 100%")
    spend(host, 5000)
    ok(plangate.admin.delete(other.path))
    plangate.configure(task_limit_tokens=50_000)

    first = ok(plangate.admin.get("/v1/tasks", params={"limit": 2}))
    rest = ok(plangate.admin.get("/v1/tasks", params={"limit": 2, "cursor": first["next_cursor"]}))

    tasks = first["items"] + rest["items"]
    assert [(task["host_id"], task["task_id"], task["used"], task["decisions"]) for task in tasks] == [
        (host.id, "a:b 100%", 900, 3),
        (other.id, "a:b 100%", 600, 1),
        (host.id, "cheap", 10, 1),
    ]
    assert (tasks[1]["host_name"], rest["next_cursor"]) == ("gone", None)
    assert tasks[0]["remaining"] == 50_000 - 900 - plangate.bound()
    assert len(plangate.items("/v1/decisions", host_id=other.id, task_id="a:b 100%")) == 1


@pytest.mark.parametrize("idle_hosts", [0, 100])
def test_tasks_are_filtered(clock, plangate, host, idle_hosts):
    for _ in range(idle_hosts):
        plangate.add_host()
    group = Group(plangate)
    spend(host, 30, task_id="old")
    clock.advance(days=2)
    spend(host, 20, task_id="new")
    spend(group.add_host(), 10, task_id="grouped")

    def listed(**query):
        return [task["task_id"] for task in plangate.items("/v1/tasks", **query)]

    assert listed(host_id=host.id) == ["old", "new"]
    assert listed(group_id=group.id) == listed(task_id="grouped") == ["grouped"]
    assert listed(since="2031-03-12") == ["new", "grouped"]
    assert listed(host_id="host_") == listed(host_id=host.id, group_id=group.id) == []
    assert listed(group_id=Group(plangate).id) == []
