"""A project that we did not generate, with the toolchain check as its only file of ours."""

import shutil

from support import REPO

CHECK = REPO / "{{cookiecutter.project_slug}}/cmake/cuda-qt/toolchain-check.cmake"


def make_foreign_project(parent):
    folder = parent / "theirs"
    folder.mkdir()
    shutil.copy(CHECK, folder)
    (folder / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.18)\n"
        "project(theirs LANGUAGES CXX)\n"
        "include(toolchain-check.cmake)\n"
        "enable_language(CUDA)\n"
        "add_executable(theirs main.cu)\n"
    )
    (folder / "main.cu").write_text(
        '#include <cstdio>\nint main() { std::printf("%d\\n", CUDART_VERSION); }\n'
    )
    return folder
