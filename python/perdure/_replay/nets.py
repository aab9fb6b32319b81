"""Strict mode: catching an unrecorded input when it is read, and a local that differs on replay."""

import contextlib
from typing import TYPE_CHECKING, Any

from perdure._replay import advice, halts, identity
from perdure._replay.halts import Halt
from perdure._replay.history import Entry

if TYPE_CHECKING:
    from perdure._replay.driver import Driver
    from perdure._replay.leaf import Leaf


class Nets:
    """With strict off, nothing."""

    watch: contextlib.AbstractContextManager[Any] = contextlib.nullcontext()

    def snapshot(self, leaf: "Leaf") -> Entry | None:
        return None

    def compare(self, leaf: "Leaf", opening: Entry) -> None:
        pass


class StrictNets(Nets):
    def __init__(self, driver: "Driver") -> None:
        from perdure import _determinism

        self._driver, self._tools = driver, _determinism
        self._code = bytes(8)
        self._codes_seen: set[bytes] = set()
        self.watch = _determinism.Watch(self._caught)

    def _caught(self, call: str, substitute: str, filename: str, line: int) -> None:
        problem = f"workflow code called {call}, which may give something else on replay"
        ways = [f"use {substitute} instead, and start the program again"]
        self._driver.inside.halt_soon(Halt("nondeterminism", problem, (filename, line), ways=ways))
        raise GeneratorExit

    def snapshot(self, leaf: "Leaf") -> Entry | None:
        variables: dict[str, bytes] = {}
        for generator in leaf.branch.stack:
            variables |= self._tools.locals_fingerprint(generator)
            # All the code that has run so far counts: a helper that has returned may have made a local.
            if (code := self._tools.code_fingerprint(generator)) not in self._codes_seen:
                self._codes_seen.add(code)
                self._code = identity.digest(self._code, code)[:8]
        return {"locals": variables, "code": self._code} if leaf.parent is leaf.branch else None

    def compare(self, leaf: "Leaf", opening: Entry) -> None:
        if leaf.locals is None or opening.get("code") != leaf.locals["code"] or self._driver.history.edited:
            return
        now, recorded = leaf.locals["locals"], opening.get("locals") or {}
        if changed := [name for name in recorded if now.get(name) != recorded[name]]:
            problem = (
                f"the variable {', '.join(changed)} has another value than when "
                f"{advice.recorded_text(self._driver.history, opening)}, was first asked for, "
                "though the code is the same"
            )
            ways = ["find the unrecorded input behind it, and read that in a step", halts.ACCEPT]
            raise Halt("nondeterminism", problem, leaf.branch.line(), ways=ways)
