"""The toolkits, compilers and GPUs of this machine."""

import os
import re
import shutil
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from ..answers.cards import cards_named
from ..answers.project import Project
from ..facts.toolkits import Toolkit, Version, toolkit_for
from .processes import ask

_NVCC = "nvcc.exe" if os.name == "nt" else "nvcc"


class Installation(NamedTuple):
    nvcc: Path
    found_by: str
    version: Version | None
    problem: str

    @property
    def facts(self) -> Toolkit | None:
        return toolkit_for(self.version) if self.version else None

    @property
    def root(self) -> Path:
        return self.nvcc.parents[1]

    def fits(self, project: Project) -> bool:
        return bool(self.facts and project.accepts(self.facts))

    def __str__(self) -> str:
        what = f"CUDA {self.version}" if self.version else "no working nvcc"
        return f"{what} at {self.nvcc} ({self.found_by})"


class Compiler(NamedTuple):
    path: str
    family: str  # gcc or clang
    major: int


class Gpu(NamedTuple):
    name: str
    capability: int


class Driver(NamedTuple):
    """With no driver, everything is empty."""

    cuda: Version | None = None  # the newest CUDA that it runs
    gpus: tuple[Gpu, ...] = ()
    problem: str = ""

    def corrected_by(self, seen: "Driver") -> "Driver":
        """What a CUDA program saw outranks nvidia-smi, which Jetsons lack or only half have."""
        problem = "" if seen.cuda and seen.gpus else self.problem
        return Driver(self.cuda or seen.cuda, self.gpus or seen.gpus, problem)


def _candidates() -> list[tuple[Path, str]]:
    """In the order in which a generated project looks for nvcc."""
    found = []
    if named := os.environ.get("CUDACXX"):
        without_flags = named.split(" -")[0]
        nvcc = shutil.which(named) or shutil.which(without_flags) or named
        found.append((Path(nvcc), "CUDACXX"))
    for variable in ("CUDAToolkit_ROOT", "CUDA_PATH"):
        if root := os.environ.get(variable):
            found.append((Path(root, "bin", _NVCC), variable))

    versioned = [*Path("/usr/local").glob("cuda-*")]
    if program_files := os.environ.get("PROGRAMFILES"):
        versioned += Path(program_files).glob("NVIDIA GPU*/CUDA/v*")
    versioned.sort(key=lambda path: [int(n) for n in re.findall("[0-9]+", path.name)], reverse=True)
    usual = [Path("/usr/local/cuda"), Path("/opt/cuda"), *versioned]
    searched = [(Path(folder, _NVCC), "PATH") for folder in os.get_exec_path() if folder]
    searched += [(root / "bin" / _NVCC, "not on PATH") for root in usual]
    return found + [(path, how) for path, how in searched if os.path.isfile(path)]


def inspect_nvcc(nvcc: Path, found_by: str) -> Installation:
    answer = ask(nvcc, "--version")
    release = re.search(r"release ([0-9]{1,3}\.[0-9]{1,3})", answer.text)
    if answer.problem or not release:
        return Installation(nvcc, found_by, None, answer.gist)
    return Installation(nvcc, found_by, Version.parse(release[1]), "")


def installations(extra_roots: Iterable[Path] = ()) -> list[Installation]:
    """Every toolkit in sight. A build uses the first."""
    given = [(root.absolute() / "bin" / _NVCC, "--toolkit") for root in extra_roots]
    distinct: dict[str, tuple[Path, str]] = {}
    for nvcc, found_by in given + _candidates():
        distinct.setdefault(os.path.realpath(nvcc), (nvcc, found_by))
    with ThreadPoolExecutor() as pool:
        return list(pool.map(lambda candidate: inspect_nvcc(*candidate), distinct.values()))


