"""The Python files of a kernel that has a signature."""

from dataclasses import dataclass

from ..answers.project import Project
from ..render.features import FEATURES_FOLDER
from ..render.files import render_tree
from .signature.binding_code import BindingCode
from .signature.kernel_code import KernelCode
from .signature.python_examples import PythonExamples


@dataclass(frozen=True)
class BoundKernel:
    name: str
    code: KernelCode
    header: str  # as an #include names it
    has_host_function: bool = True
    has_device_function: bool = True


def render_binding(
    project: Project, kernel: BoundKernel, backward: BoundKernel | None = None
) -> dict[str, str]:
    binding = BindingCode(kernel.name, kernel.code)
    return render_tree(
        FEATURES_FOLDER / "kernel/typed_python",
        project=project,
        name=kernel.name,
        function=kernel.code.function,
        kernel=kernel.code,
        header=kernel.header,
        has_host_function=kernel.has_host_function,
        has_device_function=kernel.has_device_function,
        device="cuda" if kernel.has_device_function else "cpu",
        binding=binding,
        gradient=backward and BindingCode(backward.name, backward.code),
        python_test=PythonExamples(binding, project.id),
    )
