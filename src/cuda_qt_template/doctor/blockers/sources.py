"""Blockers in C, C++ and CUDA sources."""

import re
from collections.abc import Iterator

from ...facts.removals import Removal, removals
from ...facts.toolkits import Version
from ...trees.build import Build, Statement, Tools
from ...trees.conditions import Applies
from ...trees.values import UNKNOWN, Item, Value, only_if
from .compiled import Compiled
from .kinds import Blocker, removed

_SAMPLES_HEADER = re.compile(r"helper_(cuda\w*|functions|math|string|timer|image|gl)\.h")
_CUTIL_HEADER = re.compile(r"(cutil\w*|shrUtils|shrQATest)\.h")
_CCCL_HEADER = re.compile(r"(thrust|cub|cuda/std)/.*")
_STANDARD_FLAG = re.compile(r"(?:--?std[= ]?)?c\+\+([0-9]{2})")
_CUDA_SYNTAX = re.compile(r"<<<|\b(?:threadIdx|blockIdx|__syncthreads)\b")
_CUDA_KEYWORD = re.compile(r"<<<|\b(?:threadIdx|blockIdx|__syncthreads|__global__|__device__)\b")
_OWN_FUNCTION = re.compile(r"cudaError_t\s+(cuda\w+)\s*\([^(){};]*\)\s*\{")
_OWN_POINTER = re.compile(r"\*\s*(cu\w+)\s*;")  # a program that loads the driver itself
_MOST_USES = 200


class SourceChecks:
    def __init__(self, build: Build, tools: Tools, architecture: int) -> None:
        self._build = build
        self._tools = tools
        self._architecture = architecture
        self._removals = [removal for removal in removals() if removal.release <= tools.cuda]
        self._names = {name for row in self._removals for name in (*row.names, *row.fields)}
        self._headers = {header: row for row in self._removals for header in row.headers}
        has_unknown_folders = any(UNKNOWN in item.text for item in build.include_folders)
        self._not_elsewhere = Applies.UNKNOWN if has_unknown_folders else Applies.ALWAYS
        # CMake's CUDA:: targets bring that folder.
        finds_cccl = build.tool in ("CMake", "") or any(
            "cccl" in i.text for i in build.include_folders
        )
        self._lacks_cccl = tools.cuda.major >= 13 and not finds_cccl
        self._old_standards = _old_standards(build) if tools.cuda.major >= 13 else []

    def blockers_in(self, file: Compiled) -> Iterator[Blocker]:
        for include in file.foreign_includes:
            yield from self._in_include(include, file)
        identifiers = file.code.source.identifiers()
        if "Q_OBJECT" in identifiers and not file.by_nvcc:
            yield from _cuda_beside_moc(file)
        if present := identifiers & self._names:
            for removal in self._removals:
                for name in sorted(present.intersection((*removal.names, *removal.fields))):
                    yield from self._uses(removal, name, file, identifiers)

    def _in_include(self, include: Item, file: Compiled) -> Iterator[Blocker]:
        name, place = include.text, include.place
        is_missing = min(include.applies, self._not_elsewhere)
        if name in self._headers:
            yield removed("api-removed", self._headers[name], name, place, is_missing)
        elif _SAMPLES_HEADER.fullmatch(name):
            yield Blocker("samples-header", place, is_missing, name)
        elif _CUTIL_HEADER.fullmatch(name):
            yield Blocker("cutil-header", place, is_missing, name)
        elif not file.by_nvcc and self._lacks_cccl and _CCCL_HEADER.fullmatch(name):
            # nvcc may be what compiles this file.
            applies = min(include.applies, Applies.UNKNOWN)
            yield Blocker("cccl-moved", place, applies, name, {}, Version(12, 9))
        elif file.by_nvcc and _CCCL_HEADER.fullmatch(name):
            library = {"thrust": "Thrust", "cub": "CUB", "cuda": "libcu++"}[name.split("/")[0]]
            for standard in self._old_standards:
                applies = min(standard.applies, include.applies)
                fields = {"header": library}
                older = Version(12, 9)
                yield Blocker("old-standard", standard.place, applies, standard.text, fields, older)

    def _uses(
        self, removal: Removal, name: str, file: Compiled, identifiers: set[str]
    ) -> Iterator[Blocker]:
        code = file.code.source.code
        applies = file.applies
        pattern = removal.use or r"\bNAME\b"
        if name in removal.fields:
            pattern = r"(?:\.|->)\s*NAME\b(?!\s*\()"
            if removal.struct not in identifiers and "cudaGetDeviceProperties" not in identifiers:
                return
        if removal.from_architecture and self._architecture < removal.from_architecture:
            applies = min(applies, Applies.ON_REQUEST)
        for count, use in enumerate(re.finditer(pattern.replace("NAME", name), code)):
            if count == _MOST_USES:
                return
            here = min(applies, file.code.applies_at(use.start()))
            if name in removal.fields:
                here = min(here, _is_field_of(removal.struct, code, use.start()))
            elif removal.in_device_code and not _is_in_device_code(code, use.start()):
                continue
            elif removal.from_architecture and _is_in_template(code, use.start()):
                here = min(here, Applies.UNKNOWN)
            yield removed("api-removed", removal, name, file.code.source.place(use.start()), here)


