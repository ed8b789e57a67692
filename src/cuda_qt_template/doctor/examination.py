"""Runs every check, in the order of the report."""

import os
import shutil

from ..answers.architectures import Architectures, Target
from ..host import machine
from ..host.system import System
from . import machine_checks, platform_checks
from .checks import Check
from .probe import probe
from .survey import Survey
from .tree import Tree
from .tree_checks import tree_checks


def examine(tree: Tree | None, system: System) -> list[Check]:
    found = machine.installations()
    if found:
        system = system.with_toolkit(found[0].nvcc)
    survey = Survey(system, found, machine.driver(), tree, machine.cmake_version())
    compiler = machine.host_compiler_name()

    checks = list(machine_checks.toolkit_checks(survey))
    if "windows" in system.kinds:
        checks += platform_checks.windows_checks(survey.chosen)
    else:
        checks.append(machine_checks.host_compiler_check(compiler, survey))
        checks += platform_checks.linux_checks(system)
    checks += platform_checks.conda_checks(survey.chosen, compiler)
    checks += machine_checks.build_tool_checks(survey)
    checks.append(machine_checks.qt_check(survey))

    if survey.chosen:
        verdict, seen = probe(survey.chosen.nvcc, _probe_flags(compiler, survey))
        checks.append(_with_the_compilers_fix(verdict, checks))
        survey = survey._replace(driver=survey.driver.corrected_by(seen))
    checks.append(machine_checks.driver_check(survey))
    checks += machine_checks.gpu_checks(survey)
    if tree:
        checks += tree_checks(tree, survey)
    return checks


def _with_the_compilers_fix(verdict: Check, checks: list[Check]) -> Check:
    """If the host compiler is wrong, that is why the probe failed."""
    for check in checks:
        if verdict.fix and check.check == "host compiler" and check.status == "error":
            return verdict._replace(fix=check.fix)
    return verdict


def _probe_flags(compiler: str, survey: Survey) -> list[str]:
    toolkit = survey.toolkit
    # Before our tables, nvcc may not know C++17.
    standard = survey.tree.project.cxx_standard if survey.tree else 17
    flags = [f"-std=c++{standard if toolkit else 14}"]
    if "-ccbin" not in os.environ.get("NVCC_PREPEND_FLAGS", ""):
        flags += ["-ccbin", shutil.which(compiler) or compiler]
    local = {gpu.capability for gpu in survey.driver.gpus}
    targets = [Target(n, "", True, False) for n in local if toolkit and str(n) in toolkit.targets]
    return flags + Architectures(tuple(targets)).nvcc_flags
