"""What a new kernel computes until its owner edits it, on the GPU and in the test's reference.

Element i of each output is the product of the scalars, times the sum of the inputs' elements i.
That uses every parameter, so the test shows that each one arrives. It is also linear, so the same
sum over the outputs' gradients is its gradient.
"""

from collections.abc import Callable
from dataclasses import dataclass

from .model import Parameter, Signature


@dataclass(frozen=True)
class Placeholder:
    signature: Signature
    summed: list[Parameter]
    factors: list[Parameter]

    @classmethod
    def of(cls, signature: Signature) -> "Placeholder":
        return cls(signature, signature.inputs, signature.scalars)

    @classmethod
    def gradient_of(cls, forward: Signature) -> "Placeholder":
        backward = forward.backward()
        gradients = [array for array in backward.inputs if array not in forward.inputs]
        return cls(backward, gradients, forward.scalars)

    @property
    def unused(self) -> list[Parameter]:
        used = {parameter.name for parameter in (*self.summed, *self.factors)}
        for array in (*self.summed, *self.signature.written):
            used.update([array.name], *(dimension.names for dimension in array.dimensions))
        return [parameter for parameter in self.signature.parameters if parameter.name not in used]

    def on_the_gpu(self, output: Parameter) -> str:
        def element(array: Parameter) -> str:
            return f"{array.name}[{self._index}]" + (".x" if array.type.is_complex else "")

        value = self._value(output, element)
        if output.type.is_complex:
            value = f"make_float2({value}, 0)"
        return f"{output.name}[{self._index}] = {value};"

    def on_the_cpu(self, output: Parameter) -> list[str]:
        def element(array: Parameter) -> str:
            name = f"expected_{array.name}" if array.is_written else array.name
            return f"{name}[{'2 * ' if array.type.is_complex else ''}{self._index}]"

        lines = [f"{element(output)} = {self._value(output, element)};"]
        if output.type.is_complex:
            lines.append(f"expected_{output.name}[2 * {self._index} + 1] = 0;")
        return lines

    @property
    def _index(self) -> str:
        return self.signature.free_name("i")

    def _value(self, output: Parameter, element: Callable[[Parameter], str]) -> str:
        real = "double" if output.type.name == "double" else "float"

        def as_real(parameter: Parameter, text: str) -> str:
            return text if parameter.type.name == real else f"{real}({text})"

        terms = []
        # Another thread may be writing an array that is an output too, so only it reads itself.
        for array in (each for each in self.summed if each == output or not each.is_written):
            term = as_real(array, element(array))
            is_alike = array.dimensions == output.dimensions
            terms.append(term if is_alike else f"({self._index} < {array.count} ? {term} : 0)")
        total = " + ".join(terms) or f"{real}({self._index} % 100)"
        factors = [as_real(scalar, scalar.name) for scalar in self.factors]
        value = " * ".join([*factors, f"({total})" if factors and len(terms) > 1 else total])

        if output.type.kind == "bool":
            return f"{value} > 0"
        if output.type.kind == "integer":
            return f"static_cast<{output.type.name}>(llround({value}))"
        if output.type.cuda_header:
            return f"{output.type.on_gpu}({value})"
        return value
