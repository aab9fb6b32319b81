"""docs/examples/langgraph_agent.py."""

import importlib
import subprocess
import sys
from pathlib import Path

import pytest

from perdure.testing import SimEngine, crash_everywhere, verify

EXAMPLES = Path(__file__).parent.parent / "docs" / "examples"
ANSWER = "booked the bistro, booked the museum"


@pytest.fixture
def example(monkeypatch):
    monkeypatch.setenv("LANGSMITH_TRACING_V2", "false")  # the first that it reads
    monkeypatch.syspath_prepend(EXAMPLES)
    return importlib.import_module("langgraph_agent")


def test_the_graph_books_each_place_once_wherever_it_crashes(example):
    def check(run):
        assert run.result() == ANSWER
        assert sorted(example.bookings.values()) == ["bistro", "museum"]

    report = crash_everywhere(example.plan_trip("Lyon"), setup=example.bookings.clear, check=check, strict=False)
    assert report.points > 10


def test_parallel_nodes_and_tools_are_parallel_steps(example):
    run = SimEngine(strict=False).start(example.plan_trip("Lyon"))
    assert run.result() == ANSWER
    order = [record.kind.removeprefix("step_") for record in run.history() if record.kind.startswith("step_")]
    assert order == ["started", "started", "completed", "completed", "started", "completed"] * 2


def test_another_process_replays_the_graph(example, tmp_path):
    program = [sys.executable, EXAMPLES / "langgraph_agent.py"]
    assert subprocess.run(program, cwd=tmp_path, capture_output=True, text=True, check=True).stdout == f"{ANSWER}\n"
    [verdict] = verify(tmp_path / "graph", workflows=[example.plan_trip], finished=True)
    assert verdict.ok, verdict.detail
