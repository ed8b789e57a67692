"""Cures that follow from what each toolkit release supports."""

import re
from collections.abc import Callable

from ..facts.toolkits import Toolkit, Version, all_releases
from .advice import Advice, Evidence
from .build_machine import BuildMachine
from .catalogue import additions
from .logs import squeeze

_AFRESH = "in a new build folder"
# How old releases of make, CMake, GCC and Visual Studio show. They go with old toolkits.
_OLD_SYSTEM = (
    r"(recipe for target|\*\*\* \[[^\]:\n]{1,300}\.o\] |Scanning dependencies of target"
    r"|identification is GNU [4-7]\.|Visual Studio[ \\/](?:1[245]|2017))"
)
_STANDARDS = {"17": ("3.18", "11.0"), "20": ("3.25.2", "12.0"), "23": ("4.4", "13.3")}


def _oldest(fits: Callable[[Toolkit], bool]) -> Version | None:
    return next((release.version for release in all_releases() if fits(release)), None)


def _named(machine: BuildMachine) -> str:
    return f"CUDA {machine.toolkit.version}" if machine.toolkit else "This toolkit"


def _upgrade(needed: Version | None, machine: BuildMachine) -> str:
    toolkit = f"CUDA {needed} or later" if needed else "a newer toolkit"
    return f"a JetPack with {toolkit}" if "jetson" in machine.systems else toolkit


def _host_compiler_setting(program: str, machine: BuildMachine) -> str:
    if machine.uses_findcuda:
        return f"configure {_AFRESH} with -DCUDA_HOST_COMPILER=$(which {program})"
    if machine.shows("cpp_extension", "setup.py"):
        return f"build with CC={program} CXX={program}"
    return f"configure {_AFRESH} with CUDAHOSTCXX={program} (without CMake: nvcc -ccbin {program})"


def host_compiler(advice: Advice, evidence: Evidence) -> Advice:
    machine = evidence.machine
    family = "clang" if evidence.find("(unsupported ?clang)") else "gcc"
    limit = int(evidence.find(r"later ?than ?(\d\d?)") or 0)
    if below := evidence.find(r"must ?be ?less ?than ?(\d\d?)"):
        limit = int(below) - 1
    if not limit and machine.toolkit:
        limit = machine.toolkit.newest_compiler[family]
    if evidence.find("(_Float(?:32|64|128)|floatn)"):
        # glibc leaves these types to the compiler from GCC 13.
        limit = min(limit or 12, 12)
    used = machine.gcc if family == "gcc" and machine.gcc and machine.gcc > limit else None
    if not limit:
        return advice
    # The releases that stop at GCC 11 include some that fail on its <functional>.
    if family == "gcc" and limit == 11 and machine.toolkit:
        limit = min(limit, machine.toolkit.newest_compiler[family])
    name, program = ("GCC", f"g++-{limit}") if family == "gcc" else ("Clang", f"clang++-{limit}")
    install = f"Install {program if 'debian' in machine.systems else f'{name} {limit}'}"
    fix = f"{install}, and {_host_compiler_setting(program, machine)}."
    if family == "gcc" and machine.shows("-conda-linux-gnu"):
        fix = f"Run `conda install -c conda-forge gxx_linux-64={limit}`, and configure {_AFRESH}."
    needed = _oldest(lambda release: release.newest_compiler["gcc"] >= used) if used else None
    cause = f"{_named(machine)} takes {name} {limit} at most, and the host compiler is "
    cause += f"{name} {used}." if used else "newer."
    return Advice(advice.id, cause, f"{fix} Or use {_upgrade(needed, machine)}.")


def gcc11_bug(advice: Advice, evidence: Evidence) -> Advice:
    older = _host_compiler_setting("g++-10", evidence.machine)
    return advice._replace(
        fix=f"Install g++-10, and {older}. Or put CUDA 11.8 or later first on PATH."
    )


def _needed_for_msvc(minor: int) -> Version | None:
    year = 2026 if minor >= 50 else 2022 if minor >= 30 else 2019 if minor >= 20 else 2017
    return _oldest(
        lambda release: release.visual_studio >= year and not (minor >= 40 and release.msvc_toolset)
    )


def msvc(advice: Advice, evidence: Evidence) -> Advice:
    machine, toolkit = evidence.machine, evidence.machine.toolkit
    needed = _needed_for_msvc(machine.msvc) if machine.msvc else None
    if expected := evidence.find(r"expected ?CUDA ?(\d\d\.\d)"):
        needed = Version.parse(expected)
    if toolkit and needed and toolkit.version >= needed:
        needed = None
    if not toolkit and not needed:
        return advice
    fix = f"Use {_upgrade(needed, machine)}."
    if not needed:
        fix += f" {advice.fix.partition('. ')[2]}"
    # The last toolset of Visual Studio 2022 can be installed in later ones.
    if toolkit and (toolkit.msvc_toolset or toolkit.visual_studio == 2022):
        toolset = toolkit.msvc_toolset or "14.44"
        fix += (
            f" Or add MSVC {toolset} in the Visual Studio Installer, and configure {_AFRESH} after"
            f" `vcvars64 -vcvars_ver={toolset}`, with -G Ninja."
        )
        if toolset == "14.29" and toolkit.version.major >= 12:
            fix += " For C++20, take 14.39 instead."
    used = f"MSVC 14.{machine.msvc}" if machine.msvc else "This MSVC"
    if machine.msvc and machine.msvc >= 50:
        used = "Visual Studio 2026"
    supported = f"CUDA {toolkit.version}" if toolkit else "the toolkit"
    return Advice(advice.id, f"{used} is newer than {supported} supports.", fix)


