"""The Console's static files, its question of who is signed in, and the OpenAPI document."""

import hashlib
import json
from functools import cache
from importlib.metadata import version
from pathlib import Path
from urllib.parse import quote

from plangate.access.principals import by_session
from plangate.core.errors import Code, PlangateError, not_found
from plangate.core.models import Output
from plangate.web.http import Request, Response
from plangate.web.routing import PUBLIC, Router
from plangate_admin.access.cookies import SESSION_COOKIE, read_cookie
from plangate_admin.access.sessions import Me
from plangate_admin.guard import Visitor

router = Router()

_FOLDER = Path(__file__).parent
_INDEX = "index.html"
# All text, so API Gateway needs no binary media types.
_MEDIA_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; trusted-types 'none'"
)
_HEADERS = {
    "content-security-policy": _POLICY,
    "x-frame-options": "DENY",
    "referrer-policy": "no-referrer",
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
}


class ConsoleSession(Output):
    user: Me | None
    offers_sso: bool
    version: str


@router.get("/", PUBLIC)
def home(visitor: Visitor) -> Response:
    """Redirects to the Console."""
    return Response(status=302, headers={"location": f"{quote(visitor.request.path_prefix)}/console/"})


@router.get("/console", PUBLIC)
def console_page(visitor: Visitor) -> Response:
    """The Console."""
    # The page's links are relative, so they need the slash.
    if not visitor.request.path.endswith("/console/"):
        return home(visitor)
    page = _files()[_INDEX].replace('"./', f'"./{_version()}/')
    if visitor.services.config.gateway_timeout_seconds:
        scripts = " ".join(name for name in _files() if name.endswith(".js"))
        page = page.replace('main.js"', f'preload.js" data-scripts="{scripts}"')
    return _serve(visitor.request, _INDEX, page, "no-cache")


@router.get("/console/session", PUBLIC)
def console_session(visitor: Visitor) -> ConsoleSession:
    """As /v1/auth/me, but a stranger gets no 401, which a browser would log as an error."""
    try:
        user = Me.of(by_session(visitor.db, read_cookie(visitor.request, SESSION_COOKIE)))
    except PlangateError as error:
        if error.code is not Code.UNAUTHENTICATED:
            raise
        user = None
    offers_sso = bool(visitor.services.config.oidc_issuer)
    return ConsoleSession(user=user, offers_sso=offers_sso, version=version("plangate"))


@router.get("/console/{path+}", PUBLIC)
def console_file(visitor: Visitor, path: str) -> Response:
    """A script, style sheet or image of the Console."""
    # With the version in its path, a file costs one invocation a release, and no page mixes two releases.
    name = path.removeprefix(f"{_version()}/")
    if name == _INDEX:
        return home(visitor)
    if name not in _files():
        raise not_found("file")
    caching = "no-cache" if name == path else "public, max-age=31536000, immutable"
    return _serve(visitor.request, name, _files()[name], caching)


def _serve(request: Request, name: str, text: str, caching: str) -> Response:
    etag = f'"{_version()}"'
    headers = {**_HEADERS, "etag": etag, "cache-control": caching}
    media_type = f"{_MEDIA_TYPES[Path(name).suffix]}; charset=utf-8"
    if etag in request.headers.get("if-none-match", ""):
        return Response("", 304, media_type, headers)
    return Response(text, 200, media_type, headers)


@cache
def _files() -> dict[str, str]:
    """A request only ever picks from this table, so its path never reaches the file system."""
    paths = sorted(path for path in _FOLDER.rglob("*") if path.suffix in _MEDIA_TYPES)
    return {path.relative_to(_FOLDER).as_posix(): path.read_text(encoding="utf-8") for path in paths}


@cache
def _version() -> str:
    return hashlib.sha256(repr((_files(), _HEADERS)).encode()).hexdigest()[:12]


# `make openapi` writes it, because it also covers the planner's routes.
DOCUMENT_PATH = _FOLDER.with_name("openapi.json")


@router.get("/openapi.json", PUBLIC, returns=dict)
def openapi(visitor: Visitor) -> Response:
    """This document."""
    servers = [{"url": visitor.request.path_prefix or "/"}]
    return Response.json(json.loads(DOCUMENT_PATH.read_bytes()) | {"servers": servers})
