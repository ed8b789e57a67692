"""The sizes and values with which the generated test and benchmark call a kernel."""

import itertools
import math
from dataclasses import dataclass

from ...answers.findings import Refusal, error
from .kernel_code import KernelCode
from .model import Parameter

_TEST_ELEMENTS = 3000  # several blocks
_BENCHMARK_ELEMENTS = 2**26
_MOST_TRIALS = 5000


@dataclass(frozen=True)
class Examples:
    kernel: KernelCode

    @property
    def size_parameters(self) -> list[str]:
        return [f"size_t {size.name}" for size in self.kernel.sizes]

    @property
    def arguments(self) -> list[str]:
        state = ["state"] if self.kernel.state else []
        return state + [self._argument(parameter) for parameter in self.kernel.called_with]

    @property
    def create_arguments(self) -> list[str]:
        return ["&state", *map(self._argument, self.kernel.sizes)]

    @property
    def null_arguments(self) -> list[str]:
        state = ["nullptr"] if self.kernel.state else []
        return state + [
            "nullptr" if p.dimensions else str(self.small_sizes.get(p.name, p.type.example))
            for p in self.kernel.called_with
        ]

    @property
    def small_sizes(self) -> dict[str, int]:
        """The smallest that differ from each other and leave no array empty."""
        names = [size.name for size in self.kernel.sizes]
        for start in (2, 10, 100, 1000, 10_000, 100_000, 1_000_000):
            for step in (1, start):
                values = range(start, start + step * len(names), step)
                for trial in itertools.islice(itertools.permutations(values), _MOST_TRIALS):
                    if self._are_usable(sizes := dict(zip(names, trial, strict=True))):
                        return sizes
        reason = "no sizes were found for a test, because some array would always be empty"
        raise Refusal(error("SIGNATURE", reason, "give such a size a name of its own, as in [m]"))

    @property
    def example_sizes(self) -> list[list[int]]:
        both = (self.small_sizes, self._grown_to(_TEST_ELEMENTS))
        return [list(values) for values in dict.fromkeys(tuple(each.values()) for each in both)]

    @property
    def benchmark_sizes(self) -> dict[str, int]:
        return self._grown_to(_BENCHMARK_ELEMENTS)

    @property
    def bytes_moved(self) -> str:
        moved = [*self.kernel.inputs, *self.kernel.written]
        return " + ".join(f"{a.name}.size() * sizeof({a.type.in_tests})" for a in moved)

    def count(self, array: Parameter) -> str:
        if not array.type.is_complex:
            return array.count
        return " * ".join(["2", *(dimension.as_factor for dimension in array.dimensions)])

    def random_array(self, array: Parameter) -> str:
        low, high = array.type.example_range
        return f"cuda_qt::random_array<{array.type.in_tests}>({self.count(array)}, {low}, {high})"

    def _argument(self, parameter: Parameter) -> str:
        if not parameter.dimensions:
            is_narrowed = parameter in self.kernel.sizes and parameter.type.name != "size_t"
            cast = f"static_cast<{parameter.type.name}>({parameter.name})"
            return cast if is_narrowed else parameter.name
        data = f"{parameter.name}.data()"
        return f"reinterpret_cast<bool*>({data})" if parameter.type.kind == "bool" else data

    def _grown_to(self, elements: int) -> dict[str, int]:
        """Doubles each size in turn while the largest array stays within that many elements."""
        sizes = self.small_sizes
        elements = max(elements, self._largest_array(sizes))
        before = None
        while sizes != before:
            before = sizes
            for name in before:
                # Odd sizes end inside a block, where mistakes show. A benchmark wants aligned rows.
                grown = sizes | {name: 2 * sizes[name] + (1 if elements < 2**20 else 0)}
                fits = self._largest_array(grown) <= elements and grown[name] <= elements
                if fits and self._are_usable(grown):
                    sizes = grown
        return sizes

    def _largest_array(self, sizes: dict[str, int]) -> int:
        return max(math.prod(d.value(sizes) for d in a.dimensions) for a in self.kernel.arrays)

    def _are_usable(self, sizes: dict[str, int]) -> bool:
        limits = {"char": 2**7, "int8": 2**7, "uint8": 2**8, "int16": 2**15, "uint16": 2**16}
        fit = all(sizes[s.name] < limits.get(s.type.dtype, 2**31) for s in self.kernel.sizes)
        return fit and all(dimension.value(sizes) > 0 for dimension in self.kernel.dimensions)
