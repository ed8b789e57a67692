"""The record that a project of 0.1.0 would have had."""

import re

import yaml

from ....answers.files import ANSWERS_FILE
from ....answers.findings import Refusal, error
from ....render.features import BASE, Owner
from ....render.record import Original, Record, digest_of
from ...snapshot import Snapshot
from ..labels import features_by_file
from .generator import generated_files

_USERS_FILES = re.compile(
    r".*/.*vecadd.*|app/workload\.cpp|cmake/(dependencies\.cmake|exports\.map)"
    r"|python/(bindings\.cpp|\w+/(__init__\.py|_core\.pyi))"
)
_SETTINGS = "cmake/settings.cmake"
_QMAKE = "qmake/settings.pri"
_EXISTS = r"\A"
# Where each answer shows: files, each with a pattern for the text that the answer decides.
_TRACES = {
    "project_name": {
        "README.md": r"\A# .*",
        "app/main.cpp": r"char title\[\].*",
        "app/main_window.ui": r'<string notr="true">.*',
    },
    "description": {
        "CMakeLists.txt": r"DESCRIPTION .*",
        "app/main.cpp": r"char description\[\].*",
        "pixi.toml": r"description = .*",
    },
    "front_end": {"app/CMakeLists.txt": r"\A(?=[\s\S]*(Qt6))?"},
    "architectures": {
        _SETTINGS: r'ARCHITECTURES "[^$]*?"',
        "README.md": r"The build is for `.*?`",
    },
    "cuda_version": {_SETTINGS: r"OLDEST_CUDA \S+", "README.md": r"You need CUDA [^,]*"},
    "library_type": {_SETTINGS: r"BUILD_SHARED_LIBS \w+", _QMAKE: r"LIBRARY_TYPE = \w+"},
    "separable_compilation": {_SETTINGS: r"SEPARABLE_COMPILATION \w+"},
    "cuda_runtime": {_SETTINGS: r"CUDA_RUNTIME_LIBRARY \w+"},
    "crt_mode": {_SETTINGS: r'MSVC_RUNTIME_LIBRARY ".*"'},
    "gtest": {"cmake/googletest.cmake": _EXISTS},
    "cxx_standard": {_SETTINGS: r"CXX_STANDARD \d+", _QMAKE: r"-std=c\+\+\d+"},
    "cuda_libraries": {"tests/libraries/CMakeLists.txt": r"(?m)^[^#\n].*"},
    "python_bindings": {"python/CMakeLists.txt": _EXISTS},
    "qmake": {"cuda.pri": _EXISTS},
}
_CI_FILES = (".github/workflows/ci.yml", ".gitlab-ci.yml")
_OUR_CI_STEP = "--preset ci"


def read_record(snapshot: Snapshot) -> Record:
    texts = generated_files(snapshot.answers())
    _check_answers_made_the_files(snapshot, texts)
    answers = yaml.safe_load(texts.pop(ANSWERS_FILE))["default_context"]
    features = features_by_file(answers)
    files = {}
    for name, text in texts.items():
        owner = Owner.USER if _USERS_FILES.fullmatch(name) else Owner.BOTH
        files[name] = Original(features.get(name, BASE), owner, digest_of(text), text)
    return Record("0.1.0", answers, files)


def _check_answers_made_the_files(snapshot: Snapshot, generated: dict[str, str]) -> None:
    """Nothing but the files can tell whether the answers were edited afterwards."""
    for answer, traces in _TRACES.items():
        expected = {name: _trace(generated.get(name), traces[name]) for name in traces}
        # A file in which these answers leave no trace says nothing, unless it is the only one.
        witnesses = [name for name in traces if expected[name]] or list(traces)
        if all(_trace(snapshot.read(name), traces[name]) != expected[name] for name in witnesses):
            raise _mismatch(answer, witnesses[0])
    for name in _CI_FILES:
        text = snapshot.read(name)
        is_missing = name in generated and text is None
        # With ci=none, a file of that name is the owner's own, unless it reads like ours.
        is_left_over = generated.keys().isdisjoint(_CI_FILES) and _OUR_CI_STEP in (text or "")
        if is_missing or is_left_over:
            raise _mismatch("ci", name)


def _trace(text: str | None, pattern: str) -> list[str] | None:
    return None if text is None else re.findall(pattern, text)


def _mismatch(answer: str, witness: str) -> Refusal:
    reason = (
        f"the answer in {ANSWERS_FILE} does not agree with {witness}. One of the two was edited, "
        "and git's history does not show which"
    )
    cure = (
        f"make {ANSWERS_FILE} say what the files have now, and commit; "
        f"to change the answer, then run cuda-qt update {answer}=VALUE"
    )
    return Refusal(error(answer, reason, cure))
