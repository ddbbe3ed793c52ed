"""The cause of a provider's failure, as administrators see it."""

import json

import pytest

from plangate.providers.scrub import describe_failure
from tests.support.marks import on_one_store
from tests.support.provider import respond

SIGNATURE = "Function call is missing a thought_signature in functionCall parts."
BASE_URL, URL_OR_MODEL = "Check the profile's base URL.", "Check the profile's base URL, protocol and model."


def cause(status, body, key=b"sk-9f8e7d", request=b"Type hunter2"):
    return describe_failure(
        status, (body if isinstance(body, str) else json.dumps(body)).encode(), key, request
    ).cause


@pytest.mark.parametrize(
    ("status", "body", "expected"),
    [
        (404, {"detail": "Not Found"}, f"Not Found. {URL_OR_MODEL}"),
        (404, "404 page not found\n", f"404 page not found. {URL_OR_MODEL}"),
        (301, "<a href='https://elsewhere.test'>", f"a redirect, which is never followed. {BASE_URL}"),
        (200, "<!DOCTYPE html><title>Sign in</title>hunter2", f"a web page, titled Sign in. {BASE_URL}"),
        (502, "<html><title>502 Bad Gateway</title>", "a web page, titled 502 Bad Gateway"),
        (403, "<html><title>hunter2</title>", f"a web page. {BASE_URL}"),
        (500, "", "an empty reply"),
        (500, '{"echo": "the first message is', "a reply with no error message"),
        (400, [{"error": {"code": 400, "message": SIGNATURE}}], SIGNATURE),
        (
            422,
            {"detail": [{"loc": ["body", "seed"], "msg": "Extra inputs are not permitted", "input": "low"}]},
            "body: seed: Extra inputs are not permitted",
        ),
        (
            429,
            {"error": {"code": "insufficient_quota"}},
            "insufficient_quota. The provider account has no credit.",
        ),
        (401, {"error": "Bad key sk-9f8e7d"}, "Bad key …. Check the profile's API key."),
    ],
)
def test_every_form_of_failure_has_its_cause(status, body, expected):
    assert cause(status, body) == f"HTTP {status}: {expected}"


@pytest.mark.parametrize(
    ("key", "quoted"),
    [
        ("free-vision-access", "free-vision-access"),
        ("free-vision-access", "FREE_VISION_ACCESS"),
        ("free-vision-access", "free-vision..."),
        ("free.vision.access", "free.vision.access"),
        ("FreeVisionAccess", "FreeVisionAccess"),
        ("vision", "'vision'"),
    ],
)
def test_a_key_of_ordinary_words_is_not_shown(key, quoted):
    said = cause(400, {"error": {"message": f"Incorrect API key provided: {quoted}"}}, key.encode())
    assert said.startswith("HTTP 400: Incorrect API key provided: ")
    assert not any(word in said.lower() for word in ("free", "vision", "access"))


def test_a_prompt_of_ordinary_words_is_not_shown():
    prompt = "check the balance of your credit account"
    said = cause(400, {"message": f"Invalid input: {prompt} was rejected"}, request=prompt.encode())
    assert said == "HTTP 400: Invalid input: … was rejected"


@on_one_store
def test_the_cause_reaches_the_usage_event(plangate, provider, host):
    provider.next(respond(404, {"detail": "Not Found"}), respond(400, {"error": {"message": SIGNATURE}}))
    for _ in range(2):
        host.decide()
    signature, detail = (event["error_cause"] for event in plangate.events())
    assert ("Not Found" in detail, "base URL" in detail, "thought_signature" in signature) == (True,) * 3
