import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

import httpx2
import pytest
from cryptography.fernet import Fernet

from plangate.db import tables
from plangate_cli import endpoint_checks
from plangate_cli.commands import maintenance as command
from plangate_cli.endpoint_checks import base_url, examine_endpoint
from plangate_operations.doctor import Finding
from plangate_operations.operations import doctor
from tests.support.installation import API_KEY
from tests.support.marks import on_one_store
from tests.support.postgres import free_port


def findings(text):
    return {subject: (level, said) for level, subject, said in re.findall(r"(\w+) +([\w ]+): +(.+)", text)}


def troubles(plangate):
    outcome = doctor(plangate.services)
    found = {subject: each for subject, each in findings(outcome.text).items() if each[0] != "ok"}
    assert outcome.succeeded == all(level == "note" for level, _ in found.values())
    return found


def only_trouble(plangate):
    [(subject, (level, said))] = troubles(plangate).items()
    return f"{level} {subject}: {said}"


@pytest.fixture
def healthy(plangate):
    plangate.add_profile(model="gpt-4o")
    plangate.clean_up()
    return plangate


def test_a_new_installation_is_told_its_next_steps_which_do_not_fail_a_deployment(plangate):
    plangate.execute(tables.user.delete())
    levels = {subject: level for subject, (level, _) in troubles(plangate).items()}
    assert levels == dict.fromkeys(["Administrator", "Active profile", "Cleanup"], "todo")
    assert doctor(plangate.services, while_setting_up=True).succeeded


def test_a_healthy_installation_passes_unchanged_and_no_provider_is_called(healthy, provider):
    before = healthy.dump()
    assert troubles(healthy) == {}
    assert (healthy.dump(), provider.requests) == (before, [])
    assert API_KEY not in doctor(healthy.services).text


@on_one_store
def test_a_model_of_no_known_family_is_noted_with_its_cost(healthy):
    healthy.add_profile(model="my-deployment")
    assert re.fullmatch(r"note Model family: .* about 4\d,\d{3} tokens.*model_family.", only_trouble(healthy))


@on_one_store
def test_a_dollar_limit_without_prices_is_found(healthy):
    healthy.add_profile(model="my-deployment", model_family="claude")
    assert troubles(healthy) == {}
    healthy.execute(tables.settings.update().values(task_limit_nano=1))
    assert only_trouble(healthy).startswith("FAIL Prices")


@on_one_store
def test_another_installations_key_is_found(healthy):
    healthy.restart(CLOUD_LLM_PROVIDER_ENCRYPTION_KEY=Fernet.generate_key().decode())
    assert only_trouble(healthy).startswith("FAIL Master key: It opens nothing")
    healthy.restart(CLOUD_LLM_PROVIDER_ENCRYPTION_KEY="")
    assert "Put master.key back" in only_trouble(healthy)


@on_one_store
def test_an_active_profile_that_cannot_be_used_fails_even_a_deployment(healthy):
    healthy.execute(tables.profile.update().values(encrypted_api_key="corrupt"))
    assert re.match(r"FAIL Active profile: .*cannot be decrypted", only_trouble(healthy))
    assert not doctor(healthy.services, while_setting_up=True).succeeded


@on_one_store
def test_cleanup_that_has_stopped_or_fails_is_found(clock, healthy):
    clock.advance(minutes=16)
    assert "Last ran at 2031-03-10T12:00" in only_trouble(healthy)
    healthy.clean_up()
    healthy.execute(tables.cleanup_state.update().values(failed_jobs="retention"))
    assert "failed in: retention" in only_trouble(healthy)


@pytest.mark.damages_ledger
@pytest.mark.parametrize("damage", ["UPDATE schema_info SET version = 1", "DROP TABLE schema_info"])
def test_an_old_or_missing_schema_is_the_only_finding(plangate, damage):
    plangate.execute("UPDATE schema_info SET oldest_code_version = 1")
    plangate.execute(damage)
    assert re.fullmatch(r"FAIL Schema: .*Run `plangate migrate`.", only_trouble(plangate))


@on_one_store
def test_a_database_that_is_not_there_is_named_and_not_made(plangate, tmp_path):
    done = plangate.command("doctor", PLANGATE_DATA_DIR=str(tmp_path / "mistyped"))
    assert (done.returncode, Path(tmp_path / "mistyped").exists()) == (1, False)
    assert "There is none at" in findings(done.stdout)["Database"][1]

    plangate.restart(PLANGATE_DATABASE_URL=f"postgresql://user:hunter2@127.0.0.1:{free_port()}/plangate")
    assert "cannot be reached. Check the server, and PLANGATE_DATABASE_URL" in only_trouble(plangate)
    assert "hunter2" not in only_trouble(plangate)
    plangate.restart(PLANGATE_DATABASE_URL="")


@contextmanager
def buffering_proxy(url):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            body = self.rfile.read(int(self.headers.get("content-length", 0)))
            reply = httpx2.request(self.command, url + self.path, content=body, trust_env=False)
            self.wfile.write(b"HTTP/1.0 %d -\r\n\r\n%s" % (reply.status_code, reply.content))

        do_POST = do_GET

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def from_outside(address):
    return findings("\n".join(map(str, examine_endpoint(base_url(address), streams=True))))


@on_one_store
def test_an_address_is_checked_for_its_routes_and_for_buffering(healthy, provider):
    with healthy.served() as stack:
        done = healthy.command("doctor", "--url", f"{stack.url}/console/#/hosts")
        assert done.returncode == 0, done.stdout + done.stderr
        assert findings(done.stdout)["Streaming"] == ("ok", "A stream arrives in pieces")
        with buffering_proxy(stack.url) as proxy:
            assert from_outside(proxy)["Streaming"][1].startswith("A stream arrived all at once")
        assert "answered 404" in from_outside(f"{stack.url}/prod")["Routes"][1]
    assert "did not answer" in from_outside(stack.url)["Routes"][1]
    assert provider.requests == []


@pytest.mark.parametrize(
    ("while_setting_up", "second", "status"), [(True, "ok", 0), (True, "FAIL", 1), (False, "ok", 1)]
)
def test_a_new_deployments_routes_get_a_second_try(monkeypatch, while_setting_up, second, status):
    levels = iter(["FAIL", second])
    monkeypatch.setattr(command, "perform", lambda *_, **__: 0)
    monkeypatch.setattr(command, "time", SimpleNamespace(sleep=lambda seconds: None))
    monkeypatch.setattr(endpoint_checks, "examine_endpoint", lambda *_: [Finding(next(levels), "Routes", "")])
    assert command.doctor(SimpleNamespace(stack=None, url="http://127.0.0.1"), while_setting_up) == status


@pytest.mark.parametrize(
    "typed", [" https://a.test/prod/ ", "https://a.test/prod/v1", "https://u:p@a.test/prod/console/"]
)
def test_an_address_may_be_typed_as_a_host_or_a_browser_has_it(typed):
    assert str(base_url(typed)) == "https://a.test/prod"
