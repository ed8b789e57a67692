"""docs/tutorial.md, followed from top to bottom. Only its Nsight command is left out."""

import re
import shlex

from support import HAS_GPU, REPO, need, run
from support.kernels import write_in_place
from support.owner import text_of

AUTHOR = {
    f"GIT_{who}_{part}": "test" for who in ("AUTHOR", "COMMITTER") for part in ("NAME", "EMAIL")
}


def test_tutorial(tmp_path):
    folder, said = tmp_path, ""
    page = text_of(REPO / "docs/tutorial.md")
    for prose, language, code in re.findall(r"(?s)(.*?)```(\w+)\n(.*?)```", page):
        if language == "cpp":
            write_in_place(folder, "histogram", re.search(r"\*\*(\w+)\*\*", prose)[1], code)
        for program, *arguments in map(shlex.split, code.splitlines() * (language == "sh")):
            if program == "cd":
                folder /= arguments[0]
            else:
                said = run(need(program), *arguments, cwd=folder, env=AUTHOR).stdout

    assert re.search(r"histogram \.+ *" + ("Passed" if HAS_GPU else r"\*+Skipped"), said)
    assert (
        "libwave_lab.so"
        in run("readelf", "-d", folder / "build/release/bin/wave_lab_histogram_test").stdout
    )
    assert "atomicAdd" in text_of(folder / "kernels/histogram.cu")
    assert (folder / re.search(r"build/profile/\S+", page)[0]).exists()
