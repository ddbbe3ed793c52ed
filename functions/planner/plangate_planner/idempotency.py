"""What a request with an idempotency key, or an SDK's retry, gets in place of a second call."""

import asyncio
import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from pydantic_core import to_json
from sqlalchemy import ClauseElement, func, select
from xxhash import xxh3_128_hexdigest

from plangate.core import clock
from plangate.core.errors import Code, PlangateError, invalid_field
from plangate.core.ids import hash_token
from plangate.db.sql import text_parameter
from plangate.db.tables import content_key, idempotency_claim, reservation
from plangate.keys.content_keys import ContentKey
from plangate.keys.secret_box import UndecryptableError
from plangate.ledger.balance import Amounts
from plangate.ledger.refusals import call_in_progress
from plangate.ledger.reserve import Claim, release_claim
from plangate.ledger.states import State
from plangate.providers.image_views import SHORT_TEXT
from plangate_planner.caller import Caller
from plangate_planner.deadline import seconds_until_cut_off
from plangate_planner.schema_1_digests import schema_1_form
from plangate_planner.settlement import Answer

MAX_KEY_LENGTH = 255
# How long after a call's end an SDK's retry still counts as that call.
RETRY_WINDOW = clock.MINUTE

_POLL_SECONDS = 0.5


class _EarlierCall(NamedTuple):
    id: str
    state: str
    deadline_at: int
    ended_at: int
    request_digest: str
    sealed_reply: str | None
    budget: str | None
    content_key_id: str
    sealed_key: str | None

    @property
    def is_running(self) -> bool:
        return self.state == State.OPEN and clock.now() <= self.deadline_at


@dataclass(slots=True, repr=False)
class Key:
    """One that the Host chose, or one made from an SDK's request for its first try and its retries."""

    caller: Caller
    hash: str
    route: str
    kind: Literal["chosen", "first try", "retry"]
    # An earlier call that is too old to count.
    replaces: str | None = None

    def claim(self, sealer: ContentKey, deadline_at: int) -> Claim:
        if self.kind == "chosen":
            # Sealed, since a dump could otherwise confirm a guessed prompt: Hosts may choose guessable keys.
            digest = digest_of(self.route, self.caller.named_task, self.caller.request.document)
            return Claim(self.hash, sealer.seal(digest), sealer.id)
        expires_at = deadline_at + RETRY_WINDOW
        return Claim(
            self.hash, sealer.seal({}), sealer.id, self.kind == "first try", self.replaces, expires_at
        )

    async def after_refusal(self, refusal: PlangateError) -> Answer | None:
        """Most keys are new, so the earlier call is looked for only once this one has been refused."""
        db = self.caller.db
        if refusal.code is Code.DATABASE_UNAVAILABLE:
            return None
        if self.kind != "first try":
            return await self.earlier_answer()
        # A stuck phone sends the same body again. The retry of this one must not get the last one's reply.
        await db.call(release_claim, db, self.caller.host_id, self.hash)
        return None

    async def earlier_answer(self) -> Answer | None:
        """None if the key is free for a fresh call. Raises the earlier call's error."""
        caller, wanted = self.caller, {"host_id": self.caller.host_id, "key_hash": self.hash}
        while rows := await caller.db.call(caller.db.run, _lookup, wanted):
            earlier = _EarlierCall._make(rows[0])
            can_wait = not caller.request.has_left and seconds_until_cut_off(caller) > 2 * _POLL_SECONDS
            if self.kind == "retry" and earlier.is_running and can_wait:
                await asyncio.sleep(_POLL_SECONDS)
            elif self.kind == "retry" and clock.now() > earlier.ended_at + RETRY_WINDOW:
                self.replaces = earlier.id
                return None
            else:
                return await caller.db.call(self._replay, earlier)
        return None

    def _replay(self, earlier: _EarlierCall) -> Answer:
        caller = self.caller
        try:
            secret_box = caller.request.services.secret_box
            sealer = ContentKey.unseal(secret_box, earlier.content_key_id, earlier.sealed_key or "")
            digest = sealer.open(earlier.request_digest)
            stored = sealer.open(earlier.sealed_reply) if earlier.sealed_reply else None
        except UndecryptableError:  # Both are lost with the master key.
            digest, stored = {}, None
        if digest and not digest_matches(digest, self.route, caller.named_task, caller.request.document):
            message = "This Idempotency-Key was already used for a different request."
            raise PlangateError(Code.IDEMPOTENCY_KEY_REUSED, message)
        if earlier.is_running:
            raise call_in_progress()
        if stored is None:
            advice = "Send it afresh" if self.kind == "retry" else "Use a new key"
            message = f"This call may have been billed, and has no reply to repeat. {advice} to call again."
            raise PlangateError(Code.OUTCOME_UNKNOWN, message, details={"decision_id": earlier.id})
        caller.request.has_usage_event = True
        caller.request.log_fields |= {"decision_id": earlier.id, "replayed": True}
        if error := stored["error"]:
            raise PlangateError(Code(error["code"]), error["message"], details=error["details"])
        budget = (
            Amounts(*json.loads(earlier.budget)).to_json(stored["settled_at"]) if earlier.budget else None
        )
        return Answer(stored["content"], budget, replayed=True)


