"""The pieces of a kernel's header and of its .cu file."""

import re
from dataclasses import dataclass

from .model import Parameter, Signature, product
from .types import SIZE_T


@dataclass(frozen=True)
class KernelCode(Signature):
    function: str = ""  # the host function's name
    state: bool = False

    @property
    def called_with(self) -> list[Parameter]:
        """The parameters of the host function, after the state."""
        return [p for p in self.parameters if not (self.state and p in self.sizes)]

    @property
    def c_parameters(self) -> list[str]:
        state = [f"{self.function}_state* state"] if self.state else []
        return state + [f"{p.c_type} {p.name}" for p in self.called_with]

    @property
    def create_parameters(self) -> list[str]:
        return [f"{self.function}_state** state", *(f"{s.c_type} {s.name}" for s in self.sizes)]

    @property
    def kernel_parameters(self) -> list[str]:
        """Every size is a size_t here, so that products of them do not overflow."""
        parameters = []
        for parameter in self.parameters:
            if parameter.dimensions:
                c_type = f"{parameter.pointer_to(parameter.type.on_gpu)} __restrict__"
            else:
                c_type = "size_t" if parameter in self.sizes else parameter.c_type
            parameters.append(f"{c_type} {parameter.name}")
        return parameters

    @property
    def launch_arguments(self) -> list[str]:
        return [
            p.typed_pointer if p.dimensions else self.as_size_t(p.name) for p in self.parameters
        ]

    @property
    def buffer_arguments(self) -> list[str]:
        """With which the host function calls the device function."""
        state = ["state"] if self.state else []
        return state + [
            f"{self.buffer(p)}.data()" if p.dimensions else p.name for p in self.called_with
        ]

    @property
    def uses_bool(self) -> bool:
        return any(parameter.type.kind == "bool" for parameter in self.parameters)

    @property
    def cuda_headers(self) -> list[str]:
        return sorted({array.type.cuda_header for array in self.arrays} - {""})

    @property
    def sizes_only_in_arithmetic(self) -> list[Parameter]:
        """The check of a shape does not limit these, and the arithmetic could wrap around."""
        alone = {dimension.text for dimension in self.dimensions}
        return [size for size in self.sizes if size.name not in alone]

    @property
    def shapes_to_check(self) -> list[str]:
        shapes = [f"{{{size.name}}}" for size in self.sizes_only_in_arithmetic]
        shapes += [a.shape for a in self.arrays if any(each.names for each in a.dimensions)]
        return list(dict.fromkeys(shapes))

    @property
    def is_elementwise(self) -> bool:
        return len({array.dimensions for array in self.arrays}) == 1

    @property
    def launch_count(self) -> str:
        """The pixels of a picture, and not its channels; a histogram's values, and not its bins."""
        arrays = [*self.written, *self.inputs]
        named = [tuple(each for each in array.dimensions if each.names) for array in arrays]
        if self.is_elementwise:
            return arrays[0].count
        if not any(named):
            return str(max(int(array.count) for array in arrays))
        return product(max(named, key=len))

    def buffer(self, array: Parameter) -> str:
        return f"state->{array.name}" if self.state else f"{array.name}_on_gpu"

    def cast(self, expression: str) -> str:
        """The expression, with each size that was declared with another type made a size_t."""
        others = {size.name for size in self.sizes if size.type != SIZE_T}
        return re.sub(
            r"\w+", lambda word: f"size_t({word[0]})" if word[0] in others else word[0], expression
        )

    def as_size_t(self, expression: str) -> str:
        """The same inside the host and device functions, where a state holds size_t already."""
        return expression if self.state else self.cast(expression)
