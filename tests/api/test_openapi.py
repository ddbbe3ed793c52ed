"""GET /openapi.json"""

import json

import pytest
from openapi_spec_validator import validate

from plangate_admin.console.routes import DOCUMENT_PATH
from plangate_cli.openapi import build_document
from tests.support.gateway import invoke, rest_event
from tests.support.marks import on_one_store


@pytest.fixture(scope="module")
def document():
    return build_document()


def test_the_document_has_not_drifted_from_the_routes(document):
    is_current = json.loads(DOCUMENT_PATH.read_text()) == document
    assert is_current, "Run `make openapi`."


def test_the_document_is_valid_openapi(document):
    validate(document)


@on_one_store
@pytest.mark.parametrize(("stage", "url"), [("", "/"), ("/prod", "/prod")])
def test_anyone_can_fetch_it_and_it_points_at_its_own_stage(plangate, stage, url):
    result = invoke(rest_event("GET", "/openapi.json", {}, stage=stage), plangate.services)
    assert json.loads(result["body"]) == json.loads(DOCUMENT_PATH.read_text()) | {"servers": [{"url": url}]}


@pytest.mark.parametrize(
    ("method", "path", "security"),
    [
        ("get", "/healthz", []),
        ("post", "/v1/planner/decide", [{"hostToken": []}]),
        ("get", "/v1/hosts", [{"apiToken": ["hosts:read"]}, {"session": ["hosts:read"]}]),
        ("post", "/v1/hosts", [{"apiToken": ["hosts:write"]}, {"session": ["hosts:write"], "csrfToken": []}]),
        ("post", "/v1/users", [{"session": ["users:admin"], "csrfToken": []}]),
    ],
)
def test_it_says_who_may_call_a_route(document, method, path, security):
    assert document["paths"][path][method]["security"] == security


def test_it_lists_headers_and_query_parameters(document):
    def parameters(method, path):
        return {each["name"]: each for each in document["paths"][path][method]["parameters"]}

    assert parameters("post", "/v1/planner/decide").keys() == {"Idempotency-Key", "X-Plangate-Task-Id"}
    assert parameters("post", "/v1/chat/completions").keys() == {"Idempotency-Key", "X-Plangate-Task-Id"}
    assert parameters("delete", "/v1/planner/providers/{profile_id}")["expected_revision"]["required"]
    optional = parameters("delete", "/v1/hosts/{host_id}")["expected_revision"]
    assert (optional["in"], optional["required"], optional["schema"]["type"]) == ("query", False, "integer")
