"""Creating, editing, activating and deleting profiles."""

import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import unquote

from sqlalchemy import Connection, RowMapping, select

from plangate.activity import audit
from plangate.activity.audit import Action, Actor
from plangate.core import clock
from plangate.core.errors import Code, PlangateError, invalid_field, not_found
from plangate.core.models import Page
from plangate.db import tables
from plangate.db.records import Records, count_rows, name_of
from plangate.db.tables import named_model
from plangate.db.tables.columns import SINGLETON_ID
from plangate.keys.content_keys import create_content_key
from plangate.keys.secret_box import SecretBox, UndecryptableError
from plangate.ledger.margins import ALL_HOSTS, MARGIN_LIFETIME, is_live, is_of_profile, reset_margins
from plangate.profiles import price_list
from plangate.profiles.locking import PROFILE_SETTINGS, changing_catalog
from plangate.profiles.resolution import lines, options_of
from plangate.providers.contract import ProviderType
from plangate.providers.endpoints import final_url, normalise_base_url
from plangate.providers.field_table import can_be_passed
from plangate.providers.model_table import (
    FAMILIES,
    SERVICES,
    family_of,
    image_ceiling,
    protocol_problem,
    service_at,
)
from plangate.services import Services
from plangate_admin.ordering import natural_key
from plangate_admin.profiles import pricing
from plangate_admin.profiles.models import (
    Activated,
    Catalog,
    CatalogSettings,
    DroppedField,
    FamilyPreset,
    HostMargin,
    NewProfile,
    PresetQuery,
    Presets,
    Profile,
    ProfileEdit,
    ProfileMargin,
    ProfileOptions,
    ServicePreset,
)
from plangate_admin.usage import recent

MAX_PROFILES = 200
_MAX_HOST_MARGINS_SHOWN = 20
_MAX_DROPPED_FIELDS_SHOWN = 50

_PROFILES = Records(tables.profile, "profile", "prof")
_DEFAULTS = {"enabled": True, "timeout_seconds": 120, "max_output_tokens": 4096, "extra_reserve_tokens": 0}
_DECIDE_PROTOCOL = ("provider_type", "base_url", "model", "model_family", "reasoning_effort")
_ANTHROPIC_EFFORTS = (None, "low", "medium", "high", "xhigh", "max")


def list_profiles(services: Services) -> Catalog:
    problem = services.secret_box.problem()
    with services.db.read() as connection:
        settings = _read_settings(connection)
        items = _read_profiles(connection, None if problem else services.secret_box)
    return Catalog(
        items=items,
        settings=settings,
        gateway_call_seconds=services.config.gateway_call_seconds,
        gateway_streams=services.config.gateway_streams,
        master_key_problem=problem,
    )


def get_profile(services: Services, profile_id: str) -> Profile:
    with services.db.read() as connection:
        return _read_profile(connection, services.secret_box, profile_id)


def create_profile(services: Services, actor: Actor, new: NewProfile) -> Profile:
    values = _checked(new.model_dump(exclude={"api_key", "prices"}))
    _check_protocol(values)
    values |= {"own_prices": pricing.own(new.prices), "listed_prices": pricing.listed(values)}
    with changing_catalog(services) as (connection, _):
        if count_rows(connection, tables.profile) >= MAX_PROFILES:
            raise PlangateError(Code.INVALID_REQUEST, f"The catalog is full at {MAX_PROFILES} profiles.")
        profile_id = _PROFILES.insert(connection, **values, **_seal(connection, services, new.api_key))
        audit.record(connection, actor, Action.PROFILE_CREATED, profile_id)
        return _read_profile(connection, services.secret_box, profile_id)


def edit_profile(services: Services, actor: Actor, profile_id: str, edit: ProfileEdit) -> Profile:
    changes = edit.changes(*ProfileOptions.model_fields)
    api_key = changes.pop("api_key", None)
    if "prices" in changes:
        changes["own_prices"] = pricing.own(changes.pop("prices"))
    if changes.keys() & pricing.LISTED_BY:
        price_list.load()
    with changing_catalog(services) as (connection, settings):
        stored = _PROFILES.lock(connection, profile_id, edit.expected_revision)
        if changes.get("model", stored["model"]) != stored["model"]:
            # What was learnt of the old model could leave the new one's bound too low, or too high.
            changes = {"model_family": None, "own_prices": None} | changes
            reset_margins(connection, profile_id)
        values = _checked(_as_typed(stored) | changes)
        if any(values[name] != stored[name] for name in _DECIDE_PROTOCOL):
            _check_protocol(values)
        if any(values[name] != stored[name] for name in pricing.LISTED_BY):
            values["listed_prices"] = pricing.listed(values)
        in_use = settings["active_profile_id"] == profile_id or profile_id in _read_model_names(connection)
        if in_use and pricing.is_priced(stored):
            pricing.require_price(connection, dict(stored) | values, "saving a profile that is in use")
        if not values["enabled"]:
            _require_unused(connection, settings, profile_id, "disabled")
        if api_key is not None:
            values |= _seal(connection, services, api_key)
            audit.record(connection, actor, Action.PROFILE_KEY_ROTATED, profile_id)
        elif _destination(values) != _destination(stored):
            # Otherwise an edit could send the stored key to someone else.
            raise invalid_field("api_key", "must be given again when the provider type or the URL changes")
        _PROFILES.update(connection, profile_id, **values)
        if changes or api_key is None:
            audit.record(connection, actor, Action.PROFILE_UPDATED, profile_id)
        return _read_profile(connection, services.secret_box, profile_id)


