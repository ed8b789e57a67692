from typing import Any

from . import _arrays, _core


class colorize:
    """Keeps its buffers between calls, on the GPU that is current when it is created."""

    def __init__(self, h: int, w: int) -> None:
        self._state = _core.colorize_create(h, w)
        self._kernel = _arrays.Kernel(
            _core.colorize,
            "colorize(Tensor frame, float weight, float window, float level) -> (Tensor, Tensor)",
            lambda *_: [((h, w, 4), "uint8"), ((2,), "uint32")],
        )

    def __call__(self, frame: Any, weight: float, window: float, level: float, out: tuple[Any, Any] | None = None) -> tuple[Any, Any]:
        """Returns rgba, range.

        frame: uint16, h x w
        rgba: uint8, h x w x 4
        range: uint32, 2
        """
        result: tuple[Any, Any] = self._kernel.call((frame,), out, self._state, weight, window, level)
        return result
