"""The Desk's list of players: those still in by name, then those who are out by place."""

from collections.abc import Iterable, Sequence

from tourney.club.actions.money import owed
from tourney.floor.figures import places, pool
from tourney.floor.figures.awards import awards
from tourney.floor.model.state import Entry, State
from tourney.gui.widgets import Cell, Column, Row
from tourney.text import Message, _, ngettext, number_text, ordinal, pgettext
from tourney.text.names import search_key

_HOW_OUT = {
    "out": Message("Out {place}"),
    # Translators: the player went home, in this place.
    "forfeit": Message("Left {place}"),
    "disqualified": Message("Disqualified {place}"),
}


def columns(state: State) -> list[Column]:
    """Only those that can hold something at this hour, which leaves the names and the status room."""
    settings = state.settings
    bought = []
    if settings.rebuy.on:
        bought.append(Column(_("Rebuys"), 76, "right", key="rebuys"))
    if settings.addon.on:
        bought.append(Column(_("Add-ons"), 76, "right", key="addons"))
    if settings.reentry.on:
        bought.append(Column(_("Entries"), 76, "right", key="entries"))
    has_counts = not state.finished and any(state.entries[entry].counted for entry in state.playing)
    shown = [Column(_("Player"), 150, stretch=True, key="player")]
    if not settings.counts_only and not state.finished:
        shown.append(Column(_("Seat"), 64, key="seat"))
    shown += bought
    if state.started and not settings.counts_only:
        if len(bought) + has_counts > 2:
            # Translators: short for "Knockouts".
            shown.append(Column(_("KOs"), 52, "right", key="knockouts"))
        else:
            shown.append(Column(_("Knockouts"), 94, "right", key="knockouts"))
    if has_counts:
        shown.append(Column(_("Chips"), 96, "right", key="chips"))
    shown.append(Column(_("Spent"), 78, "right", key="spent"))
    shown.append(Column(_("Status"), 200 if state.finished else 150, stretch=True, key="status"))
    return shown


def totals(state: State) -> str:
    """The line under the list."""
    sold = pool.pool(state)
    parts = [ngettext("{count} entry", "{count} entries", len(state.entries))]
    if sold.rebuys:
        parts.append(ngettext("{count} rebuy", "{count} rebuys", sold.rebuys))
    if sold.addons:
        parts.append(ngettext("{count} add-on", "{count} add-ons", sold.addons))
    parts.append(ngettext("{count} chip", "{count} chips", pool.chips_in_play(state)))
    if state.started and not state.finished:
        parts.append(_("average {chips}", chips=pool.average_stack(state)))
    return "  ·  ".join(parts)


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
        order = []
        if not state.finished:
            order = [player for player in self._by_name if latest[player] in playing]
        order += [entries[entry].player for entry in places.places(state)]
        if wanted:
            return [player for player in order if wanted in search_key(state.player_name(player))]
        return order


def row(state: State, shown: Sequence[Column], player: int) -> Row[int]:
    """Keyed by player, so that the selection stays through a re-entry."""
    cells = [cell(state, shown, player, column) for column in range(len(shown))]
    if state.latest[player] in state.playing:
        return Row(player, cells)
    return Row(player, cells, "quiet")


def cell(state: State, shown: Sequence[Column], player: int, column: int) -> str | Cell:
    entry = state.entries[state.latest[player]]
    playing = entry.id in state.playing
    # Sorted by name or by seat, those who are out still come last.
    last = int(not playing and not state.finished)
    match shown[column].key:
        case "player" if entry.guest:
            return Cell(_("{name} (guest)", name=state.player_name(player)), order=last)
        case "player":
            return Cell(state.player_name(player), order=last)
        case "seat" if entry.id in state.seats:
            return str(state.seats[entry.id])
        case "seat" if playing and state.drawn:
            return Cell(pgettext("for a seat", "Waits"), "attention")
        case "seat":
            return Cell("", order=last)
        case "rebuys":
            return _number(sum(each.rebuys for each in _entries_of(state, entry)))
        case "addons":
            return _number(sum(each.addons for each in _entries_of(state, entry)))
        case "entries":
            return _number(entry.reentries + 1)
        case "knockouts":
            return _number(places.knockouts(state)[player])
        case "chips" if playing and entry.counted:
            return _number(entry.chips)
        case "chips":
            return ""
        case "spent":
            return Cell(state.money(state.spent.get(player, 0)), order=state.spent.get(player, 0))
    return _status(state, entry)


def names_of(state: State, entries: Iterable[int]) -> dict[int, str]:
    """By entry, in the order of the alphabet."""
    in_order = sorted(entries, key=lambda entry: _filed_under(state, state.entries[entry].player))
    return {entry: state.name_of(entry) for entry in in_order}


def whereabouts(state: State, entries: Iterable[int]) -> dict[int, str]:
    """What tells two Daves apart: the seat, or the place."""
    place = places.places(state)
    notes = {}
    for entry in entries:
        if entry in place:
            notes[entry] = _HOW_OUT["out"].format(place=ordinal(place[entry]))
        else:
            notes[entry] = str(state.seats.get(entry, ""))
    return notes


def _filed_under(state: State, player: int) -> str:
    """The nameless go by number."""
    if player < 0:
        return f"{-player:06}"
    return search_key(state.player_name(player))


def _entries_of(state: State, entry: Entry) -> list[Entry]:
    found = [entry]
    while found[-1].previous in state.entries:
        found.append(state.entries[found[-1].previous])
    return found


def _number(number: int) -> str:
    if not number:
        return ""
    return number_text(number)


def _status(state: State, entry: Entry) -> Cell:
    debt, place = owed(state, entry.player), places.places(state).get(entry.id)
    words = _finish(state, entry, place) if place else _marks(entry)
    if debt > 0:
        words.append(_("Owes {amount}", amount=state.money(debt)))
    elif debt < 0:
        words.append(_("{amount} to refund", amount=state.money(-debt)))
    text = " · ".join(words) or _("Paid")
    if debt or (words and not place):
        return Cell(text, "attention", order=place)
    if place == 1:
        return Cell(text, "go", order=place)
    return Cell(text, order=place)


def _marks(entry: Entry) -> list[str]:
    words = []
    if entry.absent:
        words.append(_("No-show"))
    if entry.penalty and entry.penalty_hands:
        words.append(ngettext("Misses {count} hand", "Misses {count} hands", entry.penalty_hands))
    elif entry.penalty:
        words.append(entry.penalty.text)
    return words


def _finish(state: State, entry: Entry, place: int) -> list[str]:
    if place == 1:
        words = [_("Winner")]
    elif entry.id in state.out:
        words = [_HOW_OUT[state.out[entry.id].cause].format(place=ordinal(place))]
    else:
        words = [ordinal(place)]
    prize = awards(state).get(entry.id)
    if prize and prize.amount:
        words.append(state.money(prize.amount))
    return words
