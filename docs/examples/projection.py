"""Keep a table of revenue by customer in SQLite, from a feed. Kill it at any point: each payment counts once.

python projection.py JOURNAL DATABASE
"""

import sqlite3
import sys
from contextlib import closing

from perdure import Engine, Feed, Record

SCHEMA = """
CREATE TABLE IF NOT EXISTS revenue (customer TEXT PRIMARY KEY, cents INTEGER NOT NULL);
CREATE TABLE IF NOT EXISTS applied (run_id TEXT, record INTEGER, time TEXT, PRIMARY KEY (run_id, record, time));
"""


def apply(database: sqlite3.Connection, record: Record) -> None:
    # The time tells a run from an earlier one, since purged, that had its id.
    key = record.run_id, record.index, record.time.isoformat()
    if database.execute("INSERT OR IGNORE INTO applied VALUES (?, ?, ?)", key).rowcount:
        database.execute(
            "INSERT INTO revenue VALUES (:customer, :cents) ON CONFLICT DO UPDATE SET cents = cents + :cents",
            record.value,
        )


def project(feed: Feed, database: sqlite3.Connection) -> None:
    """A service would go on for ever. This stops once the journal has been quiet for a second."""
    while records := feed.read(100, timeout=1):
        with database:
            for record in records:
                if record.kind == "step_completed" and record.name == "charge":
                    apply(database, record)
        # A crash just here has these records read again, and `applied` then passes over them.
        feed.commit()


def main(journal: str, path: str) -> None:
    with Engine(journal, worker=False) as engine, closing(sqlite3.connect(path)) as database:
        database.executescript(SCHEMA)
        project(engine.feed("revenue"), database)
        for customer, cents in database.execute("SELECT customer, cents FROM revenue ORDER BY customer"):
            print(customer, cents)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
