"""What goes to a provider and what comes back, in terms of no one protocol."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from plangate.core.errors import Code, PlangateError
from plangate.providers.images import Image

# A document as it was sent. Only inside one is a value untyped, and whoever reads it checks its type.
Json = dict[str, Any]
ProviderType = Literal["anthropic", "openai-compatible", "openai-responses"]
OutputCapField = Literal["max_tokens", "max_completion_tokens"]
ToolChoice = Literal["auto", "required", "none"]
FinishReason = Literal["stop", "tool_calls", "length", "content_filter", "error"]

MAX_CREDIBLE_TOKENS = 10_000_000
# A service that decodes several tokens at once may stop just past the cap.
_CAP_TOLERANCE_TOKENS = 16


@dataclass(frozen=True, slots=True)
class Target:
    """Where a call goes, and which of its protocol's parameters that endpoint takes."""

    provider_type: ProviderType
    model: str
    base_url: str
    api_key: str = field(repr=False)
    tool_choice: Literal["auto", "required"]
    output_cap_field: OutputCapField
    forward_sampling: bool
    prompt_cache: bool
    reasoning_effort: str | None = None
    # Request fields and anthropic-beta values that the table does not know, to be passed on all the same.
    pass_fields: tuple[str, ...] = ()
    # The id of the model's family, if its name does not say.
    model_family: str | None = None


@dataclass(frozen=True, slots=True)
class Tool:
    name: str
    description: str | None
    parameters: Json
    strict: bool = False


# Neither of the next two is frozen: a request makes hundreds, and freezing triples what each costs.
@dataclass(slots=True, repr=False)
class ToolCall:
    id: str
    name: str
    # JSON text, exactly as the model wrote it. It may be malformed.
    arguments: str


@dataclass(slots=True, repr=False)
class Message:
    role: Literal["system", "user", "assistant", "tool"]
    parts: list[str | Image]
    tool_calls: Sequence[ToolCall] = ()
    # The call that a tool message answers.
    tool_call_id: str = ""
    name: str | None = None
    # Where the request held this turn's reasoning, and that reasoning's signature.
    reasoning_field: str = ""
    signature: str = ""
    # Where the request held the message, for an error to name.
    field: str = "messages"


@dataclass(frozen=True, slots=True, repr=False)
class JsonFormat:
    """Asks for a reply in JSON: any object, or one that fits a schema."""

    schema: Json | None = None
    name: str = "response"
    description: str | None = None
    strict: bool = False


@dataclass(frozen=True, slots=True, repr=False)
class Call:
    messages: list[Message]
    max_output_tokens: int
    tools: list[Tool] = field(default_factory=list)
    # A Tool is the one that must be called.
    tool_choice: ToolChoice | Tool | None = None
    parallel_tool_calls: bool | None = None
    json_format: JsonFormat | None = None
    stop: Sequence[str] = ()
    # Those that the neutral form has no place for, under their own names.
    other_fields: Json = field(default_factory=dict)
    effort: str | None = None
    stream: bool = False


@dataclass(frozen=True, slots=True)
class Usage:
    """The first four counts do not overlap."""

    input_tokens: int
    cache_read_tokens: int
    cache_write_tokens: int
    output_tokens: int
    # The part of the output that the provider does not count against the cap.
    uncapped_tokens: int = 0
    # The part of the output that is reasoning, which some services count against the cap and some do not.
    reasoning_tokens: int = 0
    # The part of the cache writes that lasts an hour, and costs more. None if the reply does not say.
    cache_write_1h_tokens: int | None = None

    @property
    def all_input_tokens(self) -> int:
        return self.input_tokens + self.cache_read_tokens + self.cache_write_tokens

    @property
    def total_tokens(self) -> int:
        return self.all_input_tokens + self.output_tokens


@dataclass(frozen=True, slots=True, repr=False)
class Reply:
    text: str
    tool_calls: list[ToolCall]
    finish_reason: FinishReason
    # None if the provider gave none, or none that can be believed.
    usage: Usage | None
    # What the model shows of its reasoning.
    reasoning: str = ""
    # The reasoning as its own protocol wants it back, and the first signature in it.
    native_reasoning: object = None
    signature: str = ""

    def reached_cap(self, call: Call) -> bool:
        """Some services label output that was cut off as an ordinary stop."""
        if self.usage is None:
            return False
        counted = self.usage.output_tokens - self.usage.uncapped_tokens
        # Output well past the cap was not stopped by it, unless the cap is on the answer alone.
        readings = counted, self.usage.output_tokens - self.usage.reasoning_tokens
        return any(0 <= tokens - call.max_output_tokens <= _CAP_TOLERANCE_TOKENS for tokens in readings)


class ProviderError(PlangateError):
    """A call that brought no model's reply."""

    def __init__(
        self,
        code: Code,
        message: str,
        *,
        cause: str,
        may_be_billed: bool,
        transient: bool = False,
        **more: Any,
    ) -> None:
        super().__init__(code, message, retryable=transient and not may_be_billed, **more)
        # For administrators. It holds nothing of the key or the prompt.
        self.cause = cause
        self.may_be_billed = may_be_billed
