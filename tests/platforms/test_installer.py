"""The Windows bundle, around programs that MinGW built. It has no Qt and no kernel."""

import os
import shutil
import zipfile
from pathlib import Path

import pytest
from support import FIXTURES, HOSTILE_TEXT, SMALL, TOOLS, make, need, run
from support.wine import environment, windows_path, wine

pytestmark = pytest.mark.platforms
MINGW = "x86_64-w64-mingw32"
PREFIX = r"C:\Program Files\gpu-demo 0.1.0"
UNINSTALL_KEY = r"HKLM\Software\Microsoft\Windows\CurrentVersion\Uninstall\gpu-demo 0.1.0"


@pytest.fixture(scope="module")
def drive():
    return Path(environment()["WINEPREFIX"]) / "drive_c"


@pytest.fixture(scope="module")
def folder(tmp_path_factory, drive):
    home = tmp_path_factory.mktemp("installer")
    answers = {"front_end": "console", "sample": "none", "project_slug": "gpu_demo"}
    project = make(home, **SMALL | answers, project_name=f"N {HOSTILE_TEXT}")
    shutil.copytree(FIXTURES / "installer", project, dirs_exist_ok=True)
    need("makensis")
    # NSIS makes 32-bit installers, which need a second Wine.
    (home / ".nsisconf.nsh").write_text("Target amd64-unicode\n")
    options = [
        "-DCMAKE_SYSTEM_NAME=Windows",
        "-DCMAKE_SYSTEM_PROCESSOR=AMD64",
        f"-DCMAKE_C_COMPILER={need(f'{MINGW}-gcc-posix')}",
        f"-DCMAKE_CXX_COMPILER={need(f'{MINGW}-g++-posix')}",
        f"-DCUDA={need(TOOLS / 'cuda-windows/nvidia/cu13')}",
    ]
    run("cmake", "--preset", "bundle", *options, cwd=project)

    workflow = ["cmake", "--workflow", "--preset", "bundle"]
    settings = {"HOME": home, "PATH": f"{os.environ['PATH']}:{drive}/windows/system32"}
    stopped = run(*workflow, cwd=project, env=settings, status=1)
    assert "Cannot find libwinpthread-1.dll" in stopped.stderr
    assert not list(project.glob("build/bundle/gpu-demo-*"))

    settings["PATH"] += f":/usr/{MINGW}/lib"
    run(*workflow, cwd=project, env=settings)
    for package in project.glob("build/bundle/gpu-demo-0.1.0-windows-amd64-cuda13.0.*"):
        shutil.move(package, home)
    shutil.rmtree(project)
    return home


def check_programs(prefix):
    dlls = {path.name for path in prefix.glob("bin/*.dll")}
    assert dlls == {"libgpu_demo.dll", "cudart64_13.dll", "libwinpthread-1.dll"}
    assert "gpu_demo 0.1.0" in wine(prefix / "bin/gpu_demo_app.exe", "--version").stdout
    assert "No NVIDIA driver" in wine(prefix / "bin/gpu_demo_app.exe", status=1).stderr
    assert list(prefix.glob("licenses/nvidia_cuda_runtime*/**/License.txt"))


def test_the_zip(folder, tmp_path):
    with zipfile.ZipFile(next(folder.glob("*.zip"))) as archive:
        archive.extractall(tmp_path)
    check_programs(next(tmp_path.iterdir()))


def test_the_installer(folder, drive, tmp_path):
    wine(next(folder.glob("*.exe")), "/S")
    prefix = drive / "Program Files/gpu-demo 0.1.0"
    try:
        check_programs(prefix)
        (menu,) = drive.glob("ProgramData/Microsoft/Windows/Start Menu/Programs/N It's*")
        assert "$x ${y} $ z @v@ a;b #1" in menu.name and "图像" in menu.name
        assert {link.stem for link in menu.iterdir()} == {menu.name, "viewer", "Uninstall"}
        link = shutil.copy(menu / "viewer.lnk", folder)
        wine("start", "/wait", windows_path(link), env={"VIEWER_RAN": windows_path(folder / "ran")})
        assert (folder / "ran").exists()
        wine("reg", "export", UNINSTALL_KEY, windows_path(folder / "key.reg"))
        shown = f"N {HOSTILE_TEXT}".replace("\\", "\\\\").replace('"', '\\"')
        assert f'"DisplayName"="{shown}"' in (folder / "key.reg").read_text("utf-16")
    finally:
        # Run in its own folder, it would start a copy of itself and not wait.
        remover = shutil.copy(prefix / "Uninstall.exe", tmp_path)
        (tmp_path / "remove.bat").write_text(f'"{windows_path(remover)}" /S _?={PREFIX}')
        wine("cmd", "/c", windows_path(tmp_path / "remove.bat"))
    assert not prefix.exists() and not menu.exists()
    wine("reg", "query", UNINSTALL_KEY, status=1)
