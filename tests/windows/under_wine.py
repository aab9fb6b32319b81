"""Builds the Windows wheel, installs it under Wine, and runs the demo and the tests there. Arguments go to pytest.

It needs Debian or Ubuntu on x86-64, and micromamba for a Windows Python and for the sources of Rust's library.
"""

import contextlib
import os
import shutil
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import travelling

from servers import Server

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
WORK = ROOT / "target" / "windows"
PYTHON, VENV = WORK / "python", WORK / "venv"
PYTHON_VERSION = "3.11"  # later ones call functions that Wine 8 lacks
PROGRAMS = {"wine": ["wine", "wine64"], "x86_64-w64-mingw32-gcc": ["gcc-mingw-w64-x86-64"]}
WINE = {"WINEPREFIX": str(WORK / "wine"), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "winedbg.exe=d", "LANG": "C.UTF-8"}
PATIENCE = ["--timeout", "400"]  # a process takes seconds to start


def run(*command, **variables):
    subprocess.run(command, cwd=ROOT, env=os.environ | variables, check=True)


def wine(*command, **variables):
    """Through pipes, since Wine cannot hand every kind of file to a program."""
    options = {"cwd": ROOT, "env": os.environ | WINE | variables, "stdin": subprocess.DEVNULL}
    with subprocess.Popen(["wine", *command], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options) as process:
        (copying := threading.Thread(target=copy_output, args=(process,))).start()
        process.wait()
        # A killed program's console may stay for ever, and the next program must not meet a server that is stopping.
        for option in ("--kill", "--wait"):
            subprocess.run(["wineserver", option], **options)
        copying.join()
    if process.returncode:
        sys.exit(f"under Wine, {' '.join(map(str, command))} ended with status {process.returncode}")


def copy_output(process):
    while output := process.stdout.read1():
        os.write(1, output)


def install_programs():
    if missing := [package for name, packages in PROGRAMS.items() if not shutil.which(name) for package in packages]:
        as_root = [] if os.geteuid() == 0 else ["sudo"]
        run(*as_root, "apt-get", "update", "--quiet")
        run(*as_root, "apt-get", "install", "--quiet", "--yes", "--no-install-recommends", *missing)


def from_conda_forge(prefix, *arguments):
    if not shutil.which("micromamba"):
        sys.exit("micromamba is not installed; see https://mamba.readthedocs.io")
    if not prefix.exists():
        run("micromamba", "create", "--quiet", "--yes", "--prefix", prefix, "--channel", "conda-forge", *arguments)


def build_wheel():
    """Rust's library is built from source, so that the toolchain needs no further target."""
    version = subprocess.check_output(["rustc", "--version"], text=True).split()[1]
    from_conda_forge(sources := WORK / f"rust-{version}", "--no-deps", f"rust-src={version}")
    shutil.rmtree(WORK / "wheel", ignore_errors=True)
    run(
        *(sys.executable, "-m", "maturin", "build", "--locked", "--release", "--target", "x86_64-pc-windows-gnu"),
        *("-Z", "build-std=std,panic_unwind", "--target-dir", WORK / "build", "--out", WORK / "wheel"),
        RUSTC_BOOTSTRAP="1",
        __CARGO_TESTS_ONLY_SRC_ROOT=str(sources / "lib/rustlib/src/rust/library"),
        CARGO_PROFILE_RELEASE_LTO="off",
        CARGO_PROFILE_RELEASE_CODEGEN_UNITS="16",
        CARGO_PROFILE_RELEASE_DEBUG="false",
    )
    [wheel] = (WORK / "wheel").iterdir()
    return wheel


def install(wheel):
    from_conda_forge(PYTHON, "--platform", "win-64", f"python={PYTHON_VERSION}")
    run("x86_64-w64-mingw32-gcc", "-shared", "-o", PYTHON / "bcryptprimitives.dll", HERE / "prng.c", "-ladvapi32")
    if not VENV.exists():
        wine("winecfg", "-v", "win10")
        wine(PYTHON / "python.exe", "-m", "venv", VENV)
    platform = ["--python-platform", "windows", "--python-version", PYTHON_VERSION]
    target = ["--target", VENV / "Lib/site-packages", "--group", "portable", f"{wheel}[postgres,prometheus,ui]"]
    run(sys.executable, "-m", "uv", "pip", "install", "--quiet", *platform, *target)
    # Again by Windows' own pip, which makes perdure.exe.
    wine(VENV / "Scripts/python.exe", "-m", "pip", "install", "-q", "--no-index", "--no-deps", "--force", wheel)


def main():
    install_programs()
    install(build_wheel())
    wine(VENV / "Scripts/perdure.exe", "demo")
    arguments = sys.argv[1:] or ["--numprocesses", "3", *PATIENCE, "@tests/portable.txt"]
    with tempfile.TemporaryDirectory() as journal, contextlib.ExitStack() as stack:
        stack.callback((server := Server(fsync="off")).remove)
        travelling.begin(journal, "linux")
        variables = {"TEST_POSTGRES": server.url, "TEST_FROM_LINUX": f"Z:{journal}"}
        # With no password libpq looks for a file of them, which under Wine 8 prints an error.
        wine(VENV / "Scripts/python.exe", "-m", "pytest", *arguments, **variables, PGPASSWORD="unused")
        if not sys.argv[1:]:
            travelling.finish(journal, "windows")


if __name__ == "__main__":
    main()
