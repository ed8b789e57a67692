"""What differs between NumPy, CuPy, PyTorch and JAX. None of them is imported here."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from types import ModuleType
from typing import Any, TypeVar

from . import _core

Array = TypeVar("Array")


def call(
    binding: Callable[..., None], inputs: tuple[Array, ...], out: Array | None, *scalars: object
) -> Array:
    """Runs binding(stream, *inputs, out, *scalars). By default, out is like the first input.

    Host arrays are copied to the GPU and back. Device arrays are used where they are, and the work
    is queued on their library's current stream, like that library's own operations.
    """
    library = library_of(*inputs) if out is None else library_of(*inputs, out)
    result: Array = _CALLS[library.__name__](library, binding, inputs, out, scalars)
    return result


def _call_numpy(numpy: Any, binding: Any, inputs: Any, out: Any, scalars: Any) -> Any:
    out = numpy.empty_like(inputs[0]) if out is None else out
    if not out.flags.writeable:
        raise ValueError("out is read-only")
    for array in (*inputs, out):
        if array.dtype.kind not in "biufc" or not array.dtype.isnative:
            raise TypeError(f"expected numbers in this machine's byte order, not {array.dtype}")
    binding(0, *inputs, out, *scalars)
    return out


def _call_cupy(cupy: Any, binding: Any, inputs: Any, out: Any, scalars: Any) -> Any:
    index = (inputs[0] if out is None else out).data.device_id
    if index != cupy.cuda.runtime.getDevice():
        with cupy.cuda.Device(index):
            return _call_cupy(cupy, binding, inputs, out, scalars)
    out = cupy.ndarray(inputs[0].shape, inputs[0].dtype) if out is None else out
    views = []
    for array in (*inputs, out):
        if array.data.device_id != index:
            raise _on_another_device(out)
        views.append(array.__dlpack__(stream=-1))  # -1: wait for no other stream
    binding(cupy.cuda.get_current_stream().ptr, *views, *scalars)
    return out


def _call_torch(torch: Any, binding: Any, inputs: Any, out: Any, scalars: Any) -> Any:
    # The public ways to a tensor's data and stream take longer than a small kernel does.
    index = (inputs[0] if out is None else out).get_device()
    on_gpu = inputs[0].is_cuda and index >= 0
    if on_gpu and index != torch._C._cuda_getDevice():
        with torch.cuda.device(index):
            return _call_torch(torch, binding, inputs, out, scalars)
    if out is None:
        out = torch.empty_like(inputs[0])
    else:
        torch.autograd.graph.increment_version(out)  # autograd may have saved its old values
    for tensor in inputs:
        if tensor.get_device() != index:
            raise _on_another_device(out)
    stream = torch._C._cuda_getCurrentRawStream(index) if on_gpu else 0
    binding(stream, *map(torch.to_dlpack, (*inputs, out)), *scalars)
    return out


def _call_jax(jnp: Any, binding: Any, inputs: Any, out: Any, scalars: Any) -> Any:
    if out is not None:
        raise TypeError("JAX arrays are immutable: call without out")
    out = jnp.empty_like(inputs[0])
    if any(array.device != out.device for array in inputs):
        raise _on_another_device(out)
    views = [array.block_until_ready().__dlpack__() for array in (*inputs, out)]
    with current_stream(jnp, out) as stream:
        binding(stream, *views, *scalars)
    return out


_CALLS = {"numpy": _call_numpy, "cupy": _call_cupy, "torch": _call_torch, "jax.numpy": _call_jax}


def _on_another_device(out: Any) -> ValueError:
    return ValueError(f"an input is on another device than the result, which is on {out.device}")


def library_of(*arrays: Any) -> ModuleType:
    """Also refuses an array that means more than its memory holds: a kernel sees only that."""
    library = _library_of_types(*map(type, arrays))
    if library.__name__ == "torch":
        forward = library.autograd.forward_ad
        for tensor in arrays:
            dual = forward._current_level >= 0 and forward.unpack_dual(tensor).tangent is not None
            if dual or (tensor.requires_grad and library.is_grad_enabled()):
                raise ValueError("the gradient would be lost: pass tensor.detach()")
            if tensor.is_neg() or tensor.is_conj():
                raise ValueError("a sign would be lost: pass tensor.resolve_neg().resolve_conj()")
    return library


@cache
def _library_of_types(*types: type) -> ModuleType:
    if "numpy.ma" in sys.modules and any(
        issubclass(given, sys.modules["numpy.ma"].MaskedArray) for given in types
    ):
        raise TypeError("the mask would be lost: pass array.filled()")
    for name in _CALLS:
        if library := sys.modules.get(name):
            array_type = library.Tensor if name == "torch" else library.ndarray
            if all(issubclass(given, array_type) for given in types):
                return library
    names = ", ".join(f"{given.__module__}.{given.__name__}" for given in types)
    raise TypeError(f"expected arrays all from NumPy, CuPy, PyTorch or JAX, not {names}")


@contextmanager
def current_stream(library: ModuleType, array: Any) -> Iterator[int]:
    """Makes the array's GPU current, and gives the cudaStream_t that its library is using."""
    if library.__name__ == "cupy":
        with array.device:
            yield library.cuda.get_current_stream().ptr
    elif library.__name__ == "torch" and array.is_cuda:
        with library.cuda.device(array.device):
            yield library.cuda.current_stream().cuda_stream
    elif library.__name__ == "jax.numpy" and array.device.platform == "gpu":
        previous = _core._exchange_device(array.device.local_hardware_id)
        try:
            yield 0
            _core._synchronize()  # JAX has no stream to join
        finally:
            _core._exchange_device(previous)
    else:
        yield 0
