import json
import re
import sys
import xml.etree.ElementTree as ElementTree
from pathlib import PurePath

import pytest
import tomli
import yaml
from support import EVERYTHING, HOSTILE_TEXT, REPO, make, need, run, tree
from support.kernels import add_kernels, random_kernels
from support.owner import add_kernel

from cuda_qt_template.answers.check import accept
from cuda_qt_template.matrix.expand import expand
from cuda_qt_template.matrix.spec import load_spec
from cuda_qt_template.matrix.subject import Subject
from cuda_qt_template.render.features import Owner
from cuda_qt_template.render.files import project_files, record_of

READERS = {
    ".json": json.loads,
    ".yml": yaml.safe_load,
    ".yaml": yaml.safe_load,
    ".toml": tomli.loads,
    ".ui": ElementTree.fromstring,
}
# What an answer leaves in the project's paths and text only when it is on.
TRACES = {
    "python_bindings": r"nanobind|SKBUILD|pyproject|pytest|^python\b",
    "qmake": r"\.pr[io]\b|qmake6|^qmake",
    "gtest": r"(?i)\bgtest\b(?!: false)|googletest",
}


def covering(strength):
    spec = load_spec(None, Subject())
    spec.axes["cuda_libraries"] = ["none", "cublas nvml"]
    spec.axes["sample"] = ["vecadd", "image", "stream", "none"]
    return [row.project for row in expand(spec, strength).rows]


def test_three_wise():
    templates = {}
    for project in covering(3):
        answers, files = project.answers, project_files(project)
        del files[".cuda-qt.base"]
        for name in [n for n, f in record_of(project).files.items() if f.owner is Owner.TEMPLATE]:
            text = files.pop(name)
            assert templates.setdefault(name, text) == text, f"{name} differs between projects"
        for name, text in files.items():
            leftover = re.search(r"(?<!\$)\{\{|\{[%#]|cookiecutter| +$|\n\n\n\n", name + text, re.M)
            assert not leftover, (name, answers)
            READERS.get(PurePath(name).suffix, str)(text)

        everything = "\n".join([*files, *files.values()])
        for answer, trace in TRACES.items():
            assert bool(re.search(trace, everything, re.M)) == answers[answer], (answer, answers)
        assert ("cublas" in everything.lower()) == (answers["cuda_libraries"] != "none")
        assert ("vecadd" in everything.lower()) == project.vecadd
        assert ("blur" in everything.lower()) == project.image
        assert (".gitlab-ci.yml" in files) == (answers["ci"] == "gitlab")
        assert (".github/workflows/ci.yml" in files) == (answers["ci"] == "github")
    assert not re.search("vecadd|blur|gpu_demo", "".join(templates.values()), re.IGNORECASE)


def test_the_default_project_stays_small():
    project = accept({}).project
    lines = {name: text.count("\n") for name, text in project_files(project).items()}
    not_the_owners = ("cmake/cuda-qt/", ".cuda-qt.base")
    assert sum(lines.values()) <= 4500
    assert sum(n for name, n in lines.items() if not name.startswith(not_the_owners)) <= 1706


def test_the_templates_own_files_hold_no_jinja():
    files = record_of(accept(EVERYTHING).project).files
    texts = {name: file.text for name, file in files.items() if file.owner is Owner.TEMPLATE}
    assert [name for name, text in texts.items() if re.search(r"\{\{|\{[%#]", text)] == []


@pytest.mark.parametrize("project", covering(2))
def test_stock_cookiecutter_writes_the_same(cookies, tmp_path, project):
    result = cookies.bake(project.answers, template=str(REPO))
    assert result.exception is None
    assert tree(result.project_path) == tree(make(tmp_path, **project.answers))


def test_text_stays_text(tmp_path):
    project = make(tmp_path, **EVERYTHING, project_name=HOSTILE_TEXT, description=HOSTILE_TEXT)
    stored = yaml.safe_load((project / ".cuda-qt.yaml").read_text("utf-8"))["default_context"]
    assert {
        stored["project_name"],
        tomli.loads((project / "pixi.toml").read_text("utf-8"))["workspace"]["description"],
        tomli.loads((project / "pyproject.toml").read_text("utf-8"))["project"]["description"],
    } == {HOSTILE_TEXT}


def test_files_that_cannot_pin_a_toolkit_are_left_out(tmp_path):
    files = tree(make(tmp_path, cuda_version="14.0"))
    assert not {"pixi.toml", ".devcontainer", ".github"} & set(files)


@pytest.mark.parametrize(
    ("slug", "answers"),
    [
        ("gpu_demo", {"sample": "none"}),
        ("x", EVERYTHING),
        ("a_long_" + "name_" * 11 + "xy", EVERYTHING),
        ("gpu_demo", {"sample": "image", "front_end": "qt", "python_bindings": True}),
        ("gpu_demo", {"sample": "stream", "front_end": "qt"}),
        ("gpu_demo", {"sample": "stream"}),
    ],
)
def test_formatters_have_nothing_to_change(tmp_path, slug, answers):
    project = make(tmp_path, **answers, project_slug=slug)
    add_kernel(project, "scale", **answers, project_slug=slug)
    add_kernels(project, random_kernels(seed=3, count=8))
    suffixes = (".c", ".h", ".cpp", ".hpp", ".cu", ".cuh")
    sources = [path for path in project.rglob("*") if path.suffix in suffixes]
    run(need("clang-format"), "--dry-run", "--Werror", *sources)
    assert run(need("gersemi"), "--diff", "--no-cache", "--workers=1", project).text == ""
    if "python_bindings" in answers:
        options = ["--isolated", "--no-cache", "--line-length=100"]
        run(need("ruff"), "check", "--select=B,E,F,UP,W", "--ignore=E501", *options, project)


def check_schema(schema, *files):
    run(sys.executable, "-m", "check_jsonschema", "--builtin-schema", f"vendor.{schema}", *files)


@pytest.mark.build
def test_ci_files(tmp_path):
    variants = [{}, EVERYTHING, {"architectures": "native", "cuda_version": "11.8"}]
    github = [REPO / "examples/github-matrix.yml", REPO / ".github/workflows/ci.yml"]
    gitlab = [REPO / "examples/gitlab-matrix.yml"]
    for number, answers in enumerate(variants):
        github.append(make(tmp_path / f"h{number}", **answers) / ".github/workflows/ci.yml")
        gitlab.append(make(tmp_path / f"l{number}", **answers, ci="gitlab") / ".gitlab-ci.yml")
    need("shellcheck")
    run(need("actionlint"), *github)
    check_schema("github-workflows", *github)
    check_schema("gitlab-ci", *gitlab)
