"""The calls that workflow code has answered on the spot, for the branch that is running."""

import contextlib
import warnings
from collections.abc import Callable
from random import Random
from threading import get_ident
from typing import TYPE_CHECKING, Any
from uuid import UUID

from perdure._policy import misuse_halts
from perdure._policy.halts import Halt, Line
from perdure._replay import identity
from perdure._replay.branch import Branch

if TYPE_CHECKING:
    from perdure._replay.driver import Driver


class Inside:
    branch: Branch

    def __init__(self, driver: "Driver") -> None:
        self._driver = driver
        self._halt: Halt | None = None
        self._let_go: list[str] = []

    @property
    def replaying(self) -> bool:
        return self._driver.replaying

    @property
    def tick(self) -> int | None:
        return self._driver.history.start.get("tick")

    def _derive(self, secret: bytes, *fields: str | int) -> bytes:
        history = self._driver.history
        return identity.digest(secret, history.generation, self.branch.path, *fields)

    def random(self) -> Random:
        if self.branch.random is None:
            self.branch.random = Random(int.from_bytes(self._derive(self._driver.history.start["seed"], "random")))
        return self.branch.random

    def uuid(self, name: str) -> UUID:
        driver = self._driver
        secret = driver.history.start["seed"]
        # A fork makes the same ids as its original up to the last result that it copied, and its own after that.
        for until, fresh in driver.history.start.get("forks") or ():
            if max(driver.position, driver.ledger.reached) >= until:
                secret = fresh
        return UUID(bytes=self._derive(secret, "uuid", name, self.branch.count((UUID, name))), version=4)

    def patched(self, change: str) -> bool:
        driver, branch = self._driver, self.branch
        answer = driver.history.patches.get((branch.path, change))
        above: Branch | None = branch
        while answer is None and above is not None:
            answer, above = (above.patches or {}).get(change), above.up
        if answer is None:
            # A retired step that lies behind this point does not show that the run has passed it.
            driver.reconciler.retire(before=max(driver.position, driver.ledger.reached))
            answer = not driver.ledger.missed_around(branch.path)
            driver.reconciler.defer(
                {"kind": "patched", "branch": branch.path or None, "name": change, "answer": answer}
            )
        branch.patches = (branch.patches or {}) | {change: answer}
        return answer

    def forget(self, function: Callable[..., Any]) -> None:
        if not callable(function):
            raise misuse_halts.nothing_to_forget(function)
        self._driver.world.forget(function)

    def misused(self, problem: str, line: Line) -> None:
        self.halt_soon(misuse_halts.misuse(problem, line))

    def halt_soon(self, halt: Halt) -> None:
        """Halt once control is back from workflow code, whatever that code catches."""
        if self._halt is None and self._driver.context._thread == get_ident():
            self._halt = halt
            self._driver.context._attention = True

    def raise_halt(self) -> None:
        if self._halt is not None:
            raise self._halt
        self._driver.context._attention = False

    def let_go(self, label: str) -> None:
        if self._driver.context._thread == get_ident():
            self._let_go[:] = [label]
            self._driver.context._attention = True

    def asked(self) -> None:
        """The workflow has gone on, so whatever it let go was not left over at its end."""
        self._let_go.clear()

    def warn_of_unyielded(self) -> None:
        if self._let_go or self._driver.context._untaken:
            what = self._let_go[0] if self._let_go else "an operation"
            text = f"{self._driver.workflow.name} ended without yielding {what}, so that was never done"
            # As an error, a warning would come after the run's effects, and stop the engine and not the run.
            with contextlib.suppress(Warning):
                warnings.warn_explicit(text, RuntimeWarning, *self._driver.workflow._line)
