"""Reading and writing cookies."""

from urllib.parse import quote

from plangate.web.http import Request

SESSION_COOKIE = "plangate_session"


def session_token(request: Request) -> str | None:
    return read_cookie(request, SESSION_COOKIE)


def session_cookie(request: Request, token: str | None) -> str:
    """The Set-Cookie value that starts a session, or ends it if `token` is None."""
    return write_cookie(request, SESSION_COOKIE, token or "", "/", None if token else 0)


def read_cookie(request: Request, wanted: str) -> str | None:
    # Starlette keeps the last of one name. Ours is the first, as a browser sends the longest path first.
    pairs = (pair.strip().partition("=") for pair in ";".join(request.headers.getlist("cookie")).split(";"))
    return next((value for name, _, value in pairs if name == wanted), None)


def write_cookie(request: Request, name: str, value: str, path: str, max_age_seconds: int | None) -> str:
    attributes = [
        f"{name}={value}",
        f"Path={quote(request.path_prefix)}{path}",
        "HttpOnly",
        "SameSite=Strict",
    ]
    # API Gateway always says https. Only the local stack says http.
    if request.headers.get("x-forwarded-proto", request.scope["scheme"]) != "http":
        attributes.append("Secure")
    if max_age_seconds is not None:
        attributes.append(f"Max-Age={max_age_seconds}")
    return "; ".join(attributes)
