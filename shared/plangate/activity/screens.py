"""Recorded screens: each step's newest screenshot, as it was sent, encrypted with the history's keys."""

import shutil
from collections.abc import Iterator

import pybase64
from cryptography.fernet import InvalidToken
from sqlalchemy import ColumnElement, Connection, exists, func, literal, select

from plangate.activity.history import HISTORY_RETENTION
from plangate.core import clock
from plangate.core.errors import Code, PlangateError
from plangate.core.ids import first_id
from plangate.db.database import Database, DatabaseUnavailableError
from plangate.db.records import fetch_one
from plangate.db.sql import Lock, acquire, total
from plangate.db.sqlite import SqliteStore
from plangate.db.store import Fault
from plangate.db.tables import content_key, host, screen, settings
from plangate.keys.content_keys import ContentKey
from plangate.keys.secret_box import UndecryptableError
from plangate.providers.images import Image
from plangate.services import Services

MB = 1024**2
# The last of a disk is for the ledger.
MIN_FREE_BYTES = 256 * MB
# Few, since on SQLite every settlement waits for a deletion.
_BATCH_SIZE = 20


def store(db: Database, decision_id: str, host_id: str, image: Image, key: ContentKey) -> None:
    if isinstance(db.store, SqliteStore) and shutil.disk_usage(db.store.path.parent).free < MIN_FREE_BYTES:
        raise DatabaseUnavailableError(Fault.FULL)
    row = {
        "id": decision_id,
        "host_id": host_id,
        "content_key_id": key.id,
        # A Fernet token is base64, which would take a third more room.
        "sealed_image": pybase64.urlsafe_b64decode(key.fernet.encrypt(pybase64.b64decode(image.base64))),
        **{name: getattr(image, name) for name in ("media_type", "width", "height", "size_bytes")},
    }
    # Asked again, so that a screen which waited its turn does not outlive "switch off and delete".
    still_wanted = exists().where(host.c.id == host_id, host.c.record_screens)
    values = select(*(literal(value, screen.c[name].type) for name, value in row.items()))
    values = values.where(still_wanted, exists().where(settings.c.history_enabled))
    with db.write() as connection:
        connection.execute(screen.insert().from_select(list(row), values))


def read(services: Services, decision_id: str) -> tuple[str, bytes]:
    """The media type and the image."""
    rows = (
        select(*screen.c["media_type", "sealed_image", "content_key_id"], content_key.c.sealed_key)
        .join_from(screen, content_key, content_key.c.id == screen.c.content_key_id)
        .where(screen.c.id == decision_id, is_current())
    )
    with services.db.read() as connection:
        row = fetch_one(connection, rows, "screenshot")
    try:
        key = ContentKey.unseal(services.secret_box, row["content_key_id"], row["sealed_key"])
        return row["media_type"], key.fernet.decrypt(pybase64.urlsafe_b64encode(row["sealed_image"]))
    except (UndecryptableError, InvalidToken):
        raise PlangateError(
            Code.ENCRYPTION_UNAVAILABLE, "The master key cannot decrypt this screenshot."
        ) from None


def is_current() -> ColumnElement[bool]:
    return screen.c.id >= first_id("dec", clock.now() - HISTORY_RETENTION)


def measure(connection: Connection, which: ColumnElement[bool]) -> tuple[int, int]:
    """How many there are, and their bytes."""
    count, size = connection.execute(select(func.count(), total(screen.c.size_bytes)).where(which)).one()
    return count, size


def delete(db: Database, which: ColumnElement[bool]) -> Iterator[int]:
    """Oldest first. Yields the count of each batch."""
    batch = select(screen.c.id).where(which).order_by(screen.c.id).limit(_BATCH_SIZE)
    deleted = _BATCH_SIZE
    while deleted == _BATCH_SIZE:
        with db.write() as connection:
            acquire(connection, Lock.CLEANUP)
            deleted = connection.execute(screen.delete().where(screen.c.id.in_(batch))).rowcount
        yield deleted
