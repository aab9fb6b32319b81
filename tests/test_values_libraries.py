"""The values of numpy, pandas, `collections` and other libraries: stored, copied and fingerprinted by content."""

import json
import subprocess
import sys
import time
from collections import Counter, OrderedDict, defaultdict, deque
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from fractions import Fraction
from functools import partial

import numpy as np
import pandas as pd
import pytest
import pytz
import sqlalchemy
from dateutil import parser, tz
from django.utils.safestring import mark_safe
from pydantic import SecretBytes, SecretStr

from perdure import register
from perdure._api.errors import DecodeError, EncodeError
from perdure._cli.as_json import jsonable
from perdure._values.codec import decode, encode, fingerprint, is_data, preview
from test_values_arguments import Client, step


class Code(str):
    def __new__(cls, country, number):
        return super().__new__(cls, f"{country}-{number}")


class Count(int):
    pass


class Money(float):
    __slots__ = ("currency",)


def money(amount, currency):
    made = Money(amount)
    made.currency = currency
    return made


def row(query):
    engine = sqlalchemy.create_engine("sqlite://")
    with engine.connect() as connection:
        found = connection.execute(sqlalchemy.text(query)).one()
    engine.dispose()
    return found


def frame():
    columns = {
        "int": [1, 2],
        "float": [0.5, np.nan],
        "text": ["a", None],
        "string": pd.array(["a", None], dtype="string"),
        "objects": pd.Series(["a", "b"], dtype=object),
        "mixed": [Decimal(1), [1]],
        "nullable": pd.array([1, None], dtype="Int16"),
        "flag": pd.array([True, None]),
        "ratio": pd.array([0.5, None], dtype="Float32"),
        "category": pd.Categorical(["b", None], categories=["b", "a"], ordered=True),
        "when": pd.to_datetime(["2024-01-01", None]),
        "zoned": pd.date_range("2024-10-27", periods=2, tz="Europe/Paris"),
        "span": pd.to_timedelta([1, None], unit="s"),
        "month": pd.period_range("2024-01", periods=2, freq="M"),
        "bins": pd.cut([1, 5], 2),
        "sparse": pd.arrays.SparseArray([0, 1]),
    }
    made = pd.DataFrame(columns)
    made.attrs["unit"] = "kg"
    return made


PARIS = pytz.timezone("Europe/Paris")
VALUES = [
    *(np.float64(10), np.float64(20), np.float32(0.1), np.float16(1), np.longdouble(1) / 3, np.complex64(1j)),
    *(np.int8(-1), np.uint64(2**64 - 1), np.bool_(True), np.str_("a"), np.bytes_(b"a")),
    *(np.datetime64("2024-01-01"), np.timedelta64(3, "ns"), np.zeros(1, [("a", "i1")])[0]),
    *(np.arange(6), np.arange(6).reshape(2, 3), np.arange(6).reshape(2, 3).T, np.arange(6.0), np.arange(6)[::2]),
    *(np.array(1), np.empty((0, 3)), np.array(["a", "bc"]), np.array([1, 2], ">i4"), np.array([1j, np.nan])),
    *(np.array([[1], "a", None], dtype=object), np.array(["2024-01-01"], "M8[D]"), np.array(["a"], "T")),
    np.ones(2, {"names": ["a", "b"], "formats": ["i1", ("f8", (2,))], "offsets": [0, 8]}),
    *(frame(), frame().iloc[:0], pd.DataFrame(), pd.DataFrame([[1, 2]], columns=["a", "a"]), pd.DataFrame(index=[1])),
    frame().set_axis(["a", "a"]),
    pd.DataFrame({"k": ["a", "b"], "n": [1, 2], "v": [3, 4]}).groupby(["k", "n"]).agg(["sum", "max"]),
    *(pd.Series([1, 2]), pd.Series([1, 2], name="n"), pd.Series([1, 2], index=[(1, 2), "b"]), frame().iloc[0]),
    pd.Series([1, 2], index=pd.date_range("2024-01-01", periods=2, freq="D", tz=tz.gettz("Europe/Paris"))),
    *(pd.Series([1, 5]).value_counts(bins=2), pd.Index(["a"], name="k"), pd.Categorical(["a"]), pd.NA, pd.NaT),
    *(pd.Timestamp("2024-01-01 00:00:00.000000001"), pd.Timestamp("2024-01-01", tz="Asia/Tokyo")),
    *(pd.Timedelta(1), pd.Period("2024Q1"), pd.Interval(0, 1)),
    *(deque([1]), deque([1], 3), Counter("aab"), Counter(a=-1), OrderedDict(a=1, b=2), OrderedDict(b=2, a=1)),
    *(defaultdict(list, a=[1]), defaultdict(None), Fraction(1, 3), 1j, bytearray(b"a"), bytearray()),
    *(Code("fr", 1), Count(3), money(3, "EUR"), money(3, "USD"), mark_safe("<b>")),
    *(datetime(2024, 10, 27, 2, 30, fold=fold, tzinfo=tz.gettz("Europe/Paris")) for fold in (0, 1)),
    *(datetime(2024, 1, 1, tzinfo=tz.UTC), parser.parse("2024-01-01T00:00+05:30"), tz.tzstr("EST5EDT")),
    *(tz.tzstr("GMT+3"), tz.tzstr("GMT+3", posix_offset=True)),
    *(PARIS.localize(datetime(2024, 10, 27, 2, 30), is_dst=is_dst) for is_dst in (True, False)),
    *(PARIS, pytz.utc, pytz.timezone("Etc/GMT+1"), pytz.FixedOffset(90)),
    *(row("SELECT 1 AS id, 'a' AS name"), row("SELECT 1 AS id, 2 AS id"), row("SELECT 1 AS id")._mapping),
]


