"""How one run acts on another: by a letter, which is a function's name and plain data.

A letter to a run that this core owns is carried out at once, so both runs' records are in one batch. Any other is
stored with the sender's batch, and deleted with the receiver's. Either way it takes effect exactly once.
"""

from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeAlias

from perdure._storage.signatures import Refused
from perdure._worker.messages import from_wire
from perdure._worker.roster import Resident

if TYPE_CHECKING:
    from perdure._worker.core import Core

P = ParamSpec("P")
Action: TypeAlias = Callable[Concatenate["Core", str, P], None]

_ACTIONS: dict[str, Action[...]] = {}


def letter(action: Action[P]) -> Action[P]:
    """Its name is stored, and read by other versions of the engine, so it must never change."""
    _ACTIONS[action.__name__] = action
    return action


@letter
def look(core: "Core", run_id: str) -> None:
    """Someone else has created it, or has continued it as a workflow of this core's."""
    if core.moves_runs:
        core.wake_later(run_id)


def hold(run: Resident, level: int) -> None:
    """What it has just recorded follows from what standbys have yet to confirm at this level, unless that is 0."""
    if level and run.history.unflushed:
        run.history.level_due = max(run.history.level_due, level)


class Letters:
    def __init__(self, core: "Core") -> None:
        self._core = core
        self._queue: deque[tuple[Resident | None, str, str, tuple[Any, ...]]] = deque()

    def send(
        self, sender: Resident | None, run_id: str, action: Action[...], *arguments: Any, group: str | None = None
    ) -> None:
        """`group` says where the run belongs if it does not exist yet."""
        self.carry_to(sender, run_id, action.__name__, arguments, group)

    def carry_to(
        self, sender: Resident | None, run_id: str, action: str, arguments: tuple[Any, ...], group: str | None = None
    ) -> None:
        if self._core.hooks.owns(run_id, group):
            self.carry_out(sender, run_id, action, arguments)
        else:
            self._core.hooks.forward(run_id, group, from_wire(action, arguments), None if sender is None else sender.id)

    def carry_out(self, sender: Resident | None, run_id: str, action: str, arguments: tuple[Any, ...]) -> None:
        """Letters that this one leads to wait their turn, since a family of runs can be deeper than the stack."""
        core, queue = self._core, self._queue
        queue.append((sender, run_id, action, arguments))
        if len(queue) > 1:
            return
        try:
            while queue:
                sender, run_id, action, arguments = queue[0]
                try:
                    if action in _ACTIONS:
                        _ACTIONS[action](core, run_id, *arguments)
                    else:
                        core.hooks.receive(run_id, from_wire(action, arguments))
                except Refused as error:
                    core.hooks.undeliverable(run_id, from_wire(action, arguments), error)
                if sender is not None and (receiver := core.roster.residents.get(run_id)) is not None:
                    receiver.follow(sender)
                    hold(receiver, core.hooks.unconfirmed_level(sender.id))
                queue.popleft()
        finally:
            queue.clear()
