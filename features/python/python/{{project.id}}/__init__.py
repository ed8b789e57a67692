"""The library, for NumPy, CuPy, PyTorch and JAX arrays."""

# The build writes _kernels.py, which takes each kernel's function from its _<name>.py.
from ._kernels import *  # noqa: F403
from ._kernels import __all__ as __all__
