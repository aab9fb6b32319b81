"""Telling the kinds of journal apart by what a user gives."""

import os
import re
from os import PathLike

from perdure._api.durability import DISK

_POSTGRES = re.compile(r"\s*postgres(ql)?(\+\w+)?://", re.IGNORECASE)
_MISSPELT = re.compile(r"://|^\s*postgres(ql)?:/|^\s*(\w+\s*=\S*\s+)*(host|dbname|password)\s*=", re.IGNORECASE)
ANY_LEVEL = 2**62


def is_postgres(journal: str | PathLike[str]) -> bool:
    """Raises ValueError for other URLs and for libpq's `host=...`, or a directory would have a password in its name."""
    place = os.fspath(journal)
    if _POSTGRES.match(place):
        return True
    if _MISSPELT.search(place):
        raise ValueError("a journal is the path of a directory, or a postgresql:// URL given as a str; this is neither")
    return False


def highest_level(journal: str | PathLike[str]) -> int:
    return ANY_LEVEL if is_postgres(journal) else DISK
