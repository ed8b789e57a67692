"""Lines that owners add at the natural places meet no conflict when an answer changes."""

import re

import pytest
import tomli
from support import EVERYTHING, make
from support.owner import files_that_were, make_old, text_of, update

pytestmark = pytest.mark.usefixtures("git")
# Each goes after the first match of its pattern.
ADDITIONS = [
    ("pixi.toml", r"\[dependencies\]\n", 'zlib = "*"\n'),
    ("pixi.toml", r"\[dependencies\]\n(.+\n)+", 'libpng = "*"\n'),
    ("pixi.toml", r"\[target.linux-64.dependencies\]\n(.+\n)+", 'strace = "*"\n'),
    ("pixi.toml", r"\Z", 'lint = "true"\n'),
    ("CMakeLists.txt", r"    src/status.cpp\n", "    src/mine.cpp\n"),
    ("CMakeLists.txt", r"add_subdirectory\(kernels\)\n", "add_subdirectory(tools)\n"),
    ("CMakeLists.txt", r"\Z", "install(FILES README.md TYPE DOC)\n"),
    ("qmake/settings.pri", r"\Z", "CUDA_FLAGS += --use_fast_math\n"),
    ("qmake/app.pro", r"\Z", "SOURCES += ../app/mine.cpp\n"),
]
CHANGES = [
    EVERYTHING | {"gtest": False, "cxx_standard": 20, "cuda_version": "12.6"},
    {"sample": "image", "cuda_libraries": "cufft", "python_bindings": False, "gtest": True},
    {"sample": "none", "front_end": "console", "cuda_libraries": "", "cuda_runtime": "shared"},
]


@pytest.mark.parametrize("release", ["0.2.0", None], ids=["0.2.0", "today"])
def test_additions_survive_changed_answers(tmp_path, release):
    project = make_old(tmp_path, release, qmake=True) if release else make(tmp_path, qmake=True)
    for name, pattern, line in ADDITIONS:
        text = text_of(project / name)
        place = re.search(pattern, text).end()
        (project / name).write_text(text[:place] + line + text[place:], "utf-8", newline="\n")

    for change in CHANGES:
        assert not files_that_were("conflict", update(project, **change)), change
        for name, _, line in ADDITIONS:
            assert text_of(project / name).count(line) == 1, line
        pixi = tomli.loads(text_of(project / "pixi.toml"))
        assert {"zlib", "libpng"} <= set(pixi["dependencies"])
        assert "strace" in pixi["target"]["linux-64"]["dependencies"]
