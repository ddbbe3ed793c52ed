"""Signing in to PostgreSQL with what a secret holds, over verified TLS, through changes of password."""

import json
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

import certifi
import psycopg
from psycopg.conninfo import conninfo_to_dict

from plangate.core.aws import PENDING, Secret
from plangate.core.errors import Code, PlangateError

Connection = TypeVar("Connection")

# RDS's names for the fields of a secret, and libpq's. `ca` is ours: trusted certificates, as PEM.
FIELDS = {
    "username": "user",
    "password": "password",
    "host": "host",
    "port": "port",
    "dbname": "dbname",
    "options": "options",
    "ca": "ca",
}


def parse_url(url: str) -> dict[str, Any]:
    return conninfo_to_dict("postgresql://" + url.partition("://")[2])


def database_secret(arn: str) -> Secret:
    return Secret(arn, "database secret", Code.DATABASE_UNAVAILABLE)


def parse_secret(text: str) -> dict[str, object]:
    """libpq's options, from a URL or from JSON as RDS writes it."""
    text = text.strip()
    with suppress(ValueError, AttributeError, psycopg.ProgrammingError):
        if text.startswith("postgres"):
            return parse_url(text)
        fields = json.loads(text, strict=False)
        return {option: fields[name] for name, option in FIELDS.items() if fields.get(name)}
    message = (
        "The database secret must be postgresql://USER:PASSWORD@HOST/DATABASE, with special characters "
        "percent-encoded, or JSON with username, password, host, port and dbname."
    )
    raise PlangateError(Code.MISCONFIGURED, message)


class SecretCredentials:
    def __init__(self, arn: str) -> None:
        self._secret = database_secret(arn)
        self._last_accepted: dict[str, object] | None = None

    def connect(self, connect: Callable[..., Connection], defaults: Mapping[str, object]) -> Connection:
        tried, failure = [], psycopg.OperationalError()
        for candidate in self._candidates():
            if candidate in tried:
                continue
            tried.append(candidate)
            try:
                with _verifying_tls({**defaults, **candidate}) as options:
                    connection = connect(**options)
            # libpq gives a refused password no code, so any failure to connect may be one.
            except psycopg.OperationalError as error:
                failure = error
            else:
                self._last_accepted = candidate
                return connection
        raise failure

    def _candidates(self) -> Iterator[dict[str, object]]:
        if self._last_accepted:
            yield self._last_accepted
        yield parse_secret(self._secret.read().text)
        # A rotation changes the database's password first, and makes the secret current afterwards.
        with suppress(PlangateError):
            yield parse_secret(self._secret.read(PENDING).text)


@contextmanager
def _verifying_tls(options: dict[str, object]) -> Iterator[dict[str, object]]:
    if not options.get("host"):
        # A migration may have only just written the host into it.
        raise PlangateError(Code.MISCONFIGURED, "The database secret names no host.", retryable=True)
    # Hosted databases hand out URLs with sslmode=require, which would trust any server.
    options["sslmode"] = "verify-full"
    # psycopg brings its own OpenSSL, which does not know where this system keeps its certificates.
    if options.get("sslrootcert", "system") == "system":
        options["sslrootcert"] = certifi.where()
    if "ca" not in options:
        yield options
        return
    with tempfile.NamedTemporaryFile("w") as file:
        print(options.pop("ca"), file=file, flush=True)
        yield options | {"sslrootcert": file.name}
