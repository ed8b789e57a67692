"""What the doctor calls a blocker, held against real toolkits and real builds."""

import re

import pytest
from support import TOOLS, need, oldest_cmake, run, toolkit
from support.old_trees import OLD_TREES, write_tree

from cuda_qt_template.facts.removals import removals, thrust_headers
from cuda_qt_template.facts.toolkits import Version

VERSIONS = ["12.9", "13.5", *(pytest.param(v, marks=pytest.mark.full) for v in ("12.0", "13.0"))]
# The header that declares the names which start so. Not every toolkit here has the libraries.
LIBRARY_HEADERS = {
    "cusparse": "cusparse.h",
    "csr": "cusparse.h",
    "cufft": "cufft.h",
    "npp": "npp.h",
}
# For what keeps its name, a use that compiles until the release.
OLD_USES = {
    "atomicAdd": "__device__ double atomicAdd(double* at, double x) { return x; }",
    "__shfl": "__global__ void k(int* x) { *x = __shfl(*x, 1); }",
    "__CUDACC_VER__": "int version = __CUDACC_VER__;",
    "cudaDeviceSynchronize": "__global__ void k() { cudaDeviceSynchronize(); }",
    "texture": "texture<float, 1> values;",
    "cuCtxCreate": "void f(CUcontext* c) { cuCtxCreate(c, 0, 0); }",
    "cudaMemAdvise": "void f(int* x, int device) { cudaMemPrefetchAsync(x, 4, device, 0); }",
    "unary_function": "#include <thrust/functional.h>\nthrust::unary_function<int, int> f;",
}


def include_folder(version):
    return next(toolkit(version).glob("**/cuda_runtime.h")).parent


@pytest.mark.parametrize("version", VERSIONS)
def test_names_and_fields_are_there_until_their_release(tmp_path, version):
    include = include_folder(version)
    lines = ["#include <cuda.h>", "#include <cuda_runtime.h>"]
    lines += [f"#include <{h}>" for h in LIBRARY_HEADERS.values() if (include / h).exists()]
    gone = set()
    for removal in (row for row in removals() if not row.use):
        for name in (*removal.names, *removal.fields):
            header = next((h for s, h in LIBRARY_HEADERS.items() if name.lower().startswith(s)), "")
            if (include / header).exists():
                if name in removal.fields:
                    lines.append(f"decltype({removal.struct}::{name})* at{len(lines)};")
                else:
                    lines.append(f"namespace at{len(lines)} {{ using ::{name}; }}")
                if removal.release <= Version.parse(version):
                    gone.add(lines[-1])
    (tmp_path / "names.cpp").write_text("\n".join(lines))
    said = run("g++", "-w", "-fsyntax-only", f"-I{include}", "names.cpp", cwd=tmp_path, status=1)
    refused = {lines[int(n) - 1] for n in re.findall(r"names.cpp:(\d+):\d+: error", said.text)}
    assert refused == gone


@pytest.mark.parametrize("version", VERSIONS)
def test_headers_and_libraries_are_there_until_their_release(version):
    for removal in removals():
        is_gone = removal.release <= Version.parse(version)
        for header in removal.headers:
            # NVTX is a package of its own, which the tests do not install.
            if is_gone or not removal.libraries:
                assert (include_folder(version) / header).exists() != is_gone, header
        for library in removal.libraries if is_gone else ():
            assert not list(toolkit(version).glob(f"**/lib{library}.*"))


@pytest.mark.full
def test_thrusts_names_need_their_own_headers(tmp_path):
    uses = "".join(f"using thrust::{name};\n" for name in thrust_headers())
    for headers, missing in (
        (["device_vector.h"], thrust_headers()),
        (thrust_headers().values(), ()),
    ):
        includes = "".join(f"#include <thrust/{header}>\n" for header in headers)
        (tmp_path / "k.cu").write_text(includes + uses)
        said = run(toolkit("13.5") / "bin/nvcc", "-cubin", "k.cu", cwd=tmp_path, status=None)
        assert set(re.findall(r'no member "(\w+)"', said.text)) == set(missing)


@pytest.mark.full
@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize("removal", [r for r in removals() if r.use], ids=lambda r: r.names[0])
def test_old_uses_compile_until_their_release(tmp_path, version, removal):
    name = removal.names[0]
    patterns = [removal.use.replace("NAME", each) for each in removal.names]
    assert re.search("|".join(patterns), OLD_USES[name])
    (tmp_path / "k.cu").write_text(f"#include <cuda.h>\n{OLD_USES[name]}")
    nvcc = toolkit(version) / "bin/nvcc"
    said = run(nvcc, "-arch=sm_75", "-cubin", "k.cu", cwd=tmp_path, status=None)
    assert (said.returncode != 0) == (removal.release <= Version.parse(version)), said.text


@pytest.mark.full
@pytest.mark.parametrize(
    "name", [name for name, case in OLD_TREES.items() if not {"windows", "read_only"} & set(case)]
)
def test_a_build_fails_exactly_where_the_doctor_finds_an_error(tmp_path, name):
    case = OLD_TREES[name]
    write_tree(tmp_path, case)
    cmake = oldest_cmake() if "cmake" in case else need(TOOLS / "cmake-newest/cmake/data/bin/cmake")
    script = "make"
    if "k.pro" in case:
        script = f"{need('qmake6')} && make"
    elif "CMakeLists.txt" in case:
        script = f"{cmake} -G Ninja -B build && {cmake} --build build"
        if "enable_testing" in case["CMakeLists.txt"]:
            script += " && ctest --test-dir build --no-tests=error"
    path = f"PATH={toolkit(case.get('cuda', '13.5'))}/bin:$PATH"
    said = run("bash", "-c", f"{path}; {script}", cwd=tmp_path, status=None)
    has_error = any(find.startswith("error") for find in case["finds"])
    assert (said.returncode != 0) == has_error, said.text
