"""Writes the manual's list of commands from the declared actions: `python -m tests.command_table`."""

from pathlib import Path

from tourney.club.actions.commands import COMMANDS

PAGE = Path(__file__).parents[1] / "data" / "manual" / "commands.md"
HEADING = "## Every command\n"
INTRODUCTION = 'Capitals stand for what you type, a bar for "or", and square brackets for what is optional.'
SECTIONS = {
    "register": "Players",
    "start": "The clock",
    "draw": "Tables",
    "collect": "Money",
    "play": "Hands and undo",
}
"""Each by the command that begins it."""


def listing():
    lines = []
    for command in COMMANDS.values():
        if command.verb in SECTIONS:
            lines.append(f"\n### {SECTIONS[command.verb]}\n")
        written = f"{command.verb} {command.usage}".strip()
        lines.append(f"- `{written}`: {command.about}")
    return "\n".join(lines)


def page_in_step():
    by_hand = PAGE.read_text(encoding="utf-8").partition(HEADING)[0].rstrip()
    return f"{by_hand}\n\n{HEADING}\n{INTRODUCTION}\n{listing()}\n"


if __name__ == "__main__":
    PAGE.write_text(page_in_step(), encoding="utf-8")
