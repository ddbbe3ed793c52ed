"""The line that each request leaves."""

import io
import json
import os
from contextlib import redirect_stdout

from tests.support.installation import ok
from tests.support.marks import on_one_store

pytestmark = on_one_store


def test_a_decision_leaves_one_line_of_json_with_its_ids_and_counts(host, capsys):
    response = host.decide()
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    [line] = [line for line in lines if line.get("function") == "planner"]
    assert (
        line.items()
        >= {
            "level": "INFO",
            "request_id": response.headers["x-request-id"],
            "status": 200,
            "host_id": host.id,
            "decision_id": ok(response)["decision_id"],
            "total_tokens": 120,
        }.items()
    )


def test_a_log_that_cannot_be_written_costs_no_decision(host, monkeypatch):
    monkeypatch.setenv("POWERTOOLS_METRICS_DISABLED", "true")
    reading, writing = os.pipe()
    os.close(reading)
    with io.TextIOWrapper(io.FileIO(writing, "w"), write_through=True) as unread, redirect_stdout(unread):
        response = host.decide()
    assert ok(response)["budget"]["used"] == 120
