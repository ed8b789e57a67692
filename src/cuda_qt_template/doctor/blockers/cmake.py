"""Blockers that only CMake's files can have."""

import os
import re
import shutil
from collections.abc import Iterator

from ...facts.toolkits import Version
from ...trees.build import Build, Statement, Tools, path_of
from ...trees.cmake_commands import FINDCUDA_TARGETS, TARGETS, enables_cuda
from ...trees.conditions import Applies
from ...trees.values import UNKNOWN
from .kinds import Blocker

RDC_FLAG = re.compile(r"(?<![\w-])(-rdc(=true)?|--relocatable-device-code(=true)?|-dc)(?![\w=-])")
_DEVICE_LINK = re.compile(
    r"CUDA_(SEPARABLE_COMPILATION|RESOLVE_DEVICE_SYMBOLS)|-dlink|-device-link"
)
_WITHOUT_FINDCUDA = Version(3, 27)
_OLDEST_FOR_CMAKE_4 = Version(3, 5)
_LAST_POLICY_GONE_FROM_CMAKE_4 = "CMP0065"


def cmake_blockers(build: Build, tools: Tools) -> Iterator[Blocker]:
    yield from _versions_of_cmake(build, tools)
    yield from _versions_of_cuda(build, tools)
    yield from _cuda_language(build)
    yield from _device_link(build)
    yield from _missing_folders(build)
    yield from _testing(build)


def _version(text: str) -> Version | None:
    numbers = re.match(r"([0-9]{1,3})(?:\.([0-9]{1,3}))?", text)
    return Version(int(numbers[1]), int(numbers[2] or 0)) if numbers else None


def _versions_of_cmake(build: Build, tools: Tools) -> Iterator[Blocker]:
    if not tools.cmake:
        return
    fields = {"cmake": tools.cmake}
    lacks_findcuda = Applies.NEVER
    for statement in build.statements:
        place, applies = statement.place, statement.applies
        match [statement.name, *statement.words]:
            case ["cmake_minimum_required" | "cmake_policy", "VERSION", versions, *_]:
                # In 2.8...3.20, the second number chooses the policies.
                if not (asked := _version(versions.split("...")[-1])):
                    continue
                is_refused = tools.cmake.major >= 4 and asked < _OLDEST_FOR_CMAKE_4
                if is_refused and not _mentions(build, "CMAKE_POLICY_VERSION_MINIMUM"):
                    yield Blocker("cmake-minimum", place, applies, str(asked), fields)
                lacks_findcuda = Applies.when(min(asked, tools.cmake) >= _WITHOUT_FINDCUDA)
            case ["cmake_policy", "SET", "CMP0146", behaviour]:
                is_new = behaviour == "NEW" and tools.cmake >= _WITHOUT_FINDCUDA
                lacks_findcuda = applies if is_new else Applies.NEVER
            case ["cmake_policy", "SET", policy, "OLD"]:
                if tools.cmake.major >= 4 and policy <= _LAST_POLICY_GONE_FROM_CMAKE_4:
                    yield Blocker("cmake-policy", place, applies, policy, fields)
            case ["find_package", "CUDA", *_] if not build.named("own FindCUDA"):
                needs_it = "REQUIRED" in statement.words or build.named(*FINDCUDA_TARGETS)
                stops = Applies.ALWAYS if needs_it else Applies.UNKNOWN
                yield Blocker("findcuda-removed", place, min(applies, lacks_findcuda, stops))


def _mentions(build: Build, word: str) -> bool:
    return any(word in statement.words for statement in build.statements)


def _versions_of_cuda(build: Build, tools: Tools) -> Iterator[Blocker]:
    for statement in build.named("find_package"):
        match statement.words:
            case ["CUDA" | "CUDAToolkit", version, *options] if asked := _version(version):
                stops = Applies.ALWAYS if "REQUIRED" in options else Applies.UNKNOWN
                applies = min(statement.items[1].applies, stops)
                if asked > tools.cuda:
                    yield Blocker("toolkit-too-old", statement.place, applies, str(asked))
                elif "EXACT" in options and asked.major != tools.cuda.major:
                    yield Blocker("toolkit-not-exact", statement.place, applies, str(asked))


