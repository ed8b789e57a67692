"""What differs between NumPy, CuPy, PyTorch and JAX."""

import importlib
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from types import ModuleType
from typing import Any

from . import _core


def library_of(*arrays: Any) -> ModuleType:
    """Also refuses an array that means more than its memory holds: a kernel sees only that."""
    if not arrays:
        return importlib.import_module("numpy")
    library = _library_of_types(*map(type, arrays))
    if library.__name__ == "torch":
        _refuse_tracing(library, arrays)
        refuse_gradients(library, arrays)
        refuse_tangents_and_signs(library, arrays)
    return library


@cache
def _library_of_types(*types: type) -> ModuleType:
    if "numpy.ma" in sys.modules and any(
        issubclass(given, sys.modules["numpy.ma"].MaskedArray) for given in types
    ):
        raise TypeError("the mask would be lost: pass array.filled()")
    for name in _RUNNERS:
        if library := sys.modules.get(name):
            array_type = library.Tensor if name == "torch" else library.ndarray
            if all(issubclass(given, array_type) for given in types):
                return library
    names = ", ".join(f"{given.__module__}.{given.__name__}" for given in types)
    raise TypeError(f"expected arrays all from NumPy, CuPy, PyTorch or JAX, not {names}")


def _refuse_tracing(torch: Any, tensors: Sequence[Any]) -> None:
    is_traced = torch.jit.is_tracing()
    if torch.overrides.has_torch_function(tensors):
        make_fx = sys.modules.get("torch.fx.experimental.proxy_tensor")
        is_traced = is_traced or getattr(make_fx, "get_proxy_mode", lambda: None)() is not None
    if is_traced:
        raise RuntimeError(
            "a trace would leave this kernel out, because it is not a PyTorch operator. "
            "For a kernel without state, `cuda-qt add binding` writes one"
        )


def refuse_gradients(torch: Any, tensors: Sequence[Any]) -> None:
    for tensor in tensors:
        if tensor.requires_grad and torch.is_grad_enabled():
            raise ValueError("the gradient would be lost: pass tensor.detach(), or use no_grad()")


def refuse_tangents_and_signs(torch: Any, tensors: Sequence[Any]) -> None:
    for tensor in tensors:
        if torch.autograd.forward_ad.unpack_dual(tensor).tangent is not None:
            raise ValueError("the forward-mode gradient would be lost: pass tensor.detach()")
        if tensor.is_neg() or tensor.is_conj():
            raise ValueError("a sign would be lost: pass tensor.resolve_neg().resolve_conj()")


def new_array(library: Any, like: Any, shape: Any = None, dtype: str | None = None) -> Any:
    """An array on the device of `like`. By default, it has the same shape and type too."""
    if library.__name__ == "torch":
        if dtype is None:
            return library.empty_like(like)
        return like.new_empty(shape, dtype=getattr(library, dtype))
    layout = (like.shape, like.dtype) if dtype is None else (shape, dtype)
    if library.__name__ == "jax.numpy":
        return library.empty(*layout, device=like.device)
    if library.__name__ == "cupy":
        if like.data.device_id == library.cuda.runtime.getDevice():
            return library.ndarray(*layout)
        with like.device:
            return library.ndarray(*layout)
    if dtype == "bfloat16":
        raise TypeError("NumPy has no bfloat16: pass arrays from PyTorch or JAX")
    return library.empty_like(like) if dtype is None else library.empty(*layout)


def run_binding(library: Any, binding: Any, arrays: Any, scalars: Any, overwritten: Any) -> None:
    """`overwritten` are the caller's own arrays that the kernel writes to."""
    _RUNNERS[library.__name__](library, binding, arrays, scalars, overwritten)


def _run_numpy(numpy: Any, binding: Any, arrays: Any, scalars: Any, overwritten: Any) -> None:
    for array in overwritten:
        if not array.flags.writeable:
            raise ValueError("an output is read-only")
    for array in arrays:
        if array.dtype.kind not in "biufc" or not array.dtype.isnative:
            raise TypeError(f"expected numbers in this machine's byte order, not {array.dtype}")
    binding(0, *arrays, *scalars)


def _run_cupy(cupy: Any, binding: Any, arrays: Any, scalars: Any, overwritten: Any) -> None:
    devices = [array.data.device_id for array in arrays]
    _refuse_mixed_devices(devices)
    if devices[0] != cupy.cuda.runtime.getDevice():  # asking costs less than switching
        with arrays[0].device:
            return _run_cupy(cupy, binding, arrays, scalars, overwritten)
    views = [array.__dlpack__(stream=-1) for array in arrays]  # -1: wait for no other stream
    binding(cupy.cuda.get_current_stream().ptr, *views, *scalars)


def _run_torch(torch: Any, binding: Any, tensors: Any, scalars: Any, overwritten: Any) -> None:
    _refuse_mixed_devices([tensor.device for tensor in tensors])
    refuse_gradients(torch, [scalar for scalar in scalars if isinstance(scalar, torch.Tensor)])
    for tensor in overwritten:
        torch.autograd.graph.increment_version(tensor)  # autograd may have saved its old values
    views = map(torch.to_dlpack, tensors)
    stream = _core._stream_if_current(tensors)
    if stream is not None:
        binding(stream, *views, *scalars)
        return
    with current_stream(torch, tensors[0]) as stream:
        binding(stream, *views, *scalars)


def _run_jax(jnp: Any, binding: Any, arrays: Any, scalars: Any, overwritten: Any) -> None:
    if overwritten:
        raise TypeError("JAX arrays are immutable, so a kernel cannot write to one that you pass")
    _refuse_mixed_devices([array.device for array in arrays])
    views = [array.block_until_ready().__dlpack__() for array in arrays]
    with current_stream(jnp, arrays[0]) as stream:
        binding(stream, *views, *scalars)


_RUNNERS = {"numpy": _run_numpy, "cupy": _run_cupy, "torch": _run_torch, "jax.numpy": _run_jax}


def _refuse_mixed_devices(devices: list[Any]) -> None:
    for device in devices:
        if device != devices[0]:
            raise ValueError(f"an array is on another device than the first: {device}, not {devices[0]}")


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
