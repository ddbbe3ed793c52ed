"""The lists of Hosts and tasks: their order, and what has stopped each."""

from tests.support.fleet import Group
from tests.support.installation import error_of, ok


def test_names_sort_as_people_count(plangate):
    names = ["phone-1", "phone-2-eu", "Phone-2-us", "phone-010", "phone-10", "phone-100", "tablet"]
    for name in sorted(names):
        plangate.add_host(name=name)

    def listed(**query):
        return [host["name"] for host in plangate.items("/v1/hosts", **query)]

    assert listed(limit=3) + listed(cursor=3) == names
    assert listed(order="desc") == names[::-1]
    assert listed(sort="used", order="desc") == names


def test_stopped_hosts_and_tasks_can_be_picked_out(plangate):
    plangate.add_profile()
    spent, well = plangate.add_host(1000, name="spent"), plangate.add_host(name="well")
    error_of(spent.decide(), 429, "budget_exhausted")
    plangate.configure(task_limit_tokens=plangate.bound() + 50)
    ok(well.decide(task_id="looping"))
    error_of(well.decide(task_id="looping"), 429, "budget_exhausted")
    ok(well.decide(task_id="going"))

    stopped = ok(plangate.admin.get("/v1/hosts", params={"stopped": True, "search": "e"}))
    assert ([(each["name"], each["stopped_by"]) for each in stopped["items"]], stopped["total"]) == (
        [("spent", "host")],
        1,
    )
    assert [each["name"] for each in plangate.items("/v1/hosts", stopped=False)] == ["well"]
    for wanted, task_id in ((True, "looping"), (False, "going")):
        assert [each["task_id"] for each in plangate.items("/v1/tasks", stopped=wanted)] == [task_id]


def test_a_refusal_stops_a_host_for_the_period_of_its_budget(clock, plangate):
    plangate.add_profile()
    for period in ("day", "month"):
        own = plangate.add_host(1000, period, name=f"own {period}")
        shared = plangate.add_host(None, name=f"shared {period}", group_id=Group(plangate, 1000, period).id)
        for host in (own, shared):
            error_of(host.decide(), 429, "budget_exhausted")

    def stopped():
        return {each["name"]: each["stopped_by"] for each in plangate.items("/v1/hosts", stopped=True)}

    monthly = {"own month": "host", "shared month": "group"}
    assert stopped() == monthly | {"own day": "host", "shared day": "group"}
    clock.advance(days=1)
    assert stopped() == monthly
    clock.advance(days=31)
    assert stopped() == {}
