from . import _arrays, _core
from ._arrays import Array


def blur(image: Array, radius: int, out: Array | None = None) -> Array:
    """A Gaussian blur of a contiguous height x width x 4 uint8 array. The radius is 0 to 32."""
    return _arrays.call(_core.blur, (image,), out, radius)
