"""A run whose steps take what is data since format 2. What it asks for may never change, since its records cannot."""

from collections import Counter, OrderedDict, defaultdict, deque
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction
from typing import Generic, TypeVar

import numpy as np
import pandas as pd
import pytz
from dateutil import tz
from pydantic import BaseModel, SecretStr
from sqlalchemy import orm

from perdure import workflow

T = TypeVar("T")
calls = []


class Page(BaseModel, Generic[T]):
    items: list[T]


class Code(str):
    pass


@dataclass
class Share:
    part: Fraction = Fraction(0)


class Base(orm.MappedAsDataclass, orm.DeclarativeBase):
    pass


class User(Base):
    __tablename__ = "users"
    id: orm.Mapped[int] = orm.mapped_column(primary_key=True)


def page():
    return Page[int](items=[1])


def values():
    return [
        *(np.float64(10), np.arange(6, dtype="i4").reshape(2, 3), pd.DataFrame({1: [0.5, np.nan]}), pd.Series([1.5])),
        *(deque([1], 5), defaultdict(list, a=[1]), Counter("aab"), OrderedDict(b=1, a=2), 1j, bytearray(b"a")),
        *(Fraction(1, 3), Share(Fraction(1, 2)), Code("x"), SecretStr("made up"), page()),
        datetime(2024, 7, 1, tzinfo=tz.gettz("Europe/Paris")),
        pytz.timezone("Europe/Paris").localize(datetime(2024, 7, 1)),
    ]


def take(value):
    calls.append("take")


def bump(counter):
    calls.append("bump")
    counter["bumps"] += 1


@workflow
def helper(ctx, value):
    yield from ctx.receive("page", timeout=None)


@workflow
def again(ctx, before):
    counter = Counter()
    yield from ctx.step(bump, counter)
    return before, counter["bumps"]


@workflow
def tally(ctx, first, stores):
    for value in values():
        yield from ctx.step(take, value)
    with suppress(Exception):  # this step failed when format 1 was written
        yield from ctx.step(take, User(1))
    if stores:
        assert repr((yield from ctx.step(values))) == repr(values())
    yield from ctx.undo(take, first)
    yield from ctx.start(helper(first), id="helper")
    yield from ctx.signal("helper", "page", first)
    yield from ctx.child(again(first), id="child")
    yield from ctx.receive("go", timeout=None)
    yield from ctx.step(take, User(2))
    counter = Counter()
    yield from ctx.step(bump, counter)
    yield from ctx.continue_as_new(again(counter["bumps"]))
