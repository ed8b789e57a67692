"""Kernels from signatures: random ones, and those of tests/fixtures/real_kernels.yaml."""

import random
import re
import shutil
import textwrap

import yaml

from cuda_qt_template.evolve.add_kernel import KernelOptions, kernel_files
from cuda_qt_template.evolve.checkout import Checkout
from cuda_qt_template.evolve.signature.types import TYPES
from cuda_qt_template.evolve.stored import current_project
from support import FIXTURES, cuda_qt, edit
from support.owner import append

# Many of these are also names in the generated code, in C's library or in Python's.
NAMES = """x y out data size count i threads blocks bytes result handle run binding range index time
    gamma y0 min max len type shape dtype launch guard call torch input output bindings status"""
SIZES = ["n", "h", "w", "batch"]
SCALAR_TYPES = [name for name, row in TYPES.items() if not row.cuda_name]
# One of each kind that Python treats in a way of its own.
OPERATORS = {
    "scale": KernelOptions(),
    "gain": KernelOptions("const float x[n], float factor, float y[n]", backward=True),
    "accumulate": KernelOptions("const float x[n], float y[n]", inout=("y",)),
    "ramp": KernelOptions("float step, float y[n], int n"),
    "spread": KernelOptions("const float x[h][w], float gain, double y[h][w][4], float pair[2]"),
    "kept": KernelOptions("const float x[h][w], uint8_t factor, float y[h][w]", state=True),
}


def random_kernels(seed, count):
    """The options of each, by its name. Every type appears before any is repeated."""
    chance = random.Random(seed)
    types = []

    def next_type():
        if not types:
            types.extend(chance.sample(list(TYPES), len(TYPES)))
        return types.pop()

    return {f"k{number}": _random_options(chance, next_type) for number in range(count)}


def _random_options(chance, next_type):
    names = iter(chance.sample(NAMES.split(), 12))
    sizes = chance.sample(SIZES, chance.randint(1, 3))
    backward = chance.random() < 0.25

    def array(const, element=None):
        choices = [*sizes, *sizes, "3", f"{sizes[0]} / 2 + 1", f"2 * {sizes[-1]} - 1"]
        shape = "".join(f"[{chance.choice(choices)}]" for _ in range(chance.randint(1, 3)))
        return f"{const}{element or next_type()} {next(names)}{shape}"

    inputs = [array("const ") for _ in range(chance.randint(0, 3))]
    outputs = [array("") for _ in range(chance.randint(1, 3))]
    if backward:
        floating = chance.choice([name for name, row in TYPES.items() if row.has_gradient])
        inputs.append(array("const ", floating))
        outputs.append(array("", floating))
    scalars = [f"{chance.choice(SCALAR_TYPES)} {next(names)}" for _ in range(chance.randint(0, 2))]
    declared = [f"{chance.choice(['int', 'size_t', 'unsigned'])} {size}" for size in sizes[1:2]]
    parameters = [*inputs, *outputs, *scalars, *declared]
    chance.shuffle(parameters)
    written = [re.search(r"(\w+)\[", output)[1] for output in outputs]
    return KernelOptions(
        ", ".join(parameters),
        inout=() if backward else tuple(name for name in written if chance.random() < 0.3),
        state=not backward and chance.random() < 0.3,
        backward=backward,
        bench=chance.random() < 0.3,
    )


def add_kernels(project, kernels):
    checkout = Checkout(project)
    for name, options in kernels.items():
        checkout.write(kernel_files(checkout, current_project(checkout), name, options))


OUTER = (
    "const uint16_t a[h], const half b[w], int8_t shift, float table[h][w], long sizes[2],"
    " int64_t calls[1], uint8_t w"
)


def add_outer(project):
    """A kernel written by hand, with no binding. OUTER is its signature."""
    shutil.copy(FIXTURES / "outer.cu", project / "kernels")
    shutil.copy(FIXTURES / "outer.h", project / "include/gpu_demo")
    append(project / "kernels/CMakeLists.txt", "cuda_qt_kernel(outer)\n")
    edit(project / "src/own_statuses.hpp", "// if (", "if (")
    edit(project / "src/own_statuses.hpp", "_SATURATED", "_FIRST_OWN_STATUS")
    edit(project / "src/own_statuses.hpp", "frame is saturated", "shift is negative")


# What lies between these two is the owner's to write.
_PLACES = {
    "body": ("kernels/{}.cu", r"  // EDIT: the kernel's body.*\n", r"}\n\n} // namespace"),
    "launch": ("kernels/{}.cu", r"  // The launch.*\n", r"}\n\nint "),
    "reference": ("tests/{}_test.cpp", r"  // EDIT: the reference.*\n", r"}\n\nint main"),
}


def write_in_place(project, kernel, place, code):
    pattern, start, end = _PLACES[place]
    path = project / pattern.format(kernel)
    found = re.search(rf"(?m)^{start}(?s:.*?)^(?={end})", path.read_text("utf-8"))
    edit(path, found[0], textwrap.indent(textwrap.dedent(code), "  "))


def add_real_kernels(project):
    """The project needs cuFFT."""
    for name, row in yaml.safe_load((FIXTURES / "real_kernels.yaml").read_text("utf-8")).items():
        if "arguments" in row:
            cuda_qt("add", "kernel", name, *row["arguments"], cwd=project)
        for place in _PLACES.keys() & row.keys():
            write_in_place(project, name, place, row[place])
        for line, added in row.get("after", {}).items():
            edit(project / f"kernels/{name}.cu", f"{line}\n", f"{line}\n{added}")
