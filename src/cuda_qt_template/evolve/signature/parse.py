"""Reads a signature, which is a C99 parameter list, or says why it cannot work."""

import math
import operator
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

from pycparser import c_ast, c_parser  # type: ignore[import-untyped]

from ...answers.findings import Refusal, error, quoted, suggest
from .model import Dimension, Parameter, Signature, with_undeclared_sizes
from .names import why_not_a_name
from .types import TYPES, type_named

EXAMPLE = '"const float x[n], float gain, float y[n]"'
LONGEST_SIGNATURE = 2000
LONGEST_PARAMETER = 200
MOST_PARAMETERS = 32
MOST_DIMENSIONS = 8
MOST_ELEMENTS = 2**48  # check_shape's limit, in cmake/cuda-qt/kernel-helpers.hpp
LARGEST_NUMBER = 2**31 - 1

_TYPEDEFS = "".join(
    f"typedef int {name};" for name, row in TYPES.items() if row.cuda_name or name.endswith("_t")
)
_OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}
_TYPE_CURE = (
    "use one of C's integer types, float, double, or a type of stdint.h. Arrays also take half,"
    " bfloat16 and complex64. Write an array of float4 as float x[n][4]"
)


class _Problem(Exception):
    """With one parameter: a reason and a cure."""


def parse_signature(text: str, inout: Iterable[str] = ()) -> Signature:
    declared = []
    findings = []
    for number, piece in enumerate(split_parameters(text), 1):
        try:
            declared.append(_parameter(piece))
        except _Problem as problem:
            reason, cure = problem.args
            place = f"parameter {number}, {quoted(piece)}"
            findings.append(error("SIGNATURE", f"{place}: {reason}", cure))
    if findings:
        raise Refusal(*findings)
    signature = with_undeclared_sizes(_with_inouts(declared, list(inout)))
    _check_as_a_whole(signature)
    return signature


def split_parameters(text: str) -> list[str]:
    """Each parameter's text, without the comments and line breaks that come with pasted code."""
    if len(text) > LONGEST_SIGNATURE:
        raise _refusal(f"it is longer than {LONGEST_SIGNATURE} characters", "use shorter names")
    text = without_comments(unicodedata.normalize("NFKC", text))
    text = " ".join(text.split()).strip("\"'“”‘’;, \ufeff")
    if prototype := re.fullmatch(r"[^\[\](),]*\((.*)\)[ {]*", text):
        text = prototype[1]
    if text.strip() in ("", "void"):
        raise _refusal("it has no parameters", f"write one such as {EXAMPLE}, or leave it out")
    return [piece.strip() for piece in text.split(",")]


def without_comments(code: str) -> str:
    """Also without `restrict` and `std::`, which change nothing here."""
    code = re.sub(r"(?s)/\*.*?\*/|//[^\n]*|\\\r?\n", " ", code)
    return re.sub(r"\b(__restrict__|__restrict|restrict)\b|\bstd::", "", code)


def declaration_of(piece: str) -> Any:
    """pycparser's node for one parameter, or None if the text is not that."""
    if not re.fullmatch(r"[\w \[\]()*/+%<>.-]+", piece, re.ASCII):
        return None
    try:
        unit = c_parser.CParser().parse(f"{_TYPEDEFS} typedef int bool; void f({piece});")
    except c_parser.ParseError:
        return None
    function = unit.ext[-1].type
    return function.args.params[0] if function.args else None


def _parameter(piece: str) -> Parameter:
    if len(piece) > LONGEST_PARAMETER:
        raise _Problem(f"it is longer than {LONGEST_PARAMETER} characters", "use shorter names")
    if re.search(r"\bcudaStream_t\b|\* ?stream$", piece):
        raise _Problem("the device function gets a stream by itself", "leave this parameter out")
    declaration = declaration_of(piece)
    if not isinstance(declaration, c_ast.Decl):
        raise _why_not_a_declaration(piece)

    node, dimensions = declaration.type, []
    while isinstance(node, c_ast.ArrayDecl):
        dimensions.append(node.dim)
        node = node.type
    if isinstance(node, c_ast.PtrDecl) or None in dimensions:
        element = re.split(r"\*|\b\w+ ?\[", piece)[0].replace("const", "").strip()
        array = f"{element.replace('void', 'uint8_t')} {declaration.name}[n]"
        raise _Problem(
            "it does not say how many elements the array has",
            f"write const {array} for an input, or {array} for an output. A picture is [h][w]",
        )
    is_plain = isinstance(node, c_ast.TypeDecl) and isinstance(node.type, c_ast.IdentifierType)
    element_type = type_named(node.type.names) if is_plain else None
    if not element_type or declaration.storage or set(declaration.quals) - {"const"}:
        raise _Problem("a kernel cannot take this type", _TYPE_CURE)
    if element_type.cuda_name and not dimensions:
        raise _Problem(f"{element_type.name} is only for arrays", "pass a float, or two")
    if len(dimensions) > MOST_DIMENSIONS:
        raise _Problem(f"it has more than {MOST_DIMENSIONS} dimensions", "join some of them")

    is_written = bool(dimensions) and "const" not in declaration.quals
    shape = tuple(map(_dimension, dimensions))
    if math.prod(int(each.text) for each in shape if not each.names) > LARGEST_NUMBER:
        raise _Problem("its fixed sizes are too large", "use a size with a name, such as [n]")
    return Parameter(_name(declaration.name), element_type, shape, not is_written, is_written)


