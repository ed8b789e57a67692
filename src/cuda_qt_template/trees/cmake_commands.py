"""What each of CMake's commands does to the variables and to the build."""

import re
from pathlib import Path

from .build import Build, Statement, Tools, as_paths, matching_files
from .cmake_variables import Variables
from .conditions import Applies
from .values import UNKNOWN, Item, Value, appended, only_if, without

FINDCUDA_TARGETS = (
    "cuda_add_executable",
    "cuda_add_library",
    "cuda_compile",
    "cuda_wrap_srcs",
    "cuda_compile_ptx",
    "cuda_compile_fatbin",
    "cuda_compile_cubin",
)
TARGETS = ("add_executable", "add_library", "target_sources", "qt_add_executable")
_WITH_ARGUMENTS = re.compile(
    r"(target_|add_)?(compile_\w+|link_(libraries|options)|definitions)|set_\w*propert(y|ies)"
)
_WITH_FOLDERS = re.compile(r"(target_|cuda_)?include_directories")
_COMPILERS = ("CMAKE_CUDA_COMPILER", "CMAKE_CUDA_HOST_COMPILER", "CMAKE_CXX_COMPILER")
# The variables that CMake reads when a target with CUDA code is added.
_FOR_FINDCUDA = ("CUDA_NVCC_FLAGS", "CUDA_HOST_COMPILER", "CUDA_NVCC_EXECUTABLE", "CMAKE_CXX_FLAGS")
_FOR_THE_LANGUAGE = ("CMAKE_CUDA_ARCHITECTURES", "CMAKE_CUDA_STANDARD", "CMAKE_CXX_STANDARD")
_FLAGS = ("CMAKE_CUDA_FLAGS", "CUDA_NVCC_FLAGS")
_OTHER_CONDITION = re.compile(r"\$<(?!\$<COMPILE_LANGUAGE:CUDA>|COMPILE_LANGUAGE:CUDA>|BUILD_INT)")


