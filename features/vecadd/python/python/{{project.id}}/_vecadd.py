from . import _arrays, _core
from ._arrays import Array


def vecadd(a: Array, b: Array, out: Array | None = None) -> Array:
    """Returns a + b, for contiguous float32 arrays of one shape."""
    return _arrays.call(_core.vecadd, (a, b), out)
