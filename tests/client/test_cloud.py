"""The Host client through Plangate, over HTTP."""

import json
import pickle
import socket
import threading
from datetime import UTC, datetime

import pytest

from plangate import client
from plangate.client import CloudPlanner, planner_from_environment
from tests.support.forwarding import forward
from tests.support.installation import TOOLS, image_bytes, screenshot
from tests.support.provider import TAP, Gate, model_says, reset, respond, wait_until
from tests.support.templates import load


@pytest.fixture
def planner(gateway, host):
    with CloudPlanner(gateway.url, host.token) as planner:
        yield planner


def failure(kind, planner, prompt="Go.", **options):
    with pytest.raises(client.PlannerError) as raised:
        planner.decide(prompt, TOOLS, **options)
    assert type(raised.value) is kind, raised.value
    return raised.value


def keys(gateway):
    return [request.headers["idempotency-key"] for request in gateway.requests]


def test_a_decision_with_settings_as_people_paste_them(monkeypatch, plangate, provider, gateway, host):
    monkeypatch.setenv("AI_PLANNER_TRANSPORT", "Cloud ")
    monkeypatch.setenv("PLANGATE_URL", f"{gateway.url}/v1/")
    monkeypatch.setenv("PLANGATE_HOST_TOKEN", f" {host.token}\n")
    with planner_from_environment() as planner:
        decision = planner.decide("Go.", TOOLS, screenshot=image_bytes(), task_id="t1", max_output_tokens=99)
        planner.decide("Go.", TOOLS)

    [event] = plangate.events(task_id="t1")
    assert (decision.tool_name, decision.arguments, decision.decision_id) == (*TAP, event["id"])
    assert (decision.usage.total_tokens, decision.budget.used) == (120, 120)
    assert screenshot().encode() in provider.requests[0].body
    assert (provider.requests[0].json["max_tokens"], len(set(keys(gateway)))) == (99, 2)


@pytest.mark.parametrize("loss", [reset, respond(504, {"message": "Endpoint request timed out"})])
def test_a_lost_reply_is_fetched_again_and_billed_once(plangate, provider, gateway, host, planner, loss):
    gateway.next(forward(plangate.client(), then=loss))
    assert planner.decide("Go.", TOOLS).tool_name == "tap"
    assert (len(keys(gateway)), len(set(keys(gateway))), len(provider.requests)) == (2, 1, 1)
    assert host.counts() == (120, 0, 0)


def from_api_gateway(kind):
    """As the stack's template has it."""
    response = load("template.yaml")["Resources"]["Api"]["Properties"]["GatewayResponses"][kind]
    return respond(response["StatusCode"], json.loads(response["ResponseTemplates"]["application/json"]))


def test_a_reply_that_api_gateway_gave_up_on_is_fetched_again(plangate, provider, gateway, planner):
    gateway.next(forward(plangate.client(), then=from_api_gateway("INTEGRATION_TIMEOUT")))
    assert planner.decide("Go.", TOOLS).tool_name == "tap"
    assert (len(keys(gateway)), len(set(keys(gateway))), len(provider.requests)) == (2, 1, 1)


@pytest.mark.parametrize(
    ("replies", "kind"),
    [
        (["THROTTLED"], client.UnavailableError),
        (["INTEGRATION_TIMEOUT"], client.OutcomeUnknownError),
        (["INTEGRATION_TIMEOUT", "THROTTLED"], client.OutcomeUnknownError),
    ],
)
def test_api_gateways_errors_say_whether_the_call_may_be_billed(gateway, host, replies, kind):
    gateway.next(*map(from_api_gateway, replies))
    with CloudPlanner(gateway.url, host.token, max_retries=len(replies) - 1) as planner:
        assert failure(kind, planner).retryable


def test_a_call_that_outlives_its_gateway_is_waited_for(plangate, provider, gateway, host):
    provider.next(gate := Gate())

    def give_up_early(handler):
        threading.Thread(target=forward(plangate.client(), then=lambda _: None), args=(handler,)).start()
        provider.wait_for(1)
        handler.send(504, b"")

    def refuse_then_finish(handler):
        gateway.default(handler)
        gate.open()

    gateway.next(give_up_early, refuse_then_finish)
    with CloudPlanner(gateway.url, host.token, max_retries=1) as planner:
        assert planner.decide("Go.", TOOLS).tool_name == "tap"
    assert (len(gateway.requests) >= 3, len(provider.requests)) == (True, 1)


