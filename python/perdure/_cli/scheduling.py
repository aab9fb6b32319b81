"""`perdure schedule`: the schedules that programs have declared."""

import sys
from datetime import UTC, datetime
from typing import Annotated, Any

import typer

from perdure import NotFound
from perdure._api.times import to_datetime
from perdure._cli.app import Exit, JsonFlag, app
from perdure._cli.journal import Journal, JournalOption, opened
from perdure._cli.output import Piece, notice, print_json, say, table
from perdure._tooling import inputs, words
from perdure._worker import commands

schedule = typer.Typer(no_args_is_help=True, help="List schedules, pause one, or start its run now.")
app.add_typer(schedule, name="schedule", rich_help_panel="Run")

Name = Annotated[str, typer.Argument(metavar="NAME", help="As it was given to engine.schedule.")]


@schedule.command("list")
def list_schedules(as_json: JsonFlag = False, journal: JournalOption = "") -> None:
    """Show each schedule, and when it next ticks."""
    with opened(journal) as source:
        found = [
            each | {"next": each["next"] and to_datetime(each["next"])} for each in source.ask(commands.ListSchedules())
        ]
    found.sort(key=lambda each: each["name"])
    if as_json:
        print_json(found)
    elif found:
        table(("SCHEDULE", "WORKFLOW", "CRON", "ZONE", "NEXT", "LAST RUN"), [_row(each) for each in found])
        for each in found:
            if each["problem"]:
                notice(f"{each['name']} starts nothing, since {each['problem']}")
    else:
        say("The journal has no schedules")


def _row(each: dict[str, Any]) -> list[Piece]:
    upcoming: Piece = ("paused", "yellow") if each["paused"] else words.relative(each["next"]) if each["next"] else "-"
    return [each["name"], each["workflow"], each["cron"], each["tz"], upcoming, each["last_run"] or "-"]


def _known(source: Journal, name: str) -> str:
    names = [each["name"] for each in source.ask(commands.ListSchedules())]
    for spelling in (name, name.strip()):
        if spelling in names:
            return spelling
    remedy = inputs.did_you_mean(name, names) or "; `perdure schedule list` shows those there are"
    raise NotFound(f"there is no schedule {name!r}{remedy}")


def _set_paused(journal: str, name: str, paused: bool) -> None:
    with opened(journal) as source:
        changed = source.ask(commands.PauseSchedule(_known(source, name), paused))
    if not changed:
        notice(f"{name} is {'already' if paused else 'not'} paused")
        sys.exit(Exit.REFUSED)
    say("Paused " if paused else "Resumed ", name)


@schedule.command()
def pause(name: Name, journal: JournalOption = "") -> None:
    """Start no runs until it is resumed. Declaring it again leaves it paused."""
    _set_paused(journal, name, True)


@schedule.command()
def resume(name: Name, journal: JournalOption = "") -> None:
    """Go on from the next tick. Those of the pause are not made up."""
    _set_paused(journal, name, False)


@schedule.command()
def trigger(name: Name, journal: JournalOption = "") -> None:
    """Start its run now, even if it is paused or its last run is unfinished, and print the run's id."""
    with opened(journal) as source:
        name = _known(source, name)
        run_id = f"{name}@{datetime.now(UTC):%Y-%m-%dT%H:%M:%S.%fZ}"
        source.ask(commands.TriggerSchedule(name, run_id))
    say(run_id)