def _why_not_a_declaration(piece: str) -> _Problem:
    words = [word for word in re.findall(r"\w+", piece.split("[")[0]) if word != "const"]
    if len(words) > 1 and not type_named(words[:1]):
        return _Problem(f"{words[0]} is no type that a kernel can take", _TYPE_CURE)
    if len(words) > 1 and (reason := why_not_a_name(words[-1])):
        return _Problem(f"{words[-1]} {reason}", "choose another name")
    reason = "C does not read it as a type, a name and any [sizes]"
    return _Problem(reason, f"put commas between parameters, as in {EXAMPLE}")


def _name(name: str) -> str:
    if reason := why_not_a_name(name):
        raise _Problem(f"{name} {reason}", "choose another name")
    return name


def _dimension(node: Any) -> Dimension:
    dimension = _expression(node)
    if not dimension.names:
        value = dimension.value({})
        if value < 1:
            raise _Problem(f"a size is {value}", "use a size of 1 or more")
        return Dimension(str(value), dimension.value)
    if _largest_value(node) >= 2**63:
        raise _Problem(
            f"{dimension.text} can overflow", "give each factor its own brackets: [h][w]"
        )
    return dimension


def _expression(node: Any) -> Dimension:
    if isinstance(node, c_ast.ID) and node.name != "*":
        return Dimension(_name(node.name), operator.itemgetter(node.name))
    if isinstance(node, c_ast.Constant) and re.fullmatch("0|[1-9][0-9]*", node.value):
        if int(node.value) > LARGEST_NUMBER:
            raise _Problem(f"{node.value} is too large", "use a size with a name, such as [n]")
        return Dimension(node.value, lambda _: int(node.value))
    if not isinstance(node, c_ast.BinaryOp) or node.op not in _OPERATORS:
        cure = "write a name, a decimal number, or arithmetic such as n / 2 + 1"
        raise _Problem("a size may use only + - * and /", cure)

    left, right = _expression(node.left), _expression(node.right)
    if node.op == "/" and (right.names or right.value({}) < 1):
        raise _Problem(
            f"it divides by {right.text}", "divide by a positive number, or name the size"
        )

    def value(sizes: Mapping[str, int]) -> int:
        return _OPERATORS[node.op](left.value(sizes), right.value(sizes))

    left_binds_less = node.op in "*/" and getattr(node.left, "op", "*") in "+-"
    left_text = left.as_factor if left_binds_less else left.text
    return Dimension(f"{left_text} {node.op} {right.as_factor}", value)


def _largest_value(node: Any) -> int:
    """No part of the expression gets larger than this, for sizes that pass check_shape."""
    if not isinstance(node, c_ast.BinaryOp):
        return MOST_ELEMENTS if isinstance(node, c_ast.ID) else int(node.value)
    left, right = _largest_value(node.left), _largest_value(node.right)
    return left * right if node.op == "*" else left + right


def _with_inouts(declared: list[Parameter], inout: list[str]) -> list[Parameter]:
    outputs = [parameter.name for parameter in declared if parameter.is_written]
    for name in inout:
        if name not in outputs:
            cure = "name an array that is not const, and repeat --inout for each"
            reason = f"{quoted(name)} is no output of the signature"
            raise Refusal(error("--inout", reason, suggest(name, outputs, cure)))
    return [replace(p, is_read=True) if p.name in inout else p for p in declared]


def _check_as_a_whole(signature: Signature) -> None:
    names = [parameter.name for parameter in signature.parameters]
    if len(names) > MOST_PARAMETERS:
        reason = f"it has more than {MOST_PARAMETERS} parameters and sizes"
        raise _refusal(reason, "put scalars that belong together in one array")
    for name in names:
        if names.count(name) > 1:
            raise _refusal(f"two parameters are called {name}", "rename one of them")
    for size in signature.sizes:
        if size.dimensions or size.type.kind != "integer":
            reason = f"{size.declaration} is used as a size, but is no integer"
            raise _refusal(reason, f"give the size another name, or write size_t {size.name}")
    if not signature.written:
        cure = f"add an array that is not const, as y is in {EXAMPLE}. One number is float sum[1]"
        raise _refusal("it has no output", cure)
    for array in signature.arrays:
        for derived in (f"{array.name}_on_gpu", f"expected_{array.name}", f"{array.name}_data"):
            if derived in names:
                reason = f"the generated code needs the name {derived}, for {array.name}"
                raise _refusal(reason, f"rename {derived}")


def _refusal(reason: str, cure: str) -> Refusal:
    return Refusal(error("SIGNATURE", reason, cure))
