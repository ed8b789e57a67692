"""The values with which the generated Python test calls a kernel."""

from dataclasses import dataclass

from .binding_code import BindingCode
from .examples import Examples
from .model import Parameter

# gradcheck's defaults are for double. A coarser type needs a larger step, and more room.
_GRADCHECK_TOLERANCES = {
    "bfloat16": ", eps=0.25, atol=0.25, rtol=0.1",
    "float16": ", eps=0.05, atol=0.1, rtol=0.05",
    "float32": ", eps=1e-3, atol=1e-2, rtol=1e-2",
    "complex64": ", eps=1e-3, atol=1e-2, rtol=1e-2",
}


@dataclass(frozen=True)
class PythonExamples:
    binding: BindingCode
    package: str

    @property
    def sizes(self) -> str:
        return ", ".join(map(str, self._sizes.values()))

    @property
    def arguments(self) -> list[str]:
        """With no input, only `out` can say on which device the kernel works."""
        arguments = [self._argument(parameter) for parameter in self.binding.given]
        if not self.binding.kernel.inputs:
            outputs = ", ".join(map(self._tensor, self.binding.kernel.outputs))
            arguments.append(f"({outputs})" if len(self.binding.kernel.outputs) > 1 else outputs)
        return arguments

    @property
    def differentiable(self) -> list[int]:
        given = enumerate(self.binding.given)
        return [index for index, p in given if p.dimensions and p.type.has_gradient]

    @property
    def gradcheck_tolerances(self) -> str:
        used = {array.type.dtype for array in self.binding.kernel.arrays}
        return next((text for dtype, text in _GRADCHECK_TOLERANCES.items() if dtype in used), "")

    @property
    def _sizes(self) -> dict[str, int]:
        return Examples(self.binding.kernel).small_sizes

    def _argument(self, parameter: Parameter) -> str:
        if parameter.dimensions:
            return self._tensor(parameter)
        example = {"bool": "True", "int": "2", "float": "1.5"}[parameter.type.in_python]
        return str(self._sizes.get(parameter.name, example))

    def _tensor(self, array: Parameter) -> str:
        shape = [dimension.value(self._sizes) for dimension in array.dimensions]
        dtype = f"torch.{array.type.dtype}"
        if array.type.depends_on_platform:
            dtype = f'getattr(torch, {self.package}._core._dtypes["{array.type.dtype}"])'
        if array.type.has_gradient:
            return f"torch.randn({shape}, dtype={dtype}).to(device)"
        return f"torch.randint(2, {shape}).to(device, {dtype})"
