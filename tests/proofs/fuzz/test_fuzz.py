"""The short form, with no guidance by coverage, and what the long form has found."""

import json
import random

import pytest

from tests.proofs.fuzz import changes, samples, targets
from tests.support.installation import ok
from tests.support.marks import on_one_store
from tests.support.protocols import CHAT, MESSAGES, post
from tests.support.provider import respond


@on_one_store
def test_each_parser_reads_or_refuses_damaged_input(plangate):
    pick = random.Random(1)
    with plangate.db.read() as connection:
        for name, parser in targets.parsers(connection).items():
            change = changes.damaged if parser.is_json else changes.spliced
            inputs = (change(pick.choice(parser.samples), parser.samples, pick) for _ in range(100))
            assert {parser.run(data, pick.randrange(256)) for data in inputs} == {True, False}, name


@pytest.mark.parametrize("route", samples.REQUESTS)
def test_every_sample_request_is_accepted(route):
    assert all(targets.request(route, json.dumps(each).encode(), 0) for each in samples.REQUESTS[route])


@on_one_store
def test_a_decision_whose_schema_was_rewritten_is_replayed_under_another_profile(plangate, provider):
    pair = {"type": "array", "items": [{"type": "integer"}, {"type": "integer"}]}
    body = {"user_prompt": "Go.", "tools": [{"name": "tap", "parameters": {"properties": {"at": pair}}}]}
    host, decisions = plangate.add_host(), []
    for provider_type in (MESSAGES, CHAT):
        plangate.add_profile(provider_type)
        decisions.append(
            ok(host.http.post("/v1/planner/decide", json=body, headers={"idempotency-key": "a"}))
        )
    [sent] = provider.requests
    assert "prefixItems" in sent.json["tools"][0]["input_schema"]["properties"]["at"]
    assert decisions[0] == decisions[1]


@on_one_store
def test_an_event_with_half_a_character_and_no_number_costs_no_usage(plangate, provider):
    choice = {"delta": {"content": "\ud83d"}, "logprobs": {"content": [{"logprob": float("-inf")}]}}
    usage = {"prompt_tokens": 100, "completion_tokens": 20}
    events = {"choices": [choice]}, {"choices": [{"finish_reason": "stop"}], "usage": usage}
    provider.next(respond(200, "".join(f"data: {json.dumps(each)}\n\n" for each in events).encode()))
    plangate.add_profile(CHAT)
    host = plangate.add_host()
    assert post(host, CHAT, stream=True).text.endswith("data: [DONE]\n\n")
    assert host.counts() == (120, 0, 0)
