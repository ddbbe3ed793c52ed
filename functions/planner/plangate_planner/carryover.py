"""Storing what a step leaves for its Host's next, encrypted like the history."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from sqlalchemy import ClauseElement, Dialect, select

from plangate.core import clock
from plangate.db.sql import integer_parameter, text_parameter, upsert
from plangate.db.tables import carryover, content_key
from plangate.keys.content_keys import ContentKey
from plangate.keys.secret_box import UndecryptableError
from plangate.profiles.resolution import ResolvedProfile
from plangate.providers.carryover import MAX_TURNS, RETENTION, keys_for
from plangate.providers.contract import Call, Json
from plangate_planner.caller import Caller
from plangate_planner.settlement import Attempt, best_effort, track

# A batch has a fixed number of parameters, so the keys are padded to one of these.
_LOOKUP_SIZES = (8, 64, MAX_TURNS + 1)
_WAIT_SECONDS = 1


def recall(caller: Caller, call: Call, profile: ResolvedProfile) -> dict[str, Json]:
    keys, current = keys_for(call, profile.target), profile.content_key
    if not keys:
        return {}
    size = next(size for size in _LOOKUP_SIZES if size >= len(keys))
    wanted = {f"key_{place}": key for place, key in enumerate(keys + [""] * (size - len(keys)))}
    rows = caller.db.run(
        lookup, {"host_id": caller.host_id, "since": clock.now() - RETENTION, **wanted}, size
    )
    records, sealers = {}, {current.id: current}
    for key, sealed, sealer_id, sealed_key in rows:
        with suppress(UndecryptableError):  # Lost with the master key, and then as if it had expired.
            if sealer_id not in sealers:
                sealers[sealer_id] = ContentKey.unseal(
                    caller.request.services.secret_box, sealer_id, sealed_key
                )
            records[key] = sealers[sealer_id].open(sealed)
    return records


@asynccontextmanager
async def kept(caller: Caller, attempt: Attempt) -> AsyncIterator[None]:
    """Writes beside the block, and is done before the Host can take its next step."""
    writing = None
    with best_effort("nothing carried over", attempt):
        if attempt.reply and not attempt.failure and (records := attempt.prepared.carryover(attempt.reply)):
            writing = track(_keep(caller, attempt, records))
    yield
    if writing:
        await asyncio.wait([writing], timeout=_WAIT_SECONDS)


async def _keep(caller: Caller, attempt: Attempt, records: dict[str, Json]) -> None:
    """A failure costs the model some reasoning or a cache hit, and never the Host its reply."""
    sealer = attempt.profile.content_key
    row: Json = {"host_id": caller.host_id, "now": clock.now(), "sealer_id": sealer.id}
    with best_effort("nothing carried over", attempt):
        for place, (key, record) in enumerate(records.items()):
            row |= {f"key_{place}": key, f"sealed_{place}": sealer.seal(record)}
        await caller.db.call(caller.db.run, write, row, len(records))


def lookup(_dialect: Dialect, size: int) -> list[ClauseElement]:
    record = carryover.c
    return [
        select(record.key_hash, record.sealed_content, record.content_key_id, content_key.c.sealed_key)
        .join_from(carryover, content_key, content_key.c.id == record.content_key_id)
        .where(record.host_id == text_parameter("host_id"), record.created_at >= integer_parameter("since"))
        .where(record.key_hash.in_([text_parameter(f"key_{place}") for place in range(size)]))
    ]


def write(dialect: Dialect, count: int) -> list[ClauseElement]:
    statements: list[ClauseElement] = []
    for place in range(count):
        content = {
            "created_at": integer_parameter("now"),
            "content_key_id": text_parameter("sealer_id"),
            "sealed_content": text_parameter(f"sealed_{place}"),
        }
        key = {"host_id": text_parameter("host_id"), "key_hash": text_parameter(f"key_{place}")}
        insert = upsert(dialect, carryover).values(key | content)
        statements.append(
            insert.on_conflict_do_update(
                index_elements=list(key), set_={n: insert.excluded[n] for n in content}
            )
        )
    return statements
