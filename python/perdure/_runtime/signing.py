"""A core's part in signing: it seals what it appends, and without keys it leaves a signed journal alone."""

from dataclasses import replace
from typing import TYPE_CHECKING, cast

from perdure._api.errors import JournalError
from perdure._runtime.verbs import READING_VERBS
from perdure._store import seals
from perdure._store.seam import Batch, Store

if TYPE_CHECKING:
    from perdure._runtime.core import Core


class Signing:
    def __init__(self, core: "Core") -> None:
        self._core = core
        keys = core.config.signing_keys
        self.signed = seals.SignedStore(core.store, keys) if keys else None
        self.store = core.store if self.signed is None else cast(Store, self.signed)
        self._is_marked = False

    def open(self) -> None:
        core = self._core
        self._is_marked = seals.is_signed(core.store)
        if self._is_marked and self.signed is None:
            core.config = replace(core.config, worker=False, retention=None)

    def check(self, verb: str) -> None:
        if self._is_marked and self.signed is None and verb not in READING_VERBS:
            raise JournalError(seals.NO_KEYS)

    def seal(self, batches: list[Batch]) -> list[Batch]:
        assert self.signed is not None
        sealed = [self.signed.seal(batch) for batch in batches]
        if not self._is_marked and not seals.is_signed(self._core.store):
            sealed.append(seals.marker(self._core.clock()))
        self._is_marked = True
        return sealed
