"""Kernels from signatures, run on a GPU from C++ and from Python."""

import sys

import pytest
from support import SMALL, make, run
from support.kernels import OPERATORS, add_kernels, add_real_kernels, random_kernels
from support.python_package import install, run_tests

ANSWERS = SMALL | {"architectures": "native", "python_bindings": True}
REQUIRED = {"GPU_DEMO_REQUIRE_GPU": "ON", "XLA_PYTHON_CLIENT_PREALLOCATE": "false"}


def passes_in_cpp(project, preset):
    said = run("cmake", "--workflow", "--preset", preset, cwd=project, env=REQUIRED).stdout
    return "100% tests passed" in said


def passes_in_python(project, *fixtures):
    return "SKIPPED" not in run_tests(project, install(project) | REQUIRED, *fixtures)


@pytest.mark.parametrize("seed", [1, 2])
def test_random_signatures_pass_with_no_edit(tmp_path, seed):
    project = make(tmp_path, **ANSWERS, sample="none")
    add_kernels(project, random_kernels(seed, 14))
    assert passes_in_cpp(project, "ci")
    assert passes_in_cpp(project, "sanitize")
    assert passes_in_cpp(project, "bench")
    assert passes_in_python(project)


def test_real_kernels(tmp_path):
    project = make(tmp_path, **ANSWERS, sample="none", cuda_libraries="cufft")
    add_real_kernels(project)
    assert passes_in_cpp(project, "ci")
    assert passes_in_python(project, "real_kernels.py")


def test_pytorch_operators(tmp_path):
    project = make(tmp_path, **ANSWERS)
    add_kernels(project, OPERATORS)
    assert passes_in_python(project, "torch_operators.py")


BLUR = """
import torch, gpu_demo
image, other = torch.randint(256, (2, 37, 53, 4), dtype=torch.uint8, device="cuda")
torch.library.opcheck(torch.ops.gpu_demo.blur, (image, 3))
compiled = torch.compile(gpu_demo.blur, fullgraph=True)
traced = torch.jit.trace(lambda x: gpu_demo.blur(x, 3), image)
for result in (compiled(other, 3), traced(other)):
    assert torch.equal(result, gpu_demo.blur(other, 3))
"""


def test_the_image_sample_is_an_operator(tmp_path):
    site = install(make(tmp_path, **ANSWERS, sample="image"))
    run(sys.executable, "-c", BLUR, env=site)
