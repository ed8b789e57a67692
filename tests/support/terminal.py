"""A real pseudo-terminal, and its screen as a person would see it."""

import os
import sys
import time

import pexpect
import pyte
import pytest

ENTER, UP, DOWN, CTRL_C, CTRL_U = "\r", "\x1b[A", "\x1b[B", "\x03", "\x15"


class Terminal:
    def __init__(self, *arguments, cwd, env=None, lines=70, columns=120):
        if os.name == "nt":
            pytest.skip("needs a pseudo-terminal")
        self.screen = pyte.Screen(columns, lines)
        self._stream = pyte.Stream(self.screen)
        self._child = pexpect.spawn(
            sys.executable,
            ["-m", "cuda_qt_template", *map(str, arguments)],
            cwd=cwd,
            env={**os.environ, "TERM": "xterm", **(env or {})},
            dimensions=(lines, columns),
            encoding="utf-8",
        )
        self.screen.write_process_input = self._child.send  # answers cursor queries

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display).rstrip()

    def _read(self):
        """False once the program has ended."""
        try:
            self._stream.feed(self._child.read_nonblocking(1 << 16, 0.05))
        except pexpect.TIMEOUT:
            pass
        except pexpect.EOF:
            return False
        return True

    def wait_for(self, words, times=1):
        deadline = time.monotonic() + 60
        while self.text.count(words) < times:
            assert self._read() and time.monotonic() < deadline, f"no {words!r} in:\n{self.text}"

    def answer(self, prompt, keys, times=1):
        self.wait_for(prompt, times)
        self._child.send(keys)

    def exit_status(self):
        deadline = time.monotonic() + 60
        while self._read():
            assert time.monotonic() < deadline, self.text
        return self._child.wait()
