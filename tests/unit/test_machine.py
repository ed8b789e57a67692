"""What is found on a machine's disk, and the commands that are written for its shell."""

import os

import pytest

from cuda_qt_template.host import machine, shell
from cuda_qt_template.host.processes import Answer

NVCC = "nvcc.exe" if os.name == "nt" else "nvcc"


def test_toolkits_come_in_the_order_that_a_build_tries_them(tmp_path, monkeypatch):
    installed = "NVIDIA GPU Computing Toolkit/CUDA"
    roots = ["named", "root", "path", "searched", f"{installed}/v12.10", f"{installed}/v12.9"]
    compilers = [tmp_path / root / "bin" / NVCC for root in roots]
    for nvcc in compilers:
        nvcc.parent.mkdir(parents=True)
        nvcc.touch()
    monkeypatch.setenv("CUDACXX", str(compilers[0]))
    monkeypatch.setenv("CUDAToolkit_ROOT", str(tmp_path / "root"))
    monkeypatch.setenv("CUDA_PATH", str(tmp_path / "path"))
    monkeypatch.setenv("PATH", os.pathsep.join(str(compilers[n].parent) for n in (3, 0)))
    monkeypatch.setenv("PROGRAMFILES", str(tmp_path))
    monkeypatch.setattr(machine, "ask", lambda *_: Answer("release 12.9", ""))
    found = [toolkit.nvcc for toolkit in machine.installations()]
    assert [nvcc for nvcc in found if nvcc.is_relative_to(tmp_path)] == compilers


def test_qt_is_found_by_prefix_and_beside_path(tmp_path, monkeypatch):
    for folder, version in (("a/lib", "6.98"), ("b/lib64", "6.100")):
        file = tmp_path / folder / "cmake/Qt6Widgets/Qt6WidgetsConfigVersionImpl.cmake"
        file.parent.mkdir(parents=True)
        file.write_text(f'set(PACKAGE_VERSION "{version}.1")')
    monkeypatch.setenv("CMAKE_PREFIX_PATH", str(tmp_path / "a"))
    monkeypatch.setenv("PATH", str(tmp_path / "b/bin"))
    assert machine.qt_versions()[:2] == ["6.100", "6.98"]


@pytest.mark.parametrize(
    ("word", "written"),
    [
        (r"C:\work\demo", r"C:\work\demo"),
        ("architectures=75;86", '"architectures=75;86"'),
        ("-DA=1.5", '"-DA=1.5"'),
        ("C:\\My Work\\", '"C:\\My Work\\\\"'),
        ("project_name=100%", None),
    ],
)
def test_words_for_windows_shells(monkeypatch, word, written):
    monkeypatch.setattr(shell, "ON_WINDOWS", True)
    assert (shell.command_line(word) if shell.can_be_pasted(word) else None) == written
