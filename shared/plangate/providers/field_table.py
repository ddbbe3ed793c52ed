"""What `models.toml` says of request fields, and of what each service and model refuses."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal, get_args

from pydantic import ConfigDict, with_config

from plangate.core.errors import invalid_field
from plangate.providers.contract import Json, ProviderType, Target
from plangate.providers.model_table import FAMILIES, TABLE, family_of, plain_name, service_at

BETA_PREFIX = "anthropic-beta:"

Quirk = Literal[
    "plain_schemas",  # No combinator at the root of a tool's schema, and no list as `items`.
    "full_schemas",  # A root needs `properties` and an array `items`, and strict mode has OpenAI's rules.
    "no_required_tool",
    "no_named_tool",
    "no_json_schema",
    "no_tool_images",
    "no_user_after_tool",
    "known_fields_only",  # In messages and tools too.
    "any_history",  # Takes system messages anywhere and malformed arguments, as no chat template does.
    "openai_dialect",  # Takes the developer role, refusals and allowed_tools.
    "claude_image_limits",
    "reasons_on_request",
    "no_adaptive_thinking",
    "no_thinking_budget",
    "always_thinks",
    "binds_thinking",  # Refuses a thinking block if anything before it has changed.
    "encrypted_reasoning",
    "no_encrypted_reasoning",
    "needs_signature",
    "needs_reasoning_text",
]


@dataclass(frozen=True, slots=True)
class ProtocolFields:
    # Read or set by the protocol's package.
    own: frozenset[str]
    # Passed on unless a rule drops them.
    standard: frozenset[str]
    # Taken under the same name from a request in another protocol.
    portable: frozenset[str]
    # Passed on unless a rule lists what the service takes.
    extensions: frozenset[str] = frozenset()


@with_config(ConfigDict(extra="forbid"))
@dataclass(frozen=True, slots=True, kw_only=True)
class Rule:
    protocols: tuple[ProviderType, ...] = ()
    services: tuple[str, ...] = ()
    # Names that only these services use, and that so give them away behind a proxy.
    own_models: str | None = None
    except_services: tuple[str, ...] = ()
    families: tuple[str, ...] = ()
    models: str = ""
    while_reasoning: bool = False

    drops: tuple[str, ...] = ()
    takes: tuple[str, ...] | None = None
    quirks: tuple[Quirk, ...] = ()
    # What to send in place of each reasoning effort that is refused.
    efforts: dict[str, str] = field(default_factory=dict)
    tool_names: str | None = None
    call_ids: str | None = None
    source: str


@dataclass(frozen=True, slots=True)
class Rules:
    """The sum of the rules that hold for one call."""

    passed: frozenset[str]
    quirks: frozenset[Quirk]
    efforts: dict[str, str]
    tool_names: re.Pattern[str] | None
    call_ids: re.Pattern[str] | None


_FIELDS = TABLE["fields"]
FIELDS = {
    protocol: ProtocolFields(**{kind: frozenset(names) for kind, names in _FIELDS[protocol].items()})
    for protocol in get_args(ProviderType)
}
RULES = [Rule(**row) for row in TABLE["rule"]]
SAMPLING = frozenset(_FIELDS["sampling"])
REFUSED_INSIDE = frozenset(_FIELDS["refused_inside"])
REFUSED_PARTS = frozenset(_FIELDS["refused_parts"])
CLIENT_TOOLS: dict[ProviderType, dict[str, int]] = _FIELDS["client_tools"]
PASSED_BETAS = frozenset(_FIELDS["betas"]["passed"])

_REFUSED: dict[str, str] = {name: reason for reason, names in _FIELDS["refused"].items() for name in names}
_OWN = frozenset().union(*(fields.own for fields in FIELDS.values()))
_KNOWN = frozenset().union(*(fields.standard | fields.extensions for fields in FIELDS.values()))


@lru_cache(maxsize=64)
def parents_of(names: frozenset[str]) -> frozenset[str]:
    return frozenset(name[: dot.start()] for name in names for dot in re.finditer(r"\.", name))


_PARENTS = parents_of(_KNOWN.union(_REFUSED))


def refuse_escapes(fields: Json, prefix: str = "") -> None:
    """Raises for a field that would escape the bound, or choose a model or a price."""
    for key, value in fields.items():
        name = prefix + key
        if value is None or value is False or value == []:
            continue
        if name in _REFUSED and value not in _FIELDS["harmless"].get(name, ()):
            raise invalid_field(name, f"is not supported, because it {_REFUSED[name]}")
        if name == "context_management" and not _only_clears(value):
            raise invalid_field(name, "may only clear context, because compaction makes further calls")
        if name in _PARENTS and type(value) is dict:
            refuse_escapes(value, f"{name}.")


def _only_clears(management: Any) -> bool:
    match management:
        case {"edits": [*edits]} if len(management) == 1:
            return all(type(edit) is dict and str(edit.get("type")).startswith("clear_") for edit in edits)
    return False


def is_refused_beta(value: str) -> bool:
    return value.lower().startswith(tuple(_FIELDS["betas"]["refused"]))


def pass_field_problem(name: str) -> str | None:
    """Why a profile's `pass_fields` may not hold the name."""
    if name.startswith(BETA_PREFIX):
        return "chooses a price or a server-side tool" if is_refused_beta(name[len(BETA_PREFIX) :]) else None
    if name in _REFUSED:
        return _REFUSED[name]
    if name in _OWN or ("." in name and name.rpartition(".")[0] not in _PARENTS):
        return "is set by Plangate, or lies inside a field that is"
    return None


