"""Scaffold CMake + CUDA projects with a Qt or console front end."""

from pathlib import Path

__version__ = "0.3.0"

_PACKAGE = Path(__file__).resolve().parent
_CHECKOUT = _PACKAGE.parents[1]

# A wheel carries the template inside the package; a checkout has it at the root.
TEMPLATE_ROOT = _PACKAGE / "template" if (_PACKAGE / "template").is_dir() else _CHECKOUT
