"""The template under unmodified cookiecutter and cruft, each in a process of its own."""

import json
import shutil
import sys

import pytest
from support import (
    EVERYTHING,
    HOSTILE_TEXT,
    REPO,
    commit,
    configure,
    cookiecutter,
    cuda_qt,
    edit,
    home_in,
    make,
    run,
    tree,
)


def test_every_source_gives_the_same_bytes(tmp_path, clone):
    expected = tree(make(tmp_path / "expected"))
    archive = shutil.make_archive(tmp_path / "archive", "zip", tmp_path, "template")
    run("git", "clone", "-q", "--bare", clone, tmp_path / "bare.git")
    config = {"abbreviations": {"here": f"file://{tmp_path}/{{0}}.git"}}
    for number, source in enumerate([clone, archive, f"file://{tmp_path}/bare.git", "here:bare"]):
        config |= {"cookiecutters_dir": f"{tmp_path}/clones{number}", "replay_dir": str(tmp_path)}
        (tmp_path / "config").write_text(json.dumps(config))
        options = ["--no-input", "--config-file", tmp_path / "config", "-o", tmp_path / str(number)]
        assert "cmake --workflow" in cookiecutter(*options, template=source).stdout
        assert tree(tmp_path / f"{number}/gpu_demo") == expected


def test_the_stored_answers_regenerate_the_project(tmp_path):
    typed = {
        "project_name": HOSTILE_TEXT,
        "project_slug": " My-App ",
        "architectures": "A100, 8.6+PTX, 90a",
    }
    pairs = [f"{name}={value}" for name, value in (EVERYTHING | typed).items()]
    cookiecutter("--no-input", *pairs, "-o", tmp_path / "first")
    stored = tmp_path / "first/My-App/.cuda-qt.yaml"
    cookiecutter(
        "--no-input", "--config-file", stored, "-o", tmp_path / "stock", env=home_in(tmp_path)
    )
    cuda_qt("new", "--no-input", "--answers", stored, "-o", tmp_path / "ours")
    assert tree(tmp_path / "first") == tree(tmp_path / "stock") == tree(tmp_path / "ours")


def test_prompts(tmp_path):
    asked = cookiecutter("-o", tmp_path, stdin="3D Viewer\n\n\n2\nRTX 4090\n" + "\n" * 12)
    assert "GoogleTest?\n    yes: " in asked.stdout
    assert (tmp_path / "project_3d_viewer/app/main_window.ui").exists()

    stopped = cookiecutter("-o", tmp_path / "no", stdin="\n\n\n\nRTX 6000\n" + "\n" * 12, status=1)
    assert "fits several GPUs" in stopped.text
    assert "Library type" not in stopped.text


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (
            ["front_end=qt", "crt_mode=static", "architectures=120", "cuda_version=12.4"],
            ["/MD", "12.8"],
        ),
        (["project_slug=../escape", "--accept-hooks=no"], ["ASCII letters"]),
        (["frontend=qt"], ["did you mean front_end"]),
        (["description=a {# b"], ["would evaluate"]),
        (["--config-file", "list.yaml"], ['"75;86"']),
        (["--config-file", "jinja.yaml"], ["would evaluate"]),
    ],
)
def test_refused_before_anything_is_written(tmp_path, arguments, said):
    (tmp_path / "list.yaml").write_text("default_context: {architectures: [75, 86]}")
    (tmp_path / "jinja.yaml").write_text("default_context: {description: '{{ 1 + 1 }}'}")
    options = {"cwd": tmp_path, "env": home_in(tmp_path), "status": 1}
    result = cookiecutter("--no-input", "-o", "work/out", *arguments, **options)
    assert all(words in result.text for words in said)
    assert "Traceback" not in result.text
    assert not (tmp_path / "work").exists()


def test_a_replay_is_checked_too(tmp_path):
    home = {"env": home_in(tmp_path) | {"COOKIECUTTER_CONFIG": None}}
    first = cookiecutter("--no-input", "architectures=native", "-o", tmp_path / "a", **home)
    assert "warning: architectures" in first.stderr
    cookiecutter("--replay", "-o", tmp_path / "b", **home)
    assert tree(tmp_path / "a") == tree(tmp_path / "b")

    (replay,) = tmp_path.glob(".cookiecutter_replay/*.json")
    edit(replay, '"native"', '"100;100f"')
    refused = cookiecutter("--replay", "-o", tmp_path / "c", status=1, **home)
    assert "Traceback" not in refused.text
    assert not (tmp_path / "c").exists()


