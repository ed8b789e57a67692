"""Our own pairwise builds, through `cuda-qt matrix run`."""

import re
import xml.etree.ElementTree as ElementTree

import pytest
from support import HAS_GPU, REPO, SMALL, cuda_qt, edit, make, toolkit, tree

from cuda_qt_template.matrix.expand import expand
from cuda_qt_template.matrix.spec import load_spec
from cuda_qt_template.matrix.subject import Subject


def rows_of(name, *marks):
    spec = REPO / "tests" / name
    rows = expand(load_spec(spec, Subject())).rows
    return [pytest.param(spec, row, id=row.id, marks=marks) for row in rows]


@pytest.mark.parametrize(
    ("spec", "row"), rows_of("matrix.yaml") + rows_of("matrix-features.yaml", pytest.mark.full)
)
def test_row(tmp_path, spec, row):
    version = row.settings["cuda_version"]
    options = ["--toolkit", toolkit(version), "-o", tmp_path, "--junit", tmp_path / "junit.xml"]
    cuda_qt("matrix", "run", spec, "--row", row.id, *options)
    log = (tmp_path / f"{row.id}.log").read_text().split("$ cmake --preset")[1]
    assert f"Toolkit:       CUDA {version}" in log
    assert not re.search(r"warning[ :]|CMake Warning", log)
    totals = ElementTree.parse(tmp_path / "junit.xml").getroot().attrib
    assert int(totals["tests"]) >= 2
    assert (totals["skipped"] == "0") == HAS_GPU or row.project.python_bindings


def test_a_bundle_row_has_no_tests_and_ends_in_an_archive(tmp_path):
    (tmp_path / "spec.yaml").write_text("axes: {preset: bundle}\nfixed: {architectures: 75}")
    assert "1 passed" in cuda_qt("matrix", "run", "spec.yaml", "-o", "out", cwd=tmp_path).stdout
    assert list(tmp_path.glob("out/*/build/gpu*demo*.tar.*"))


def test_an_edited_project_where_one_row_fails(tmp_path):
    project = make(tmp_path, **SMALL)
    # CUDA 13 removed this member.
    edit(
        project / "src/device.cpp",
        "= properties.warpSize",
        "= properties.warpSize + 0 * properties.clockRate",
    )
    before = tree(project)
    spec = tmp_path / "spec.yaml"
    spec.write_text(
        "axes: {cuda_version: [12.9, 13.5]}\nfixed: {library_type: shared, -DMINE: 'a b'}"
    )

    toolkits = ["--toolkit", toolkit("12.9"), "--toolkit", toolkit("13.5")]
    options = ["--project", project, "-o", tmp_path / "out", "--summary", tmp_path / "summary.md"]
    result = cuda_qt("matrix", "run", spec, *toolkits, *options, status=1)
    assert re.search(r"cuda12\.9\S+ +passed +\d", result.stdout)
    assert re.search(r"cuda13\.5\S+ +failed", result.stdout)
    for report in (result.stderr, (tmp_path / "summary.md").read_text()):
        assert "Likely cause: cuda13-removed-api" in report
        assert re.search(r"Repeat: cuda-qt matrix run .* --row \S+cuda13\.5", report)
    (library,) = tmp_path.glob("out/*cuda12.9*/build/libgpu_demo.so")
    assert "MINE:UNINITIALIZED=a b" in library.with_name("CMakeCache.txt").read_text()
    assert tree(project) == before


def test_a_row_fails_if_the_project_overrides_its_answer(tmp_path):
    (tmp_path / "tree").mkdir()
    (tmp_path / "tree/CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.18)\nproject(theirs NONE)\n"
        "set(BUILD_SHARED_LIBS TRUE)\nset(CMAKE_CUDA_ARCHITECTURES 86-real 75)\n"
    )
    (tmp_path / "spec.yaml").write_text(
        "axes: {library_type: [static, shared]}\nfixed: {architectures: 75 86}"
    )
    result = cuda_qt("matrix", "run", "spec.yaml", "--project", "tree", cwd=tmp_path, status=1)
    assert "1 passed" in result.stdout
    assert "asks for BUILD_SHARED_LIBS=OFF, but the project sets it to 'TRUE'" in result.stderr
