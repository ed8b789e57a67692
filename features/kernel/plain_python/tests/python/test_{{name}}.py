import numpy as np
import pytest

import {{ project.id }}


def test_refuses_another_type():
    with pytest.raises(TypeError, match="float32"):
        {{ project.id }}.{{ name }}(np.ones(8), 2)


@pytest.mark.parametrize("library", ["numpy", "cupy"])
def test_result(gpu, library):
    x = np.random.default_rng(0).random((7, 143), np.float32)
    result = {{ project.id }}.{{ name }}(pytest.importorskip(library).asarray(x), 2.5)
    np.testing.assert_array_equal(result.tolist(), 2.5 * x)
