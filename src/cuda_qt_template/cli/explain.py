"""cuda-qt explain"""

import gzip
import json
import sys
import zlib
from argparse import Namespace
from io import BufferedReader
from typing import BinaryIO, cast

from ..answers.findings import Refusal, error
from ..explain.diagnosis import diagnose
from ..explain.logs import MOST_CHARACTERS, Log
from ..explain.messages import Message

_ARCHIVES = {b"PK\3\4": "zip", b"\xfd7zXZ": "xz", b"BZh9": "bzip2", b"\x28\xb5\x2f\xfd": "zstd"}


def run(arguments: Namespace) -> int:
    log = _read(arguments.log)
    if log.is_cut:
        half = MOST_CHARACTERS >> 21
        print(
            f"This log is long: only its start and its end were read, {half} MiB of each.",
            file=sys.stderr,
        )
    causes, first_error, is_explained = diagnose(log)
    if arguments.json:
        print(json.dumps([cause._asdict() for cause in causes], indent=2))
    elif causes:
        print("\n\n".join(map(str, causes)))
    if first_error and not is_explained:
        gap = "\n" if causes else ""
        print(gap + _shown(first_error, log), file=sys.stderr if arguments.json else sys.stdout)
    if not causes:
        sys.stdout.flush()
        print(_no_cause(log), file=sys.stderr)
    return 0 if causes else 1


def _no_cause(log: Log) -> str:
    if not log.text.strip():
        return "This log is empty. Compilers write their errors to stderr: add 2>&1 to the command."
    return "No known cause is in this log. `cuda-qt doctor` checks the machine."


def _shown(message: Message, log: Log) -> str:
    stage = f", at the {message.stage} stage" if message.stage else ""
    lines = enumerate(log.lines_from(message.index, len(message.lines)), message.index)
    quoted = [f"  line {log.number(index)}: {line[:300]}" for index, line in lines if line]
    return "\n".join([f"The first error is from {message.tool}{stage}:", *quoted[:6]])


def _read(name: str) -> Log:
    cure = "give a log's path, or pipe one in: make 2>&1 | cuda-qt explain"
    if name == "-" and (not sys.stdin or sys.stdin.isatty()):
        raise Refusal(error("cuda-qt explain", "there is no log to read", cure))
    try:
        if name == "-":
            return _unpacked("the input", cast(BufferedReader, sys.stdin.buffer))
        with open(name, "rb") as file:
            return _unpacked(name, file)
    except OSError as problem:
        raise Refusal(error(name, f"cannot be read: {problem.strerror}", cure)) from None


def _unpacked(name: str, stream: BufferedReader) -> Log:
    start = stream.peek(8)
    for magic, kind in _ARCHIVES.items():
        if start.startswith(magic):
            raise Refusal(error(name, f"is a {kind} archive", "unpack it, and give the log in it"))
    if not start.startswith(b"\x1f\x8b"):
        return Log.read(stream)
    try:
        return Log.read(cast(BinaryIO, gzip.GzipFile(fileobj=stream)))
    except (EOFError, gzip.BadGzipFile, zlib.error):
        cure = "fetch it again, or pipe in what is left: zcat LOG | cuda-qt explain"
        raise Refusal(error(name, "is a damaged gzip file", cure)) from None
