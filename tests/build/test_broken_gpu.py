"""GPU tests skip only where there is no driver, or the driver sees no GPU."""

import re

import pytest
from support import SMALL, build, make, run, toolkit
from support.owner import append

# Preloaded over the shared CUDA runtime.
MACHINE = """
#include <stdlib.h>
#include <string.h>
int cudaGetDeviceCount(int* count) { *count = 1; return atoi(getenv("STATUS")); }
int cudaDriverGetVersion(int* version) { *version = atoi(getenv("DRIVER")); return 0; }
int faccessat(int, const char*, int, int);
int access(const char* path, int mode) {
  if (strncmp(path, "/dev/", 5) == 0) return strcmp(path, getenv("DEVICE_FILE")) ? -1 : 0;
  return faccessat(-100, path, mode, 0);
}
"""
OWN_TESTS = """
add_executable(own own.c)
add_gpu_test(own.target own "an argument")
add_gpu_test(own.command sh -c "exit 0")
"""
OWN_PROGRAM = """#include <stdlib.h>
#include <string.h>
int main(int argc, char** argv) {
  if (strcmp(getenv("STATUS"), "0")) abort();
  return argc != 2 || strcmp(argv[1], "an argument");
}
"""


@pytest.fixture(scope="module")
def results_on(tmp_path_factory):
    folder = tmp_path_factory.mktemp("broken")
    run("cc", "-shared", "-fPIC", "-xc", "-", "-o", folder / "machine.so", stdin=MACHINE)
    project = make(folder, **SMALL | {"gtest": True}, cuda_runtime="shared")
    (project / "tests/own.c").write_text(OWN_PROGRAM)
    append(project / "tests/CMakeLists.txt", OWN_TESTS)
    built = build(project, f"-DCUDAToolkit_ROOT={toolkit('13.5')}")

    def results(status, driver, device_file="", tests="."):
        machine = {"STATUS": status, "DRIVER": driver, "DEVICE_FILE": device_file}
        machine |= {"LD_PRELOAD": folder / "machine.so", "GPU_DEMO_REQUIRE_GPU": None}
        said = run("ctest", "-L", "gpu", "-R", tests, cwd=built, env=machine, status=None).stdout
        return re.findall(r"Test +#\d+: \S+ [.* ]+(\w+)", said)

    return results


def test_each_kind_of_gpu_test_on_each_kind_of_machine(results_on):
    """One test, so that the project is built once however the tests are shared out."""
    count = len(results_on(100, 13000))
    assert count >= 5  # the sample's, GoogleTest's, and the owner's two
    for machine in [(100, 13000), (35, 0), (34, 0)]:
        assert results_on(*machine) == ["Skipped"] * count, machine
    broken = [(status, 13000) for status in (803, 802, 999, 46, 214, 35, 804)]
    for machine in [*broken, (34, 0, "/dev/nvidiactl"), (34, 0, "/dev/dxg")]:
        assert results_on(*machine) == ["Failed"] * count, machine
    assert results_on(0, 13000, tests="^own") == ["Passed"] * 2
