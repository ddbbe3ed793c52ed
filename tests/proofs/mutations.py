"""Shows that the tests can fail: breaks one safeguard at a time in a copy of the tree."""

import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).parents[2]
_COPIED = ("shared", "functions", "infra", "migrations", "tests")


@dataclass(frozen=True)
class Mutation:
    name: str
    path: str
    sound: str
    broken: str
    # Each of these must fail.
    tests: tuple[str, ...]

    def applies(self):
        return (ROOT / self.path).read_text().count(self.sound) == 1


_EXACT_FIT = "tests/ledger/test_budgets.py::test_a_call_is_admitted_exactly_when_its_bound_fits"
_RACE = "tests/ledger/test_races.py::test_a_hosts_first_hundred_calls_against_room_for_four_make_four"
_EXPIRY_RACE = "tests/ledger/test_races.py::test_a_deleted_hosts_hold_that_expires_as_it_settles_moves_once"
_LOST_SETTLEMENT = (
    "tests/storage/test_faults.py::test_a_lost_acknowledgement_of_the_settlement_doubles_nothing"
)
_EVERY_ROUTE = "tests/api/test_every_route.py::test_every_route_refuses_whoever_should_not_call_it"
_CANARIES = "tests/secrecy/test_canaries.py::test_no_canary_escapes_the_served_stack"
_MONEY = "tests/ledger/test_money.py::"
_PRICES = "tests/ledger/test_prices.py::"
_ZONE = "tests/ledger/test_time_zone.py::"
_ZONE_CHANGE = f"{_ZONE}test_a_change_of_zone_neither_forgets_the_day_nor_counts_it_twice"
_ADMISSION, _GUARD = "shared/plangate/ledger/reserve.py", "functions/admin/plangate_admin/guard.py"

MUTATIONS = [
    Mutation(
        "admission allows one token too many",
        _ADMISSION,
        "greatest(room, 0) < bound",
        "greatest(room, 0) < bound - 1",
        (_EXACT_FIT,),
    ),
    Mutation(
        "admission ignores open holds", _ADMISSION, ' - counter.c["reserved" + unit.suffix]', "", (_RACE,)
    ),
    Mutation(
        "admission ignores dollars",
        _ADMISSION,
        "or_(*map(_lacks_room, UNITS))",
        "_lacks_room(TOKENS)",
        (f"{_MONEY}test_a_call_is_admitted_exactly_when_its_cost_fits",),
    ),
    Mutation(
        "admission ignores the hourly limit",
        "shared/plangate/ledger/accounts.py",
        "settings.c.hourly_limit_tokens",
        "settings.c.hourly_limit_tokens * 1000",
        ("tests/fleet/test_runaways.py::test_the_hourly_limit_caps_each_host_until_the_hour_ends",),
    ),
    Mutation(
        "a call with no price is free",
        _ADMISSION,
        "bound.is_(None) | ",
        "",
        (f"{_MONEY}test_a_call_with_no_price_is_refused_and_never_free",),
    ),
    Mutation(
        "a cost is rounded down",
        "shared/plangate/ledger/money.py",
        "-(-pico // _PICO_PER_NANO)",
        "pico // _PICO_PER_NANO",
        (f"{_PRICES}test_a_cost_is_rounded_up_once",),
    ),
    Mutation(
        "the bound ignores a dearer cache",
        "shared/plangate/ledger/money.py",
        "max(rates._replace(output=0))",
        "rates.input",
        (f"{_PRICES}test_no_usage_within_the_bound_costs_more_than_it",),
    ),
    Mutation(
        "a change of price goes unnoticed",
        "functions/planner/plangate_planner/bound.py",
        "prices=profile.prices",
        'prices=globals().setdefault("first", profile.prices)',
        (f"{_MONEY}test_a_call_keeps_the_prices_that_it_reserved_under",),
    ),
    Mutation(
        "a change of zone forgets the day",
        "shared/plangate/ledger/periods.py",
        "not changes or start > changes[-1].at",
        "True",
        (_ZONE_CHANGE,),
    ),
    Mutation(
        "a date that comes again is counted twice",
        "shared/plangate/ledger/periods.py",
        'f"~{len(changes)}"',
        '""',
        (_ZONE_CHANGE,),
    ),
    Mutation(
        "a process keeps the zone that it knew",
        "shared/plangate/ledger/periods.py",
        'settings.c.calendar == text_parameter("calendar")',
        "settings.c.calendar.is_not(None)",
        (f"{_ZONE}test_a_process_that_knows_the_old_zone_reserves_in_the_new",),
    ),
    Mutation(
        "a reservation can settle twice",
        "shared/plangate/ledger/end.py",
        "and_(reservation.c.id == _id, case(_follows, value=_state))",
        "reservation.c.id == _id",
        (_LOST_SETTLEMENT,),
    ),
    Mutation(
        "a Host's steps do not take turns",
        "shared/plangate/ledger/accounts.py",
        ', then_key=integer_parameter("host_lock_key")',
        "",
        (_EXPIRY_RACE,),
    ),
    Mutation(
        "any CSRF token will do",
        _GUARD,
        "if not hmac.compare_digest(sent, csrf_token.encode()):",
        "if not sent:",
        (_EVERY_ROUTE,),
    ),
    Mutation(
        "any scope will do",
        _GUARD,
        "route.access not in principal.scopes",
        "not principal.scopes",
        (_EVERY_ROUTE,),
    ),
    Mutation(
        "a provider's error is not scrubbed",
        "shared/plangate/providers/scrub.py",
        "_WORD.sub(keep, text)",
        "text",
        (_CANARIES,),
    ),
]


