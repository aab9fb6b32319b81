"""Durability as users say it, and as the engine counts it: a level, where a higher one includes all below."""

from typing import Literal, TypeAlias

from perdure._api.names import check_choice, check_count
from perdure._api.times import Duration, micros

MEMORY, OS, DISK = 0, 1, 2
LEVEL_NAMES = ("memory", "os", "disk")

NO_REPLICAS = 'a directory has no replicas, so it cannot honour Replicas(n); ask for "disk" instead'


class Replicas:
    """On the primary's disk and flushed by `count` standbys. Never silently lowered: a directory refuses it."""

    def __init__(self, count: int, *, timeout: Duration = 30) -> None:
        self.count = check_count(count, "the count of replicas")
        micros(timeout, "the timeout of Replicas")
        self.timeout = timeout

    def __repr__(self) -> str:
        return f"Replicas({self.count})"


Durability: TypeAlias = Literal["memory", "os", "disk"] | Replicas


def level_of(durability: Durability) -> int:
    if isinstance(durability, Replicas):
        return DISK + durability.count
    return LEVEL_NAMES.index(check_choice(durability, LEVEL_NAMES, "durability"))


def optional_level(durability: Durability | None) -> int | None:
    return None if durability is None else level_of(durability)
