"""The command under Windows' Python, and what it prints pasted into cmd.exe and PowerShell."""

import os
import re
import shutil

import pytest
import support
from support import EVERYTHING, HOSTILE_TEXT, TOOLS, make, need, run, tree
from support.wine import windows_path, windows_python, wine

pytestmark = pytest.mark.platforms

# Stands in for CMake and for the project's program: says where it was started, and with what.
WITNESS = """#include <stdio.h>
int main(int argc, char** argv) {
  printf("\\nran %s:", fopen("CMakePresets.json", "r") ? "in the project" : "elsewhere");
  for (int i = 1; i < argc; ++i) printf(" [%s]", argv[i]);
  puts("");
}
"""
BOTH_RAN = ["ran in the project: [--workflow] [--preset] [release]", "ran in the project:"]


def cuda_qt(*arguments, **options):
    result = windows_python("-m", "cuda_qt_template", *arguments, **options)
    assert "Traceback" not in result.stderr, result.stderr
    return result


def steps(output, shell):
    lines = re.findall(r"(?m)^    (?:in (\S+): +)?(.+)$", output)
    return "".join(f"{command}\n" for only_in, command in lines if only_in in ("", shell))


def in_cmd(lines, folder):
    """Wine's cmd.exe reads no pipe, so the lines go into a file."""
    (folder / "pasted.bat").write_text(lines, newline="\r\n")
    on_path = {"WINEPATH": windows_path(folder / "windows")}
    return wine("cmd", "/c", "pasted.bat", cwd=folder, env=on_path)


def witnessed(result):
    return re.findall(r"(?m)^ran .*", result.stdout)


def plant_witness(compiler, tools, suffix, project):
    tools.mkdir()
    run(need(compiler), "-xc", "-", "-o", tools / f"cmake{suffix}", stdin=WITNESS)
    (project / "build/release/bin").mkdir(parents=True, exist_ok=True)
    shutil.copy(tools / f"cmake{suffix}", project / "build/release/bin/gpu_demo_app.exe")


@pytest.mark.parametrize("parent", [".", "R&D (new)", "it's $5 [old]"])
def test_the_next_steps_can_be_pasted(tmp_path, parent):
    output = cuda_qt("new", "--no-input", "-o", parent, cwd=tmp_path).stdout
    project = tmp_path / parent / "gpu_demo"

    plant_witness("x86_64-w64-mingw32-gcc-posix", tmp_path / "windows", ".exe", project)
    assert witnessed(in_cmd(steps(output, "cmd.exe"), tmp_path)) == BOTH_RAN

    # PowerShell does not start under Wine. Its Linux build has the same parser, and takes \ for /.
    plant_witness("cc", tmp_path / "linux", "", project)
    on_path = {"PATH": f"{tmp_path}/linux:{os.environ['PATH']}", "POWERSHELL_TELEMETRY_OPTOUT": 1}
    on_path |= {
        "DOTNET_ROOT": TOOLS / "powershell/lib/dotnet",
        "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": 1,
    }
    powershell = [need(TOOLS / "powershell/bin/pwsh"), "-NoProfile", "-Command"]
    pasted = run(*powershell, steps(output, "PowerShell"), cwd=tmp_path, env=on_path)
    assert witnessed(pasted) == BOTH_RAN


def test_the_next_steps_reach_another_drive(tmp_path):
    output = cuda_qt("new", "--no-input", "-o", windows_path(tmp_path)).stdout
    plant_witness(
        "x86_64-w64-mingw32-gcc-posix", tmp_path / "windows", ".exe", tmp_path / "gpu_demo"
    )
    assert witnessed(in_cmd("C:\n" + steps(output, "cmd.exe"), tmp_path)) == BOTH_RAN


def test_windows_generates_the_same_bytes(tmp_path):
    answers = EVERYTHING | {"description": HOSTILE_TEXT, "sample": "image"}
    pairs = [f"{name}={value}" for name, value in answers.items()]
    cuda_qt("new", "--no-input", *pairs, "-o", "图像", cwd=tmp_path)
    assert tree(tmp_path / "图像/gpu_demo") == tree(make(tmp_path / "linux", **answers))


def test_matrix_rows_are_listed_alike_and_run_for_windows(tmp_path):
    (tmp_path / "matrix.yaml").write_text("axes: {library_type: [static, shared]}\n")
    listed = cuda_qt("matrix", "list", "matrix.yaml", cwd=tmp_path).stdout
    assert listed == support.cuda_qt("matrix", "list", "matrix.yaml", cwd=tmp_path).stdout
    ran = cuda_qt("matrix", "run", "matrix.yaml", "--stage", "render", cwd=tmp_path).stdout
    assert len(re.findall(r"(?m)^windows-\S+ +passed", ran)) == 2


def test_doctors_cures_are_for_windows(tmp_path):
    report = cuda_qt("doctor", make(tmp_path).name, cwd=tmp_path, status=1).stdout
    assert "x64 Native Tools" in report
    assert "nvidia.com/drivers" in report
    assert not re.search(r"sudo|apt|ubuntu|pixi|export ", report)
