"""`perdure tail`: records as they are written, of one run or of the whole journal."""

import sys
import time
from collections.abc import Iterator, Sequence
from typing import Annotated

import typer

from perdure import Feed, Record
from perdure._cli.app import app
from perdure._cli.journal import Journal, JournalOption, opened
from perdure._cli.output import notice, print_json
from perdure._cli.show import show_record
from perdure._client.presenting import RecordPresenter
from perdure._storage.protocol import ENDINGS
from perdure._worker import commands

_PAGE = 2000
_POLL_SECONDS = 0.25
_PATIENCE_SECONDS = 60


@app.command(rich_help_panel="Look")
def tail(
    run_id: Annotated[str | None, typer.Argument(metavar="[RUN]", help="Default: every run, from now on.")] = None,
    lines: Annotated[int, typer.Option("--lines", "-n", min=0, metavar="N", help="Begin with RUN's last N.")] = 20,
    follow: Annotated[bool, typer.Option("--follow", "-f", hidden=True)] = True,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")] = False,
    journal: JournalOption = "",
) -> None:
    """Print records as they are written, until RUN ends or Ctrl-C."""
    with opened(journal) as source:
        batches = _of_journal(source) if run_id is None else _of_run(source, source.run(run_id).id, lines)
        for batch in batches:
            for record in batch:
                if as_json:
                    print_json(record, one_line=True)
                else:
                    show_record(record, with_run=run_id is None)
            sys.stdout.flush()


def _of_run(journal: Journal, run_id: str, last: int) -> Iterator[Sequence[Record]]:
    presenter = RecordPresenter(run_id)
    records = _news(journal, presenter)
    yield records[max(len(records) - last, 0) :]
    while (news := journal.ask(commands.AwaitRecords(run_id, presenter.length, None, True)))["kind"] not in ENDINGS:
        if news["kind"] == "more":
            yield _news(journal, presenter)
        else:
            time.sleep(_POLL_SECONDS)  # it is halted, which is not the end: someone may resume it


def _news(journal: Journal, presenter: RecordPresenter) -> list[Record]:
    pages = [journal.ask(commands.ReadRecords(presenter.run_id, presenter.length or None, _PAGE))]
    while pages[-1].more:
        pages.append(
            journal.ask(commands.ReadRecords(presenter.run_id, pages[-1].first + len(pages[-1].records), _PAGE))
        )
    return presenter.records_in(pages)


def _of_journal(journal: Journal) -> Iterator[Sequence[Record]]:
    """This feed has no name and no stored offset, so it keeps nothing from compaction."""
    feed = Feed(journal.engine, journal.ask(commands.OpenTail()))
    notice("Following every run from now on", "dim")
    while True:
        yield feed.read(timeout=_PATIENCE_SECONDS)
