"""A call as bytes. Images are spliced in, so their data is neither scanned nor copied."""

import secrets
from dataclasses import dataclass, field

from pydantic_core import to_json

from plangate.providers.contract import Json
from plangate.providers.images import Image

Piece = bytes | memoryview


@dataclass(frozen=True, slots=True, repr=False)
class WireRequest:
    body: list[Piece]
    # Everything sent but the images' data. The bound counts this, so no text can escape it.
    text: bytes
    images: list[Image]
    headers: dict[str, str] = field(default_factory=dict)
    # Input that the bytes do not show, such as the prompt behind a vendor's own tool.
    hidden_tokens: int = 0
    # Output that the request asks for beyond its cap.
    uncapped_tokens: int = 0


class ImageData:
    """Stands for an image's base64, or for its data URL, in a request until that is encoded."""

    __slots__ = ("image", "label")

    def __init__(self, image: Image, *, as_url: bool) -> None:
        self.image = image
        self.label = f"data:{image.media_type};base64," if as_url else ""


def encode(request: Json) -> WireRequest:
    images: list[Image] = []
    # Random, so that no caller's text can imitate it.
    marker = secrets.token_hex(16)

    def slot(data: ImageData) -> str:
        images.append(data.image)
        return data.label + marker

    texts = to_json(request, fallback=slot).split(marker.encode())
    body: list[Piece] = [texts[0]]
    for image, text in zip(images, texts[1:], strict=True):
        body += image.base64, text
    return WireRequest(body, b"".join(texts), images)
