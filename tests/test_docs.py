"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
import subprocess
import sys
import textwrap
from pathlib import Path
from typing import get_args

import pytest

import perdure
from perdure import testing

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
FENCED = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)


def blocks(page, language):
    """Each with the number of lines above it."""
    text = page.read_text()
    found = (block for block in FENCED.finditer(text) if block[1] == language)
    return [(text.count("\n", 0, block.start(2)), textwrap.dedent(block[2])) for block in found]


def python(*arguments, cwd):
    return subprocess.run([sys.executable, *arguments], cwd=cwd, capture_output=True, text=True, timeout=100)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name)
def test_the_examples_of_a_page_run_as_one_script(page, tmp_path):
    script = ""
    for above, code in blocks(page, "python"):
        script += "\n" * (above - script.count("\n")) + code  # so that a traceback gives the page's line numbers
    (tmp_path / "example.py").write_text(script)
    done = python("example.py", cwd=tmp_path)
    assert done.returncode == 0, done.stderr


def test_the_tutorials_crash_goes_as_it_says(tmp_path):
    page = ROOT / "docs/tutorial.md"
    (tmp_path / "shop.py").write_text(blocks(page, "python")[0][1])
    session = blocks(page, "console")[0][1]
    commands = re.findall(r"^\$ python (.*)", session, re.MULTILINE)
    assert (
        "".join(f"$ python {each}\n{python(*shlex.split(each), cwd=tmp_path).stdout}" for each in commands) == session
    )


def anchors(page):
    headings = re.findall(r"^#+ (.*)", FENCED.sub("", page.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_of_a_page_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^:)#]*)(?:#([^)]*))?\)", FENCED.sub("", page.read_text())):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_every_error_and_halt_reason_has_a_row():
    exported = [getattr(perdure, name) for name in perdure.__all__]
    errors = {each.__name__ for each in exported if isinstance(each, type) and issubclass(each, BaseException)}
    rows = set(re.findall(r"^\| `(\w+)`", (ROOT / "docs/errors.md").read_text(), re.MULTILINE))
    assert {*errors, *get_args(perdure.HaltReason)} - rows == {"PerdureError"}


def test_every_public_name_has_a_docstring_and_is_in_the_reference():
    text = (ROOT / "docs/reference.md").read_text() + (ROOT / "docs/errors.md").read_text()
    public = {name: getattr(module, name) for module in (perdure, testing) for name in module.__all__ if name[0] != "_"}
    for cls in (perdure.Context, perdure.Engine, perdure.Run, perdure.Feed, perdure.StepInfo, testing.SimEngine):
        public |= {name: getattr(cls, name) for name in dir(cls) if name[0] != "_" and name != "id"}
    assert public.keys() - set(re.findall(r"`(\w+)`", text)) == set()
    assert [name for name, each in public.items() if not (each.__doc__ or get_args(each))] == []