def assert_same(copy, value):
    assert type(copy) is type(value) and repr(copy) == repr(value)
    if isinstance(value, pd.DataFrame):
        pd.testing.assert_frame_equal(copy, value, check_index_type=True, check_column_type=True)
        assert copy.attrs == value.attrs
    elif isinstance(value, pd.Series):
        pd.testing.assert_series_equal(copy, value, check_index_type=True)
    elif isinstance(value, np.ndarray):
        np.testing.assert_array_equal(copy, value, strict=True)
        assert copy.flags.writeable
    elif isinstance(value, datetime) and value is not pd.NaT:
        assert (copy, copy.utcoffset()) == (value, value.utcoffset())
    elif not isinstance(value, pd.Index | pd.Categorical):
        assert copy is value or copy == value
    assert fingerprint(copy) == fingerprint(value)


@pytest.mark.parametrize("value", VALUES, ids=lambda value: type(value).__name__)
def test_it_comes_back_equal_from_the_journal_and_as_an_argument(value):
    assert_same(decode(encode(value)), value)
    assert_same(step(value)._arguments()[0][0], value)
    assert not preview(value).startswith("<")


def test_different_values_have_different_fingerprints():
    values = [*VALUES, 10.0, 3, 3.0, "fr-1", b"a", [1], {"a": 1, "b": 2}]
    assert len({step(value)._fingerprint for value in values}) == len(values)


def test_a_change_in_any_column_changes_the_fingerprint():
    changed = [frame().assign(**{name: frame()[name].array[::-1]}) for name in frame()]
    assert len({fingerprint(each) for each in (frame(), *changed)}) == len(changed) + 1


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (np.arange(6).reshape(2, 3), np.asfortranarray(np.arange(6).reshape(2, 3))),
        *((np.array([1, np.nan], kind), np.array([1, -np.nan], kind)) for kind in ("f2", "f4", "f8", "c16")),
        (Counter("ab"), Counter("ba")),
        (pd.DataFrame(np.eye(2)), pd.concat([pd.Series([1.0, 0]), pd.Series([0, 1.0])], axis=1)),
        (SecretStr("old"), SecretStr("rotated")),
    ],
)
def test_what_is_no_part_of_the_content_does_not_count(one, other):
    assert step(one)._fingerprint == step(other)._fingerprint


def test_a_series_that_cannot_be_stored_is_still_copied_and_told_apart():
    days = pd.date_range("2024-01-01", periods=2, freq=pd.offsets.CustomBusinessDay(holidays=["2024-01-02"]))
    one, other = pd.Series([[1], [2]], index=days), pd.Series([[1], [3]], index=days)
    with pytest.raises(EncodeError, match="freq to None"):
        encode(one)
    assert_same(copy := step(one)._arguments()[0][0], one)
    assert copy.iloc[0] is not one.iloc[0] and fingerprint(one) != fingerprint(other)


def test_a_step_has_a_copy_of_what_it_was_given():
    array, table, counter, data = np.zeros(2), frame(), Counter(), bytearray(1)
    made = step(array, table, counter, data)
    for changed in ((array, table, counter, data), made._arguments()[0]):
        changed[0][0] = changed[1].loc[0, "int"] = changed[2]["a"] = changed[3][0] = 9
        changed[1]["mixed"][1].append(9)
    array, table, counter, data = made._arguments()[0]
    assert (array[0], table.loc[0, "int"], table["mixed"][1], counter, data) == (0, 1, [1], {}, bytes(1))


