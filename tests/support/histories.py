"""Random lives of a project: edits, updates, merges of branches, accidents and interruptions."""

import json
import random
import re
from itertools import count
from pathlib import PurePath
from xml.etree import ElementTree

import tomli
from ruamel.yaml import YAML

from cuda_qt_template.answers.check import review
from cuda_qt_template.answers.files import ANSWERS_FILE
from cuda_qt_template.answers.findings import errors_in
from cuda_qt_template.evolve.checkout import Checkout
from cuda_qt_template.evolve.kernel_list import KERNEL_LIST, listed_kernels
from cuda_qt_template.evolve.stored import current_project, stored_answers
from cuda_qt_template.render.features import Owner
from cuda_qt_template.render.files import record_of
from cuda_qt_template.render.record import RECORD_FILE
from support import commit, git_in
from support.owner import files, make_old, run_command, run_command_and_kill, text_of

CHOICES = {
    "description": ["One thing.", "Another thing."],
    "front_end": ["qt", "console", "none"],
    "architectures": ["75", "90"],
    "library_type": ["static", "shared"],
    "separable_compilation": ["true", "false"],
    "gtest": ["true", "false"],
    "cxx_standard": ["17", "20"],
    "cuda_libraries": ["none", "cufft"],
    "python_bindings": ["true", "false"],
    "qmake": ["true", "false"],
    "ci": ["github", "gitlab", "none"],
    "sample": ["vecadd", "image", "stream", "none"],
}
_COMMENT_SIGNS = {
    **dict.fromkeys([".txt", ".cmake", ".toml", ".yml", ".md", ".pro", ".pri"], "#"),
    **dict.fromkeys([".c", ".cpp", ".cu", ".h", ".hpp"], "//"),
}
_PARSERS = {
    ".json": json.loads,
    ".toml": tomli.loads,
    ".yml": lambda text: YAML().load(text),
    ".yaml": lambda text: YAML().load(text),
    ".ui": ElementTree.fromstring,
}
_OWNERS_LINE = re.compile(r"mine_\d+_|^python = \"3\.12")


