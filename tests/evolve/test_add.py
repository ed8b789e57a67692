"""What `cuda-qt add` writes and refuses. tests/build/test_evolved.py builds the results."""

import pytest
from support import cuda_qt, make, tree
from support.owner import add_kernel, make_old, text_of, update

from cuda_qt_template.answers.files import read_answers
from cuda_qt_template.answers.findings import Refusal


def test_a_kernel_is_its_files_and_one_line(tmp_path):
    project = make(tmp_path)
    kernels = project / "kernels/CMakeLists.txt"
    kernels.write_bytes(kernels.read_bytes().replace(b"\n", b"\r\n").rstrip())
    before = tree(project)
    said = cuda_qt("add", "kernel", "Sobel3", cwd=project / "tests").stdout
    changed = {name for name, data in tree(project).items() if before.get(name) != data}
    new = {"include/gpu_demo/Sobel3.h", "kernels/Sobel3.cu", "tests/Sobel3_test.c"}
    assert changed == {"kernels/CMakeLists.txt", *new}
    assert all(name in said for name in changed)
    assert kernels.read_bytes().endswith(b"end.\r\ncuda_qt_kernel(Sobel3 TEST)\r\n")


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("vecadd", "kernels/CMakeLists.txt has it"),
        ("VecAdd", "kernels/CMakeLists.txt has it"),
        ("Device", "include/gpu_demo/device.h exists"),
        ("set", "has gpu_demo_set_device"),
        ("vecadd_device", "has gpu_demo_vecadd_device"),
        ("boundary", "a test of the template's"),
        ("cufft", "CUDA library"),
        ("core", "Python package"),
        ("lambda", "keyword in Python"),
        ("aux", "Windows"),
        ("box-blur.cu", "use box_blur"),
        ("3d", "starts with a letter"),
        ("../x", "C identifier"),
        ("x" * 41, "at most 40"),
    ],
)
def test_refused_kernels(tmp_path, name, said):
    project = make(tmp_path, python_bindings=True)
    before = tree(project)
    with pytest.raises(Refusal, match=said):
        add_kernel(project, name, python_bindings=True)
    assert tree(project) == before


def test_a_kernel_needs_a_project_of_todays_layout(tmp_path):
    assert "--project" in cuda_qt("add", "kernel", "a", cwd=tmp_path, status=2).stderr
    old = make_old(tmp_path)
    assert "cuda-qt update" in cuda_qt("add", "kernel", "a", "--project", old, status=2).stderr


@pytest.mark.parametrize(
    ("file", "text", "line", "answers"),
    [
        ("CMakeLists.txt", "# set(CMAKE_CXX_STANDARD 20)", "PRIVATE my_gpu::my_gpu)", {}),
        ("CMakeLists.txt", "target_link_libraries(a m)", "(your_program my_gpu::my_gpu)", {}),
        ("CMakeLists.txt", "target_link_libraries(a m)\ninstall(EXPORT a)", "$<BUILD_INTERF", {}),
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
    (tmp_path / "src").mkdir()
    (tmp_path / "CMakeLists.txt").write_text("add_subdirectory(src)")
    (tmp_path / "src/CMakeLists.txt").write_text("target_link_libraries(${PROGRAM} ${LIBRARY})")
    assert "(your_program gpu::gpu)" in cuda_qt("add", "library", "gpu", cwd=tmp_path).stdout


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
