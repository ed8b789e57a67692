import os
import subprocess
import sys


def test_without_a_gpu_the_error_gives_the_cause():
    code = "import {{ project.id }}; {{ project.id }}.device_count()"
    hidden = {**os.environ, "CUDA_VISIBLE_DEVICES": "-1"}
    result = subprocess.run([sys.executable, "-c", code], env=hidden, capture_output=True)
    assert b"CudaError: " in result.stderr
    assert b"driver" in result.stderr
