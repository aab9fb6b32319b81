"""Strict mode lets a library that has an adapter read clocks and ids, and nobody else."""

import runpy

import pytest

import perdure
from perdure._determinism.adapted import allow_clocks_and_ids
from perdure.testing import SimEngine, crash_everywhere

LIBRARY = """
import time, uuid

def stamp():
    return f"{time.time_ns()} {uuid.uuid4()}"

def call(function):
    return function()

def read():
    return open(__file__).close()
"""


@pytest.fixture
def library(tmp_path):
    (file := tmp_path / "site-packages/stamping.py").parent.mkdir()
    file.write_text(LIBRARY)
    allow_clocks_and_ids("stamping")
    return runpy.run_path(str(file), run_name="stamping")


def test_a_local_may_hold_the_timestamp_of_an_adapted_library(library):
    @perdure.workflow
    async def stamped(ctx):
        stamp = library["stamp"]()
        return await ctx.step(abs, -1) + await ctx.step(abs, -2) + len(stamp.split())

    crash_everywhere(stamped())


def own_id():
    import uuid

    return uuid.uuid4()


@pytest.mark.parametrize(("function", "arguments", "named"), [("call", [own_id], "uuid4"), ("read", [], "open")])
def test_the_users_own_code_and_the_librarys_files_are_still_watched(library, function, arguments, named):
    @perdure.workflow
    async def watched(ctx):
        library["stamp"]()
        library[function](*arguments)

    with SimEngine() as engine, pytest.raises(perdure.Halted, match=named):
        engine.run(watched(), id="watched")
