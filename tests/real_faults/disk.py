"""An ext4 file system in a file, whose power can be cut. It needs Linux and root.

A cut drops all that the kernel has not flushed. It tears no sector and reorders nothing: the simulated disk does that.
"""

import fcntl
import os
import shutil
import struct
import subprocess
import sys
from pathlib import Path

import pytest

EXT4_IOC_SHUTDOWN = 0x8004587D
EXT4_GOING_FLAGS_NOLOGFLUSH = struct.pack("I", 2)


class LoopDisk:
    def __init__(self, folder, megabytes):
        if sys.platform != "linux" or os.geteuid() != 0 or not shutil.which("mkfs.ext4"):
            pytest.skip("mounting a disk image needs Linux, root and mkfs.ext4")
        self._image, self.root = folder / "ext4.img", folder / "mounted"
        self.root.mkdir()
        self._image.touch()
        subprocess.run(["mkfs.ext4", "-q", "-b4096", "-m0", self._image, f"{megabytes}M"], check=True)

    def __enter__(self):
        try:
            self._mount()
        except subprocess.CalledProcessError as refusal:
            self._image.unlink()
            pytest.skip(f"this machine mounts no disk images: {refusal.stderr.strip()}")
        return self

    def __exit__(self, *exception):
        subprocess.run(["umount", "--lazy", self.root], check=True)
        self._image.unlink()

    def cut_power(self):
        """Kill all writers first: a sync that races the shutdown can report success and still lose its data."""
        descriptor = os.open(self.root, os.O_RDONLY)
        try:
            self._check_is_ours(os.fstat(descriptor).st_dev)
            fcntl.ioctl(descriptor, EXT4_IOC_SHUTDOWN, EXT4_GOING_FLAGS_NOLOGFLUSH)
        finally:
            os.close(descriptor)
        subprocess.run(["umount", self.root], check=True)
        self._mount()

    def _check_is_ours(self, device):
        """Were the image not mounted, the shutdown would hit the file system around it."""
        backing = Path(f"/sys/dev/block/{os.major(device)}:{os.minor(device)}/loop/backing_file")
        if not (backing.exists() and self._image.samefile(backing.read_text().strip())):
            raise RuntimeError(f"{self._image} is not what is mounted on {self.root}")

    def _mount(self):
        # Left alone, ext4 commits every five seconds, which would hide a missing sync.
        command = ["mount", "-t", "ext4", "-o", "loop,commit=600", self._image, self.root]
        subprocess.run(command, check=True, capture_output=True, text=True)
