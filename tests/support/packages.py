import os
import shutil
import subprocess
import sys

IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0


def install(missing):
    """Installs the Debian packages that `missing()` names if it may, or else says so."""
    if missing() and IS_ROOT and shutil.which("apt-get"):
        environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        command = ["apt-get", "install", "-qq", "--no-install-recommends", *missing()]
        subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=False)
    if missing():
        names = ", ".join(missing())
        print(f"Not installed: {names}. The tests that need them are skipped.", file=sys.stderr)
