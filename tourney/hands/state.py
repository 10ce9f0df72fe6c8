"""Where a hand stands. The rules that change it are in the files beside this one."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal

from tourney.cards.deck import Card, Cards
from tourney.errors import Refused
from tourney.hands.moves import Move
from tourney.hands.setup import Setup, variant_of
from tourney.text import Message, _, decimal_text, number_text

if TYPE_CHECKING:
    from random import Random

    from tourney.hands.pots import Award

Phase = Literal["betting", "deal", "draw", "showdown", "over"]
Ending = Literal["", "unopposed", "showdown", "thrown_in", "void"]
Entry = tuple[str, int, int, Any]
"""What came of a move: the deed, the seat, the chips, and whether it was all in, or the cards, or words."""
Winners = tuple[tuple[int, ...], ...]
"""A pot's winning seats by each of the game's rankings."""

NOT_ACTED = -1
_TO_BE_DEALT = {
    "flop": Message("the flop is to be dealt"),
    "turn": Message("the turn is to be dealt"),
    "river": Message("the river is to be dealt"),
    "fourth": Message("fourth street is to be dealt"),
    "fifth": Message("fifth street is to be dealt"),
    "sixth": Message("sixth street is to be dealt"),
    "seventh": Message("seventh street is to be dealt"),
}


class Player:
    __slots__ = (
        "acted_at", "ante", "bet", "blind", "cards", "checked_into", "live", "position", "put_in", "seat",
        "shown", "stack",
    )  # fmt: skip

    def __init__(self, position: int, seat: int, stack: int, cards: Cards) -> None:
        self.position = position
        self.seat = seat
        self.stack = stack
        self.cards = cards
        self.bet = 0  # in front of the player, this round
        self.put_in = 0  # in the pot from earlier rounds, where others had to match it
        self.ante = self.blind = 0  # as paid, which may be short
        self.acted_at = NOT_ACTED  # the bet as it stood after the player's last action this round
        self.checked_into: tuple[int, int] | None = None  # the street and bet to which "check" was said early
        self.live = True
        self.shown = False

    @property
    def all_in(self) -> bool:
        return self.live and not self.stack


class Draw:
    """One player's exchange of cards."""

    __slots__ = ("dealt", "discards", "kept", "reusable", "seat", "street")

    def __init__(
        self, seat: int, street: int, dealt: Cards, discards: Cards, kept: Cards, reusable: set[Card]
    ) -> None:
        self.seat, self.street = seat, street
        self.dealt = dealt
        self.discards = discards
        self.kept = kept
        self.reusable = reusable  # cards seen before that may yet turn up in this hand


class State:
    __slots__ = (
        "aggressor", "all_draws", "awards", "before_raise", "bet", "bets_made", "big_bet_option", "board",
        "bring_in_due", "burned", "burns", "dead_money", "discards", "draws", "early", "ending", "face_up",
        "first", "fixed_limit", "full_bet", "live", "log", "moves", "named", "opener", "phase", "players",
        "queue", "raise_size", "reshuffled", "rng", "seats", "seen", "setup", "street", "stub", "stub_size",
        "unposted", "variant",
    )  # fmt: skip

    players: list[Player]
    """Clockwise from the button's left."""
    live: list[Player]
    """Those of them who still hold cards. Only `put_out` changes it."""
    seats: dict[int, Player]
    queue: list[Player]
    """Those still to bet, draw or show, in order."""
    phase: Phase
    bet: int
    """The amount to match this round."""
    raise_size: int
    full_bet: int
    """Fixed limit: the bet without all-ins too small to count."""
    bets_made: int
    aggressor: Player | None
    before_raise: tuple[int, int, int, Player | None]
    unposted: int
    """What short and dead blinds left unpaid."""
    stub: list[Card]
    stub_size: int
    """Counted even where the cards are real and `stub` is empty."""

    def __init__(self, setup: Setup, rng: Random | None) -> None:
        self.variant = variant_of(setup)
        self.setup = setup
        self.fixed_limit = setup.limit == "fixed_limit"
        self.rng = rng
        self.moves: list[Move] = []
        self.log: list[Entry] = []
        self.street = 0
        self.ending: Ending = ""
        self.dead_money = setup.carried_pot  # in the main pot, matched by nobody
        self.opener: Player | None = None
        self.early: dict[int, tuple[Move, int]] = {}  # actions out of turn, with the bet that each faced
        self.board: Cards = ()
        self.seen: set[Card] = set()
        self.burned = self.reshuffled = self.face_up = self.bring_in_due = False
        self.first = 0  # stud: the position that opened this round
        self.big_bet_option = 0  # stud: the larger bet that an open pair allows
        self.burns: Cards = ()  # stud: they may be needed for the last street
        self.discards: Cards = ()  # discards not yet shuffled back
        self.draws: dict[int, Draw] = {}  # each seat's latest
        self.all_draws: tuple[Draw, ...] = ()
        self.named: dict[int, Winners] = {}
        self.awards: list[Award] = []

    def name(self, seat: int) -> str:
        return self.setup.names.get(seat) or _("Seat {number}", number=str(seat))

    def chips(self, amount: int) -> str:
        places = self.setup.decimals
        if not places:
            return number_text(amount)
        # A float would lose digits of a large amount, so only the fraction goes through one.
        whole, fraction = divmod(amount, 10**places)
        return number_text(whole) + decimal_text(fraction / 10**places, places)[1:]

    def up_cards(self, player: Player) -> Cards:
        """The cards that were dealt to this player face up."""
        if self.variant.up_cards is None:
            return ()
        return player.cards[self.variant.up_cards]

    def live_players(self) -> list[Player]:
        return self.live.copy()

    def put_out(self, player: Player) -> None:
        player.live = False
        self.live.remove(player)

    def clockwise(self, first: int) -> list[Player]:
        return self.players[first:] + self.players[:first]

    def live_player(self, seat: int) -> Player:
        """The player in this seat, or whose turn it is if the seat is 0, who must still hold cards."""
        if seat:
            player = self.seats.get(seat)
        elif self.queue:
            player = self.queue[0]
        else:
            raise Refused(_("It is nobody's turn: {awaited}.", awaited=self.awaited()))
        if player is None:
            raise Refused(_("{name} was not dealt in.", name=self.name(seat)))
        if not player.live:
            raise Refused(_("{name} is out of the hand.", name=self.name(seat)))
        return player

    def in_turn(self, phase: Literal["betting", "draw"], seat: int) -> Player:
        if self.phase == phase and (not seat or seat == self.queue[0].seat):
            return self.queue[0]
        if self.phase == phase:
            name = self.name(self.live_player(seat).seat)
            raise Refused(_("{name} is out of turn: {awaited}.", name=name, awaited=self.awaited()))
        if phase == "betting":
            raise Refused(_("Nobody may bet now: {awaited}.", awaited=self.awaited()))
        raise Refused(_("Nobody may draw now: {awaited}.", awaited=self.awaited()))

    def next_street(self) -> str:
        return self.variant.streets[self.street + 1].name

    def awaited(self) -> str:
        """What the hand is waiting for, as a clause to follow a colon."""
        match self.phase:
            case "betting":
                return _("{name} is to act", name=self.name(self.queue[0].seat))
            case "draw":
                return _("{name} is to draw", name=self.name(self.queue[0].seat))
            case "deal":
                return str(_TO_BE_DEALT[self.next_street()])
            case "showdown":
                return _("the hand is at showdown")
            case "over":
                return _("the hand is over")