def _cuda_language(build: Build) -> Iterator[Blocker]:
    enabled = Applies.NEVER
    for statement in build.statements:
        if enables_cuda(statement):
            enabled = max(enabled, statement.applies)
        elif statement.name == "set" and statement.words[0] == "CMAKE_CUDA_COMPILER":
            # The build goes on with a compiler that CMake has not tested, unless it found none.
            late = enabled if enabled.is_certain else Applies.NEVER
            stops = Applies.UNKNOWN if _cmake_finds_nvcc() else Applies.ALWAYS
            yield Blocker("compiler-set-late", statement.place, min(late, statement.applies, stops))

    languages = [
        word for each in build.named("project", "enable_language") for word in each.words[1:]
    ]
    if enabled or not build.named("project") or _mentions(build, "LANGUAGE"):
        return
    # A package, or a list of languages that is computed, may enable it.
    is_sure = not any(UNKNOWN in word for word in languages) and not _may_enable_cuda(build)
    for statement in build.named(*TARGETS):
        for item in statement.items:
            if item.text.endswith(".cu") and item.text not in _findcuda_sources(build):
                applies = item.applies if is_sure else min(item.applies, Applies.UNKNOWN)
                name = os.path.basename(item.text)
                yield Blocker("cuda-not-enabled", statement.place, applies, name)


def _cmake_finds_nvcc() -> bool:
    return bool(os.environ.get("CUDACXX") or os.environ.get("CUDA_PATH") or shutil.which("nvcc"))


def _may_enable_cuda(build: Build) -> bool:
    packages = {statement.words[0] for statement in build.named("find_package")}
    return bool(
        packages & {"Torch", "Caffe2", "Kokkos"} or build.named("fetchcontent_makeavailable")
    )


def _findcuda_sources(build: Build) -> set[str]:
    """Files that a rule of their own compiles. A target may list them for the editor's sake."""
    rules = build.named(*FINDCUDA_TARGETS, "add_custom_command")
    return {word for statement in rules for word in statement.words}


def _device_link(build: Build) -> Iterator[Blocker]:
    words = (word for statement in build.statements for word in statement.words)
    if any(map(_DEVICE_LINK.search, words)) or not build.named(*TARGETS):
        return
    for item in dict.fromkeys(build.arguments):
        if (flag := RDC_FLAG.search(item.text)) and not build.named(*FINDCUDA_TARGETS):
            yield Blocker("rdc-as-flag", item.place, item.applies, flag[0])


def _missing_folders(build: Build) -> Iterator[Blocker]:
    stops = Applies.ALWAYS
    for statement in build.statements:
        if statement.name == "execute_process" or statement.name.startswith("fetchcontent"):
            stops = Applies.UNKNOWN  # the configure may download it
        elif statement.name == "add_subdirectory" and UNKNOWN not in statement.words[0]:
            name = statement.items[0]
            folder = path_of(name, statement.folder)
            if name.applies.is_certain and not os.path.isfile(folder / "CMakeLists.txt"):
                yield Blocker("folder-missing", statement.place, stops, folder.name)


def _testing(build: Build) -> Iterator[Blocker]:
    added: list[Statement] = []
    tested = {statement.folder for statement in build.named("add_test", "gtest_discover_tests")}
    enabling = [statement for statement in build.statements if _enables_testing(statement)]
    for statement in build.statements:
        if statement.name == "add_subdirectory":
            added.append(statement)
        elif enabling and statement is enabling[0]:
            for earlier in added:
                folder = path_of(earlier.items[0], earlier.folder)
                has_tests = any(each.is_relative_to(folder) for each in tested)
                if has_tests and earlier.folder == statement.folder:
                    applies = min(earlier.applies, statement.applies)
                    yield Blocker(
                        "testing-enabled-late", statement.place, applies, earlier.words[0]
                    )


def _enables_testing(statement: Statement) -> bool:
    is_ctest = statement.name == "include" and statement.words[0] == "CTest"
    return is_ctest or statement.name == "enable_testing"