def activate_profile(services: Services, actor: Actor, profile_id: str, expected_revision: int) -> Activated:
    with changing_catalog(services, expected_revision) as (connection, settings):
        require_usable(connection, services.secret_box, profile_id, "activating it")
        values = {"active_profile_id": profile_id, "database_management_enabled": True}
        if settings["active_profile_id"] != profile_id:
            values |= {"previous_profile_id": settings["active_profile_id"], "activated_at": clock.now()}
        PROFILE_SETTINGS.update(connection, SINGLETON_ID, **values)
        audit.record(connection, actor, Action.PROFILE_ACTIVATED, profile_id)
        profile = _read_profile(connection, services.secret_box, profile_id)
        return Activated(**dict(_read_settings(connection)), profile=profile)


def require_usable(connection: Connection, secret_box: SecretBox, profile_id: str, before: str) -> None:
    """For a profile that is about to serve Hosts."""
    stored = _PROFILES.lock(connection, profile_id, None)
    if not stored["enabled"]:
        raise PlangateError(Code.PROFILE_DISABLED, f"Enable this profile before {before}.")
    pricing.require_price(connection, stored, before)
    secret_box.reload()
    try:
        secret_box.open(stored["encrypted_api_key"])
    except UndecryptableError:
        message = "The master key cannot decrypt this profile's API key. Enter the API key again."
        raise PlangateError(Code.ENCRYPTION_UNAVAILABLE, message) from None


def delete_profile(services: Services, actor: Actor, profile_id: str, expected_revision: int) -> None:
    with changing_catalog(services) as (connection, settings):
        stored = _PROFILES.lock(connection, profile_id, expected_revision)
        _require_unused(connection, settings, profile_id, "deleted")
        _PROFILES.delete(connection, stored)
        audit.record(connection, actor, Action.PROFILE_DELETED, profile_id)


def reset_margin(services: Services, actor: Actor, profile_id: str) -> None:
    with changing_catalog(services) as (connection, _):
        _PROFILES.lock(connection, profile_id, None)
        reset_margins(connection, profile_id)
        audit.record(connection, actor, Action.PROFILE_MARGIN_RESET, profile_id)


def list_dropped_fields(services: Services, profile_id: str) -> Page[DroppedField]:
    with services.db.read() as connection:
        commonest = recent.dropped_fields(connection, profile_id).most_common(_MAX_DROPPED_FIELDS_SHOWN)
    items = [DroppedField(name=name, calls=n, can_be_passed=can_be_passed(name)) for name, n in commonest]
    return Page(items=items)


def list_presets(query: PresetQuery) -> Presets:
    family = family_of(query.model or "")
    return Presets(
        services=[ServicePreset.model_validate(service, from_attributes=True) for service in SERVICES],
        model_families=[
            FamilyPreset(id=each.id, label=each.label, screenshot_tokens=image_ceiling(each, 1080, 2400))
            for each in FAMILIES.values()
        ],
        model_family=family and family.id,
    )


def _as_typed(stored: Mapping[Any, Any]) -> dict[str, Any]:
    editable = {name: stored[name] for name in NewProfile.model_fields if name not in ("api_key", "prices")}
    return editable | {"pass_fields": lines(stored["pass_fields"])}


def _checked(values: dict[str, Any]) -> dict[str, Any]:
    values |= {name: default for name, default in _DEFAULTS.items() if values[name] is None}
    typed_url = (values["base_url"] or "").strip()
    try:
        values["base_url"] = normalise_base_url(values["provider_type"], typed_url) if typed_url else None
    except ValueError as error:
        raise invalid_field("base_url", str(error)) from None
    if placeholder := _placeholder_in(values["provider_type"], values["base_url"]):
        raise invalid_field(
            "base_url", f"still holds the placeholder {placeholder}: put your own in its place"
        )
    values["pass_fields"] = "\n".join(values["pass_fields"] or ()) or None
    if values["provider_type"] == "anthropic" and values["reasoning_effort"] not in _ANTHROPIC_EFFORTS:
        raise invalid_field("reasoning_effort", "must be low, medium, high, xhigh or max on Anthropic")
    return values


