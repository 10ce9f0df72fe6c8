"""The panels for moving and removing one player."""

from __future__ import annotations

from tourney.errors import Refused
from tourney.floor.actions import eliminations, tables
from tourney.floor.model.records import Seat
from tourney.floor.model.state import State
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Entry, Form, Picker
from tourney.money.amounts import parse_chips
from tourney.text import _


def move(app: PanelHost, entry: int) -> None:
    """To a free seat, or changing places with whoever has it."""
    state = app.require_tournament().state
    if entry not in state.playing:
        raise Refused(_("{name} is out.", name=state.name_of(entry)))
    if not state.open_tables:
        raise Refused(_("There are no tables yet; draw seats first."))
    seats = {}
    for table in state.open_tables:
        for number in table.free_seats:
            seats[Seat(table.number, number)] = _("{seat}  Free", seat=Seat(table.number, number))
    taken = {
        seat: other for other, seat in sorted(state.seats.items(), key=lambda each: each[1]) if other != entry
    }
    for seat, other in taken.items():
        seats[seat] = _("{seat}  Change places with {name}", seat=seat, name=state.name_of(other))
    now = ""
    if entry in state.seats:
        now = _("Now in seat {seat}.", seat=state.seats[entry])
    panel = app.panel(_("Move {name}", name=state.name_of(entry)), now)
    picker = Picker(panel.body, seats, hint=_("Type a seat, such as 2-5, or a name"), lines=8)
    picker.pack(fill="x")

    def go() -> None:
        if picker.value is None:
            raise Refused(_("Choose a seat from the list."))
        if picker.value in taken:
            app.act(tables.switch_seats, entry, taken[picker.value])
        else:
            app.act(tables.move, entry, picker.value)

    panel.confirm_with(_("Move"), go)


def forfeit(app: PanelHost, entry: int) -> None:
    state = app.require_tournament().state
    text = _("The stack leaves play, and the player takes the next place. To blind it off, mark a no-show.")
    if state.settings.bounty and state.settings.forfeit_bounty == "returned":
        text += " " + _("The bounty is returned to the player.")
    elif state.settings.bounty:
        text += " " + _("The bounty goes to the champion.")
    panel = app.panel(_("{name} gives up the stack", name=state.name_of(entry)), text, width=480)
    form = Form(panel.body)
    form.pack(fill="x")
    stack = _stack_field(form, state, entry)
    panel.confirm_with(
        _("Remove the stack"), lambda: app.act(eliminations.forfeit, entry, stack.read(parse_chips))
    )


def disqualify(app: PanelHost, entry: int) -> None:
    state = app.require_tournament().state
    panel = app.panel(
        _("Disqualify {name}", name=state.name_of(entry)),
        _("The stack leaves play, and the reason is logged."),
    )
    form = Form(panel.body, 3)
    form.pack(fill="x")
    reason = form.entry(_("Reason"), span=2)
    stack = _stack_field(form, state, entry)

    def go() -> None:
        app.act(eliminations.disqualify, entry, reason.get(), stack.read(parse_chips))

    panel.confirm_with(_("Disqualify"), go, "danger")


def _stack_field(form: Form, state: State, entry: int) -> Entry:
    known = state.entries[entry]
    chips = ""
    if known.counted or known.absent or entry in state.unseated:
        chips = str(known.chips)
    return form.entry(_("Chips that leave play"), chips)
