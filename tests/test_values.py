"""Built-in and standard values: round trips, refusals, limits, fingerprints, previews and garbage."""

import collections
import os
import subprocess
import sys
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from decimal import Decimal
from pathlib import Path, PurePosixPath, PureWindowsPath
from zoneinfo import ZoneInfo

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from perdure._api.errors import DecodeError, EncodeError
from perdure._values.codec import MAX_VALUE_BYTES, decode, decode_loosely, encode, fingerprint, is_data, preview

seeded = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))

offsets = st.timedeltas(timedelta(hours=-23), timedelta(hours=23))
zones = st.one_of(
    st.sampled_from([None, UTC, ZoneInfo("America/New_York")]),
    st.builds(timezone, offsets),
    st.builds(timezone, offsets, st.text(max_size=3)),
)
scalars = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(),
    st.integers(-(2**70), 2**70),
    st.floats(allow_nan=False),
    st.text(st.characters(exclude_categories=())),
    st.binary(),
    st.datetimes(timezones=zones),
    st.times(timezones=zones),
    st.dates(),
    st.timedeltas(),
    st.decimals(allow_nan=False),
    st.uuids(),
    st.sampled_from([Path("/a/b"), Path(), PurePosixPath("a"), PureWindowsPath("c:/a")]),
)
keys = st.recursive(scalars, lambda inner: st.tuples(inner, inner) | st.frozensets(inner, max_size=3), max_leaves=4)
values = st.recursive(
    keys, lambda inner: st.lists(inner) | st.tuples(inner) | st.sets(keys) | st.dictionaries(keys, inner), max_leaves=12
)


@dataclass
class Box:
    content: object


class Client:
    def __repr__(self):
        raise AssertionError("an opaque object's repr must not run")


def exactly(value):
    """Equal for two values only if their types, zones, signs and dict order agree too."""
    if isinstance(value, dict):
        return dict, [(exactly(key), exactly(held)) for key, held in value.items()]
    if isinstance(value, set | frozenset):
        return type(value), sorted(repr(exactly(member)) for member in value)
    if isinstance(value, list | tuple):
        return type(value), [exactly(item) for item in value]
    return type(value), repr(value)


def nested(levels, wrap=lambda inner: [inner]):
    value = 0
    for _ in range(levels):
        value = wrap(value)
    return value


@settings(seeded, max_examples=120)
@given(values)
def test_a_value_comes_back_the_same_with_the_same_fingerprint(value):
    copy = decode(encode(value))
    assert exactly(copy) == exactly(value)
    assert fingerprint(copy) == fingerprint(value)
    assert is_data(value)
    assert len(preview(value)) <= 120
    assert preview(value).isprintable()


@pytest.mark.parametrize(
    "value",
    [
        {(1, 2), (3, (4,))},
        {1: "a", None: "b", (1, 2): "c"},
        [float("nan"), float("-inf"), -0.0, Decimal("NaN"), Decimal("1.10")],
        [sign * 2**bits + off for sign in (1, -1) for bits in (7, 8, 16, 32, 63, 64, 127, 128) for off in (-1, 0, 1)],
        "nul \0, a lone surrogate \ud800, and a pair of them \ud83d\ude00",
        datetime(2026, 11, 1, 1, 30, fold=1, tzinfo=ZoneInfo("America/New_York")),
        [(), [()], ([],), set(), frozenset(), {}, "", b""],
        tuple(range(70_000)),
    ],
    ids=lambda value: type(value).__name__,
)
def test_awkward_values_come_back_the_same(value):
    assert exactly(decode(encode(value))) == exactly(value)


def test_an_int_too_long_to_print_is_kept():
    assert decode(encode(-(10**20_000))) == -(10**20_000)
    assert preview(10**20_000).startswith("<int of")


class Table(dict):
    pass


class Zone(tzinfo):
    pass


@pytest.mark.parametrize(
    "value",
    [collections.ChainMap(), collections.UserList(), Table(), memoryview(b""), len, int, Zone(), range(3)],
    ids=lambda value: type(value).__name__,
)
def test_what_would_not_come_back_as_itself_is_refused(value):
    assert not is_data(value)
    with pytest.raises(EncodeError, match=type(value).__name__):
        encode(value)


def test_a_refusal_names_the_value_the_place_and_the_remedy():
    with pytest.raises(EncodeError) as refused:
        encode({"orders": [0, Box({"via": Client()})]}, "the result of fetch")
    assert str(refused.value).startswith("the result of fetch cannot be stored")
    assert "Client at ['orders'][1].content['via']" in str(refused.value)
    assert "perdure.register(Client" in str(refused.value)


def test_what_has_yet_to_make_its_values_is_told_to_make_them():
    async def fetch():
        pass

    async def rows():
        yield

    with closing(fetch()) as coroutine:
        for value, remedy in [((n for n in ()), "list(...)"), (coroutine, "Await it"), (rows(), "async for")]:
            with pytest.raises(EncodeError) as refused:
                encode(value)
            assert remedy in str(refused.value) and "register" not in str(refused.value)


def test_a_datetime_in_an_unknown_kind_of_zone_is_refused():
    with pytest.raises(EncodeError, match=r"Zone at \.tzinfo"):
        encode(datetime(2026, 1, 1, tzinfo=Zone()))


