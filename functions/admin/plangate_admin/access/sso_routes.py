"""Single sign-on. The issuer sends the browser back to the Console's page, which posts the code here.

Both requests thus come from our own page, and every cookie can stay SameSite=Strict.
"""

import hmac
from typing import Annotated
from urllib.parse import quote

from pydantic import Field

from plangate.core.config import Config
from plangate.core.errors import Code, PlangateError
from plangate.core.ids import new_token
from plangate.core.models import Input, Output
from plangate.web.http import Request, Response
from plangate.web.routing import PUBLIC, Router
from plangate_admin.access.cookies import SESSION_COOKIE, read_cookie, set_cookie
from plangate_admin.access.sessions import Me
from plangate_admin.guard import Visitor

router = Router()

_PATH = "/console/sso"
_SECONDS_TO_FINISH = 900


class SsoStart(Output):
    url: str


class SsoReturn(Input):
    code: Annotated[str, Field(min_length=1, repr=False)]
    state: Annotated[str, Field(pattern=r"^[\x21-\x7e]+$")]


@router.post(f"{_PATH}/start", PUBLIC, returns=SsoStart)
def start_sso(visitor: Visitor) -> Response:
    """Where to send the browser."""
    config, request, secret = _config(visitor), visitor.request, new_token("pgo")
    # Authlib is slow to import, and most installations never need it.
    from plangate_admin.access import sso_issuer

    url = sso_issuer.authorization_url(config, _console_url(request), secret)
    response = Response.json(SsoStart(url=url))
    cookie = _cookie_name(sso_issuer.derive(secret, "state"))
    set_cookie(request, response, cookie, secret, _PATH, _SECONDS_TO_FINISH)
    return response


@router.post(f"{_PATH}/finish", PUBLIC, returns=Me)
def finish_sso(visitor: Visitor, body: SsoReturn) -> Response:
    """Start a session from what the issuer sent back."""
    config, request, cookie = _config(visitor), visitor.request, _cookie_name(body.state)
    from plangate_admin.access import sso_issuer, sso_users

    secret = read_cookie(request, cookie)
    if not secret or not hmac.compare_digest(body.state, sso_issuer.derive(secret, "state")):
        raise sso_issuer.refused("This sign-in took too long, or began in another browser. Start it again.")
    claims = sso_issuer.fetch_claims(config, _console_url(request), secret, body.code)
    principal = sso_users.sign_in(visitor.services, visitor.actor, claims)
    response = Response.json(Me.of(principal))
    set_cookie(request, response, SESSION_COOKIE, principal.token)
    set_cookie(request, response, cookie, "", _PATH, 0)
    return response


def _config(visitor: Visitor) -> Config:
    if not visitor.services.config.oidc_issuer:
        raise PlangateError(Code.NOT_FOUND, "Single sign-on is not set up here.")
    return visitor.services.config


def _cookie_name(state: str) -> str:
    """Each sign-in has its own, so that two tabs do not spoil each other's."""
    return f"plangate_sso_{state[:8]}"


def _console_url(request: Request) -> str:
    """The browser's Origin is right behind any proxy. The issuer takes only an address that it was given."""
    if not (origin := request.headers.get("origin")):
        raise PlangateError(Code.CSRF_FAILED, "Single sign-on starts from the Console, in a browser.")
    return f"{origin}{quote(request.path_prefix)}/console/"
