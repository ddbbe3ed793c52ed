"""Why a provider failed, in words that cannot be a key or a prompt.

Providers quote keys, whole or half masked, and pieces of the request. Removing known secrets would miss an
altered copy, so only the words of API errors are kept. Of those, what the key or the request holds goes too.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

_MAX_LENGTH = 300
_MAX_BODY_BYTES = 256 * 1024
_MAX_DEPTH = 4
# So many words in a row are a quotation of the request, and not a coincidence.
_QUOTATION_WORDS = 5
_GAP = "…"
_WORD = re.compile(r"[^\s.,:;'\"`()\[\]{}]+")
_PAGE = re.compile(r"\s*<(!doctype|html|head|body|title|h1|center)", re.IGNORECASE)
_TITLE = re.compile(r"<title>([^<]*)", re.IGNORECASE)
# Where the words of an error are. Other fields, such as FastAPI's `input`, echo the request.
_ERROR_FIELDS = ("type", "code", "loc", "error", "errors", "message", "Message", "msg", "detail")
_NO_CREDIT = re.compile(r"insufficient[_ ](quota|balance|credits?|funds)|credit balance is too low", re.I)

_VOCABULARY = frozenset(Path(__file__).with_name("error_words.txt").read_text().split())


class Failure(NamedTuple):
    # For administrators: what the provider said, and where to look.
    cause: str
    lacks_credit: bool = False


def describe_failure(status: int, body: bytes, api_key: bytes, request: bytes) -> Failure:
    """Of a reply that holds no model's answer."""
    text = body[:_MAX_BODY_BYTES].decode(errors="replace").lstrip("\ufeff")
    is_page = bool(_PAGE.match(text))
    if 300 <= status < 400:
        said = "a redirect, which is never followed"
    elif is_page:
        title = scrub(found[1] if (found := _TITLE.search(text)) else "", api_key, request)
        said = f"a web page, titled {title}" if re.search(r"\w", title) else "a web page"
    elif not text.strip():
        said = "an empty reply"
    else:
        said = scrub(_parsed(text), api_key, request) or "a reply with no error message"
    lacks_credit = status == 402 or bool(_NO_CREDIT.search(said))
    advice = "The provider account has no credit." if lacks_credit else _advice(status, is_page)
    cause = f"HTTP {status}: {said.rstrip('.')}. {advice}" if advice else f"HTTP {status}: {said}"
    return Failure(cause, lacks_credit)


def scrub(error: object, api_key: bytes, request: bytes) -> str:
    """`error` is text, or a JSON document."""
    text = " ".join(": ".join(dict.fromkeys(_messages(error)))[: 4 * _MAX_LENGTH].split())[: 2 * _MAX_LENGTH]
    text = _without_quotations(_without_key(text, api_key.decode(errors="replace")), request)

    def keep(match: re.Match[str]) -> str:
        word = match[0]
        if word.isascii() and word.isdigit() and len(word) <= 7:
            return _GAP if word.encode() in api_key or word.encode() in request else word
        return word if _is_known(word) else _GAP

    return re.sub(rf"{_GAP}(\W*{_GAP})+", _GAP, _WORD.sub(keep, text))[:_MAX_LENGTH]


def _parsed(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None if text.lstrip().startswith(("{", "[")) else text


def _messages(error: object, depth: int = 0) -> Iterator[str]:
    if isinstance(error, str) and error.strip() and error != "error":
        yield error
    elif isinstance(error, list) and depth < _MAX_DEPTH:
        for each in error[:3]:
            yield from _messages(each, depth + 1)
    elif isinstance(error, dict) and depth < _MAX_DEPTH:
        for name in _ERROR_FIELDS:
            yield from _messages(error.get(name), depth + 1)


def _is_known(word: str) -> bool:
    """Names such as max_tokens, functionCall and /v1/models are known by their parts."""
    parts = re.split(r"[_/-]|(?<=[a-z])(?=[A-Z])", word.strip("/"))
    return word.lower() in _VOCABULARY or all(part.lower() in _VOCABULARY for part in parts)


def _without_key(text: str, api_key: str) -> str:
    """A key may be made of ordinary words. Any two of them in a row go, or its only one."""
    parts = re.findall(r"[A-Z]?[a-z]+|[A-Z]+|[0-9]+", api_key)
    # A random key holds words of one or two letters by chance.
    words = {part.lower() for part in parts if len(part) > 2 or part == api_key} & _VOCABULARY
    if not words:
        return text
    part = "|".join(sorted(words, key=len, reverse=True))
    run = rf"(?<![a-z])(?:{part})(?:[\W_]{{0,3}}(?:{part})){{{min(len(parts) - 1, 1)},}}(?![a-z])"
    return re.sub(run, _GAP, text.replace(api_key, _GAP) if len(parts) > 1 else text, flags=re.IGNORECASE)


def _without_quotations(text: str, request: bytes) -> str:
    words = list(_WORD.finditer(text))
    letters = list(text)
    for first in range(len(words) - _QUOTATION_WORDS + 1):
        run = words[first : first + _QUOTATION_WORDS]
        start, end = run[0].start(), run[-1].end()
        if all(_is_known(word[0]) for word in run) and text[start:end].encode() in request:
            letters[start:end] = _GAP * (end - start)
    return "".join(letters)


def _advice(status: int, is_page: bool) -> str | None:
    if 300 <= status < 400 or status == 405 or (is_page and status < 500):
        return "Check the profile's base URL."
    if status == 404:
        return "Check the profile's base URL, protocol and model."
    if status in (401, 403):
        return "Check the profile's API key."
    return None
