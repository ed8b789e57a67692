"""docs/tutorial.md, followed from top to bottom. Only its Nsight command is left out."""

import re
import shlex

from support import HAS_GPU, REPO, need, run
from support.owner import text_of

AUTHOR = {
    f"GIT_{who}_{part}": "test" for who in ("AUTHOR", "COMMITTER") for part in ("NAME", "EMAIL")
}


def change_the_line_that_starts_alike(path, line):
    lines = text_of(path).splitlines(keepends=True)
    (at,) = (
        number for number, old in enumerate(lines) if old.startswith(line[: line.index("out[")])
    )
    path.write_text("".join([*lines[:at], line, *lines[at + 1 :]]))


def test_tutorial(tmp_path):
    folder, said = tmp_path, ""
    page = text_of(REPO / "docs/tutorial.md")
    for prose, language, code in re.findall(r"(?s)(.*?)```(\w+)\n(.*?)```", page):
        if language in ("c", "cpp"):
            change_the_line_that_starts_alike(folder / re.search(r"n `(\w+/.+?)`", prose)[1], code)
        for program, *arguments in map(shlex.split, code.splitlines() * (language == "sh")):
            if program == "cd":
                folder /= arguments[0]
            else:
                said = run(need(program), *arguments, cwd=folder, env=AUTHOR).stdout

    assert re.search(r"gain \.+ *" + ("Passed" if HAS_GPU else r"\*+Skipped"), said)
    assert (
        "libwave_lab.so"
        in run("readelf", "-d", folder / "build/release/bin/wave_lab_gain_test").stdout
    )
    assert "fminf" in text_of(folder / "kernels/gain.cu")
    assert (folder / re.search(r"build/profile/\S+", page)[0]).exists()
