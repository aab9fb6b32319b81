"""What a step pays for its arguments and its result."""

from dataclasses import dataclass
from datetime import UTC, datetime
from decimal import Decimal

import pytest

from perdure._native import decode, encode, fingerprint


@dataclass
class Line:
    product: str
    price: Decimal
    added: datetime


VALUES = {
    "int": 1234,
    "transcript": [{"role": "user", "content": "word " * 40, "turn": turn} for turn in range(100)],
    "dataclasses": [Line(f"sku-{n}", Decimal("9.99"), datetime(2030, 1, 1, tzinfo=UTC)) for n in range(100)],
    "megabyte": bytes(1 << 20),
}

pytestmark = pytest.mark.parametrize("value", VALUES.values(), ids=VALUES)


def test_encode(benchmark, value):
    assert decode(benchmark(encode, value)) == value


def test_decode(benchmark, value):
    assert benchmark(decode, encode(value)) == value


def test_fingerprint(benchmark, value):
    assert benchmark(fingerprint, value) == fingerprint(decode(encode(value)))
