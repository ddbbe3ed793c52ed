"""The OpenID Connect issuer, through Authlib. Nothing is cached, so a change of its keys holds at once."""

import hmac
import re
import threading
from base64 import urlsafe_b64encode
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import httpx2
from authlib.common.errors import AuthlibBaseError
from authlib.integrations.base_client import BaseApp, FrameworkIntegration, OAuth2Mixin, OpenIDMixin
from authlib.integrations.base_client.errors import InvalidIDTokenError
from authlib.integrations.httpx_client import OAuth2Client

from plangate.core import aws
from plangate.core.config import Config
from plangate.core.errors import Code, PlangateError

TIMEOUT_SECONDS = 5
# Strangers can start a sign-in, and a silent issuer must leave threads for those who have a password.
_slots = threading.BoundedSemaphore(8)


class _Client(OAuth2Mixin[httpx2.Response], OpenIDMixin, BaseApp[httpx2.Response]):
    client_cls = OAuth2Client


def derive(secret: str, purpose: str) -> str:
    """The state, the nonce and PKCE's verifier all come from one cookie, so a sign-in needs no row."""
    digest = hmac.digest(secret.encode(errors="replace"), purpose.encode(), "sha256")
    return urlsafe_b64encode(digest).decode().rstrip("=")


def authorization_url(config: Config, redirect_uri: str, secret: str) -> str:
    proofs = {name: derive(secret, name) for name in ("state", "nonce", "code_verifier")}
    with _connected(config) as client:
        return str(client.create_authorization_url(redirect_uri, **proofs)["url"])


def fetch_claims(config: Config, redirect_uri: str, secret: str, code: str) -> dict[str, Any]:
    """Exchanges the code, and checks the ID token's signature, issuer, audience, expiry and nonce."""
    with _connected(config) as client:
        token = client.fetch_access_token(
            redirect_uri, code=code, code_verifier=derive(secret, "code_verifier")
        )
        claims = client.parse_id_token(token, derive(secret, "nonce"), leeway=60)
        if not claims or not isinstance(claims["sub"], str) or not claims["sub"]:
            raise refused("The identity provider sent no ID token that names a user.")
        # Some issuers keep their ID tokens small.
        lacks_role = claim_at(claims, config.oidc_role_claim) is None
        if lacks_role and client.server_metadata.get("userinfo_endpoint"):
            return {**client.userinfo(token={**token, "userinfo": claims}), **claims}
        return dict(claims)


def claim_at(claims: object, path: str) -> object:
    """Dots lead into objects, as in `realm_access.roles`, unless a claim has that very name."""
    if not isinstance(claims, Mapping):
        return None
    first, dot, rest = path.partition(".")
    return claims.get(path) if path in claims or not dot else claim_at(claims.get(first), rest)


def refused(message: str) -> PlangateError:
    return PlangateError(Code.UNAUTHENTICATED, message)


@contextmanager
def _connected(config: Config) -> Iterator[_Client]:
    """The issuer's own descriptions of errors are left out: they may quote the secret or a token."""
    if not _slots.acquire(blocking=False):
        raise PlangateError(
            Code.OVERLOADED, "Too many sign-ins wait for the identity provider.", retryable=True
        )
    try:
        yield _discover(config)
    except InvalidIDTokenError as error:
        claim = re.search(r"\b(iss|aud|azp|nonce|sub|iat)\b", error.description or "")
        cause = _code_of(error) + (f": {claim[1]}" if claim else "")
        raise refused(f"The identity provider's ID token is not valid ({cause}).") from None
    except AuthlibBaseError as error:
        raise refused(f"The identity provider refused the sign-in ({_code_of(error)}).") from None
    except (httpx2.HTTPError, ValueError, LookupError, TypeError, AttributeError, RuntimeError) as error:
        cause = type(error).__name__
        if isinstance(error, httpx2.HTTPStatusError):
            cause = f"HTTP {error.response.status_code}"
        message = f"The identity provider gave no usable answer ({cause}). A password still works."
        raise PlangateError(Code.MISCONFIGURED, message, retryable=True) from None
    finally:
        _slots.release()


def _code_of(error: AuthlibBaseError) -> str:
    return str(error.error) if re.fullmatch(r"[a-z_]{1,40}", str(error.error)) else "unknown error"


def _discover(config: Config) -> _Client:
    client_secret = config.oidc_client_secret
    if config.oidc_client_secret_arn:
        stored = aws.Secret(config.oidc_client_secret_arn, "OIDC client secret", Code.MISCONFIGURED)
        client_secret = stored.read().text.strip()
    scopes = dict.fromkeys(["openid", *config.oidc_scopes.replace(",", " ").split()])
    client = _Client(
        FrameworkIntegration("sso"),
        client_id=config.oidc_client_id,
        client_secret=client_secret,
        server_metadata_url=f"{config.oidc_issuer}/.well-known/openid-configuration",
        client_kwargs={
            "scope": " ".join(scopes),
            "code_challenge_method": "S256",
            "timeout": TIMEOUT_SECONDS,
        },
    )
    methods = client.load_server_metadata().get("token_endpoint_auth_methods_supported") or []
    if "client_secret_post" in methods and "client_secret_basic" not in methods:
        client.client_kwargs["token_endpoint_auth_method"] = "client_secret_post"
    return client
