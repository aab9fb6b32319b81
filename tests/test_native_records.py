"""The bytes of a record, and the hashes that identify a step."""

import random
from types import MappingProxyType

import msgpack
import pytest

from perdure._native import Core, EncodeError, JournalCorrupt, Records, pack_entry, step_key, unpack_entry

REQUEST = bytes(range(16))
NOW = 1_800_000_000_000_000
RUN = {"kind": "started", "time": NOW, "name": "flow", "nonce": bytes(16), "seed": bytes(16), "level": 2}
STARTED = {"kind": "step_started", "time": NOW, "request": REQUEST, "name": "add", "preview": "1234"}
COMPLETED = {"kind": "step_completed", "time": NOW, "answers": 2468, "value": b"\x01\xcd\x04\xd3"}
EDGES = [
    sign * (2**bits + by)
    for bits in (0, 5, 7, 8, 15, 16, 31, 32, 63, 64, 120, 4000)
    for by in (-1, 0, 1)
    for sign in (1, -1)
]
SIZES = [0, 15, 16, 31, 32, 255, 256, 65535, 65536]


@pytest.mark.parametrize(
    "value",
    [
        pytest.param([None, True, False, 1.5, {"a": {"b": None}, 1: []}], id="scalars"),
        pytest.param(EDGES, id="integers"),
        pytest.param([["x" * n, b"x" * n, [0] * n, dict.fromkeys(range(n))] for n in SIZES], id="sizes"),
    ],
)
def test_fields_come_back(value):
    entry = {"kind": "new_kind", "new_field": value, "key": value}
    assert repr(unpack_entry(pack_entry(entry), 7)) == repr({**entry, "index": 7})


def test_a_small_step_is_small_messagepack():
    assert msgpack.unpackb(pack_entry(STARTED), strict_map_key=False) == {0: 0, 1: NOW, 2: REQUEST, 5: "add", 7: "1234"}
    assert len(pack_entry(STARTED) + pack_entry(COMPLETED)) <= 75


def test_what_is_normalised():
    entry = MappingProxyType({"kind": "k", "index": 3, "key": None, "pair": (1, 2), "name": "a\ud800\0"})
    assert unpack_entry(pack_entry(entry), 0) == {"kind": "k", "pair": [1, 2], "name": "a\\ud800\0", "index": 0}


def load(*records):
    """A run whose start is followed by these records."""
    records = [pack_entry(RUN), *records]
    return Core(is_dry=True).load_run(
        "run", (0, None, "flow", NOW, NOW, 0, 0), len(records), iter([Records(records)]), 0
    )


def test_a_branch_with_a_lone_surrogate_is_found_again():
    run = load(pack_entry({**STARTED, "branch": "\ud800"}))
    assert run.find(step_key("\ud800", REQUEST, 0)) == 1
    assert run.missed_around(run.entry(1)["branch"])


def cycle():
    items = []
    items.append(items)
    return items


@pytest.mark.parametrize(
    "fields",
    [{"x": object()}, {"x": cycle()}, {"x": {(1,): 2}}, {1: 2}, {"kind": 0}, {"request": b"short"}, {"answers": -1}],
)
def test_what_could_not_be_read_is_not_written(fields):
    with pytest.raises(EncodeError, match="cannot be stored"):
        pack_entry({"kind": "k", **fields})


@pytest.mark.parametrize(
    "garbage",
    [b"", b"\x01", b"\xdf\xff\xff\xff\xff", b"\x81\x63\x01", b"\x81\x05\xa1\xff", b"\x81\x05" + b"\x91" * 9999 + b"\0"],
    ids=["empty", "no map", "huge length", "unknown tag", "bad text", "deep"],
)
def test_garbage_is_corruption(garbage):
    with pytest.raises(JournalCorrupt, match="record 4 "):
        unpack_entry(garbage, 4)


def test_damaged_records_are_read_or_refused():
    rng = random.Random(1)
    refused = 0
    for _ in range(20_000):
        record = bytearray(
            pack_entry(rng.choice([STARTED, {**COMPLETED, "answers": 1}, {"kind": "k", "x": [{"a": 2**70}, 1.5]}]))
        )
        record[rng.randrange(len(record))] = rng.randrange(256)
        try:
            assert load(pack_entry(STARTED), bytes(record)).entry(2)["index"] == 2
        except JournalCorrupt:
            refused += 1
    assert 0 < refused < 20_000
