"""What a Qt program prints on Windows, where it starts with no console. MinGW compiles it."""

import os
import shutil

import pexpect
import pyte
import pytest
from support import FIXTURES, TOOLS, make, need, run
from support.wine import environment

pytestmark = pytest.mark.platforms

# Microsoft's own C runtime, because Wine's cannot reopen a stream that was never open.
# MinGW's thread library names _setjmp, which that runtime lacks. The program never calls it.
LIBRARIES = ["stdc++", "mingw32", "gcc", "gcc_eh", "mingwex", "pthread", "ucrtbase", "kernel32"]
WITH_UCRT = ["-D_UCRT", "-nodefaultlibs", "-Wl,--defsym,_setjmp=WinMainCRTStartup"]
WITH_UCRT += ["-Wl,--start-group", *(f"-l{name}" for name in LIBRARIES), "-Wl,--end-group"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    app = make(tmp_path_factory.mktemp("console"), front_end="qt") / "app"
    sources = [FIXTURES / "window/print_to_the_console.cpp", "parent_console.cpp"]
    options = ["-Wall", "-Werror", "-mwindows", "-static", "-I.", "-o", "app.exe"]
    run(need("x86_64-w64-mingw32-g++-posix"), *options, *sources, *WITH_UCRT, cwd=app)
    shutil.copy(need(TOOLS / "windows-python/ucrtbase.dll"), app)
    launcher = FIXTURES / "window/start_with_no_console.c"
    run(need("x86_64-w64-mingw32-gcc-posix"), launcher, "-o", "launch.exe", cwd=app)
    return app


def shown_in_a_console(command, folder):
    (folder / "typed.bat").write_text(f"@{command}\n")  # in a batch file, cmd waits for the program
    settings = {name: value for name, value in (os.environ | environment()).items() if value}
    settings["WINEDLLOVERRIDES"] += ";ucrtbase=n,b"
    sent = pexpect.run("wine cmd /c typed.bat", cwd=folder, env=settings, timeout=120)
    screen = pyte.Screen(80, 24)
    pyte.ByteStream(screen).feed(sent)
    return "\n".join(screen.display)


def test_results_and_errors_reach_the_console(folder):
    assert "the-" not in shown_in_a_console("launch.exe without-attaching", folder)
    shown = shown_in_a_console("launch.exe", folder)
    assert "the-version" in shown
    assert "the-error" in shown


def test_a_redirection_is_kept(folder):
    shown = shown_in_a_console("app.exe > version.txt", folder)
    assert (folder / "version.txt").read_text() == "the-version\n"
    assert "the-version" not in shown
    assert "the-error" in shown
