"""Build steps: compile the solver's kernel, and for a wheel build the page too."""

import ast
import hashlib
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from graphlib import TopologicalSorter
from importlib import metadata
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PACKAGE = "games.solver.kernel"
KERNEL = Path(*PACKAGE.split("."))
LIBRARY = KERNEL / f"entry{sysconfig.get_config_var('EXT_SUFFIX')}"
PAGE = Path("yukon_site/page")
NATIVE = {
    "class": ("final", "cclass"),
    "def": ("cfunc", "inline", "nogil", "exceptval(check=False)"),
}
DIRECTIVES = {
    "language_level": 3,
    "infer_types": True,
    "cdivision": True,
    "auto_pickle": False,
    "binding": False,
}


class BuildHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if sys.platform == "win32":
            raise SystemExit("The solver does not compile on Windows. Use WSL or Docker.")
        root = Path(self.root)
        compile_kernel(root)
        if version != "editable":
            build_page(root)
            build_data["artifacts"] += [f"/{LIBRARY.as_posix()}", f"/{PAGE.as_posix()}/"]
            build_data.update(pure_python=False, infer_tag=True)


def compile_kernel(root: Path) -> None:
    """Compile the kernel, unless the library has the fingerprint of the same sources and tools."""
    source = join_modules(root / KERNEL)
    recipe = [source, Path(__file__).read_text(), metadata.version("cython")]
    fingerprint = hashlib.sha256("".join(recipe).encode()).hexdigest()
    library = root / LIBRARY
    if library.exists() and fingerprint.encode() in library.read_bytes():
        return
    compiler = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC"))[0]
    require(compiler, "A C compiler is needed to build the solver")
    # Built in a folder beside it and then renamed, so that a running server keeps the old one
    # intact.
    with tempfile.TemporaryDirectory(dir=library.parent) as folder:
        build_extension(f"{source}\nFINGERPRINT = {fingerprint!r}\n", Path(folder)).replace(library)


def join_modules(folder: Path) -> str:
    """The kernel as one module, so that the C compiler can inline calls between its files."""
    bodies: dict[str, str] = {}
    needs: dict[str, list[str]] = {}
    for path in sorted(folder.glob("*.py")):
        text = path.read_text()
        lines = text.splitlines(keepends=True)
        needs[path.stem] = []
        for node in reversed(ast.parse(text).body):
            if isinstance(node, ast.ImportFrom) and (node.module or "").startswith(PACKAGE):
                needs[path.stem].append(str(node.module).rpartition(".")[2])
                del lines[node.lineno - 1 : node.end_lineno]
        bodies[path.stem] = expand_native("".join(lines))
    bodies["native"] = (folder / "native.pxi").read_text()
    return "\n".join(bodies[name] for name in TopologicalSorter(needs).static_order())


def expand_native(source: str) -> str:
    """Cython cannot name a stack of its decorators, so `@native` is spelt out here."""
    for keyword, decorators in NATIVE.items():
        stack = "".join(rf"\1@cython.{decorator}\n" for decorator in decorators)
        source = re.sub(rf"(?m)^( *)@native\n(?= *{keyword} )", stack, source)
    return source


def build_extension(source: str, folder: Path) -> Path:
    from Cython.Build import cythonize
    from setuptools import Distribution, Extension

    joined = folder / "entry.pyx"
    joined.write_text(source)
    extension = Extension(f"{PACKAGE}.entry", [str(joined)], extra_compile_args=["-O2", "-g0"])
    extensions = cythonize([extension], compiler_directives=DIRECTIVES, quiet=True)
    command = Distribution({"ext_modules": extensions}).get_command_obj("build_ext")
    command.build_lib = command.build_temp = str(folder)
    command.ensure_finalized()
    command.run()
    return folder / LIBRARY


def build_page(root: Path) -> None:
    npm = require("npm", "Node 20.19 or later is needed to build the page")
    for arguments in (["ci", "--ignore-scripts"], ["run", "build"]):
        subprocess.run([npm, *arguments], cwd=root / "frontend", check=True)


def require(tool: str, purpose: str) -> str:
    path = shutil.which(tool)
    if path is None:
        raise SystemExit(f"{purpose}, but `{tool}` was not found. Install it and try again.")
    return path
