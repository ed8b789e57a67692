import numpy as np
import pytest

from {{ project.id }} import vecadd

ONES = np.ones(8, np.float32)


@pytest.mark.parametrize(
    ("b", "error", "message"),
    [
        (ONES.astype(np.float64), TypeError, "float32"),
        ([1.0] * 8, TypeError, "NumPy"),
        (ONES[:7], ValueError, "length"),
        (ONES.repeat(2)[::2], ValueError, "contiguous"),
        (ONES.reshape(2, 4), ValueError, "shape"),
    ],
)
def test_refuses_a_wrong_array(b, error, message):
    with pytest.raises(error, match=message):
        vecadd(ONES, b)


def test_refuses_a_shifted_output():
    with pytest.raises(ValueError, match="overlap"):
        vecadd(ONES[:4], ONES[:4], out=ONES[1:5])


def test_numpy(gpu):
    a, b = np.random.default_rng(0).random((2, 7, 143), np.float32)
    np.testing.assert_array_equal(vecadd(a, b), a + b)


def test_cupy_keeps_the_stream_order(gpu):
    cupy = pytest.importorskip("cupy")
    with cupy.cuda.Stream(non_blocking=True):
        a = cupy.zeros(1 << 26, cupy.float32)
        for _ in range(100):  # still queued when vecadd is called
            a += 1
        assert vecadd(a, a, out=a) is a
        assert (a == 200).all()


def test_torch_keeps_the_stream_order(gpu):
    torch = pytest.importorskip("torch")
    with torch.cuda.stream(torch.cuda.Stream()):
        a = torch.zeros(1 << 26, device="cuda")
        for _ in range(100):
            a += 1
        assert (vecadd(a, a) == 200).all()
