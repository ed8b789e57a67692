"""`explain` on the logs of builds that really broke."""

from pathlib import Path

import pytest
import yaml
from support import FIXTURES, need, run, too_new_gcc, toolkit

from cuda_qt_template.explain.diagnosis import explain
from cuda_qt_template.explain.logs import Log
from cuda_qt_template.facts.qt import qt_module_of

BROKEN = yaml.safe_load((FIXTURES / "broken_builds.yaml").read_text("utf-8"))
PRELUDE = """
echo '__global__ void k() {} int main() { k<<<1, 1>>>(); }' > k.cu
project() {
  printf 'cmake_minimum_required(VERSION 3.25)\\nproject(p %s)\\n%s\\n' "$1" "$2" > CMakeLists.txt
  cmake -G Ninja -B build "${@:3}"
}
exec 2>&1
"""


def causes(tmp_path, commands):
    tools = {"NVCC12": toolkit("12.9") / "bin/nvcc", "NVCC13": toolkit("13.5") / "bin/nvcc"}
    tools |= {"CUDA13": toolkit("13.5"), "NEW_GCC": too_new_gcc()}
    log = run("bash", "-c", PRELUDE + commands, cwd=tmp_path, env=tools, status=None).stdout
    assert log
    return [cause.id for cause in explain(Log(log))], log


@pytest.mark.parametrize("failure", BROKEN)
def test_names_the_cause_first(tmp_path, failure):
    found, log = causes(tmp_path, BROKEN[failure])
    assert found[:1] == [failure], log


@pytest.mark.parametrize(
    "commands",
    [
        "project CUDA 'add_executable(k k.cu)' && cmake --build build -v",
        "echo 'int f() { return undeclared; }' >> k.cu; $NVCC13 -c k.cu",
        "echo 'int f(); int main() { return f(); }' > c.cpp; c++ c.cpp",
    ],
)
def test_knows_no_cause(tmp_path, commands):
    found, log = causes(tmp_path, commands)
    assert found == [], log


def test_qts_classes_are_in_the_modules_that_the_table_says():
    include = Path(run(need("qmake6"), "-query", "QT_INSTALL_HEADERS").stdout.strip())
    headers = [header for header in include.glob("Qt*/Q*") if qt_module_of(header.name)]
    assert len(headers) > 100
    # Qt keeps a few old headers that lead to another module.
    homes = {(header.name, header.parent.name) for header in headers}
    assert {
        name for name, _ in homes if (name, f"Qt{qt_module_of(name).name}") not in homes
    } == set()
