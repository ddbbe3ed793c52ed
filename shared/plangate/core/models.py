"""The bases and field types of what the API takes and returns."""

import unicodedata
from datetime import datetime
from typing import Annotated, Any, Generic, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    WithJsonSchema,
)

from plangate.core import clock

# The largest whole number that every JSON reader keeps exact.
MAX_TOKENS = 2**53 - 1
MAX_NAME_LENGTH = 200

Item = TypeVar("Item")


class Input(BaseModel):
    """A request body. A misspelt field is an error, since ignoring it could leave a Host unlimited."""

    model_config = ConfigDict(extra="forbid", strict=True, defer_build=True, hide_input_in_errors=True)

    def changes(self, *nullable: str) -> dict[str, Any]:
        """The fields that an edit sets. Null clears a `nullable` field and leaves any other as it is."""
        sent = {name: getattr(self, name) for name in self.model_fields_set - {"expected_revision"}}
        return {name: value for name, value in sent.items() if value is not None or name in nullable}


class Query(BaseModel):
    """A query string."""

    model_config = ConfigDict(extra="forbid", defer_build=True, hide_input_in_errors=True)


class Output(BaseModel):
    model_config = ConfigDict(defer_build=True, json_schema_serialization_defaults_required=True)


class Page(Output, Generic[Item]):
    items: list[Item]
    next_cursor: str | None = None


def _printable(text: str) -> str:
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in text):
        raise ValueError("must not contain control characters")
    return text


def _tidy_name(name: str) -> str:
    tidy = _printable(" ".join(unicodedata.normalize("NFC", name).split()))
    if not name_key(tidy):
        raise ValueError("must not be blank")
    return tidy


def name_key(name: str) -> str:
    """What two names share when they differ only by case, spacing, invisible marks or Unicode form."""
    if len(name) > 1000:  # No name is so long, and normalising a run of accents takes quadratic time.
        return name
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return " ".join("".join(c for c in folded if unicodedata.category(c) != "Cf").split())


def _parse_moment(value: object) -> int:
    try:
        # In a query string, the + of a zone offset arrives as a space.
        text = str(value).strip()
        moment = datetime.fromisoformat(text[:11] + text[11:].replace(" ", "+"))
    except ValueError:
        raise ValueError("must be an ISO 8601 date or time, such as 2027-01-31T09:00:00Z") from None
    if not 1970 <= moment.year <= 3000:
        raise ValueError("must lie between the years 1970 and 3000")
    return clock.from_datetime(moment)


_DATE_TIME = WithJsonSchema({"type": "string", "format": "date-time"})

Name = Annotated[str, Field(max_length=MAX_NAME_LENGTH), AfterValidator(_tidy_name)]
Label = Annotated[str, Field(min_length=1, max_length=200), AfterValidator(_printable)]
TrimmedLabel = Annotated[Label, BeforeValidator(lambda text: text.strip() if isinstance(text, str) else text)]
Tokens = Annotated[int, Field(ge=0, le=MAX_TOKENS)]
Revision = Annotated[int, Field(ge=0, le=MAX_TOKENS)]
Moment = Annotated[int, BeforeValidator(_parse_moment), _DATE_TIME]
Timestamp = Annotated[int, PlainSerializer(clock.to_iso), _DATE_TIME]


class AtRevision(Query):
    expected_revision: Revision


class MaybeAtRevision(Query):
    expected_revision: Revision | None = None
