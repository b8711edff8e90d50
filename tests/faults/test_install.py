"""Builds a wheel from a git URL, and serves from it with no checkout and no Node."""

import os
import re
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import httpx
import pytest

from tests.support.server import Server
from tests.support.simulated import SimulatedPlayer

ROOT = Path(__file__).parents[2]
PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
BUILD_OPTIONS = ["--no-deps", "--no-build-isolation", "--no-cache-dir"]


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, timeout=1200, **options)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.fixture
def repository(tmp_path):
    """The working tree as a commit, less all that git ignores."""
    folder = tmp_path / "repository"
    run("git", "init", folder)
    git = ["git", f"--git-dir={folder}/.git", f"--work-tree={ROOT}"]
    run(*git, "add", "--all", cwd=ROOT)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    run(*git, *author, "commit", "--no-gpg-sign", "--no-verify", "--message=Test")
    return f"git+{folder.as_uri()}"


async def test_an_installed_wheel_serves_the_page_and_the_solver(repository, tmp_path):
    # `make setup` has filled npm's cache, so this needs no network.
    quick = {**os.environ, "npm_config_prefer_offline": "true", "npm_config_audit": "false"}
    run(*PIP, "wheel", *BUILD_OPTIONS, "--wheel-dir", tmp_path, repository, env=quick)
    home = tmp_path / "venv"
    venv.create(home, symlinks=True)
    run(*PIP, "--python", home / "bin/python", "install", "--no-deps", *tmp_path.glob("*.whl"))

    # The libraries are borrowed from this environment; its link to the checkout is not followed.
    env = {"PATH": str(home / "bin"), "PYTHONPATH": sysconfig.get_path("purelib")}
    with Server(tmp_path / "data", env, command=[home / "bin/yukon"]) as server:
        with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as web:
            script = re.search(r'src="(/assets/[^"]+)"', web.get("/").text)[1]
            assert web.get(script).headers["content-encoding"] in ("br", "gzip")
            assert "Permission is hereby granted" in web.get("/licences.txt").text
            assert web.get("/play/yukon/1/picture.png").content.startswith(b"\x89PNG")
            assert web.get("/api/v1/daily/2026-01-01/").status_code == 200
        player = await SimulatedPlayer(server).sign_in()
        question = {"variant": "russian", "deal": 1, "line": []}
        assert (await player.request("POST", "analysis/", question)).json()["verdict"] != "unknown"
        await player.leave()


def failed_build(source, folder, **env):
    command = [*PIP, "wheel", *BUILD_OPTIONS, "--wheel-dir", folder, source]
    result = subprocess.run(command, env=os.environ | env, capture_output=True, text=True)
    assert result.returncode != 0
    return result.stderr


def test_a_build_without_a_compiler_names_it(repository, tmp_path):
    assert "A C compiler is needed" in failed_build(repository, tmp_path, CC="absent-cc")


def test_a_build_without_node_names_it(tmp_path):
    # From the checkout, whose solver `make setup` has compiled.
    assert "Node 20.19 or later is needed" in failed_build(ROOT, tmp_path, PATH=str(tmp_path))
