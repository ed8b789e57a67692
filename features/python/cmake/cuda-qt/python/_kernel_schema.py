"""A kernel's parameters and results, in PyTorch's notation, read without PyTorch."""

import re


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
