"""The fields that only a club has: member number, last day, and columns of its own."""

from datetime import date
from typing import Any

from tourney.club.roster import Person, Roster
from tourney.errors import Refused
from tourney.gui.screens.typed_days import spell_out_on_leaving, typed_day, year_from
from tourney.gui.widgets import Form
from tourney.text import _


class MembershipFields:
    """Folded away until someone on the roster has any of them."""

    def __init__(self, form: Form, roster: Roster, person: Person, today: date) -> None:
        self._form, self._latest = form, year_from(today)
        self._number = form.entry(_("Member number"), person.member_number)
        self._until = form.entry(_("Member until"), person.member_until, hint="2026-12-31")
        spell_out_on_leaving(self._until, lambda: self._latest)
        self._columns = {name: form.entry(name, person.columns.get(name, "")) for name in roster.headings()}
        form.new_line()
        self._heading = form.entry(_("A new column"), hint=_("Such as Team"))
        self._value = form.entry(_("What it says for this player"))
        self.shown = any(
            each.member_number or each.member_until or each.columns for each in roster.people.values()
        )
        self.reveal(self.shown)

    def reveal(self, shown: bool = True) -> None:
        for field in (self._number, self._until, self._heading, self._value):
            self._form.reveal(field, shown)

    def details(self) -> dict[str, Any]:
        columns = {name: entry.get() for name, entry in self._columns.items()}
        heading, value = self._heading.get().strip(), self._value.get().strip()
        if bool(heading) != bool(value):
            raise Refused(_("A new column needs a heading, and something in it for this player."))
        if heading:
            columns[heading] = value
        until = self._until.read(self._last_day)
        return {"member_number": self._number.get(), "member_until": until, "columns": columns}

    def _last_day(self, text: str) -> str:
        """The roster itself reads a year alone."""
        if text.isdecimal():
            return text
        return str(typed_day(text, self._latest) or "")
