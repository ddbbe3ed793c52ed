"""No secret, prompt or screenshot reaches a reply, a log line or the database, whatever goes wrong."""

import base64
import json

import pytest

from plangate.providers.scrub import scrub
from tests.support.installation import Host, decision_request, image_bytes, ok
from tests.support.provider import TAP, hang, model_says, reset

API_KEY = "sk-canaryKey0123456789abcdef"
PASSWORD = "canary-password-7731"
PROMPT = "canaryprompt"
SCREENSHOT = base64.b64encode(image_bytes() + b"canary screenshot" * 20).decode()
PIXELS = SCREENSHOT[-60:-20]


def echo(status):
    """A provider that quotes the key, the half-masked key and the whole request, everywhere it can."""

    def behave(handler):
        key, body = handler.received.headers["authorization"], handler.received.body.decode()
        said = f"Incorrect key {key}, or {API_KEY[:12]}***. {PROMPT} {PIXELS} in {body}"
        handler.send(status, {"error": {"message": said, "type": PROMPT, "code": API_KEY}}, x_echo=key)

    return behave


def garbage(handler):
    handler.wfile.write(f"{API_KEY} {PROMPT}\r\n\r\n".encode())


def test_no_canary_escapes_the_served_stack(plangate, provider):
    debug = {"ANTHROPIC_LOG": "debug", "OPENAI_LOG": "debug"}
    plangate.restart(**debug, POWERTOOLS_METRICS_DISABLED="false")
    made = plangate.command("create-admin", "canary", "--password-stdin", stdin=PASSWORD)
    seen = [made.stdout, made.stderr]

    def record(response):
        seen.append(f"{response.headers.multi_items()} {response.text}")
        return response

    with plangate.served() as stack:
        for body in (
            {"username": "canary", "password": PASSWORD + "x"},
            {"username": PASSWORD, "password": [PASSWORD]},
            {"username": PASSWORD, "password": PASSWORD},
        ):
            assert record(plangate.client().post("/v1/auth/login", json=body)).is_client_error
        admin = plangate.sign_in("canary", PASSWORD)
        issued = ok(admin.post("/v1/hosts", json={"name": "phone"}))
        host = Host(plangate, issued["id"], issued["token"])
        content = {"user_prompt": PROMPT, "system_prompt": PROMPT, "screenshot_base64": SCREENSHOT}
        assert record(host.decide(**content)).status_code == 503

        for provider_type in ("openai-compatible", "anthropic"):
            good = plangate.profile_request(provider_type, api_key=API_KEY + "\n", timeout_seconds=2)
            for bad in (
                {"model": 5},
                {"api_key": [API_KEY]},
                {"api_key": f"{API_KEY} x"},
                {"key": API_KEY},
                {"base_url": f"https://u:{API_KEY}@example.test"},
            ):
                assert record(admin.post("/v1/planner/providers", json=good | bad)).status_code == 422
            record(admin.post("/v1/planner/providers", content=json.dumps(good)[:-1]))
            profile = ok(record(admin.post("/v1/planner/providers", json=good)))
            record(plangate.activate(profile))
            record(admin.post("/v1/planner/providers", json=good))

            unusable = model_says((PROMPT, {PROMPT: PROMPT}), text=PROMPT)
            failures = (echo(200), echo(401), echo(429), echo(500), garbage, reset, hang, unusable)
            for index, failure in enumerate(failures):
                provider.next(failure, model_says(TAP, text=PROMPT))
                assert not record(
                    host.decide({"Idempotency-Key": f"{provider_type}{index}"}, **content)
                ).is_success
                ok(record(host.decide({"Idempotency-Key": f"{provider_type}{index}+"}, **content)))
            record(admin.get(f"/v1/planner/providers/{profile['id']}/failures"))

        for bad in (
            {"tools": PROMPT},
            {"user_prompt": [PROMPT]},
            {"screenshot_base64": SCREENSHOT[4:]},
            {"note": PROMPT},
        ):
            assert record(host.decide(**content | bad)).status_code == 422
        record(host.http.post("/v1/planner/decide", content=json.dumps(decision_request(**content))[:-1]))
        record(host.decide({"authorization": f"Bearer {host.token}x"}, **content))
        record(host.http.get(f"/{host.token}", params={"token": host.token}))
        record(host.http.get("/v1/hosts"))
        host.limit(1)
        assert record(host.decide(**content)).status_code == 429
        for path in (
            "/v1/planner/providers",
            "/v1/hosts",
            f"{host.path}/refusals",
            "/v1/usage/events",
            "/v1/usage/holds",
            "/v1/audit",
            "/v1/auth/me",
        ):
            ok(record(admin.get(path)))
        history = admin.get("/v1/decisions").text

    log = stack.log_path.read_text()
    assert log.count('"decision_id"') == 32
    everywhere = {"replies": "".join(seen), "log": log, "database": plangate.dump()}
    for canary in (API_KEY[:12], PASSWORD, host.token, PIXELS, PROMPT):
        assert [place for place, text in everywhere.items() if canary in text] == [], canary
        assert (canary in history) == (canary == PROMPT)


def test_an_unexpected_exception_is_logged_without_its_text(plangate, host, monkeypatch, capsys):
    def fail(*arguments):
        raise RuntimeError(PROMPT)

    monkeypatch.setattr("plangate.providers.preparation.encode", fail)
    response = host.decide()
    [line] = [json.loads(line) for line in capsys.readouterr().out.splitlines() if '"ERROR"' in line]
    assert (response.status_code, line["exception_type"]) == (500, "RuntimeError")
    assert line["request_id"] == response.json()["error"]["request_id"]
    assert PROMPT not in f"{response.text} {line}"


@pytest.mark.parametrize(
    ("said", "kept"),
    [
        (
            "Unsupported parameter: 'max_tokens' is not supported. Use 'max_completion_tokens' instead.",
            None,
        ),
        ("prompt is too long: 210000 tokens", None),
        ("Incorrect API key provided: sk-proj-********abcd.", "Incorrect API key provided: …."),
        ("Invalid value 4921 for Hunter two", "Invalid value … for …"),
    ],
)
def test_a_scrubbed_cause_is_still_of_use(said, kept):
    assert scrub({"error": {"message": said}}, b"The PIN is 4921.", b"") == (kept or said)
