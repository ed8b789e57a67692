import numpy as np
import pytest

from {{ project.id }} import blur

IMAGE = np.random.default_rng(0).integers(0, 256, (37, 53, 4), np.uint8)


@pytest.mark.parametrize(
    ("image", "radius", "error", "message"),
    [
        (IMAGE.astype(np.float32), 1, TypeError, "uint8"),
        (IMAGE[..., :3].copy(), 1, ValueError, "height x width x 4"),
        (IMAGE[:, ::2], 1, ValueError, "contiguous"),
        (IMAGE, 33, ValueError, "0 to 32"),
    ],
)
def test_refuses_a_wrong_argument(image, radius, error, message):
    with pytest.raises(error, match=message):
        blur(image, radius)


@pytest.mark.parametrize("library", ["numpy", "cupy"])
def test_matches_a_gaussian(gpu, library):
    radius = 6
    weights = np.exp(-0.5 * (np.arange(-radius, radius + 1) / (radius / 3)) ** 2)
    expected = np.pad(IMAGE, [(radius, radius), (radius, radius), (0, 0)], "edge")
    for axis in (0, 1):
        expected = np.apply_along_axis(np.convolve, axis, expected, weights / weights.sum(), "valid")
    blurred = blur(pytest.importorskip(library).asarray(IMAGE), radius)
    np.testing.assert_allclose(blurred.tolist(), expected.round(), atol=1)
