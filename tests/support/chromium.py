"""Finds a Chromium for the browser tests. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# The headless shell comes first: it opens a profile without also drawing a browser around it.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def launch_options():
    """Arguments for Playwright's `launch`. With no Chromium on PATH, it uses its own download."""
    return {"executable_path": next(filter(None, map(shutil.which, NAMES)), None)}


def is_present():
    if launch_options()["executable_path"]:
        return True
    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


def install():
    download = subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"])
    if download.returncode == 0:
        return
    if os.geteuid() != 0 or not shutil.which("apt-get"):
        sys.exit("The browser tests need Chromium, and its download failed. Put one on PATH.")
    subprocess.run(["apt-get", "update", "-qq"], check=True)
    subprocess.run(
        ["apt-get", "install", "-y", "-qq", NAMES[0]],
        env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"},
        check=True,
    )


if __name__ == "__main__" and not is_present():
    install()