def _check_protocol(values: dict[str, Any]) -> None:
    options, effort = options_of(values), values["reasoning_effort"]
    if problem := protocol_problem(options.service, values["model"], options.family, effort):
        raise invalid_field("provider_type", problem)


def _placeholder_in(provider_type: ProviderType, base_url: str | None) -> str | None:
    """A preset writes its placeholders in capitals, and vendors' docs in braces."""
    url = unquote(base_url or "")
    if in_braces := re.search(r"[{<][\w -]{1,40}[}>]", url):
        return in_braces[0]
    preset = service_at(provider_type, base_url).base_url or ""
    words = re.split(r"[./:]", url.upper())
    return next((word for word in re.split(r"[./:]", preset) if word.isupper() and word in words), None)


def _seal(connection: Connection, services: Services, api_key: str) -> dict[str, Any]:
    # A new content key too, so that entering the API key again repairs all that a lost master key broke.
    return {
        "encrypted_api_key": services.secret_box.seal(connection, api_key),
        "content_key_id": create_content_key(connection, services.secret_box),
        "key_last_rotated_at": clock.now(),
    }


def _destination(values: Mapping[Any, Any]) -> tuple[str, str]:
    return values["provider_type"], final_url(values["provider_type"], values["base_url"])


def _require_unused(connection: Connection, settings: RowMapping, profile_id: str, verb: str) -> None:
    if settings["active_profile_id"] == profile_id:
        message = f"The active profile cannot be {verb}. Activate another first."
        raise PlangateError(Code.PROFILE_ACTIVE, message)
    if names := _read_model_names(connection).get(profile_id):
        message = (
            f"A profile that serves a named model cannot be {verb}. "
            f"First remove {', '.join(names)}, or choose another profile for it."
        )
        raise PlangateError(Code.PROFILE_ACTIVE, message, details={"model_names": names})


def _read_model_names(connection: Connection) -> dict[str, list[str]]:
    names: dict[str, list[str]] = {}
    for row in connection.execute(select(named_model).order_by(named_model.c.name_key)):
        names.setdefault(row.profile_id, []).append(row.name)
    return names


def _read_settings(connection: Connection) -> CatalogSettings:
    return CatalogSettings(**connection.execute(select(tables.profile_settings)).mappings().one())


def _read_profile(connection: Connection, secret_box: SecretBox, profile_id: str) -> Profile:
    found = _read_profiles(connection, secret_box, id=profile_id)
    if not found:
        raise not_found("profile")
    return found[0]


def _read_profiles(connection: Connection, secret_box: SecretBox | None, **only: str) -> list[Profile]:
    active_id = _read_settings(connection).active_profile_id
    margins, names = _read_margins(connection), _read_model_names(connection)
    rows = connection.execute(select(tables.profile).filter_by(**only)).mappings()
    return [
        Profile(
            **_described(row),
            margin=margins.get(row["id"]),
            active=row["id"] == active_id,
            model_names=names.get(row["id"], []),
            needs_api_key=secret_box is None or not secret_box.can_open(row["encrypted_api_key"]),
        )
        for row in sorted(rows, key=lambda row: natural_key(row["name_key"]))
    ]


def _read_margins(connection: Connection) -> dict[str, ProfileMargin]:
    margin, margins = tables.margin.c, {}
    named = select(tables.margin, name_of(tables.host, margin.host_id).label("host_name"))
    live = named.where(is_of_profile(), is_live(clock.now()))
    # A Host's margin never outlasts its profile's, which sorts first.
    ordered = live.order_by(margin.host_id != ALL_HOSTS, margin.tokens.desc())
    for row in connection.execute(ordered).mappings():
        if row["host_id"] == ALL_HOSTS:
            margins[row["profile_id"]] = ProfileMargin(
                **row, ends_at=row["needed_at"] + MARGIN_LIFETIME, hosts=[]
            )
        elif (whole := margins.get(row["profile_id"])) and len(whole.hosts) < _MAX_HOST_MARGINS_SHOWN:
            whole.hosts.append(HostMargin(**row))
    return margins


def _described(row: RowMapping) -> dict[str, Any]:
    options = options_of(row)
    by_name = row["model_family"] is None and options.family is not None
    return {
        **row,
        **options.values,
        **pricing.described(row),
        "model_family": options.family and options.family.id,
        "defaulted": options.defaulted + ["model_family"] * by_name,
        "reasoning_reserve_tokens": options.reasoning_reserve_tokens,
        "pass_fields": lines(row["pass_fields"]),
        "final_url": final_url(row["provider_type"], row["base_url"]),
        "has_api_key": bool(row["encrypted_api_key"]),
    }
