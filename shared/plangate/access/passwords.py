"""Argon2id password hashes."""

import os
import threading
import unicodedata
from functools import lru_cache
from typing import Annotated

from cryptography.exceptions import InvalidKey
from cryptography.hazmat.primitives.kdf.argon2 import Argon2id
from pydantic import Field

from plangate.core import clock
from plangate.core.models import name_key

MAX_PASSWORD_LENGTH = 1024
# In place of the hash, for a user of single sign-on.
NO_PASSWORD = ""
# How long a wrong guess counts toward throttling.
FAILURE_RETENTION = clock.DAY

Password = Annotated[str, Field(max_length=MAX_PASSWORD_LENGTH, repr=False)]
NewPassword = Annotated[str, Field(min_length=12, max_length=MAX_PASSWORD_LENGTH, repr=False)]

# One hash at a time bounds the memory of a burst of sign-ins on the local stack.
_hashing = threading.Lock()


def hash_password(password: str) -> str:
    with _hashing:
        return _argon2(os.urandom(16)).derive_phc_encoded(_encode(password))


@lru_cache(maxsize=4096)  # So that a throttled name costs no hash.
def hash_name(typed_name: str) -> str:
    """As slow to reverse as a password's hash, because people type passwords into the name field."""
    with _hashing:
        return _argon2(b"plangate sign-in").derive(_encode(name_key(typed_name))).hex()


def password_matches(password: str, password_hash: str | None) -> bool:
    if password_hash is None or password_hash == NO_PASSWORD:
        hash_password(password)  # An unknown user takes as long to refuse as a wrong password.
        return False
    try:
        with _hashing:
            Argon2id.verify_phc_encoded(_encode(password), password_hash)
    except InvalidKey:
        return False
    return True


def _argon2(salt: bytes) -> Argon2id:
    # OWASP's recommended cost: 19 MiB, two passes, one lane.
    return Argon2id(salt=salt, length=32, iterations=2, lanes=1, memory_cost=19 * 1024)


def _encode(password: str) -> bytes:
    # Keyboards differ in how they compose accents.
    return unicodedata.normalize("NFKC", password).encode(errors="replace")
