"""Keys for what Hosts and models wrote: the decision history and stored replies.

The master key seals these keys instead of the content. A rotation then rewrites a handful of rows, and a
call that was running all through it still writes something readable.
"""

import json
from dataclasses import dataclass
from typing import Any, Self

from cryptography.fernet import Fernet, InvalidToken
from sqlalchemy import Connection, select

from plangate.core import clock
from plangate.core.ids import new_id
from plangate.db import tables
from plangate.keys.secret_box import SecretBox, UndecryptableError


@dataclass(frozen=True, slots=True)
class ContentKey:
    id: str
    fernet: Fernet

    @classmethod
    def unseal(cls, secret_box: SecretBox, key_id: str, sealed_key: str) -> Self:
        return cls(key_id, Fernet(secret_box.open(sealed_key)))

    def seal(self, content: dict[str, Any]) -> str:
        return self.fernet.encrypt(json.dumps(content).encode()).decode()

    def open(self, sealed: str) -> dict[str, Any]:
        try:
            content: dict[str, object] = json.loads(self.fernet.decrypt(sealed.encode()))
        except InvalidToken:
            raise UndecryptableError from None
        return content


def create_content_key(connection: Connection, secret_box: SecretBox) -> str:
    key_id = new_id("key")
    sealed_key = secret_box.seal(connection, Fernet.generate_key().decode())
    connection.execute(
        tables.content_key.insert().values(id=key_id, sealed_key=sealed_key, created_at=clock.now())
    )
    return key_id


def retire_unused_content_keys(connection: Connection) -> None:
    """Starts the countdown to deletion for the keys that no profile writes with any more."""
    key = tables.content_key.c
    unused = key.retired_at.is_(None), key.id.not_in(select(tables.profile.c.content_key_id))
    connection.execute(tables.content_key.update().where(*unused).values(retired_at=clock.now()))
