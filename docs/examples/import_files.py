"""Import a folder of files: eight at a time, at a limited rate, with a progress bar.

    python import_files.py FOLDER

Kill it, and it goes on where it was. Run it again after mending the files that failed, and it retries only those.
"""

import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from rich.progress import track

from perdure import Engine, Queue, workflow

IMPORTS = Queue("imports", concurrency=8, rate=(1000, 1))


def parse(path):
    return json.loads(path.read_text())


def store(name, document):
    with closing(sqlite3.connect("documents.db", timeout=60)) as database, database:
        database.execute("CREATE TABLE IF NOT EXISTS documents (name TEXT PRIMARY KEY, body TEXT)")
        # Replacing makes it safe to repeat.
        database.execute("REPLACE INTO documents VALUES (?, ?)", (name, json.dumps(document)))


@workflow
def import_file(ctx, path):
    document = yield from ctx.step(parse, path)
    yield from ctx.step(store, path.name, document)


def main(folder):
    calls = {f"import {path}": import_file(path) for path in sorted(folder.resolve().glob("*.json"))}
    failures = []
    with Engine("journal", workflows=[import_file]) as engine:
        # A file's id is its path, so what is imported already is only attached to.
        runs = engine.start_many(calls, queue=IMPORTS, retry_failed=True)
        for run in track(runs, description="Importing"):
            try:
                run.result()
            except (ValueError, OSError) as error:
                failures.append(f"{run.id}: {error}")
    print(f"{len(runs) - len(failures)} imported, {len(failures)} failed", *failures, sep="\n")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
