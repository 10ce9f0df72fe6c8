"""One table's hands, each saved after every action and settled into the tournament's log."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from msgspec.structs import replace

from tourney.cards.deck import Cards, shuffled
from tourney.club.play import bridge, fairness, past, turn_clock
from tourney.errors import Refused
from tourney.floor.actions import discipline, hand_for_hand, play
from tourney.floor.actions.action import Context, Draft
from tourney.floor.actions.entries import mark_absent
from tourney.floor.figures.in_force import level_in_force
from tourney.floor.model.events import Event, HandRuled, Marked
from tourney.floor.model.state import State, Table
from tourney.hands.hand import Hand
from tourney.hands.moves import Move
from tourney.hands.setup import Setup
from tourney.store import hands as stored
from tourney.store.hands import Opening, Record
from tourney.text import _

if TYPE_CHECKING:
    from tourney.club.tournament import Tournament

MOST_MOVES = 1_000


class MovedOn(Refused):
    """The request was made for an earlier moment of the hand, as when it is sent twice."""

    def __init__(self) -> None:
        super().__init__(_("The hand has moved on since; look again."))


@dataclass(frozen=True)
class Current:
    """The hand being played, or else the last one. `hand` holds the deck: only read it, and with care."""

    record: Record
    hand: Hand
    settled: bool

    def seat_of(self, entry: int | None) -> int | None:
        return next((seat for seat, each in self.record.opening.entries.items() if each == entry), None)

    @property
    def result_undone(self) -> bool:
        """The hand is over, but undo has taken back what came of it."""
        return self.hand.finished and self.hand.ending != "void" and not self.settled


class TablePlay:
    """Holds nothing that the club file does not, so any number of these may stand for one table."""

    def __init__(self, tournament: Tournament, number: int) -> None:
        self.tournament = tournament
        self.number = number
        self._read_at = -1
        self._current: Current | None = None
        self._previous: tuple[int, Hand | None] = -1, None

    @property
    def table(self) -> Table | None:
        return self.tournament.state.tables.get(self.number)

    @property
    def current(self) -> Current | None:
        if self._read_at != self.tournament.club.version:
            self._current, self._read_at = self._read(), self.tournament.club.version
        return self._current

    @property
    def previous(self) -> Hand | None:
        """The last hand, while the next is being played."""
        table, tournament = self.table, self.tournament
        if table is None or not (table.hand and table.last_number):
            return None
        if self._previous[0] != tournament.club.version:
            record = stored.read(tournament.club.file, tournament.id, table.last_number)
            if record is None:
                return None
            self._previous = tournament.club.version, past.replayed(tournament, record)
        return self._previous[1]

    @property
    def turn(self) -> int:
        """Rises with every change at the table."""
        if self.current is None:
            return 0
        return self.current.record.turn

    @property
    def deadline(self) -> turn_clock.Deadline | None:
        current = self.current
        if current is None:
            return None
        return turn_clock.deadline(self.tournament.state, current.record.opening, current.hand)

    @property
    def can_step_back(self) -> bool:
        return bool(self.current and fairness.actions_in(self.current.hand))

    @property
    def going_back_is_a_ruling(self) -> bool:
        """Whether `step_back` or `reopen` would go past a card that was seen, so that it is worth asking."""
        if self.current is None or not self.can_step_back:
            return False
        return fairness.unsees_cards(self.current.hand, _before_last_action(self.current.hand))

    def why_not_deal(self) -> Refused | None:
        return self.tournament.why_not(self._dealing)

    def deal(self, override: str | None = None) -> str:
        """Begins the next hand at the blinds of this moment, or deals a void hand again."""
        tournament, club = self.tournament, self.tournament.club
        with club.together():
            before = self._read()
            if before and not before.settled and before.hand.finished and before.hand.ending != "void":
                raise Refused(_("Settle hand {number} first.", number=str(before.record.number)))
            if self._all_tables_ready(tournament.state):
                tournament.act(hand_for_hand.next_hand)
            said = tournament.perform(self._dealing, override)
            void = None
            if before and not before.settled:
                void = before.record
            opening = self._opening(void)
            number = tournament.state.last_id["hand"]
            record = Record(number, stored.next_turn(club.file, tournament.id), opening, [])
            return self._save(record, past.replayed(tournament, record)) or said

    def play(self, move: Move, turn: int | None = None) -> str:
        """With `turn`, only if nothing has happened since. If the hand ends, says what came of it."""
        return self.play_all([move], turn)

    def play_all(self, moves: Sequence[Move], turn: int | None = None) -> str:
        """All of them or none."""
        with self._changing(turn) as current:
            hand, acted = current.hand, current.record.opening.entries.get(current.hand.to_act or 0)
            if len(hand.moves) >= MOST_MOVES:
                raise Refused(_("A hand can have {most} actions at most.", most=MOST_MOVES))
            for move in moves:
                hand.play(move)
            called = self.tournament.state.clock_called
            if called and called[0] == acted and any(move.kind != "note" for move in moves):
                self.tournament.act(discipline.call_clock, None)
            return self._save(current.record, hand)

    def run_out_clock(self) -> None:
        """Acts for a player whose time is up. Folding on the limit for every turn also sits them out."""
        current, due, tournament = self.current, self.deadline, self.tournament
        if current is None or due is None or tournament.club.now() < due.at:
            return
        entry = current.record.opening.entries[current.hand.to_act or 0]
        move = turn_clock.out_of_time(current.hand)
        with tournament.club.together():
            self.play(move, current.record.turn)
            if move.kind == "fold" and not due.called and entry in tournament.state.playing:
                tournament.act(mark_absent, [entry])

    def note(self, move: Move) -> None:
        """Adds what moves no chips to the last hand: the winner's cards, or a ruling on who must show."""
        with self.tournament.club.together():
            current = self._read()
            if current is None or move.kind not in ("note", "show"):
                raise Refused(_("The hand is settled; reopen it first."))
            current.hand.play(move)
            self._store(current.record, current.hand)

    def settle(self) -> str:
        """For a hand that undo has reopened and that stands as it was; any other settles by itself."""
        with self._changing() as current:
            if not current.hand.finished or current.hand.ending == "void":
                raise Refused(_("The hand is not over."))
            return self._save(current.record, current.hand)

    def step_back(self) -> None:
        """Takes back the last action, with all that the app did because of it. See `fairness.taken_back`."""
        with self._changing() as current:
            self._back(current)

    def reopen(self) -> str:
        """Goes back to the last hand's last action. A hand dealt since is called off if nobody has acted."""
        with self.tournament.club.together():
            current = self._read()
            if current and not current.settled:
                if fairness.actions_in(current.hand):
                    raise Refused(_("The next hand is under way; step back to its start, or call it off."))
                self.call_off()
            table = play.open_table(self.tournament.state, self.number)
            if not table.last_number or table.mode == "off":
                raise Refused(_("Table {table} has no hand to reopen.", table=self.number))
            self.tournament.take_back_hand(table.last_number, settling=True)
            current = self._read()
            if current and fairness.actions_in(current.hand):
                self._back(current)
            return _("Hand {number} reopened", number=str(table.last_number))

    def call_off(self) -> str:
        """As if the hand had never been dealt: every chip goes back, and the button stays."""
        with self.tournament.club.together():
            table = play.open_table(self.tournament.state, self.number)
            if table.hand is None:
                raise Refused(_("No hand is being played at table {table}.", table=self.number))
            if table.mode == "dealt":  # its cards have been seen, so the table and the history are told
                self.tournament.act(play.call_off, self.number)
            else:
                self._take_back_deal()
            return _("Hand {number} called off", number=str(table.hand.number))

    def follow(self, event: Event) -> str:
        """Does in this table's hand what an action of the director means for it."""
        current = self._read()
        if isinstance(event, HandRuled) and event.table == self.number:
            if event.entry is None or current is None:
                self._take_back_deal()
                return ""
            return self.play(turn_clock.folded_by_director(current.hand, current.seat_of(event.entry) or 0))
        if isinstance(event, Marked) and current and self._waits_for_absentee(current.record, current.hand):
            return self.play(turn_clock.while_away(current.hand))
        return ""

    def _take_back_deal(self) -> None:
        dealt = self.tournament.state.tables[self.number].hand
        while dealt:
            self.tournament.take_back_hand(dealt.number, settling=False)
            dealt = self.tournament.state.tables[self.number].hand

    def _waits_for_absentee(self, record: Record, hand: Hand) -> bool:
        if hand.to_act is None or turn_clock.is_judged_at_the_table(hand):
            return False
        return self.tournament.state.entries[record.opening.entries[hand.to_act]].absent

    def _read(self) -> Current | None:
        table = self.table
        if table is None:
            return None
        number = table.last_number
        if table.hand:
            number = table.hand.number
        if not number:
            return None
        record = stored.read(self.tournament.club.file, self.tournament.id, number)
        if record is None:
            return None
        return Current(record, past.replayed(self.tournament, record), table.hand is None)

    @contextmanager
    def _changing(self, turn: int | None = None) -> Iterator[Current]:
        with self.tournament.club.together():
            current = self._read()
            if turn is not None and (current is None or current.record.turn != turn):
                raise MovedOn
            if current is None or current.settled:
                raise Refused(_("No hand is being played at table {table}.", table=self.number))
            yield current

    def _all_tables_ready(self, state: State) -> bool:
        return bool(self.table and self.table.held and not play.still_to_play(state))

    def _dealing(self, state: State, ctx: Context) -> list[Event]:
        if self.table and self.table.hand:
            current = self._read()
            if current and current.hand.ending == "void":
                return play.redeal(state, ctx, self.number)
        if self._all_tables_ready(state):
            state = Draft(state, ctx).add(hand_for_hand.next_hand(state, ctx)).state
        return play.deal(state, ctx, self.number)

    def _opening(self, void: Record | None) -> Opening:
        state, club, reading = self.tournament.state, self.tournament.club, self.tournament.clock()
        table = state.tables[self.number]
        deck: Cards = ()
        if table.mode == "dealt":
            deck = shuffled(rng=club.random)
        if void:
            setup = Setup.from_plain(void.opening.setup)
            setup = setup._replace(deck=bridge.deck_for(setup.game, deck))
            return replace(void.opening, at=club.now(), setup=setup.to_plain())
        assert table.hand
        stakes = level_in_force(state, club.now(), self.number)
        setup = bridge.setup_of(state, self.number, table.hand, stakes, deck, bridge.smallest_chip(state))
        entries = bridge.entries_in(state, table.hand)
        players = {seat: state.entries[entry].player for seat, entry in entries.items()}
        level = reading.number
        if reading.on_break:
            level += 1
        return Opening(self.number, club.now(), level, entries, players, setup.to_plain())

    def _back(self, current: Current) -> None:
        moves = _before_last_action(current.hand)
        self._store(current.record, fairness.taken_back(current.hand, moves, self.tournament.club.random))

    def _save(self, record: Record, hand: Hand) -> str:
        while _deals_itself(hand) or self._waits_for_absentee(record, hand):
            if hand.phase == "deal":
                hand.deal()
            else:
                hand.play(turn_clock.while_away(hand))
        if any(len(award.shares) > 1 for award in hand.awards):
            chip = bridge.chip_for_splitting(self.tournament.state, hand)
            hand = Hand(hand.setup._replace(smallest_chip=chip), hand.moves)
        self._store(record, hand)
        if not hand.finished or hand.ending == "void":
            return ""
        return self.tournament.act(bridge.settle, self.number, hand, record.opening.entries)

    def _store(self, record: Record, hand: Hand) -> None:
        file, id = self.tournament.club.file, self.tournament.id
        moves = [move.to_plain() for move in hand.moves]
        setup = hand.setup._replace(names={}).to_plain()
        opening = replace(record.opening, setup=setup, moved_at=self.tournament.club.now())
        stored.write(file, id, Record(record.number, stored.next_turn(file, id), opening, moves))


def follow(tournament: Tournament, events: Sequence[Event]) -> list[str]:
    """What came of each hand that these events ended."""
    said = []
    for event in events:
        for number in sorted(play.mid_hand(tournament.state)):
            said.append(TablePlay(tournament, number).follow(event))
    return [line for line in said if line]


def _before_last_action(hand: Hand) -> list[Move]:
    earlier = Hand(hand.setup, fairness.actions_in(hand))
    while True:
        move = earlier.step_back()
        automatic = turn_clock.was_made_while_away(move) or (move.kind == "deal" and _deals_itself(earlier))
        if not automatic or not earlier.moves:
            break
    return earlier.moves


def _deals_itself(hand: Hand) -> bool:
    """The app deals each street at once, but in an all-in it waits, so that the table sees the chances."""
    return hand.phase == "deal" and bool(hand.setup.deck) and not hand.face_up