def host_compiler_name() -> str:
    """The host compiler that a generated project would give nvcc."""
    preset = re.search(r"-ccbin[= ](\S+)", os.environ.get("NVCC_PREPEND_FLAGS", ""))
    named = (
        os.environ.get("CUDAHOSTCXX"),
        preset and preset[1],
        os.environ.get("NVCC_CCBIN"),
        os.environ.get("CXX"),
        "cl" if os.name == "nt" else next(filter(shutil.which, ("c++", "g++", "clang++")), "c++"),
    )
    command = next(name for name in named if name)
    # As in CXX="ccache g++ -m64".
    words = [command] if shutil.which(command) else command.split()
    return next((word for word in words if not word.endswith(("ccache", "distcc"))), command)


def inspect_compiler(name: str) -> Compiler | str:
    """The GCC or Clang of this name, or what is wrong with it."""
    path = shutil.which(name)
    if not path:
        return f"{name} was not found"
    answer = ask(path, "-dM", "-E", "-x", "c++", os.devnull)
    for family, macro in (("clang", "__clang_major__"), ("gcc", "__GNUC__")):
        if major := re.search(rf"#define {macro} ([0-9]{{1,3}})\b", answer.text):
            return Compiler(path, family, int(major[1]))
    return f"{path} {answer.gist}"


def cmake_version() -> Version | None:
    cmake = shutil.which("cmake")
    version = (
        re.search(r"\b[0-9]{1,3}\.[0-9]{1,3}", ask(cmake, "--version").text) if cmake else None
    )
    return Version.parse(version[0]) if version else None


def driver() -> Driver:
    smi = shutil.which("nvidia-smi") or shutil.which("/usr/lib/wsl/lib/nvidia-smi")
    if not smi:
        return Driver()
    overview = ask(smi)
    if "No devices were found" in overview.text:
        return Driver(problem="nvidia-smi found no devices")
    cuda = re.search(r"CUDA (?:UMD )?Version *: *([0-9]{1,3}\.[0-9]{1,3})", overview.text)
    if not cuda and not re.search("CUDA Version *: *N/A", overview.text):
        return Driver(problem=f"nvidia-smi {overview.gist}")
    listing = ask(smi, "--query-gpu=name,compute_cap", "--format=csv,noheader")
    rows = re.findall(r"(?m)^(.{1,100}), *([0-9]{1,2})\.([0-9])\s*$", listing.text)
    gpus = tuple(Gpu(name, int(major + minor)) for name, major, minor in rows) or _by_name(smi)
    if not cuda:
        return Driver(None, gpus, "nvidia-smi names no CUDA version, so libcuda may be missing")
    problem = "" if gpus else f"nvidia-smi's list of GPUs {listing.gist}"
    return Driver(Version.parse(cuda[1]), gpus, problem)


def _by_name(smi: str) -> tuple[Gpu, ...]:
    """Old drivers, such as 470, cannot be asked for compute_cap."""
    names = ask(smi, "--query-gpu=name", "--format=csv,noheader").text[:2000].splitlines()
    known = [(name.strip(), {card.capability for card in cards_named(name)}) for name in names]
    return tuple(Gpu(name, min(numbers)) for name, numbers in known if len(numbers) == 1)


def qt_versions() -> list[str]:
    """Each Qt with Widgets that CMake would find, newest first."""
    prefixes = os.environ.get("CMAKE_PREFIX_PATH", "").split(os.pathsep)
    prefixes += [os.environ.get(name, "") for name in ("Qt6_ROOT", "Qt5_ROOT", "CONDA_PREFIX")]
    prefixes += [os.path.dirname(folder) for folder in os.get_exec_path()] + ["/usr", "/usr/local"]
    versions = set()
    for prefix in dict.fromkeys(filter(None, prefixes)):
        for libraries in ("lib", "lib64", "lib/*-linux-gnu"):
            for file in Path(prefix).glob(f"{libraries}/cmake/Qt[56]Widgets/*ConfigVersion*.cmake"):
                text = file.read_text("utf-8", "replace")
                versions.update(re.findall(r'set\(PACKAGE_VERSION "?([56]\.[0-9]+)', text))
    return sorted(versions, key=Version.parse, reverse=True)
