"""Runs Windows programs under Wine. As a script, it is Windows' Python:

python tests/support/wine.py -m pytest tests/cli/test_new.py
"""

import os
import subprocess
import sys
from functools import cache
from pathlib import Path

if __name__ == "__main__":
    sys.path += [str(folder) for folder in Path(__file__).resolve().parents[1:3]]

from support import REPO, TOOLS, need, run

PYTHON = TOOLS / "windows-python/python.exe"


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


@cache
def environment():
    """Starts Wine. Its services would otherwise keep the first program's pipes open."""
    settings = {
        "WINEPREFIX": str(TOOLS / "wine"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe,mountmgr.sys=",
        "LC_ALL": "C.UTF-8",  # Unix's file names are UTF-8, and Windows' code page is 1252
        "WINEPATH": windows_path(PYTHON.parent / "Library/bin"),
        "PYTHONPATH": windows_path(REPO / "src"),
    }
    quietly = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    (TOOLS / "wine").mkdir(exist_ok=True)
    subprocess.run([need("wineserver"), "--persistent=60"], env=os.environ | settings, **quietly)
    subprocess.run([need("wine"), "cmd", "/c", "exit"], env=os.environ | settings, **quietly)
    unset = ["PYTHONUTF8", "PYTHONIOENCODING", "PYTHONDONTWRITEBYTECODE", "DISPLAY"]
    return settings | dict.fromkeys(unset)


def wine(*command, env=None, **options):
    return run("wine", *command, env=environment() | (env or {}), **options)


def windows_python(*arguments, **options):
    return wine(need(PYTHON), *arguments, **options)


if __name__ == "__main__":
    result = windows_python(*sys.argv[1:], status=None, env={"CI": None}, timeout=None)
    print(result.text, end="")
    sys.exit(result.returncode)
