import os

import pytest

import {{ project.id }}


def is_absent(error):
    """Tells a machine that has no GPU from one whose GPU or driver is broken."""
    if "stub was loaded" in str(error):  # which build machines do on purpose
        return not any(map(os.path.exists, ["/dev/nvidiactl", "/dev/dxg", "/dev/nvmap"]))
    return "sees no GPU" in str(error) or "No NVIDIA driver is installed" in str(error)


@pytest.fixture
def gpu():
    """Skips the test where there is no GPU, or fails it under {{ project.ID }}_REQUIRE_GPU."""
    try:
        {{ project.id }}.device_count()
    except {{ project.id }}.CudaError as error:
        required = os.environ.get("{{ project.ID }}_REQUIRE_GPU", "").lower()
        if required not in ("", "0", "off", "false", "no") or not is_absent(error):
            raise
        pytest.skip(f"No kernel ran: {error}")
