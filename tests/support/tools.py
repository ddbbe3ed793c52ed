"""Programs that the tests fetch for themselves, once, into the checkout's .tools folder."""

import fcntl
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from plangate_cli.aws.toolchain import CHECKOUT

TOOLS = CHECKOUT / ".tools"


@contextmanager
def install_lock():
    TOOLS.mkdir(exist_ok=True)
    with (TOOLS / "install.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def require_promtool():
    program = Path(shutil.which("promtool") or TOOLS / "promtool")
    with install_lock():
        # Newer releases of Debian give it a package of its own.
        if not (program.exists() or _unpack("promtool", program) or _unpack("prometheus", program)):
            pytest.skip("promtool is not on PATH, and apt-get could not download it")
    return program


def _unpack(package, program):
    """Needs no root. Installing Prometheus would also start a server on every interface."""
    if not shutil.which("apt-get"):
        return False
    with tempfile.TemporaryDirectory(dir=TOOLS) as folder:
        if subprocess.run(["apt-get", "download", "-qq", package], cwd=folder).returncode:
            return False
        subprocess.run(["dpkg-deb", "-x", *Path(folder).glob("*.deb"), folder], check=True)
        Path(folder, "usr/bin", program.name).rename(program)
    return True