class History:
    """Checks each update as it goes. `statuses` lists how they ended."""

    def __init__(self, parent, seed):
        self.chance = random.Random(seed)
        self.numbers = count()
        self.statuses = []
        release = self.chance.choice(["0.1.0", "0.2.0", "today", "today"])
        answers = self._random_change({}, 3)
        if release == "0.1.0" or (release == "0.2.0" and answers.get("sample") == "stream"):
            answers.pop("sample", None)
        self.project = make_old(parent, release, **answers)
        commit(self.project)

    def live(self, steps):
        events = [self.edit, self.edit, self.change_answers, self.merge_two_branches]
        events += [self.add_kernel, self.add_python_to_pixi, self.type_an_answer]
        events += [self.damage_the_record, self.interrupt_an_update, self.undo_a_part]
        for _ in range(steps):
            self.chance.choice(events)()
            commit(self.project)
        self.update({})

    def edit(self):
        names = [name for name in files(self.project) if PurePath(name).suffix in _COMMENT_SIGNS]
        for name in self.chance.sample(names, 2):
            lines = text_of(self.project / name).splitlines(keepends=True)
            places = [n + 1 for n, line in enumerate(lines) if not line.endswith("\\\n")]
            place = self.chance.choice(places or [0])
            indent = re.match(" *", "".join(lines[place : place + 1]))[0]
            sign = _COMMENT_SIGNS[PurePath(name).suffix]
            lines.insert(place, f"{indent}{sign} mine_{next(self.numbers)}_\n")
            (self.project / name).write_text("".join(lines), "utf-8", newline="\n")

    def add_kernel(self):
        run_command(self.project, "add", "kernel", f"mine_{next(self.numbers)}_kernel")

    def add_python_to_pixi(self):
        """The template adds the same key for the bindings."""
        path = self.project / "pixi.toml"
        if "\npython =" not in text_of(path):
            text = text_of(path).replace('\nninja = "*"\n', '\nninja = "*"\npython = "3.12.*"\n')
            path.write_text(text, "utf-8", newline="\n")

    def type_an_answer(self):
        path = self.project / ANSWERS_FILE
        for name, value in self._random_change(self._answers(), 1).items():
            text = re.sub(f"(?m)^  {name}: .*", f"  {name}: {value}", text_of(path))
            path.write_text(text, "utf-8", newline="\n")

    def damage_the_record(self):
        path = self.project / RECORD_FILE
        if path.exists() and self.chance.random() < 0.5:
            path.write_bytes(path.read_bytes().replace(b"6", b"7", 9))
        else:
            path.unlink(missing_ok=True)

    def change_answers(self):
        self.update(self._random_change(self._answers(), 2))

    def interrupt_an_update(self):
        self.update(self._random_change(self._answers(), 2), self.chance.randrange(60))

    def undo_a_part(self):
        self.change_answers()
        changed = git_in(self.project, "diff", "--name-only", "-z").stdout.split("\0")[:-1]
        undone = self.chance.sample(changed, min(2, len(changed)))
        # Without both of these, what is left of the update is an edit of the owner's.
        if undone and set(undone) != {ANSWERS_FILE, RECORD_FILE}:
            git_in(self.project, "checkout", "HEAD", "--", *undone)

    def merge_two_branches(self):
        other = f"branch{next(self.numbers)}"
        git_in(self.project, "branch", other)
        for command in (["checkout", other], ["merge", "--no-commit", "-"]):
            self.edit()
            commit(self.project)
            self.change_answers()
            commit(self.project)
            git_in(self.project, *command, status=None)
        conflicts = git_in(self.project, "diff", "--name-only", "--diff-filter=U").stdout.split()
        side = self.chance.choice(["--ours", "--theirs"])
        for name in conflicts:
            git_in(self.project, "checkout", side, name, status=None)

    def update(self, change, killed_at=None):
        before = files(self.project)
        arguments = ["update", *(f"{name}={value}" for name, value in change.items())]
        allowed = [review(self._answers() | change).project.answers]
        # A merge of branches can delete the sample's kernel, which counts as sample=none.
        kernel = review(self._answers()).project.kernel
        if kernel and f"kernels/{kernel}.cu" not in before and "sample" not in change:
            allowed.append(review(self._answers() | change | {"sample": "none"}).project.answers)
        if killed_at is not None:
            run_command_and_kill(self.project, killed_at, *arguments)
            has_ended = not (self.project / ".cuda-qt.unfinished").exists()
            if has_ended:  # before its first write, or after its last
                git_in(self.project, "reset", "--hard")
                git_in(self.project, "clean", "-fd")
        status = run_command(self.project, *arguments)
        self.statuses.append(status)
        after = files(self.project)
        assert _owners_lines(before) <= _owners_lines(after)
        if status == 0:
            self._check_answers_are_applied(allowed, after)
            for name, data in after.items():
                _PARSERS.get(PurePath(name).suffix, str)(data.decode())
        elif status == 1:
            assert any(b"<<<<<<< " in data for data in after.values())
            git_in(self.project, "reset", "--hard")
            git_in(self.project, "clean", "-fd")
        else:
            assert after == before

    def _check_answers_are_applied(self, allowed, after):
        """Without the owner's lines, each file is the one that a new project has."""
        project = current_project(Checkout(self.project))
        assert project.answers in allowed
        expected = record_of(project).files
        for name, original in expected.items():
            if original.owner is Owner.USER or name in (ANSWERS_FILE, KERNEL_LIST):
                continue
            assert name in after
            assert _templates_lines(after[name].decode()) == _templates_lines(original.text), name
        if project.kernel:
            assert project.kernel in listed_kernels(after[KERNEL_LIST].decode())

    def _answers(self):
        return stored_answers(self.project / ANSWERS_FILE)

    def _random_change(self, answers, most):
        while True:
            names = self.chance.sample(list(CHOICES), self.chance.randint(1, most))
            change = {name: self.chance.choice(CHOICES[name]) for name in names}
            if not errors_in(review(answers | change).findings):
                return change


def _owners_lines(contents):
    texts = [data.decode() for name, data in contents.items() if name != RECORD_FILE]
    return {mark for text in texts for mark in re.findall(r'mine_\d+_|python = "3\.12', text)}


def _templates_lines(text):
    return [line for line in text.splitlines() if line and not _OWNERS_LINE.search(line)]
