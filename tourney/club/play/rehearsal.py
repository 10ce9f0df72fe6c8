"""Bots play a set-up through the real tables, engine and floor, in memory and on a simulated clock."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from random import Random

from msgspec.structs import replace

from tourney.cards.deck import shuffled
from tourney.cards.games import GAMES, USUAL_GAME
from tourney.club.play import bots, bridge
from tourney.errors import Refused
from tourney.floor.actions import balancing, clock_actions, entries, hand_for_hand, play, purchases, rounds
from tourney.floor.actions.action import Context
from tourney.floor.figures import cutoffs, shootout
from tourney.floor.figures.in_force import level_in_force
from tourney.floor.figures.pool import places_that_count, seat_count
from tourney.floor.figures.seats_won import all_win_seats
from tourney.floor.model import events as ev
from tourney.floor.model.apply import apply_all, created
from tourney.floor.model.clock import MINUTE, last_row, length, read
from tourney.floor.model.events import Event
from tourney.floor.model.settings import Setup
from tourney.floor.model.structure import Level, checked
from tourney.hands.hand import Hand
from tourney.text import _, ngettext
from tourney.text.durations import hours_text

MOST_PLAYERS = 2_000
MOST_OVERTIME = 24 * 60 * MINUTE
"""How long the last blinds may hold before the rehearsal gives up."""

# The pace of a self-dealt table, in milliseconds, and how many take what is on offer.
_SHUFFLE_AND_DEAL, _AN_ACTION = 55_000, 5_000
_REBUY, _REENTER, _ADD_ON = 0.7, 0.4, 0.8


@dataclass(frozen=True)
class Played:
    number: int
    table: int
    level: int
    hand: Hand
    entries: dict[int, int]


def bot_name(player: int) -> str:
    return _("Bot {number}", number=str(player))


def _name_in_phh(player: int) -> str:
    """The same in every language."""
    return f"Bot {player}"


def _playable(level: Level) -> Level:
    """The bots play Hold'em in place of a game of the club's own."""
    if GAMES[level.game].streets:
        return level
    return replace(level, game=USUAL_GAME, big_blind=level.big_blind or level.unit, button_blind=0)


class Rehearsal:
    """Iterating plays it: each hand comes as it is settled. `state` changes in place as it goes."""

    def __init__(
        self,
        setup: Setup,
        players: int,
        seed: int | None = None,
        *,
        name: Callable[[int], str] = _name_in_phh,
    ) -> None:
        if not 2 <= players <= MOST_PLAYERS:
            raise Refused(
                _(
                    "A rehearsal is for 2 to {most} players, not {players}.",
                    most=MOST_PLAYERS,
                    players=players,
                )
            )
        # No other event is at hand, and nobody is there to begin a second day.
        settings = replace(setup.settings, counts_only=False, link=None, day_ends=())
        names = {player: name(player) for player in range(1, players + 1)}
        self.state = created(ev.Created("Rehearsal", settings, checked(setup.levels)), names)
        self.hands = 0
        self.played = 0
        """Milliseconds that the clock has run, with breaks and any time past the last level."""
        self._random = Random(seed)
        self._ctx = Context(0, self._random)
        self._scheduled = sum(map(length, self.state.levels[: last_row(self.state.levels) + 1]))
        self._in_play: list[tuple[int, int, Played]] = []
        self._idle: set[int] = set()
        self._added_on = self._uneven = False
        self._do(entries.register(self.state, self._ctx, list(names)))
        self._do(clock_actions.start(self.state, self._ctx))
        self._balance_and_mind_bubble()

    @property
    def now(self) -> int:
        return self._ctx.now

    @property
    def clock_minutes(self) -> int:
        return -(-self.played // MINUTE)

    @property
    def winner_stack(self) -> int:
        return max(self.state.entries[entry].chips for entry in self.state.playing)

    def __iter__(self) -> Iterator[Played]:
        while not self.state.finished:
            if not self._seats_are_won():
                self._deal_where_possible()
            ends, _table, played = heappop(self._in_play)
            self._wait_until(ends)
            self._settle(played)
            if self._seats_are_won() and not self._in_play and not self.state.finished:
                self._do([ev.Ended("seats")])
            yield played

    def _seats_are_won(self) -> bool:
        return all_win_seats(self.state) and len(self.state.playing) < len(self.state.latest)

    def _do(self, events: Iterable[Event]) -> None:
        apply_all(self.state, list(events), self.now)

    def _wait_until(self, time: int) -> None:
        if time > self.now:
            if self.state.hand_for_hand is None:  # hand for hand, the clock stands still
                self.played += time - self.now
            self._ctx.now = time
        if self.played > self._scheduled + MOST_OVERTIME:
            raise Refused(
                ngettext(
                    "A day after the last level, {count} player is still in: "
                    "the blinds stop too low for these stacks.",
                    "A day after the last level, {count} players are still in: "
                    "the blinds stop too low for these stacks.",
                    len(self.state.playing),
                )
            )

    def _deal_where_possible(self) -> None:
        if self.state.hand_for_hand is not None and not self._in_play:
            self._next_hand_for_hand()
        self._offer_add_ons()
        while read(self.state, self.now).on_break and self.state.hand_for_hand is None:
            if self._in_play:
                return
            self._wait_until(self.now + read(self.state, self.now).remaining)
        for number in sorted(self._idle):
            table = self.state.tables[number]
            if len(table.players) > 1 and not table.held and not self._waits(number):
                self._deal(number)

    def _waits(self, number: int) -> bool:
        return self._uneven and bool(play.waits_for_balancing(self.state, number))

    def _deal(self, number: int) -> None:
        state, reading = self.state, read(self.state, self.now)
        self._do(play.begin_hand(state, self._ctx, state.tables[number]))
        dealt = state.tables[number].hand
        assert dealt
        seated = bridge.entries_in(state, dealt)
        setup = bridge.setup_of(
            state,
            number,
            dealt,
            _playable(level_in_force(state, self.now, number)),
            shuffled(rng=self._random),
            chip=1,
        )
        names = {seat: state.name_of(entry) for seat, entry in seated.items()}
        hand = Hand(setup._replace(names=names), rng=self._random)
        overtime = max(self.played - self._scheduled, 0)
        bots.play_out(hand, self._random, haste=2 ** (overtime // (60 * MINUTE)))
        ends = self.now + _SHUFFLE_AND_DEAL + _AN_ACTION * len(hand.moves)
        heappush(self._in_play, (ends, number, Played(dealt.number, number, reading.number, hand, seated)))
        self._idle.remove(number)

    def _settle(self, played: Played) -> None:
        self._ctx.mid_hand = frozenset()
        self._do(bridge.settle(self.state, self._ctx, played.table, played.hand, played.entries))
        self.hands += 1
        self._idle.add(played.table)
        if played.hand.busted or played.hand.setup.carried_pot or self._uneven:
            self._ctx.mid_hand = play.mid_hand(self.state)
            for seat in played.hand.busted:
                self._offer_a_way_back(played.entries[seat])
            if not self._seats_are_won():
                self._balance_and_mind_bubble()

    def _offer_a_way_back(self, entry: int) -> None:
        state, luck = self.state, self._random.random()
        if entry not in state.out:
            return
        loser = replace(state.entries[entry], chips=0)
        if luck < _REBUY and purchases.may_buy(state, self.now, "rebuy", loser):
            self._do(purchases.rebuy(state, self._ctx, [entry], "cash"))
        elif self._random.random() < _REENTER and purchases.may_buy(state, self.now, "reentry", loser):
            self._do(entries.reenter(state, self._ctx, [entry]))

    def _offer_add_ons(self) -> None:
        state = self.state
        if self._added_on or not state.settings.addon.on:
            return
        if read(state, self.now).row >= cutoffs.last_open_row(state.settings, state.levels, "addon"):
            self._added_on = True
            may = [e for e in state.playing if purchases.may_buy(state, self.now, "addon", state.entries[e])]
            takers = [entry for entry in may if self._random.random() < _ADD_ON]
            if takers:
                self._do(purchases.add_on(state, self._ctx, takers))

    def _balance_and_mind_bubble(self) -> None:
        """What a director does when the field changes: balances, and minds the bubble."""
        state, ctx = self.state, self._ctx
        if shootout.round_is_over(state) and not state.unseated:
            self._do(rounds.next_round(state, ctx))
        pending = balancing.suggestion(state)
        if pending and not balancing.waits_for(pending, ctx.mid_hand):
            self._do(balancing.balance(state, ctx))
        self._uneven = balancing.suggestion(state) is not None
        self._do([ev.PlayModeSet(t.number, "dealt") for t in state.open_tables if t.mode == "off"])
        self._idle = {table.number for table in state.open_tables if not table.hand}
        if hand_for_hand.is_due(state):
            self._do(hand_for_hand.begin(state, ctx))

    def _next_hand_for_hand(self) -> None:
        state, self._ctx.mid_hand = self.state, frozenset()
        on_the_bubble = len(state.playing) == places_that_count(state) + 1 and len(state.open_tables) > 1
        step = hand_for_hand.end
        if on_the_bubble:
            step = hand_for_hand.next_hand
        events = step(state, self._ctx)
        self.played -= sum(event.milliseconds for event in events if isinstance(event, ev.TimeAdded))
        self._do(events)


def seats_won_text(rehearsal: Rehearsal) -> str:
    return ngettext(
        "{count} player wins a seat after {time}.",
        "{count} players each win a seat after {time}.",
        seat_count(rehearsal.state),
        time=hours_text(rehearsal.clock_minutes),
    )
