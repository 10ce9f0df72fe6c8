"""Many names at once, as they come from a chat, each shown with whom it is taken to be."""

from __future__ import annotations

import re
import tkinter as tk
from collections.abc import Callable, Collection, Sequence
from functools import partial

from tourney.club.actions.command_words import readers_words
from tourney.club.name_matches import NameMatch, NameMatcher
from tourney.club.registration import Namesake
from tourney.club.roster import Person, Roster
from tourney.errors import Refused
from tourney.exchange.name_lists import as_text, names_in, parse_names, read_names
from tourney.exchange.name_remarks import name_before_remark, says_they_come
from tourney.exchange.polls import only_those_coming
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Box, Cell, Column, Label, ListView, MenuItem, PopupMenu, Row, TextBox, px
from tourney.text import _, ngettext, pgettext
from tourney.text.names import search_key

Who = str | int | None
"""A newcomer's name, a roster id, or nobody."""


class NameGuesses:
    """Whom a typed name is taken to be, and what to ask where that is in doubt."""

    def __init__(self, roster: Roster, registered: Collection[int], among: Sequence[Person] = ()) -> None:
        self._roster, self._registered = roster, registered
        self._among = among
        self._matcher: NameMatcher | None = None
        self._matches: dict[str, NameMatch] = {}

    def answers(self, name: str) -> dict[Who, str]:
        head = self.before_remark(name)
        if not head:
            return self._people_called(name) | _new_or_nobody(name)
        options = self._people_called(head)
        if not self._roster.lookalikes(head):
            options[head] = _("{name} is coming", name=head)
        whole = _('The name is "{name}"', name=name)
        return options | {Namesake(name): whole, None: _("Leave out")}

    def needs_answer(self, line: str) -> bool:
        head = self.before_remark(line)
        return bool(head) and not says_they_come(line.removeprefix(head))

    def several_in(self, line: str) -> list[str]:
        """The names in "Ana and Bo". It may also be one name, such as Costa e Silva."""
        words = "|".join(map(re.escape, ("&", "and", *readers_words().words.get("and", ()))))
        parts = re.split(f" (?:{words}) ", line)
        if len(parts) < 2 or self._is_known(line) or self.before_remark(line):
            return []
        return parts

    def before_remark(self, line: str) -> str:
        """The name, if the line seems to go on after it."""
        return name_before_remark(line, self._is_known)

    def _is_known(self, name: str) -> bool:
        return bool(self._roster.lookalikes(name))

    def _people_called(self, name: str) -> dict[Who, str]:
        roster = self._roster
        similar = [*roster.lookalikes(name), *(person.id for person in roster.starting_with(name))]
        similar += self._match(name).maybe
        return {p: _("It is {name}", name=roster.names[p]) for p in similar if p not in self._registered}

    def guess(self, name: str) -> Who:
        if self.needs_answer(name):
            return None
        name = self.before_remark(name) or name
        known = self._roster.called(name)
        if not known:
            player = self._match(name).sure or self._name_matcher().nicknamed(name)
            if player in self._registered:
                return None
            return player or name
        for player in known:
            if player not in self._registered:
                return player
        return None

    def doubt(self, name: str) -> str:
        who, names = self.guess(name), self._roster.names
        if self.needs_answer(name):
            return _("Is {name} coming?", name=self.before_remark(name))
        if self.several_in(name):
            return _("One player?")
        name = self.before_remark(name) or name
        if who is None:
            return _("Already in")
        if isinstance(who, int):
            if names[who] == name and len(self._roster.lookalikes(name)) == 1:
                return ""
            if not self._roster.lookalikes(name) and self._match(name).maybe == (who,):  # their nickname
                return ""
            return _("Is this {name}?", name=names[who])
        known = [player for player in self._match(name).maybe if player not in self._registered]
        if len(known) == 1:
            return _("New, or {name}?", name=names[known[0]])
        if known:
            return _("New, or known?")
        return ""

    def _match(self, name: str) -> NameMatch:
        """A chat has "Dave" where the roster has "Dave Smith". Kept, as each keystroke asks again."""
        if name not in self._matches:
            self._matches[name] = self._name_matcher().match(name)
        return self._matches[name]

    def _name_matcher(self) -> NameMatcher:
        if self._matcher is None:
            self._matcher = NameMatcher(self._roster, self._among or self._roster.regulars())
        return self._matcher


def unanswered(line: str) -> Refused:
    return Refused(_('"{text}" seems to hold a remark: click it, and say who it is.', text=line))


def _new_or_nobody(name: str) -> dict[Who, str]:
    return {Namesake(name): _("Someone new called {name}", name=name), None: _("Leave out")}


