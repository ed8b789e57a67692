"""A parsed signature."""

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from .types import SIZE_T, Type


@dataclass(frozen=True)
class Dimension:
    text: str  # in C, such as `h`, `4` or `n / 2 + 1`
    value: Callable[[Mapping[str, int]], int] = field(compare=False)  # given each size's

    @property
    def names(self) -> list[str]:
        return re.findall(r"[A-Za-z]\w*", self.text)

    @property
    def as_factor(self) -> str:
        return f"({self.text})" if " " in self.text else self.text

    @property
    def in_python(self) -> str:
        return self.text.replace("/", "//")


@dataclass(frozen=True)
class Parameter:
    name: str
    type: Type
    dimensions: tuple[Dimension, ...] = ()  # none for a scalar or a size
    is_read: bool = True
    is_written: bool = False

    @property
    def declaration(self) -> str:
        """As a signature has it."""
        const = "const " if self.dimensions and not self.is_written else ""
        brackets = "".join(f"[{dimension.text}]" for dimension in self.dimensions)
        return f"{const}{self.type.name} {self.name}{brackets}"

    @property
    def c_type(self) -> str:
        return self.pointer_to(self.type.in_header) if self.dimensions else self.type.name

    @property
    def typed_pointer(self) -> str:
        """The array as a pointer to its elements, where the header has it as void*."""
        if not self.type.cuda_name:
            return self.name
        return f"static_cast<{self.pointer_to(self.type.on_gpu)}>({self.name})"

    @property
    def shape(self) -> str:
        return "{" + ", ".join(dimension.text for dimension in self.dimensions) + "}"

    @property
    def count(self) -> str:
        return product(self.dimensions)

    def pointer_to(self, element: str) -> str:
        return f"{element}*" if self.is_written else f"const {element}*"


@dataclass(frozen=True)
class Signature:
    parameters: tuple[Parameter, ...]  # the sizes that were not declared come last
    undeclared: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        return ", ".join(p.declaration for p in self.parameters if p.name not in self.undeclared)

    @property
    def arrays(self) -> list[Parameter]:
        return [parameter for parameter in self.parameters if parameter.dimensions]

    @property
    def inputs(self) -> list[Parameter]:
        return [array for array in self.arrays if array.is_read]

    @property
    def written(self) -> list[Parameter]:
        return [array for array in self.arrays if array.is_written]

    @property
    def outputs(self) -> list[Parameter]:
        """Written and not read, so Python makes them and returns them."""
        return [array for array in self.written if not array.is_read]

    @property
    def inouts(self) -> list[Parameter]:
        return [array for array in self.written if array.is_read]

    @property
    def dimensions(self) -> list[Dimension]:
        return [dimension for array in self.arrays for dimension in array.dimensions]

    @property
    def sizes(self) -> list[Parameter]:
        names = {name for dimension in self.dimensions for name in dimension.names}
        return [parameter for parameter in self.parameters if parameter.name in names]

    @property
    def scalars(self) -> list[Parameter]:
        return [p for p in self.parameters if not p.dimensions and p not in self.sizes]

    def free_name(self, wanted: str) -> str:
        """For a variable of the generated code."""
        while any(parameter.name == wanted for parameter in self.parameters):
            wanted += "_"
        return wanted

    def backward(self) -> "Signature":
        """The gradient's kernel: from the inputs and the outputs' gradients, to the inputs'."""

        def gradients(arrays: list[Parameter], is_written: bool) -> list[Parameter]:
            return [
                replace(a, name=f"grad_{a.name}", is_read=not is_written, is_written=is_written)
                for a in arrays
                if a.type.has_gradient
            ]

        given = [p for p in self.parameters if p.is_read and p.name not in self.undeclared]
        arrays = [*gradients(self.outputs, False), *gradients(self.inputs, True)]
        return with_undeclared_sizes([*given, *arrays])


def with_undeclared_sizes(declared: list[Parameter]) -> Signature:
    used = [name for p in declared for dimension in p.dimensions for name in dimension.names]
    known = {parameter.name for parameter in declared}
    undeclared = tuple(name for name in dict.fromkeys(used) if name not in known)
    return Signature((*declared, *(Parameter(name, SIZE_T) for name in undeclared)), undeclared)


def product(dimensions: tuple[Dimension, ...]) -> str:
    if not any(dimension.names for dimension in dimensions):
        return str(math.prod(int(dimension.text) for dimension in dimensions))
    if len(dimensions) == 1:
        return dimensions[0].text
    return " * ".join(dimension.as_factor for dimension in dimensions)
