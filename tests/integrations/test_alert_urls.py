"""Alerts through Apprise, to a webhook and a mail server on loopback."""

import io
import json
import logging
import re
import subprocess
import sys
import uuid
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest
import requests

from plangate.activity.alerts import Kind
from plangate.core import aws
from plangate.core.config import Config
from plangate_cleanup.alerts import delivery
from plangate_cleanup.alerts.destinations import find_destinations
from plangate_cleanup.alerts.findings import Finding, record_alerts
from tests.support.fake_aws import fake_aws
from tests.support.fleet import spend
from tests.support.installation import ok
from tests.support.marks import on_one_store
from tests.support.receivers import SECRET, Webhook, mailbox

ONE = "Plangate: 1 new alert"
SLACK = "https://hooks.slack.com/services/T0000AAAA/B0000BBBB/abcdefghijklmnopqrstuvwx"
TEAMS = "https://prod-1.westus.logic.azure.com:443/workflows/abc123/triggers/manual/paths/invoke?api-version=2016-06-01&sig=abcDEF"
DISCORD = f"discord://{'1' * 18}/{'t' * 64}"


@pytest.fixture
def hook():
    with Webhook() as server:
        yield server


@pytest.fixture
def other():
    with Webhook() as server:
        yield server


@pytest.fixture
def chat(hook, monkeypatch):
    """Whatever Apprise would post to a chat service goes to the webhook."""
    request = requests.Session.request

    def to_loopback(session, method, url, **options):
        return request(session, method, f"http://{hook.address}/{urlsplit(url).hostname}", **options)

    monkeypatch.setattr(requests.Session, "request", to_loopback)
    return hook


@pytest.fixture
def root_log(caplog):
    """As on Lambda, whose runtime gives the root logger a handler."""
    caplog.set_level(logging.DEBUG)
    logging.root.addHandler(handler := logging.StreamHandler(io.StringIO()))
    yield handler.stream
    logging.root.removeHandler(handler)


def raise_alerts(plangate, count=1, message="Host “phone” has gone silent."):
    findings = [Finding(Kind.HOST_SILENT, "host", "host_1", uuid.uuid4().hex, message) for _ in range(count)]
    record_alerts(plangate.db, findings)


def states(plangate):
    return [(each["kind"], each["send_error"]) for each in plangate.items("/v1/alerts/destinations")]


@pytest.mark.usefixtures("host")
def test_a_spent_budget_reaches_each_destination_once_also_when_cleanups_overlap(plangate, hook):
    with mailbox() as mail:
        plangate.restart(PLANGATE_ALERT_URLS=f"{hook.url}, {mail.url}")
        spend(plangate.add_host(name="Zoë's <b>phone</b> @desk"), 9_000_000)
        with ThreadPoolExecutor() as pool:
            list(pool.map(lambda _: plangate.clean_up(), range(4)))

    [alert] = plangate.items("/v1/alerts")
    assert (alert["delivery"], hook.titles()) == ("sent", [ONE])
    assert alert["message"] in hook.received[0]["message"].replace("\u200b", "")
    assert [(letter["to"], letter["subject"]) for letter in mail.received] == [
        ("a@example.com", ONE),
        ("b@example.com", ONE),
    ]
    assert mail.received[0].get_content_type() == "text/plain"
    assert "Zoë's <b>phone</b> @desk" in mail.received[0].get_content()
    assert states(plangate) == [("Webhook", None), ("Email", None)]


def test_a_failing_destination_catches_up_and_repeats_nothing_to_the_others(
    plangate, hook, other, capfd, root_log
):
    plangate.restart(PLANGATE_ALERT_URLS=f"{hook.url}\n{other.url}")
    hook.status, error = 404, "Webhook did not take the message (HTTP 404)."
    for _ in range(2):
        raise_alerts(plangate)
        assert plangate.clean_up()["finished"]
    assert states(plangate) == [("Webhook", error), ("Webhook", None)]
    assert {(each["delivery"], each["send_error"]) for each in plangate.items("/v1/alerts")} == {
        ("failed", error)
    }

    hook.status, hook.received = 200, []
    assert [plangate.clean_up().get("alerts_sent") for _ in range(2)] == [2, None]
    assert (hook.titles(), other.titles()) == (["Plangate: 2 new alerts"], [ONE, ONE])
    assert {(each["delivery"], each["send_error"]) for each in plangate.items("/v1/alerts")} == {
        ("sent", None)
    }
    assert SECRET not in plangate.dump() + str(capfd.readouterr()) + root_log.getvalue() + repr(
        plangate.services.config
    )


