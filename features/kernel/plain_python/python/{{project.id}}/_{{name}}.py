from . import _arrays, _core
from ._arrays import Array


def {{ name }}(x: Array, factor: float, out: Array | None = None) -> Array:
    """Returns factor * x, for a contiguous float32 array."""
    return _arrays.call(_core.{{ name }}, (x,), out, float(factor))
