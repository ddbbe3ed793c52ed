"""Bodies and query strings into models, with errors that name the field and never quote its value."""

import math
import re
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails, from_json

from plangate.core.errors import Code, PlangateError, invalid_field, invalid_fields

MAX_BODY_BYTES = 25 * 1024 * 1024
MAX_JSON_DEPTH = 64
# Two bytes of JSON can take a hundred once parsed, so a limit on bytes alone is no limit on memory.
MAX_JSON_VALUES = 250_000
_MAX_PROBLEMS_SHOWN = 10
# Pydantic hands over all of them or none, at a kilobyte each.
_MAX_PROBLEMS_READ = 20_000
_TOO_DEEP = f"The JSON is nested more than {MAX_JSON_DEPTH} levels deep."

# Outside strings, one of these marks comes before each value.
_MARKS = ",[{"
_TOO_MANY_MARKS = rf'(?s)(?:(?:[^"{_MARKS}]++|"(?:[^"\\]++|\\.)*+")*+[{_MARKS}]){{{MAX_JSON_VALUES + 1}}}+'
_COUNTED_AT_ONCE = 2048

# By pydantic's type of error. A placeholder names a limit, never the value.
_WORDINGS = {
    "extra_forbidden": "is not a known field",
    "missing": "is required",
    "union_tag_invalid": "has a type or role that is not supported",
    "greater_than": "must be more than {gt}",
    "greater_than_equal": "must be at least {ge}",
    "less_than": "must be less than {lt}",
    "less_than_equal": "must be at most {le}",
    "string_too_short": "must have at least {min_length} characters",
    "string_too_long": "must have at most {max_length} characters",
    "too_short": "must have at least {min_length} items",
    "too_long": "must have at most {max_length} items",
    "string_pattern_mismatch": "must match the pattern {pattern}",
    "string_type": "must be text",
    "list_type": "must be a list",
    **dict.fromkeys(("model_type", "dict_type", "model_attributes_type"), "must be a JSON object"),
    **dict.fromkeys(("int_type", "int_parsing", "int_from_float"), "must be a whole number"),
    **dict.fromkeys(("float_type", "float_parsing", "decimal_type", "decimal_parsing"), "must be a number"),
    **dict.fromkeys(("bool_type", "bool_parsing"), "must be true or false"),
}

Model = TypeVar("Model", bound=BaseModel)


def too_large(limit_bytes: int, advice: str = "") -> PlangateError:
    size = f"{limit_bytes // 1024**2} MB" if limit_bytes >= 1024**2 else f"{limit_bytes // 1024} KB"
    message = f"The request body is larger than {size}. {advice}".strip()
    return PlangateError(Code.REQUEST_TOO_LARGE, message, details={"limit_bytes": limit_bytes})


def too_many_values(where: str) -> PlangateError:
    return PlangateError(
        Code.REQUEST_TOO_LARGE, f"There are more than {MAX_JSON_VALUES:,} values in {where}."
    )


def count_marks(text: str | bytes) -> int:
    """At least the number of values in a JSON text, as the marks inside its strings count too."""
    count = 0
    for character in _MARKS:
        mark: Any = character if isinstance(text, str) else character.encode()
        start = 0
        # `find` crosses an image far faster than `count` does.
        while (start := text.find(mark, start)) >= 0:
            count += text.count(mark, start, start + _COUNTED_AT_ONCE)
            start += _COUNTED_AT_ONCE
    return count


def has_too_many_values(text: str | bytes) -> bool:
    """Tells without parsing."""
    # A value takes two characters at least, with the comma or bracket after it.
    if len(text) < 2 * MAX_JSON_VALUES or count_marks(text) <= MAX_JSON_VALUES:
        return False
    pattern: Any = _TOO_MANY_MARKS if isinstance(text, str) else _TOO_MANY_MARKS.encode()
    return bool(re.match(pattern, text))


def parse_json(body: str | bytes) -> dict[str, object]:
    body = body.removeprefix("\ufeff") if isinstance(body, str) else body.removeprefix(b"\xef\xbb\xbf")
    if has_too_many_values(body):
        raise too_many_values("the JSON")
    try:
        document = from_json(body, allow_inf_nan=False, cache_strings="keys")
    except (ValueError, TypeError) as error:
        if str(error).startswith("recursion limit"):
            raise PlangateError(Code.REQUEST_TOO_LARGE, _TOO_DEEP) from None
        raise invalid_field("body", f"is not valid JSON in UTF-8 ({error})") from None
    if not isinstance(document, dict):
        raise invalid_field("body", "must be a JSON object")
    _check_values(document)
    return document


def validate(model: type[Model], document: object) -> Model:
    try:
        return model.model_validate(document)
    except ValidationError as error:
        if (count := error.error_count()) > _MAX_PROBLEMS_READ:
            raise invalid_field("body", f"has {count:,} fields that are unknown or not valid") from None
        problems = error.errors(include_url=False, include_input=False)
        raise invalid_fields([_describe(problem) for problem in problems[:_MAX_PROBLEMS_SHOWN]]) from None


def parse_query(model: type[Model], query: dict[str, list[str]]) -> Model:
    for name, values in query.items():
        if len(set(values)) > 1:
            raise invalid_field(name[:60], "is given more than once")
    # A form sends an empty value for a filter that is not set.
    return validate(model, {name: values[0] for name, values in query.items() if values and values[0]})


def _check_values(document: dict[str, object]) -> None:
    level: list[Any] = [document]
    for _ in range(MAX_JSON_DEPTH):
        below = []
        for container in level:
            for value in container.values() if type(container) is dict else container:
                kind = type(value)
                if kind is dict or kind is list:
                    below.append(value)
                elif kind is float and math.isinf(value):
                    raise invalid_field("body", "holds a number that is too large")
        if not below:
            return
        level = below
    raise PlangateError(Code.REQUEST_TOO_LARGE, _TOO_DEEP)


def _describe(problem: ErrorDetails) -> tuple[str, str]:
    field = ".".join(str(step)[:60] for step in problem["loc"]) or "body"
    limits = problem.get("ctx", {})
    if limits.get("min_length") == 1:
        return field, "must not be empty"
    if wording := _WORDINGS.get(problem["type"]):
        plain = {name: _plain_number(limit) for name, limit in limits.items()}
        return field, wording.format_map(plain)
    message = problem["msg"].removeprefix("Value error, ")
    return field, re.sub(r"^(Input|String|Decimal input) should", "must", message)


def _plain_number(limit: object) -> str:
    return f"{limit:,}".removesuffix(".0") if isinstance(limit, int | float) else str(limit)