class PastedNames(Box):
    """A name that the club knows is taken to be that person; a click on its row says otherwise.

    Names in doubt come first, so that they are seen however long the list is.
    """

    def __init__(
        self,
        parent: tk.Misc,
        roster: Roster,
        registered: Collection[int],
        changed: Callable[[], object],
        among: Sequence[Person] = (),
    ) -> None:
        super().__init__(parent)
        self._roster, self._changed = roster, changed
        self._guesses = NameGuesses(roster, registered, among)
        self._text = ""
        self._unread: list[str] = []
        self._names: list[str] = []
        self._taken: list[Who] = []
        self._told: dict[tuple[int, str], Who] = {}
        self._doubts: dict[int, str] = {}
        self.box = TextBox(self, lines=4, hint=_("Paste or type the names, one a line"), on_change=self._read)
        self.box.pack(fill="x", pady=(0, px(8)))
        columns = [Column("", 120, stretch=True), Column("", 150, "right", stretch=True)]
        self.found: ListView[int] = ListView(self, columns, lines=2, on_open=self._ask)
        self.found.canvas.bind("<ButtonRelease-1>", lambda _event: self._ask(self.found.selected))
        self.found.pack(fill="both", expand=True)
        self._left_out = Label(self, "", "small", "attention", wrap=True)

    def set(self, text: str, left_out: Sequence[str] = ()) -> None:
        """`left_out` is what could not be read in the file that the text came from."""
        self._unread = list(left_out)
        self.box.set(text)
        self._told = {}
        self._read()

    def who(self) -> list[str | int]:
        if self._text != self.box.get():
            self._read()
        return [each for each in self._taken if each is not None]

    def confirmed(self) -> list[str | int]:
        """As `who`, once the director has said what each line with a remark means."""
        who = self.who()
        for line in self._doubts:
            name = self._names[line]
            is_first = self._names.index(name) == line
            if is_first and (line, name) not in self._told and self._guesses.needs_answer(name):
                raise unanswered(name)
        return who

    def _read(self) -> None:
        self._text = self.box.get()
        coming, declined = only_those_coming(self._text)
        self._names, self._taken = names_in(coming), []
        self._say_left_out(coming, declined)
        seen: set[str] = set()
        self._doubts = {}
        for line, name in enumerate(self._names):
            guess, doubt = self._guesses.guess(name), self._guesses.doubt(name)
            if search_key(name) in seen or (isinstance(guess, int) and guess in self._taken):
                guess, doubt = None, _("Twice: left out")
            self._taken.append(self._told.get((line, name), guess))
            if doubt:
                self._doubts[line] = doubt
            seen.add(search_key(name))
        lines = sorted(range(len(self._names)), key=lambda line: line not in self._doubts)
        self.found.show_lazily(lines, self._row)
        self._changed()

    def _say_left_out(self, text: str, declined: list[str]) -> None:
        try:
            left_out = []
            if text.strip():
                left_out = parse_names(text).left_out
            self._left_out.set(in_short(declined + self._unread + left_out))
        except Refused as refusal:
            self._left_out.set(str(refusal))
        if self._left_out.text:
            self._left_out.pack(fill="x", pady=(0, px(8)), before=self.found)
        else:
            self._left_out.pack_forget()

    def _row(self, line: int) -> Row[int]:
        name, who = self._names[line], self._taken[line]
        if line in self._doubts and (line, name) not in self._told:
            verdict = Cell(self._doubts[line], "attention")
        elif isinstance(who, int) and self._roster.names[who] == name:
            verdict = Cell(_("Has played before"), "quiet")
        elif isinstance(who, int):
            verdict = Cell(self._roster.names[who], "quiet")
        elif who and who != name:
            verdict = Cell(_("New: {name}", name=who), "quiet")
        elif who:
            verdict = Cell(pgettext("player", "New"), "quiet")
        else:
            verdict = Cell(_("Left out"), "quiet")
        if who is None:
            return Row(line, [name, verdict], "faint")
        return Row(line, [name, verdict])

    def _ask(self, line: int | None) -> None:
        if line is None:
            return
        options = self._guesses.answers(self._names[line])
        items = [
            MenuItem(text, partial(self._tell, line, who), ticked=who == self._taken[line])
            for who, text in options.items()
        ]
        parts = self._guesses.several_in(self._names[line])
        if parts:
            apart = self._text.replace(self._names[line], "\n".join(parts))
            items.insert(0, MenuItem(_("Separate players"), partial(self.set, apart, self._unread)))
        left, _top, _right, bottom = self.found.box_of(line, 0)
        PopupMenu(self, items, (self.found.winfo_rootx() + left, self.found.winfo_rooty() + bottom))

    def _tell(self, line: int, who: Who) -> None:
        self._told[line, self._names[line]] = who
        self._read()


def open_list(app: PanelHost, names: PastedNames) -> None:
    path = app.files.to_open(_("Open a list of players"), {_("Lists"): ".csv .xlsx .txt .tsv"})
    if path:
        found = read_names(path)
        names.set(as_text(found), found.left_out)


def in_short(left_out: list[str]) -> str:
    sentences, more = left_out[:2], len(left_out) - 2
    if more > 0:
        sentences.append(ngettext("{count} more row gave no name.", "{count} more rows gave no name.", more))
    return " ".join(sentences)
