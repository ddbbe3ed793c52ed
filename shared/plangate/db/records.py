"""What every editable record has in common: a revision, a unique name, and a name that outlives it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, RowMapping, Table, func, select
from sqlalchemy.exc import IntegrityError

from plangate.core import clock
from plangate.core.errors import Code, PlangateError, not_found
from plangate.core.ids import new_id
from plangate.core.models import name_key
from plangate.db import tables
from plangate.db.sql import Rows


@dataclass(frozen=True)
class Records:
    table: Table
    kind: str
    id_prefix: str = ""

    def lock(self, connection: Connection, record_id: str | int, expected_revision: int | None) -> RowMapping:
        row = select(self.table).where(self.table.c.id == record_id).with_for_update(key_share=True)
        found = fetch_one(connection, row, self.kind)
        if expected_revision is not None and found["revision"] != expected_revision:
            raise PlangateError(
                Code.REVISION_CONFLICT,
                f"This {self.kind} has changed since you loaded it. Load it again and repeat your edit.",
                details={"expected_revision": expected_revision, "revision": found["revision"]},
            )
        return found

    def insert(self, connection: Connection, **values: object) -> str:
        record_id, now = new_id(self.id_prefix), clock.now()
        with self._unique_name(connection, values):
            row = {"id": record_id, "revision": 1, "created_at": now, "updated_at": now, **values}
            connection.execute(self.table.insert().values(row))
        return record_id

    def update(self, connection: Connection, record_id: str | int, **values: object) -> None:
        with self._unique_name(connection, values, record_id):
            row = {"revision": self.table.c.revision + 1, "updated_at": clock.now(), **values}
            connection.execute(self.table.update().where(self.table.c.id == record_id).values(row))

    def delete(self, connection: Connection, record: RowMapping) -> None:
        connection.execute(self.table.delete().where(self.table.c.id == record["id"]))
        connection.execute(
            tables.deleted_name.insert().values(id=record["id"], name=record["name"], deleted_at=clock.now())
        )

    @contextmanager
    def _unique_name(
        self, connection: Connection, values: dict[str, Any], own_id: str | int | None = None
    ) -> Iterator[None]:
        if "name" not in values:
            yield
            return
        values["name_key"] = name_key(values["name"])
        try:
            with connection.begin_nested():
                yield
        except IntegrityError:
            holder = select(self.table.c.id).where(self.table.c.name_key == values["name_key"])
            if connection.scalar(holder) in (None, own_id):
                raise
            message = f"Another {self.kind} already has this name (case and spacing do not count)."
            raise PlangateError(Code.NAME_TAKEN, message, details={"field": "name"}) from None


def name_of(table: Table, record_id: ColumnElement[Any] | str) -> ColumnElement[Any]:
    """A record's name, also after its deletion."""
    current, deleted = table.alias(), tables.deleted_name.alias()
    return func.coalesce(
        select(current.c.name).where(current.c.id == record_id).scalar_subquery(),
        select(deleted.c.name).where(deleted.c.id == record_id).scalar_subquery(),
    )


def fetch_one(connection: Connection, rows: Rows, kind: str) -> RowMapping:
    """Raises not_found, which names the `kind` of record."""
    found = connection.execute(rows).mappings().first()
    if found is None:
        raise not_found(kind)
    return found


def count_rows(connection: Connection, table: Table) -> int:
    return connection.execute(select(func.count()).select_from(table)).scalar_one()
