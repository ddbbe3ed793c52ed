"""Reading what earlier steps left for their Host's next. It is written with each settlement."""

from contextlib import suppress

from sqlalchemy import ClauseElement, Dialect, select

from plangate.core import clock
from plangate.db.sql import integer_parameter, text_parameter
from plangate.db.tables import carryover, content_key
from plangate.keys.content_keys import ContentKey
from plangate.keys.secret_box import UndecryptableError
from plangate.profiles.resolution import ResolvedProfile
from plangate.providers.carryover import MAX_TURNS, RETENTION, keys_for
from plangate.providers.contract import Call, Json
from plangate_planner.caller import Caller

# A batch has a fixed number of parameters, so the keys are padded to one of these.
_LOOKUP_SIZES = (8, 64, MAX_TURNS + 1)


def recall(caller: Caller, call: Call, profile: ResolvedProfile) -> dict[str, Json]:
    keys, current = keys_for(call, profile.target), profile.content_key
    if not keys:
        return {}
    size = next(size for size in _LOOKUP_SIZES if size >= len(keys))
    wanted = {f"key_{place}": key for place, key in enumerate(keys + [""] * (size - len(keys)))}
    rows = caller.db.run(
        _lookup, {"host_id": caller.host_id, "since": clock.now() - RETENTION, **wanted}, size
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


def _lookup(_dialect: Dialect, size: int) -> list[ClauseElement]:
    record = carryover.c
    return [
        select(record.key_hash, record.sealed_content, record.content_key_id, content_key.c.sealed_key)
        .join_from(carryover, content_key, content_key.c.id == record.content_key_id)
        .where(record.host_id == text_parameter("host_id"), record.created_at >= integer_parameter("since"))
        .where(record.key_hash.in_([text_parameter(f"key_{place}") for place in range(size)]))
    ]
