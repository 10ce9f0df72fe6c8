"""A player's page at a table that the app runs. Cards come only from `views`, for that player alone."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from tourney.cards.games import GAMES, game_name
from tourney.club.club import Club
from tourney.club.play import past, seat_moves
from tourney.club.play.table import Current, TablePlay
from tourney.club.tournament import Tournament
from tourney.errors import Refused
from tourney.floor.actions import entries, requests
from tourney.floor.figures.in_force import level_in_force
from tourney.floor.model.settings import PurchaseKind
from tourney.floor.model.state import ROOM, State
from tourney.floor.model.structure import MOST_CHIPS
from tourney.hands import story
from tourney.hands.hand import Hand
from tourney.text import _
from tourney.views import hand_words, player_words
from tourney.views.own_hands import PlayedHand, played_hands
from tourney.views.public_lists import ListLine, prize_lines
from tourney.views.public_prizes import shown_prizes
from tourney.views.showdown_words import shown_cards
from tourney.views.table_view import hand_at_table, table_view
from tourney.web.clock import clock_parts
from tourney.web.keys import NOT_VALID, Denied, Key
from tourney.web.orders import RequestId

Card = Annotated[str, Meta(pattern=r"\A[2-9TJQKA][cdhs]\Z")]
SeatNumbers = Annotated[tuple[int, ...], Meta(max_length=12)]

_NO_TABLE: dict[str, Any] = {
    "table": None,
    "hand": None,
    "story": (),
    "last_hand": "",
    "last_cards": (),
    "game_news": "",
    "time_out": "",
    "turn": 0,
    "deal": "",
    "deals_afresh": False,
    "award": None,
    "open": "",
    "reveal": "",
    "may_call_clock": False,
    "moved": "",
}


class SeatOrder(Struct, frozen=True, forbid_unknown_fields=True):
    id: RequestId
    turn: int
    """The moment of the hand at which this was tapped."""
    do: Literal[
        "fold", "check", "call", "raise", "discard", "show", "muck",
        "deal", "open", "award", "reveal", "clock", "sit_out", "back", "buy",
    ]  # fmt: skip
    amount: Annotated[int, Meta(ge=0, le=MOST_CHIPS * 10**6)] = 0
    cards: Annotated[tuple[Card, ...], Meta(max_length=5)] = ()
    seats: SeatNumbers = ()
    low: SeatNumbers = ()
    kind: PurchaseKind | None = None


class Seats:
    def __init__(self, club: Club) -> None:
        self._club = club
        self._tables: dict[tuple[Tournament, int], TablePlay] = {}

    def page(self, key: Key) -> dict[str, Any]:
        tournament, entry = self._whose(key)
        state, play, now = tournament.state, self._play(tournament, entry), self._club.now()
        playing = entry in state.playing and not state.finished
        parts = clock_parts(state, now, play.number if play else ROOM) | _NO_TABLE
        parts |= {
            "entry": entry,
            "you": state.name_of(entry),
            "where": player_words.whereabouts(state, entry),
            "note": _note(state, now, entry, play),
            "balance": player_words.balance(state, entry),
            "announcement": state.announcement,
            "playing": playing,
            "away": playing and state.entries[entry].absent,
            "buy": player_words.buy_buttons(state, now, entry),
        }
        if play:
            parts |= _table_parts(play, entry)
        if play and playing:
            parts |= _table_buttons(play, entry)
        return parts | _hand_left_behind(tournament, entry, play)

    def act(self, key: Key, order: SeatOrder) -> str:
        self._club.refresh()
        tournament, entry = self._whose(key)
        state, play = tournament.state, self._play(tournament, entry)
        if order.do == "buy":
            return tournament.act(requests.ask_to_buy, entry, order.kind)
        if play is None or entry not in state.seats:
            raise Refused(_("You are not at a table that the app runs."))
        return _carry_out(play, entry, order)

    def past_hands(self, key: Key) -> list[PlayedHand]:
        return played_hands(self.tournament_of(key), key.player)

    def prizes(self, key: Key) -> list[ListLine]:
        return prize_lines(shown_prizes(self.tournament_of(key).state))

    def tournament_of(self, key: Key) -> Tournament:
        for found in self._club.tournaments(uid=key.tournament):
            return self._club.open(found.id)
        raise Denied(str(NOT_VALID))

    def _whose(self, key: Key) -> tuple[Tournament, int]:
        tournament = self.tournament_of(key)
        if key.player not in tournament.state.latest:
            raise Denied(str(NOT_VALID))
        return tournament, tournament.state.latest[key.player]

    def _play(self, tournament: Tournament, entry: int) -> TablePlay | None:
        """Someone who is out may watch their last table. One replay of a hand serves all its seats."""
        state = tournament.state
        seat = state.seats.get(entry)
        if entry in state.out:
            seat = state.out[entry].seat
        if seat is None:
            return None
        table = state.tables.get(seat.table)
        if table is None or table.mode == "off":
            return None
        return self._tables.setdefault((tournament, table.number), TablePlay(tournament, table.number))


def _carry_out(play: TablePlay, entry: int, order: SeatOrder) -> str:
    match order.do:
        case "sit_out" | "back":
            away = order.do == "sit_out"
            if play.tournament.state.entries[entry].absent == away:
                return ""
            return play.tournament.act(entries.mark_absent, [entry], away)
        case "deal":
            return seat_moves.deal(play, order.turn)
        case "open":
            return seat_moves.open_betting(play, entry, order.turn)
        case "award":
            return seat_moves.name_winners(play, order.turn, order.seats, order.low)
        case "reveal":
            return seat_moves.show_after_winning(play, entry, order.turn)
        case "clock":
            return seat_moves.call_clock(play, entry, order.turn)
    return seat_moves.act(play, entry, order.turn, order.do, order.amount, order.cards)


def _note(state: State, now: int, entry: int, play: TablePlay | None) -> str:
    """Why there is nothing to tap."""
    if state.finished or entry in state.out:
        return player_words.result(state, now, entry)
    if entry not in state.seats:
        return _("You have no seat yet.")
    if play is None:
        return _("Your table does not play in the app now.")
    current, away = play.current, player_words.why_sitting_out(state, entry)
    if current is None or current.hand.finished:
        return away or seat_moves.why_not_deal(play)
    seat = current.seat_of(entry)
    if seat is None:
        return away or _why_not_dealt_in(current)
    if current.hand.seats[seat].live:
        return ""
    if seat in current.hand.setup.absent:
        return away or _("You are dealt in from the next hand.")
    return away


def _why_not_dealt_in(current: Current) -> str:
    if len(current.hand.players) == GAMES[current.hand.setup.game].most_seats:
        return _("This game has too few cards for everyone, so you sit this hand out.")
    return _("You wait to be dealt in.")


def _table_parts(play: TablePlay, entry: int) -> dict[str, Any]:
    parts: dict[str, Any] = {"table": table_view(play, entry), "turn": play.turn}
    if play.current:
        parts |= _hand_parts(play.current, entry)
    if play.current and play.previous:
        parts |= _last_hand(play.previous, play.current.hand)
    return parts | {"game_news": _game_news(play)}


def _last_hand(last: Hand, hand: Hand) -> dict[str, Any]:
    """For the first round of betting. Its cards would look live where there is no empty board above them."""
    if hand.street:
        return {}
    parts: dict[str, Any] = {"last_hand": _("Last hand: {result}", result=" · ".join(story.results(last)))}
    if hand.variant.has_board and last.variant.has_board:
        parts["last_cards"] = shown_cards(last)
    return parts


def _game_news(play: TablePlay) -> str:
    """From the end of one game's last hand to the end of the next game's first."""
    current, before, state = play.current, play.previous, play.tournament.state
    if current is None or state.finished:
        return ""
    game = current.hand.setup.game, current.hand.setup.limit
    if before and (before.setup.game, before.setup.limit) != game:
        return _("New game: {game}", game=game_name(*game))
    coming = level_in_force(state, play.tournament.club.now(), play.number)
    if current.settled and (coming.game, coming.limit) != game:
        return _("Next hand: {game}", game=coming.game_text)
    return ""


def _hand_parts(current: Current, entry: int) -> dict[str, Any]:
    return {
        "hand": hand_words.own_hand(current, entry),
        "story": story.story(current.hand),
        "time_out": story.last_time_out(current.hand),
    }


def _table_buttons(play: TablePlay, entry: int) -> dict[str, Any]:
    current = play.current
    parts: dict[str, Any] = {"may_call_clock": seat_moves.may_call_clock(play, entry)}
    if not seat_moves.why_not_deal(play):
        left_out = player_words.waiting_to_return(
            play.tournament.state, play.tournament.club.now(), play.number
        )
        parts["deal"] = hand_words.deal_button(current, left_out)
        parts["deals_afresh"] = bool(current and current.settled)
    if current is None:
        return parts
    if seat_moves.may_open(current, entry):
        parts["open"] = hand_words.open_button(current.hand)
    if seat_moves.may_show_after_winning(current, entry):
        parts["reveal"] = _("Show my cards")
    return parts | {"award": hand_words.pot_to_award(current.hand)}


def _hand_left_behind(tournament: Tournament, entry: int, play: TablePlay | None) -> dict[str, Any]:
    """A player who is moved as a hand ends keeps its result in view until they are dealt in again."""
    state = tournament.state
    if play and play.current and (entry in state.out or play.current.seat_of(entry)):
        return {}
    last = next((hand for hand in reversed(past.past_hands(tournament)) if entry in hand.stacks), None)
    if last is None or last.table not in state.tables or (play and play.number == last.table):
        return {}
    seat = state.seats.get(entry)
    if seat and seat.table == last.table:
        return {}
    record = past.record_of(tournament, last.number)
    current = Current(record, past.replayed(tournament, record), settled=True)
    parts = _hand_parts(current, entry) | {"last_hand": "", "last_cards": (), "game_news": ""}
    if seat:
        parts["moved"] = player_words.moved_to(state, entry)
    return parts | {"table": hand_at_table(state, state.tables[last.table], current, entry)}