def test_when_retries_run_out_the_key_can_still_fetch_the_reply(plangate, provider, gateway, planner):
    gateway.next(forward(plangate.client(), then=reset), *[respond(429)] * 3)
    error = failure(client.OutcomeUnknownError, planner)
    assert planner.decide("Go.", TOOLS, idempotency_key=error.idempotency_key).tool_name == "tap"
    assert (len(gateway.requests), len(provider.requests)) == (5, 1)


def test_only_what_was_not_billed_is_retried(provider, gateway, planner):
    provider.next(respond(503), respond(529), model_says(TAP))
    assert planner.decide("Go.", TOOLS).tool_name == "tap"
    for behaviour, kind in [
        (model_says(text="No."), client.InvalidDecisionError),
        (respond(401), client.ProviderFailedError),
        (respond(429, retry_after=600), client.UnavailableError),
        (respond(500), client.ProviderFailedError),
    ]:
        gateway.requests.clear()
        provider.next(behaviour)
        error = failure(kind, planner)
        assert (len(gateway.requests), error.retry_after_seconds) == (1, 600 if error.retryable else None)
    failure(client.OutcomeUnknownError, planner, idempotency_key=error.idempotency_key)


def test_a_spent_budget_says_whose_and_until_when(clock, gateway, host, planner):
    host.limit(10)
    error = pickle.loads(pickle.dumps(failure(client.BudgetExhaustedError, planner)))
    assert (error.scope, error.resets_at) == ("host", datetime(2031, 3, 11, tzinfo=UTC))
    assert ("10 of 10 tokens" in str(error), len(gateway.requests)) == (True, 1)


def test_each_refusal_has_its_class(plangate, gateway, host, planner):
    assert "screenshot_base64" in str(failure(client.InvalidRequestError, planner, screenshot=b"no image"))
    failure(client.InvalidRequestError, planner, screenshot="text, not bytes")
    failure(client.InvalidRequestError, planner, idempotency_key="a\nb")
    gateway.next(respond(413, b"Request Entity Too Large"))
    assert "JPEG" in str(failure(client.InvalidRequestError, planner))
    plangate.configure(paused=True)
    failure(client.UnavailableError, planner)
    host.edit(enabled=False)
    failure(client.NotAuthorizedError, planner)
    failure(client.NotAuthorizedError, CloudPlanner(gateway.url, "wrong"))


def test_something_that_is_not_plangate_is_a_wrong_setting(provider, gateway, planner):
    for behaviour in (
        respond(200, b"<html>"),
        respond(404, {"error": "no"}),
        respond(307, location=provider.url),
    ):
        gateway.next(behaviour)
        failure(client.ConfigurationError, planner)
    assert provider.requests == []


def test_nobody_listening_is_unavailable():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        error = failure(
            client.UnavailableError, CloudPlanner(f"http://127.0.0.1:{unused.getsockname()[1]}", "t")
        )
    assert error.retryable


def test_the_deadline_covers_all_tries(provider, gateway, host):
    provider.next(gate := Gate())
    failure(client.OutcomeUnknownError, CloudPlanner(gateway.url, host.token, timeout_seconds=0.3))
    assert len(gateway.requests) == 1
    gate.open()
    wait_until(lambda: host.counts() == (120, 0, 0))


def test_the_decide_command(plangate, provider, gateway, host, tmp_path):
    (tmp_path / "tools.json").write_text(json.dumps(TOOLS))
    (tmp_path / "screen.png").write_bytes(image_bytes())
    files = ("--tools", tmp_path / "tools.json", "--screenshot", tmp_path / "screen.png")
    arguments = (
        "decide",
        "Go.",
        "--url",
        gateway.url,
        "--task-id",
        "t1",
        "--system-prompt",
        "Drive.",
        *files,
    )

    decision = json.loads(plangate.command(*arguments, PLANGATE_HOST_TOKEN=host.token).stdout)
    assert (decision["tool_name"], decision["budget"]) == ("tap", host.budget())
    assert all(sent.encode() in provider.requests[0].body for sent in ("Drive.", screenshot()))
    host.limit(0)
    refused = plangate.command(*arguments, PLANGATE_HOST_TOKEN=host.token)
    assert (refused.returncode, refused.stderr[:25]) == (1, "plangate: This Host has 0")
