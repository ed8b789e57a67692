"""The manual's tables and examples, held against the code."""

import re
import shlex
from itertools import takewhile

import pytest
from support import REPO, SMALL, cuda_qt, make

from cuda_qt_template.answers.check import accept, review
from cuda_qt_template.answers.files import read_answers
from cuda_qt_template.answers.questions import questions
from cuda_qt_template.facts.libraries import libraries
from scripts.write_troubleshooting import PAGE, current_page

ANSWERS = (REPO / "docs/answers.md").read_text()


def table(header):
    """Each row as its cells, and each cell as its code spans, or else its text."""
    lines = takewhile(bool, ANSWERS.split(f"\n| {header} |")[1].splitlines()[2:])
    rows = [line.split("|")[1:-1] for line in lines]
    return [[re.findall("`(.*?)`", cell) or cell.split() for cell in row] for row in rows]


def yaml_example(page, tmp_path):
    text = re.search("```yaml\n(.*?)```", (REPO / "docs" / page).read_text(), re.DOTALL)[1]
    (tmp_path / "example.yaml").write_text(text)
    return tmp_path / "example.yaml"


def test_every_answer_with_its_default_and_its_choices():
    rows = {name: (default, others) for [name], [default], others, _ in table("answer")}
    assert list(rows) == list(questions())
    for name, default in review({}).project.answers.items():
        documented, others = rows[name]
        assert accept({name: documented}).project.answers[name] == default
        assert all(accept({name: other}).project.answers[name] != default for other in others)
        assert set(questions()[name].choices) <= {documented, *others}
    assert rows["cuda_libraries"][1] == list(libraries())


@pytest.mark.parametrize("row", table("you type"), ids=lambda row: row[0][0])
def test_architecture_examples(row):
    [typed], [expected] = row
    assert accept({"architectures": typed}).project.architectures.cmake == expected


@pytest.mark.parametrize("row", table("example"), ids=lambda row: row[0][0])
def test_rule_examples(row):
    [example], [severity], _ = row
    answers = dict(pair.split("=") for pair in shlex.split(example))
    finding = review(answers).findings[0]
    assert str(finding).startswith(severity)
    assert set(answers) <= set(finding.answers)


def test_the_answers_file_example(tmp_path):
    project = accept(read_answers(yaml_example("answers.md", tmp_path))).project
    assert (project.library_type, project.architectures.cmake) == ("shared", "75-real;86-real;89")


def test_the_spec_example(tmp_path):
    spec = yaml_example("matrix.md", tmp_path)
    listed = cuda_qt("matrix", "list", spec, "--project", make(tmp_path, **SMALL))
    assert "CUDA 12.6 rejects gcc-14" in listed.stderr
    assert "package" in listed.stdout


def test_the_troubleshooting_page_is_the_catalogue():
    assert PAGE.read_text() == current_page(), "run scripts/write_troubleshooting.py"


@pytest.mark.parametrize(
    "page", [REPO / "README.md", *sorted(REPO.glob("docs/*.md"))], ids=lambda page: page.name
)
def test_links(page):
    prose = re.sub(r"(?s)```.*?```", "", page.read_text())
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall("(?m)^#+ (.*)", target.read_text().lower())
            assert anchor in [re.sub(r"[^\w-]", "", h.replace(" ", "-")) for h in headings]
