"""What `add kernel` and `add binding` read and refuse. tests/build builds the results."""

import shlex
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import SMALL, commit, cuda_qt, make, tree
from support.kernels import OUTER, add_kernels, add_outer, random_kernels

from cuda_qt_template.answers.findings import Refusal
from cuda_qt_template.evolve.add_binding import binding_commands, binding_files
from cuda_qt_template.evolve.add_kernel import KernelOptions
from cuda_qt_template.evolve.checkout import Checkout
from cuda_qt_template.evolve.signature.parse import parse_signature
from cuda_qt_template.evolve.stored import current_project

CLEAN = "const float x[n], float gain, unsigned int y[n][4]"
PYTHON = SMALL | {"sample": "none", "python_bindings": True}


@pytest.mark.parametrize(
    "text",
    [
        "const float x[n],\r\n\tfloat gain, // linear\r\n\tunsigned y[n][4] /* rgba */",
        "__global__ void shade(float const x[n], const float gain, int unsigned y[n][2 * 2]) {",
        "(const float x[restrict n], float gain, unsigned y[n][4]);",
        "“const\u00a0float x[n]，float gain，unsigned y[ n ][4],”",
        "\ufeff'const float x[n], float gain, unsigned y[n][4]'\n",
    ],
)
def test_a_signature_as_people_paste_it(text):
    assert parse_signature(text) == parse_signature(CLEAN)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (KernelOptions("const float* x, float y[n]"), r"parameter 1.*\n.*const float x\[n\]"),
        (KernelOptions("const float x[n], float y[]"), r"parameter 2.*\n.*float y\[n\]"),
        (KernelOptions("const float4 x[n], float y[n]"), r"float x\[n\]\[4\]"),
        (KernelOptions("const float x[n] float y[n]"), "put commas"),
        (KernelOptions("const float in[n], float out[n]"), "keyword in Python"),
        (KernelOptions("float new[n]"), "C\\+\\+ keyword"),
        (KernelOptions("float y[blockDim]"), "name of CUDA's"),
        (KernelOptions("float y[n], void* stream"), "gets a stream by itself"),
        (KernelOptions("float y[n], half gain"), "only for arrays"),
        (KernelOptions("float y[n], float n"), "is no integer"),
        (KernelOptions("float y[n], int y"), "two parameters"),
        (KernelOptions("float y[n / 0]"), "divides"),
        (KernelOptions("float y[h * w]"), r"\[h\]\[w\]"),
        (KernelOptions("float y[n - n]"), "always be empty"),
        (KernelOptions("const float x[n]"), "no output"),
        (KernelOptions(""), "no parameters"),
        (KernelOptions("float y[n]," * 200), "longer than"),
        (KernelOptions(CLEAN, inout=("x",)), "no output of the signature"),
        (KernelOptions(CLEAN, backward=True), "floating type"),
        (KernelOptions(state=True, backward=True), "no PyTorch operator"),
        (KernelOptions("const float grad_y[n], float y[n]", backward=True), "two parameters"),
    ],
)
def test_refused_signatures(unchanged_project, options, said):
    with pytest.raises(Refusal, match=said):
        add_kernels(unchanged_project, {"shade": options})


@pytest.fixture(scope="module")
def unchanged_project(tmp_path_factory):
    project = make(tmp_path_factory.mktemp("refusals"), **PYTHON)
    add_outer(project)
    before = tree(project)
    yield project
    assert tree(project) == before


WORDS = "const float int unsigned long half bool struct void x y n 0 4 [ ] [n] ( ) * / - , ; = ..."


@given(st.lists(st.sampled_from(WORDS.split()), max_size=8).map(" ".join))
def test_any_text_is_read_or_refused(text):
    for whole in (text, f"float z[{text}]", f"{text} z[n], float y[n]"):
        try:
            signature = parse_signature(whole)
        except Refusal:
            continue
        assert parse_signature(signature.text) == signature


def test_the_command_refuses_with_status_2(unchanged_project):
    said = cuda_qt("add", "kernel", "k", "float* y", cwd=unchanged_project, status=2).stderr
    assert "float y[n]" in said


@pytest.mark.parametrize(
    ("name", "signature", "said"),
    [
        ("outre", OUTER, "outer"),
        ("outer", OUTER.replace("uint16_t", "int16_t"), r"it has const uint16_t\* a where"),
        ("outer", OUTER.replace("float table", "const float table"), r"it has float\* table"),
        ("outer", OUTER.replace("[h]", "[3]"), "it has 8 parameters"),
        ("outer", OUTER.replace("uint8_t w", "uint8_t h"), "it has uint8_t w where"),
    ],
)
def test_a_binding_must_fit_the_header(unchanged_project, name, signature, said):
    checkout = Checkout(unchanged_project)
    with pytest.raises(Refusal, match=said):
        binding_files(checkout, current_project(checkout), name, signature)


def test_sizes_cannot_change_places_unnoticed(tmp_path):
    project = make(tmp_path, **SMALL, python_bindings=True)
    add_kernels(
        project, {"k": KernelOptions("float y[height][width], size_t width, size_t height")}
    )
    said = cuda_qt("add", "binding", "k", "float y[h][w]", cwd=project, status=2).stderr
    assert "it has size_t width where the signature has size_t h" in said


def test_a_binding_needs_the_python_package(tmp_path):
    said = cuda_qt("add", "binding", "vecadd", CLEAN, cwd=make(tmp_path), status=2).stderr
    assert "update python_bindings=true" in said


def test_the_printed_commands_give_the_bindings_that_add_kernel_would_have(tmp_path, git):
    kernels = random_kernels(seed=3, count=8)
    assert {(each.state, each.backward) for each in kernels.values()} > {(0, 1), (1, 0)}
    early, late = make(tmp_path / "a", **PYTHON), make(tmp_path / "b", **SMALL, sample="none")
    for project in (early, late):
        add_kernels(project, kernels)
    commit(late)
    said = cuda_qt("update", "python_bindings=true", cwd=late).text

    checkout = Checkout(late)
    commands = binding_commands(checkout, current_project(checkout))
    assert list(commands) == list(kernels)
    for command in commands.values():
        assert command in said
        _, _, _, name, signature, *options = shlex.split(command)
        files = binding_files(checkout, current_project(checkout), name, signature, options[1::2])
        checkout.write(files)
    for folder in ("python", "tests/python"):
        assert tree(late / folder) == tree(early / folder)
    with pytest.raises(Refusal, match="has a binding already"):
        binding_files(checkout, current_project(checkout), name, signature, options[1::2])


def test_the_command_for_a_kernel_with_no_signature(tmp_path):
    project = make(tmp_path, **PYTHON)
    add_kernels(project, {"gain": KernelOptions()})
    add_outer(project)
    shutil.rmtree(project / "python")
    checkout = Checkout(project)
    commands = binding_commands(checkout, current_project(checkout))
    assert "const uint16_t a[...], const TYPE b[...], int8_t shift" in commands["outer"]
    assert "gain_binding.cpp" in cuda_qt(*shlex.split(commands["gain"])[1:], cwd=project).stdout
