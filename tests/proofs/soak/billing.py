"""The provider's side: it misbehaves as each prompt asks, and keeps its own record of what it would bill."""

import json
import random
import re
import time
from dataclasses import dataclass

from tests.proofs.soak.replies import REPLIES, Usage
from tests.support.provider import drip, reset

OUTPUT_CAP = 256
USUAL_NANO_PER_TOKEN = 3000
# What this provider adds around a request. It is all that Plangate allows for, so the bound has no slack.
_FRAMING_TOKENS = 1024
_LINGER_SECONDS = 0.6
_PROMPT = re.compile(rb"marker=(\S+) conduct=([a-z-]+)")

FAILURES = ("hangs", "drips", "resets", "fails", "breaks-off")
TURNS_AWAY = "turns-away"
MISCONDUCT = (*FAILURES, TURNS_AWAY, "omits-usage", "calls-no-tool", "breaks-off-after-usage")


def rates_of(api_key):
    """Nano-dollars a token. Each new key comes with new prices, so a call shows which it was made under."""
    number = int(api_key.rpartition("-")[2])
    return {
        "input": 2000 + number * 1237 % 2000,
        "cache_read": 200 + number * 37 % 200,
        "output": 4000 + number * 613 % 2000,
    }


def prompt(marker, conduct):
    return f"marker={marker} conduct={conduct}."


@dataclass(frozen=True, slots=True)
class Charge:
    marker: str
    conduct: str
    model: str
    api_key: str
    tokens: int
    nano: int
    received_at: float

    @property
    def was_answered(self):
        return self.conduct not in (*FAILURES, TURNS_AWAY)


class Billing:
    """A behaviour for `Provider`. A call that it leaves unanswered costs the most that it could."""

    def __init__(self, seed):
        self.charges, self.markers = [], set()
        # While this is a list, answers are slow and their markers go into it, so that a fault can hit them.
        self.lingering = None
        self._random = random.Random(seed)

    def __call__(self, handler):
        call, pick = handler.received, self._random
        handler.server.requests.clear()
        marker, conduct = (found.decode() for found in _PROMPT.search(call.body).groups())
        if conduct == TURNS_AWAY and pick.random() < 0.4:
            conduct = "answers"  # So that a retry can succeed.
        request, usage = call.json, self._usage(conduct, len(call.body) + _FRAMING_TOKENS)
        api_key = call.headers.get("x-api-key") or call.headers["authorization"].removeprefix("Bearer ")
        nano = sum(getattr(usage, kind) * rate for kind, rate in rates_of(api_key).items())
        self.charges.append(Charge(marker, conduct, request["model"], api_key, sum(usage), nano, time.time()))
        self.markers.add(marker)
        match conduct:
            case "hangs":
                handler.close_connection = True
                handler.connection.recv(1)
            case "drips":
                drip()(handler)
            case "resets":
                reset(handler)
            case "fails":
                handler.send(pick.choice((500, 502, 504, 408)), {})
            case "turns-away":
                handler.send(pick.choice((400, 429, 503, 529)), {})
            case _:
                if (lingering := self.lingering) is not None and conduct == "answers":
                    lingering.append(marker)
                    time.sleep(_LINGER_SECONDS)
                time.sleep(pick.uniform(0, 0.03))
                _answer(handler, marker, conduct, usage, request.get("stream"))

    def _usage(self, conduct, most_input):
        pick = self._random
        if conduct == "answers":
            cached = pick.choice((0, pick.randint(1, 300)))
            return Usage(pick.randint(most_input // 2, most_input) - cached, cached, pick.randint(1, 200))
        if conduct in (*FAILURES, "omits-usage"):
            return Usage(most_input, 0, OUTPUT_CAP)
        brief = {TURNS_AWAY: Usage(0, 0, 0), "answers-briefly": Usage(10, 0, 20)}
        return brief.get(conduct, Usage(most_input, 0, OUTPUT_CAP - 1))


def _answer(handler, marker, conduct, usage, streams):
    document, events = REPLIES[handler.received.path.rpartition("/")[2]]
    echo = f"echo-{marker}"
    calls = [] if conduct == "calls-no-tool" else [("back", {"echo": echo})]
    reply = document(echo, calls, None if conduct == "omits-usage" else usage)
    if streams:
        media_type, parts = "text/event-stream", list(events(reply))
    else:
        text = json.dumps(reply)
        media_type, parts = "application/json", [text[:50], text[50:]]
    length = sum(map(len, parts))
    if conduct == "breaks-off":
        parts = parts[: len(parts) // 2]
    elif conduct == "breaks-off-after-usage" and streams:
        length += 1
        while '"usage"' not in parts[-1]:
            parts.pop()
    body = "".join(parts).encode()
    handler.close_connection = len(body) < length
    handler.send(200, body, content_type=media_type, content_length=length)
