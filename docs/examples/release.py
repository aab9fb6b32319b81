"""A release tool: build, tag, upload, wait for approval, and publish or roll back.

python release.py 1.2.0             # in a git repository; run it again after a crash
python release.py 1.2.0 approve     # or deny
"""

import argparse
import hashlib
import re
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from perdure import Done, Engine, PerdureError, current_step, step, workflow


@workflow
def release(ctx, repo, server, version):
    commit = yield from ctx.observe(head, repo)
    artifact = yield from ctx.step(build, repo, commit, version)
    yield from ctx.step(tag, repo, commit, version).undo(untag, repo, version)
    yield from ctx.step(upload, artifact, server).undo(withdraw, artifact, server)
    decision = yield from ctx.approval(f"Publish {version}?", timeout=None)
    if not decision.approved:
        raise Denied(f"{decision.by} denied it")
    return (yield from ctx.step(publish, artifact, server))


class Denied(Exception):
    pass


class GitError(Exception):
    pass


@dataclass(frozen=True)
class Artifact:
    path: Path
    sha256: str


def git(repo, *arguments):
    done = subprocess.run(["git", "-C", repo, *arguments], capture_output=True, text=True)
    if done.returncode:
        raise GitError(done.stderr.strip())
    return done.stdout.strip()


def head(repo):
    return git(repo, "rev-parse", "HEAD")


def sha256(path):
    return hashlib.sha256(path.read_bytes()).hexdigest()


def is_intact(artifact):
    return artifact.path.exists() and sha256(artifact.path) == artifact.sha256


@step(verify=is_intact)
def build(repo, commit, version):
    print("building")
    path = repo / "dist" / f"app-{version}.tar"
    path.parent.mkdir(exist_ok=True)
    git(repo, "archive", f"--output={path}", commit)  # the same commit gives the same bytes
    return Artifact(path, sha256(path))


def message_of_tag(repo, version):
    return git(repo, "tag", "--list", "--format=%(contents)", f"v{version}")


def find_tag(repo, commit, version):
    is_ours = current_step().idempotency_key in message_of_tag(repo, version)
    return Done(None) if is_ours else None


@step(if_interrupted=find_tag)
def tag(repo, commit, version):
    print("tagging")
    git(repo, "tag", "-m", f"Release {version}", "-m", current_step().idempotency_key, f"v{version}", commit)


@step
def untag(repo, version):
    # The step may have been cut off before it made the tag, and a tag of that name may be someone else's.
    if current_step().undoing in message_of_tag(repo, version):
        print("removing the tag")
        git(repo, "tag", "--delete", f"v{version}")


@step
def upload(artifact, server):
    print("uploading")
    (server / "staged").mkdir(parents=True, exist_ok=True)
    shutil.copy(artifact.path, server / "staged")


@step
def withdraw(artifact, server):
    print("withdrawing the upload")
    (server / "staged" / artifact.path.name).unlink(missing_ok=True)


def find_published(artifact, server):
    published = Artifact(server / artifact.path.name, artifact.sha256)
    is_moved = is_intact(published) and not (server / "staged" / artifact.path.name).exists()
    return Done(published.path) if is_moved else None


@step(if_interrupted=find_published)
def publish(artifact, server):
    print("publishing")
    return (server / "staged" / artifact.path.name).replace(server / artifact.path.name)


def at_rest(run):
    while (info := run.info()).status in ("pending", "running"):
        time.sleep(0.01)
    return info


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("version")
    parser.add_argument("answer", nargs="?", type=str.lower, choices=["approve", "deny"])
    parser.add_argument("--server", type=Path, default="../releases", help="the directory that stands for a server")
    options = parser.parse_args()
    if not re.fullmatch(r"\d[\w.+-]*", version := options.version.strip().lstrip("vV")):
        parser.error(f"{options.version!r} is no version; write it as 1.2.0")

    repo = Path(git(".", "rev-parse", "--show-toplevel"))
    journal = Path(git(repo, "rev-parse", "--absolute-git-dir")) / "releases"
    with Engine(journal, workflows=[release]) as engine:
        run = engine.start(release(repo, (repo / options.server).resolve(), version), id=version)
        while (wait := at_rest(run).waiting_on) and wait.kind == "approval":
            if options.answer is None:
                return print(f"{wait.name} Run this again with approve or deny.")
            engine.decide(wait.token, options.answer == "approve")
        print("published", run.result())


if __name__ == "__main__":
    try:
        main()
    except (Denied, GitError, PerdureError) as error:
        sys.exit(str(error))
