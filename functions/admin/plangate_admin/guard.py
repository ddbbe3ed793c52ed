"""The check in front of every admin route: who is calling, with which scopes, and from our own page."""

import hmac
from dataclasses import dataclass

from plangate.access.principals import Principal, by_api_token, by_session
from plangate.activity.audit import Actor
from plangate.core.errors import Code, PlangateError
from plangate.db.database import Database
from plangate.services import Services
from plangate.web.http import Request
from plangate.web.routing import PUBLIC, Route
from plangate_admin.access.cookies import SESSION_COOKIE, read_cookie

# The access of a route that needs no particular scope.
SIGNED_IN = "signed-in"


@dataclass(frozen=True)
class Visitor:
    """The context of a public route."""

    services: Services
    request: Request

    @property
    def db(self) -> Database:
        return self.services.db

    @property
    def actor(self) -> Actor:
        return Actor(None, "not signed in", self.request.source_ip, self.request.id)


@dataclass(frozen=True)
class Admin(Visitor):
    principal: Principal

    @property
    def actor(self) -> Actor:
        who, request = self.principal, self.request
        return Actor(who.user_id, who.username, request.source_ip, request.id, who.api_token_id)


@dataclass(frozen=True)
class SessionAdmin(Admin):
    """The context of a route that no API token may call.

    A password, a role or another token would outlive the token that handed it out.
    """


def needs_session(route: Route) -> bool:
    return SessionAdmin in route.hints.values()


def guard(request: Request, route: Route) -> Visitor:
    services = request.services
    if route.access == PUBLIC:
        if route.method != "GET":
            _refuse_other_origins(request)
        return Visitor(services, request)
    if request.bearer_token:
        principal = by_api_token(services.db, request.bearer_token)
        request.log_fields["api_token_id"] = principal.api_token_id
    else:
        principal = by_session(services.db, read_cookie(request, SESSION_COOKIE))
    request.log_fields["user_id"] = principal.user_id
    if principal.csrf_token and route.method != "GET":
        _check_csrf(request, principal.csrf_token)
    if route.access != SIGNED_IN and route.access not in principal.scopes:
        raise PlangateError(Code.FORBIDDEN, f"This needs the scope {route.access}.")
    if not needs_session(route):
        return Admin(services, request, principal)
    if principal.api_token_id:
        raise PlangateError(Code.FORBIDDEN, "An API token cannot do this. Sign in with a password.")
    return SessionAdmin(services, request, principal)


def _check_csrf(request: Request, csrf_token: str) -> None:
    sent = request.headers.get("x-csrf-token", "").encode(errors="replace")
    if not hmac.compare_digest(sent, csrf_token.encode()):
        raise PlangateError(Code.CSRF_FAILED, "Send the session's CSRF token in the X-CSRF-Token header.")


def _refuse_other_origins(request: Request) -> None:
    """Before sign-in there is no CSRF token, so go by what browsers say. Scripts send neither header."""
    site, origin = request.headers.get("sec-fetch-site"), request.headers.get("origin")
    if site:
        ours = site in ("same-origin", "none")
    else:  # Browsers leave Sec-Fetch-Site out over plain HTTP.
        ours = origin is None or origin.partition("://")[2] == request.headers.get("host")
    if not ours:
        raise PlangateError(Code.CSRF_FAILED, "A page on another origin cannot sign in here.")
