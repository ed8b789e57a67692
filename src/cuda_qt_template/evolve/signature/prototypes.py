"""The C functions that a project's headers declare, and whether a signature describes one."""

import re
from dataclasses import dataclass

from pycparser import c_ast  # type: ignore[import-untyped]

from .model import Parameter
from .parse import declaration_of, without_comments
from .types import Type, type_named


@dataclass(frozen=True)
class Declared:
    """One parameter of a prototype."""

    text: str
    name: str = ""
    type: Type | None = None  # None for void, and for any type that no signature has
    is_pointer: bool = False
    is_const: bool = False
    is_void: bool = False

    def takes(self, parameter: Parameter) -> bool:
        if self.is_pointer != bool(parameter.dimensions):
            return False
        if self.is_pointer and self.is_const == parameter.is_written:
            return False
        return self.is_void or (self.type is not None and self.type.dtype == parameter.type.dtype)


def find_prototype(header_text: str, function: str) -> list[Declared] | None:
    """The parameters of `int function(...)`."""
    found = re.search(rf"\bint\s+{function}\s*\(([^()]*)\)", without_comments(header_text))
    if not found:
        return None
    return [_declared(" ".join(piece.split())) for piece in found[1].split(",")]


def first_difference(
    prototype: list[Declared], parameters: list[Parameter], undeclared: tuple[str, ...]
) -> str | None:
    """Names may differ, but not change places: swapping h and w would compile, and be wrong.

    The owner did not choose the order of undeclared sizes, so only their names can confirm it.
    """
    names = [declared.name for declared in prototype]
    for declared, parameter in zip(prototype, parameters, strict=False):
        must_match = parameter.name in names or (
            parameter.name in undeclared and len(undeclared) > 1
        )
        if (must_match and parameter.name != declared.name) or not declared.takes(parameter):
            return f"it has {declared.text} where the signature has {parameter.declaration}"
    if len(prototype) != len(parameters):
        return f"it has {len(prototype)} parameters, and the signature gives {len(parameters)}"
    return None


def draft_signature(prototype: list[Declared]) -> str:
    """Only the owner knows the arrays' shapes, so those are left open."""
    pieces = []
    for declared in prototype:
        name = "x" if declared.name == "in" else declared.name  # a keyword in Python
        if declared.is_pointer and name:
            element = declared.type.name if declared.type else "TYPE"
            pieces.append(f"{'const ' if declared.is_const else ''}{element} {name}[...]")
        else:
            pieces.append(declared.text)
    return ", ".join(pieces)


def _declared(text: str) -> Declared:
    declaration = declaration_of(text)
    if not isinstance(declaration, (c_ast.Decl, c_ast.Typename)):
        return Declared(text)
    node = declaration.type
    is_pointer = isinstance(node, (c_ast.PtrDecl, c_ast.ArrayDecl))
    if is_pointer:
        node = node.type
    if not isinstance(node, c_ast.TypeDecl) or not isinstance(node.type, c_ast.IdentifierType):
        return Declared(text)
    words = node.type.names
    is_const = "const" in declaration.quals
    name = declaration.name or ""
    return Declared(text, name, type_named(words), is_pointer, is_const, words == ["void"])
