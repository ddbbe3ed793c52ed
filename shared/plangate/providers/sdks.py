"""The official SDKs, which know each protocol's URL, headers and way of authenticating.

An SDK is imported on first use: each takes about a second and tens of megabytes.
"""

import importlib
import logging
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

import httpx2

from plangate.providers.contract import ProviderType, Target
from plangate.providers.endpoints import PATHS
from plangate.providers.transport import Endpoint
from plangate.providers.wire import Piece, WireReply

_PACKAGES: dict[ProviderType, str] = {"anthropic": "anthropic", "openai-compatible": "openai"}


@cache
def load_sdk(provider_type: ProviderType) -> Any:
    sdk = importlib.import_module(_PACKAGES[provider_type])
    # At DEBUG, which its own variable can switch on, an SDK logs prompts.
    logging.getLogger(sdk.__name__).setLevel(logging.WARNING)
    return sdk


def post(client: Any, provider_type: ProviderType, body: Sequence[Piece], seconds: float) -> WireReply:
    """Returns a reply of any status, and raises the HTTP client's own error."""
    sdk, options = load_sdk(provider_type), {"timeout": seconds, "follow_redirects": False}
    try:
        response = client.post(
            PATHS[provider_type], content=b"".join(body), cast_to=httpx2.Response, options=options
        )
    except sdk.APIStatusError as error:
        response = error.response
    except sdk.APIError as error:
        raise error.__cause__ or error from None
    return WireReply(response.status_code, response.content, response.headers.get("retry-after", ""))


@lru_cache(maxsize=1)
def endpoint_for(target: Target) -> Endpoint:
    """The SDK writes a request's head once, since that takes it longer than a call's whole exchange.

    It is reused only while the profile that was just read and decrypted is the same in every field.
    """
    written: list[httpx2.Request] = []

    def keep(request: httpx2.Request) -> httpx2.Response:
        written.append(request)
        return httpx2.Response(204)

    with httpx2.Client(transport=httpx2.MockTransport(keep), trust_env=False) as unconnected:
        post(_explicit_client(target, unconnected), target.provider_type, [b"{}"], seconds=1)
    return Endpoint(*written)


def _explicit_client(target: Target, http_client: httpx2.Client) -> Any:
    """Told everything, so that nothing comes from the environment."""
    sdk = load_sdk(target.provider_type)
    explicit = {
        "api_key": target.api_key,
        "base_url": target.base_url,
        "max_retries": 0,
        "http_client": http_client,
    }
    if target.provider_type == "anthropic":
        client = sdk.Anthropic(**explicit, open_telemetry=False)
    else:
        client = sdk.OpenAI(**explicit)
        client.organization = client.project = client.admin_api_key = None
    # Both take these from *_CUSTOM_HEADERS, where they could replace the key, and neither has a switch.
    client._custom_headers = {}
    return client