@pytest.mark.parametrize("wrap", [lambda inner: [inner], lambda inner: {"k": inner}, lambda inner: (inner,), Box])
def test_two_hundred_levels_are_allowed_and_no_more(wrap):
    data = encode(nested(200, wrap))
    assert encode(decode(data)) == data
    for refuse in (encode, fingerprint):
        with pytest.raises(EncodeError, match="200 levels"):
            refuse(nested(201, wrap))


def test_a_cycle_is_refused_briefly():
    box = Box([])
    box.content.append(box)
    with pytest.raises(EncodeError, match="contains itself") as refused:
        encode(box)
    assert len(str(refused.value)) < 300


def test_the_size_limit_is_exact():
    overhead = len(encode(bytes(1 << 20))) - (1 << 20)
    largest = bytes(MAX_VALUE_BYTES - overhead)
    assert len(encode(largest)) == MAX_VALUE_BYTES
    assert decode(encode(largest)) == largest
    with pytest.raises(EncodeError, match="64 MiB"):
        encode(largest + b"!")


def test_a_small_value_that_unfolds_without_end_is_refused():
    value = [bytes(10_000)]
    for _ in range(100):
        value = [value, value]
    with pytest.raises(EncodeError, match="64 MiB"):
        encode(value)


def test_the_format_does_not_change():
    value = [1, "a", (None,), {2.5: b"b"}, {True}, 2**64, Decimal("1.5")]
    assert encode(value) == bytes.fromhex(
        "01 97 01 a161 92c70010c0 81cb4004000000000000c40162 92c70011c3 c70901010000000000000000"
        "93c70013a7446563696d616ca3312e35"
    )
    assert fingerprint([value, Box(1), Client()]).hex() == "373eead439bc7a63c32dd41398918e68"


def test_different_values_have_different_fingerprints():
    different = [0, False, 0.0, None, "", b"", [], (), set(), frozenset(), {}, [[]], ["a", "b"], ["ab"], ["b", "a"]]
    different += [{"a": 1, "b": 2}, {"a": 2, "b": 1}, Box(0), {"content": 0}, Client(), "Client", object(), Decimal(0)]
    assert len({fingerprint(value) for value in different}) == len(different)


def test_fingerprints_ignore_order_identity_and_the_sign_of_nan():
    one = {"a": {8, 0}, "b": [Client()], "c": float("nan")}
    other = {"c": -float("nan"), "b": [Client()], "a": {0, 8}}
    assert fingerprint(one) == fingerprint(other)


def test_bytes_and_fingerprints_are_the_same_under_every_hash_seed():
    program = """
from perdure._values.codec import encode, fingerprint
words = {f"word {n}" for n in range(50)}
print(encode([words, {frozenset(words), ("a", "b")}]).hex(), fingerprint({word: 1 for word in words}).hex())
"""
    outputs = {
        subprocess.check_output([sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": seed}, timeout=60)
        for seed in ("1", "2", "3")
    }
    assert len(outputs) == 1


def test_no_heavy_module_is_imported_until_a_value_needs_it():
    program = """
import sys
before = set(sys.modules)
from perdure._values.codec import decode
assert not {"pydantic", "attr", "zoneinfo", "decimal"} & (set(sys.modules) - before)
print(repr(decode(bytes.fromhex(sys.argv[1]))))
"""
    output = subprocess.check_output([sys.executable, "-c", program, encode(Decimal(1)).hex()], text=True, timeout=60)
    assert output == "Decimal('1')\n"


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        ([1, "a", (None,), {2.5: b"b"}, set()], "[1, 'a', (None,), {2.5: b'b'}, set()]"),
        (Box([Client(), Decimal("1.5")]), "Box(content=[<Client>, Decimal('1.5')])"),
        ("\x1b[2J\n", r"'\x1b[2J\n'"),
        (["é" * 1000, 2], f"['{'é' * 30}'..., 2]"),
        (list(range(1000)), repr(list(range(1000)))[:117] + "..."),
        (nested(300), "<list>"),
        (ValueError("no"), "ValueError(text='no')"),
    ],
    ids=range(7),
)
def test_previews(value, shown):
    assert preview(value) == shown


@pytest.mark.parametrize(
    "data",
    [
        "",
        "01",
        "01 c0 c0",
        "01 c1",
        "01 dd ffffffff",
        "01 df ffffffff",
        "01 c6 ffffffff",
        "01 a1 ff",
        "01 81 90 00",
        "01 d6 03 00000000",
        "01 93 c70013 d6 03 00000000 c0",
        "01" + "dd ffffffff" * 100_000,
        "01" + "93 c70013 a161" * 100_000,
    ],
    ids=lambda data: data[:24],
)
def test_garbage_is_a_decode_error(data):
    for read in (decode, decode_loosely):
        with pytest.raises(DecodeError):
            read(bytes.fromhex(data))


def test_an_unknown_codec_asks_for_an_upgrade():
    with pytest.raises(DecodeError, match=r"codec 9.*Upgrade"):
        decode(b"\x09\xc0")


def test_damage_anywhere_gives_a_value_or_a_decode_error():
    data = encode([Box({1: (2**70, "\ud800")}), {Decimal(1)}, datetime(2026, 1, 1, tzinfo=UTC), KeyError("k")])
    for at in range(len(data)):
        with pytest.raises(DecodeError):
            decode(data[:at])
        for bit in range(8):
            with suppress(DecodeError):
                decode(data[:at] + bytes([data[at] ^ 1 << bit]) + data[at + 1 :])
