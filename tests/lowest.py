"""Runs the server's tests with the lowest version of each library that pyproject.toml allows.

Arguments go to pytest in place of the usual ones.
"""

import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]
# The browser's tests add nothing about the server's libraries, and tools are not what is tested.
SUITES = ["-n", "2", "--dist", "loadfile", "--ignore", "tests/browser"]
LINTERS = ("ruff", "import-linter", "stubs", "types-")


def lowest(requirement):
    name, bound = re.match(r"([^<>=]+)(?:[>=]=([\d.]+))?", requirement).groups()
    return f"{name}=={bound}" if bound else name


def copy_checkout(folder):
    """The solver is compiled again with the lowest Cython, which must not touch the checkout."""
    names = ["git", "ls-files", "--cached", "--others", "--exclude-standard", "-z"]
    for name in subprocess.check_output(names, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(ROOT / name, folder / name)
    shutil.copytree(ROOT / "yukon_site/page", folder / "yukon_site/page")
    shutil.copytree(ROOT / "frontend/node_modules", folder / "frontend/node_modules", symlinks=True)


def main():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    groups = project["dependency-groups"]
    pins = [lowest(each) for each in project["project"]["dependencies"] + groups["build"]]
    tools = [each for each in groups["dev"] if not any(word in each for word in LINTERS)]
    print("Testing with", *pins, flush=True)
    with tempfile.TemporaryDirectory(prefix="northlight-lowest-") as folder:
        copy_checkout(Path(folder))
        python = f"{folder}/.venv/bin/python"
        install = [python, "-m", "pip", "install", "-q", "--disable-pip-version-check"]
        for command in (
            [sys.executable, "-m", "venv", ".venv"],
            [*install, *pins, *tools],
            [*install, "--no-deps", "--no-build-isolation", "-e", "."],
            [python, "-m", "pytest", *(sys.argv[1:] or SUITES)],
        ):
            if status := subprocess.run(command, cwd=folder).returncode:
                return status
    return 0


if __name__ == "__main__":
    sys.exit(main())
