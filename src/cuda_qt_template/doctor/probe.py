"""Compiles, links and runs a small CUDA program, since tables miss real clashes."""

import re
import tempfile
from pathlib import Path

from ..explain.diagnosis import explain
from ..explain.logs import Log
from ..facts.toolkits import Version
from ..host.machine import Driver, Gpu
from ..host.processes import Answer, ask
from .checks import Check

_COMPILE_SECONDS = 60


def probe(nvcc: Path, flags: list[str]) -> tuple[Check, Driver]:
    """The verdict, and the driver and GPUs as a CUDA program sees them."""
    # On Windows, a virus scanner may still hold the program when the folder is to go.
    with tempfile.TemporaryDirectory(prefix="cuda-qt-probe-", ignore_cleanup_errors=True) as folder:
        program = Path(folder, "probe.exe")
        command = [*flags, str(Path(__file__).with_name("probe.cu")), "-o", str(program)]
        built = ask(nvcc.absolute(), *command, seconds=_COMPILE_SECONDS, cwd=Path(folder))
        if built.problem or not program.exists():
            return _failure("does not build", built), Driver()
        ran = ask(program, seconds=30)

    number = re.search(r"driver ([1-9][0-9]{3,4})\b", ran.text)
    cuda = Version(int(number[1]) // 1000, int(number[1]) % 1000 // 10) if number else None
    gpus = [Gpu(name.strip(), int(n)) for n, name in re.findall(r"gpu ([0-9]{2,3}) (.*)", ran.text)]
    seen = Driver(cuda, tuple(gpus))
    if ran.problem:
        return _failure("builds, but fails to run", ran), seen
    result = f"ran a kernel on {gpus[0].name}" if gpus else "started; with no GPU, no kernel ran"
    return Check("probe", "ok", f"a test program compiled, linked and {result}"), seen


def _failure(what: str, answer: Answer) -> Check:
    for cause in explain(Log(answer.text))[:1]:
        detail = f"a test program {what}. {cause.cause} ({cause.id}: {cause.line[:200]})"
        return Check("probe", "error", detail, cause.fix)
    complaint = re.search(r"(?i).*(error|fatal).*", answer.text[:20_000])
    detail = f"a test program {what}: {complaint[0][:300] if complaint else answer.gist}"
    return Check("probe", "error", detail, "fix what that message names, or reinstall the toolkit")
