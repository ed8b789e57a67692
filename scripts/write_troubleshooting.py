"""Rewrites the tables of docs/failures.md from those that `explain` and `doctor` read."""

from pathlib import Path

from cuda_qt_template.explain.catalogue import failures
from cuda_qt_template.facts.removals import removals

PAGE = Path(__file__).resolve().parents[1] / "docs/failures.md"
MARKER = "<!-- scripts/write_troubleshooting.py writes the rest of this page. -->\n"
HEADINGS = {
    "configure": "When configuring",
    "compile": "When compiling",
    "link": "When linking",
    "load": "When the program starts",
    "run": "When the program runs",
}
MOST_NAMES = 4


def _cell(text: str) -> str:
    # Outside code spans, these would be markup.
    parts = text.split("`")
    for special in "\\<*_$":
        parts[::2] = [part.replace(special, f"\\{special}") for part in parts[::2]]
    return "`".join(parts).replace("|", "\\|")


def current_page() -> str:
    introduction = PAGE.read_text("utf-8").split(MARKER)[0]
    lines = [introduction + MARKER]
    for stage, heading in HEADINGS.items():
        lines += [f"## {heading}", "", "| id | how it shows | cause | fix |", "|---|---|---|---|"]
        for failure in failures().values():
            if failure.stage == stage:
                cells = map(_cell, (failure.shows, failure.cause, failure.fix))
                lines.append(f"| `{failure.id}` | {' | '.join(cells)} |")
        lines.append("")
    lines += [
        "## What left the toolkit",
        "",
        "| CUDA | change | names | edit |",
        "|---|---|---|---|",
    ]
    for removal in removals():
        names = [*removal.names, *removal.fields, *removal.headers, *removal.libraries]
        shown = ", ".join(f"`{name}`" for name in names[:MOST_NAMES])
        if len(names) > MOST_NAMES:
            shown += " and others"
        lines.append(f"| {removal.release} | {removal.what} | {shown} | {_cell(removal.edit)} |")
    return "\n".join([*lines, ""])


if __name__ == "__main__":
    PAGE.write_text(current_page(), "utf-8")
