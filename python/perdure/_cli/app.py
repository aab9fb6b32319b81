"""What all commands share: the Typer app, the consoles, and how errors end the process."""

import sys
from typing import Annotated, NoReturn

import typer
from rich.console import Console

from perdure._native import PerdureError, __version__

app = typer.Typer(name="perdure", no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)

# With markup off, no string can style itself: styles come from `style=` and from Text objects.
console = Console(markup=False, emoji=False, highlight=False)
notices = Console(markup=False, emoji=False, highlight=False, stderr=True)

JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]


def printable(text: object) -> str:
    """The text on one line, with whatever a terminal might act on spelled out."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in str(text))


def fail(message: object, code: int = 1) -> NoReturn:
    """End the command with one line on standard error."""
    print(f"perdure: {printable(message)}", file=sys.stderr)
    sys.exit(code)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"perdure {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Print the version.")] = False,
) -> None:
    """Durable execution for Python."""


def run() -> None:
    try:
        app()
    except (PerdureError, OSError) as error:
        fail(error)