@on_one_store
def test_a_destination_that_hangs_holds_up_no_other(plangate, hook, other, monkeypatch):
    plangate.restart(PLANGATE_ALERT_URLS=f"{hook.url} {other.url}")
    monkeypatch.setattr(delivery, "SEND_SECONDS", 3)
    hook.answering.clear()
    raise_alerts(plangate)
    plangate.clean_up()
    assert states(plangate) == [("Webhook", "Webhook did not answer within 3 s."), ("Webhook", None)]
    raise_alerts(plangate)
    plangate.clean_up()
    assert (hook.titles(), other.titles()) == ([ONE], [ONE, ONE])

    # Nor does it keep a process from ending.
    script = "from plangate_cleanup.alerts import delivery; delivery.SEND_SECONDS = 1\n"
    script += "from plangate_cli.main import main; main(['cleanup'])"
    done = subprocess.run(
        [sys.executable, "-c", script], env=plangate.environment, capture_output=True, timeout=120
    )
    assert (done.returncode, b"did not answer" in done.stdout) == (0, True)

    plangate.restart(PLANGATE_ALERT_URLS=other.url)
    plangate.clean_up()
    assert ({each["delivery"] for each in plangate.items("/v1/alerts")}, len(other.received)) == ({"sent"}, 2)


@on_one_store
def test_a_name_mentions_nobody_and_links_nowhere(plangate, chat):
    urls = [SLACK, TEAMS, DISCORD, f"mmost://{chat.address}", chat.url]
    plangate.restart(PLANGATE_ALERT_URLS=",".join(urls))
    raise_alerts(plangate, message="<!channel> <@U1> @everyone @here <at>all</at> <x:y|z> [tap](x:y)")
    plangate.clean_up()
    assert [kind for kind, _ in states(plangate)] == ["Slack", "Teams", "Discord", "Mattermost", "Webhook"]
    assert len(chat.received) == len(urls)
    for message in chat.received:
        text = json.dumps(message, ensure_ascii=False)
        assert "everyone" in text
        assert not re.search(r"<[!@a-z]|@[A-Za-z]|\]\(", text)


@on_one_store
def test_a_message_fits_its_service_and_counts_the_rest(plangate, chat):
    plangate.restart(PLANGATE_ALERT_URLS=DISCORD)
    raise_alerts(plangate, 500)
    plangate.clean_up()
    [message] = chat.received
    assert len(message["content"]) <= 2000
    assert message["content"].endswith(
        f"The Console lists the other {500 - message['content'].count('phone')}."
    )


def test_a_test_alert_is_tried_once_and_a_bad_url_is_reported_unasked(plangate, hook):
    assert ok(plangate.admin.post("/v1/alerts/test"))["items"] == []
    plangate.restart(PLANGATE_ALERT_URLS=f"http://{hook.address} {hook.url}")
    plangate.clean_up()
    [(kind, error), good] = states(plangate)
    assert (kind, good) == ("Unknown", ("Webhook", None))
    assert (
        error
        == "Alert URL number 1 is not one that Apprise can use. A plain webhook is written jsons://HOST/PATH."
    )

    for _ in range(2):
        assert all(each["test_requested_at"] for each in ok(plangate.admin.post("/v1/alerts/test"))["items"])
    for _ in range(2):
        plangate.clean_up()
    assert (hook.titles(), plangate.items("/v1/alerts")) == (["Plangate: test alert"], [])
    assert not any(each["test_requested_at"] for each in plangate.items("/v1/alerts/destinations"))
    assert len(plangate.items("/v1/audit", action="alerts.tested")) == 2


@on_one_store
def test_on_aws_a_secret_that_cannot_be_read_stops_neither_sns_nor_a_later_send(plangate, hook):
    with fake_aws():
        secrets, name = aws.client("secretsmanager"), uuid.uuid4().hex
        arn = secrets.create_secret(Name=name, SecretString=hook.url)["ARN"]
        topic = aws.client("sns").create_topic(Name=name)["TopicArn"]
        plangate.restart(PLANGATE_ALERT_URLS_SECRET_ARN=arn, PLANGATE_ALERTS_TOPIC_ARN=topic)
        secrets.delete_secret(SecretId=arn)
        raise_alerts(plangate)
        assert plangate.clean_up().items() >= {"alerts_sent": 1, "alerts_not_sent": 1}.items()
        assert "could not be read from Secrets Manager" in states(plangate)[1][1]
        secrets.restore_secret(SecretId=arn)
        assert plangate.clean_up()["alerts_sent"] == 1
    assert (hook.titles(), states(plangate)) == ([ONE], [("SNS", None), ("Webhook", None)])


@pytest.mark.parametrize(
    "typed", ["{} {}", "{},{}", ' "{}", "{}" ', "\ufeff{};\r\n\r\n{}\r\n", "{0} {1} {0}"]
)
def test_lists_as_people_type_them(typed):
    def read(text):
        return [(each.id, each.kind) for each in find_destinations(Config(alert_urls=text))]

    mail = "mailtos://me:secret@example.com?to=a@example.com,b@example.com"
    assert read(typed.format(SLACK, mail)) == read(SLACK) + read(mail)
    assert [kind for _, kind in read(typed.format(SLACK, mail))] == ["Slack", "Email"]
