"""The Desk's list of players: those still in by name, then those who are out by place."""

from collections.abc import Iterable, Mapping, Sequence

from tourney.club.actions.money import owed
from tourney.floor.actions.seat_names import SeatNames
from tourney.floor.figures import items, ledger, places, pool, ways_to_pay
from tourney.floor.figures.expected import expected
from tourney.floor.model.state import Entry, State
from tourney.gui.widgets import Cell, Column, Row, px
from tourney.sheets.phrases import METHOD_WORDS
from tourney.text import Message, _, listed, ngettext, number_text, ordinal
from tourney.text.alphabets import name_order
from tourney.text.names import search_key
from tourney.views.door_words import head_count

_AFTER_ALL = 10**6
_HOW_OUT = {
    "out": Message("out {place}"),
    # Translators: the player went home, in this place.
    "forfeit": Message("went home {place}"),
    "disqualified": Message("disqualified {place}"),
}
# Translators: how a player paid.


def columns(state: State, room: int) -> list[Column]:
    """Only what tonight uses. The counts come in as far as `room` leaves the names and the notes whole."""
    first = [Column(_("Player"), 150, stretch=True, key="player")]
    if state.drawn and not state.finished:
        tables = state.open_tables
        if len(tables) > 1:
            names = [table.layout.name[:14] for table in tables if table.layout.name]
            first.append(Column(_("Table"), 56, "right", key="table", fits=names))
        first.append(Column(_("Seat"), 50, "right", key="seat"))
    if (state.bagged or not state.finished) and any(_stack_shows(state, entry) for entry in state.playing):
        first.append(
            Column(_("Chips"), 84, "right", key="chips", fits=[number_text(pool.chips_in_play(state))])
        )
    most = state.money(max(state.spent.values(), default=0))
    last = [
        Column(_("Spent"), 64, "right", key="spent", fits=[most]),
        Column("", _status_width(state), stretch=True, key="status"),
    ]
    for column in _counts(state):
        if px(sum(each.width for each in [*first, column, *last])) <= room:
            first.append(column)
    return [*first, *last]


def _stack_shows(state: State, entry: int) -> bool:
    """A final's stacks differ, and have to be handed out."""
    return state.entries[entry].counted or (state.settings.final is not None and not state.started)


def _status_width(state: State) -> int:
    """A debt that comes off a prize takes more words."""
    if state.finished and ledger.owing(state) != ledger.owing_after_winnings(state):
        return 320
    return 170


def _counts(state: State) -> list[Column]:
    settings, sold, counts = state.settings, pool.pool(state), []
    if not state.started:
        return []
    if sold.rebuys:
        counts.append(Column(_("Rebuys"), 70, "right", key="rebuys"))
    if len(state.entries) > len(state.latest):
        counts.append(Column(_("Entries"), 70, "right", key="entries"))
    if settings.bounty and not settings.counts_only:
        counts.append(Column(_("Knockouts"), 94, "right", key="knockouts"))
    if sold.addons:
        counts.append(Column(_("Add-ons"), 76, "right", key="addons"))
    return counts


def totals(state: State) -> str:
    """The line under the list."""
    if not state.entries:
        return " · ".join(head_count(state))
    sold, playing = pool.pool(state), state.started and not state.finished
    parts = [ngettext("{count} entry", "{count} entries", len(state.entries))]
    if playing:
        parts = [_("{left} of {entries} left", left=len(state.playing), entries=len(state.entries))]
    parts += head_count(state)
    if sold.rebuys:
        parts.append(ngettext("{count} rebuy", "{count} rebuys", sold.rebuys))
    if sold.addons:
        parts.append(ngettext("{count} add-on", "{count} add-ons", sold.addons))
    if state.knows("prize"):
        parts.append(_("prize pool {amount}", amount=state.money(sold.prize_pool)))
    if playing:
        parts.append(_("average stack {chips}", chips=pool.average_stack(state)))
    return " · ".join(parts)


