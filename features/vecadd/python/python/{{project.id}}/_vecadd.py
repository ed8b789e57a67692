from . import _arrays, _core
from ._arrays import Array

_kernel = _arrays.Operator(_core.vecadd, "vecadd(Tensor a, Tensor b) -> Tensor")


def vecadd(a: Array, b: Array, out: Array | None = None) -> Array:
    """Returns a + b, for contiguous float32 arrays of one shape."""
    result: Array = _kernel.call((a, b), out)
    return result
