import os

import pytest

import {{ project.id }}


@pytest.fixture
def gpu():
    """Skips the test where there is no GPU, or fails it under {{ project.ID }}_REQUIRE_GPU."""
    try:
        {{ project.id }}.device_count()
    except {{ project.id }}.CudaError as error:
        required = os.environ.get("{{ project.ID }}_REQUIRE_GPU", "").lower()
        if required not in ("", "0", "off", "false", "no"):
            raise
        pytest.skip(f"No kernel ran: {error}")
