"""A player's page at a table that the app deals. Cards come only from `club.play.view`, seat by seat."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from tourney.club.club import Club
from tourney.club.play.table import MovedOn, TablePlay
from tourney.club.tournament import Tournament
from tourney.errors import Refused
from tourney.floor.figures.places import places
from tourney.floor.model.state import State
from tourney.floor.model.structure import MOST_CHIPS
from tourney.hands import story
from tourney.hands.hand import Hand
from tourney.hands.moves import Move
from tourney.text import ordinal
from tourney.views import hand_view
from tourney.web.director import RequestId
from tourney.web.keys import NOT_VALID, Denied, Key
from tourney.web.public import clock_parts

Card = Annotated[str, Meta(pattern=r"\A[2-9TJQKA][cdhs]\Z")]


class Action(Struct, frozen=True, forbid_unknown_fields=True):
    id: RequestId
    turn: int
    """The moment of the hand at which this was tapped."""
    do: Literal["fold", "check", "call", "raise", "discard", "show", "muck", "deal"]
    amount: Annotated[int, Meta(ge=0, le=MOST_CHIPS * 10**6)] = 0
    cards: Annotated[tuple[Card, ...], Meta(max_length=5)] = ()


class Seats:
    def __init__(self, club: Club) -> None:
        self._club = club
        self._tables: dict[tuple[Tournament, int], TablePlay] = {}

    def page(self, key: Key) -> dict[str, Any]:
        tournament, entry = self._whose(key)
        state, play = tournament.state, self._play(tournament, entry)
        hand = play.current.hand if play and play.current else None
        seen = hand_view.view(play, entry) if play else None
        obstacle = _why_not_deal(play) if play and entry in state.seats else "You have no seat."
        return clock_parts(state, self._club.now()) | {
            "you": state.name_of(entry),
            "where": _whereabouts(state, entry),
            "chips": state.entries[entry].chips if play and entry in state.seats else None,
            "note": _note(state, entry, play, obstacle),
            "hand": seen,
            "results": story.results(hand) if hand and hand.finished else (),
            "bets": _bets(hand) if hand and seen and seen.raise_bounds else None,
            "deal": "" if obstacle else _deal_label(hand),
        }

    def act(self, key: Key, action: Action) -> str:
        self._club.refresh()
        tournament, entry = self._whose(key)
        play = self._play(tournament, entry)
        if play is None or entry not in tournament.state.seats:
            raise Refused("You are not at a table that the app deals.")
        if action.do == "deal":
            return _deal(play, action.turn)
        return hand_view.act(play, entry, action.turn, action.do, action.amount, action.cards)

    def _whose(self, key: Key) -> tuple[Tournament, int]:
        for found in self._club.tournaments(uid=key.tournament):
            tournament = self._club.open(found.id)
            if key.player in tournament.state.latest:
                return tournament, tournament.state.latest[key.player]
        raise Denied(NOT_VALID)

    def _play(self, tournament: Tournament, entry: int) -> TablePlay | None:
        """Someone who is out may watch their last table. One replay of a hand serves all its seats."""
        state = tournament.state
        seat = state.out[entry].seat if entry in state.out else state.seats.get(entry)
        table = state.tables.get(seat.table) if seat else None
        if table is None or table.mode != "dealt":
            return None
        return self._tables.setdefault((tournament, table.number), TablePlay(tournament, table.number))


def _deal(play: TablePlay, turn: int) -> str:
    """Anyone at the table may ask for the next hand, or for the next cards of an all-in."""
    current = play.current
    if turn != (current.record.turn if current else 0):
        raise MovedOn
    if obstacle := _why_not_deal(play):
        raise Refused(obstacle)
    return play.play(Move("deal"), turn) if current and current.hand.phase == "deal" else play.deal()


def _why_not_deal(play: TablePlay) -> str:
    current, tournament = play.current, play.tournament
    if current and not current.hand.finished:
        return "" if current.hand.phase == "deal" else "The hand is not over."
    if refusal := play.why_not_deal():
        return str(refusal)
    if tournament.state.paused:
        return "The clock is paused."
    return "The next hand is after the break." if tournament.clock().on_break else ""


def _deal_label(hand: Hand | None) -> str:
    if hand and hand.phase == "deal":
        return {0: "Deal the flop", 3: "Deal the turn"}.get(len(hand.board), "Deal the river")
    return "Deal the next hand" if hand else "Deal"


def _whereabouts(state: State, entry: int) -> str:
    seat = state.seats.get(entry)
    return f"{state.tables[seat.table].title}, seat {seat.number}" if seat else ""


def _note(state: State, entry: int, play: TablePlay | None, obstacle: str) -> str:
    """Why there is nothing to tap."""
    if state.finished or entry in state.out:
        place = places(state).get(entry)
        return f"You finished {ordinal(place)}." if place else "You are out."
    if entry not in state.seats:
        return "You have no seat yet."
    if play is None:
        return "Your table is not dealt by the app now."
    return "" if play.current and not play.current.hand.finished else obstacle


def _bets(hand: Hand) -> dict[str, Any]:
    """The usual sizes as totals. Equal ones share a button."""
    assert hand.raise_bounds and hand.to_act
    (least, most), player = hand.raise_bounds, hand.seats[hand.to_act]
    sizes = {hand.pot_fraction(1, 2): "½ pot", hand.pot_fraction(1): "Pot", least: "Least"}
    if most == player.stack + player.bet:
        sizes[most] = "All in"
    return {
        "verb": "Raise to" if hand.bet else "Bet",
        "chip": hand.setup.smallest_chip,
        "sizes": sorted(sizes.items()),
    }
