"""The Desk's list of players: those still in by name, then those who are out by place."""

from collections.abc import Iterable, Sequence

from tourney.floor.figures import places
from tourney.floor.figures.awards import awards
from tourney.floor.model.state import Entry, State
from tourney.gui.widgets import Cell, Column, Row
from tourney.text import ordinal
from tourney.text.names import search_key
from tourney.words import counted


def columns(state: State) -> list[Column]:
    """Only those that can hold something at this hour, which leaves the names and the status room."""
    settings = state.settings
    offers = (("Rebuys", settings.rebuy), ("Add-ons", settings.addon), ("Entries", settings.reentry))
    bought = [Column(title, 76, "right") for title, offer in offers if offer.on]
    counted_any = not state.finished and any(state.entries[entry].counted for entry in state.playing)
    crowded = len(bought) + counted_any > 2
    knockouts = Column("KOs", 52, "right") if crowded else Column("Knockouts", 94, "right")
    return [
        Column("Player", 150, stretch=True),
        *([] if settings.counts_only or state.finished else [Column("Seat", 64)]),
        *bought,
        *([knockouts] if state.started and not settings.counts_only else []),
        *([Column("Chips", 96, "right")] if counted_any else []),
        Column("Spent", 78, "right"),
        Column("Status", 200 if state.finished else 150, stretch=True),
    ]


class Order:
    """Keeps the field sorted from one change to the next, as sorting 1,000 names for each bust would show."""

    def __init__(self) -> None:
        self._names: dict[int, str] = {}
        self._by_name: list[int] = []

    def forget(self) -> None:
        self._names, self._by_name = {}, []

    def players(self, state: State, wanted: str = "") -> list[int]:
        if self._names.keys() != state.latest.keys():
            self._names = {p: _filed_under(state, p) for p in state.latest}
            self._by_name = sorted(self._names, key=self._names.__getitem__)
        latest, playing, entries = state.latest, state.playing, state.entries
        order = [] if state.finished else [player for player in self._by_name if latest[player] in playing]
        order += [entries[entry].player for entry in places.places(state)]
        return [p for p in order if wanted in search_key(state.player_name(p))] if wanted else order


def row(state: State, shown: Sequence[Column], player: int) -> Row[int]:
    """Keyed by player, so that the selection stays through a re-entry."""
    cells = [cell(state, shown, player, column) for column in range(len(shown))]
    return Row(player, cells, "text" if state.latest[player] in state.playing else "quiet")


def cell(state: State, shown: Sequence[Column], player: int, column: int) -> str | Cell:
    entry = state.entries[state.latest[player]]
    playing = entry.id in state.playing
    # Sorted by name or by seat, those who are out still come last.
    last = 0 if playing or state.finished else 1
    match shown[column].title:
        case "Player":
            return Cell(state.player_name(player) + (" (guest)" if entry.guest else ""), order=last)
        case "Seat" if seat := state.seats.get(entry.id):
            return str(seat)
        case "Seat":
            return Cell("Waits", "attention") if playing and state.drawn else Cell("", order=last)
        case "Rebuys":
            return _number(sum(each.rebuys for each in _entries_of(state, entry)))
        case "Add-ons":
            return _number(sum(each.addons for each in _entries_of(state, entry)))
        case "Entries":
            return _number(entry.reentries + 1)
        case "Knockouts" | "KOs":
            return _number(places.knockouts(state)[player])
        case "Chips":
            return _number(entry.chips if playing and entry.counted else 0)
        case "Spent":
            return Cell(state.money(state.spent.get(player, 0)), order=state.spent.get(player, 0))
    return _status(state, entry)


def owed(state: State, player: int) -> int:
    return state.spent.get(player, 0) - state.paid_in.get(player, 0)


def names_of(state: State, entries: Iterable[int]) -> dict[int, str]:
    """By entry, in the order of the alphabet."""
    in_order = sorted(entries, key=lambda entry: _filed_under(state, state.entries[entry].player))
    return {entry: state.name_of(entry) for entry in in_order}


def whereabouts(state: State, entries: Iterable[int]) -> dict[int, str]:
    """What tells two Daves apart: the seat, or the place."""
    place = places.places(state)
    return {e: f"Out {ordinal(place[e])}" if e in place else str(state.seats.get(e, "")) for e in entries}


def _filed_under(state: State, player: int) -> str:
    """The nameless go by number."""
    return f"{-player:06}" if player < 0 else search_key(state.player_name(player))


def _entries_of(state: State, entry: Entry) -> list[Entry]:
    found = [entry]
    while found[-1].previous in state.entries:
        found.append(state.entries[found[-1].previous])
    return found


def _number(number: int) -> str:
    return f"{number:,}" if number else ""


def _status(state: State, entry: Entry) -> Cell:
    debt, place = owed(state, entry.player), places.places(state).get(entry.id)
    words = [_finish(state, entry, place)] if place else []
    if entry.absent and not place:
        words.append("No-show")
    if entry.penalty and not place:
        words.append(
            f"Misses {counted(entry.penalty_hands, 'hand')}" if entry.penalty_hands else entry.penalty.text
        )
    if debt:
        words.append(f"Owes {state.money(debt)}" if debt > 0 else f"{state.money(-debt)} to refund")
    needs_attention = debt or (words and not place)
    return Cell(
        " · ".join(words) or "Paid",
        "attention" if needs_attention else "go" if place == 1 else None,
        order=place,
    )


def _finish(state: State, entry: Entry, place: int) -> str:
    bust = state.out.get(entry.id)
    how = {"out": "Out", "forfeit": "Left", "disqualified": "Disqualified"}[bust.cause] if bust else ""
    prize = awards(state).get(entry.id)
    won = f" · {state.money(prize.amount)}" if prize and prize.amount else ""
    return ("Winner" if place == 1 else f"{how} {ordinal(place)}".strip()) + won
