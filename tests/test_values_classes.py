"""Instances of users' classes: how they are stored, found again, and survive edits."""

import enum
import functools
import itertools
import subprocess
import sys
import types
from dataclasses import dataclass, field
from datetime import datetime
from fractions import Fraction
from typing import Generic, NamedTuple, TypeVar

import attrs
import pydantic
import pytest

from perdure._api.errors import DecodeError, EncodeError
from perdure._values.codec import decode, decode_loosely, encode, fingerprint, preview, register

T = TypeVar("T")


class Access(enum.Flag):
    READ = 1
    WRITE = 2


@dataclass(frozen=True, slots=True)
class Order:
    class State(enum.StrEnum):
        OPEN = "open"

    id: int
    state: State = State.OPEN


@dataclass
class Wrapper(Generic[T]):
    content: T


class Point(NamedTuple):
    x: int
    y: int = 0


@attrs.frozen(cache_hash=True)
class Money:
    _cents: int = attrs.field(converter=lambda euros: euros * 100)


class Model(pydantic.BaseModel, Generic[T], extra="allow"):
    item: T = pydantic.Field(alias="Item")
    tags: list[str] = []
    when: datetime | None = None
    link: pydantic.HttpUrl | None = None
    _note: str = "private"


class Numbers(pydantic.RootModel[list[int]]):
    pass


@pydantic.dataclasses.dataclass
class Checked:
    count: int = pydantic.Field(default=3)


def copy_of(value):
    return decode(encode(value))


@pytest.fixture
def deploy(monkeypatch, request):
    """Loads source as a module, in place of the one that was deployed before."""
    name = f"shop_{request.node.originalname}"

    def load(source):
        module = types.ModuleType(name)
        monkeypatch.setitem(sys.modules, name, module)
        prelude = "import attrs, enum, pydantic\nfrom dataclasses import *\nfrom typing import NamedTuple\n"
        prelude += "class Inner(pydantic.BaseModel):\n  tags: list = []\n"
        exec(prelude + source, vars(module))
        return module

    return load


@pytest.mark.parametrize(
    "value",
    [
        Order(1),
        Order.State.OPEN,
        Access.READ | Access.WRITE,
        Access(0),
        Wrapper[int](1),
        Wrapper({Order(1): {Point(1, 2)}}),
        Point(1),
        {Money(3)},
        Model[Order](Item=Order(1), when="2026-01-01T00:00:00+02:00", link="https://example.com/a", other=(1,)),
        Numbers([1]),
        Checked(),
    ],
    ids=lambda value: type(value).__name__,
)
def test_an_instance_comes_back_equal_and_of_its_class(value):
    copy = copy_of(value)
    assert (type(copy), copy, fingerprint(copy)) == (type(value), value, fingerprint(value))


def test_a_model_keeps_its_private_attributes_and_which_fields_were_set():
    model = Model(Item=1, other=2)
    model._note = "changed"
    copy = copy_of(model)
    assert (copy._note, copy.model_dump(exclude_unset=True)) == ("changed", {"item": 1, "other": 2})


def test_post_init_is_not_run_again_and_what_it_set_is_kept():
    @dataclass
    class Price:
        amount: int
        later: int = field(init=False)

        def __post_init__(self):
            self.amount *= 100
            self.label = f"{self.amount} cents"

        @functools.cached_property
        def connection(self):
            return object()

    price = Price(2)
    assert price.connection
    assert vars(copy_of(price)) == {"amount": 200, "label": "200 cents"}


def test_a_dataclass_that_is_also_a_dict_is_refused():
    @dataclass
    class Both(dict):
        x: int

    with pytest.raises(EncodeError, match="Both"):
        encode(Both(1))


