"""Stores the run of `library_values.py`: `python tests/golden/make_library_values.py VERSION`, with that format."""

import lzma
import sys
import tempfile
from pathlib import Path

import make


def main(version):
    make.disguise()
    from golden import library_values
    from perdure import Engine
    from support import eventually

    with tempfile.TemporaryDirectory() as folder:
        with Engine(folder) as engine:
            run = engine.start(library_values.tally(library_values.page(), version != "1"), id="tally")
            eventually(lambda: (wait := run.info().waiting_on) and wait.name == "go")
        archive = make.pack(Path(folder))
    assert str(make.HERE).encode() not in archive
    (make.HERE / f"library-values-{version}.tar.xz").write_bytes(lzma.compress(archive))


if __name__ == "__main__":
    main(sys.argv[1])
