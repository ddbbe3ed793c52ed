"""The profile that serves a request, read and decrypted afresh for every decision. Any doubt fails closed."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, NamedTuple, Self

from sqlalchemy import ClauseElement, FromClause, func, literal, null, select, true, union_all

from plangate.core import clock
from plangate.core.errors import Code, PlangateError
from plangate.core.models import name_key
from plangate.db import schema
from plangate.db.database import Database
from plangate.db.sql import greatest
from plangate.db.tables import content_key, named_model, profile, profile_settings, schema_info
from plangate.db.tables.columns import only_row
from plangate.keys.content_keys import ContentKey
from plangate.keys.secret_box import SecretBox, UndecryptableError
from plangate.ledger.accounts import Sql
from plangate.ledger.margins import Margin, margin_columns
from plangate.ledger.money import Prices
from plangate.ledger.reserve import check_writable
from plangate.profiles.prices import read_schedule
from plangate.providers.contract import ProviderType, Target
from plangate.providers.endpoints import OFFICIAL_BASE_URLS, normalise_base_url
from plangate.providers.model_table import (
    FAMILIES,
    REASONING_RESERVE_TOKENS,
    Family,
    Service,
    default_options,
    family_of,
    reasoning_escapes_cap,
    service_at,
)


class Options(NamedTuple):
    service: Service
    family: Family | None
    values: dict[str, Any]
    defaulted: list[str]
    reasoning_reserve_tokens: int


def options_of(stored: Mapping[Any, Any]) -> Options:
    named = stored["model_family"]
    # A family that only a later release knows is unknown here, and so gets the largest ceiling.
    family = FAMILIES.get(named) if named else family_of(stored["model"])
    service = service_at(stored["provider_type"], stored["base_url"])
    defaults = default_options(service, family)
    values = {name: default if stored[name] is None else stored[name] for name, default in defaults.items()}
    uncapped = reasoning_escapes_cap(service, family, values["output_cap_field"])
    reserve = REASONING_RESERVE_TOKENS if uncapped and not stored["extra_reserve_tokens"] else 0
    return Options(service, family, values, [name for name in defaults if stored[name] is None], reserve)


def lines(stored: str | None) -> list[str]:
    return stored.split("\n") if stored else []


# A Host is authenticated before its request names a model, so every request reads a row for each.
MAX_NAMED_MODELS = 20


@dataclass(frozen=True, slots=True)
class ResolvedProfile:
    """The profile of one call."""

    id: str
    target: Target
    service: Service
    family: Family | None
    timeout_seconds: float
    max_output_tokens: int
    extra_reserve_tokens: int
    reasoning_reserve_tokens: int
    margin: Margin
    # Those in force now. None if there are none, which is not the same as free.
    prices: Prices | None
    content_key: ContentKey
    # When it was last activated, mapped or edited.
    changed_at: int


class _Entry(NamedTuple):
    """A row of `catalog_columns`. Without an id, the rest is null too."""

    # Both are empty for the active profile.
    model_name: str
    model_key: str
    changed_at: int
    id: str | None
    enabled: bool
    provider_type: ProviderType
    model: str
    model_family: str | None
    base_url: str | None
    encrypted_api_key: str
    content_key_id: str
    sealed_key: str
    timeout_seconds: float
    max_output_tokens: int
    extra_reserve_tokens: int
    reasoning_effort: str | None
    tool_choice: str | None
    output_cap_field: str | None
    forward_sampling: bool | None
    prompt_cache: bool | None
    pass_fields: str | None
    prices: str | None
    margin_profile_tokens: int
    margin_host_tokens: int


_LABELS = {name: f"catalog_{name}" for name in _Entry._fields}
_entry_values = attrgetter(*_LABELS.values())
_choices = union_all(
    select(
        literal("").label("model_name"),
        literal("").label("model_key"),
        profile_settings.c.active_profile_id.label("profile_id"),
        profile_settings.c.updated_at,
    ).where(only_row(profile_settings)),
    # The limit also tells PostgreSQL how few rows there are, in a table too small for it to analyse.
    select(
        select(*named_model.c["name", "name_key", "profile_id", "updated_at"])
        .limit(MAX_NAMED_MODELS)
        .subquery()
    ),
).subquery("choice")


def with_catalog(rows: FromClause) -> FromClause:
    """Repeats each of `rows` for the active profile, and for every named model."""
    chosen = profile.c.id == _choices.c.profile_id
    its_key = content_key.c.id == profile.c.content_key_id
    return rows.join(_choices, true()).outerjoin(profile, chosen).outerjoin(content_key, its_key)


def catalog_columns(host_id: Sql, now: Sql) -> list[Sql]:
    """What `Catalog.of` reads, over `with_catalog`."""
    changed_at = greatest(_choices.c.updated_at, profile.c.updated_at).label("changed_at")
    prices = func.coalesce(profile.c.own_prices, profile.c.listed_prices).label("prices")
    margins = margin_columns(host_id, now)
    offered = (*_choices.c, *profile.c, content_key.c.sealed_key, changed_at, prices, *margins)
    by_name = {column.name: column for column in offered}
    return [by_name[name].label(label) for name, label in _LABELS.items()]


@dataclass(frozen=True, slots=True, repr=False)
class Catalog:
    """The profiles that can serve a request, with their keys still encrypted."""

    _entries: dict[str, _Entry]

    @classmethod
    def of(cls, rows: Iterable[object]) -> Self:
        entries = (_Entry._make(_entry_values(row)) for row in rows)
        return cls({entry.model_key: entry for entry in entries})

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(entry.model_name for key, entry in sorted(self._entries.items()) if key)

    def serves(self, requested_model: str | None) -> bool:
        """Whether it is a named model."""
        return bool(self._find(requested_model).model_key)

    def resolve(self, requested_model: str | None, secret_box: SecretBox) -> ResolvedProfile:
        """A named model whose profile cannot be used fails. It never falls back to the active one."""
        return _open(self._find(requested_model), secret_box)

    def _find(self, requested_model: str | None) -> _Entry:
        key = name_key(requested_model) if requested_model and len(self._entries) > 1 else ""
        return self._entries.get(key) or self._entries[""]


def _open(entry: _Entry, secret_box: SecretBox) -> ResolvedProfile:
    if entry.id is None:
        raise _unavailable("No provider profile is active. An administrator must activate one.")
    which = f"profile for {entry.model_name}" if entry.model_name else "active provider profile"
    if not entry.enabled:
        raise _unavailable(f"The {which} is disabled.")
    try:
        if entry.base_url is not None:
            normalise_base_url(entry.provider_type, entry.base_url)
        prices = read_schedule(entry.prices).at(clock.now())
        api_key = secret_box.open(entry.encrypted_api_key)
        key = ContentKey.unseal(secret_box, entry.content_key_id, entry.sealed_key)
    except UndecryptableError:
        problem = f"The API key of the {which} cannot be decrypted. An administrator must enter it again."
        raise _unavailable(problem) from None
    except ValueError:
        raise _unavailable(f"The {which} is corrupt. An administrator must edit it.") from None
    options = options_of(entry._asdict())
    target = Target(
        provider_type=entry.provider_type,
        model=entry.model,
        base_url=entry.base_url or OFFICIAL_BASE_URLS[entry.provider_type],
        api_key=api_key,
        reasoning_effort=entry.reasoning_effort,
        pass_fields=tuple(lines(entry.pass_fields)),
        model_family=entry.model_family,
        **options.values,
    )
    return ResolvedProfile(
        id=entry.id,
        target=target,
        service=options.service,
        family=options.family,
        timeout_seconds=entry.timeout_seconds,
        max_output_tokens=entry.max_output_tokens,
        extra_reserve_tokens=entry.extra_reserve_tokens,
        reasoning_reserve_tokens=options.reasoning_reserve_tokens,
        margin=Margin(entry.margin_profile_tokens, entry.margin_host_tokens),
        prices=prices,
        content_key=key,
        changed_at=entry.changed_at,
    )


def check_ready(db: Database, secret_box: SecretBox) -> ResolvedProfile:
    """Raises what a decision on the active profile would, short of its Host's own limits."""
    rows = db.run(_readiness_batch, {})
    schema.check_versions(rows[0].version, rows[0].oldest_code_version)
    check_writable(db)
    return Catalog.of(rows).resolve(None, secret_box)


def _readiness_batch(_dialect: object) -> list[ClauseElement]:
    rows = select(schema_info, *catalog_columns(null(), literal(0))).select_from(with_catalog(schema_info))
    return [rows.where(only_row(schema_info))]


def _unavailable(message: str) -> PlangateError:
    return PlangateError(Code.PLANNER_UNAVAILABLE, message)
