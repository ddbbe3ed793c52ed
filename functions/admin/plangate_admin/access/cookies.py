"""Reading and writing cookies."""

from typing import Any
from urllib.parse import quote

from plangate.web.http import Request, Response

SESSION_COOKIE = "plangate_session"


def read_cookie(request: Request, wanted: str) -> str | None:
    # Starlette keeps the last of one name. Ours is the first, as a browser sends the longest path first.
    pairs = (pair.strip().partition("=") for pair in ";".join(request.headers.getlist("cookie")).split(";"))
    return next((value for name, _, value in pairs if name == wanted), None)


def set_cookie(
    request: Request, response: Response, name: str, value: str, path: str = "/", seconds: int | None = None
) -> None:
    """Without `seconds` it lasts until the browser closes, and 0 deletes it."""
    # API Gateway always says https. Only the local stack says http.
    secure = request.headers.get("x-forwarded-proto", request.scope["scheme"]) != "http"
    flags: dict[str, Any] = {"secure": secure, "httponly": True, "samesite": "Strict"}
    response.set_cookie(name, value, seconds, path=quote(request.path_prefix) + path, **flags)
