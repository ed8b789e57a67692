"""The trees in fixtures/old_trees.yaml."""

import yaml

from support import FIXTURES

OLD_TREES = yaml.safe_load((FIXTURES / "old_trees.yaml").read_text("utf-8"))
_SETTINGS = ("finds", "cuda", "cmake", "windows", "read_only")


def write_tree(folder, case, save=str.encode):
    files = {"k.cu": "__global__ void k() {}\nint main() { k<<<1, 1>>>(); }\n"} | case
    for name, text in files.items():
        if name not in _SETTINGS:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(save(text))
    return folder
