import json
import os

import pytest
from support import HAS_GPU, cuda_qt, make, script, too_new_gcc, toolkit
from support.old_trees import OLD_TREES, write_tree


def doctor(*arguments, status, **environment):
    checks = json.loads(
        cuda_qt("doctor", *arguments, "--json", env=environment, status=status).stdout
    )
    assert all(check["fix"] for check in checks if check["status"] != "ok")
    return "\n".join("{status} {check}: {detail} -> {fix}".format(**check) for check in checks)


@pytest.mark.build
class TestWithRealTools:
    def test_a_healthy_machine(self, tmp_path):
        report = doctor(make(tmp_path, front_end="qt"), status=0)
        assert "ok probe: a test program compiled, linked" in report
        assert ("warning driver: no NVIDIA driver" in report) != HAS_GPU

    def test_a_gcc_that_is_too_new(self):
        report = doctor(status=1, CUDA_PATH=toolkit("12.9"), CUDAHOSTCXX=too_new_gcc())
        assert "CUDA 12.9 takes gcc up to 14" in report
        assert "(gcc-too-new: " in report

    def test_two_toolkits_and_the_wrong_one_first(self, tmp_path):
        project = make(tmp_path, architectures="61")
        report = doctor(
            project, status=1, CUDAToolkit_ROOT=toolkit("13.5"), CUDA_PATH=toolkit("12.9")
        )
        assert "would use CUDA 13.5" in report
        assert f'for architectures 61 -> export CUDACXX="{toolkit("12.9")}/bin/nvcc"' in report

    def test_a_missing_library(self, tmp_path):
        project = make(tmp_path, cuda_libraries="cufft driver")
        report = doctor(project, status=1, CUDA_PATH=toolkit("13.5"))
        assert report.count("error library") == 1
        assert "the toolkit lacks cuFFT" in report

    def test_an_empty_path(self):
        report = doctor(status=1, PATH="")
        for missing in ("host compiler", "cmake", "ninja"):
            assert f"error {missing}" in report

    def test_anothers_tree(self, tmp_path):
        (tmp_path / "CMakeLists.txt").write_text(
            "cmake_minimum_required(VERSION 3.20)\nset(CMAKE_CUDA_ARCHITECTURES 75 90)\n"
            "project(k CUDA)"
        )
        report = doctor(tmp_path, status=0)
        assert "warning unknown: cuda-qt did not generate it, so doctor cannot know" in report
        assert "ok tree: read its CMake files" in report

    def test_an_old_qmake_tree(self, tmp_path):
        report = doctor(write_tree(tmp_path, OLD_TREES["a .pro file from a tutorial"]), status=1)
        assert "error cu-in-sources: k.pro:3: SOURCES has gpu.cu" in report
        assert "cmake" not in report


@pytest.mark.skipif(os.name == "nt", reason="needs sh")
def test_tools_that_flood_or_babble(tmp_path):
    script(tmp_path / "bin/nvcc", "exec /usr/bin/yes")
    script(tmp_path / "bin/nvidia-smi", r"printf '\377\376 garbage'")
    script(tmp_path / "bin/cmake", "kill -SEGV $$")
    report = doctor(status=1, PATH=tmp_path / "bin")
    for finding in ("error toolkit", "warning driver: nvidia-smi", "error cmake"):
        assert finding in report


def test_a_folder_with_no_build_file(tmp_path):
    assert "has no CMakeLists.txt" in cuda_qt("doctor", tmp_path, status=2).stderr
