"""The panels for going out, and for mending a bust that was put down wrong."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from tourney.errors import Refused
from tourney.floor.actions import corrections, eliminations, purchases
from tourney.floor.actions.eliminations import Loser
from tourney.floor.figures import cutoffs, persons, places
from tourney.floor.model.records import Bust
from tourney.floor.model.state import State
from tourney.gui.screens.desk.players import names_of, whereabouts
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Entry, Form, Label, Panel, Picker
from tourney.money.amounts import parse_chips
from tourney.text import listed
from tourney.text.dates import time_of_day

_WHO = "Who did it? Type a few letters; a comma adds another for a split pot"


def pick(
    panel: Panel,
    state: State,
    entries: Iterable[int],
    hint: str,
    *,
    multiple: bool = False,
    lines: int = 7,
    near: Iterable[int] = (),
) -> Picker[int]:
    """By name, but first those at the tables of the players `near`."""
    entries = list(entries)
    tables = {_table(state, entry) for entry in near} - {None}
    by_name, notes = names_of(state, entries), whereabouts(state, entries)
    names = {entry: by_name[entry] for entry in sorted(by_name, key=lambda e: _table(state, e) not in tables)}
    picker = Picker(
        panel.body, names, notes=notes, hint=hint, multiple=multiple, lines=min(lines, max(2, len(names)))
    )
    picker.pack(fill="x")
    return picker


def picked(picker: Picker[int]) -> int:
    if picker.value is None:
        raise Refused("Choose a player from the list.")
    return picker.value


def bust(app: PanelHost, entries: Sequence[int]) -> None:
    """One player or several on one hand, with who won their chips."""
    state, several = app.require_tournament().state, len(entries) > 1
    text = "Whoever began the hand with more chips finishes higher. Leave the stacks empty for a tie."
    panel = app.panel(f"{listed(map(state.name_of, entries))} out", text if several else "")
    form = Form(panel.body, 2)
    stacks = {entry: form.entry(f"{state.name_of(entry)} began with") for entry in entries if several}
    if several:
        form.pack(fill="x")
    winners = pick(
        panel, state, _rivals(state, entries), _WHO, multiple=True, lines=4 if several else 8, near=entries
    )

    def losers() -> list[Loser]:
        return [Loser(entry, _stack(stacks.get(entry)), tuple(_winners(winners))) for entry in entries]

    panel.confirm_with("Bust out", lambda: app.act(eliminations.eliminate, losers()))
    if cutoffs.is_open(state, app.club.now(), "rebuy"):
        panel.add_button("Bust and rebuy", lambda: app.act(purchases.rebuy, entries, None, _winners(winners)))


def several(app: PanelHost, entries: Sequence[int]) -> None:
    state = app.require_tournament().state
    panel = app.panel("Several out on one hand", "Tick everyone who went out.")
    picker = pick(
        panel, state, state.playing, "Type a few letters, then a comma", multiple=True, near=entries
    )
    picker.tick(entry for entry in entries if entry in state.playing)

    def go_on() -> None:
        if len(losers := picker.values) < 2:
            raise Refused("Tick at least two players.")
        panel.close()
        bust(app, losers)

    panel.confirm_with("Next", go_on)


def credit(app: PanelHost, entry: int) -> None:
    """Asks which bust only of someone who has gone out more than once."""
    state = app.require_tournament().state
    panel = app.panel(f"Who knocked out {state.name_of(entry)}?")
    busts = dict(enumerate(persons.busts_of(state, entry), 1))
    which = None
    if len(busts) > 1:
        form = Form(panel.body)
        form.pack(fill="x")
        options = {number: _bust_line(state, number, bust) for number, bust in busts.items()}
        which = form.choice("Which bust", options, _likeliest(state, busts))
    others = [other for other in state.latest.values() if not persons.same_person(state, entry, other)]
    winners = pick(panel, state, others, _WHO, multiple=True, lines=6 if which else 8, near=[entry])
    if len(busts) == 1 and busts[1].by:
        on_record = listed(map(state.name_of, busts[1].by))
        Label(panel.body, f"On record: {on_record}", "small", "quiet").pack(anchor="w")

    def save() -> None:
        app.act(corrections.credit_knockout, entry, _winners(winners), which.get() if which else None)

    panel.confirm_with("Save", save)


def _bust_line(state: State, number: int, bust: Bust) -> str:
    winners = listed(map(state.name_of, bust.by)) or "nobody"
    return f"Bust {number}: at {time_of_day(bust.at)}, by {winners}"


def _likeliest(state: State, busts: dict[int, Bust]) -> int:
    """The one that a banner asks about, as its winner was already out; otherwise the latest."""
    late = {bust.id for bust, _ in corrections.late_knockouts(state.busts)}
    return next((number for number, bust in busts.items() if bust.id in late), len(busts))


def swap(app: PanelHost, entry: int) -> None:
    state = app.require_tournament().state
    name, is_out = state.name_of(entry), entry in state.out
    title = f"It was not {name} who went out" if is_out else f"It was {name} who went out"
    panel = app.panel(title, "The name on that bust changes. Later busts, the clock and the seats stay.")
    others = [other for other in state.latest.values() if other != entry and (is_out or other in state.out)]
    picker = pick(panel, state, others, "Who was it?" if is_out else "Who was put out by mistake?")
    panel.confirm_with("Swap", lambda: app.act(corrections.swap, entry, picked(picker)))


def missed(app: PanelHost, entry: int) -> None:
    state = app.require_tournament().state
    panel = app.panel(
        f"When did {state.name_of(entry)} go out?", "The places of the others move to make room."
    )
    form = Form(panel.body)
    form.pack(fill="x")
    after = form.choice("", {False: "Just before this player", True: "Just after this player"})
    out = [other for other in places.places(state) if other != entry and other in state.out]
    picker = pick(panel, state, out, "Type a few letters of the name")
    picker.offer({other: state.name_of(other) for other in out}, whereabouts(state, out))
    panel.confirm_with(
        "Insert", lambda: app.act(corrections.insert_bust, entry, picked(picker), (), after.get())
    )


def _table(state: State, entry: int) -> int | None:
    seat = state.out[entry].seat if entry in state.out else state.seats.get(entry)
    return seat.table if seat else None


def _rivals(state: State, losers: Sequence[int]) -> list[int]:
    return [entry for entry in state.playing if entry not in losers]


def _winners(picker: Picker[int]) -> list[int]:
    if picker.entry.get() and picker.value is None:
        raise Refused(f'Nobody here is called "{picker.entry.get()}".')
    return picker.values


def _stack(field: Entry | None) -> int | None:
    return field.read(parse_chips) if field and field.get() else None