class Order:
    """Keeps the field sorted from one change to the next, as sorting 1,000 names for each bust would show."""

    def __init__(self) -> None:
        self._names: dict[int, str] = {}
        self._by_name: list[int] = []

    def forget(self) -> None:
        self._names, self._by_name = {}, []

    def players(self, state: State, wanted: str = "") -> list[int]:
        """Before the start the expected stand among the others, so that checking in moves no row."""
        awaited = expected(state)
        if self._names.keys() != state.latest.keys() | awaited:
            self._names = {p: name_order(state.player_name(p)) for p in (*state.latest, *awaited)}
            self._by_name = sorted(self._names, key=self._names.__getitem__)
        latest, playing, entries = state.latest, state.playing, state.entries
        order = []
        if not state.started:
            order = [player for player in self._by_name if latest.get(player) not in state.out]
        elif state.bagged or not state.finished:
            order = [player for player in self._by_name if latest.get(player) in playing] + awaited
        order += [entries[entry].player for entry in places.places(state) if state.started or state.carried]
        if state.past:  # its record may give no places
            shown = set(order)
            order += [player for player in self._by_name if player in latest and player not in shown]
        if state.finished and not state.bagged:
            order += awaited
        if wanted:
            return [player for player in order if wanted in search_key(state.player_name(player))]
        return order


def row(state: State, shown: Sequence[Column], awaited: Mapping[int, str], player: int) -> Row[int]:
    """Keyed by player, so that the selection stays through a re-entry."""
    cells = [cell(state, shown, awaited, player, column) for column in range(len(shown))]
    if state.latest.get(player) in state.playing:
        return Row(player, cells)
    return Row(player, cells, "quiet")


def cell(
    state: State, shown: Sequence[Column], awaited: Mapping[int, str], player: int, column: int
) -> str | Cell:
    """`awaited` has what to say of each expected player."""
    if player in awaited:
        return _awaited_cell(state, shown[column].key, player, awaited[player])
    entry = state.entries[state.latest[player]]
    playing = entry.id in state.playing
    # Sorted by name or by seat, those who are out still come last.
    last = 0
    if not playing and not state.finished:
        last = _AFTER_ALL
    match shown[column].key:
        case "player" if entry.guest:
            return Cell(_("{name} (guest)", name=state.player_name(player)), order=last)
        case "player":
            return Cell(state.player_name(player), order=last)
        case "table" if entry.id in state.seats:
            seat = state.seats[entry.id]
            name = state.tables[seat.table].layout.name or str(seat.table)
            # Sorted by table, the players of each are in the order of their seats.
            return Cell(name, "quiet", order=seat.table + seat.number / 100)
        case "seat" if entry.id in state.seats:
            return Cell(str(state.seats[entry.id].number), "quiet")
        case "table" | "seat":
            return Cell("", order=last)
        case "rebuys":
            return _number(sum(each.rebuys for each in _entries_of(state, entry)))
        case "addons":
            return _number(sum(each.addons for each in _entries_of(state, entry)))
        case "entries":
            return _number(entry.reentries + 1)
        case "knockouts":
            return _number(places.knockouts(state)[player])
        case "chips" if playing and _stack_shows(state, entry.id):
            return _number(entry.chips)
        case "chips":
            return ""
        case "spent" if not state.knows("spent"):
            return ""
        case "spent":
            return Cell(state.money(state.spent.get(player, 0)), order=state.spent.get(player, 0))
    return _status(state, entry)


def _awaited_cell(state: State, key: str, player: int, standing: str) -> Cell:
    if key == "player":
        return Cell(state.player_name(player), order=_AFTER_ALL)
    if key != "status":
        return Cell("", order=_AFTER_ALL)
    if state.replies[player] == "here":
        return Cell(standing, "attention")
    return Cell(standing, "quiet")