class Commands:
    def __init__(self, build: Build, variables: Variables, tools: Tools) -> None:
        self._build = build
        self._variables = variables
        self._tools = tools
        self._compiles_cuda: dict[Path, Applies] = {}

    def knows(self, command: str) -> bool:
        return command in (*TARGETS, *FINDCUDA_TARGETS, "cuda_select_nvcc_arch_flags")

    def apply(self, statement: Statement) -> None:
        name = statement.name
        if not statement.items and name != "enable_testing":
            return
        self._build.statements.append(statement)
        if name in ("set", "unset", "option"):
            self._set(statement)
        elif name in ("list", "string", "file", "aux_source_directory"):
            self._compute(statement)
        elif name in ("project", "enable_language", "find_package"):
            self._look_for_tools(statement)
        elif name in (*TARGETS, *FINDCUDA_TARGETS):
            self._add_target(statement)
        elif _WITH_ARGUMENTS.fullmatch(name):
            self._build.add_arguments(_under_expressions(statement.items), statement.folder)
        elif _WITH_FOLDERS.fullmatch(name):
            items = [_without_expression(item) for item in statement.items]
            self._build.include_folders += as_paths(items, statement.folder)
        elif name in ("add_custom_command", "add_custom_target"):
            self._build.add_arguments(only_if(Applies.UNKNOWN, statement.items), statement.folder)
        elif name == "cuda_select_nvcc_arch_flags":
            flags = [flag for item in statement.items[1:] for flag in _as_gencode(item)]
            self._variables.assign(statement.words[0], flags, statement.applies)
        elif name == "cmake_parse_arguments":
            self._variables.unknown_prefixes.update(statement.words[:3])
        elif name not in ("include", "message", "mark_as_advanced", "install", "add_test"):
            self._forget(statement, statement.words)

    def end_folder(self, folder: Path) -> None:
        """CMake reads the flags of a folder's targets when the folder ends."""
        compiles_cuda = self._compiles_cuda.get(folder, Applies.NEVER)
        self._use(("CMAKE_CUDA_FLAGS",), compiles_cuda, folder)
        # They may also serve a target or a build type that reading has not shown.
        per_type = [f"{flags}_{kind}" for flags in _FLAGS for kind in ("DEBUG", "RELEASE")]
        unsure = (*_FLAGS, *per_type, "CMAKE_CUDA_ARCHITECTURES", "CUDA_TOOLKIT_ROOT_DIR")
        self._use((*unsure, "CUDAToolkit_ROOT", *_COMPILERS), Applies.UNKNOWN, folder)

    def _use(self, names: tuple[str, ...], applies: Applies, folder: Path) -> None:
        for name in names:
            value = only_if(applies, self._variables.scopes.get(name, []))
            if items := [item for item in value if item.text]:
                self._build.count_steps(len(items))
                self._build.statements.append(
                    Statement(name, items, items[0].place, applies, folder)
                )
                self._build.add_arguments(items, folder)

    def _forget(self, statement: Statement, names: list[str]) -> None:
        """A command that is not followed may have set any variable that it names."""
        for name in filter(str.isidentifier, names):
            if name not in ("WIN32", "UNIX", "APPLE", "ON", "OFF", "TRUE", "FALSE"):
                old = only_if(Applies.UNKNOWN, self._variables.scopes.get(name, []))
                self._variables.scopes[name] = [Item(UNKNOWN, statement.place), *old[-200:]]

    def _set(self, statement: Statement) -> None:
        words, applies = statement.words, statement.applies
        name, value = words[0], statement.items[1:]
        if statement.name == "option":
            is_on = words[-1].upper() in ("ON", "TRUE", "YES", "1")
            text = UNKNOWN if UNKNOWN in words[-1] else "ON" if is_on else "OFF"
            self._variables.set_default(name, [Item(text, statement.place)], applies)
        elif "CACHE" in words:
            value = statement.items[1 : words.index("CACHE")]
            if words[-1] == "FORCE" or "INTERNAL" in words:
                self._variables.assign(name, value, applies, scope=-1)
                self._variables.assign(name, value, applies)
            else:
                self._variables.set_default(name, value, applies)
        elif words[-1] == "PARENT_SCOPE":
            self._variables.assign(name, value[:-1], applies, scope=1)
        else:
            self._variables.assign(name, value, applies)

    def _compute(self, statement: Statement) -> None:
        variables, items, applies = self._variables, statement.items, statement.applies
        match [statement.name, *statement.words]:
            case ["list" | "string", "APPEND" | "PREPEND" | "INSERT", name, *_]:
                variables.scopes[name] = appended(variables.get(name), items[2:])
            case ["list", "REMOVE_ITEM", name, *_]:
                variables.scopes[name] = without(variables.get(name), items[2:], applies)
            case ["list", "REMOVE_DUPLICATES" | "SORT" | "REVERSE", _]:
                pass
            case ["list", "LENGTH" | "GET" | "FIND" | "JOIN", *_, result]:
                self._forget(statement, [result])
            case ["string", "REPLACE", ".", "", name, *_]:  # as in 3.5 to 35
                numbers = [item._replace(text=item.text.replace(".", "")) for item in items[4:]]
                variables.assign(name, numbers, applies)
            case ["file", "GLOB" | "GLOB_RECURSE" as search, name, *_]:
                files: Value = []
                for pattern in items[2:]:
                    files += matching_files(pattern, statement.folder, search == "GLOB_RECURSE")
                variables.assign(name, as_paths(files, statement.folder), applies)
            case ["aux_source_directory", folder, name]:
                files = matching_files(items[0]._replace(text=f"{folder}/*.c*"), statement.folder)
                variables.scopes[name] = variables.get(name) + files
            case _:
                self._forget(statement, statement.words)

    def _look_for_tools(self, statement: Statement) -> None:
        words, variables, cuda = statement.words, self._variables, self._tools.cuda
        root = str(self._tools.cuda_root or UNKNOWN)
        if statement.name == "project":
            folder = str(statement.folder)
            variables.define(PROJECT_NAME=words[0], PROJECT_SOURCE_DIR=folder)
            variables.define(**{f"{words[0]}_SOURCE_DIR": folder})
            self._use(("CMAKE_CXX_COMPILER",), statement.applies, statement.folder)
        if statement.name == "find_package":
            if words[0] in ("CUDA", "CUDAToolkit"):
                found: dict[str, object] = {"FOUND": "1", "VERSION": cuda, "VERSION_STRING": cuda}
                found |= {"VERSION_MAJOR": cuda.major, "VERSION_MINOR": cuda.minor}
                found |= {"INCLUDE_DIRS": f"{root}/include"}
                variables.define(**{f"{words[0]}_{key}": str(text) for key, text in found.items()})
            else:
                variables.unknown_prefixes.update((words[0], words[0].upper()))
                variables.define(**{f"{words[0]}_FOUND": "1" if "REQUIRED" in words else UNKNOWN})
        elif enables_cuda(statement):
            self._use((*_COMPILERS, "CMAKE_CUDA_FLAGS"), statement.applies, statement.folder)
            # CMake tests the compiler with these, even if each target has a list of its own.
            tested = only_if(
                statement.applies, variables.scopes.get("CMAKE_CUDA_ARCHITECTURES", [])
            )
            self._build.statements.append(
                statement._replace(name="architectures tested", items=tested)
            )
            variables.define(CMAKE_CUDA_COMPILER_VERSION=str(cuda))
            variables.define(CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES=f"{root}/include")
            # From here on CMake has a default, so a default that the tree gives comes too late.
            default = [Item(UNKNOWN, statement.place)]
            variables.set_default("CMAKE_CUDA_ARCHITECTURES", default, statement.applies)

    def _add_target(self, statement: Statement) -> None:
        items, folder = _under_expressions(statement.items), statement.folder
        if "EXCLUDE_FROM_ALL" in statement.words:
            items = only_if(Applies.ON_REQUEST, items)
        self._build.add_sources(items, folder)
        cuda_files = (item.applies for item in items if item.text.endswith(".cu"))
        compiles_cuda = max(cuda_files, default=Applies.NEVER)
        if statement.name in FINDCUDA_TARGETS:
            self._use(_FOR_FINDCUDA, compiles_cuda, folder)
            if "OPTIONS" in statement.words:
                self._build.add_arguments(items[statement.words.index("OPTIONS") :], folder)
        else:
            self._use(_FOR_THE_LANGUAGE, compiles_cuda, folder)
            before = self._compiles_cuda.get(folder, Applies.NEVER)
            self._compiles_cuda[folder] = max(before, compiles_cuda)


def enables_cuda(statement: Statement) -> bool:
    languages = {"project": statement.words[1:], "enable_language": statement.words}
    return "CUDA" in languages.get(statement.name, ())


def _as_gencode(item: Item) -> Value:
    """FindCUDA takes 6.1 and 6.1+PTX. What a name such as Auto means is not followed."""
    flags = []
    for word in item.text.split():
        version = re.fullmatch(r"([0-9]{1,2})\.([0-9])(?:\(.*\))?(?:\+PTX)?", word)
        number = version[1] + version[2] if version else UNKNOWN
        flags.append(item._replace(text=f"-arch=sm_{number}", parts=()))
    return flags


def _under_expressions(items: Value) -> Value:
    """A generator expression is a condition too. It may hold several items."""
    judged = []
    depth = 0
    is_conditional = False
    for item in items:
        is_conditional = (depth > 0 and is_conditional) or bool(_OTHER_CONDITION.search(item.text))
        judged += only_if(Applies.UNKNOWN if is_conditional else Applies.ALWAYS, [item])
        depth += item.text.count("$<") - item.text.count(">")
    return judged


def _without_expression(item: Item) -> Item:
    return item._replace(text=item.text.removeprefix("$<BUILD_INTERFACE:").removesuffix(">"))
