"""What any reader of tables is told (`Choices`), and how it accounts for every cell (`Account`)."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tourney.errors import Refused
from tourney.formats.tables import TextTable
from tourney.text import _, listed, ngettext

NO_ROLE = "-"
"""The role of a column that is left out."""
_SHOWN = 3


@dataclass(frozen=True)
class Choices:
    """What the user settled. The rest is worked out."""

    table: int | None = None
    """From 0, in `Account.tables`."""
    encoding: str = ""
    columns: tuple[str, ...] = ()
    """A role for each column from the left. Columns past the last are left out."""


class LeftOut(NamedTuple):
    line: int
    column: int
    """From 0, in the table that was read."""
    text: str


class Doubt(NamedTuple):
    text: str
    """A whole sentence."""
    column: int | None = None
    of_table: bool = False
    """Choosing a table settles it, and naming columns does not."""


@dataclass(frozen=True)
class Account:
    """How a file was read: what the window shows beside the result."""

    tables: tuple[TextTable, ...] = ()
    """All that could be chosen."""
    chosen: int = 0
    roles: tuple[str, ...] = ()
    """Of the chosen table's columns."""
    left_out: tuple[LeftOut, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    encoding: str = ""


def parse_columns(text: str, roles: Collection[str]) -> tuple[str, ...]:
    """`--columns "level,small_blind,big_blind,-,minutes"`. Empty text chooses nothing."""
    if not text.strip():
        return ()
    columns = []
    for word in re.split("[,;]", text):
        role = re.sub(r"(?<=\w)[- ]+(?=\w)", "_", word.strip().lower()) or NO_ROLE
        if role != NO_ROLE and role not in roles:
            raise Refused(
                _(
                    '"{word}" is not what a column can hold. Use {roles}, or {skip} to leave one out.',
                    word=word.strip()[:40],
                    roles=", ".join(role for role in roles if role != NO_ROLE),
                    skip=NO_ROLE,
                )
            )
        columns.append(role)
    return tuple(columns)


def chosen_table(tables: Sequence[TextTable], index: int) -> TextTable:
    if not 0 <= index < len(tables):
        raise Refused(
            ngettext(
                "There is no table {number}: the file has {count} table.",
                "There is no table {number}: the file has {count} tables.",
                len(tables),
                number=index + 1,
            )
        )
    return tables[index]


def refuse_doubts(account: Account) -> None:
    """For the command line, where nobody can be asked."""
    if account.doubts and account.doubts[0].of_table:
        option = f"--table {account.chosen + 1}"
        raise Refused(
            _("{doubt} Say which to read, such as {option}.", doubt=account.doubts[0].text, option=option)
        )
    if account.doubts:
        raise Refused(
            _(
                "{doubt} Say what each column holds, such as {option}.",
                doubt=account.doubts[0].text,
                option=f'--columns "{",".join(account.roles)}"',
            )
        )


def left_out_notes(cells: Iterable[LeftOut]) -> list[str]:
    """One sentence for them all, or none."""
    left = list(cells)
    if not left:
        return []
    examples = listed(
        _('"{text}" in row {row}', text=cell.text[:40], row=cell.line) for cell in left[:_SHOWN]
    )
    if len(left) <= _SHOWN:
        return [_("Left out: {cells}.", cells=examples)]
    return [
        ngettext(
            "{count} cell was left out, such as {cells}.",
            "{count} cells were left out, such as {cells}.",
            len(left),
            cells=examples,
        )
    ]