@pytest.mark.parametrize(
    ("head", "new_field"),
    [
        ("@dataclass\nclass Item:", "new: tuple = (1,)"),
        ("@dataclass\nclass Item:", "new: tuple = field(default_factory=lambda: tuple([1]))"),
        ("@dataclass\nclass Item:", "new: Inner = field(default_factory=Inner)"),
        ("class Item(NamedTuple):", "new: tuple = (1,)"),
        ("@attrs.define\nclass Item:", "new: tuple = attrs.Factory(lambda: (1,))"),
        ("class Item(pydantic.BaseModel):", "new: tuple = (1,)"),
        ("@pydantic.dataclasses.dataclass\nclass Item:", "new: tuple = pydantic.Field(default=(1,))"),
    ],
)
def test_adding_a_field_with_a_default_breaks_nothing(deploy, head, new_field):
    old = deploy(f"{head}\n  id: int").Item(id=7)
    data, before = encode(old), fingerprint(old)
    item = deploy(f"{head}\n  id: int\n  {new_field}").Item
    assert decode(data) == item(id=7)
    assert type(decode(data)) is item
    assert fingerprint(decode(data)) == before
    assert fingerprint(item(id=7, new=(True,))) != before


def test_a_fingerprint_calls_no_factory_that_could_vary():
    counter = itertools.count()

    @dataclass
    class Ticket:
        number: int = field(default_factory=lambda: next(counter))

    class Settings(pydantic.BaseModel):
        def __init__(self):
            super().__init__()
            next(counter)

    @dataclass
    class Job:
        ticket: Ticket = field(default_factory=Ticket)
        settings: Settings = field(default_factory=Settings)

    assert fingerprint(Job()) != fingerprint(Job())
    assert next(counter) == 4


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("", r"\.Item' is not loaded.*was="),
        ("class Item: pass", r"\.Item' is not loaded"),
        ("@dataclass\nclass Item:\n  id: int\n  new: int", r"Item no longer fits.*'new' is new"),
        ("@dataclass\nclass Item:\n  key: int = 0", r"Item no longer fits.*no field 'id'"),
    ],
)
def test_a_class_that_is_gone_or_changed_is_named_and_can_still_be_shown(deploy, source, message):
    data = encode([deploy("@dataclass\nclass Item:\n  id: int").Item(7), Point(1)])
    deploy(source)
    with pytest.raises(DecodeError, match=message):
        decode(data)
    assert repr(decode_loosely(data)) == "[Item(id=7), Point(x=1, y=0)]"


def test_enum_members_go_by_name(deploy):
    data = encode({deploy("Colour = enum.Enum('Colour', 'RED BLUE')").Colour.RED})
    renumbered = deploy("Colour = enum.Enum('Colour', 'BLUE RED')")
    assert decode(data) == {renumbered.Colour.RED}
    deploy("Colour = enum.Enum('Colour', 'BLUE')")
    with pytest.raises(DecodeError, match="no member 'RED'"):
        decode(data)
    assert repr(decode_loosely(data)) == "{Colour('RED')}"


def test_a_renamed_class_reads_old_values_and_keeps_its_fingerprints(deploy):
    old = deploy("@dataclass\nclass Basket:\n  id: int").Basket(7)
    data, before = encode(old), fingerprint(old)
    shop = deploy("@dataclass\nclass Cart:\n  id: int")
    register(shop.Cart, was=[f"{shop.__name__}.Basket"])
    assert decode(data) == shop.Cart(7)
    assert fingerprint(shop.Cart(7)) == before


def test_a_registered_name_outlives_the_class_name(deploy):
    old = deploy("@dataclass\nclass Bill:\n  id: int").Bill
    register(old, name="tests-invoice")
    data = encode(old(7))
    with pytest.raises(ValueError, match="is registered for"):
        register(Point, name="tests-invoice")
    new = deploy("@dataclass\nclass Invoice:\n  id: int").Invoice
    register(new, name="tests-invoice")
    assert decode(data) == new(7)


def test_decode_alone_converts_old_fields(deploy):
    data = encode(deploy("@dataclass\nclass Item:\n  id: int").Item(7))
    item = deploy("@dataclass\nclass Item:\n  key: int").Item
    register(item, decode=lambda fields: item(fields.get("key", fields.get("id"))))
    assert (decode(data), copy_of(item(8))) == (item(7), item(8))


