"""scikit-build-core's build backend, but it ships no private file that lies in the project's folder."""

import contextlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from scikit_build_core import build as backend
from scikit_build_core.build import *  # noqa: F403

try:
    import tomllib
except ImportError:  # Python 3.10
    import tomli as tomllib


def build_sdist(sdist_directory, config_settings=None):
    """Only the files that git tracks."""
    tracked = _git_files("--recurse-submodules")
    if "pyproject.toml" not in tracked:
        sys.exit(
            "No sdist was written: git does not track this project, so private files cannot be told "
            "from source files.\n  fix: run `git status`, cure what it reports, and commit the project."
        )
    for name in _git_files("--others", "--exclude-standard"):
        print(f"Left out of the sdist, because git does not track it: {name}")
    destination = os.path.abspath(sdist_directory)
    with TemporaryDirectory() as copy:
        for name in filter(os.path.isfile, tracked):
            Path(copy, name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(name, Path(copy, name))
        with _working_in(copy):
            return backend.build_sdist(destination, config_settings)


def build_wheel(wheel_directory, config_settings=None, metadata_directory=None):
    """The packages' Python files, so that a new kernel works before a commit, and their tracked files."""
    settings = dict(config_settings or {})
    is_an_sdist = Path("PKG-INFO").exists()
    if not is_an_sdist:
        ours = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["tool"]["scikit-build"]["wheel"]
        given = settings.get("wheel.exclude", ours.get("exclude", []))
        given = given.split(";") if isinstance(given, str) else given
        if excluded := [*given, *_private_files(ours.get("packages", []))]:
            settings["wheel.exclude"] = excluded
    return backend.build_wheel(wheel_directory, settings, metadata_directory)


def _private_files(packages):
    """A pattern for each file that must stay out, by its path in the wheel."""
    tracked = set(_git_files("--recurse-submodules"))
    new = set(_git_files("--others", "--exclude-standard"))
    folders = packages if isinstance(packages, dict) else {Path(each).name: each for each in packages}
    for package, folder in folders.items():
        for path in Path(folder).rglob("*"):
            is_python = path.suffix in (".py", ".pyi") or path.name == "py.typed"
            is_ignored = bool(tracked) and path.as_posix() not in new
            is_built = path.suffix == ".pyc" or path.name.startswith("_core.")
            if path.as_posix() in tracked or not path.is_file() or is_built:
                continue
            if is_ignored or not is_python:
                print(f"Left out of the wheel, because git does not track it: {path}")
                name = f"{package}/{path.relative_to(folder).as_posix()}"
                yield "/" + re.sub(r"[^A-Za-z0-9_./-]", "?", name)


def _git_files(*options):
    """None are listed where there is no git or no repository, or where git distrusts its owner."""
    if not shutil.which("git"):
        return []
    listed = subprocess.run(["git", "ls-files", "-z", *options], capture_output=True).stdout
    return [os.fsdecode(name) for name in listed.split(b"\0") if name]


@contextlib.contextmanager
def _working_in(folder):
    before = os.getcwd()
    os.chdir(folder)
    try:
        yield
    finally:
        os.chdir(before)
