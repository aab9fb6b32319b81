"""Which workers' leases have run out, judged so that setting the server's clock changes nothing.

A worker's row holds the server's time at which its lease ends. Each value is turned into a deadline on this machine's
monotonic clock when it is first seen, and from then on only that counts.
"""

from collections.abc import Mapping
from typing import NamedTuple
from uuid import UUID


class _Lease(NamedTuple):
    expires: float
    """By the server's clock."""
    deadline: float
    """By this machine's."""


class Expiry:
    def __init__(self) -> None:
        self._leases: dict[UUID, _Lease] = {}
        self._offset = 0.0
        """How far the server's clock was ahead at the last look."""

    def expired(self, expires: Mapping[UUID, float], server_now: float, now: float) -> set[UUID]:
        """`now` was read after the server's answer came, so no deadline is early."""
        offset = server_now - now
        self._leases = {token: self._lease(token, end, offset) for token, end in expires.items()}
        self._offset = offset
        return {token for token, lease in self._leases.items() if lease.deadline < now}

    def _lease(self, token: UUID, expires: float, offset: float) -> _Lease:
        if (known := self._leases.get(token)) is None:
            return _Lease(expires, expires - offset)
        if known.expires == expires:
            return known
        # If the clock was set since the last look, the renewal came before that or after. It shortened no lease.
        possible = [deadline for deadline in (expires - offset, expires - self._offset) if deadline >= known.deadline]
        return _Lease(expires, min(possible, default=expires - offset))
