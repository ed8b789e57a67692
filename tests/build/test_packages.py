"""The DEB, the source archive, and what an installed package carries."""

import configparser
import os
import shutil
import tarfile

from support import (
    FIXTURES,
    HOSTILE_TEXT,
    SMALL,
    build,
    commit,
    configure,
    make,
    need,
    run,
    run_kernel_program,
)
from support.bundles import depend_on_zed


def test_the_deb_of_a_qt_program(tmp_path):
    need("dpkg-shlibdeps")
    text = {"project_name": f"N {HOSTILE_TEXT}", "description": f"D {HOSTILE_TEXT}"}
    answers = {"front_end": "qt", "library_type": "shared", "project_slug": "gpu_demo"}
    project = make(tmp_path, **SMALL | text | answers)
    folder = build(project, "-DBUILD_TESTING=OFF")
    run("cpack", "-G", "DEB", cwd=folder)
    (deb,) = folder.glob("*.deb")
    fields = run("dpkg-deb", "--field", deb, "Section", "Depends").stdout
    for expected in ("Section: science", "libqt6widgets6", "qt6-qpa-plugins"):
        assert expected in fields
    assert "Inst gpu-demo" in run("apt-get", "install", "--simulate", deb).stdout

    # A root of its own, where dpkg knows of none of the system's packages.
    root = tmp_path / "root"
    (root / "var/lib/dpkg").mkdir(parents=True)
    force = "--force-depends,not-root,script-chrootless,bad-path"
    dpkg = ["dpkg", f"--root={root}", f"--log={tmp_path}/log", force]
    run(*dpkg, "--install", deb)
    shutil.rmtree(project)

    path = root / "usr/share/applications/gpu_demo_app.desktop"
    assert run(need("desktop-file-validate"), path).text == ""
    parser = configparser.RawConfigParser()
    parser.read(path, "utf-8")
    entry = {key: value.replace("\\\\", "\\") for key, value in parser["Desktop Entry"].items()}
    assert [entry["name"], entry["comment"]] == list(text.values())
    assert (root / f"usr/share/icons/hicolor/scalable/apps/{entry['icon']}.svg").exists()
    assert "gpu_demo 0.1.0" in run(root / "usr/bin" / entry["exec"], "--version").stdout

    run(*dpkg, "--remove", "gpu-demo")
    assert not (root / "usr").exists()


def test_the_source_archive_builds_and_its_package_finds_the_owners_dependency(tmp_path):
    project = make(tmp_path / "build (1)", **SMALL)
    depend_on_zed(project, tmp_path / "zed")
    (project / "tests/build").mkdir()
    (project / "tests/build/data.txt").write_text("a source, whatever its folder is called")
    sources = {path.relative_to(project) for path in project.rglob("*") if path.is_file()}
    commit(project)
    for name in (".pixi/envs/a", "env/pyvenv.cfg", "out/debug/CMakeCache.txt", "app/a.pro.user"):
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).touch()
    zed = f"-DZed_ROOT={tmp_path}/zed"
    run("cmake", "--preset", "release", zed, cwd=project)
    for _ in range(2):  # the second must not take in the first
        run("cpack", "--config", "build/release/CPackSourceConfig.cmake", cwd=project)

    (path,) = project.glob("*-Source.tar.gz")
    with tarfile.open(path) as archive:
        archive.extractall(tmp_path / "unpacked", filter="data")
    shutil.rmtree(project)
    (copy,) = (tmp_path / "unpacked").iterdir()
    assert {path.relative_to(copy) for path in copy.rglob("*") if path.is_file()} == sources

    prefix = tmp_path / "prefix"
    run("cmake", "--install", build(copy, zed, "-DBUILD_TESTING=OFF"), "--prefix", prefix)
    shutil.rmtree(copy)
    options = ["-DCONSUMER=C", f"-DCMAKE_PREFIX_PATH={prefix}", zed]
    consumer = build(FIXTURES / "consumer", *options, folder=tmp_path / "consumer")
    run_kernel_program(consumer / "consumer")


def test_the_source_archive_holds_nothing_that_git_does_not_track(tmp_path):
    project = make(tmp_path, **SMALL)
    folder = project / "build/test"
    (tmp_path / "own.cmake").touch()
    configure(project, f"-DCPACK_PROJECT_CONFIG_FILE={tmp_path}/own.cmake")

    def cpack(**options):
        return run(
            "cpack", "--config", "CPackSourceConfig.cmake", "-G", "TGZ", cwd=folder, **options
        )

    assert "git init" in cpack(status=1).stderr
    (project / "vendor").mkdir()
    (project / "vendor/code.c").touch()
    commit(project / "vendor")
    (project / ".gitmodules").write_text('[submodule "vendor"]\npath = vendor\nurl = ./vendor\n')
    (project / ".gitignore").write_text("/build/\n*.pem\n")
    commit(project)
    tracked = run("git", "ls-files", cwd=project).stdout.split()
    for name in (".env", "src/key.pem", "vendor/.env", "a [b.txt", 'a "b" (c)+.txt', "密钥"):
        (project / name).write_text("secret")

    other_owner = {"GIT_TEST_ASSUME_DIFFERENT_OWNER": "1", "GIT_CONFIG_GLOBAL": os.devnull}
    assert "safe.directory" in cpack(env=other_owner, status=1).stderr
    (project / "kernels/new.cu").touch()
    assert "does not track kernels/new.cu" in cpack(status=1).stderr
    (project / "kernels/new.cu").unlink()
    assert not list(folder.glob("*.tar.gz"))

    cpack()
    with tarfile.open(next(folder.glob("*-Source.tar.gz"))) as archive:
        names = {entry.name.partition("/")[2] for entry in archive if entry.isfile()}
    assert names == {*tracked, "vendor/code.c"} - {"vendor"}
