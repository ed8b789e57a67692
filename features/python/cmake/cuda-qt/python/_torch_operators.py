"""A kernel as a PyTorch operator. This file is imported only after the program imports PyTorch."""

import sys
from typing import Any

from . import _core
from ._array_libraries import (
    library_of,
    new_array,
    refuse_gradients,
    refuse_tangents_and_signs,
    run_binding,
)
from ._kernel_schema import Schema

torch: Any = sys.modules["torch"]
_NAMESPACE = __name__.split(".")[-2]

# Looked up once: a small call takes only a few microseconds.
_PLAIN_TYPES = (torch.Tensor, torch.nn.Parameter)
_is_compiling = torch.compiler.is_compiling
_is_tracing = torch.jit.is_tracing
_has_torch_function = torch.overrides.has_torch_function
_unpack_dual = torch.autograd.forward_ad.unpack_dual
_increment_version = torch.autograd.graph.increment_version


def _needs_dispatcher(tensors: Any, scalars: Any) -> bool:
    """Whether PyTorch must see the call, to compile, trace or differentiate it."""
    if _is_compiling() or _is_tracing() or _has_torch_function(tensors):
        return True
    for tensor in tensors:
        if type(tensor) not in _PLAIN_TYPES or tensor.is_neg() or tensor.is_conj():
            return True
        if tensor.requires_grad and torch.is_grad_enabled():
            return True
    for scalar in scalars:
        if type(scalar) in _PLAIN_TYPES:
            return True
    # Outside forward-mode autograd, unpack_dual gives back the very same tensor.
    return _unpack_dual(tensors[0]).primal is not tensors[0]


class TorchOperator:
    array_type = torch.Tensor

    def __init__(self, binding: Any, schema: Schema, layouts: Any, gradients: Any) -> None:
        self.binding = binding
        self.schema = schema
        self.layouts = layouts
        self.gradients = gradients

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
        if gradients:
            self.operator.register_autograd(self._backward, setup_context=self._save)

    def call(self, inputs: Any, outputs: Any, scalars: Any) -> Any:
        """An ordinary call goes straight to the binding: the dispatcher costs more than a launch."""
        if _needs_dispatcher(inputs + outputs, scalars):
            return self._dispatch(inputs, outputs, scalars)
        for tensor in outputs:
            _increment_version(tensor)  # autograd may have saved its old values
        for index in self.schema.inouts:
            _increment_version(inputs[index])
        outputs = outputs or self._new_outputs(inputs[0], inputs, scalars)
        self._launch(inputs + outputs, scalars)
        return outputs

    def _launch(self, tensors: Any, scalars: Any) -> None:
        stream = _core._stream_if_current(tensors)
        if stream is None:
            run_binding(torch, self.binding, tensors, scalars, overwritten=())
        else:
            self.binding(stream, *tensors, *scalars)

    def _new_outputs(self, like: Any, inputs: Any, scalars: Any) -> Any:
        if self.layouts:
            layouts = self.layouts(*inputs, *scalars)
            return tuple([new_array(torch, like, shape, dtype) for shape, dtype in layouts])
        return (torch.empty_like(like),) if self.schema.output_count else ()

    def _dispatch(self, inputs: Any, outputs: Any, scalars: Any) -> Any:
        tensors = inputs + outputs
        if not all(isinstance(tensor, torch.Tensor) for tensor in tensors):
            library_of(*tensors)  # raises the error for arrays of mixed libraries
        refuse_gradients(torch, outputs if self.gradients else tensors)
        refuse_gradients(torch, [scalar for scalar in scalars if isinstance(scalar, torch.Tensor)])
        if not _is_compiling():
            refuse_tangents_and_signs(torch, tensors)

        given = dict(zip(self.schema.inputs + self.schema.scalars, inputs + scalars))
        arguments = [given[name] for name in self.schema.names]
        results = self.operator(*arguments) if inputs else self.operator(*arguments, outputs[0])
        results = (results,) if self.schema.output_count == 1 else tuple(results or ())
        for out, result in zip(outputs, results):
            if out.dtype != result.dtype:
                raise TypeError(f"out must be {result.dtype}, not {out.dtype}")
            if out.device != result.device or out.shape != result.shape:
                raise ValueError(f"out must be on {result.device}, and have the shape {result.shape}")
            out.copy_(result)
        return outputs or results

    # PyTorch calls the rest, with the arguments in the schema's order.

    def _compute(self, *arguments: Any) -> Any:
        inputs, outputs, scalars = self._prepare(arguments)
        self._launch(inputs + outputs, scalars)
        return outputs[0] if len(outputs) == 1 else outputs or None

    def _describe(self, *arguments: Any) -> Any:
        _, outputs, _ = self._prepare(arguments)
        return outputs[0] if len(outputs) == 1 else outputs or None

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
        given = dict(zip(self.schema.names, arguments))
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
