"""JSON Schemas, rewritten into what vendors take."""

from collections.abc import Iterator
from copy import deepcopy
from graphlib import TopologicalSorter
from typing import Any

from pydantic_core import to_json

from plangate.providers.contract import Json, JsonFormat, Tool
from plangate.providers.replies import as_dict, as_dicts, as_text
from plangate.providers.sender import load_sdk

_COMBINATORS = ("oneOf", "anyOf", "allOf")
_BY_NAME = ("properties", "$defs", "definitions")
_NESTED = (*_COMBINATORS, "prefixItems", "items", "additionalProperties", "not")
_NOT_IN_OPENAI_STRICT = frozenset(("oneOf", "allOf", "not", "dependentRequired", "dependentSchemas", "if"))


def subschemas(schema: Any) -> Iterator[Json]:
    unvisited = [schema]
    while unvisited:
        node = unvisited.pop()
        if type(node) is list:
            unvisited += node
        elif type(node) is dict:
            yield node
            for keyword, value in node.items():
                if keyword in _BY_NAME and type(value) is dict:
                    unvisited += value.values()
                elif keyword in _NESTED:
                    unvisited.append(value)


def _has_type(node: Json, name: str) -> bool:
    kind = node.get("type")
    return name in kind if type(kind) is list else kind == name


def required_of(node: Json) -> list[str]:
    names = node.get("required")
    return [name for name in names if type(name) is str] if type(names) is list else []


def make_plain(schema: Json, *, full: bool) -> bool:
    """Rewrites the schema in place, and tells whether it had to. Only its top level is the caller's own."""
    changed = False
    for keyword in _COMBINATORS:
        if keyword in schema:
            _merge_branches(schema, keyword)
            changed = True
    if full and "properties" not in schema:
        schema["properties"], changed = {}, True

    def has_odd_items(node: Json) -> bool:
        return type(node["items"]) is list if "items" in node else full and _has_type(node, "array")

    if not any(map(has_odd_items, subschemas(schema))):
        return changed
    schema.update(deepcopy(schema))
    for node in filter(has_odd_items, subschemas(schema)):
        if "items" in node:
            node["prefixItems"], node["items"] = node["items"], node.pop("additionalItems", {})
        else:
            node["items"] = {}
    return True


def _merge_branches(schema: Json, keyword: str) -> None:
    """One object with every branch's properties. The description keeps the rule that binds them."""
    original = schema.pop(keyword)
    # By identity, so that a definition counts once however often it is named.
    branches = list({id(each): each for each in (_resolve(b, schema) for b in as_dicts(original))}.values())
    forms: dict[str, dict[bytes, Any]] = {}
    for branch in (schema, *branches):
        for name, form in as_dict(branch.get("properties")).items():
            forms.setdefault(name, {})[to_json(form)] = form
    joiner = "allOf" if keyword == "allOf" else "anyOf"
    schema["properties"] = {
        name: {joiner: list(each.values())} if len(each) > 1 else next(iter(each.values()))
        for name, each in forms.items()
    }
    sets = [set(required_of(branch)) for branch in branches] or [set()]
    needed = set.union(*sets) if keyword == "allOf" else set.intersection(*sets)
    if needed := needed.union(required_of(schema)):
        schema["required"] = sorted(needed)
    schema.pop("discriminator", None)
    rule = f"The arguments must fit {to_json({keyword: original}).decode()}"
    schema["description"] = f"{as_text(schema.get('description'))}\n{rule}".strip()


def _resolve(branch: Json, root: Json) -> Json:
    match as_text(branch.get("$ref")).split("/"):
        case ["#", group, name]:
            return as_dict(as_dict(root.get(group)).get(name))
    return branch


def fits_openai_strict(schema: Any) -> bool:
    return all(
        _NOT_IN_OPENAI_STRICT.isdisjoint(node)
        and (node.get("additionalProperties") is False or not _has_type(node, "object"))
        and as_dict(node.get("properties")).keys() == set(required_of(node))
        for node in subschemas(schema)
    )


def anthropic_strict(schema: Json) -> Json | None:
    """The SDK moves what cannot be enforced into descriptions. None if the schema has no such form."""
    if any(map(_is_open_object, subschemas(schema))):
        return None
    try:
        _check_references(schema)
        transformed: Json = load_sdk("anthropic").transform_schema(schema)
    except (ValueError, TypeError, AttributeError, AssertionError):  # Both trust the schema's form.
        return None
    return transformed


def _is_open_object(node: Json) -> bool:
    """Enforcing closes every object, which would leave a free-form one for ever empty."""
    return (
        _has_type(node, "object") and node.get("additionalProperties", "properties" not in node) is not False
    )


def _check_references(schema: Json) -> None:
    """Anthropic refuses a recursive schema, and the SDK keeps no definitions but `$defs`."""
    uses = {f"#/$defs/{name}": _references(defined) for name, defined in schema.get("$defs", {}).items()}
    if not _references(schema) <= uses.keys():
        raise ValueError
    TopologicalSorter(uses).prepare()


def _references(schema: Any) -> set[str]:
    return {node["$ref"] for node in subschemas(schema) if "$ref" in node}


def ask_for_json(wanted: JsonFormat) -> str:
    """For a model that has no parameter for it."""
    schema = f"It must fit this JSON Schema: {to_json(wanted.schema).decode()}" if wanted.schema else None
    request = "Unless you call a tool, reply with one JSON object and nothing else, not even a code fence."
    return "\n".join(filter(None, (request, wanted.description, schema)))


def named_schema(owner: Tool | JsonFormat, **schema: Any) -> Json:
    described = {"description": owner.description} if owner.description else {}
    return {"name": owner.name, **described, **schema, **({"strict": True} if owner.strict else {})}
