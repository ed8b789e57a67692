from . import _arrays, _core
from ._arrays import Array

_kernel = _arrays.Operator(_core.blur, "blur(Tensor image, SymInt radius) -> Tensor")


def blur(image: Array, radius: int, out: Array | None = None) -> Array:
    """A Gaussian blur of a contiguous height x width x 4 uint8 array. The radius is 0 to 32."""
    result: Array = _kernel.call((image,), out, radius)
    return result
