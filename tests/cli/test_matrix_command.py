import json
import os
import xml.etree.ElementTree as ElementTree

import pytest
from support import cuda_qt, make, tree
from support.terminal import Terminal

from cuda_qt_template.matrix.expand import expand
from cuda_qt_template.matrix.output import claimed
from cuda_qt_template.matrix.spec import load_spec
from cuda_qt_template.matrix.steps import THIS_SYSTEM
from cuda_qt_template.matrix.subject import Subject


@pytest.fixture
def spec(tmp_path):
    (tmp_path / "spec.yaml").write_text("axes: {library_type: [static, shared]}")
    return tmp_path / "spec.yaml"


def test_list_is_deterministic_and_keeps_stdout_clean():
    first, second = (
        cuda_qt("matrix", "list", "--format", "json", env={"PYTHONHASHSEED": n}) for n in "12"
    )
    assert first.stdout == second.stdout
    assert "left out: front_end, crt_mode" in first.stderr
    github = cuda_qt("matrix", "list", "--format", "github").stdout
    assert github.count("\n") == 1
    assert json.loads(github) == {"include": json.loads(first.stdout)}


@pytest.mark.parametrize(
    "arguments",
    [
        ["list", "--shard", "0/2"],
        ["list", "--row", "x"],
        ["run", "--toolkit", "/nowhere"],
        ["run", "--jobs", "0"],
    ],
)
def test_bad_usage(arguments):
    assert arguments[1] in cuda_qt("matrix", *arguments, status=2).stderr


def test_render_on_a_terminal(tmp_path, spec):
    terminal = Terminal("matrix", "run", spec, "--stage", "render", "-o", "out", cwd=tmp_path)
    terminal.wait_for("Rows")
    assert terminal.exit_status() == 0
    assert "2 rows, 2 passed." in terminal.text
    (rendered,) = tmp_path.glob("out/*shared*/gpu_demo")
    assert tree(rendered) == tree(make(tmp_path, library_type="shared"))


def test_rows_that_cannot_be_built_here(tmp_path, spec):
    spec.write_text(
        "axes: {cuda_version: [12.3]}\ninclude: [{os: windows}, {host_compiler: gcc-7}]"
    )
    result = cuda_qt("matrix", "run", spec, "-o", tmp_path, "--junit", tmp_path / "j.xml", status=1)
    assert "3 rows, 3 cannot build here" in result.stdout
    assert ElementTree.parse(tmp_path / "j.xml").getroot().get("errors") == "3"


def test_run_takes_this_system_where_the_spec_names_none(tmp_path, spec):
    plain = load_spec(spec, Subject())
    listed, on_windows = (expand(s).rows for s in (plain, plain.defaulting_to("windows")))
    assert {row.os for row in on_windows} == {"windows"}
    assert [row.listed_id for row in on_windows] == [row.id for row in listed]

    result = cuda_qt(
        "matrix", "run", spec, "--stage", "render", "--row", listed[0].id, "-o", tmp_path
    )
    assert f"\n{'windows' if os.name == 'nt' else 'linux'}-release-" in result.stdout

    spec.write_text("axes: {host_compiler: [gcc]}\ninclude: [{os: windows}]")
    mixed = expand(load_spec(spec, Subject()).defaulting_to("windows")).rows
    assert [row.os for row in mixed] == ["linux", "windows"]


def test_a_refused_run_leaves_no_older_report(tmp_path):
    (tmp_path / "j.xml").write_text('<testsuites errors="0"/>')
    cuda_qt("matrix", "run", "missing.yaml", "--junit", "j.xml", cwd=tmp_path, status=2)
    assert ElementTree.parse(tmp_path / "j.xml").getroot().get("errors") == "1"


@pytest.mark.skipif(os.name == "nt", reason="needs /dev")
def test_a_report_to_a_stream(tmp_path, spec):
    options = ["--stage", "render", "--shard", "1/2", "-o", tmp_path, "--summary", "/dev/stdout"]
    assert cuda_qt("matrix", "run", spec, *options).stdout.count("## Test matrix") == 1


def test_rows_in_a_folder_are_claimed_one_by_one(tmp_path, spec):
    static, shared = expand(load_spec(spec, Subject())).rows
    command = ["matrix", "run", spec, "--stage", "render", "-o", tmp_path / "out", "--row"]
    with claimed(
        tmp_path / "out", expand(load_spec(spec, Subject()).defaulting_to(THIS_SYSTEM)).rows[:1]
    ):
        assert "another `cuda-qt matrix run`" in cuda_qt(*command, static.id, status=2).stderr
        cuda_qt(*command, shared.id)
    cuda_qt(*command, static.id)
