"""`cuda-qt add view`, and how the view stays. tests/build has the tests that compile it."""

import pytest
from support import commit, cuda_qt, make, tree
from support.owner import text_of, update

pytestmark = pytest.mark.usefixtures("git")
CONTAINER = ".devcontainer/Dockerfile"


def test_it_brings_what_the_image_sample_leaves_behind(tmp_path):
    project = make(tmp_path / "plain", front_end="qt", sample="none")
    commit(project)
    assert "added    app/view/gpu_view.hpp" in cuda_qt("add", "view", cwd=project).stdout
    image = make(tmp_path / "image", front_end="qt", sample="image")
    with_the_sample = text_of(image / CONTAINER)
    update(image, sample="none")
    assert text_of(image / CONTAINER) == with_the_sample
    assert tree(project).items() >= tree(image).items()


def test_it_stays_through_updates_until_its_folder_is_deleted(tmp_path):
    project = make(tmp_path, front_end="qt")
    commit(project)
    cuda_qt("add", "view", cwd=project)
    assert update(project, qmake=True, sample="none").project.view
    cuda_qt("new", "--no-input", "--answers", project / ".cuda-qt.yaml", "-o", tmp_path / "again")
    assert tree(project).items() >= tree(tmp_path / "again/gpu_demo").items()

    for path in project.glob("app/view/*"):
        path.unlink()
    assert not update(project).project.view
    assert "view" not in text_of(project / "app/CMakeLists.txt")


def test_it_needs_a_window(tmp_path):
    project = make(tmp_path)
    commit(project)
    assert "update front_end=qt" in cuda_qt("add", "view", cwd=project, status=2).stderr
