"""Counting stacks, one after another, against the chips that should be in play."""

from __future__ import annotations

from collections.abc import Sequence

from tourney.errors import NeedsOverride
from tourney.floor.actions import counts, seating
from tourney.floor.figures.entry_names import names_of
from tourney.floor.model.state import State
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Cell, Column, EditableList, Entry, Label, Row, on_key, px
from tourney.gui.widgets.theme import Tone
from tourney.money.amounts import parse_chips
from tourney.text import _, ngettext, number_text
from tourney.text.names import search_key

_CHIPS = 2


def count_chips(app: PanelHost, selected: Sequence[int] = ()) -> None:
    _Count(app, selected)


class _Count:
    """Each stack is on disk as it is entered: a hundred bags are too many to type twice."""

    def __init__(self, app: PanelHost, selected: Sequence[int]) -> None:
        self._app, self._tournament = app, app.require_tournament()
        self._typed: set[int] = set()
        self._one_table = seating.has_one_table(self._tournament.state)
        self._held: dict[int, int] = {}
        """Stacks that a house rule is against, until the panel has asked for a reason."""
        text = _("Type a stack, then {key} for the next. Each is saved at once.", key="Enter")
        self._panel = panel = app.panel(_("Count chips"), text, tall=True)
        self._find = Entry(
            panel.body, hint=_("Find a name or a seat"), on_change=self._found, on_enter=self._edit
        )
        self._find.pack(fill="x", pady=(0, px(8)))
        self._total = Label(panel.body, wrap=True)
        self._total.pack(side="bottom", fill="x", pady=(px(12), 0))
        seat_title = _("Table-seat")
        if self._one_table:
            seat_title = _("Seat")
        columns = [
            Column(_("Player"), 200),
            Column(seat_title, 70),
            Column(_("Chips"), 140, "right", editable=True),
        ]
        self._stacks: EditableList[int] = EditableList(panel.body, columns, self._edited, lines=3)
        self._stacks.enter_goes_down, self._stacks.empty = True, _("Nobody matches.")
        self._stacks.pack(fill="both", expand=True)
        on_key(self._find.field, self._stacks.focus_set, "<Down>")
        panel.first_field, panel.on_refresh = self._stacks, self._show
        self._show()
        self._stacks.select(
            *([each for each in selected if each in self._stacks.order] or self._stacks.order)[:1]
        )
        panel.confirm_with(_("Save"), self._finish, key="Ctrl+Enter", stays_open=True)

    def _show(self) -> None:
        state, wanted = self._tournament.state, search_key(self._find.get())
        entries = sorted(names_of(state, state.playing), key=lambda entry: state.seats.get(entry, (0, 0)))
        if wanted:
            entries = [
                e for e in entries if f" {wanted}" in f" {search_key(state.name_of(e))} {self._seat(e)}"
            ]
        self._stacks.show_lazily(entries, self._row)
        text, tone = _tally(state, self._held)
        self._total.set(text, tone)

    def _row(self, entry: int) -> Row[int]:
        state = self._tournament.state
        known = state.entries[entry]
        if entry in self._held:
            chips = Cell(number_text(self._held[entry]), "attention")
        elif not known.counted:
            chips = Cell("")
        elif entry in self._typed:
            chips = Cell(number_text(known.chips), "go")
        else:
            chips = Cell(number_text(known.chips))
        return Row(entry, [state.name_of(entry), self._seat(entry), chips])

    def _seat(self, entry: int) -> str:
        seat = self._tournament.state.seats.get(entry)
        if seat is None:
            return ""
        if self._one_table:
            return str(seat.number)
        return str(seat)

    def _found(self) -> None:
        self._show()
        self._stacks.select(*self._stacks.order[:1])

    def _edit(self) -> None:
        if self._stacks.selected is not None:
            self._stacks.edit(self._stacks.selected, _CHIPS)

    def _edited(self, entry: int, _column: int, text: str) -> None:
        self._held.pop(entry, None)
        if text:
            self._store(entry, parse_chips(text))
        self._show()
        if self._find.get():
            self._find.after_idle(self._find_the_next)

    def _store(self, entry: int, chips: int) -> None:
        if isinstance(self._app.why_not(counts.count, {entry: chips}), NeedsOverride):
            self._held[entry] = chips
        else:
            self._app.act(counts.count, {entry: chips})
            self._typed.add(entry)

    def _find_the_next(self) -> None:
        """Bags come in any order."""
        if self._find.winfo_exists():
            self._stacks.commit()
            self._find.set("")
            self._find.focus_set()
            self._show()

    def _finish(self) -> None:
        self._stacks.commit()
        if self._held:
            self._app.act(counts.count, self._held)
        self._panel.close()


def _tally(state: State, typed: dict[int, int]) -> tuple[str, Tone]:
    before = counts.tally(state)
    replaced = sum(state.entries[entry].chips for entry in typed if state.entries[entry].counted)
    total = before.counted - replaced + sum(typed.values())
    expected, missing = before.expected, len(set(before.uncounted) - typed.keys())
    if missing:
        text = ngettext(
            "Counted {total} of {expected}; {count} stack to go.",
            "Counted {total} of {expected}; {count} stacks to go.",
            missing,
            total=total,
            expected=expected,
        )
    elif total > expected:
        text = _(
            "Counted {total} of {expected}: {chips} too many.",
            total=total,
            expected=expected,
            chips=total - expected,
        )
    elif total < expected:
        text = _(
            "Counted {total} of {expected}: {chips} too few.",
            total=total,
            expected=expected,
            chips=expected - total,
        )
    else:
        return _("Counted {total} of {expected}: it adds up.", total=total, expected=expected), "go"
    return text, "attention"
