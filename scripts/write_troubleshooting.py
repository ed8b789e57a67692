"""Rewrites the end of docs/troubleshooting.md from the catalogue of failures."""

from pathlib import Path

from cuda_qt_template.explain.catalogue import failures

PAGE = Path(__file__).resolve().parents[1] / "docs/troubleshooting.md"
MARKER = "<!-- scripts/write_troubleshooting.py writes the rest of this page. -->\n"


def _cell(text: str) -> str:
    # Outside code spans, these would be markup.
    parts = text.split("`")
    for special in "\\<*_$":
        parts[::2] = [part.replace(special, f"\\{special}") for part in parts[::2]]
    return "`".join(parts).replace("|", "\\|")


def current_page() -> str:
    introduction = PAGE.read_text("utf-8").split(MARKER)[0]
    table = ["| id | how it shows | cause | fix |", "|---|---|---|---|"]
    for failure in failures().values():
        cells = map(_cell, (failure.shows, failure.cause, failure.fix))
        table.append(f"| `{failure.id}` | {' | '.join(cells)} |")
    return "\n".join([introduction + MARKER, *table, ""])


if __name__ == "__main__":
    PAGE.write_text(current_page(), "utf-8")
