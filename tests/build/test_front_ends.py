"""What the programs say on machines that cannot run them, shown through a fake CUDA runtime."""

import pytest
from support import FIXTURES, HOSTILE_TEXT, SMALL, build, edit, make, run, toolkit

MACHINES = {
    "old-driver": "driver is too old",
    "no-device": "sees no GPU",
    "no-code": "no code for this GPU",
}


@pytest.fixture
def build_with_fake(tmp_path):
    root, fake = toolkit("13.5"), tmp_path / "fake.so"
    run("cc", "-shared", "-fPIC", f"-I{root}/include", FIXTURES / "fake_cudart.c", "-o", fake)

    def builder(*arguments, **answers):
        project = make(tmp_path, **SMALL | answers, project_slug="gpu_demo", cuda_runtime="shared")
        return build(project, f"-DCUDAToolkit_ROOT={root}", *arguments) / "bin", {
            "LD_PRELOAD": fake
        }

    return builder


def test_console(build_with_fake):
    programs, fake = build_with_fake(front_end="console")
    app = programs / "gpu_demo_app"
    for machine, advice in MACHINES.items():
        assert advice in run(app, env=fake | {"MACHINE": machine}, status=1).stderr
    fake["MACHINE"] = "no-code"
    assert "81920 MiB" in run(app, "--list", env=fake).stdout
    assert "No GPU has that number" in run(app, "--device", "7", env=fake, status=1).stderr
    assert "does not fit" in run(app, "--size", 2**64 - 1, env=fake, status=1).stderr


def check_resources(programs, env):
    """A .qrc file counts once it is named among the window's sources."""
    project = programs.parents[2]
    for name in ("app/unnamed", "app/near", "app/art/far"):
        path = project / name
        path.parent.mkdir(exist_ok=True)
        path.write_text("text")
        listing = f"<RCC><qresource><file>{path.name}</file></qresource></RCC>"
        path.with_suffix(".qrc").write_text(listing)
    edit(project / "app/CMakeLists.txt", "main_window.ui", "main_window.ui near.qrc art/far.qrc")
    run("cmake", "--build", programs.parent, "--target", "drive_window")
    assert run(programs / "drive_window", env=env).stdout.splitlines()[-1] == "far near"


def test_window(build_with_fake, tmp_path):
    driver = f"-DCMAKE_PROJECT_INCLUDE={FIXTURES / 'window/add_driver.cmake'}"
    text = {"project_name": HOSTILE_TEXT, "description": HOSTILE_TEXT}
    programs, fake = build_with_fake(driver, front_end="qt", **text)
    fake |= {"QT_QPA_PLATFORM": "offscreen", "LC_ALL": "C.UTF-8"}
    for machine, advice in MACHINES.items():
        shown = run(programs / "drive_window", env=fake | {"MACHINE": machine}).stdout
        assert shown.splitlines()[0] == HOSTILE_TEXT
        assert advice in shown
    check_resources(programs, fake | {"MACHINE": "no-device"})
    run(
        programs / "gpu_demo_window_test",
        "survives_closing_mid_run",
        env=fake | {"MACHINE": "slow"},
    )
    assert (
        HOSTILE_TEXT in run(programs / "gpu_demo_app", "--help", env={"LC_ALL": "C.UTF-8"}).stdout
    )
