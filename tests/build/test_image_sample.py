"""The image sample, with its kernel run on the CPU and its OpenGL by Mesa."""

import math
import random
from types import SimpleNamespace

import pytest
from support import SMALL, build, make, run, toolkit, tree
from support.samples import (
    DRIVER,
    INTEROP,
    NO_DISPLAY,
    NO_KEYWORDS,
    OFFSCREEN,
    QT_5,
    REPLACEABLE,
    built_once,
    gpu_on_the_cpu,
    qmake,
    x_server,
)

IMAGE = SMALL | REPLACEABLE | {"sample": "image", "front_end": "qt", "project_slug": "gpu_demo"}
TITLE = "What??!"  # a trigraph
EACH_QMAKE = pytest.mark.parametrize("command", [["qmake", "-qt=5"], ["qmake6"]], ids=["5", "6"])


@pytest.fixture(scope="module", params=[6, pytest.param(5, marks=pytest.mark.full)])
def sample(request, tmp_path_factory):
    answers = IMAGE | {"project_name": TITLE}
    options = [DRIVER, NO_KEYWORDS] + ([QT_5] if request.param == 5 else [])
    return built_once(tmp_path_factory, f"image-qt{request.param}", "blur", answers, *options)


@pytest.fixture(scope="module")
def display():
    with x_server() as environment:
        yield environment | {"__GLX_VENDOR_LIBRARY_NAME": "mesa"}


def write_noise(path, width, height):
    pixels = random.Random(width).randbytes(3 * width * height)
    path.write_bytes(b"P6\n%d %d\n255\n" % (width, height) + pixels)
    return pixels


def pixels_of(path):
    return path.read_bytes().split(b"\n", 3)[3]


def drive(sample, *actions, env):
    """The window's title, status and problem after each action."""
    lines = run(sample.bin / "drive_blur", *actions, env=env).stdout.splitlines()
    fields = ("title", "status", "problem")
    return [SimpleNamespace(**dict(zip(fields, line.split("\t"), strict=True))) for line in lines]


