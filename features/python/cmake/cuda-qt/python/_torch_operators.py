"""A kernel as a PyTorch operator. This file is imported only after the program imports PyTorch."""

import sys
from typing import Any

from . import _core
from ._array_libraries import new_array, refuse_gradients, refuse_tangents_and_signs, run_binding
from ._kernel_schema import as_result

torch: Any = sys.modules["torch"]
_NAMESPACE = __name__.split(".")[-2]

# Looked up once: a small call takes only a few microseconds.
_Tensor = torch.Tensor
_PLAIN_TYPES = (torch.Tensor, torch.nn.Parameter)
_is_compiling = torch.compiler.is_compiling
_is_tracing = torch.jit.is_tracing
_has_torch_function = torch.overrides.has_torch_function
_unpack_dual = torch.autograd.forward_ad.unpack_dual
_increment_version = torch.autograd.graph.increment_version


def _are_plain(tensors: Any, scalars: Any) -> bool:
    """Whether PyTorch has no need to see the call, to compile, trace or differentiate it."""
    if _is_compiling() or not tensors or _is_tracing() or _has_torch_function(tensors):
        return False
    for tensor in tensors:
        if type(tensor) not in _PLAIN_TYPES or tensor.is_neg():
            return False
        if tensor.requires_grad and torch.is_grad_enabled():
            return False
    for scalar in scalars:
        if type(scalar) in _PLAIN_TYPES:
            return False
    # Outside forward-mode autograd, unpack_dual gives back the very same tensor.
    return _unpack_dual(tensors[0]).primal is tensors[0]


class TorchOperator:
    def __init__(self, kernel: Any) -> None:
        self.binding = kernel.binding
        self.schema = schema = kernel.schema
        self.layouts = kernel.layouts
        self.gradients = kernel.gradients
        self.general_call = kernel.call

        parameters = schema.parameters
        if not schema.inputs:  # then a last tensor says on which device the outputs belong
            parameters = f"{parameters}, Tensor same_device".removeprefix(", ")
        self.operator = torch.library.custom_op(
            f"{_NAMESPACE}::{schema.name}",
            self._compute,
            mutates_args=[schema.inputs[index] for index in schema.inouts],
            schema=f"({parameters}) -> {schema.results}",
        )
        self.operator.register_fake(self._describe)
        if self.gradients:
            self.operator.register_autograd(self._backward, setup_context=self._save)

    def call(self, inputs: Any, out: Any, *scalars: Any) -> Any:
        """A plain call goes straight to the binding: the dispatcher costs more than a launch."""
        if inputs and not isinstance(inputs[0], _Tensor):
            return self.general_call(inputs, out, *scalars)
        outputs = self.schema.outputs_in(out)
        tensors = inputs + outputs
        if not _are_plain(tensors, scalars):
            if tensors and all(isinstance(tensor, torch.Tensor) for tensor in tensors):
                return as_result(self._dispatch(inputs, outputs, scalars))
            return self.general_call(inputs, out, *scalars)
        stream = _core._stream_if_current(tensors)
        if stream is None:
            return self.general_call(inputs, out, *scalars)

        for index in self.schema.inouts:
            _increment_version(inputs[index])  # autograd may have saved its old values
        if outputs:
            _increment_version(out)
            self.binding(stream, *tensors, *scalars)
            return out
        outputs = self._new_outputs(inputs[0], inputs, scalars)
        self.binding(stream, *inputs, *outputs, *scalars)
        return as_result(outputs)

    def _new_outputs(self, like: Any, inputs: Any, scalars: Any) -> Any:
        if self.layouts:
            layouts = self.layouts(*inputs, *scalars)
            return tuple([new_array(torch, like, shape, dtype) for shape, dtype in layouts])
        return (torch.empty_like(like),) if self.schema.output_count else ()

    def _dispatch(self, inputs: Any, outputs: Any, scalars: Any) -> Any:
        tensors = inputs + outputs
        refuse_gradients(torch, outputs if self.gradients else tensors)
        if tensors_as_scalars := [each for each in scalars if isinstance(each, torch.Tensor)]:
            refuse_gradients(torch, tensors_as_scalars)
            if _is_tracing():
                raise RuntimeError(
                    "torch.jit.trace would keep a scalar's present value for ever. "
                    "To allow that, pass int(value) or float(value). Or use torch.export"
                )
        if not _is_compiling():
            refuse_tangents_and_signs(torch, tensors)

        given = dict(zip(self.schema.inputs + self.schema.scalars, inputs + scalars, strict=True))
        arguments = [given[name] for name in self.schema.names]
        results = self.operator(*arguments) if inputs else self.operator(*arguments, outputs[0])
        results = (results,) if self.schema.output_count == 1 else tuple(results or ())
        for out, result in zip(outputs, results[: len(outputs)], strict=True):
            if out.dtype != result.dtype:
                raise TypeError(f"out must be {result.dtype}, not {out.dtype}")
            if out.device != result.device or out.shape != result.shape:
                raise ValueError(f"out must be on {result.device}, and have the shape {result.shape}")
            out.copy_(result)
        return outputs or results

    # PyTorch calls the rest, with the arguments in the schema's order.

    def _compute(self, *arguments: Any) -> Any:
        inputs, outputs, scalars = self._prepare(arguments)
        run_binding(torch, self.binding, inputs + outputs, scalars, overwritten=())
        return as_result(outputs)

    def _describe(self, *arguments: Any) -> Any:
        _, outputs, _ = self._prepare(arguments)
        return as_result(outputs)

    def _prepare(self, arguments: Any) -> tuple[Any, Any, Any]:
        given, scalars = self._split(arguments)
        # The compiler and autograd choose their own strides, so an operator must take any.
        inputs = tuple(
            tensor if index in self.schema.inouts else tensor.contiguous()
            for index, tensor in enumerate(given)
        )
        like = inputs[0] if inputs else arguments[-1]
        return inputs, self._new_outputs(like, inputs, scalars), scalars

    def _split(self, arguments: Any) -> tuple[Any, Any]:
        given = dict(zip(self.schema.names, arguments, strict=False))
        inputs = tuple(given[name] for name in self.schema.inputs)
        return inputs, tuple(given[name] for name in self.schema.scalars)

    def _save(self, ctx: Any, inputs: Any, output: Any) -> None:
        tensors, ctx.scalars = self._split(inputs)
        ctx.save_for_backward(*tensors)

    def _backward(self, ctx: Any, *of_outputs: Any) -> Any:
        def plain(tensor: Any) -> Any:
            return None if tensor is None else tensor.resolve_conj().resolve_neg().contiguous()

        found = self.gradients(*map(plain, ctx.saved_tensors), *ctx.scalars, *map(plain, of_outputs))
        by_name = dict(zip(self.schema.inputs, found, strict=True))
        return tuple(by_name.get(name) for name in self.schema.names)
