"""What `cuda-qt add library` writes and refuses. test_applications.py builds it."""

import pytest
from support import cuda_qt, tree
from support.owner import text_of, update

from cuda_qt_template.answers.files import read_answers
from cuda_qt_template.answers.findings import Refusal


@pytest.mark.parametrize(
    ("file", "text", "line", "answers"),
    [
        ("CMakeLists.txt", "# set(CMAKE_CXX_STANDARD 20)", "(your_program my_gpu::my_gpu)", {}),
        ("CMakeLists.txt", "set(CMAKE_CXX_STANDARD 23)", "(My-GPU)", {"cxx_standard": "20"}),
        ("CMakeLists.txt", 'set(X "MultiThreaded$<$<CONFIG:Debug>:Debug>DLL")', "(My-GPU)", {}),
        ("CMakeLists.txt", "set(X MultiThreaded)", "(My-GPU)", {"crt_mode": "static"}),
        ("a.pro", "CONFIG += c++2a", "(My-GPU/My-GPU.pri)", {"cxx_standard": "20", "qmake": True}),
    ],
)
def test_a_library_fits_its_application(tmp_path, file, text, line, answers):
    (tmp_path / file).write_text(text)
    assert line in cuda_qt("add", "library", "My-GPU", cwd=tmp_path).stdout
    assert text_of(tmp_path / file) == text
    expected = {"cxx_standard": "17", "crt_mode": "dynamic", "qmake": False} | answers
    stored = read_answers(tmp_path / "My-GPU/.cuda-qt.yaml")
    assert {name: str(stored[name]).lower() for name in expected} == {
        name: str(value).lower() for name, value in expected.items()
    }
    extras = {"app", "pixi.toml", ".github", ".vscode", ".devcontainer", ".clangd", "My-GPU.pro"}
    assert extras.isdisjoint(tree(tmp_path / "My-GPU"))


def test_the_program_may_be_in_a_folder_below(tmp_path):
    (tmp_path / "all.pro").write_bytes(b"\xef\xbb\xbfTEMPLATE = subdirs\r\n")
    for name, text in {"core/core.pro": "TEMPLATE = lib", "src/gui/gui.pro": "QT += gui"}.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(text)
    said = cuda_qt("add", "library", "gpu", cwd=tmp_path).stdout
    assert "(src/gui/gui.pro)" in said
    assert "    include(../../gpu/gpu.pri)\n" in said


def test_an_earlier_library_is_not_taken_for_the_application(tmp_path):
    (tmp_path / "CMakeLists.txt").write_text("project(viewer)")
    cuda_qt("add", "library", "first", "cxx_standard=20", cwd=tmp_path)
    cuda_qt("add", "library", "second", cwd=tmp_path)
    assert str(read_answers(tmp_path / "second/.cuda-qt.yaml")["cxx_standard"]) == "17"


def test_a_library_is_updated_as_one(tmp_path, git):
    (tmp_path / "CMakeLists.txt").write_text("project(viewer)")
    cuda_qt("add", "library", "gpu", "sample=none", "--project", tmp_path)
    library = tmp_path / "gpu"
    assert not update(library).changes
    assert "gpu.pri" in update(library, qmake=True).changes
    assert not (library / "pixi.toml").exists()
    with pytest.raises(Refusal, match="leaves this to the application"):
        update(library, front_end="qt")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["viewer"], "use viewer_gpu"),
        (["src"], "src exists"),
        (["a/b"], "ASCII letters"),
        (["gpu", "ci=github"], "leaves this to the application"),
        (["gpu", "project_slug=other"], "is the slug"),
        (["gpu", "--project", "src"], "no CMakeLists.txt and no .pro file"),
    ],
)
def test_refused_libraries(tmp_path, arguments, said):
    (tmp_path / "CMakeLists.txt").write_text("project(Viewer CXX)")
    (tmp_path / "src").mkdir()
    (tmp_path / "src/main.cpp").touch()
    before = tree(tmp_path)
    assert said in cuda_qt("add", "library", *arguments, cwd=tmp_path, status=2).stderr
    assert tree(tmp_path) == before