def check_blurs_a_file(program, folder, env):
    """Against the definition, in two dimensions at once: no code of the project's takes part."""
    width, height, radius = 13, 7, 4
    sharp = write_noise(folder / "图 in.ppm", width, height)
    for step in (
        ["图 in.ppm", "--radius=0", "--output", "in.png"],
        ["in.png", "--radius", radius, "--output", "out.ppm"],
    ):
        run(program, *step, cwd=folder, env=env | NO_DISPLAY)

    reach = range(-radius, radius + 1)
    weights = {
        (i, j): math.exp(-(i * i + j * j) / (2 * (radius / 3) ** 2)) for i in reach for j in reach
    }
    blurred = pixels_of(folder / "out.ppm")
    assert len(blurred) == len(sharp)
    for index, found in enumerate(blurred):
        y, x = divmod(index // 3, width)
        total = 0
        for (i, j), weight in weights.items():
            row, column = min(max(y + j, 0), height - 1), min(max(x + i, 0), width - 1)
            total += weight * sharp[3 * (row * width + column) + index % 3]
        assert abs(found - round(total / sum(weights.values()))) <= 1


def test_passes_its_own_tests(sample):
    assert "100% tests passed" in run("ctest", "--preset", "ci", cwd=sample.project).stdout
    run(sample.bin / "gpu_demo_blur_test", env=sample.gpu)


@pytest.mark.parametrize(
    ("machine", "path"),
    [
        ({}, INTEROP),
        ({"QT_SCALE_FACTOR": 2}, INTEROP),
        ({"NO_INTEROP": 1}, "host: CUDA cannot share a texture with OpenGL on llvmpipe"),
        (
            {"QT_XCB_GL_INTEGRATION": "none", "QT_SCALE_FACTOR": 2},
            "host: this display has no OpenGL",
        ),
    ],
    ids=["interop", "high-dpi", "two-gpus", "no-opengl"],
)
def test_the_view_matches_the_reference(sample, display, machine, path):
    output = run(
        sample.bin / "gpu_demo_blur_window_test", env=sample.gpu | display | machine
    ).stdout
    assert path in output
    assert " 0 skipped" in output


@pytest.mark.parametrize("machine", [{}, {"NO_INTEROP": 1}], ids=["interop", "host"])
def test_opens_resizes_and_saves(sample, display, tmp_path, machine):
    write_noise(tmp_path / "first.ppm", 31, 90)
    sharp = write_noise(tmp_path / "second.ppm", 200, 100)
    actions = ["open", tmp_path / "first.ppm", "width", 500, "open", tmp_path / "second.ppm"]
    actions += ["width", 200, "view", tmp_path / "sharp.ppm", "radius", 9]
    actions += ["view", tmp_path / "shown.ppm", "save", tmp_path / "saved.ppm"]
    states = drive(sample, *actions, env=sample.gpu | display | machine)

    assert states[0].title == TITLE
    assert "Pretend GPU  |  31 x 90  |  Kernel:" in states[0].status
    assert (INTEROP in states[-1].status) == (not machine)
    assert "Saved" in states[-1].status
    assert pixels_of(tmp_path / "sharp.ppm") == sharp
    assert pixels_of(tmp_path / "shown.ppm") == pixels_of(tmp_path / "saved.ppm") != sharp


def test_a_bad_file_leaves_the_picture(sample, tmp_path):
    sharp = write_noise(tmp_path / "good.ppm", 400, 200)
    (tmp_path / "notes.png").write_text("No picture.")
    (tmp_path / "cut.ppm").write_bytes((tmp_path / "good.ppm").read_bytes()[:999])
    (tmp_path / "huge.ppm").write_bytes(b"P6\n30000 30000\n255\n")
    write_noise(tmp_path / "too-much.ppm", 400, 210)  # fits the card, but not beside the open one
    problems = {
        "notes.png": "not a picture",
        "cut.ppm": "cut short",
        "huge.ppm": "too many for the GPU's 1 MiB",
        "too-much.ppm": "memory",
    }
    actions = ["open", tmp_path / "good.ppm", "width", 400]
    for name in problems:
        actions += ["open", tmp_path / name]
    actions += ["view", tmp_path / "shown.ppm"]
    states = drive(sample, *actions, env=sample.gpu | OFFSCREEN | {"GPU_MIB": 1})

    for state, (name, problem) in zip(states[2:-1], problems.items(), strict=True):
        assert name in state.problem and problem in state.problem
        assert "400 x 200" in state.status
    assert pixels_of(tmp_path / "shown.ppm") == sharp


def test_with_no_gpu_the_window_gives_the_cause(sample):
    [state] = drive(sample, "start", 0, env=OFFSCREEN | {"CUDA_VISIBLE_DEVICES": ""})
    assert "No NVIDIA driver" in state.problem or "sees no GPU" in state.problem


def test_blurs_a_file_with_no_display(sample, tmp_path):
    check_blurs_a_file(sample.bin / "gpu_demo_app", tmp_path, sample.gpu)


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("in.ppm --radius 33 --output old.png", 2, "from 0 to 32, not '33'"),
        ("in.ppm --radius 1.5 --output old.png", 2, "whole number"),
        ("in.ppm old.png", 2, "goes after --output"),
        ("in.ppm --output", 2, "Missing value"),
        ("none.png --output old.png", 1, "No such file"),
        ("old.png --output new.png", 1, "not a picture"),
        ("in.ppm --output out.txt", 1, "*.png"),
        ("in.ppm --output none/out.png", 1, "No such file"),
    ],
)
def test_refusals(sample, tmp_path, arguments, status, message):
    write_noise(tmp_path / "in.ppm", 2, 2)
    (tmp_path / "old.png").write_text("kept")
    options = {"cwd": tmp_path, "env": sample.gpu | NO_DISPLAY, "status": status}
    assert message in run(sample.bin / "gpu_demo_app", *arguments.split(), **options).stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in.ppm", "old.png"]
    assert (tmp_path / "old.png").read_text() == "kept"


def convert(sample, *arguments, **options):
    program = sample.bin / "gpu_demo_app"
    return run(program, "--radius=0", *arguments, env=sample.gpu | NO_DISPLAY, **options)


@pytest.mark.parametrize("suffix", ["jpg", "png", "bmp", "ppm", "pgm", "pbm", "xbm", "xpm", "ico"])
def test_a_file_that_is_cut_short_gives_no_result(sample, tmp_path, suffix):
    write_noise(tmp_path / "noise.ppm", 120, 90)
    picture, result = tmp_path / f"in.{suffix}", tmp_path / "out.png"
    convert(sample, tmp_path / "noise.ppm", "--output", picture)
    convert(sample, picture, "--output", tmp_path / "whole.png")
    whole = picture.read_bytes()
    for share in (1 / 3, 0.9):
        picture.write_bytes(whole[: int(share * len(whole))])
        assert "cut short" in convert(sample, picture, "--output", result, status=1).stderr
        assert not result.exists()


