"""Whether this machine has the tools, the driver and the GPU that CUDA code needs."""

import os
import re
import shutil
from collections.abc import Iterator

from ..facts.toolkits import PREFERRED, toolkit_for, toolkits
from ..host import machine
from ..host.processes import ask
from .checks import Check
from .survey import Survey


def toolkit_checks(survey: Survey) -> Iterator[Check]:
    if not survey.found:
        detail = "no CUDA toolkit: nvcc is not on PATH or in the usual folders"
        yield Check("toolkit", "error", detail, survey.how_to_get_a_toolkit())
        return
    first, *others = survey.found
    oldest = toolkits()[0].version
    if not first.version:
        detail = f"a build would use {first.nvcc} ({first.found_by}), which {first.problem}"
        yield Check("toolkit", "error", detail, survey.how_to_get_a_toolkit())
    elif first.version < oldest:
        detail = f"a build would use {first}; generated projects need {oldest}"
        yield Check(
            "toolkit", survey.status_of_a_missing_tool, detail, survey.how_to_get_a_toolkit()
        )
    else:
        yield Check("toolkit", "ok", f"a build would use {first}")
    for other in others:
        if other.version:
            yield Check("other toolkit", "ok", str(other))
        else:
            detail = f"{other.nvcc} ({other.found_by}) {other.problem}"
            yield Check("other toolkit", "warning", detail, "reinstall that toolkit, or remove it")


def host_compiler_check(name: str, survey: Survey) -> Check:
    compiler, toolkit = machine.inspect_compiler(name), survey.toolkit
    if isinstance(compiler, str):
        return Check("host compiler", "error", compiler, survey.system.how_to_get("compiler"))
    detail = f"{compiler.family} {compiler.major} at {compiler.path}"
    if not toolkit or compiler.major <= (newest := toolkit.newest_compiler[compiler.family]):
        return Check("host compiler", "ok", detail)
    gcc = toolkit.newest_compiler["gcc"]
    fix = survey.system.how_to_get("older compiler", gcc=gcc)
    installed = [f"g++-{major}" for major in range(gcc, 8, -1) if shutil.which(f"g++-{major}")]
    if installed:
        fix = f"export CUDAHOSTCXX={installed[0]}"
    detail += f" is too new: CUDA {toolkit.version} takes {compiler.family} up to {newest}"
    # Past our tables the limit is a guess, and the probe decides.
    is_guess = toolkit.version > toolkits()[-1].version
    return Check("host compiler", "warning" if is_guess else "error", detail, fix)


def build_tool_checks(survey: Survey) -> Iterator[Check]:
    oldest_cmake = survey.tree.oldest_cmake if survey.tree else "3.25"
    if not oldest_cmake:  # the tree is built with another tool
        return
    for tool, oldest in (("cmake", oldest_cmake), ("ninja", "1.10")):
        fix = survey.system.how_to_get(tool)
        status = survey.status_of_a_missing_tool if tool == "ninja" else "error"
        if not (path := shutil.which(tool)):
            yield Check(tool, status, f"{tool} is not on PATH", fix)
            continue
        answer = ask(path, "--version")
        version = re.search(r"\b[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,9}", answer.text)
        if answer.problem or not version:
            yield Check(tool, status, f"{path} {answer.gist}", fix)
        elif _numbers(version[0]) < _numbers(oldest):
            yield Check(tool, status, f"{version[0]} at {path} is older than {oldest}", fix)
        else:
            yield Check(tool, "ok", f"{version[0]} at {path}")


def _numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".")]


def qt_check(survey: Survey) -> Check:
    fix = survey.system.how_to_get("qt")
    if usable := [v for v in machine.qt_versions() if v.startswith("6.") or v == "5.15"]:
        return Check("qt", "ok", f"Qt {', '.join(usable)}")
    if survey.tree and survey.tree.uses_qt:
        return Check(
            "qt",
            survey.status_of_a_missing_tool,
            "no Qt 6 or 5.15, which this project asks for",
            fix,
        )
    return Check("qt", "warning", "no Qt 6 or 5.15; only front_end=qt needs it", fix)


def driver_check(survey: Survey) -> Check:
    driver, version = survey.driver, survey.chosen and survey.chosen.version
    needed = survey.toolkit or toolkit_for(PREFERRED)
    assert needed
    fix = survey.system.how_to_get("driver", driver=needed.driver, major=needed.version.major)
    if driver.cuda and version and driver.cuda.major < version.major:
        detail = f"too old: it runs CUDA up to {driver.cuda}, and the toolkit is {version}"
        return Check("driver", "error", f"{detail}, which needs driver {needed.driver}", fix)
    if driver.problem:
        return Check(
            "driver",
            "warning",
            driver.problem,
            f"restart the machine; if that does not help, {fix}",
        )
    if not driver.cuda:
        return Check("driver", "warning", "no NVIDIA driver: builds work, and GPU tests skip", fix)
    return Check(
        "driver", "ok", f"runs CUDA up to {driver.cuda} (this is not the toolkit's version)"
    )


def gpu_checks(survey: Survey) -> Iterator[Check]:
    toolkit = survey.toolkit
    if not survey.driver.gpus:
        fix = "if this machine has one, see the driver's line above"
        yield Check("gpu", "warning", "no GPU is visible, so no kernel can run", fix)
    elif os.environ.get("CUDA_VISIBLE_DEVICES") in ("", "-1"):
        fix = "unset CUDA_VISIBLE_DEVICES"
        if "windows" in survey.system.kinds:
            fix = "remove CUDA_VISIBLE_DEVICES from your environment variables"
        yield Check("gpu", "warning", "CUDA_VISIBLE_DEVICES hides every GPU", fix)
    for gpu in survey.driver.gpus:
        detail = f"{gpu.name}, compute capability {gpu.capability / 10}"
        if toolkit and gpu.capability < toolkit.lowest_architecture:
            detail += f", is too old for CUDA {toolkit.version}"
            yield Check("gpu", "error", detail, survey.how_to_build_for(gpu))
        else:
            yield Check("gpu", "ok", detail)
