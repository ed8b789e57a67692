"""A kernel's parameters and results, in PyTorch's notation, read without PyTorch."""

import re
from typing import Any


class Schema:
    """Of a text such as `step(Tensor x, float rate, Tensor(a!) y, SymInt n) -> (Tensor, Tensor)`.

    `Tensor(a!)` is an input that the kernel overwrites.
    """

    def __init__(self, text: str) -> None:
        parts = re.fullmatch(r"(\w+)\((.*)\) *-> *(.+)", text.strip())
        if not parts:
            raise ValueError(f"write {text!r} like this: gain(Tensor x, float factor) -> Tensor")
        self.name, self.parameters, self.results = parts.groups()
        types = {name: kind for kind, name in re.findall(r"([^\s,]+) +(\w+)", self.parameters)}
        self.names = list(types)
        self.inputs = [name for name in types if types[name].startswith("Tensor")]
        self.scalars = [name for name in types if name not in self.inputs]
        self.inouts = [index for index, name in enumerate(self.inputs) if "!" in types[name]]
        self.output_count = self.results.count("Tensor")

    def outputs_in(self, out: Any) -> tuple[Any, ...]:
        """The arrays of a caller's `out`."""
        if out is None:
            return ()
        if self.output_count == 1:
            return (out,)
        if isinstance(out, tuple) and len(out) == self.output_count:
            return out
        raise TypeError(f"out must be a tuple of {self.output_count} arrays")


def as_result(outputs: tuple[Any, ...]) -> Any:
    """None, an array, or a tuple of several."""
    return outputs[0] if len(outputs) == 1 else outputs or None
