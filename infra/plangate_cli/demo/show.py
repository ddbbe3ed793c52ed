"""Sets up a throwaway installation with sample history, and makes real decisions on it."""

import base64
import json
import os
import secrets
import shlex
import shutil
import signal
import tempfile
from decimal import Decimal
from pathlib import Path
from typing import Any

import httpx2

from plangate.access.users import NewUser, create_user
from plangate.activity.audit import COMMAND_LINE
from plangate.core.config import Config
from plangate.core.errors import Code, PlangateError
from plangate.services import Services
from plangate_cli.demo import sample_fleet
from plangate_cli.demo.phone import PHONE_TOOLS, blank_screen
from plangate_cli.demo.sample_history import write_sample_history
from plangate_cli.demo.scripted_provider import MODEL, scripted_provider
from plangate_cli.local.process import running_stack
from plangate_operations.verify_ledger import verify

_USERNAME = "demo"
_DECIDING = [host.name for host in (*sample_fleet.HOSTS[:3], sample_fleet.RUNAWAY)]


def run_demo(port: int, *, check: bool) -> None:
    for stop in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop, signal.default_int_handler)
    with tempfile.TemporaryDirectory(prefix="plangate-demo-") as folder, scripted_provider() as provider_url:
        # The demo must never touch a real installation's database or master key.
        ours = {field.alias for field in Config.model_fields.values()}
        environment = {name: value for name, value in os.environ.items() if name not in ours}
        environment["PLANGATE_DATA_DIR"] = folder
        with running_stack(environment, Path(folder, "log"), "--port", str(port)) as stack:
            services = Services.open(Config.from_environment(environment))
            password = secrets.token_urlsafe(12)
            administrator = NewUser(username=_USERNAME, password=password, role="admin")
            create_user(services.db, COMMAND_LINE, administrator)
            with httpx2.Client(base_url=stack.url, trust_env=False, timeout=60) as http:
                hosts = _set_up(http, services, password, provider_url)
                print("Now a scripted provider answers. The handlers, the SDK and the ledger are real.\n")
                for name in _DECIDING:
                    _decide(http, name, hosts[name]["token"])
            if problems := verify(services.db).problems:
                raise PlangateError(Code.INTERNAL_ERROR, problems[0])
            print("\nThe ledger is consistent.", flush=True)
            if not check:
                _print_instructions(stack.url, password, hosts)
                stack.process.wait()


def _set_up(http: httpx2.Client, services: Services, password: str, provider_url: str) -> dict[str, Any]:
    """Returns the Hosts by name, with their tokens."""
    session = _send(http, "POST", "/v1/auth/login", {"username": _USERNAME, "password": password})
    http.headers["x-csrf-token"] = session["csrf_token"]
    profiles = _add_profiles(http, provider_url)
    group_ids = {
        name: _send(http, "POST", "/v1/groups", {"name": name, "budget": budget})["id"]
        for name, budget in sample_fleet.GROUP_BUDGETS.items()
    }
    hosts = {}
    for host in sample_fleet.HOSTS:
        fields = {
            "group_id": group_ids.get(host.group or ""),
            "record_screens": host in sample_fleet.RECORDED,
        }
        hosts[host.name] = _send(http, "POST", "/v1/hosts", {"name": host.name, **fields})
    calls = write_sample_history(services, hosts, *profiles)
    print(f"{calls:,} invented calls give {len(hosts)} sample Hosts {sample_fleet.DAYS} days of history.")
    for host, share_used in sample_fleet.SHARES_USED.items():
        path = f"/v1/hosts/{hosts[host.name]['id']}"
        balance = _send(http, "GET", path)["balance"]
        limit = round((balance["used"] + balance["unconfirmed"]) / share_used / 1000 + 0.5) * 1000
        _edit(http, path, budget={"limit_tokens": limit, "period": "day"})
    _edit(
        http,
        "/v1/settings",
        default_budget=sample_fleet.DEFAULT_BUDGET,
        fleet_budget=sample_fleet.FLEET_BUDGET,
    )
    return hosts


def _add_profiles(http: httpx2.Client, provider_url: str) -> list[Any]:
    path = "/v1/planner/providers"
    scripted = {"provider_type": "openai-compatible", "base_url": provider_url, "api_key": "none"}
    *activated, small = profiles = [
        _send(http, "POST", path, {"name": name, "model": model, "prices": prices, **scripted})
        for name, model, prices in (
            ("Sample: earlier provider", "sample-earlier-model", sample_fleet.EARLIER_PRICES),
            ("Scripted demo provider", MODEL, sample_fleet.ACTIVE_PRICES),
            ("Sample: small model", sample_fleet.SMALL_MODEL, sample_fleet.SMALL_PRICES),
        )
    ]
    for profile in activated:
        revision = _send(http, "GET", path)["settings"]["revision"]
        _send(http, "POST", f"{path}/{profile['id']}/activate", {"expected_revision": revision})
    _send(http, "POST", "/v1/planner/models", {"name": sample_fleet.SMALL_MODEL, "profile_id": small["id"]})
    return profiles


def _decide(http: httpx2.Client, name: str, token: str) -> None:
    request = {
        "user_prompt": "Open the Wi-Fi settings.",
        "screenshot_base64": base64.b64encode(blank_screen()).decode(),
        "tools": PHONE_TOOLS,
        "task_id": "demo-wifi",
    }
    response = http.post("/v1/planner/decide", json=request, headers={"authorization": f"Bearer {token}"})
    if name == sample_fleet.RUNAWAY.name:
        error = _checked(response, 429)["error"]
        print(f"  {name:<18}refused: {error['code']}, after a task that looped")
        return
    decision = _checked(response, 200)
    action = f"{decision['tool_name']} {json.dumps(decision['arguments'])}"
    used, spent = decision["usage"]["total_tokens"], Decimal(decision["budget"]["used_usd"])
    print(f"  {name:<18}{action:<44}{used:,} tokens, ${spent:.2f} spent today")


def _print_instructions(url: str, password: str, hosts: dict[str, Any]) -> None:
    token = hosts[_DECIDING[0]]["token"]
    replays = "".join(
        f"  {url}/console/#/tasks/replay?host_id={hosts[host.name]['id']}&task_id={task_id}\n"
        for host, (task_id, _) in sample_fleet.RECORDED.items()
    )
    # Under `make demo`, the command is on our PATH but not on the user's.
    command = shlex.quote(shutil.which("plangate") or "plangate")
    print(
        f"\n  Console   {url}/console/\n  Username  {_USERNAME}\n  Password  {password}\n\n"
        f"Replay a good task, and one that looped:\n{replays}\n"
        f"Decide as a Host:\n  PLANGATE_HOST_TOKEN={token} {command} decide --url {url} 'Open Settings'\n\n"
        "Ctrl-C stops the demo and deletes its data.",
        flush=True,
    )


def _edit(http: httpx2.Client, path: str, **fields: Any) -> None:
    _send(http, "PATCH", path, {"expected_revision": _send(http, "GET", path)["revision"], **fields})


def _send(http: httpx2.Client, method: str, path: str, body: dict[str, Any] | None = None) -> Any:
    return _checked(http.request(method, path, json=body), 200, 201)


def _checked(response: httpx2.Response, *expected: int) -> Any:
    if response.status_code not in expected:
        asked = f"{response.request.method} {response.request.url.path}"
        raise PlangateError(Code.INTERNAL_ERROR, f"{asked} answered {response.status_code}: {response.text}")
    return response.json()