def unusable(advice: Advice, evidence: Evidence) -> Advice:
    """The versions in the log may tell what CMake does not."""
    machine, toolkit = evidence.machine, evidence.machine.toolkit
    if not toolkit or evidence.find("(do ?not ?all ?work)"):
        return advice
    if machine.msvc and toolkit.version < (_needed_for_msvc(machine.msvc) or toolkit.version):
        return msvc(advice._replace(id="msvc-too-new"), evidence)
    if machine.gcc and machine.gcc > toolkit.newest_compiler["gcc"]:
        return host_compiler(advice._replace(id="gcc-too-new"), evidence)
    return advice


def _seems_older(target: str, first: Version, evidence: Evidence) -> bool:
    """Whether a toolkit that the log does not name is from before this target, not after it."""
    # nvcc complains of the first target that it lacks, so it has those before.
    listed = re.findall(r"compute_(\d+[af]?)", evidence.nvcc_command)
    accepted = set(listed[: listed.index(target)] if target in listed else [])
    fitting = [
        release.version
        for release in all_releases()
        if accepted <= release.targets and target not in release.targets
    ]
    if accepted and fitting and fitting[-1] < first:
        return True
    return first > all_releases()[0].version and bool(evidence.machine.find(_OLD_SYSTEM))


def architecture(advice: Advice, evidence: Evidence) -> Advice:
    """Whether it is too new or too old depends on the toolkit, not on the number."""
    machine, toolkit = evidence.machine, evidence.machine.toolkit
    target = evidence.find(r"(?:architecture|Value) ?'?(?:compute|sm)_(\d{2,3}[af]?)")
    having = [release.version for release in all_releases() if target in release.targets]
    if not having:
        return advice
    first, last = having[0], having[-1]
    where = "CMAKE_CUDA_ARCHITECTURES or the project's own list"
    if machine.uses_findcuda:
        where = "the project's list (CUDA_ARCH_BIN, or the -gencode flags in CUDA_NVCC_FLAGS)"
    drop = f"take {target} out of {where}"
    is_current = last == all_releases()[-1].version
    if toolkit and first <= toolkit.version <= last:
        cause = (
            f"CUDA {toolkit.version} has architecture {target}, so the nvcc that ran is another."
        )
        fix = f"Set CUDACXX to the nvcc of CUDA {toolkit.version}, put it first on PATH,"
        fix += f" and configure {_AFRESH}."
        return Advice(advice.id, cause, fix)
    is_older = toolkit.version < first if toolkit else _seems_older(target, first, evidence)
    if is_current or is_older:
        cause = (
            f"{_named(machine)} is older than architecture {target}, which came with CUDA {first}."
        )
        fix = f"If your GPU is not of that kind, {drop}. If it is, use {_upgrade(first, machine)}"
        fix += ": `nvcc --version` shows the toolkit in use, and nvidia-smi does not."
        return Advice("architecture-too-new", cause, fix)
    cause = f"Architecture {target} was dropped after CUDA {last}."
    if toolkit:
        lowest = min(int(each.rstrip("af")) for each in toolkit.targets)
        cause += f" CUDA {toolkit.version} starts at {lowest}."
    elif first > all_releases()[0].version:
        cause += f" Or, if `nvcc --version` is below {first}, the toolkit is too old for it."
    fix = f"{drop[0].upper()}{drop[1:]}, and list your GPU's."
    fix += f" Only for a GPU of that kind, use CUDA {last}."
    return Advice("architecture-removed", cause, fix)


def lowest_architecture(advice: Advice, evidence: Evidence) -> Advice:
    needed = evidence.find(r"(?:requires ?\.target|supported ?for) ?sm_(\d+)")
    for number, feature in [
        ("60", r"(\(double ?\*|atomic\w+_(?:block|system))"),
        ("80", r"(identifier ?'\w*bfloat16|__reduce_)"),
        ("61", "(__dp[24]a)"),
        ("70", "(__nanosleep|__match_|wmma|nvcuda)"),
    ]:
        needed = needed or (number if evidence.find(feature) else "")
    if not needed:
        return advice
    fix = f"Build only for {needed} and later: put your GPU's number in CMAKE_CUDA_ARCHITECTURES,"
    fix += " or in nvcc's -arch=sm_<number>."
    return Advice(advice.id, f"{advice.cause} It needs {needed}.", fix)


