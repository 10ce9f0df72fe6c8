"""The panels for moving, removing and penalising one player."""

from __future__ import annotations

from tourney.errors import Refused
from tourney.floor.actions import discipline, eliminations, tables
from tourney.floor.model.records import Seat
from tourney.floor.model.state import State
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Entry, Form, Picker
from tourney.money.amounts import parse_chips

_PENALTIES = {(0, 0): "A warning", (1, 0): "Misses one hand", (0, 1): "Misses one round"}
_PENALTIES |= {(0, rounds): f"Misses {rounds} rounds" for rounds in (2, 3, 4)}


def move(app: PanelHost, entry: int) -> None:
    """To a free seat, or changing places with whoever has it."""
    state = app.require_tournament().state
    if entry not in state.playing:
        raise Refused(f"{state.name_of(entry)} is out.")
    if not state.open_tables:
        raise Refused("There are no tables yet; draw seats first.")
    seats = {Seat(t.number, n): f"{t.number}-{n}  Free" for t in state.open_tables for n in t.free_seats}
    taken = {
        seat: other for other, seat in sorted(state.seats.items(), key=lambda each: each[1]) if other != entry
    }
    seats |= {seat: f"{seat}  Change places with {state.name_of(other)}" for seat, other in taken.items()}
    panel = app.panel(
        f"Move {state.name_of(entry)}", f"Now in seat {state.seats[entry]}." if entry in state.seats else ""
    )
    picker = Picker(panel.body, seats, hint="Type a seat, such as 2-5, or a name", lines=8)
    picker.pack(fill="x")

    def go() -> None:
        if picker.value is None:
            raise Refused("Choose a seat from the list.")
        if picker.value in taken:
            app.act(tables.switch_seats, entry, taken[picker.value])
        else:
            app.act(tables.move, entry, picker.value)

    panel.confirm_with("Move", go)


def forfeit(app: PanelHost, entry: int) -> None:
    state = app.require_tournament().state
    text = "The stack leaves play, and the player takes the next place. To blind it off, mark a no-show."
    if state.settings.bounty:
        returned = state.settings.forfeit_bounty == "returned"
        text += f" The bounty {'is returned to the player' if returned else 'goes to the champion'}."
    panel = app.panel(f"{state.name_of(entry)} gives up the stack", text, width=480)
    form = Form(panel.body)
    form.pack(fill="x")
    stack = _stack_field(form, state, entry)
    panel.confirm_with(
        "Remove the stack", lambda: app.act(eliminations.forfeit, entry, stack.read(parse_chips))
    )


def disqualify(app: PanelHost, entry: int) -> None:
    state = app.require_tournament().state
    panel = app.panel(
        f"Disqualify {state.name_of(entry)}", "The stack leaves play, and the reason is logged."
    )
    form = Form(panel.body, 3)
    form.pack(fill="x")
    reason = form.entry("Reason", span=2)
    stack = _stack_field(form, state, entry)

    def go() -> None:
        app.act(eliminations.disqualify, entry, reason.get(), stack.read(parse_chips))

    panel.confirm_with("Disqualify", go, "danger")


def penalise(app: PanelHost, entry: int) -> None:
    state = app.require_tournament().state
    panel = app.panel(
        f"Penalty for {state.name_of(entry)}", "A player on a penalty still posts blinds and antes."
    )
    form = Form(panel.body, 2)
    form.pack(fill="x")
    reason = form.entry("Reason")
    penalty = form.choice("Penalty", _PENALTIES)
    panel.confirm_with("Give it", lambda: app.act(discipline.penalise, entry, *penalty.get(), reason.get()))


def _stack_field(form: Form, state: State, entry: int) -> Entry:
    known = state.entries[entry]
    sure = known.counted or known.absent or entry in state.unseated
    return form.entry("Chips that leave play", str(known.chips) if sure else "")
