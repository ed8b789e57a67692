"""Unpacks a bundle on a colleague's machine: a root that has only what a desktop has."""

import os
import re
import shutil
from pathlib import Path

from support import FIXTURES, need, run

SYSTEM = Path("/usr/lib/x86_64-linux-gnu")
# Not taken from the bundle's own list, which is under test.
DESKTOP = (
    "GL.so.1 GLX.so.0 EGL.so.1 OpenGL.so.0 X11.so.6 X11-xcb.so.1 fontconfig.so.1 harfbuzz.so.0 "
    "dbus-1.so.3 stdc++.so.6"
)
GLIBC = "c.so.6 m.so.6 dl.so.2 rt.so.1 pthread.so.0 resolv.so.2"


def copy_into(root, path):
    target = root / Path(path).relative_to("/")
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(path, target)


def make_root(root, *, desktop):
    libraries = [SYSTEM / f"lib{name}" for name in (GLIBC + f" {DESKTOP}" * desktop).split()]
    for path in {*libraries, *re.findall(r"(/\S+) \(0x", run("ldd", *libraries).stdout)}:
        copy_into(root, path)
    if desktop:
        copy_into(root, "/etc/fonts/fonts.conf")
        copy_into(root, need(Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")))
    (root / "tmp").mkdir()
    return root


def unpack(project, root):
    """Takes the project away, and gives the bundle's folder."""
    (archive,) = project.glob("build/bundle/*.tar.gz")
    home = root / "home/a colleague"
    home.mkdir(parents=True)
    run("tar", "xf", archive, "-C", home)
    shutil.rmtree(project)
    return next(home.iterdir())


def run_in(root, program, *arguments, env=None, **options):
    inside = "/" / program.relative_to(root)
    # The loader reads $ORIGIN from this link.
    link = root / "proc/self/exe"
    link.parent.mkdir(parents=True, exist_ok=True)
    link.unlink(missing_ok=True)
    link.symlink_to(inside)
    enter = ["unshare", *["--map-root-user"] * bool(os.geteuid()), f"--root={root}"]
    clean = dict.fromkeys(os.environ) | {"PATH": os.environ["PATH"], "LC_ALL": "C.UTF-8"}
    return run(*enter, inside, *arguments, env=clean | (env or {}), timeout=120, **options)


def search_paths(bundle):
    files = [path for path in bundle.rglob("*") if path.is_file()]
    headers = run("readelf", "-d", *files, status=None).stdout
    return set(":".join(re.findall(r"Library r(?:un)?path: \[(.*)\]", headers)).split(":"))


def append(path, text):
    with path.open("a") as file:
        file.write(text + "\n")


def depend_on_zed(project, prefix):
    """Zed is the owner's dependency, outside the system's folders. It needs a library in turn."""
    lib = prefix / "lib"
    lib.mkdir(parents=True)
    (prefix / "LICENSE").write_text("Zed's terms")
    for name, code, *links in (
        ("deep", "int deep(void) { return 42; }"),
        ("plugin", "int plugin;"),
        ("zed", "int deep(void); int zed(void) { return deep(); }", "-ldeep", f"-Wl,-rpath,{lib}"),
    ):
        shared = ["-shared", "-fPIC", f"-Wl,-soname,lib{name}.so", "-o", f"lib{name}.so"]
        run("cc", *shared, "-xc", "-", "-L.", *links, stdin=code, cwd=lib)
    for module in FIXTURES.glob("zed/*.cmake"):
        shutil.copy(module, project / "cmake")
    append(
        project / "cmake/dependencies.cmake",
        'list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")\n'
        "cuda_qt_depend_on(PACKAGE Zed PRIVATE Zed::Zed)",
    )
    append(
        project / "src/status.cpp",
        'extern "C" int zed();\nGPU_DEMO_API int gpu_demo_zed() { return zed(); }',
    )
