"""An image's type and size, read from its header. No pixel is decoded."""

import binascii
import re
import struct
from dataclasses import dataclass

import pybase64

MAX_IMAGE_SIDE = 30_000

_DATA_URL_LABEL = re.compile(rb"\s*data:[ -~]*?,", re.IGNORECASE)
_MAX_JPEG_SEGMENTS = 1000
_JPEG_FRAME_MARKERS = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_URL_SAFE_TO_STANDARD = bytes.maketrans(b"-_", b"+/")


@dataclass(frozen=True, slots=True, repr=False)
class Image:
    media_type: str
    width: int
    height: int
    size_bytes: int
    # Checked to hold nothing but standard base64, so it can go into JSON as it is.
    base64: bytes | memoryview
    # How closely the model is to look, in OpenAI's terms.
    detail: str | None = None


def read_image(text: str | memoryview) -> Image:
    """From base64, bare or in a data URL. The type comes from the bytes, whatever the label says."""
    encoded, data = _decode(text)
    try:
        media_type, width, height = _read_header(data)
    except (struct.error, IndexError):
        raise ValueError("is an image that is cut off before its size") from None
    if not (0 < width <= MAX_IMAGE_SIDE and 0 < height <= MAX_IMAGE_SIDE):
        raise ValueError(f"is {width}x{height} pixels, and each side must be 1 to {MAX_IMAGE_SIDE:,}")
    return Image(media_type, width, height, len(data), encoded)


def _decode(text: str | memoryview) -> tuple[bytes | memoryview, bytes]:
    try:
        encoded = memoryview(text.encode("ascii")) if isinstance(text, str) else text
        if label := _DATA_URL_LABEL.match(encoded, endpos=200):
            encoded = encoded[label.end() :]
        try:
            return encoded, pybase64.b64decode(encoded, validate=True)
        except binascii.Error:
            # A view is JSON as it was sent, where a line break or a tab would have been escaped.
            if isinstance(text, memoryview) and re.search(rb"[\t\r\n]", text):
                raise
            # Wrapped in lines, URL-safe, or unpadded.
            tidy = bytes(encoded).translate(_URL_SAFE_TO_STANDARD, b" \t\r\n").rstrip(b"=")
            tidy += b"=" * (-len(tidy) % 4)
            return tidy, pybase64.b64decode(tidy, validate=True)
    except (binascii.Error, UnicodeEncodeError):
        raise ValueError("is not valid base64") from None


def _read_header(data: bytes) -> tuple[str, int, int]:
    if data.startswith(b"\x89PNG\r\n\x1a\n") and data[12:16] == b"IHDR":
        width, height = struct.unpack_from(">II", data, 16)
        return "image/png", width, height
    if data.startswith(b"\xff\xd8\xff"):
        return "image/jpeg", *_jpeg_size(data)
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return "image/webp", *_webp_size(data)
    if data.startswith((b"GIF87a", b"GIF89a")):
        width, height = struct.unpack_from("<HH", data, 6)
        return "image/gif", width, height
    raise ValueError("is not a PNG, JPEG, WebP or GIF image")


def _jpeg_size(data: bytes) -> tuple[int, int]:
    # Segments are skipped by their length, since one may hold a thumbnail with a frame of its own.
    offset = 2
    for _ in range(_MAX_JPEG_SEGMENTS):
        if data[offset] != 0xFF:
            break
        marker = data[offset + 1]
        if marker in _JPEG_FRAME_MARKERS:
            height, width = struct.unpack_from(">HH", data, offset + 5)
            return width, height
        if marker == 0xFF:  # Padding.
            offset += 1
        elif marker == 0x01 or 0xD0 <= marker <= 0xD8:  # These have no length.
            offset += 2
        else:
            offset += 2 + struct.unpack_from(">H", data, offset + 2)[0]
    raise ValueError("is a damaged JPEG image")


def _webp_size(data: bytes) -> tuple[int, int]:
    match data[12:16]:
        case b"VP8 ":
            width, height = struct.unpack_from("<HH", data, 26)
            return width & 0x3FFF, height & 0x3FFF
        case b"VP8L":
            (bits,) = struct.unpack_from("<I", data, 21)
            return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
        case b"VP8X":
            width, height = struct.unpack_from("3s3s", data, 24)
            return int.from_bytes(width, "little") + 1, int.from_bytes(height, "little") + 1
        case _:
            raise ValueError("is a damaged WebP image")
