"""Records what this version generates, so that a later change to it needs another version."""

import hashlib
import json
from pathlib import Path

from cuda_qt_template import __version__
from cuda_qt_template.answers.check import accept
from cuda_qt_template.render.files import project_files

RELEASES = Path(__file__).resolve().parents[1] / "tests/releases"
# Between them, these take every file of the template.
ANSWERS: list[dict[str, object]] = [
    {},
    {
        "front_end": "qt",
        "library_type": "shared",
        "separable_compilation": True,
        "cuda_libraries": "cublas cufft curand cusolver cusparse npp nvrtc nvml driver",
        "python_bindings": True,
        "qmake": True,
        "ci": "gitlab",
    },
    {"front_end": "qt", "sample": "image", "python_bindings": True, "qmake": True},
    {"front_end": "qt", "sample": "stream", "python_bindings": True, "qmake": True},
    {"sample": "stream"},
    {"sample": "image"},
    {"front_end": "none", "sample": "none", "gtest": False, "crt_mode": "static"},
]


def digest(files: dict[str, str]) -> str:
    return hashlib.sha256(json.dumps(files, sort_keys=True).encode()).hexdigest()


if __name__ == "__main__":
    rows = [
        {"answers": answers, "sha256": digest(project_files(accept(answers).project))}
        for answers in ANSWERS
    ]
    (RELEASES / __version__).mkdir(exist_ok=True)
    text = json.dumps(rows, indent=2) + "\n"
    (RELEASES / __version__ / "output.json").write_text(text, "utf-8", newline="\n")
