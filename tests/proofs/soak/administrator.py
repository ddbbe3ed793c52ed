"""The administrator, who goes on working through the faults and tries again when one gets in the way."""

import itertools
import random
import time
from dataclasses import dataclass, field
from datetime import datetime
from zoneinfo import ZoneInfo

import httpx2

from tests.proofs.soak.billing import OUTPUT_CAP, USUAL_NANO_PER_TOKEN, rates_of
from tests.support.installation import PASSWORD, USERNAME, ok

CALL_SECONDS = 1.5
UNITS = ("tokens", "nano")
PROVIDER_TYPES = ("openai-compatible", "anthropic", "openai-responses")
API_KEY_PREFIX = "sk-soak-"
_PATIENCE_SECONDS = 180
# The first and the last never have the same date.
_ZONES = ("Pacific/Kiritimati", "Asia/Kolkata", "UTC", "America/New_York", "Pacific/Niue")


def in_dollars(nano):
    return f"{nano}e-9"


@dataclass(eq=False)
class Account:
    id: str
    limit: int
    unit: str
    period: str

    @property
    def budget(self):
        limit = (
            {"limit_tokens": self.limit} if self.unit == "tokens" else {"limit_usd": in_dollars(self.limit)}
        )
        return limit | {"period": self.period}


@dataclass(eq=False)
class Host(Account):
    group: Account
    token: str = field(repr=False)
    # Every other call of such a Host fails, which stays short of the brake and eats into the allowance.
    unlucky: bool
    calls: itertools.count = field(default_factory=itertools.count)
    task: str = "first"
    rests_until: float = 0
    retired: bool = False


class _InterruptedError(Exception):
    """The request may or may not have taken effect."""


class Administrator:
    def __init__(self, cloud, provider_url):
        self._cloud, self._provider_url = cloud, provider_url
        self._http = httpx2.Client(trust_env=False, timeout=30)
        self._numbers = itertools.count()
        self._profiles = None

    def set_up(self):
        session = self._insist(self._send, "POST", "/v1/auth/login", username=USERNAME, password=PASSWORD)
        self._http.headers["x-csrf-token"] = session["csrf_token"]
        self.change_time_zone()
        self._profiles = itertools.cycle([self._add_profile(kind) for kind in PROVIDER_TYPES])
        self.switch_profile()

    def configure(self, **settings):
        self._edit("/v1/settings", **settings)

    def add_group(self, tokens, unit, period):
        return self._add_account("/v1/groups", tokens, unit, period)[0]

    def add_host(self, group, tokens, unit, period, unlucky):
        account, host = self._add_account("/v1/hosts", tokens, unit, period, group_id=group.id)
        return Host(**vars(account), group=group, token=host["token"], unlucky=unlucky)

    def _add_account(self, path, tokens, unit, period, **fields):
        account = Account(None, tokens * (1 if unit == "tokens" else USUAL_NANO_PER_TOKEN), unit, period)
        record = self._create(path, budget=account.budget, **fields)
        account.id = record["id"]
        return account, record

    def switch_profile(self):
        self._active = next(self._profiles)

        def activate():
            revision = self._send("GET", "/v1/planner/providers")["settings"]["revision"]
            path = f"/v1/planner/providers/{self._active['id']}/activate"
            self._send("POST", path, expected_revision=revision)

        self._insist(activate)

    def change_time_zone(self):
        """To one that is hours from midnight, so that the whole soak must count as one day."""
        zones = (ZoneInfo(name) for name in _ZONES)
        self.configure(
            time_zone=random.choice([zone.key for zone in zones if 1 <= datetime.now(zone).hour < 21])
        )

    def rotate_api_key(self):
        self._edit(
            f"/v1/planner/providers/{self._active['id']}", **self._key_and_prices(self._active["model"])
        )

    def rotate_token(self, host):
        host.token = self._insist(self._send, "POST", f"/v1/hosts/{host.id}/rotate-token")["token"]

    def _key_and_prices(self, model):
        key = f"{API_KEY_PREFIX}{model}-{next(self._numbers)}"
        return {"api_key": key, "prices": {side: f"{nano}e-3" for side, nano in rates_of(key).items()}}

    def _add_profile(self, provider_type):
        model = f"model-of-{provider_type}"
        return self._create(
            "/v1/planner/providers",
            provider_type=provider_type,
            model=model,
            **self._key_and_prices(model),
            base_url=self._provider_url + ("" if provider_type == "anthropic" else "/v1"),
            timeout_seconds=CALL_SECONDS,
            max_output_tokens=OUTPUT_CAP,
        )

    def _create(self, path, **fields):
        return self._insist(lambda: self._send("POST", path, name=f"soak-{next(self._numbers)}", **fields))

    def _edit(self, path, **fields):
        def edit():
            self._send("PATCH", path, expected_revision=self._send("GET", path)["revision"], **fields)

        self._insist(edit)

    def _send(self, method, path, **body):
        try:
            response = self._http.request(method, self._cloud.any_url() + path, json=body or None)
        except httpx2.TransportError as error:
            raise _InterruptedError(repr(error)) from None
        # A conflict is with an earlier try of our own, which was applied late.
        if response.status_code in (409, 503):
            raise _InterruptedError(response.text)
        return ok(response)

    def _insist(self, action, *arguments, **fields):
        give_up = time.monotonic() + _PATIENCE_SECONDS
        while True:
            try:
                return action(*arguments, **fields)
            except _InterruptedError:
                if time.monotonic() > give_up:
                    raise
                time.sleep(0.1)
