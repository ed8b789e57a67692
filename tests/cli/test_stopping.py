"""However a command ends, nothing that it started runs on, and no report misleads."""

import os
import signal
import subprocess
import sys
import time
import xml.etree.ElementTree as ElementTree
from pathlib import Path

import pytest
from support import cuda_qt, script

from cuda_qt_template.host.processes import ask

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs signals and /proc")

MATRIX = ["matrix", "run", "spec.yaml", "--junit", "j.xml", "-j", "1"]
NEW = ["new", "--no-input", "--build", "project_slug=shared"]


@pytest.fixture
def machine(tmp_path):
    """Its cmake fails for static rows. For shared ones it starts, as Ninja would, a compiler in a
    process group of its own, which never ends."""
    compiler = f"""
import os, signal, time
os.setpgid(0, 0)
if os.environ.get('STUBBORN'): signal.signal(signal.SIGTERM, signal.SIG_IGN)
open('{tmp_path}/pid', 'w').write(str(os.getpid()))
time.sleep(600)"""
    body = f'case "$PWD" in *shared*) {sys.executable} -c "{compiler}" & wait;; esac\n'
    script(tmp_path / "bin/cmake", body + r"printf '\033[31m<&>\001 broken\n'; exit 3")
    script(tmp_path / "bin/nvcc", "echo release 13.0, V13.0.88")
    (tmp_path / "spec.yaml").write_text("axes: {library_type: [shared, static]}")
    (tmp_path / "j.xml").write_text('<testsuites tests="2" errors="0"/>')
    (tmp_path / "tmp").mkdir()
    return {"PATH": f"{tmp_path}/bin:{os.environ['PATH']}", "TMPDIR": f"{tmp_path}/tmp"}


def started(arguments, folder, environment, hangup=signal.SIG_DFL):
    """Returns once the compiler runs."""

    def as_in_a_terminal():
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        signal.signal(signal.SIGHUP, hangup)

    process = subprocess.Popen(
        [sys.executable, "-m", "cuda_qt_template", *arguments],
        cwd=folder,
        env=os.environ | environment,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=as_in_a_terminal,
    )
    deadline = time.monotonic() + 60
    while not ((folder / "pid").exists() and (folder / "pid").read_text()):
        assert time.monotonic() < deadline and process.poll() is None
        time.sleep(0.05)
    return process


def has_ended(pid):
    status = Path(f"/proc/{int(pid)}/stat")
    return not status.exists() or ") Z" in status.read_text()


def errors_reported(folder):
    return ElementTree.parse(folder / "j.xml").getroot().get("errors")


@pytest.mark.parametrize("arguments", [MATRIX, NEW], ids=["matrix", "new"])
@pytest.mark.parametrize(("name", "times"), [("SIGHUP", 1), ("SIGTERM", 1), ("SIGINT", 8)])
def test_a_signal(tmp_path, machine, arguments, name, times):
    process = started(arguments, tmp_path, machine | {"STUBBORN": "1" * (times > 1)})
    assert arguments == NEW or errors_reported(tmp_path) == "1"  # in case of SIGKILL
    for _ in range(times):
        process.send_signal(getattr(signal, name))
        time.sleep(0.1)
    assert (process.communicate(timeout=30)[1], process.returncode) == ("Interrupted.\n", 130)
    assert has_ended((tmp_path / "pid").read_text())
    assert not list((tmp_path / "tmp").iterdir())
    assert arguments == NEW or errors_reported(tmp_path) == "2"


def test_under_nohup_and_after_a_failure(tmp_path, machine):
    (tmp_path / "spec.yaml").write_text("axes: {library_type: [static, shared]}")
    process = started(MATRIX, tmp_path, machine, hangup=signal.SIG_IGN)
    process.send_signal(signal.SIGHUP)
    with pytest.raises(subprocess.TimeoutExpired):
        process.wait(0.5)
    process.terminate()
    log = process.communicate(timeout=30)[1].split("Log: ")[1].splitlines()[0]
    assert "broken" in Path(log).read_text()
    assert not any(path.is_dir() for path in tmp_path.glob("tmp/*/*shared*"))


def test_a_failure_and_a_time_limit(tmp_path, machine):
    result = cuda_qt(*MATRIX, "-j", "2", "--timeout", "8", cwd=tmp_path, env=machine, status=1)
    assert "2 rows, 1 timed out, 1 failed" in result.stdout
    assert has_ended((tmp_path / "pid").read_text())
    assert "<&>? broken" in ElementTree.parse(tmp_path / "j.xml").findall(".//failure")[1].text


def test_a_tool_that_hangs():
    assert "did not finish" in ask("sh", "-c", "sleep 600 & sleep 600", seconds=0.2).problem


def test_a_tool_that_leaves_a_child_behind():
    answer = ask("sh", "-c", "sleep 600 & echo $!")
    assert not answer.problem
    assert has_ended(answer.text)
