"""docs/reference.md has every public name of a generated project, and no other."""

import re
from functools import cache

from support import EVERYTHING, REPO

from cuda_qt_template.answers.check import accept
from cuda_qt_template.render.files import project_files
from cuda_qt_template.trees.cmake import calls_of

REFERENCE = (REPO / "docs/reference.md").read_text("utf-8")
CODE_SPANS = " ".join(re.findall("`(.*?)`", REFERENCE))
NAMED = set(re.findall(r"\w+", CODE_SPANS.replace("<id>", "gpu_demo").replace("<ID>", "GPU_DEMO")))
HEADERS = (
    r"include/gpu_demo/(device|export|memory|status)\.h|(src|bench|tests|app/frames)/\w+\.h(pp)?"
    r"|cmake/cuda-qt/(\w+-helpers|testing/\w+)\.h(pp)?|app/view/gpu_view\.hpp"
)
# What only the helpers themselves use. So are all C names that start with cuda_qt_.
PRIVATE = {"allocate_from_pool", "status_named_by", "NvtxRange", "NVTX_JOIN", "NVTX_NAMED"}
PRIVATE |= {"NOMINMAX", "DISABLE_CUSPARSE_DEPRECATED", "CUDA_QT_FAIL"}
DEFINITION = (
    r"(?m)^(?:#define (\w+)|(?:class|struct) (\w+) [{:]|using (\w+) =|[\w\[][^(=\n]* (\w+)\()"
)


@cache
def files_matching(pattern):
    files = project_files(accept(EVERYTHING).project)
    with_frames = project_files(accept({"sample": "stream", "front_end": "qt"}).project)
    files |= {name: text for name, text in with_frames.items() if name.startswith("app/")}
    return [text for name, text in files.items() if re.fullmatch(pattern, name)]


def test_cmake_functions():
    modules = "\n".join(files_matching(r"cmake/cuda-qt/.*\.cmake"))
    defined = {call.arguments[0] for call in calls_of(modules, "function", "macro")}
    public = {name for name in defined if not name.startswith("_")}
    assert set(re.findall(r"(?m)^\| `((?:cuda_qt|add)_\w+)\(", REFERENCE)) == public


def test_cmake_options():
    modules = "\n".join(files_matching(r"cmake/cuda-qt/.*\.cmake"))
    used = set(re.findall(r"ID\}_(?!CHECKED_)([A-Z_]+)", modules))
    settings = REFERENCE.partition("## Settings")[2].partition("\n## ")[0]
    assert set(re.findall(r"<ID>_(\w+)", settings)) == used


def test_helpers():
    found = re.findall(DEFINITION, "\n".join(files_matching(HEADERS)))
    defined = {"".join(groups) for groups in found}
    assert {"CUDA_TRY", "DeviceBuffer", "ScratchBuffer", "launch", "GpuView"} <= defined
    public = {name for name in defined - PRIVATE if not name.startswith("cuda_qt_")}
    assert sorted(public - NAMED) == []
    assert set(re.findall(r"(?:cuda_qt|<id>)::(\w+)", CODE_SPANS)) <= public


def test_qmake_variables():
    (text,) = files_matching("cuda.pri")
    variables = set(re.findall(r"(?m)^#   (\w+)", text))
    assert "CUDA_SOURCES" in variables
    assert variables <= NAMED
