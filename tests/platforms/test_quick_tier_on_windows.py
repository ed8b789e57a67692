"""The tests that need no compiler, under Windows' Python with the code page 1252."""

import re

import pytest
from support import REPO
from support.wine import windows_python

pytestmark = pytest.mark.platforms
FOLDERS = {path.parent.name for path in REPO.glob("tests/*/test_*.py")}


def test_the_code_page():
    asked = windows_python("-c", "import locale; print(locale.getpreferredencoding())")
    assert asked.stdout == "cp1252\n"


@pytest.mark.parametrize("folder", sorted(FOLDERS - {"build", "gpu", "platforms"}))
def test_the_quick_tier(folder):
    options = ["-q", "--tb=short", "--show-capture=no", "-p", "no:cacheprovider"]
    options += ["-m", "not build and not full and not platforms"]
    # Without CI, those that need a POSIX tool skip.
    result = windows_python("-m", "pytest", *options, f"tests/{folder}", cwd=REPO, env={"CI": None})
    assert re.search(r"\d+ passed", result.stdout)
