from . import _arrays, _core
from ._arrays import Array

_kernel = _arrays.Operator(_core.{{ name }}, "{{ name }}(Tensor x, float factor) -> Tensor")


def {{ name }}(x: Array, factor: float, out: Array | None = None) -> Array:
    """Returns factor * x, for a contiguous float32 array."""
    result: Array = _kernel.call((x,), out, factor)
    return result
