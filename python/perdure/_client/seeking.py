"""Finding where in a history `Run.stream` goes on, without reading all that lies before.

Items are numbered in the order of their records, and a generation's first record says how many came before it.
"""

from perdure._client.exchange import Exchange
from perdure._native import unpack_entry
from perdure._worker.commands import ReadRecords
from perdure._worker.reading import PAST_THE_END, Page

FIRST_PAGE, LARGEST_PAGE = 8, 2000
"""Pages double in size, so that little is read beyond what is wanted."""


def index_after(run_id: str, item: int, guess: int) -> Exchange[int]:
    """An index before which no later item lies. It looks near the end first, where a caller that polls is.

    `guess` is where that item's own record may be.
    """
    if not item:
        return 0
    if guess and (yield from _first_count(run_id, guess, guess + 1))[1] == item:
        return guess + 1
    page: Page = yield ReadRecords(run_id, PAST_THE_END, 0)
    low, high, step = 0, page.first, FIRST_PAGE
    while high - low > FIRST_PAGE:
        probe = max(high - step, (low + high) // 2)
        index, count = yield from _first_count(run_id, probe, high)
        if count is not None and count <= item:
            low = index + 1
        else:
            high = probe
        step *= 4
    return low


def _first_count(run_id: str, start: int, stop: int) -> Exchange[tuple[int, int | None]]:
    """The first record in that range which tells how many items there have been, and that count."""
    limit = FIRST_PAGE
    while start < stop:
        page: Page = yield ReadRecords(run_id, start, min(limit, stop - start))
        for index, data in enumerate(page.records, page.first):
            # Looking for the word first spares the unpacking of nearly all other records.
            if b"emitted" in data and (entry := unpack_entry(data, index))["kind"] in ("emitted", "started"):
                return index, entry["number"] if entry["kind"] == "emitted" else entry.get("emitted") or 0
        start, limit = page.first + len(page.records) if page.more else stop, min(2 * limit, LARGEST_PAGE)
    return stop, None
