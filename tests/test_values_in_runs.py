"""The values of libraries in real runs: across edits, restarts and the change of format."""

import subprocess
import sys
import tarfile
from collections import Counter
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import sqlalchemy
from pydantic import SecretStr
from sqlalchemy import orm

from deploys import calls, site, steps, transfer  # noqa: F401
from golden import library_values
from perdure import Conflict, Engine, workflow
from perdure.testing import SimEngine


def test_a_step_inserted_among_numpy_amounts_halts(site):  # noqa: F811
    site.start(steps((transfer, np.float64(10)), (transfer, np.float64(20))))
    site.deploy(steps((transfer, np.float64(5)), (transfer, np.float64(10)), (transfer, np.float64(20))))
    site.halt("drift")
    assert calls == ["transfer 10.0", "transfer 20.0"]


def test_rotating_a_secret_is_no_drift(site):  # noqa: F811
    keys = [SecretStr("old")]

    def body(ctx):
        return (yield from ctx.step(transfer, keys[0]))

    site.start(body)
    keys[0] = SecretStr("rotated")
    site.restart()
    site.finish()
    assert len(calls) == 1


def load():
    return pd.DataFrame({"amount": [1, 2]})


def total(table):
    return table["amount"].sum()


@workflow
def report(ctx):
    found = yield from ctx.step(total, (yield from ctx.step(load)))
    yield from ctx.receive("go", timeout=None)
    return found


def test_a_step_runs_again_when_its_frame_was_corrected():
    engine = SimEngine(workflows=[report])
    run = engine.start(report())
    assert run.info().status == "waiting"
    run.set_result("load", pd.DataFrame({"amount": [1, 20]}))
    run.signal("go")
    assert run.result() == 21


def test_a_step_that_adds_to_a_counter_has_a_copy():
    assert SimEngine().run(library_values.again(None), id="r") == (None, 0)


def test_a_reading_of_arrays_that_has_changed_halts():
    readings = [np.arange(2)]

    def read():
        return list(readings)

    @workflow
    def watch(ctx):
        yield from ctx.observe(read)
        yield from ctx.receive("go", timeout=None)

    engine = SimEngine()
    assert engine.start(watch(), id="r").info().status == "waiting"
    readings[0] = np.arange(3)
    engine.restart()
    engine.get("r").signal("go")
    assert engine.get("r").info().reason == "world_changed"


def test_a_wait_picks_among_signals_that_hold_arrays():
    @workflow
    def pick(ctx):
        return (yield from ctx.receive("point", where={"at": np.arange(2)}, timeout=None))["n"]

    run = SimEngine().start(pick())
    for n in (4, 3, 2):
        run.signal("point", {"at": np.arange(n), "n": n})
    assert run.result() == 2


def test_an_orm_dataclass_is_passed_by_reference():
    database = sqlalchemy.create_engine("sqlite://")
    library_values.Base.metadata.create_all(database)
    session, user = orm.Session(database), library_values.User(7)

    def save(given):
        session.add(given)
        session.commit()
        return given is user

    @workflow
    def sign_up(ctx):
        return (yield from ctx.step(save, user))

    assert SimEngine().run(sign_up(), id="r") is True and session.get(library_values.User, 7) is user
    session.close()
    database.dispose()


PROGRAM = """
import sys
from typing import Generic, Literal, TypeVar
from pydantic import BaseModel
from perdure import Engine, workflow

T = TypeVar("T")

class Item(BaseModel):
    n: int

class Page(BaseModel, Generic[T]):
    items: list[T]

def make():
    import numpy, pandas, pydantic, sqlalchemy
    from collections import defaultdict, deque
    from datetime import datetime
    from dateutil import tz
    from django.utils.safestring import mark_safe
    row = sqlalchemy.create_engine("sqlite://").connect().execute(sqlalchemy.text("SELECT 1 AS id")).one()
    return [
        Page[Item](items=[Item(n=1)]), Page[list[Page[int]] | None](items=[None]), Page[Literal["a"]](items=["a"]),
        numpy.float64(1), deque([1]), defaultdict(int), datetime(2024, 1, 1, tzinfo=tz.gettz("Asia/Tokyo")), row,
        pydantic.SecretStr("s"), mark_safe("<b>"), numpy.arange(2), pandas.DataFrame({"a": ["x"]}),
    ]

def use(values):
    print("used")

@workflow
def flow(ctx):
    values = yield from ctx.step(make)
    yield from ctx.step(use, values)
    yield from ctx.receive("go", timeout=None)
    return values

assert not {"numpy", "pandas", "dateutil", "pytz", "django", "sqlalchemy"} & set(sys.modules)
with Engine("journal") as engine:
    run = engine.start(flow(), id="r")
    if sys.argv[1] == "first":
        while run.info().status in ("pending", "running"):
            pass
    else:
        run.signal("go")
        values, fresh = run.result(60), make()
        assert values[:-2] == fresh[:-2] and repr(values) == repr(fresh) and values[-1].equals(fresh[-1])
        assert [type(page) for page in values[:2]] == [type(page) for page in fresh[:2]]
"""


def test_results_are_read_by_a_process_that_has_not_made_their_classes(tmp_path):
    (tmp_path / "app.py").write_text(PROGRAM)
    for turn, output in (("first", "used\n"), ("second", "")):
        done = subprocess.run([sys.executable, "app.py", turn], cwd=tmp_path, capture_output=True, text=True)
        assert (done.returncode, done.stdout) == (0, output), done.stderr


@pytest.mark.parametrize(("version", "bumps_seen"), [(1, 1), (2, 0)])
def test_a_stored_run_keeps_the_rules_of_its_format_until_it_continues_as_new(version, bumps_seen, tmp_path):
    with tarfile.open(Path(__file__).parent / f"golden/library-values-{version}.tar.xz") as archive:
        for member in archive:
            (tmp_path / member.name).write_bytes(archive.extractfile(member).read())
    library_values.calls.clear()
    with Engine(tmp_path, workflows=[library_values]) as engine:
        run = engine.start(library_values.tally(library_values.page(), version > 1), id="tally")
        with pytest.raises(Conflict):
            engine.start(library_values.tally(Counter(), version > 1), id="tally")
        run.signal("go")
        assert run.result(30) == (bumps_seen, 0)
    assert library_values.calls == ["take", "bump", "bump"]
