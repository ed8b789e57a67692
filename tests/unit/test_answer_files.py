import pytest

from cuda_qt_template.answers.check import accept
from cuda_qt_template.answers.files import read_answers, read_stamp
from cuda_qt_template.answers.findings import Refusal

CLEAN = {
    "project_name": "图像 🚀",
    "architectures": "75;86;89",
    "cuda_version": "12.4",
    "cxx_standard": "20",
    "library_type": "shared",
    "gtest": False,
}
TYPED = """\
Project-Name: 图像 🚀
 # a comment
architectures: [75, 8.6, RTX 4090]
cuda_version: 12.4.1
CXX_STANDARD: c++20
library type: " Dynamic "
gtest: Off
crt_mode: /MD
description:
"""
JSON = """{
\t"project_name": "\\u56fe\\u50cf \\ud83d\\ude80", "architectures": [75, 8.6, "sm_89"],
\t"cuda_version": 12.4, "cxx_standard": 20, "library_type": "shared", "gtest": 0, "ci": null
}"""
NESTED = "default_context:\n" + "".join(f"  {line}\n" for line in TYPED.splitlines())


def read(tmp_path, data):
    (tmp_path / "answers").write_bytes(data)
    return accept(read_answers(tmp_path / "answers")).project


@pytest.mark.parametrize("text", [TYPED, JSON, NESTED, f"---\n{TYPED}...\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_as_people_save_it(tmp_path, text, encoding, newline):
    assert read(tmp_path, text.replace("\n", newline).encode(encoding)) == accept(CLEAN).project


LAUGHS = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"gtest: yes\nGTest: no", "'gtest' is repeated"),
        (b'{"ci": "none", "ci": "github"}', "repeated"),
        (b"cuda_version: 12.10", "12.10 does not exist"),
        (b"default_context:\nfront_end: qt", "is it indented"),
        (b"front_end=qt", "key: value"),
        (b"front_end: [qt, none]", "not a single value"),
        (b"description: !important note", "tag"),
        (b"ci: none\n\tgtest: no", "tab on line 2"),
        (b"default_context:\n\tci: none", "replace the tabs with spaces"),
        (b"ci:\tnone", "tab on line 1"),
        ("ci: none\ngtest:\xa0no\nqmake: no".encode(), "line 2 has a no-break"),
        ("description: a\xa0b\nci: [".encode(), "bad YAML on line 2"),
        (b"ci: *nothing", "undefined alias"),
        pytest.param(
            b"a: &a " + b"x" * 200_000 + b"\narchitectures: [" + b"*a," * 5000 + b"]",
            "1 MiB, counting what its aliases repeat",
            id="long alias",
        ),
        (b"ci: none\n---\nci: github", "several YAML documents"),
        ("project_name: Müller".encode("latin-1"), "save it as UTF-8"),
        (b"a: &a [*a]", "recursive"),
        pytest.param(LAUGHS.encode(), "aliases", id="laughs"),
        pytest.param(b"[" * 22 + b"]" * 22, "nests deeper", id="json just too deep"),
        pytest.param(b"a: " + b"[a, " * 14 + b"]" * 14, "nests deeper", id="yaml just too deep"),
        pytest.param(b"[" * 500_000, "nests deeper", id="json depth"),
        pytest.param(b"a: " + b"[" * 500_000, "nests deeper", id="yaml depth"),
        pytest.param(b"#" * (1 << 20) + b"\n", "1 MiB", id="size"),
    ],
)
def test_refused(tmp_path, data, said):
    with pytest.raises(Refusal, match=said):
        read(tmp_path, data)


def test_a_mistake_in_json_is_named_as_such(tmp_path):
    (tmp_path / "a.json").write_text('{\n  "ci": "none"\n  "gtest": false\n}')
    with pytest.raises(Refusal, match="bad JSON on line 3: Expecting ','"):
        read_answers(tmp_path / "a.json")


def test_an_empty_file_gets_a_warning(tmp_path):
    (tmp_path / "a.yaml").write_text("# nothing\n")
    warnings = []
    assert read_answers(tmp_path / "a.yaml", warnings.append) == {}
    assert [warning.reason for warning in warnings] == ["holds no answers"]


def test_a_stamp_says_which_application_a_library_is_part_of(tmp_path):
    path = tmp_path / ".cuda-qt.yaml"
    path.write_text("template_version: 0.2.0\npart_of: qmake\ndefault_context: {ci: none}")
    assert (read_stamp(path), read_answers(path)) == (("0.2.0", "qmake", ""), {"ci": "none"})


def test_a_flood_of_bad_keys_is_counted(tmp_path):
    with pytest.raises(Refusal, match="and 480 more") as refusal:
        read(tmp_path, b"".join(b"key%d: x\n" % n for n in range(500)))
    assert len(str(refusal.value)) < 8000


@pytest.mark.parametrize(
    ("line", "value", "advised"),
    [
        ("project_name: Solver #2", "Solver", "'Solver #2'"),
        ("project_name: Solver # 2", "Solver", "'Solver # 2'"),
        ("description: #1 in its field", None, "'#1 in its field'"),
        ("project_name: 'Solver #2'", "Solver #2", None),
        ("project_name: C#", "C#", None),
        ("project_name: Solver # shown in the title", "Solver", None),
        ("ci: none #later", "none", None),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_text_that_yaml_takes_for_a_comment(tmp_path, line, value, advised, encoding):
    (tmp_path / "answers").write_bytes(f"{line}\r\n".encode(encoding))
    warnings = []
    assert [*read_answers(tmp_path / "answers", warnings.append).values()] == [value]
    assert [w.cure.split("quotes around the text: ")[1] for w in warnings] == [advised] * bool(
        advised
    )
