"""Parsing JSON around its screenshots, each of which stays where it is, as a view of the request's bytes."""

import re
import secrets
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Annotated

from pydantic import WrapValidator

from plangate.core.errors import PlangateError
from plangate.core.parsing import parse_json
from plangate.providers.contract import Json

# Finds where a document may hold an image: each object, with the key.
ImagePlaces = Callable[[Json], Iterable[tuple[Json, str]]]

# A field at one of those places.
ImageText = Annotated[
    str, WrapValidator(lambda sent, as_text: sent if type(sent) is memoryview else as_text(sent))
]

# Text up to this length never becomes a view. The stored digests of idempotent requests depend on it.
SHORT_TEXT = 4096
# How far apart the body is probed for images. One that is missed is parsed like any text.
_STEP = 16 * 1024
# A data URL, or the first bytes of a PNG, JPEG, WebP or GIF in base64.
_IMAGE_START = re.compile(rb"data:image/|iVBOR|/9j/|UklGR|R0lGOD")
# Random, so that no caller's text can imitate it.
_MARKER = secrets.token_hex(16)


def parse_around_images(body: bytes, places: ImagePlaces) -> dict[str, object]:
    """What `parse_json` gives, but for a memoryview in place of a large image's text."""
    views, rest, whole, taken = {}, list[bytes | memoryview](), memoryview(body), 0
    for start, end in _image_strings(body):
        views[stand_in := f"{_MARKER}{start}"] = whole[start:end]
        rest += whole[taken:start], stand_in.encode()
        taken = end
    if views:
        with suppress(PlangateError):
            document = parse_json(b"".join([*rest, whole[taken:]]))
            for holder, key in places(document):
                if type(holder.get(key)) is str and holder[key] in views:
                    holder[key] = views.pop(holder[key])
            if not views:
                return document
    # Also if one lay elsewhere and must stay text, or if an error has to give its true position.
    return parse_json(body)


def _image_strings(body: bytes) -> Iterator[tuple[int, int]]:
    """Stretches between two quotes that begin like an image, and hold no escape."""
    end = 0
    while (next_quote := body.find(b'"', end + _STEP)) >= 0:
        start, end = body.rfind(b'"', end, end + _STEP) + 1, next_quote
        if end - start > SHORT_TEXT and _IMAGE_START.match(body, start) and body.find(b"\\", start, end) < 0:
            yield start, end
