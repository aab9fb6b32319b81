"""What all pages share: the journal, and what may be done to it."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from perdure import Engine
from perdure._client.exchange import answer
from perdure._tooling.advice import Command
from perdure._worker import commands


@dataclass(frozen=True)
class Site:
    engine: Engine
    label: str
    """The journal's place, with no password."""
    spell: Callable[[Command], str]
    """Gives a command as it is typed in a shell."""
    report: Callable[[str], None]
    """Is told of each change that is made through the page."""
    read_only: bool = False
    token: str = field(default_factory=secrets.token_urlsafe, repr=False)

    def ask(self, command: commands.Command) -> Any:
        return answer(self.engine._link, command)
