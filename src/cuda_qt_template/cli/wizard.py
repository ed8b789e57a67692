"""The questions of `cuda-qt new`."""

import sys
from pathlib import Path
from typing import Any

import questionary
from prompt_toolkit.output import create_output
from questionary import Choice

from ..answers.check import review, unknown_key
from ..answers.files import ANSWERS_FILE
from ..answers.findings import Finding, Refusal, errors_in
from ..answers.naming import default_slug
from ..answers.questions import questions
from ..answers.values import as_text
from ..host import machine
from ..host.shell import can_be_pasted, command_line
from ..host.system import System
from ..render.generate import check_destination
from .local_toolkit import Detour, detour_for
from .messages import say
from .tick_boxes import TYPE_THEM, architecture_boxes, library_boxes

MAIN_QUESTIONS = ("project_name", "project_slug", "front_end", "cuda_version", "architectures")


class Wizard:
    def __init__(self, given: dict[str, Any], parent: Path) -> None:
        if unknown := [unknown_key(key, questions()) for key in given if key not in questions()]:
            raise Refusal(*unknown)
        self._answers = {name: as_text(name, value) for name, value in given.items()}
        self._parent = parent
        self._terminal: dict[str, Any] = {"output": create_output(sys.stderr)}
        self._found = machine.installations()
        self._toolkit = next((i.version for i in self._found if i.version), None)
        self._gpus = machine.driver().gpus

    def run(self) -> dict[str, str]:
        toolkit = f"CUDA {self._toolkit}" if self._toolkit else "no CUDA toolkit"
        gpus = ", ".join(dict.fromkeys(gpu.name for gpu in self._gpus)) or "no GPU"
        say(f"This machine has {toolkit} and {gpus}.")

        unanswered = [name for name in questions() if name not in self._answers]
        for name in MAIN_QUESTIONS:
            if name in unanswered:
                self._ask(name)
        more = [name for name in unanswered if name not in MAIN_QUESTIONS]
        prompt = "More options (sample, library type, tests, CUDA libraries, Python, qmake, CI)?"
        if (
            more
            and questionary.confirm(
                prompt, default=False, auto_enter=False, **self._terminal
            ).unsafe_ask()
        ):
            for name in more:
                self._ask(name)

        while not self._confirmed():
            choices = [Choice(f"{name}: {self._shown(name)}", name) for name in questions()]
            self._ask(self._select("Change which?", choices))
        return self._answers

    def detour(self) -> Detour | None:
        return detour_for(review(self._answers).project, self._found, System.here())

    def _problems(self, **changes: str) -> list[Finding]:
        project, findings = review(self._answers | changes)
        problems = errors_in(findings)
        try:
            check_destination(self._parent / project.project_slug)
        except Refusal as refusal:
            problems += refusal.findings
        return problems

    def _objection(self, name: str, value: str) -> str | None:
        """What speaks against this value, among the answers given so far."""
        # A clash that the default has too is another answer's fault, and waits for the summary.
        anyway = {p.answers for p in self._problems(**{name: ""}) if len(p.answers) > 1}
        for problem in self._problems(**{name: value}):
            if name in problem.answers and problem.answers not in anyway:
                return f"{problem.reason}; {problem.cure}"
        return None

    def _shown(self, name: str) -> str:
        """The answer in normal form; a bad one as it was typed."""
        project, findings = review(self._answers)
        if any(finding.answers == (name,) for finding in errors_in(findings)):
            return self._answers.get(name, "")
        value = project.answers[name]
        return str(value).lower() if isinstance(value, bool) else value

    def _ask(self, name: str) -> None:
        if name == "architectures":
            answer = self._ask_architectures()
        elif name == "cuda_libraries":
            boxes = library_boxes(self._shown(name))
            answer = " ".join(self._tick("CUDA libraries", boxes)) or "none"
        elif questions()[name].choices:
            answer = self._ask_choice(name)
        else:
            answer = self._ask_text(name, self._shown(name))
        follows_name = name == "project_slug" and answer == default_slug(
            self._shown("project_name")
        )
        self._answers[name] = "" if follows_name else answer

    def _ask_choice(self, name: str) -> str:
        question = questions()[name]
        choices = []
        for value, label in question.choices.items():
            objection = self._objection(name, value)
            reason = objection and objection.split(";")[0]
            choices.append(Choice(value if reason else label, value, disabled=reason))
        current = [c for c in choices if c.value == self._shown(name) and not c.disabled]
        return self._select(question.prompt, choices, current[0] if current else None)

    def _ask_text(self, name: str, default: str, typed: str = "") -> str:
        prompt = questions()[name].prompt
        if name == "cuda_version" and self._toolkit:
            prompt = prompt.replace("such as 12.4", f"you have {self._toolkit}")
        # Enter takes the suggestion; a refused answer comes back to be edited.
        while True:
            question = questionary.text(
                prompt,
                default=typed,
                placeholder=[("fg:ansibrightblack", default)],
                **self._terminal,
            )
            typed = question.unsafe_ask()
            answer = typed.strip() or default
            if not (objection := self._objection(name, answer)):
                return answer
            say(f"  {objection}")

    def _ask_architectures(self) -> str:
        project = review(self._answers).project
        is_new = "architectures" not in self._answers
        boxes = architecture_boxes(project, self._gpus if is_new else (), self._gpus)
        ticked = self._tick("GPUs to build for", boxes)
        answer = ";".join(value for value in ticked if value != TYPE_THEM)
        objection = self._objection("architectures", answer)
        if answer and TYPE_THEM not in ticked and not objection:
            return answer
        if objection:
            say(f"  {objection}")
        return self._ask_text(
            "architectures", self._shown("architectures"), answer and f"{answer};"
        )

    def _confirmed(self) -> bool:
        say("")
        for name in questions():
            say(f"  {name:<22} {self._shown(name)}")
        problems = self._problems()
        for finding in dict.fromkeys([*problems, *review(self._answers).findings]):
            say(finding)
        if not problems:
            if detour := self.detour():
                say(detour.warning)
            print(f"\nTo repeat this:\n  {self._command()}\n", file=sys.stderr)  # whole, to paste
        choices = [
            Choice(
                "Create the project",
                "create",
                disabled="fix the errors first" if problems else None,
            ),
            Choice("Change an answer", "change"),
            Choice("Cancel", "cancel"),
        ]
        decision = self._select("Ready?", choices)
        if decision == "cancel":
            raise KeyboardInterrupt
        return decision == "create"

    def _command(self) -> str:
        defaults = {name: question.default for name, question in questions().items()}
        defaults["project_slug"] = default_slug(self._shown("project_name"))
        defaults["description"] = review({"sample": self._shown("sample")}).project.description
        shown = {name: self._shown(name) for name in questions()}
        words = [f"{name}={value}" for name, value in shown.items() if value != defaults[name]]
        if not all(map(can_be_pasted, words)):
            words = ["--answers", str(self._parent / shown["project_slug"] / ANSWERS_FILE)]
        words += ["-o", str(self._parent)] if self._parent != Path() else []
        return command_line("cuda-qt", "new", "--no-input", *words)

    def _select(self, prompt: str, choices: list[Choice], default: Choice | None = None) -> str:
        return str(questionary.select(prompt, choices, default, **self._terminal).unsafe_ask())

    def _tick(self, prompt: str, boxes: list[Choice]) -> list[str]:
        keys = "(Space selects, Enter continues)"
        question = questionary.checkbox(prompt, boxes, instruction=keys, **self._terminal)
        return list(question.unsafe_ask())
