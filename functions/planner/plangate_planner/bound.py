"""The most that a call can use and cost, worked out with no tokenizer, no network and no decoded pixel."""

from dataclasses import dataclass
from typing import Self

from pydantic_core import to_json

from plangate.core.errors import PlangateError
from plangate.ledger.margins import Margin, MarginUse
from plangate.ledger.money import Cost, Prices
from plangate.profiles.resolution import ResolvedProfile
from plangate.providers.contract import Call, Usage
from plangate.providers.model_table import image_ceiling
from plangate.providers.wire import WireRequest

# What a provider adds around a request. Anthropic's instructions for tool use take up to 804.
FRAMING_TOKENS = 1024

# A chat template prints JSON afresh: a space after a colon, and a new line with its indent around each value.
_SPACING_TOKENS = {":": 1, ",": 2, "[": 4, "{": 4}


@dataclass(frozen=True, slots=True)
class Bound:
    input_tokens: int
    output_tokens: int
    extra_tokens: int
    margin: Margin
    # The part of the input that is for images, if the model's family is unknown.
    guessed_image_tokens: int
    # The call keeps these, whatever happens to its profile.
    prices: Prices | None

    @classmethod
    def of(cls, call: Call, request: WireRequest, profile: ResolvedProfile) -> Self:
        """A byte-level tokenizer makes at most one token of each UTF-8 byte."""
        images = sum(
            image_ceiling(profile.family, image.width, image.height, profile.service)
            for image in request.images
        )
        return cls(
            input_tokens=len(request.text)
            + _spacing_tokens(call)
            + FRAMING_TOKENS
            + request.hidden_tokens
            + images,
            output_tokens=call.max_output_tokens
            + max(profile.reasoning_reserve_tokens, request.uncapped_tokens),
            extra_tokens=profile.extra_reserve_tokens,
            margin=profile.margin,
            guessed_image_tokens=0 if profile.family else images,
            prices=profile.prices,
        )

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens + self.extra_tokens + sum(self.margin)

    @property
    def nano(self) -> int | None:
        return self._nano_with(sum(self.margin))

    def cost(self, usage: Usage | None) -> Cost:
        """With no usage reported, the whole bound."""
        return self.prices.cost(usage) if self.prices and usage else Cost(self.nano or 0, 0)

    def covers(self, usage: Usage, margin_tokens: int) -> bool:
        """Too much output can cost more than the bound while spare input keeps the tokens within it."""
        tokens = self.tokens - sum(self.margin) + margin_tokens
        return usage.total_tokens <= tokens and self.cost(usage).nano <= (self._nano_with(margin_tokens) or 0)

    def margin_use(self, usage: Usage) -> MarginUse | None:
        """None if the call needed no margin."""
        if self.covers(usage, 0):
            return None
        # The excess alone would not do: the next call may leave less of its cap or its input bound unused.
        sides = (usage.all_input_tokens, self.input_tokens), (usage.output_tokens, self.output_tokens)
        wanted = (
            0
            if self.covers(usage, sum(self.margin))
            else sum(used for used, allowed in sides if used > allowed)
        )
        return MarginUse(not self.covers(usage, self.margin.profile_tokens), Margin.covering(wanted))

    def explain(self, refusal: PlangateError) -> None:
        """Names the parts that an administrator can remove."""
        unit = " tokens" if "needed_usd" in refusal.details else ""
        if margin := sum(self.margin):
            refusal.details["margin"] = margin
            refusal.message += (
                f" Of what the call must reserve, {margin:,}{unit} is a margin after an overrun, "
                "which an administrator can reset on the profile."
            )
        if self.guessed_image_tokens:
            refusal.message += (
                f" Its images take {self.guessed_image_tokens:,}{unit}, the most of any known model, "
                "until the profile's model_family says which this is."
            )

    def _nano_with(self, margin_tokens: int) -> int | None:
        either_tokens = self.extra_tokens + margin_tokens
        return (
            self.prices.bound(self.input_tokens, self.output_tokens, either_tokens) if self.prices else None
        )


def _spacing_tokens(call: Call) -> int:
    schemas = [tool.parameters for tool in call.tools], call.json_format and call.json_format.schema
    arguments = (tool_call.arguments for message in call.messages for tool_call in message.tool_calls)
    text = "".join([to_json(schemas).decode(), *arguments])
    return sum(tokens * text.count(mark) for mark, tokens in _SPACING_TOKENS.items())
