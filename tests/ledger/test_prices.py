"""Amounts of money, and what a call costs."""

from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter, ValidationError

from plangate.ledger.money import Price, Prices, Rates, Tier, Usd, in_dollars, to_nano, to_usd
from plangate.providers.contract import Usage


def usage(plain=0, read=0, written=0, for_an_hour=0, output=0):
    return Usage(plain, read, written + for_an_hour, output, cache_write_1h_tokens=for_an_hour)


@pytest.mark.parametrize(
    ("typed", "tidy"),
    [
        ("20", "20.00"),
        (20, "20.00"),
        (0.1, "0.10"),
        (" $ 1.500 ", "1.50"),
        (".5", "0.50"),
        (1e-9, "0.000000001"),
        ("9999999.999999999", "9999999.999999999"),
    ],
)
def test_an_amount_has_one_exact_form(typed, tidy):
    assert TypeAdapter(Usd).validate_python(typed) == tidy == to_usd(to_nano(tidy))


@pytest.mark.parametrize(
    ("kind", "typed", "cause"),
    [
        *(
            (Usd, typed, "US dollars")
            for typed in ("1,000", "-1", "NaN", "", True, [1], "1e999", "1_0", "€5")
        ),
        (Usd, "10000000.01", "at most 10,000,000"),
        (Usd, "0.0000000001", "9 decimal places"),
        (Usd, "1." + "0" * 40 + "1", "9 decimal places"),
        (Price, "0.0000001", "6 decimal places"),
        (Price, "10001", "at most 10,000"),
    ],
)
def test_an_amount_that_cannot_be_kept_exactly_is_refused(kind, typed, cause):
    with pytest.raises(ValidationError, match=cause):
        TypeAdapter(kind).validate_python(typed)


def test_a_cost_is_rounded_up_once():
    prices = Prices(Rates.of(Decimal("0.000001"), "0.000001"))
    assert [prices.cost(usage(n, output=1)).nano for n in (0, 999, 1000)] == [1, 1, 2]
    assert in_dollars(prices.cost(usage(10**6)).nano) == "$0.000001"


def test_each_kind_of_token_has_its_rate_and_a_long_context_changes_all():
    prices = Prices(Rates.of("3", "15", "0.3", "3.75", "6"), (Tier(200_000, Rates.of("6", "22.5", "0.6")),))
    assert list(map(to_usd, prices.cost(usage(1000, 190_000, 5000, 4000, 100)))) == ["0.10425", "0.49725"]
    assert list(map(to_usd, prices.cost(usage(10_001, 190_000, output=100)))) == ["0.176256", "1.026"]
    assert to_usd(prices.cost(usage(written=1000)).saved_nano) == "-0.00075"
    assert [to_usd(prices.bound(tokens, 1000)) for tokens in (200_000, 200_001)] == ["1.215", "1.222506"]


rates = st.builds(Rates, *[st.integers(0, 10**7)] * 5)
tokens = st.integers(0, 1000)


@given(rates, st.lists(st.builds(Tier, st.integers(0, 4000), rates), max_size=2), st.tuples(*[tokens] * 8))
def test_no_usage_within_the_bound_costs_more_than_it(base, tiers, counts):
    *inputs, output, extra_in, extra_out, spare = counts
    prices, used = Prices(base, tuple(tiers)), usage(inputs[0] + extra_in, *inputs[1:], output + extra_out)
    assert prices.cost(used).nano <= prices.bound(sum(inputs) + spare, output, extra_in + extra_out)
