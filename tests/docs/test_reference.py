"""The manual's tables against the code."""

import json

from plangate.activity import history
from plangate.core import clock, models, parsing
from plangate.core.config import Config
from plangate.core.errors import Code
from plangate.ledger.money import MAX_PRICE_USD, MAX_USD
from plangate.ledger.retention import EVENT_RETENTION
from plangate.profiles.resolution import MAX_NAMED_MODELS
from plangate.providers import decisions
from plangate.providers.delivery import MAX_TOOL_CALLS
from plangate.providers.exchange import MAX_STREAM_BYTES
from plangate.providers.images import MAX_IMAGE_SIDE
from plangate.providers.model_table import FAMILIES, image_ceiling
from plangate.providers.reading import MAX_IMAGES, MAX_MESSAGES
from plangate.providers.sender import MAX_REPLY_BYTES
from plangate.usage.grains import ROLLUP_RETENTION
from plangate.web.app import MAX_PUBLIC_BODY_BYTES
from plangate_admin.app import app as admin
from plangate_admin.hosts.bulk.problems import MAX_HOSTS
from plangate_admin.profiles.catalog import MAX_PROFILES
from plangate_admin.profiles.models import NewProfile
from plangate_admin.settings.registry import SettingsEdit
from plangate_cleanup.retention import (
    ALERT_RETENTION,
    IDEMPOTENCY_RETENTION,
    LONG_RETENTION,
    REFUSAL_RETENTION,
)
from plangate_cli.main import build_parser
from plangate_planner.idempotency import MAX_KEY_LENGTH
from tests.docs.pages import table
from tests.support.installation import ok
from tests.support.marks import on_one_store


def numbers(heading):
    return [int(row[1].replace(",", "")) for row in table("reference.md", heading)]


def test_commands():
    commands = build_parser()._subparsers._group_actions[0].choices
    options = {f"plangate {name}": set(parser._option_string_actions) for name, parser in commands.items()}
    documented = {row[0]: {*row[1].split(", "), "-h", "--help"} for row in table("reference.md", "Commands")}
    assert documented == options


def test_environment():
    documented = {row[0]: row[1] for row in table("reference.md", "Environment")}
    defaults = {field.alias: field.default for field in Config.model_fields.values()}
    assert documented.keys() == defaults.keys()
    for name, default in defaults.items():
        assert default in (None, []) or documented[name] == str(default).lower()


@on_one_store
def test_settings(plangate):
    actual = ok(plangate.admin.get("/v1/settings"))
    editable = SettingsEdit.model_fields.keys() - {"expected_revision"}
    documented = {row[0]: json.loads(row[1]) for row in table("reference.md", "Settings")}
    assert documented == {name: actual[name] for name in editable}


def test_errors():
    documented = {row[0]: int(row[1]) for row in table("reference.md", "Errors")}
    assert documented == {code.value: code.status for code in Code}


def test_limits():
    megabytes = [size / 1024**2 for size in (parsing.MAX_BODY_BYTES, admin.max_body_bytes, MAX_REPLY_BYTES)]
    shapes = [parsing.MAX_JSON_DEPTH, decisions.MAX_TOOLS, MAX_MESSAGES, MAX_IMAGE_SIDE]
    shapes += [parsing.MAX_JSON_VALUES, MAX_IMAGES, MAX_TOOL_CALLS]
    amounts = [models.MAX_NAME_LENGTH, MAX_KEY_LENGTH, MAX_PROFILES, MAX_HOSTS, models.MAX_TOKENS]
    money = [MAX_USD, MAX_PRICE_USD]
    others = [MAX_STREAM_BYTES / 1024**2, MAX_NAMED_MODELS, MAX_PUBLIC_BODY_BYTES / 1024]
    assert numbers("Limits") == megabytes + shapes + amounts + money + others


def test_retention():
    short = [IDEMPOTENCY_RETENTION, history.HISTORY_RETENTION, REFUSAL_RETENTION]
    long = [EVENT_RETENTION, ALERT_RETENTION, ROLLUP_RETENTION, LONG_RETENTION]
    assert [days * clock.DAY for days in numbers("Retention")] == short + long


def test_profile_fields():
    assert {row[0] for row in table("providers.md", "Fields")} == NewProfile.model_fields.keys()


def test_model_families():
    rows = table("providers.md", "Model families")
    documented = {name: tokens for names, tokens in rows for name in names.split(", ")}
    assert documented == {name: f"{image_ceiling(family, 1080, 2400):,}" for name, family in FAMILIES.items()}