def can_be_passed(name: str) -> bool:
    """Whether a dropped name is an unknown one, which `pass_fields` would let through."""
    known = name in _KNOWN or name in _PARENTS or name.removeprefix(BETA_PREFIX) in PASSED_BETAS
    return not known and not pass_field_problem(name) and bool(re.fullmatch(r"[\w.:-]+", name, re.ASCII))


def rules_for(target: Target, *, reasoning: bool) -> Rules:
    return _rules(target.provider_type, target.base_url, target.model, target.model_family, reasoning)


def _is_own(rule: Rule, name: str) -> bool:
    return bool(rule.own_models and re.match(rule.own_models, name))


@lru_cache(maxsize=64)
def _rules(protocol: ProviderType, url: str, model: str, family_id: str | None, reasoning: bool) -> Rules:
    service, family = service_at(protocol, url).id, family_of(model)
    name = plain_name(model)
    if family_id and FAMILIES.get(family_id) is not family:
        family, name = FAMILIES.get(family_id), family_id
    holding = [
        rule
        for rule in RULES
        if protocol in (rule.protocols or [protocol])
        and (service in (rule.services or [service]) or (service == "other" and _is_own(rule, name)))
        and service not in rule.except_services
        and (not rule.families or (family.id if family else "unknown") in rule.families)
        and re.match(rule.models, name)
        and (reasoning or not rule.while_reasoning)
    ]
    passed = FIELDS[protocol].extensions
    for takes in (rule.takes for rule in holding if rule.takes is not None):
        passed = frozenset(each for each in passed if each.partition(".")[0] in takes)
    drops = {each for rule in holding for each in rule.drops}
    passed |= FIELDS[protocol].standard
    return Rules(
        passed=frozenset(each for each in passed if drops.isdisjoint((each, each.partition(".")[0]))),
        quirks=frozenset(quirk for rule in holding for quirk in rule.quirks),
        efforts={asked: sent for rule in holding for asked, sent in rule.efforts.items()},
        tool_names=next((re.compile(rule.tool_names) for rule in holding if rule.tool_names), None),
        call_ids=next((re.compile(rule.call_ids) for rule in holding if rule.call_ids), None),
    )