def test_registered_functions_are_used_and_their_failures_explained():
    class Ratio(Fraction):
        pass

    register(Ratio, encode=lambda ratio: round(1 / ratio), decode=lambda inverse: Ratio(1, inverse))
    assert copy_of([Ratio(3, 10)]) == [Ratio(1, 3)]
    with pytest.raises(EncodeError, match=r"at \[0\]: ZeroDivisionError"):
        encode([Ratio(0)])
    with pytest.raises(DecodeError, match=r"Ratio no longer fits.*ZeroDivisionError"):
        copy_of(Ratio(5))


def test_an_encode_that_gets_nowhere_is_refused():
    class Loop:
        pass

    register(Loop, encode=lambda value: value, decode=lambda value: value)
    with pytest.raises(EncodeError, match="contains itself"):
        encode(Loop())


def test_a_container_that_changes_while_it_is_encoded_is_refused():
    class Meddler:
        pass

    register(Meddler, encode=lambda _: container.clear(), decode=lambda _: Meddler())
    for container in ([Meddler(), 1], {"a": Meddler(), "b": 1}):
        with pytest.raises(EncodeError, match="changed size"):
            encode(container)


def test_a_registered_plain_class_is_stored_by_its_attributes():
    class Plain:
        def __init__(self, x):
            self.x = x

    register(Plain)
    assert vars(copy_of(Plain(1))) == {"x": 1}
    assert fingerprint(Plain(1)) != fingerprint(Plain(2))


@pytest.mark.parametrize(
    ("cls", "options", "message"),
    [
        (Point(1), {}, "takes a class"),
        (dict, {}, "built in"),
        (Fraction, {"encode": str}, "needs decode"),
        (bytearray, {}, "needs both"),
        (Point, {"name": ""}, "non-empty"),
        (Point, {"name": "datetime"}, "choose another"),
    ],
)
def test_bad_registrations_are_refused(cls, options, message):
    with pytest.raises((TypeError, ValueError), match=message):
        register(cls, **options)


def test_a_preview_leaves_out_what_repr_would():
    @dataclass
    class Login:
        password: str = field(repr=False)
        user: str = "ann"

    assert preview(Login("secret")) == "Login(user='ann')"


def test_a_local_class_comes_back_as_the_one_stored_until_it_is_defined_again():
    def define():
        @dataclass
        class Local:
            x: int

        return Local

    first, second = define(), define()
    assert [type(copy_of(cls(1))) for cls in (first, second, first)] == [first, second, first]
    data = encode(first(1))
    third = define()
    assert type(decode(data)) is third


def test_decoding_imports_nothing_and_calls_nothing():
    for name in (b"this:Zen", b"os:getcwd", b"subprocess:Popen"):
        with pytest.raises(DecodeError, match="not loaded"):
            decode(b"\x01\x93\xc7\x00\x13" + bytes([0xA0 + len(name)]) + name + b"\x80")
    assert "this" not in sys.modules


APP = """
import sys
from dataclasses import dataclass
from perdure._values.codec import decode, encode, fingerprint

@dataclass
class Order:
    id: int

def make():
    @dataclass
    class Line:
        count: int
    return Line

def main():
    value = [Order(1), make()(2)]
    assert all(decode(bytes.fromhex(data)) == value for data in sys.argv[1:])
    print(encode(value).hex(), fingerprint(value).hex())

if __name__ == "__main__":
    main()
"""


@pytest.mark.parametrize("package", ["", "shop"])
def test_a_class_in_a_script_is_the_same_class_when_imported(tmp_path, package):
    script = tmp_path / package / "app.py"
    script.parent.mkdir(exist_ok=True)
    script.write_text(APP)
    module = f"{package}.app".lstrip(".")
    ways = [[str(script)], ["-m", module], ["-c", f"import {module}; {module}.main()"]]

    def run(*args):
        return subprocess.check_output([sys.executable, *args], cwd=tmp_path, text=True, timeout=60).split()

    encodings, fingerprints = zip(*(run(*way) for way in ways), strict=True)
    assert len(set(fingerprints)) == 1
    for way in ways:
        run(*way, *encodings)
