"""Authenticating a Host from a request's head, in one round trip with all that its decision depends on."""

import hmac
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import ClauseElement, select

from plangate.core import clock
from plangate.core.errors import Code, PlangateError, invalid_field
from plangate.core.ids import hash_token
from plangate.core.models import Label, name_key
from plangate.db import schema
from plangate.db.batch import ServerClock
from plangate.db.database import Database
from plangate.db.sql import integer_parameter, server_time, text_parameter
from plangate.db.tables import host, schema_info, settings
from plangate.db.tables.columns import only_row
from plangate.ledger.accounts import host_with_settings
from plangate.ledger.refusals import unknown_host
from plangate.profiles.resolution import Catalog, ResolvedProfile, catalog_columns, lines, with_catalog
from plangate.providers.names import safe_list, safe_name
from plangate.web.http import Request
from plangate_planner.refusals import count_refusal, count_rotated_token

HOST = "host"
TASK_HEADER = "X-Plangate-Task-Id"

_LABEL: TypeAdapter[str] = TypeAdapter(Label, config={"defer_build": True})


@dataclass(frozen=True, repr=False)
class Caller:
    request: Request
    db: Database
    token: str
    host_id: str
    paused: bool
    history_enabled: bool
    record_screens: bool
    accepted_models: list[str]
    catalog: Catalog
    server_clock: ServerClock | None

    @cached_property
    def named_task(self) -> str | None:
        """The task that the request names outside its body: in a header, or after the token."""
        in_header = self.request.headers.get(TASK_HEADER, "").strip()
        task_id = in_header or _api_key(self.request).partition(":")[2].strip()
        try:
            return _LABEL.validate_python(task_id) if task_id else None
        except ValidationError:
            where = TASK_HEADER if in_header else "The task id after the token"
            raise invalid_field(where, "must be at most 200 characters, none of them a control") from None

    def fingerprint(self, content: bytes) -> str:
        """Keyed with the token, of which only a hash is stored, so no dump can confirm a guessed prompt."""
        return hmac.digest(self.token.encode(), content, "sha256").hex()

    def resolve_profile(self, requested_model: str | None) -> ResolvedProfile:
        if self.paused:
            message = "An administrator has paused the fleet."
            raise PlangateError(Code.PLANNER_UNAVAILABLE, message, details={"paused": True})
        return self.catalog.resolve(requested_model, self.request.services.secret_box)

    def check_accepted(self, name: str | None) -> None:
        accepted = self.with_named_models(self.accepted_models)
        if not self.accepted_models or (name and name_key(name) in map(name_key, accepted)):
            return
        asked = f"The model {safe_name(name)} is not served here." if name else "The request names no model."
        message = f"{asked} The setting accepted_models allows: {safe_list(accepted)}."
        details = {"accepted_models": accepted, "requested_model": name}
        raise PlangateError(Code.MODEL_NOT_ACCEPTED, message, details=details)

    def with_named_models(self, names: list[str]) -> list[str]:
        return [*(name for name in names if not self.catalog.serves(name)), *self.catalog.names]

    async def count_refusal(self, refusal: PlangateError) -> None:
        with suppress(PlangateError):
            await self.db.call(count_refusal, self.db, self.host_id, self.request.source_ip, refusal)


async def authenticate(request: Request) -> Caller:
    token, db = _api_key(request).partition(":")[0].strip(), request.services.db
    if not token:
        raise PlangateError(Code.UNAUTHENTICATED, "Send the Host token as `Authorization: Bearer <token>`.")
    rows = await db.call(db.run, _lookup, {"token_hash": hash_token(token), "now": clock.now()})
    if not rows:
        with suppress(PlangateError):
            await db.call(count_rotated_token, db, hash_token(token), request.source_ip)
        raise unknown_host()
    row = rows[0]
    schema.check_versions(row.version, row.oldest_code_version)
    request.log_fields["host_id"] = row.host_id
    caller = Caller(
        request=request,
        db=db,
        token=token,
        host_id=row.host_id,
        paused=row.paused,
        history_enabled=row.history_enabled,
        record_screens=row.record_screens and row.history_enabled,
        accepted_models=lines(row.accepted_models),
        catalog=Catalog.of(rows),
        server_clock=row.server_time and ServerClock(row.server_time, time.monotonic()),
    )
    if not row.enabled:
        refusal = PlangateError(Code.HOST_DISABLED, "An administrator has disabled this Host.")
        await caller.count_refusal(refusal)
        raise refusal
    return caller


def _api_key(request: Request) -> str:
    """Wherever OpenAI's, Anthropic's or Azure's clients put it."""
    return request.bearer_token or request.headers.get("x-api-key") or request.headers.get("api-key", "")


def _lookup(_dialect: object) -> list[ClauseElement]:
    columns = select(
        host.c.id.label("host_id"),
        *host.c["enabled", "record_screens"],
        *settings.c["paused", "history_enabled", "accepted_models"],
        *schema_info.c["version", "oldest_code_version"],
        *catalog_columns(host.c.id, integer_parameter("now")),
        server_time().label("server_time"),
    )
    rows = with_catalog(host_with_settings.join(schema_info, only_row(schema_info)))
    return [columns.select_from(rows).where(host.c.token_hash == text_parameter("token_hash"))]