def key_of(caller: Caller, route: str) -> Key | None:
    request = caller.request
    if chosen := request.headers.get("idempotency-key", "").strip():
        if len(chosen) > MAX_KEY_LENGTH:
            raise invalid_field("Idempotency-Key", f"must be at most {MAX_KEY_LENGTH} characters")
        return Key(caller, hash_token(chosen), route, "chosen")
    count = request.headers.get("x-stainless-retry-count", "").strip()
    if not count.isdecimal():
        return None
    sent = to_json([route, caller.named_task, xxh3_128_hexdigest(request.content)])
    return Key(caller, caller.fingerprint(sent), route, "retry" if count.strip("0") else "first try")


def digest_of(route: str, task: str | None, body: Mapping[str, object]) -> dict[str, str]:
    """Of what the caller sent and nothing else, so that it outlasts an upgrade that adds a field."""
    return {"sent": _hash([route, task, {name: value for name, value in body.items() if value is not None}])}


def digest_matches(digest: dict[str, str], route: str, task: str | None, body: Mapping[str, object]) -> bool:
    if "sha256" in digest:
        return digest["sha256"] == _hash(schema_1_form(route, task, dict(body)))
    return digest == digest_of(route, task, body)


def _hash(document: object) -> str:
    """The same whatever the order of keys, which some languages' dictionaries shuffle."""
    return hashlib.sha256(to_json(_condensed(document))).hexdigest()


def _condensed(value: object) -> object:
    if isinstance(value, dict):
        return {key: _condensed(value[key]) for key in sorted(value)}
    if isinstance(value, list):
        return [_condensed(item) for item in value]
    if isinstance(value, memoryview) or (isinstance(value, str) and len(value) > SHORT_TEXT):
        # Twenty times as fast as SHA-256. A Host that forged a collision would get its own earlier reply.
        return {"xxh3": xxh3_128_hexdigest(value.encode() if isinstance(value, str) else value)}
    return value


def _lookup(_dialect: object) -> list[ClauseElement]:
    claim, call = idempotency_claim.c, reservation.c
    # A kept hold has not ended, and a process that died reported nothing.
    ended_at = func.coalesce(call.created_at + call.provider_ms, call.deadline_at)
    return [
        select(
            *call["id", "state", "deadline_at"],
            ended_at.label("ended_at"),
            *claim["request_digest", "sealed_reply", "budget", "content_key_id"],
            content_key.c.sealed_key,
        )
        .join_from(idempotency_claim, reservation, call.id == claim.reservation_id)
        .outerjoin(content_key, content_key.c.id == claim.content_key_id)
        .where(claim.host_id == text_parameter("host_id"), claim.key_hash == text_parameter("key_hash"))
        .where(call.state != State.RELEASED.value)
    ]
