import gzip
import json
import textwrap

import pytest
import yaml
from support import FIXTURES, cuda_qt

from cuda_qt_template.explain.catalogue import failures
from cuda_qt_template.explain.diagnosis import explain
from cuda_qt_template.explain.logs import Log

WRITTEN = yaml.safe_load((FIXTURES / "written_logs.yaml").read_text("utf-8"))
SPELLINGS = yaml.safe_load((FIXTURES / "log_spellings.yaml").read_text("utf-8"))


def each_line(template):
    return lambda log: "\n".join(template.format(line) for line in log.splitlines())


def chopped(log):
    return "\r\n".join(log[at : at + 37] for at in range(0, len(log), 37))


def wrapped_by_cmake(log):
    return textwrap.indent(textwrap.fill(log, 40), "[cmake]   ")


MANGLERS = [str, chopped, wrapped_by_cmake, each_line("12>{}"), each_line("\x1b[1;31m{}\x1b[0m")]
MANGLERS.append(lambda log: each_line("2026-01-02T03:04:05.6789012Z {}")(chopped(log)))


def test_every_failure_has_a_log():
    broken = yaml.safe_load((FIXTURES / "broken_builds.yaml").read_text("utf-8"))
    assert sorted([*WRITTEN, *broken]) == sorted(failures())


@pytest.mark.parametrize("failure", WRITTEN)
def test_however_the_log_was_mangled(failure):
    for mangle in MANGLERS:
        assert explain(Log(mangle(WRITTEN[failure])))[0].id == failure


CI_PREFIXES = [
    "",
    "12>",
    "#8 12.34 ",
    "web_1  | ",
    "[2026-01-02T03:04:05.678Z] ",
    "build (ubuntu)\tConfigure\t2026-01-02T03:04:05.6789012Z ",
    "2026-01-02T03:04:05.678901Z 01O ",
    "gpu-demo> ",
]


def ids(log):
    return [cause.id for cause in explain(Log(log))]


@pytest.mark.parametrize(
    ("failure", "log"),
    [
        pytest.param(failure, log, id=f"{failure}-{n}")
        for failure, logs in SPELLINGS.items()
        for n, log in enumerate(logs)
    ],
)
def test_every_spelling(failure, log):
    for prefix in ["", "12>", "[build]   "]:
        assert ids(each_line(prefix + "{}")(log))[:1] == ([] if failure == "none" else [failure])


@pytest.mark.parametrize("prefix", CI_PREFIXES)
def test_a_ci_prefix_hides_neither_a_wrapped_error_nor_a_warning(prefix):
    log = """CMake Warning at CMakeLists.txt:3 (find_package):
  Could not find a package configuration file provided by "Qt6"


CMake Error at CMakeLists.txt:9 (add_library):
  Target "k" links to target "CUDA::cublas" but the target
  was not found."""
    assert ids(each_line(prefix + "{}")(log)) == ["cuda-target-not-found"]


def test_the_first_error_comes_first_unless_a_later_one_is_its_cause():
    runtime = "k.cu:(.text+0x1): undefined reference to `cudaMalloc'\n"
    library = "k.cu:(.text+0x2): undefined reference to `cufftPlan1d'\n"
    separable = "k.cu:(.text+0x3): undefined reference to `__cudaRegisterLinkedBinary_k'\n"
    assert ids(runtime + library) == ["cudart-not-linked", "cuda-library-not-linked"]
    assert ids(library + runtime) == ["cuda-library-not-linked", "cudart-not-linked"]
    missing = "/usr/bin/ld: cannot find -lcufft\n/usr/bin/ld: cannot find -lcudart\n"
    assert ids(missing) == ["cuda-library-not-linked", "cudart-not-linked"]
    assert ids(runtime + separable) == ["device-link-missing", "cudart-not-linked"]


def test_a_later_failure_follows_the_first_but_a_later_guess_does_not():
    first = "main.cpp:1:10: fatal error: cuda_runtime.h: No such file or directory\n"
    later = "/usr/bin/ld: cannot find -lcufft\n"
    guess = "LINK : fatal error LNK1181: cannot open input file 'Release\\mine.lib'\n"
    passed = "CUDA error: no CUDA-capable device is detected\n"
    found = ids(passed + first + later + guess)
    assert found == ["cuda-header-not-found", "cuda-library-not-linked"]


def test_lines_may_end_in_carriage_returns():
    (found,) = explain(Log("one\rtwo\r" + WRITTEN["cl-not-found"]))
    assert found.line_number == 3


def test_a_hint_is_dropped_beside_a_firm_sign():
    hint = "nvcc fatal   : Failed to preprocess host compiler properties."
    assert ids(hint) == ["host-compiler-not-found"]
    assert ids(f"gcc: fatal error: cannot execute 'cc1plus'\n{hint}") == ["gxx-missing"]


def test_causes_that_a_log_cannot_tell_apart_are_all_named():
    log = "nvcc fatal   : A single input file is required for a non-link phase"
    assert ids(log) == ["host-flag-leaks", "malformed-cuda-flags", "space-in-path"]


