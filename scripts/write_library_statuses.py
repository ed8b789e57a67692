"""Rewrites the template's names for the CUDA libraries' errors from toolkits' headers.

python scripts/write_library_statuses.py INCLUDE_FOLDER...    (oldest toolkit first)
"""

import re
import sys
from pathlib import Path

from cuda_qt_template.facts.libraries import Library, libraries
from cuda_qt_template.render.features import FEATURES_FOLDER

TABLE = FEATURES_FOLDER / "libraries/common/cmake/cuda-qt/library-statuses.hpp"
BEGINNING = """\
// The CUDA libraries' own names for their errors.
#pragma once

// Returns null for a status that is no library's.
static inline const char* cuda_qt_library_status_name(int status) {
  // clang-format off
  switch (status) {
"""
END = """\
  default: return nullptr;
  }
  // clang-format on
}
"""


def error_names(library: Library, folder: Path) -> dict[int, str]:
    status = library.status
    header = status.header or library.header.replace("cublas_v2", "cublas_api")
    text = re.sub(r"(?s)/\*.*?\*/|//[^\n]*", "", (folder / header).read_text("latin-1"))
    body = re.search(rf"\{{([^{{}}]*)\}}\s*(;\s*typedef enum \w+ )?{status.type}\s*;", text)
    assert body, f"{header} does not declare {status.type}"
    names: dict[int, str] = {}
    for name, number in re.findall(r"(\w+)\s*=\s*(-?[0-9]\w*)", body[1]):
        if (code := int(number, 0) * (-1 if status.negative else 1)) > 0:
            names.setdefault(status.base + code, name)
    return names


if __name__ == "__main__":
    table: dict[int, str] = {}
    for include in sys.argv[1:] or sys.exit(__doc__):
        for each in libraries().values():
            table |= error_names(each, Path(include))
    cases = (f'  case {status}: return "{name}";\n' for status, name in sorted(table.items()))
    TABLE.write_text(BEGINNING + "".join(cases) + END, "utf-8")