@pytest.mark.parametrize("wrap", [bytearray, lambda data: np.frombuffer(data, "u1"), lambda data: deque([data])])
def test_an_argument_has_no_size_limit_but_a_result_has(wrap):
    large = wrap(bytes(65 << 20))
    made = step(large, "and more")
    copy = made._arguments()[0][0]
    assert copy is not large and len(copy) == len(large)
    assert made._fingerprint != step(wrap(bytes(65 << 20) + b"\1"), "and more")._fingerprint
    with pytest.raises(EncodeError, match="larger than the limit"):
        encode(large)


def test_the_limit_still_holds_for_other_arguments():
    with pytest.raises(EncodeError, match="larger than the limit"):
        step(deque(), bytes(65 << 20))


def test_what_cannot_be_copied_goes_by_reference():
    ring = deque()
    ring.extend([ring, ring, [ring]])
    for value in (ring, np.zeros(1, [("a", "O")]), np.ma.array([1])):
        assert step([value])._arguments()[0][0][0] is value
        assert not is_data(value)
    client = Client()
    assert step(deque([client]))._arguments()[0][0][0] is client


@pytest.mark.parametrize(
    "factory", [int, Counter, Decimal, lambda: 5, lambda: [0, 0], lambda: defaultdict(set), partial(defaultdict, int)]
)
def test_a_defaultdict_keeps_making_its_default(factory):
    copy = decode(encode(decode(encode(defaultdict(factory)))))
    assert repr(copy["a"]) == repr(factory())
    assert copy["a"] is not copy["b"] or isinstance(copy["a"], int)


def test_a_factory_that_may_vary_is_never_called_and_is_passed_on_to_a_step():
    made = defaultdict(iter([1]).__next__)
    with pytest.raises(EncodeError, match=r"convert it with dict"):
        encode(made)
    assert not is_data(defaultdict(lambda: time.time()))
    assert step(made)._arguments()[0][0]["a"] == 1 and not made


def test_the_zone_of_this_machine_is_stored_as_the_same_moment(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "JST-9")
        time.tzset()
        data = encode(datetime(2024, 1, 1, 9, tzinfo=tz.tzlocal()))
    time.tzset()
    assert (decode(data), decode(data).utcoffset()) == (datetime(2024, 1, 1, tzinfo=UTC), timedelta(hours=9))


def test_a_recorded_zone_names_no_file():
    data = encode(tz.gettz("Europe/Paris")).replace(b"Europe/Paris", b"../../Europe")
    with pytest.raises(DecodeError, match="no time zone"):
        decode(data)


def test_a_secret_is_stored_but_never_previewed():
    class Masked(str):
        def __repr__(self):
            return "***"

    secrets = [SecretStr("hunter2"), SecretBytes(b"hunter2"), Masked("hunter2")]
    assert decode(encode(secrets)) == secrets
    assert "hunter2" not in preview(secrets)


def test_as_json_an_array_is_a_list_and_a_secret_is_hidden():
    assert jsonable([np.eye(2), np.int8(1), deque([1])]) == [[[1, 0], [0, 1]], 1, [1]]
    assert jsonable(pd.DataFrame({"a": [7, 8]}))["values"] == [[7, 8]]
    assert "hunter2" not in json.dumps(jsonable([*VALUES, SecretStr("hunter2")]), allow_nan=False)


def test_a_row_is_still_read_by_name():
    copy = decode(encode(row("SELECT 1 AS id, 'a' AS name")))
    assert (copy.id, copy[1], copy._asdict()) == (1, "a", {"id": 1, "name": "a"})


def test_a_django_model_is_not_data_even_as_a_dataclass():
    import django
    from django.conf import settings
    from django.db import models

    if not settings.configured:
        settings.configure()
        django.setup()

    @dataclass(init=False)
    class Invoice(models.Model):
        total: int = 0

        class Meta:
            app_label = "shop"

    invoice = Invoice()
    assert step(invoice)._arguments()[0][0] is invoice


def test_a_subclass_of_str_can_be_renamed():
    class Old(str):
        pass

    class New(str):
        pass

    data = encode(Old("a"))
    register(New, was=["Old"])
    assert (type(decode(data)), fingerprint(New("a"))) == (New, fingerprint(Old("a")))


def test_the_objects_of_a_library_too_old_to_have_rows_are_still_passed():
    program = """
import sqlalchemy.engine, sqlalchemy.orm
from perdure._values.codec import fingerprint
del sqlalchemy.engine.Row
assert fingerprint(sqlalchemy.orm.Session()) == fingerprint(sqlalchemy.orm.Session())
"""
    subprocess.run([sys.executable, "-c", program], check=True)
