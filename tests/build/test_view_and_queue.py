"""The view and the frame queue in a project with no sample, each used by the owner's own code."""

import re
import shlex

import pytest
from support import REPO, SMALL, commit, cuda_qt, edit, make, run, toolkit
from support.samples import (
    INTEROP,
    NO_KEYWORDS,
    OFFSCREEN,
    REPLACEABLE,
    gpu_on_the_cpu,
    qmake,
    x_server,
)

pytestmark = pytest.mark.full
ANSWERS = SMALL | REPLACEABLE | {"front_end": "qt", "project_slug": "gpu_demo", "qmake": True}

USES_THE_VIEW = r"""
#include <QApplication>
#include <QIcon>
#include <cstring>
#include <iostream>
#include "gpu_demo/device.h"
#include "view/gpu_view.hpp"
int main(int argc, char** argv) {
  QApplication application(argc, argv);
  if (gpu_demo_set_device(0)) return 1;
  GpuView view;
  const auto white = [](void* pixels, void*) { return std::memset(pixels, 255, 4 * 6), 0; };
  view.show();
  view.draw({{3, 2}, white, [](int status) { QApplication::exit(status); }});
  if (application.exec() || QIcon(":/icon.xpm").pixmap(16).isNull()) return 1;
  std::cout << view.path().toStdString();
  return view.grab().toImage().pixelColor(view.rect().center()) != Qt::white;
}
"""
USES_THE_QUEUE = r"""
#include "frames/frame_queue.hpp"
int main() {
  using gpu_demo::FrameQueue;
  int sum = 0;
  FrameQueue queue(sizeof(int), 4, FrameQueue::WhenFull::wait);
  const auto add = [&](auto& frame, void*) { return sum += *(const int*)frame.host, 0; };
  if (queue.start(add)) return 1;
  for (int i = 1; i <= 100; ++i) queue.push(&i, sizeof i);
  return queue.finish() || sum != 5050;
}
"""


LOOKS_AT_THE_WINDOW = r"""
#include <QApplication>
#include "main_window.hpp"
#include "view/gpu_view.hpp"
int main(int argc, char** argv) {
  QApplication application(argc, argv);
  MainWindow window;
  window.show();
  auto* const view = window.findChild<GpuView*>();
  const auto middle = [&] { return view->grab().toImage().pixelColor(view->rect().center()); };
  const QDeadlineTimer deadline(60'000);
  while (middle() != Qt::white && !deadline.hasExpired()) QApplication::processEvents();
  return middle() != Qt::white || view->height() < 100;
}
"""


def test_the_manuals_example(tmp_path):
    page = (REPO / "docs/image-sample.md").read_text()
    project = make(tmp_path, **ANSWERS, sample="none")
    commit(project)
    for command in re.findall(r"(?m)^cuda-qt (add .*)", page):
        cuda_qt(*shlex.split(command), cwd=project)
    kernel = project / "kernels/fractal.cu"
    kernel.write_text(
        re.sub(r"rgba\[i\] = .*;", "rgba[i] = zoom > 0 ? 255 : 0;", kernel.read_text())
    )

    includes, statements = re.search(r"(?s)```cpp\n(.*?\n)\n(.*?)```", page).groups()
    window = project / "app/main_window.cpp"
    edit(window, '#include "about.hpp"', includes + '#include "about.hpp"')
    edit(window, "}\n\n// A kernel cannot", statements + "}\n\n// A kernel cannot")
    app = built_by_cmake(LOOKS_AT_THE_WINDOW, project)
    run(app, env=gpu_on_the_cpu(project, "fractal") | OFFSCREEN)


def built_by_cmake(main, project):
    (project / "app/main.cpp").write_text(main)
    options = [f"-DCUDAToolkit_ROOT={toolkit('13.5')}", NO_KEYWORDS]
    run("cmake", "--preset", "ci", *options, cwd=project)
    run("cmake", "--build", "--preset", "ci", cwd=project)
    return project / "build/ci/bin/gpu_demo_app"


def programs_with(main, project):
    return built_by_cmake(main, project), qmake(["qmake6"], project)


@pytest.mark.parametrize(
    ("sample", "command"), [("none", "add view"), ("image", "update sample=none")]
)
def test_the_view(tmp_path, sample, command):
    project = make(tmp_path, **ANSWERS, sample=sample)
    commit(project)
    cuda_qt(*command.split(), cwd=project)
    for name in (".github/workflows/ci.yml", ".devcontainer/Dockerfile"):
        assert "libqt6opengl6-dev" in (project / name).read_text()

    window = project / "app/main_window.cpp"
    window.write_text(
        '#include "gpu_demo/device.h"\n#include "view/gpu_view.hpp"\n' + window.read_text()
    )
    gpu = gpu_on_the_cpu(project, kernel=None) | {"__GLX_VENDOR_LIBRARY_NAME": "mesa"}
    with x_server() as display:
        for app in programs_with(USES_THE_VIEW, project):
            assert run(app, env=gpu | display).stdout == INTEROP


@pytest.mark.parametrize("front_end", ["console", "qt"])
def test_the_queue_outlives_the_stream_sample(tmp_path, front_end):
    project = make(tmp_path, **ANSWERS | {"front_end": front_end}, sample="stream")
    commit(project)
    cuda_qt("update", "sample=none", cwd=project)
    assert not list(project.rglob("*colorize*"))
    for app in programs_with(USES_THE_QUEUE, project):
        run(app, env=gpu_on_the_cpu(project, kernel=None))
