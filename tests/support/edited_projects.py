"""Projects of earlier releases, as their owners would have left them, after today's update."""

from support import edit, git_in
from support.owner import (
    RELEASES,
    TYPICAL_EDITS,
    add_blur_as_the_old_readme_says,
    add_kernel,
    append,
    files_that_were,
    make_old,
    remove_the_sample_as_the_old_readme_says,
    update,
)


def updated_from_0_1_0(parent, answers, change, sample_stays=True):
    """It has the owner's kernel `blur`, and a new one, `scale`."""
    project = make_old(parent, "0.1.0", **answers)
    add_blur_as_the_old_readme_says(project)
    if not sample_stays:
        remove_the_sample_as_the_old_readme_says(project)
    _edit_and_update(project, change)
    add_kernel(project, "scale")
    return project


def updated_from_0_2_0(parent, answers, change):
    """It has the kernel `scale` that 0.2.0 added, and edits in some files of its sample."""
    project = make_old(parent, "0.2.0", **answers)
    options = [] if answers.get("python_bindings") else ["--exclude=*python/*"]
    git_in(project, "init", "-q")
    git_in(project, "apply", *options, RELEASES / "0.2.0/add-kernel-scale.patch")
    append(project / "kernels/CMakeLists.txt", "cuda_qt_kernel(scale TEST)\n")
    for path in [*project.glob("app/*_w*pp"), *project.glob("kernels/*.cu")]:
        append(path, "\n// Mine.\n")
    _edit_and_update(project, change)
    return project


def updated_with_bindings_of_0_1_0(parent, **answers):
    """Its package has the owner's function `answer`."""
    project = make_old(parent, "0.1.0", python_bindings=True, **answers)
    bound = '"stream"_a);\n  m.def("answer", [] { return 42; });'
    edit(project / "python/bindings.cpp", '"stream"_a);', bound)
    edit(project / "python/gpu_demo/__init__.py", "import CudaError,", "import answer, CudaError,")
    assert not files_that_were("conflict", update(project))
    return project


def _edit_and_update(project, change):
    for apply in TYPICAL_EDITS:
        apply(project)
    assert not files_that_were("conflict", update(project, **change))
