"""Builds the stream sample, and measures its frame rate on this machine's GPU. Needs Qt 6."""

import subprocess
import tempfile
from pathlib import Path

from cuda_qt_template.answers.check import accept
from cuda_qt_template.render.generate import generate

HERE = Path(__file__).resolve().parent
TARGETS = f"""
find_package(Qt6 REQUIRED COMPONENTS Test)
add_test_program(race "{HERE.as_posix()}/stream.cpp")
target_link_libraries(gpu_demo_race PRIVATE gpu_demo_window Qt6::Test)
"""


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        project = generate(accept({"sample": "stream", "front_end": "qt"}).project, Path(folder))
        (project / "bench/CMakeLists.txt").write_text(TARGETS, encoding="utf-8")
        for command in (
            ["cmake", "--preset", "bench"],
            ["cmake", "--build", "--preset", "bench", "--target", "gpu_demo_race"],
        ):
            subprocess.run(command, cwd=project, check=True, stdout=subprocess.DEVNULL)
        subprocess.run([project / "build/bench/bin/gpu_demo_race"], check=True)


if __name__ == "__main__":
    main()
