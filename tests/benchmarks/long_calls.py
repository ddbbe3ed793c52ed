"""The processor time that `plangate serve` spends on a long history and on a long stream. Needs Linux."""

import argparse
import base64
import itertools
import json
import os
import re
import secrets
import statistics
import tempfile
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from unittest.mock import patch

import httpx2

from tests.benchmarks.decisions.gateways import Plangate
from tests.benchmarks.decisions.instant_provider import instant_provider
from tests.benchmarks.scale.report import Row, print_table
from tests.support import vendors
from tests.support.installation import image_bytes
from tests.support.postgres import PostgresServer
from tests.support.protocols import AGENTS, CHAT, MESSAGES, PATHS, REASONERS, RESPONSES, TYPES
from tests.support.provider import Provider
from tests.support.quiet import log_discarded

SCREENSHOT = base64.b64encode(image_bytes(720, 1600, "JPEG", comment=os.urandom(65_000))).decode()
OUTPUT_CAP = 32_000


def step(route, number):
    """A tool call and its result, of 1 KB. Every tenth step also has a screenshot."""
    call_id, point = f"call_{number}", {"x": number, "y": 2}
    arguments, url = json.dumps(point), f"data:image/jpeg;base64,{SCREENSHOT}"
    result = "".join(f'<node id="{number}/{row}" text="设置 Wi-Fi" clickable="true"/>\n' for row in range(18))
    if route == CHAT:
        call = {"id": call_id, "type": "function", "function": {"name": "tap", "arguments": arguments}}
        yield {"role": "assistant", "tool_calls": [call]}
        yield {"role": "tool", "tool_call_id": call_id, "content": result}
        image = {"type": "image_url", "image_url": {"url": url}}
    elif route == MESSAGES:
        yield {
            "role": "assistant",
            "content": [{"type": "tool_use", "id": call_id, "name": "tap", "input": point}],
        }
        yield {
            "role": "user",
            "content": [{"type": "tool_result", "tool_use_id": call_id, "content": result}],
        }
        image = {
            "type": "image",
            "source": {"type": "base64", "media_type": "image/jpeg", "data": SCREENSHOT},
        }
    else:
        yield {"type": "function_call", "call_id": call_id, "name": "tap", "arguments": arguments}
        yield {"type": "function_call_output", "call_id": call_id, "output": result}
        image = {"type": "input_image", "image_url": url}
    if number % 10 == 9:
        yield {"role": "user", "content": [image]}


def request(route, steps=0, **fields):
    history = [{"role": "user", "content": f"Open the settings. {secrets.token_hex()}"}]
    history += itertools.chain.from_iterable(step(route, number) for number in range(steps))
    cap = "max_output_tokens" if route == RESPONSES else "max_tokens"
    agent = AGENTS[route]
    return {"model": "any", agent.history_field: history, "tools": [agent.tool()], cap: OUTPUT_CAP, **fields}


def processor_ms(gateway):
    nanoseconds = 0
    for thread in Path("/proc").glob("[0-9]*/task/*"):
        with suppress(OSError):
            if os.getpgid(int(thread.parts[2])) == gateway.process.pid:
                nanoseconds += int((thread / "schedstat").read_text().split()[0])
    return nanoseconds / 1e6


def call_ms(gateway, route, document, least_bytes=0):
    # With the header by which an official SDK has its reply kept for a retry.
    headers = {"authorization": f"Bearer {gateway.tokens[0]}", "x-stainless-retry-count": "0"}
    url, before = f"http://127.0.0.1:{gateway.port}{PATHS[route]}", processor_ms(gateway)
    response = httpx2.post(url, json=document, headers=headers, timeout=300, trust_env=False)
    spent = processor_ms(gateway) - before
    assert response.is_success, response.text
    assert re.search('"(output|completion)_tokens"', response.text[-2000:]), response.text[-2000:]
    assert len(response.content) >= least_bytes
    return spent


def history_ms(gateway, route, steps):
    return call_ms(gateway, route, request(route, steps))


def stream_ms(gateway, route, tokens, provider, vendor):
    """A third of the tokens are text, and the rest a tool call's arguments. Each is an event."""
    said = "tap " * (tokens // 3)
    provider.default = vendor(vendors.Model([said, (0, {"x": 1, "y": 2, "text": said * 2})]))
    with_usage = {"stream_options": {"include_usage": True}} if route == CHAT else {}
    return call_ms(gateway, route, request(route, stream=True, **with_usage), least_bytes=50 * tokens)


def rows(gateway, profile, measure, sizes, rounds):
    for route in TYPES:
        measure(gateway, route, sizes[0])
        medians = [statistics.median(measure(gateway, route, size) for _ in range(rounds)) for size in sizes]
        yield Row(f"`{PATHS[route]}` on {profile}", medians)


def token_by_token(text):
    return [text[start : start + 4] for start in range(0, len(text), 4)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=1000, help="of the longest history")
    parser.add_argument("--tokens", type=int, default=30_000, help="of the longest stream")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    steps, tokens = ([size // 100, size // 10, size] for size in (options.steps, options.tokens))
    histories, streams = [], []
    with log_discarded(), ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        port, provider = stack.enter_context(instant_provider()), stack.enter_context(Provider())
        gateway = Plangate(folder, port, stack.enter_context(PostgresServer()), CHAT).with_one_worker()
        stack.enter_context(gateway.running())
        for protocol in (vendors.chat, vendors.messages, vendors.responses):
            stack.enter_context(patch.object(protocol, "pieces", token_by_token))
        for profile, (vendor, model) in REASONERS.items():
            fields = {"model": model, "max_output_tokens": OUTPUT_CAP, "prompt_cache": True}
            gateway.installation.add_profile(profile, **fields)
            histories += rows(gateway, profile, history_ms, steps, options.rounds)
            url = provider.url + ("" if profile == MESSAGES else "/v1")
            gateway.installation.add_profile(profile, base_url=url, **fields)
            measure = partial(stream_ms, provider=provider, vendor=vendor)
            streams += rows(gateway, profile, measure, tokens, options.rounds)
    missed = print_table("History, ms", [f"{count:,} steps" for count in steps], histories)
    missed += print_table("Stream, ms", [f"{count:,} tokens" for count in tokens], streams)
    raise SystemExit(bool(missed))


if __name__ == "__main__":
    main()