def test_a_jpeg_with_a_part_missing_gives_no_result(sample, tmp_path):
    write_noise(tmp_path / "noise.ppm", 120, 90)
    picture, result = tmp_path / "in.jpg", tmp_path / "out.png"
    convert(sample, tmp_path / "noise.ppm", "--output", picture)
    whole = picture.read_bytes()
    picture.write_bytes(whole[: len(whole) // 3] + whole[-100:])
    assert "cut short" in convert(sample, picture, "--output", result, status=1).stderr
    assert not result.exists()

    picture.write_bytes(whole + b"A camera's notes may follow the picture.")
    convert(sample, picture, "--output", result)


HALF_CLEAR = '/* XPM */\nstatic char* p[] = {\n"2 1 2 1",\n"a c None",\n"b c #ff0000",\n"ab"};\n'


@pytest.mark.parametrize(
    ("picture", "output", "message"),
    [
        ("in.ppm", "out.ico", "cannot hold 400 x 300"),
        ("in.ppm", "out.CUR", "cannot hold 400 x 300"),
        ("clear.xpm", "out.jpg", "transparency"),
        ("clear.xpm", "out.bmp", "transparency"),
        ("in.ppm", "in.ppm", "would be lost"),
        ("in.ppm", "./folder/../in.ppm", "would be lost"),
        ("in.ppm", "link.ppm", "would be lost"),
        ("link.ppm", "in.ppm", "would be lost"),
    ],
)
def test_an_output_that_would_lose_something_is_refused(sample, tmp_path, picture, output, message):
    write_noise(tmp_path / "in.ppm", 400, 300)
    (tmp_path / "clear.xpm").write_text(HALF_CLEAR)
    (tmp_path / "link.ppm").symlink_to("in.ppm")
    (tmp_path / "folder").mkdir()
    before = tree(tmp_path)
    assert message in convert(sample, picture, "--output", output, cwd=tmp_path, status=2).stderr
    assert tree(tmp_path) == before
    convert(sample, picture, "--output", "out.png", cwd=tmp_path)


def test_any_thread_may_draw(sample):
    drive(sample, "flood", 20_000, env=sample.gpu | OFFSCREEN)


def test_console(tmp_path):
    project = make(tmp_path, **IMAGE | {"front_end": "console"})
    options = [f"-DCUDAToolkit_ROOT={toolkit('13.5')}", "-DBUILD_TESTING=OFF"]
    app = build(project, *options) / "bin/gpu_demo_app"
    assert "100 x 100 pixels" in run(app, "--size", 10_000, env=gpu_on_the_cpu(project)).stdout

    kernel = project / "kernels/blur.cu"
    kernel.write_text(kernel.read_text().replace("(radius) / 3", "(radius) / 2"))
    wrong = run(app, "--size", 10_000, env=gpu_on_the_cpu(project), status=1)
    assert "Wrong result" in wrong.stderr


@pytest.mark.full
@EACH_QMAKE
def test_qmake(tmp_path, command):
    project = make(tmp_path / "a folder", **IMAGE, qmake=True)
    check_blurs_a_file(qmake(command, project), tmp_path, gpu_on_the_cpu(project))


@pytest.mark.full
def test_builds_without_qts_opengl_module(tmp_path, display):
    project = make(tmp_path, **IMAGE)
    options = [
        f"-DCUDAToolkit_ROOT={toolkit('13.5')}",
        "-DCMAKE_DISABLE_FIND_PACKAGE_Qt6OpenGLWidgets=ON",
    ]
    test = build(project, *options) / "bin/gpu_demo_blur_window_test"
    assert "built without Qt's OpenGL" in run(test, env=gpu_on_the_cpu(project) | display).stdout


@pytest.mark.full
@EACH_QMAKE
def test_a_window_with_no_sample(tmp_path, command):
    project = make(tmp_path, **SMALL | {"front_end": "qt"}, sample="none", qmake=True)
    options = [QT_5] if "-qt=5" in command else []
    run("cmake", "--preset", "ci", *options, cwd=project)
    run("cmake", "--build", "--preset", "ci", cwd=project)
    assert "window.start" in run("ctest", "--preset", "ci", cwd=project).stdout
    assert "Computes on" in run(qmake(command, project), "--help").stdout
