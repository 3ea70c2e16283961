"""Writes docs/rules/ from the codex."""

from pathlib import Path

from game.rules.catalogue import GAMES
from game.rules.codex import look_up
from game.rules.topics import chapter

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "rules"
_NOTE = "<!-- Written by tools/rule_pages.py from assets/codex/. Edit the codex, not this page. -->"


def page(game: str) -> str:
    rules = GAMES[game]
    lines = [_NOTE, f"# {rules.title}", "", f"{rules.blurb} {rules.stand_in}".strip(), "", "## Options", ""]
    lines += ["| `--option` | Values, the default first | Rule |", "|---|---|---|"]
    for setting in rules.settings:
        numbers = [f"{setting.numbers[0]} to {setting.numbers[-1]}"] if setting.numbers else []
        lines.append(
            f"| `{setting.name}` | {', '.join((*setting.values, *numbers))} | {look_up(setting.rule).title} |"
        )
    for topic, ids in chapter(game).items():
        lines += ["", f"## {topic}", ""]
        for rule in ids:
            entry = look_up(rule)
            mark, ruling = (
                " *(stand-in)*" * entry.stand_in,
                f" *Our ruling:* {entry.ruling}" * bool(entry.ruling),
            )
            lines.append(f"- **{entry.title}**{mark}. {entry.text}{ruling} `{rule}`")
    return "\n".join(lines) + "\n"


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for game in GAMES:
        (FOLDER / f"{game}.md").write_text(page(game), "utf-8")


if __name__ == "__main__":
    main()
