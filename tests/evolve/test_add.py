"""What `cuda-qt add` writes and refuses. tests/build/test_evolved.py builds the results."""

import pytest
from support import cuda_qt, make, tree
from support.owner import add_kernel, make_old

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
