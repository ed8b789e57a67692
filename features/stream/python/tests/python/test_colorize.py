import numpy as np
import pytest

from {{ project.id }} import colorize

FRAMES = np.random.default_rng(0).integers(0, 65536, (5, 23, 31), np.uint16)


@pytest.mark.parametrize("library", ["numpy", "cupy"])
def test_draws_the_running_average(gpu, library):
    weight, window, level = 0.25, 40000, 30000
    pipeline = colorize(23, 31)
    average = FRAMES[0].astype(float)
    for frame in FRAMES:
        rgba, extremes = pipeline(pytest.importorskip(library).asarray(frame), weight, window, level)
        average += weight * (frame - average)
        brightness = (average - level) / window + 0.5
        expected = 255 * np.clip(3 * brightness[..., None] - [0, 1, 2], 0, 1)
        np.testing.assert_allclose(rgba[..., :3].tolist(), expected, atol=1)
        assert extremes.tolist() == [frame.min(), frame.max()]