@pytest.mark.parametrize("flags", [["-f"], ["-f", "-s"]])
def test_overwriting_deletes_nothing(tmp_path, flags):
    project = make(tmp_path, **EVERYTHING)
    for name in ("app/mine.cpp", "python/mine.py", ".github/mine.yml"):
        (project / name).write_text("mine")
    before = tree(project)
    result = cookiecutter("--no-input", *flags, "front_end=none", "ci=none", "-o", tmp_path)
    after = tree(project)
    assert set(before) <= set(after)
    assert after["app/mine.cpp"] == b"mine"
    assert (after == before) == ("other answers" in result.stderr) == ("-s" in flags)


def test_overwriting_keeps_an_empty_folder_of_the_users(tmp_path):
    (tmp_path / "gpu_demo/python").mkdir(parents=True)
    cookiecutter("--no-input", "-f", "-o", tmp_path)
    assert tree(tmp_path / "gpu_demo") == tree(make(tmp_path / "expected")) | {"python": None}


@pytest.mark.parametrize("flags", [["-f"], ["-f", "-s"]])
def test_a_features_files_follow_the_same_flags_as_the_others(tmp_path, flags):
    project = make(tmp_path)
    names = ["src/status.cpp", "kernels/vecadd.cu"]  # one of the base, and one of a feature
    for name in names:
        (project / name).write_text("mine")
    (project / "app/main.cpp").unlink()
    cookiecutter("--no-input", *flags, "-o", tmp_path)
    expected = tree(make(tmp_path / "expected"))
    if "-s" in flags:
        expected |= dict.fromkeys(names, b"mine")
    assert tree(project) == expected


def test_as_a_library_it_keeps_a_features_file_and_says_so(tmp_path):
    kernel = make(tmp_path) / "kernels/vecadd.cu"
    kernel.write_text("mine")
    call = f"cookiecutter({str(REPO)!r}, no_input=True, overwrite_if_exists=True)"
    program = f"from cookiecutter.main import cookiecutter; {call}"
    assert "were kept: kernels/vecadd.cu" in run(sys.executable, "-c", program, cwd=tmp_path).text
    assert kernel.read_text() == "mine"


def test_with_hooks_off_the_project_says_that_it_is_incomplete(tmp_path):
    cookiecutter("--no-input", "--accept-hooks=no", "-o", tmp_path)
    project = tmp_path / "gpu_demo"
    assert "project is incomplete" in configure(project, status=1).stderr
    commit(project)
    assert "hooks off" in cuda_qt("update", cwd=project, status=2).stderr


@pytest.mark.parametrize("made_by", ["cruft", "cookiecutter", "cuda-qt"])
def test_cruft_update(tmp_path, clone, made_by):
    def cruft(*arguments, cwd):
        return run(sys.executable, "-m", "cruft", *arguments, cwd=cwd, env=home_in(tmp_path))

    project = tmp_path / "gpu_demo"
    if made_by == "cruft":
        answers = json.dumps({"front_end": "qt", "gtest": False})
        cruft("create", clone, "--no-input", "--extra-context", answers, cwd=tmp_path)
    else:
        pairs = ["--no-input", "front_end=qt", "gtest=no", "-o", tmp_path]
        cookiecutter(*pairs, template=clone) if made_by == "cookiecutter" else cuda_qt(
            "new", *pairs
        )
        cruft("link", clone, "--config-file", ".cuda-qt.yaml", "--no-input", cwd=project)
    edit(project / "kernels/vecadd.cu", "= 256", "= 128")
    commit(project)

    # One change in a file, and one in the code that the older commit has already loaded.
    edit(
        clone / "features/vecadd/common/kernels/vecadd.cu",
        "x.download(c);",
        "x.download(c); // new",
    )
    edit(clone / "src/cuda_qt_template/facts/toolkits.py", "Version(12, 9)", "Version(12, 8)")
    commit(clone)
    cruft("update", "--skip-apply-ask", cwd=project)

    kernel = (project / "kernels/vecadd.cu").read_text()
    assert "= 128" in kernel
    assert "// new" in kernel
    assert '"12.8.*"' in (project / "pixi.toml").read_text()
    assert (project / "app/main_window.ui").exists()
