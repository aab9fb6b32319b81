"""Where the journal is, and the one place that opens it."""

import contextlib
import itertools
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Unpack

import typer

from perdure import Engine, EngineOptions, NotFound, Run
from perdure._api.names import check_name
from perdure._cli.output import notice, without_passwords
from perdure._client.exchange import answer, items
from perdure._client.link import close_with, open_link
from perdure._ipc.directory import JournalDirectory
from perdure._storage.keys import encryption_keys_in_environment, signing_keys_in_environment
from perdure._storage.places import highest_level, is_postgres
from perdure._tooling import advice, inputs
from perdure._tooling.details import DetailedInfo, detailed
from perdure._tooling.shell import quoted, spelled
from perdure._worker import commands

VARIABLE = "PERDURE_JOURNAL"

_LOOKED_AT_FOR_A_NEAR_MATCH = 5000


def _chosen(context: typer.Context, given: str) -> str:
    """The option may also come before the command's name."""
    return given or context.find_root().params["journal"] or os.environ.get(VARIABLE, "")


JournalOption = Annotated[
    str,
    typer.Option("--journal", "-j", metavar="DIR", callback=_chosen, show_default=False, help=f"Default: ${VARIABLE}."),
]


def named(place: str) -> str:
    if not place.strip():
        raise ValueError(f"which journal? Give its directory with --journal (-j), or set {VARIABLE}")
    return place.strip() if is_postgres(place) else os.path.abspath(os.path.expanduser(place))


def directory(place: str, command: str, instead: str) -> str:
    """For the commands that work on a journal's files."""
    if is_postgres(place):
        raise ValueError(f"{command} works only on a journal that is a directory; for PostgreSQL, use {instead}")
    return named(place)


def empty_directory(given: str) -> Path:
    """For a copy of a journal's files."""
    if "://" in given or not given.strip():
        raise ValueError("the copy goes into a directory; give the path of a new or empty one")
    path = Path(given).expanduser()
    if path.exists() and not (path.is_dir() and not any(path.iterdir())):
        raise ValueError(f"{path} is in use, and nothing is ever overwritten; give a new or empty directory")
    return path


class Journal:
    """An open journal: its engine, and what the command line needs beyond the public API."""

    def __init__(self, place: str, engine: Engine) -> None:
        self.place, self.engine = place, engine

    def ask(self, command: commands.Command) -> Any:
        return answer(self.engine._link, command)

    def search(self, **query: Any) -> Iterator[DetailedInfo]:
        return items(self.engine._link, self.engine._search(query, detailed))

    def info(self, run_id: str) -> DetailedInfo:
        return detailed(self.ask(commands.DescribeRun(run_id)))

    def has(self, run_id: str) -> bool:
        """Raises ValueError for what cannot be an id."""
        return bool(self.ask(commands.RunExists(check_name(run_id, "a run's id"))))

    def run(self, run_id: str) -> Run[Any]:
        """Raises NotFound with the ids that may have been meant. It never guesses, since the command may be `purge`."""
        for spelling in dict.fromkeys((run_id, run_id.strip() or run_id)):
            with contextlib.suppress(NotFound):
                return self.engine.get(spelling)
        recent = (info.id for info in itertools.islice(self.search(newest_first=True), _LOOKED_AT_FOR_A_NEAR_MATCH))
        remedy = inputs.did_you_mean(run_id, recent) or "; `perdure list` shows those there are"
        raise NotFound(f"there is no run {run_id!r}{remedy}")

    def id_to_start(self, given: str | None) -> str | None:
        """Without stray spaces, which would make a second run of what was meant to be repeated safely."""
        if given is None or (given and self.has(given)):
            return given
        if not given.strip():
            raise ValueError("--id is empty; give the run an id, or leave --id out to have one made")
        return given.strip()

    def warn_if_no_worker(self, run_id: str) -> None:
        info = self.info(run_id)
        # Only a worker finds out that a wait is over, so with none the run still seems to wait for its answer.
        if info.lacks_a_worker or (info.status == "waiting" and not self.ask(commands.ListWorkflows())):
            notice(f"No worker has {info.workflow} v{info.version}, so {run_id} waits for `perdure worker APP`")

    def spell(self, command: advice.Command) -> str:
        return self.command(command.subcommand, *command.given, options=command.option)

    def command(self, subcommand: str, *given: str, options: str = "") -> str:
        """A command that works as it stands, in the shell that this one came from."""
        if self.place != os.environ.get(VARIABLE):
            options += f" -j {quoted(without_passwords(os.path.expanduser(self.place)))}"
        return spelled(subcommand, given, options)


class _EngineOnExisting(Engine):
    def __init__(self, place: str, **options: Unpack[EngineOptions]) -> None:
        self._link = open_link(place, self._configure(options, highest_level(place)), None, create=False)
        self._finalizer = close_with(self, self._link)


def open_engine(place: str, *, create: bool, **options: Unpack[EngineOptions]) -> Engine:
    place, options["signing_keys"] = named(place), options.get("signing_keys") or signing_keys_in_environment()
    options["encryption_keys"] = options.get("encryption_keys") or encryption_keys_in_environment()
    is_new = create and not is_postgres(place) and not JournalDirectory(place).holds_journal()
    engine = (Engine if create else _EngineOnExisting)(place, **options)
    if is_new:
        notice(f"Made a new journal in {place}")
    return engine


@contextlib.contextmanager
def opened(place: str, *, create: bool = False) -> Iterator[Journal]:
    """It runs no workflow code, and works beside a worker or without one."""
    with open_engine(place, create=create, worker=False) as engine:
        yield Journal(place, engine)
