"""The pieces of a kernel's binding: its C++ function, and its Python function or class."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .kernel_code import KernelCode
from .model import Parameter

Place = tuple[Parameter, int]  # an array, and one of its axes


@dataclass(frozen=True)
class BindingCode:
    name: str
    kernel: KernelCode

    @property
    def sizes_from_inputs(self) -> dict[Parameter, Place]:
        """Where each is read. A state has its sizes already."""
        places: dict[Parameter, Place] = {}
        for size in [] if self.kernel.state else self.kernel.sizes:
            for array in self.kernel.inputs:
                for axis, dimension in enumerate(array.dimensions):
                    if dimension.text == size.name:
                        places.setdefault(size, (array, axis))
        return places

    @property
    def sizes_of_outputs(self) -> dict[Parameter, Place]:
        used = {name for a in self.kernel.outputs for each in a.dimensions for name in each.names}
        return {size: place for size, place in self.sizes_from_inputs.items() if size.name in used}

    @property
    def given(self) -> list[Parameter]:
        """What the caller passes in Python, in order."""
        known = self.sizes_from_inputs
        return [p for p in self.kernel.called_with if p.is_read and p not in known]

    @property
    def numbers(self) -> list[Parameter]:
        return [parameter for parameter in self.given if not parameter.dimensions]

    # C++

    @property
    def cpp_parameters(self) -> list[str]:
        arrays = [
            f"const bindings::{'Output' if array.is_written else 'Input'}& {array.name}"
            for array in (*self.kernel.inputs, *self.kernel.outputs)
        ]
        state = ["const bindings::KernelState& state"] if self.kernel.state else []
        numbers = [
            f"{'bindings::Char' if number.c_type == 'char' else number.c_type} {number.name}"
            for number in self.numbers
        ]
        return [*arrays, *state, *numbers]

    @property
    def handle(self) -> str:
        return self.kernel.free_name("handle")

    @property
    def c_arguments(self) -> list[str]:
        state = [self.handle] if self.kernel.state else []
        return state + [
            f"{p.name}_data" if p.dimensions else p.name for p in self.kernel.called_with
        ]

    def element_type(self, array: Parameter) -> str:
        name = f"bindings::element::{array.type.name}" if array.type.cuda_name else array.type.name
        return name if array.is_written else f"const {name}"

    def others_than(self, written: Parameter) -> list[str]:
        """The arrays that it must not overlap, less those that were checked against it before."""
        checked = self.kernel.written[: self.kernel.written.index(written) + 1]
        return [array.name for array in self.kernel.arrays if array not in checked]

    # Python

    @property
    def schema(self) -> str:
        """In PyTorch's notation, where each array that is overwritten has a label of its own."""
        parameters = []
        for number, parameter in enumerate(self.given):
            kind = {"int": "SymInt"}.get(parameter.type.in_python, parameter.type.in_python)
            if parameter.dimensions:
                kind = f"Tensor(a{number}!)" if parameter.is_written else "Tensor"
            parameters.append(f"{kind} {parameter.name}")
        results = ", ".join("Tensor" for _ in self.kernel.outputs)
        if len(self.kernel.outputs) != 1:
            results = f"({results})"
        return f"{self.name}({', '.join(parameters)}) -> {results}"

    @property
    def array_type(self) -> str:
        """NumPy's static types include the element's, so one type variable cannot serve two."""
        are_alike = len({array.type.dtype for array in self.kernel.arrays}) == 1
        return "Array" if are_alike and self.kernel.inputs else "Any"

    @property
    def result_type(self) -> str:
        types = [self.array_type for _ in self.kernel.outputs]
        if len(types) > 1:
            return f"tuple[{', '.join(types)}]"
        return types[0] if types else "None"

    @property
    def out(self) -> str:
        return self._free_name("out")

    @property
    def result(self) -> str:
        return self._free_name("result")

    @property
    def python_parameters(self) -> list[str]:
        parameters = self.annotated(self.given, self.array_type)
        if self.kernel.outputs:
            optional = "Any" if self.result_type == "Any" else f"{self.result_type} | None"
            parameters.append(f"{self.out}: {optional} = None")
        return parameters

    @property
    def call_arguments(self) -> list[str]:
        return [
            _python_tuple([array.name for array in self.kernel.inputs]),
            self.out if self.kernel.outputs else "None",
            *(["self._state"] if self.kernel.state else []),
            *(number.name for number in self.numbers),
        ]

    @property
    def needs_layouts(self) -> bool:
        """Without them, there is one output that is like the first input."""
        outputs = [(array.type, array.dimensions) for array in self.kernel.outputs]
        first = [(array.type, array.dimensions) for array in self.kernel.inputs[:1]]
        return bool(outputs) and outputs != first

    @property
    def layouts(self) -> str:
        layouts = []
        for array in self.kernel.outputs:
            shape = _python_tuple([dimension.in_python for dimension in array.dimensions])
            dtype = f'"{array.type.dtype}"'
            if array.type.depends_on_platform:
                dtype = f"_core._dtypes[{dtype}]"
            layouts.append(f"({shape}, {dtype})")
        return f"[{', '.join(layouts)}]"

    @property
    def summary(self) -> str:
        returned = ", ".join(array.name for array in self.kernel.outputs)
        changed = ", ".join(array.name for array in self.kernel.inouts)
        sentences = [f"Returns {returned}."] if returned else []
        return " ".join([*sentences, f"Overwrites {changed}."] if changed else sentences)

    @property
    def array_descriptions(self) -> list[str]:
        return [
            f"{array.name}: {array.type.dtype}, {' x '.join(d.as_factor for d in array.dimensions)}"
            for array in self.kernel.arrays
        ]

    @property
    def gradient_parameters(self) -> list[str]:
        given = self.annotated([*self.kernel.inputs, *self.numbers], "Any")
        return given + [
            f"grad_{array.name}: Any" if array.type.has_gradient else f"_{array.name}: Any"
            for array in self.kernel.outputs
        ]

    @property
    def gradients(self) -> str:
        inputs = self.kernel.inputs
        return _python_tuple([f"grad_{a.name}" if a.type.has_gradient else "None" for a in inputs])

    def annotated(self, parameters: Iterable[Parameter], array_type: str) -> list[str]:
        return [f"{p.name}: {array_type if p.dimensions else p.type.in_python}" for p in parameters]

    def _free_name(self, wanted: str) -> str:
        while any(parameter.name == wanted for parameter in self.given):
            wanted += "_"
        return wanted


def _python_tuple(items: Sequence[str]) -> str:
    return f"({items[0]},)" if len(items) == 1 else f"({', '.join(items)})"