def names_provided_by(file: Compiled) -> set[str]:
    """Removed names that the tree defines for itself, as a macro, a function or a pointer."""
    code = file.code.source.code
    own = [*_OWN_FUNCTION.finditer(code), *_OWN_POINTER.finditer(code)]
    return file.code.defined | {name[1] for name in own if file.code.applies_at(name.start())}


def _is_field_of(struct: str, code: str, offset: int) -> Applies:
    """By the type with which the variable before the dot was last declared."""
    variable = re.search(r"(\w+)\s*(?:\[[^\[\]]*\]\s*)?$", code[max(0, offset - 200) : offset])
    if not variable:
        return Applies.UNKNOWN
    declared = rf"\b(\w+)[\s&*>]+(?:const\b[\s&*]*)?(?:\w+\s*,\s*)*{variable[1]}\s*[;,=)\[{{(]"
    types = set(re.findall(declared, code[max(0, offset - 50_000) : offset])) - {"return", "auto"}
    if struct in types:
        return Applies.ALWAYS if len(types) == 1 else Applies.UNKNOWN
    return Applies.NEVER if types else Applies.UNKNOWN


def _is_in_device_code(code: str, offset: int) -> bool:
    """Whether the body of the last kernel or device function before this place is still open."""
    start = max(code.rfind("__global__", 0, offset), code.rfind("__device__", 0, offset))
    if start < 0 or "__host__" in code[max(0, start - 30) : start + 30]:
        return False
    depth = 0
    for mark in re.findall("[{};]", code[start:offset]):
        depth += {"{": 1, "}": -1, ";": 0}[mark]
        if depth <= 0:
            return False
    return depth > 0


def _is_in_template(code: str, offset: int) -> bool:
    """A call in a template is checked only if the template is used."""
    return code.rfind("template", 0, offset) > code.rfind("\n}", 0, offset)


def _cuda_beside_moc(file: Compiled) -> Iterator[Blocker]:
    source = file.code.source
    # With CUDA's headers, the host compiler accepts __global__ and __device__.
    has_cuda_header = any("cuda" in include.text for include in file.code.includes)
    for found in _CUDA_KEYWORD.finditer(source.code):
        applies = min(file.applies, file.code.applies_at(found.start()))
        if not _CUDA_SYNTAX.fullmatch(found[0]):
            has_own_header = any(include.text.startswith('"') for include in file.code.includes)
            may_be_defined = Applies.UNKNOWN if has_own_header else Applies.ALWAYS
            applies = Applies.NEVER if has_cuda_header else min(applies, may_be_defined)
        yield Blocker("cuda-in-moc-header", source.place(found.start()), applies, found[0])


def _old_standards(build: Build) -> Value:
    """Each place that has nvcc compile for C++14 or older, unless another asks for 17."""
    for_nvcc = [
        item
        for statement in build.statements
        if _is_for_nvcc(statement)
        for item in statement.items
    ]
    if any("CCCL_IGNORE_DEPRECATED_CPP" in item.text for item in build.arguments):
        return []
    numbers = [item for each in build.named("CMAKE_CUDA_STANDARD") for item in each.items]
    for statement in build.named("set_target_properties", "set_property"):
        pairs = zip(statement.items, statement.items[1:], strict=False)
        numbers += [value for name, value in pairs if name.text == "CUDA_STANDARD"]
    # Without a standard of its own, CUDA code takes that of C++.
    numbers = numbers or [item for each in build.named("CMAKE_CXX_STANDARD") for item in each.items]
    for item in for_nvcc:
        if flag := _STANDARD_FLAG.fullmatch(item.text):
            numbers.append(item._replace(text=flag[1], place=item.place_of(flag[1])))
    old = [item for item in numbers if item.text in ("98", "03", "11", "14")]
    features = [word for each in build.named("target_compile_features") for word in each.words]
    raised = [item.applies for item in numbers if item not in old]
    raised += [Applies.ALWAYS for word in features if re.search(r"_std_(17|2\d)", word)]
    is_raised = max(raised, default=Applies.NEVER)
    return list(dict.fromkeys(only_if(max(is_raised.opposite, Applies.UNKNOWN), old)))


def _is_for_nvcc(statement: Statement) -> bool:
    if statement.name == "commands":
        is_nvcc = any("nvcc" in word for word in statement.words)
        return is_nvcc and any(
            word.endswith(".cu") or "QMAKE_FILE" in word for word in statement.words
        )
    # FindCUDA hands the standard in CMAKE_CXX_FLAGS on to nvcc.
    return statement.name in ("CMAKE_CUDA_FLAGS", "CUDA_NVCC_FLAGS", "CMAKE_CXX_FLAGS")
