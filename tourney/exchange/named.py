"""The people of a list, with what was left out of it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from tourney.errors import Refused
from tourney.formats.reading import Account, LeftOut
from tourney.formats.tables import TextRow
from tourney.text import Message, _
from tourney.text.labels import Labels
from tourney.text.names import LONGEST_NAME

MOST_NAMES = 10_000

ROLE_NAMES = Labels[str](
    {
        "name": Message("Name"),
        "first_name": Message("First name"),
        "last_name": Message("Last name"),
        "nickname": Message("Nickname"),
        "contact": Message("Contact"),
        "notes": Message("Notes"),
        "guest": Message("Guest"),
        "member_number": Message("Member number"),
        "member_until": Message("Member until"),
        "other": Message("A column of our own"),
    }
)
_TOO_LONG = Message('Row {row} ("{text}") is longer than {most} letters.')
NO_NAME = Message('Row {row} ("{text}") has no name.')
NOT_A_NAME = Message('Row {row} ("{text}") is not a name.')
NOT_COMING = Message('Row {row} ("{text}") is not among those who are coming.')
DROPPED_OUT = Message('Row {row} ("{text}") is not in the latest copy of the list.')
A_HEADER = Message('Row {row} ("{text}") was taken for a header.')
A_TITLE = Message('Row {row} ("{text}") was taken for a title.')


@dataclass(frozen=True)
class Named:
    name: str
    line: int
    nickname: str = ""
    contact: str = ""
    notes: str = ""
    guest: bool = False
    member_number: str = ""
    member_until: str = ""
    columns: dict[str, str] = field(default_factory=dict, hash=False)


@dataclass
class NameList:
    names: list[Named] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    """A sentence for each row that gave no name, with its number; then those for other cells and tables."""
    cells_left_out: list[LeftOut] = field(default_factory=list)
    lines_left_out: set[int] = field(default_factory=set)
    account: Account = field(default_factory=Account)

    def add(self, named: Named) -> None:
        if len(named.name) > LONGEST_NAME:
            self.leave_out(TextRow(named.line, (named.name,)), _TOO_LONG)
        elif len(self.names) == MOST_NAMES:
            raise Refused(_("A list can have {most} names at most.", most=MOST_NAMES))
        else:
            self.names.append(named)

    def leave_out(self, row: TextRow, why: Message) -> None:
        text = joined(row.cells)
        if len(text) > 40:
            text = f"{text[:40]}…"
        if row.line not in self.lines_left_out:
            self.left_out.append(why.format(row=row.line, text=text, most=LONGEST_NAME))
        self.lines_left_out.add(row.line)


def joined(texts: Iterable[str]) -> str:
    return ", ".join(text for text in texts if text)
