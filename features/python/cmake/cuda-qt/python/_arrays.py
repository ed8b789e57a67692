"""What a kernel's _<name>.py needs. No array library is imported here."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from ._array_libraries import current_stream as current_stream
from ._array_libraries import library_of as library_of
from ._array_libraries import new_array, run_binding
from ._import_hook import when_imported
from ._kernel_schema import Schema, as_result

Array = TypeVar("Array")
# The shape and the type's name of each output.
Layouts = Sequence[tuple[tuple[int, ...], str]]


def size_of(array: Any, axis: int) -> Any:
    """Gives 0 if the array has too few dimensions. The binding then reports that."""
    shape = array.shape
    return shape[axis] if axis < len(shape) else 0


def call(
    binding: Callable[..., None], inputs: tuple[Array, ...], out: Array | None, *scalars: object
) -> Array:
    """Runs binding(stream, *inputs, out, *scalars). By default, out is like the first input."""
    given = () if out is None else (out,)
    library = library_of(*inputs, *given)
    result: Array = new_array(library, inputs[0]) if out is None else out
    run_binding(library, binding, (*inputs, result), scalars, overwritten=given)
    return result


class Kernel:
    """Calls binding(stream, *inputs, *outputs, *scalars) on the arrays of any library.

    schema    the Python function's parameters and results, in PyTorch's notation
    outputs   a function of (*inputs, *scalars) that gives the Layouts. Without it, there is
              one output like the first input, or none

    Host arrays are copied to the GPU and back. Device arrays are used where they are, and the work
    is queued on their library's current stream, like that library's own operations.
    """

    def __init__(
        self, binding: Callable[..., None], schema: str, outputs: Callable[..., Layouts] | None = None
    ) -> None:
        self.binding = binding
        self.schema = Schema(schema)
        self.layouts = outputs

    def call(self, inputs: tuple[Any, ...], out: Any, *scalars: object) -> Any:
        """`out` and the result are one array, or a tuple if there are several outputs."""
        outputs = self.schema.outputs_in(out)
        library = library_of(*inputs, *outputs)
        overwritten = outputs
        for index in self.schema.inouts:
            overwritten += (inputs[index],)
        if not outputs and self.layouts:
            like = inputs[0] if inputs else None
            layouts = self.layouts(*inputs, *scalars)
            outputs = tuple(new_array(library, like, shape, dtype) for shape, dtype in layouts)
        elif not outputs and self.schema.output_count:
            outputs = (new_array(library, inputs[0]),)
        run_binding(library, self.binding, (*inputs, *outputs), scalars, overwritten)
        return as_result(outputs)


class Operator(Kernel):
    """A kernel that is also the PyTorch operator torch.ops.<id>.<name>.

    gradients   a function of (*inputs, *scalars, *the outputs' gradients) that gives a tuple with
                each input's gradient, or None in its place. Without it, a gradient is refused
    """

    def __init__(
        self,
        binding: Callable[..., None],
        schema: str,
        outputs: Callable[..., Layouts] | None = None,
        gradients: Callable[..., tuple[Any, ...]] | None = None,
    ) -> None:
        super().__init__(binding, schema, outputs)
        self.gradients = gradients
        when_imported("torch", self._register)

    def _register(self, torch: Any) -> None:
        # Under PyTorch 2.4, a compiled operator that overwrites a view gives wrong values.
        if hasattr(torch, "library") and torch.__version__ >= (2, 6):
            from ._torch_operators import TorchOperator

            # It takes the calls with tensors, and hands the others back.
            self.call = TorchOperator(self).call  # type: ignore[method-assign]
