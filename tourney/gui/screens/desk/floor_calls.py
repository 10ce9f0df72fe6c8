"""The panels for moving and removing one player."""

from __future__ import annotations

from tourney.errors import Refused
from tourney.floor.actions import eliminations, seating, tables
from tourney.floor.actions.seat_names import SeatNames
from tourney.floor.model.records import Seat
from tourney.floor.model.state import State
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Entry, Form, Picker
from tourney.money.amounts import parse_chips
from tourney.text import _, ordinal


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
            seats[Seat(table.number, number)] = _(
                "{seat}  Free", seat=_short(state, Seat(table.number, number))
            )
    taken = {
        seat: other for other, seat in sorted(state.seats.items(), key=lambda each: each[1]) if other != entry
    }
    for seat, other in taken.items():
        seats[seat] = _(
            "{seat}  Change places with {name}", seat=_short(state, seat), name=state.name_of(other)
        )
    now = ""
    if entry in state.seats:
        now = _("Now: {seat}", seat=SeatNames(state).label(state.seats[entry]))
    panel = app.panel(_("Move {name}", name=state.name_of(entry)), now)
    hint = _("Type a name, or a table and seat such as 2-5")
    if seating.has_one_table(state):
        hint = _("Type a name, or the number of a seat")
    picker = Picker(panel.body, seats, hint=hint, lines=8)
    picker.pack(fill="x")

    def go() -> None:
        if picker.value is None:
            raise Refused(_("Choose a seat from the list."))
        if picker.value in taken:
            app.act(tables.switch_seats, entry, taken[picker.value])
        else:
            app.act(tables.move, entry, picker.value)

    panel.confirm_with(_("Move"), go)


def _short(state: State, seat: Seat) -> str:
    if seating.has_one_table(state):
        return SeatNames(state).label(seat)
    return str(seat)


def forfeit(app: PanelHost, entry: int) -> None:
    state = app.require_tournament().state
    text = _(
        "{name} finishes {place}, with no refund. Take the chips off the table (a forfeit).",
        name=state.name_of(entry),
        place=ordinal(len(state.playing)),
    )
    if state.settings.bounty and state.settings.forfeit_bounty == "returned":
        text += " " + _("The bounty is returned to the player.")
    elif state.settings.bounty:
        text += " " + _("The bounty goes to the champion.")
    panel = app.panel(_("{name} went home", name=state.name_of(entry)), text, width=480)
    form = Form(panel.body)
    form.pack(fill="x")
    stack = _stack_field(form, state, entry)
    panel.confirm_with(_("Went home"), lambda: app.act(eliminations.forfeit, entry, _typed_chips(stack)))


def disqualify(app: PanelHost, entry: int) -> None:
    state = app.require_tournament().state
    panel = app.panel(
        _("Disqualify {name}", name=state.name_of(entry)),
        _("There is no refund. The chips leave the table, and the history keeps the reason."),
    )
    form = Form(panel.body, 2)
    form.pack(fill="x")
    reason = form.entry(_("Reason"))
    stack = _stack_field(form, state, entry)

    def go() -> None:
        app.act(eliminations.disqualify, entry, reason.get(), _typed_chips(stack))

    panel.confirm_with(_("Disqualify"), go, "danger")


def _stack_field(form: Form, state: State, entry: int) -> Entry:
    known = eliminations.known_stack(state, entry)
    if known is not None:
        return form.entry(_("Chips that leave play"), str(known))
    estimate = eliminations.estimated_stack(state, entry)
    note = _("If nobody counted, leave it empty: the app estimates {chips}.", chips=estimate)
    return form.entry(_("Chips that leave play"), hint=_("about {chips}", chips=estimate), note=note)


def _typed_chips(field: Entry) -> int | None:
    if field.get():
        return field.read(parse_chips)
    return None
