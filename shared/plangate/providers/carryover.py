"""What one step leaves for the next: reasoning that a model wants back, and that many agents do not return.

The planner stores each record under its Host and key. Nothing here reads or writes the database.
"""

import hashlib
import json
import re

from plangate.core import clock
from plangate.providers.contract import Call, Json, Message, Reply, Target
from plangate.providers.replies import as_object

RETENTION = clock.DAY
# The record of which prompt prefixes a Host has lately sent.
PREFIXES = "prefixes"
# Marks reasoning that was translated for an agent to read, and that no provider would take back.
UNSIGNED = "plangate"

MAX_TURNS = 400
# As Kimi's functions.tap:0, which every conversation repeats.
_is_counted = re.compile(r"(?s).{0,8}|.*[:_-]\d{1,4}").fullmatch


def signer_of(target: Target) -> str:
    return f"{target.provider_type} {target.base_url} {target.model}"


def call_key(call_id: str, arguments: object) -> str:
    if _is_counted(call_id):
        parsed = as_object(arguments) if type(arguments) is str else arguments
        call_id += json.dumps(parsed, sort_keys=True)
    return _key(call_id)


def signature_key(signature: str) -> str:
    return _key(f"signature {signature}") if signature and signature != UNSIGNED else ""


def _key(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:24]


def turn_key(turn: Message | Reply) -> str:
    """By its first tool call, or else by its signature."""
    if turn.tool_calls:
        return call_key(turn.tool_calls[0].id, turn.tool_calls[0].arguments)
    return signature_key(turn.signature)


def keys_for(call: Call, target: Target) -> list[str]:
    turns = [message for message in call.messages if message.tool_calls or message.signature]
    keys = [key for turn in turns[-MAX_TURNS:] if (key := turn_key(turn))]
    return [*keys, PREFIXES] if target.prompt_cache and target.provider_type == "anthropic" else keys


def record_of(reply: Reply, target: Target, *, prompt_altered: bool) -> dict[str, Json]:
    """Outside a tool loop no model demands its reasoning, so only the signer is kept."""
    if not reply.native_reasoning or not (key := turn_key(reply)):
        return {}
    reasoning = reply.native_reasoning if reply.tool_calls else None
    return {key: {"signer": signer_of(target), "reasoning": reasoning, "prompt_altered": prompt_altered}}
