"""Projects of 0.1.0 keep no record, so that release's own generator makes their files again."""

import json
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from ....answers.files import ANSWERS_FILE
from ....answers.findings import Refusal, error

_GENERATE = """
import json, pathlib, sys
sys.path.insert(0, "src")
from cuda_qt_template.answers.check import accept
from cuda_qt_template.render.generate import generate
generate(accept(json.load(sys.stdin)).project, pathlib.Path("made"))
"""


def generated_files(answers: Mapping[str, Any]) -> dict[str, str]:
    known = {name: value for name, value in answers.items() if name != "sample"}
    return dict(_generated(json.dumps(known, sort_keys=True)))


@cache
def _generated(answers: str) -> dict[str, str]:
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(Path(__file__).with_name("generator.tar.xz")) as release:
            release.extraction_filter = getattr(tarfile, "data_filter", None)  # from Python 3.11.4
            release.extractall(folder)
        # In a process of its own, since its package has this one's name.
        command = [sys.executable, "-B", "-c", _GENERATE]
        done = subprocess.run(command, input=answers.encode(), cwd=folder, capture_output=True)
        if done.returncode:
            said = " ".join(done.stderr.decode(errors="replace").splitlines()[-2:])
            reason = f"template 0.1.0 makes no project of these answers: {said}"
            cure = "put back the answers that made the project, and give new ones as KEY=VALUE"
            raise Refusal(error(ANSWERS_FILE, reason, cure))
        (made,) = Path(folder, "made").iterdir()
        files = filter(Path.is_file, made.rglob("*"))
        return {path.relative_to(made).as_posix(): path.read_text("utf-8") for path in files}
