"""Finds a Chromium for the browser tests. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import Error, sync_playwright

from tests.support import packages

# The headless shell comes first: it opens a profile without also drawing a browser around it.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def launch_options():
    """Arguments for Playwright's `launch`. With no Chromium on PATH, it uses its own download."""
    return {"executable_path": next(filter(None, map(shutil.which, NAMES)), None)}


def launches():
    with sync_playwright() as playwright:
        try:
            playwright.chromium.launch(**launch_options()).close()
        except Error:
            return False
    return True


def install():
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
    # A download that succeeded may still lack the system's libraries.
    if launches():
        return
    if os.geteuid() != 0 or not shutil.which("apt-get"):
        sys.exit("The browser tests need Chromium, and none would start. Put one on PATH.")
    subprocess.run(["apt-get", "update", "-qq"], check=True)
    subprocess.run(
        ["apt-get", "install", "-y", "-qq", NAMES[0]],
        env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"},
        check=True,
    )


def missing_fonts():
    """Without one, Japanese is drawn as boxes, whose widths prove nothing."""
    lister = shutil.which("fc-list")
    found = (
        not lister or subprocess.run([lister, ":lang=ja"], capture_output=True, check=False).stdout
    )
    return [] if found else ["fonts-ipaexfont-gothic"]


if __name__ == "__main__":
    if not launches():
        install()
    packages.install(missing_fonts)
