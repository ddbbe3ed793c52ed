"""Prices and amounts of money.

An amount is a whole number of nano-dollars (10^-9 USD) inside Plangate, and a decimal string outside.
A call is priced exactly and rounded up once. A 64-bit sum holds nine billion dollars.
"""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from typing import Annotated, NamedTuple, Self, overload

from pydantic import BeforeValidator, WithJsonSchema

from plangate.providers.contract import Usage

NANO_PER_USD = 10**9
# A hundred times a limit and its top-ups, as the allowance needs, must fit in 64 bits.
MAX_USD = 10_000_000
MAX_PRICE_USD = 10_000

_AMOUNT_PLACES, _PRICE_PLACES = 9, 6
_PICO_PER_NANO = 1000
_DECIMAL = re.compile(r"(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,2})?", re.ASCII)


def _text(units: int, places: int) -> str:
    whole, fraction = divmod(abs(units), 10**places)
    return f"{'-' * (units < 0)}{whole}.{f'{fraction:0{places}}'.rstrip('0'):0<2}"


def _units(amount: object, places: int, most: int) -> int:
    text = str(amount).strip().removeprefix("$").lstrip()
    if len(text) > 60 or not _DECIMAL.fullmatch(text):
        raise ValueError('must be an amount of US dollars with no sign or comma, such as "20" or "0.25"')
    numerator, denominator = Decimal(text).as_integer_ratio()
    units, rest = divmod(numerator * 10**places, denominator)
    if units > most * 10**places:
        raise ValueError(f"must be at most {most:,}")
    if rest:
        raise ValueError(f"must have at most {places} decimal places")
    return int(units)


def _tidy(amount: object, places: int, most: int) -> str:
    return _text(_units(amount, places, most), places)


_SCHEMA = WithJsonSchema({"type": "string", "pattern": r"^[0-9]+(\.[0-9]+)?$", "examples": ["20.00"]})

# For input. Each takes a string or a number, and gives the one way to write it, such as "20.00".
Usd = Annotated[str, BeforeValidator(partial(_tidy, places=_AMOUNT_PLACES, most=MAX_USD)), _SCHEMA]
# For a million tokens.
Price = Annotated[str, BeforeValidator(partial(_tidy, places=_PRICE_PLACES, most=MAX_PRICE_USD)), _SCHEMA]


@overload
def to_usd(nano: int) -> str: ...
@overload
def to_usd(nano: int | None) -> str | None: ...
def to_usd(nano: int | None) -> str | None:
    return None if nano is None else _text(nano, _AMOUNT_PLACES)


@overload
def to_nano(usd: str | Decimal) -> int: ...
@overload
def to_nano(usd: str | Decimal | None) -> int | None: ...
def to_nano(usd: str | Decimal | None) -> int | None:
    return None if usd is None else _units(usd, _AMOUNT_PLACES, MAX_USD)


def in_dollars(nano: int) -> str:
    """For a sentence, such as "$1,200.50". It is not rounded, so a refusal never shows what would fit."""
    whole, fraction = to_usd(nano).split(".")
    return f"${int(whole):,}.{fraction}"


class Rates(NamedTuple):
    """Pico-dollars a token, which is micro-dollars a million tokens."""

    input: int
    output: int
    cache_read: int
    cache_write: int
    cache_write_1h: int

    @classmethod
    def of(
        cls,
        input: str | Decimal,
        output: str | Decimal,
        cache_read: str | Decimal | None = None,
        cache_write: str | Decimal | None = None,
        cache_write_1h: str | Decimal | None = None,
    ) -> Self:
        """From USD a million tokens. Raises ValueError for a price that cannot be kept exactly."""
        cache_read = input if cache_read is None else cache_read
        cache_write = input if cache_write is None else cache_write
        cache_write_1h = cache_write if cache_write_1h is None else cache_write_1h
        prices = input, output, cache_read, cache_write, cache_write_1h
        return cls._make(_units(price, _PRICE_PLACES, MAX_PRICE_USD) for price in prices)

    def to_json(self) -> dict[str, str]:
        return {name: _text(rate, _PRICE_PLACES) for name, rate in self._asdict().items()}


class Tier(NamedTuple):
    """A call with more input than this, cached or not, pays these rates for all of its tokens."""

    above_input_tokens: int
    rates: Rates


class Cost(NamedTuple):
    nano: int
    # What the call would have cost with no cache, less its cost. Writing to a cache makes it negative.
    saved_nano: int


@dataclass(frozen=True, slots=True)
class Prices:
    rates: Rates
    tiers: tuple[Tier, ...] = ()

    def bound(self, input_tokens: int, output_tokens: int, either_tokens: int = 0) -> int:
        """The most that so many tokens can cost. `either_tokens` may turn out to be input or output."""
        reachable = self._rates_up_to(input_tokens + either_tokens)
        dearest_input = max(max(rates._replace(output=0)) for rates in reachable)
        dearest_output = max(rates.output for rates in reachable)
        return _round_up(
            input_tokens * dearest_input
            + output_tokens * dearest_output
            + either_tokens * max(dearest_input, dearest_output)
        )

    def cost(self, usage: Usage) -> Cost:
        all_input = usage.all_input_tokens
        rates = self._rates_up_to(all_input)[-1]
        long_lived = min(usage.cache_write_1h_tokens or 0, usage.cache_write_tokens)
        nano = _round_up(
            usage.input_tokens * rates.input
            + usage.cache_read_tokens * rates.cache_read
            + (usage.cache_write_tokens - long_lived) * rates.cache_write
            + long_lived * rates.cache_write_1h
            + usage.output_tokens * rates.output
        )
        return Cost(nano, _round_up(all_input * rates.input + usage.output_tokens * rates.output) - nano)

    def _rates_up_to(self, input_tokens: int) -> list[Rates]:
        return [self.rates, *(rates for above, rates in sorted(self.tiers) if input_tokens > above)]


def _round_up(pico: int) -> int:
    return -(-pico // _PICO_PER_NANO)