def whereabouts(state: State, entries: Iterable[int]) -> dict[int, str]:
    """What tells two Daves apart: the seat, or the place."""
    place, seats = places.places(state), SeatNames(state)
    notes = {}
    for entry in entries:
        if place.get(entry) == 1:
            notes[entry] = _("winner")
        elif entry in place:
            notes[entry] = _HOW_OUT["out"].format(place=ordinal(place[entry]))
        elif entry in state.seats:
            notes[entry] = seats.label(state.seats[entry])
        else:
            notes[entry] = ""
    return notes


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
    """What matters about the player, in words. On a night of cash alone, paying is nothing to remark on."""
    debt, place = owed(state, entry.player), places.places(state).get(entry.id)
    owing = _owing(state, debt)
    if not place:
        words = [*_marks(state, entry), *owing]
        if words:
            return Cell(" · ".join(words), "attention")
        return Cell(_way_paid(state, entry.player), "quiet")
    finish = _finish(state, entry, place)
    text = " · ".join([finish, *_winnings(state, entry.player, explained=True), *owing])
    # Where room is short the words go, so that the money stays whole.
    money = [*_winnings(state, entry.player, explained=False), *owing]
    shorter: tuple[str, ...] = ()
    if money:
        shorter = tuple(" · ".join([*lead, *money]) for lead in ([finish], [ordinal(place)], []))
    if debt:
        return Cell(text, "attention", order=place, shorter=shorter)
    if place == 1:
        return Cell(text, "go", order=place, shorter=shorter)
    return Cell(text, "quiet", order=place, shorter=shorter)


def _owing(state: State, debt: int) -> list[str]:
    if debt > 0:
        return [_("owes {amount}", amount=state.money(debt))]
    if debt < 0:
        return [_("{amount} to refund", amount=state.money(-debt))]
    return []


def _way_paid(state: State, player: int) -> str:
    if ways_to_pay.cash_only(state):
        return ""
    return ", ".join(METHOD_WORDS[method] for method in ledger.account_of(state, player).methods)


def _marks(state: State, entry: Entry) -> list[str]:
    words = []
    if state.drawn and entry.id in state.unseated:
        words.append(_("waits for a seat"))
    if entry.absent:
        words.append(_("no-show"))
    if entry.penalty and entry.penalty_hands:
        words.append(ngettext("misses {count} hand", "misses {count} hands", entry.penalty_hands))
    elif entry.penalty:
        words.append(entry.penalty.text)
    return words


def _finish(state: State, entry: Entry, place: int) -> str:
    bust = state.out.get(entry.id)
    if place == 1:
        return _("winner")
    if bust is None:
        return ordinal(place)
    if bust.by and bust.cause == "out":
        return _("out {place}, by {names}", place=ordinal(place), names=listed(map(state.name_of, bust.by)))
    return _HOW_OUT[bust.cause].format(place=ordinal(place))


def _winnings(state: State, player: int, explained: bool) -> list[str]:
    """What to hand over, so that paying from the row is never too much."""
    words = _money_won(state, player, explained)
    prize = items.items_won(state).get(player)
    if prize is None:
        return words
    if not words and player in items.items_due(state):
        return [_("gets {item}", item=prize.item_text)]
    return [*words, prize.item_text]


def _money_won(state: State, player: int, explained: bool) -> list[str]:
    account, money = ledger.account_of(state, player), state.money
    if account.due < 0:
        return [_("{amount} to take back", amount=money(-account.due))]
    if not account.won:
        return []
    if not account.due:
        return [_("{amount} paid", amount=money(account.won))]
    if account.tickets_due > 0 and account.net > 0:
        return [_("gets {amount} and a ticket", amount=money(account.net))]
    if account.tickets_due > 0:
        return [_("gets a ticket")]
    if account.covered and not explained:
        return [_("gets {amount}", amount=money(account.due - account.covered))]
    if account.covered:
        return [
            _(
                "gets {amount}: {winnings} less {debt} owed",
                amount=money(account.due - account.covered),
                winnings=money(account.due),
                debt=money(account.covered),
            )
        ]
    if account.paid_out:
        return [_("gets {amount} more", amount=money(account.due))]
    return [_("gets {amount}", amount=money(account.due))]
