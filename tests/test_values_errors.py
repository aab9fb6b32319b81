"""Exceptions keep their class, text, attributes and traceback, and recording one never fails."""

import json
import subprocess
import sys
import threading
import traceback
import types
import urllib.error
from dataclasses import dataclass

import attrs
import pydantic
import pytest

from perdure import CancelRequested
from perdure._api import errors
from perdure._values.codec import (
    MAX_VALUE_BYTES,
    decode,
    decode_error,
    decode_loosely,
    describe_error,
    encode,
    encode_error,
    fingerprint,
    register,
)


class Declined(Exception):
    def __init__(self, *, code):
        super().__init__(f"declined with {code}")
        self.code = code


@dataclass(frozen=True)
class Frozen(Exception):
    code: int


@attrs.define
class Slotted(Exception):
    code: int | None


def raised(error):
    try:
        raise error
    except BaseException as caught:
        return caught


def failure_of(function, *args):
    with pytest.raises(Exception) as caught:
        function(*args)
    return caught.value


def copy_of(error):
    return decode_error(encode_error(error))


@pytest.mark.parametrize(
    ("error", "attributes"),
    [
        (ValueError(), ()),
        (KeyError("k"), ()),
        (ValueError("nul \0 and \ud800", 2), ()),
        (Declined(code=51), ("code",)),
        (Frozen(1), ("code",)),
        (Slotted(None), ("code",)),
        (FileNotFoundError(2, "No such file", "a.txt"), ("errno", "strerror", "filename", "filename2")),
        (OSError("plain"), ("errno",)),
        (failure_of(b"\xff".decode), ("object", "start", "end", "reason")),
        (failure_of(json.loads, "{"), ("pos", "msg")),
        (failure_of(compile, "(", "f.py", "exec"), ("lineno", "filename")),
        (subprocess.CalledProcessError(3, ["git"], b"out"), ("returncode", "cmd", "stdout")),
        (errors.Timeout("late"), ()),
        (errors.Halted("stopped", "drift"), ("reason",)),
        (CancelRequested(), ()),
        (errors.DecodeError("gone"), ()),
        (SystemExit(3), ("code",)),
    ],
    ids=lambda value: type(value).__name__,
)
def test_an_exception_keeps_its_class_text_args_and_attributes(error, attributes):
    copy = copy_of(raised(error))
    assert (type(copy), str(copy)) == (type(error), str(error))
    for name in ("args", *attributes):
        assert getattr(copy, name) == getattr(error, name)


def test_the_original_traceback_is_printed_and_survives_being_raised_and_recorded_again():
    def charge_the_card():
        raise Declined(code=51) from OSError("the line dropped")

    data = encode_error(failure_of(charge_the_card))
    name, text, original = describe_error(data)
    assert (name, text) == ("Declined", "declined with 51")
    assert "charge_the_card" in original
    assert "the line dropped" in original
    assert original in "".join(traceback.format_exception(decode_error(data)))
    assert encode_error(raised(decode_error(data))) == data


def test_what_is_not_data_is_left_out():
    error = ValueError("bad", threading.Lock())
    vars(error).update(kept=[1], lock=threading.Lock(), itself=[error], _perdure_mark=1, huge=bytes(MAX_VALUE_BYTES))
    error.add_note("a note")
    copy = copy_of(error)
    assert (str(copy), copy.args) == (str(error), ("bad", None))
    assert (copy.kept, copy.__notes__) == ([1], ["a note"])
    assert not {"lock", "itself", "_perdure_mark", "huge"} & vars(copy).keys()


def test_the_text_is_kept_even_when_it_needs_what_was_left_out():
    class Rejected(Exception):
        def __str__(self):
            return f"status {self.response.status}"

    error = Rejected()
    error.response = types.SimpleNamespace(status=503)
    copy = copy_of(copy_of(error))
    assert isinstance(copy, Rejected)
    assert str(copy) == "status 503"
    assert encode_error(copy) == encode_error(error)


def test_an_http_error_keeps_its_code():
    copy = copy_of(urllib.error.HTTPError("http://example.com", 404, "Not Found", {}, None))
    assert (type(copy), copy.code, str(copy)) == (urllib.error.HTTPError, 404, "HTTP Error 404: Not Found")


def test_recording_survives_an_exception_that_resists():
    class Awkward(Exception):
        def __str__(self):
            raise RuntimeError

        def __getattr__(self, name):
            raise RuntimeError

        @property
        def args(self):
            raise RuntimeError

    assert type(copy_of(raised(Awkward()))) is Awkward


def test_a_huge_text_is_shortened():
    copy = copy_of(raised(ValueError("x" * MAX_VALUE_BYTES)))
    assert type(copy) is ValueError
    assert 1000 < len(str(copy)) <= 1 << 20


def test_a_group_keeps_its_members():
    group = ExceptionGroup("two", [raised(Declined(code=1)), ExceptionGroup("one", [KeyError("k")])])
    copy = copy_of(group)
    assert (type(copy), repr(copy), copy.exceptions[0].code) == (ExceptionGroup, repr(group), 1)


def test_a_long_chain_of_exceptions_is_cut():
    error = ValueError("first")
    for _ in range(500):
        error = ExceptionGroup("wrapped", [error])
    assert str(copy_of(error)) == str(error)


def test_a_pydantic_validation_error_can_still_be_caught_and_read():
    class Person(pydantic.BaseModel):
        age: int
        name: str

        @pydantic.field_validator("name")
        def refuse(cls, name):
            raise ValueError("taken")

    error = failure_of(Person.model_validate, {"age": "old", "name": "ann"})
    copy = copy_of(error)
    assert (type(copy), str(copy)) == (pydantic.ValidationError, str(error))
    assert copy.errors()[0] == error.errors()[0]


def test_a_registered_exception_uses_its_functions_when_they_work():
    class Coded(Exception):
        pass

    register(Coded, encode=lambda error: int(error.args[0]), decode=Coded)
    assert [copy_of(Coded(code)).args for code in ("7", "seven")] == [(7,), ("seven",)]


def test_an_exception_whose_class_is_gone_can_still_be_described(monkeypatch):
    data = encode_error(Declined(code=51))
    monkeypatch.delattr(sys.modules[__name__], "Declined")
    with pytest.raises(errors.DecodeError, match="Declined"):
        decode_error(data)
    assert describe_error(data) == ("Declined", "declined with 51", "")
    assert repr(decode_loosely(data)) == "Declined('declined with 51')"


def test_exceptions_are_values_too_and_count_by_class_and_text():
    [copy] = decode(encode([raised(Declined(code=51))]))
    assert fingerprint(copy) == fingerprint(Declined(code=51)) != fingerprint(Declined(code=52))


@pytest.mark.parametrize("read", [decode_error, describe_error])
def test_a_value_is_not_taken_for_an_exception(read):
    with pytest.raises(errors.DecodeError):
        read(encode({"text": "", "traceback": ""}))
