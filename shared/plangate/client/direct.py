"""Decisions straight from a provider, on the Host's own key, through the code that Plangate itself uses."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from plangate.client.errors import ConfigurationError, error_for
from plangate.client.planner import Decision, Planner, Usage
from plangate.core.errors import Code, PlangateError
from plangate.core.parsing import parse_json, validate
from plangate.providers import exchange
from plangate.providers.contract import Json, ProviderError, ProviderType, Reply, Target
from plangate.providers.decisions import DecideRequest, read_decision
from plangate.providers.delivery import Delivery
from plangate.providers.endpoints import OFFICIAL_BASE_URLS
from plangate.providers.model_table import default_options, family_of, service_at
from plangate.providers.preparation import Prepared, prepare
from plangate.providers.sender import Client, load_sdk, open_client, open_http


class DirectPlanner(Planner):
    def __init__(
        self,
        provider_type: ProviderType,
        model: str,
        *,
        api_key: str | None = None,
        base_url: str | None = None,
        timeout_seconds: float = 120,
        max_output_tokens: int = 4096,
    ) -> None:
        """Without `api_key` or `base_url`, the SDK takes them from its own environment variables."""
        if provider_type not in OFFICIAL_BASE_URLS:
            raise ConfigurationError(
                "Set AI_PLANNER_PROVIDER to anthropic, openai-compatible or openai-responses."
            )
        if not model.strip():
            raise ConfigurationError("Set AI_PLANNER_MODEL to the model's name.")
        self._provider_type = provider_type
        self._options = {"api_key": api_key and api_key.strip(), "base_url": base_url}
        self._timeout_seconds, self._max_output_tokens = timeout_seconds, max_output_tokens
        client = self._open_sdk()
        url, key = str(client.base_url).rstrip("/"), client.api_key or ""
        options = default_options(service_at(provider_type, url), family_of(model))
        self._target = Target(provider_type, model.strip(), url, key, **options)
        self._carryover: dict[str, Json] = {}

    def _open_sdk(self) -> Client:
        provider_type, sdk = self._provider_type, load_sdk(self._provider_type)
        missing = f"Set {sdk.__name__.upper()}_API_KEY, or AI_PLANNER_TRANSPORT=cloud to go through Plangate."
        refusal = sdk.AnthropicError if provider_type == "anthropic" else sdk.OpenAIError
        try:
            client = open_client(provider_type, open_http(provider_type, direct=True), **self._options)
        except refusal:
            raise ConfigurationError(missing) from None
        if not any(getattr(client, name, None) for name in ("api_key", "auth_token", "credentials")):
            raise ConfigurationError(missing)
        return client

    def _decide(self, body: bytes, idempotency_key: str | None) -> Decision:
        try:
            call = validate(DecideRequest, parse_json(body)).to_call(self._target, self._max_output_tokens)
            prepared = prepare(call, self._target, self._carryover)
            # On a thread, since the caller's own may be running an event loop.
            with ThreadPoolExecutor(1, "plangate-direct") as thread:
                reply = thread.submit(asyncio.run, self._send(prepared)).result()
            # A decision has no history, so only the prompt cache has anything to carry over.
            self._carryover = prepared.carryover(reply)
            tool_name, arguments = read_decision(prepared.call, reply)
        except PlangateError as error:
            # This Host is its own administrator, so it gets the cause too.
            message = (
                f"The provider call failed. {error.cause}"
                if isinstance(error, ProviderError) and error.code is not Code.PROVIDER_REJECTED
                else error.message
            )
            facts = {"retry_after_seconds": error.retry_after_seconds, "details": error.details}
            raise error_for(error.code.value, message, error.retryable, **facts) from None
        return Decision(
            tool_name=tool_name,
            arguments=arguments,
            provider_type=self._provider_type,
            model=self._target.model,
            usage=_usage(reply),
        )

    async def _send(self, prepared: Prepared) -> Reply:
        async with self._open_sdk() as client:
            return await exchange.send(client, Delivery(prepared, ""), self._timeout_seconds)


def _usage(reply: Reply) -> Usage | None:
    if (usage := reply.usage) is None:
        return None
    return Usage(
        input_tokens=usage.all_input_tokens,
        output_tokens=usage.output_tokens,
        total_tokens=usage.total_tokens,
    )