def test_an_unknown_error_is_shown_with_its_tool_and_stage():
    log = "k.cu(1): warning: unused\nnvlink error   : Multiple definition of 'f'\nmake: *** Error 1"
    shown = cuda_qt("explain", stdin=log, status=1).stdout
    assert shown.splitlines() == [
        "The first error is from nvlink, at the device link stage:",
        "  line 2: nvlink error   : Multiple definition of 'f'",
    ]
    assert cuda_qt("explain", "--json", stdin=log, status=1).stdout == "[]\n"


@pytest.mark.parametrize(
    "saved",
    [
        lambda start, end: gzip.compress((start + end).encode()),
        lambda start, end: gzip.compress((start + end).encode("utf-16")),
    ],
    ids=["gzip", "gzip-16"],
)
def test_packed_files(tmp_path, saved):
    (tmp_path / "log").write_bytes(saved("-- Building\r\n", WRITTEN["cl-not-found"] + "\r\n"))
    (found,) = json.loads(cuda_qt("explain", tmp_path / "log", "--json").stdout)
    assert (found["id"], found["line_number"]) == ("cl-not-found", 2)


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"PK\3\4log", "is a zip archive"), (gzip.compress(b"log" * 99)[:-9], "damaged gzip")],
    ids=["zip", "cut-gzip"],
)
def test_a_format_that_cannot_be_read_is_named(tmp_path, content, message):
    (tmp_path / "log").write_bytes(content)
    assert message in cuda_qt("explain", tmp_path / "log", status=2).stderr


def test_the_crt_clash_is_spelt_out():
    (found,) = explain(Log(WRITTEN["crt-mismatch"]))
    assert "it is static (/MT) against DLL (/MD)." in found.cause
    assert "gtest.lib(gtest-all.obj), against main.obj" in found.cause


@pytest.mark.parametrize("prefix", ["", "[cmake] ", "1>", "2026-01-02T03:04:05.6789012Z "])
@pytest.mark.parametrize("end", ["", "\r"])
def test_a_projects_own_fix_is_repeated_without_the_prefixes(prefix, end):
    log = """CMake Error at CMakeLists.txt:5 (message):
       The toolkit lacks a part.
       Fix: install it,
       or use another.

    -- Configuring incomplete, errors occurred!"""
    (found,) = explain(Log(each_line(prefix + "{}" + end)(log)))
    assert (found.cause, found.fix) == ("The toolkit lacks a part.", "install it, or use another.")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_json(tmp_path, encoding):
    line = WRITTEN["cl-not-found"]
    (tmp_path / "log").write_bytes(f"正在生成\r\n\r\n{line}\r\n".encode(encoding))
    (found,) = json.loads(cuda_qt("explain", tmp_path / "log", "--json").stdout)
    assert list(found) == ["id", "cause", "fix", "line", "line_number"]
    assert (found["id"], found["line"], found["line_number"]) == ("cl-not-found", line, 3)


def test_noise_is_no_cause():
    noise = """k.cu(1): warning C4819: The file contains a character that cannot be represented
    nvlink warning : Skipping incompatible '/usr/lib/libdl.a' when searching for -ldl
    CUDA_ARCHITECTURES is empty for target "k". This warning is for project developers.
    LINK : fatal error LNK1181: cannot open input file 'ws2_32.lib'
    error MSB3721: The command "nvcc.exe" exited with code 1.
    SKIPPED No kernel ran: CUDA driver version is insufficient for CUDA runtime version"""
    assert cuda_qt("explain", "-", "--json", stdin=noise, status=1).stdout == "[]\n"
    assert "cannot be read" in cuda_qt("explain", "no-such.log", status=2).stderr


def test_an_empty_log_is_named():
    assert "is empty" in cuda_qt("explain", stdin="\n", status=1).stderr


def test_a_long_log_is_read_at_both_ends():
    filler = "[1/2] Building CXX object src/CMakeFiles/library.dir/a_source_file.cpp.o\n" * 80_000
    log = f"{filler}{WRITTEN['no-device']}\n{filler}{WRITTEN['cl-not-found']}\n"
    result = cuda_qt("explain", "--json", stdin=log)
    (found,) = json.loads(result.stdout)
    assert (found["id"], found["line_number"]) == ("cl-not-found", log.count("\n"))
    assert "its start and its end" in result.stderr


@pytest.mark.parametrize(
    "before", ["", "CMake Error at optional.cmake:1 (message):\n" * 30 + "-- Generating done\n"]
)
def test_an_error_deep_in_a_long_log_is_found(before):
    filler = "compiling with -Werror\n" * 6000
    log = f"{before}{filler}{WRITTEN['cl-not-found']}\n{filler}make: *** [all] Error 2\n"
    (found,) = explain(Log(log))
    assert (found.id, found.line_number) == ("cl-not-found", before.count("\n") + 6001)
