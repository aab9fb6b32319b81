"""The words for a signal, or an answer to a promise, that a run refuses."""

from perdure._api.errors import Conflict, NotFound
from perdure._api.starts import Signal
from perdure._native import LoadedRun
from perdure._storage.ids import is_token_of
from perdure._storage.protocol import ENDINGS
from perdure._worker.commands import SettlePromise


def check_signal(run: LoadedRun, signal: Signal, command_id: bytes | None) -> None:
    if run.check_signal(signal, command_id) is None:
        raise _refusal(run)


def take_signal(run: LoadedRun, signal: Signal, level: int | None, command_id: bytes | None) -> bool:
    """False if a signal with its id was taken before."""
    if (is_new := run.signal(signal, level, command_id)) is None:
        raise _refusal(run)
    return is_new


def _refusal(run: LoadedRun) -> Conflict:
    if run.status in ENDINGS:
        return Conflict(f"run {run.id!r} is over ({run.status}), so it takes no more signals")
    return Conflict(f"run {run.id!r} has {run.mailbox_size:,} unconsumed signals, which is all that a mailbox holds")


def settle(run: LoadedRun | None, command: SettlePromise, command_id: bytes | None) -> bool:
    if run is None or not is_token_of(run.entry(0)["nonce"], command.token):
        raise NotFound("no run in this journal made that token; check that it was copied whole")
    is_settled = run.settle(command.token, command.value, command.failed, command.is_decision, command_id)
    if is_settled is None:
        kind, remedy = ("a promise", "resolve or reject") if command.is_decision else ("an approval", "decide")
        raise Conflict(f"that token is for {kind}, which is answered with {remedy}")
    return is_settled