def run_tests(tree, tests):
    """The finished process, and the names of the tests that failed."""
    project = tomllib.loads((tree / "pyproject.toml").read_text())
    packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    # The copy must come before the installed tree, in the processes that tests start as well.
    search_path = os.pathsep.join(str((tree / package).parent) for package in packages)
    report = tree / "report.xml"
    ran = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "--fail-on-skip", f"--junit-xml={report}", *tests],
        cwd=tree,
        env=os.environ | {"PYTHONPATH": search_path},
        capture_output=True,
        text=True,
    )
    if ran.returncode not in (0, 1):
        sys.exit(f"The tests could not be run.\n{ran.stdout}{ran.stderr}")
    cases = ElementTree.parse(report).iter("testcase")
    return ran, {case.get("name").partition("[")[0] for case in cases if case.find("failure") is not None}


def survivors(tree, mutation):
    target = tree / mutation.path
    source = target.read_text()
    target.write_text(source.replace(mutation.sound, mutation.broken))
    _, failed = run_tests(tree, mutation.tests)
    target.write_text(source)
    shutil.rmtree(target.with_name("__pycache__"), ignore_errors=True)
    return [test for test in mutation.tests if test.partition("::")[2] not in failed]


def main():
    if stale := [mutation for mutation in MUTATIONS if not mutation.applies()]:
        sys.exit("\n".join(f"No longer applies: {m.path} must hold `{m.sound}` once." for m in stale))
    with tempfile.TemporaryDirectory(prefix="plangate-mutations-") as folder:
        tree = Path(folder)
        for name in _COPIED:
            shutil.copytree(ROOT / name, tree / name, ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copy(ROOT / "pyproject.toml", tree)
        unbroken, _ = run_tests(tree, sorted({test for mutation in MUTATIONS for test in mutation.tests}))
        if unbroken.returncode:
            sys.exit(f"The tests fail with nothing broken.\n{unbroken.stdout}")
        print("Unbroken, the tests pass.", flush=True)
        caught = 0
        for mutation in MUTATIONS:
            passing = survivors(tree, mutation)
            caught += not passing
            verdict = "MISSED" if passing else "Caught"
            print(f"{verdict}: {mutation.name}", *(passing or mutation.tests), sep="\n    ", flush=True)
    print(f"{caught} of {len(MUTATIONS)} mutations were caught.")
    return caught < len(MUTATIONS)


if __name__ == "__main__":
    sys.exit(main())
