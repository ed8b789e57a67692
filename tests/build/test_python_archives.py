"""The sdist and the wheel hold nothing private. These wheels are made without compiling."""

import sys
import tarfile
import zipfile

import pytest
from support import SMALL, commit, make, run
from support.owner import append

PRIVATE = [".env", "notes/keys.pem", "python/gpu_demo/.env", "python/gpu_demo/a b/[1] ключ.pem"]
DISTRUSTED = {"GIT_TEST_ASSUME_DIFFERENT_OWNER": "1", "GIT_CONFIG_GLOBAL": "/dev/null"}


def write(project, *names):
    for name in names:
        (project / name).parent.mkdir(exist_ok=True)
        (project / name).write_text("# text\n")


@pytest.fixture
def project(tmp_path):
    project = make(tmp_path, **SMALL, python_bindings=True)
    write(project, "python/gpu_demo/table.csv")
    append(project / ".gitignore", "/notes/\n")
    commit(project)
    write(project, *PRIVATE, "python/gpu_demo/_not_yet_added.py")
    (tmp_path / "ignored").write_text("local_settings.py\n")
    run("git", "config", "core.excludesFile", tmp_path / "ignored", cwd=project)
    write(project, "python/gpu_demo/local_settings.py")
    return project


def build(project, backend, kind, env=None, **options):
    command = ["-m", "build", "--no-isolation", "--skip-dependency-check", "-Cwheel.cmake=false"]
    return run(sys.executable, *command, kind, cwd=project, env=backend | (env or {}), **options)


def test_the_sdist_is_what_git_tracks(project, backend):
    assert "track it: .env" in build(project, backend, "--sdist").stdout
    with tarfile.open(next(project.glob("dist/*.tar.gz"))) as archive:
        names = {name.partition("/")[2] for name in archive.getnames()}
    assert names == {"PKG-INFO", *run("git", "ls-files", cwd=project).stdout.splitlines()}


def test_the_wheel_has_python_files_and_tracked_data(project, backend):
    build(project, backend, "--wheel")
    with zipfile.ZipFile(next(project.glob("dist/*.whl"))) as archive:
        names = {name[9:] for name in archive.namelist() if name.startswith("gpu_demo/")}
    generated = {"__init__.py", "_core.pyi", "_vecadd.py", "py.typed"}
    assert names == {*generated, "table.csv", "_not_yet_added.py"}


@pytest.mark.parametrize("trouble", ["no repository", "another owner"])
def test_no_sdist_where_git_cannot_tell(project, backend, trouble):
    if trouble == "no repository":
        (project / ".git").rename(project.parent / "moved")
    said = build(project, backend, "--sdist", DISTRUSTED, status=1).text
    assert "git does not track this project" in said
    assert not list(project.glob("dist/*"))