def dialect(advice: Advice, evidence: Evidence) -> Advice:
    standard = evidence.find(r"(?:CUDA|c\+\+|C\+\+|value ?'|cuda_std_)(17|20|23)")
    if not standard:
        return advice
    cmake, cuda = _STANDARDS[standard]
    machine = evidence.machine
    old_cuda = evidence.find("(nvcc fatal)") or (
        machine.toolkit and machine.toolkit.version < Version.parse(cuda)
    )
    needs = [f"CUDA {cuda} or later"] if old_cuda or not machine.toolkit else []
    if not old_cuda or (machine.cmake and machine.cmake < Version.parse(cmake)):
        needs.append(f"CMake {cmake} or later (pipx install cmake)")
    fix = f"For C++{standard}, use {' and '.join(needs)}."
    fix += " Or lower CMAKE_CUDA_STANDARD, if the code allows."
    return advice._replace(fix=fix)


def too_old(advice: Advice, evidence: Evidence) -> Advice | None:
    machine, message = evidence.machine, squeeze(evidence.message)
    releases = [release for release, sign in additions() if re.search(sign.pattern, message)]
    if not releases:
        return advice
    needed = max(releases)
    if not machine.toolkit:
        test = "`nvcc --version` shows the toolkit in use, and nvidia-smi does not."
        cause = f"The toolkit in use is older than this code needs. {test}"
    elif machine.toolkit.version < needed:
        cause = f"CUDA {machine.toolkit.version} is older than this code needs."
    elif machine.toolkit.version > needed and not evidence.find("(Unknown ?option|\\.h)"):
        # It has the name, so the code lacks an #include.
        return None
    else:
        cause = f"CUDA {machine.toolkit.version} has this, so parts of an older one are in use."
    fix = f"Use {_upgrade(needed, machine)}: put it first on PATH, and configure {_AFRESH}."
    return Advice(advice.id, cause, fix)


def driver(advice: Advice, evidence: Evidence) -> Advice:
    if toolkit := evidence.machine.toolkit:
        needs = f"CUDA {toolkit.version} needs driver {toolkit.driver} or later."
    else:
        majors = {release.version.major: release.driver for release in all_releases()}
        listed = ", ".join(f"{branch} for CUDA {n}" for n, branch in list(majors.items())[-3:])
        needs = f"The oldest drivers are {listed}."
    is_jetson = "jetson" in evidence.machine.systems
    return advice if is_jetson else advice._replace(cause=f"{advice.cause} {needs}")


def since_cuda13(advice: Advice, evidence: Evidence) -> Advice | None:
    toolkit = evidence.machine.toolkit
    return None if toolkit and toolkit.version.major < 13 else advice


def cccl_header(advice: Advice, evidence: Evidence) -> Advice:
    toolkit = evidence.machine.toolkit
    # CUDA 13's nvcc finds them by itself, and an old system has no CUDA 13.
    is_older = evidence.find(r"(\.cu[:(])") or evidence.machine.find(_OLD_SYSTEM)
    if not toolkit and is_older and evidence.find("(cub/|cuda/std)"):
        cause = "The toolkit is older than 11.0, which brought CUB, or lacks its CCCL headers."
        fix = "Check `nvcc --version`. Below 11.0, use a newer toolkit; else install cuda-cccl."
        return Advice("toolkit-too-old", cause, fix)
    if not toolkit and not is_older:
        other = (
            "With an older toolkit (`nvcc --version`), its include folder or cuda-cccl is missing."
        )
        return advice._replace(cause=f"{advice.cause} {other}")
    if toolkit and toolkit.version.major >= 13:
        return advice
    if toolkit and toolkit.version.major < 11 and evidence.find("(cub/|cuda/)"):
        cause = f"CUDA {toolkit.version} does not have this header: CUB came with 11.0."
        return Advice(
            "toolkit-too-old", cause, f"Use {_upgrade(Version(11, 0), evidence.machine)}."
        )
    cause = (
        "The compiler lacks the toolkit's include folder, or its CCCL headers are not installed."
    )
    fix = "Link the target to CUDA::toolkit."
    fix += " If <toolkit>/include/thrust is missing, install cuda-cccl."
    return Advice("cuda-header-not-found", cause, fix)


def removed_api(advice: Advice, evidence: Evidence) -> Advice:
    if not evidence.find("(shfl|vote|__ballot|__any|__all)"):
        return advice
    toolkit = evidence.machine.toolkit
    if toolkit and toolkit.version.major < 9:
        cause = "Warp shuffles need architecture 30, and this toolkit's default is 20."
        return Advice("architecture-too-low", cause, "Give nvcc -arch=sm_30, or your GPU's.")
    cause = "Warp functions without _sync do not exist from architecture 70."
    fix = "Call __shfl_sync(0xffffffff, ...) and its kin, or take a newer release of the project."
    return Advice(advice.id, cause, fix)
