"""Strict mode: catching an unrecorded input when it is read, and a local that differs on replay."""

import contextlib
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from perdure._policy import world_halts
from perdure._replay import identity
from perdure._replay.branch import Branch
from perdure._replay.history import Entry
from perdure._replay.nodes import Node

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
        self._yields: dict[Branch, Node] = {}
        """What each branch had yielded when its variables were last taken."""
        self.watch = _determinism.Watch(self._caught)

    def _caught(self, call: str, substitute: str, filename: str, line: int) -> None:
        self._driver.inside.halt_soon(world_halts.unrecorded_input(call, substitute, (filename, line)))
        raise GeneratorExit

    def snapshot(self, leaf: "Leaf") -> Entry | None:
        """The variables of each branch for whose present yield this is the first request."""
        for generator in leaf.branch.stack:
            self._meet(generator)
        branches = list(self._newly_suspended(leaf))
        variables: dict[str, bytes] = {}
        for depth, generator in enumerate(each for branch in branches for each in reversed(branch.stack)):
            self._meet(generator)
            prefix = f"{generator.__name__}." if depth else ""
            variables |= {prefix + name: mark for name, mark in self._tools.locals_fingerprint(generator).items()}
        return {"locals": variables, "code": identity.digest(self._code, len(branches))[:8]} if branches else None

    def _meet(self, generator: Any) -> None:
        """All the code that has run so far counts: a helper that has returned may have made a local."""
        if (code := self._tools.code_fingerprint(generator)) not in self._codes_seen:
            self._codes_seen.add(code)
            self._code = identity.digest(self._code, code)

    def _newly_suspended(self, node: Node) -> Iterator[Branch]:
        while (parent := node.parent) is not None:
            if isinstance(parent, Branch):
                if self._yields.get(parent) is node:
                    return
                self._yields[parent] = node
                yield parent
            node = parent

    def compare(self, leaf: "Leaf", opening: Entry) -> None:
        if leaf.locals is None or opening.get("code") != leaf.locals["code"] or self._driver.history.edited:
            return
        now, recorded = leaf.locals["locals"], opening.get("locals") or {}
        if changed := [name for name in recorded if now.get(name) != recorded[name]]:
            raise world_halts.variables_differ(self._driver.history.base, opening, changed, leaf.branch.line())
