"""The command line's grammar."""

import argparse
import math
import re
from functools import partial
from pathlib import Path

from .. import __version__


def _shard(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*/\s*([0-9]{1,9})\s*", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise argparse.ArgumentTypeError(f"{text!r}: write I/N with I from 1 to N, such as 2/4")
    return int(match[1]), int(match[2])


def _count(text: str) -> int:
    if not re.fullmatch("[1-9][0-9]{0,3}", text):
        raise argparse.ArgumentTypeError(f"{text!r}: write a whole number from 1")
    return int(text)


def _seconds(text: str) -> float:
    if not re.fullmatch(r"[0-9]+(\.[0-9]+)?", text) or not 0 < float(text) < math.inf:
        raise argparse.ArgumentTypeError(f"{text!r}: write a number of seconds above 0")
    return float(text)


def _add_new(new: argparse.ArgumentParser) -> None:
    add = new.add_argument
    add("pairs", nargs="*", metavar="KEY=VALUE", help="answers, such as front_end=qt")
    add(
        "--answers",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="YAML or JSON; later files win, and KEY=VALUE over them",
    )
    add("--no-input", action="store_true", help="ask nothing, and take the defaults")
    add("-o", "--output-dir", type=Path, default=Path(), metavar="PARENT", help="default: here")
    add("--build", action="store_true", help="then configure, build and test")


def _add_update(update: argparse.ArgumentParser) -> None:
    add = update.add_argument
    add("pairs", nargs="*", metavar="KEY=VALUE", help="answers to change, such as qmake=true")
    add("--project", type=Path, metavar="DIR", help="default: the one you are in")
    add("--dry-run", action="store_true", help="print the diff, and change nothing")


def _add_add(add: argparse.ArgumentParser) -> None:
    kinds = add.add_subparsers(dest="kind", required=True).add_parser
    kernel = kinds("kernel", help="a kernel with its header, test and binding")
    binding = kinds("binding", help="the Python binding of a kernel that exists")
    library = kinds("library", help="a CUDA library inside your CMake or qmake application")
    view = kinds("view", help="a Qt widget that shows GPU memory live")
    for kind in (kernel, binding, library):
        kind.add_argument("name", metavar="NAME")
    for kind in (kernel, binding, library, view):
        kind.add_argument("--project", type=Path, metavar="DIR", help="default: the one you are in")
    library.add_argument("pairs", nargs="*", metavar="KEY=VALUE", help="answers, as for new")

    signature = 'C parameters, such as "const float x[n], float gain, float y[n]"'
    kernel.add_argument("signature", nargs="?", metavar="SIGNATURE", help=signature)
    binding.add_argument("signature", metavar="SIGNATURE", help=signature)
    for kind in (kernel, binding):
        kind.add_argument(
            "--inout",
            action="append",
            default=[],
            metavar="ARRAY",
            help="this output is an input too; may be repeated",
        )
    flag = partial(kernel.add_argument, action="store_true")
    flag("--state", help="keep buffers and plans between calls, in a handle")
    flag("--backward", help="also add the gradient's kernel, NAME_backward")
    flag("--bench", help="also add a benchmark")


def _add_matrix(matrix: argparse.ArgumentParser) -> None:
    rows = argparse.ArgumentParser(add_help=False)
    add = rows.add_argument
    add("spec", nargs="?", type=Path, metavar="SPEC", help="default: the template's own choices")
    add("--project", type=Path, metavar="DIR", help="any CMake tree, in place of fresh samples")
    add("--strategy", choices=["pairwise", "full"], default="pairwise")
    add("--shard", type=_shard, default=(1, 1), metavar="I/N", help="part I of N, from 1")
    add("--row", action="append", metavar="ID", help="only this row; may be repeated")

    actions = matrix.add_subparsers(dest="action", required=True)
    listing = actions.add_parser("list", parents=[rows], help="print the rows")
    listing.add_argument("--format", choices=["table", "json", "github"], default="table")

    add = actions.add_parser("run", parents=[rows], help="build and test the rows").add_argument
    add("--stage", choices=["render", "build", "test"], default="test", help="where to stop")
    add(
        "--toolkit",
        type=Path,
        action="extend",
        nargs="+",
        default=[],
        metavar="DIR",
        help="more toolkits to choose from",
    )
    add("-j", "--jobs", type=_count, metavar="N", help="rows at once; default: one a core")
    add("--timeout", type=_seconds, default=1800, metavar="SECONDS", help="for each row")
    add("-o", "--output-dir", type=Path, metavar="DIR", help="keep builds and logs here")
    add("--junit", type=Path, metavar="FILE", help="write JUnit XML")
    add("--summary", type=Path, metavar="FILE", help="write a Markdown summary")


def parse_arguments(words: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="cuda-qt",
        description="Scaffold CMake + CUDA projects with a Qt or console front end.",
        epilog="Exit status: 0 fine, 1 something failed or was found, 2 bad usage or answers.",
    )
    parser.add_argument("--version", action="version", version=f"cuda-qt {__version__}")
    command = parser.add_subparsers(dest="command", required=True).add_parser
    _add_new(command("new", help="create a project"))
    _add_update(command("update", help="bring a project to this template, or change its answers"))
    _add_add(command("add", help="add a kernel to a project, or a library to an application"))
    _add_matrix(command("matrix", help="list or run a test matrix"))

    doctor = command("doctor", help="check this machine's CUDA toolchain")
    doctor.add_argument(
        "project",
        nargs="?",
        type=Path,
        metavar="PROJECT",
        help="and a CMake, qmake, Visual Studio or Makefile project",
    )
    explain = command("explain", help="name the cause in a failed build's log")
    explain.add_argument("log", nargs="?", default="-", metavar="LOG", help="default: stdin")
    for subparser in (doctor, explain):
        subparser.add_argument("--json", action="store_true", help="print JSON")

    # argparse takes KEY=VALUE only in one run, but people put them on both sides of a flag.
    arguments, rest = parser.parse_known_args(words)
    if "pairs" in arguments and not any(word.startswith("-") for word in rest):
        arguments.pairs += rest
    elif rest and "signature" in arguments and not any(word.startswith("-") for word in rest):
        if arguments.signature is not None or len(rest) > 1:
            parser.error('put the signature in quotes: "const float x[n], float y[n]"')
        arguments.signature = rest[0]  # it came after a flag
    elif rest:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    return arguments
