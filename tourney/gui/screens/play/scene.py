"""What a table looks like at one moment, apart from how it is drawn."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from tourney.cards.deck import RANKS, UNKNOWN, Cards
from tourney.cards.odds import Equity
from tourney.cards.reading import describe
from tourney.floor.figures import button
from tourney.floor.model.state import State, Table
from tourney.gui.widgets.cards import NO_CARD
from tourney.gui.widgets.theme import Tone
from tourney.hands import showdown, story
from tourney.hands.hand import Hand
from tourney.text import listed
from tourney.views.hand_view import SeatView, seats_seen_by

_SAID = {"check": "checks", "call": "calls", "bet": "bets", "raise": "raises to"}
_OUT = {"muck": "mucked", "kill": "dead"}
_CROWDED = 9
"""From this many chairs, a call shows only its amount, or neighbours' words would overlap."""


@dataclass(frozen=True)
class Plate:
    """One seat. `says` lies on the felt in front of it."""

    seat: int
    name: str
    status: str
    tone: Tone = "text"
    cards: Cards = ()
    says: str = ""
    says_tone: Tone = "attention"
    marked: bool = False


@dataclass(frozen=True)
class Scene:
    plates: tuple[Plate, ...] = ()
    button: int = 0
    middle: Cards = ()
    """The board or, in Draw, the cards being looked at; `chosen` are those marked to be discarded."""
    chosen: Cards = ()
    numbered: bool = False
    headline: str = ""
    note: str = ""
    chairs: int = 0
    """Empty ones too, so that nobody shifts round the table when a neighbour leaves."""


def by_rank(cards: Cards) -> Cards:
    ranks = [card[0] for card in cards]
    return tuple(sorted(cards, key=lambda card: (-ranks.count(card[0]), -RANKS.find(card[0]))))


def between_hands(state: State, table: Table) -> Scene:
    positions = button.next_hand(table)
    plates = tuple(_resting(state, table, seat, entry) for seat, entry in sorted(table.players.items()))
    note = f"{table.carried:,} waits in the pot" if table.carried else ""
    dealer = positions.button if positions else 0
    return Scene(plates, dealer, headline=table.title, note=note, chairs=table.layout.size)


def of_hand(
    hand: Hand,
    table: Table | None,
    revealed: Collection[int] = (),
    chances: Mapping[int, Equity] | None = None,
    waiting: tuple[Plate, ...] = (),
) -> Scene:
    """Cards stay face down unless they are tabled, or their seat is `revealed`.

    The table may have been resized or removed since the hand was played.
    """
    chairs = max(table.layout.size if table else 0, hand.setup.button, *hand.seats)
    plates = [
        _playing(hand, seat, seat.seat in revealed, chances or {}, chairs >= _CROWDED)
        for seat in seats_seen_by(hand, None)
    ]
    board = (*hand.board, *[NO_CARD] * (5 - len(hand.board))) if hand.setup.game == "holdem" else ()
    seated = tuple(sorted((*plates, *waiting), key=lambda plate: plate.seat))
    return Scene(seated, hand.setup.button, board, headline=_pots(hand), note=_note(hand), chairs=chairs)


def sitting_out(state: State, table: Table, hand: Hand) -> tuple[Plate, ...]:
    others = {seat: entry for seat, entry in table.players.items() if seat not in hand.seats}
    return tuple(Plate(seat, state.name_of(entry), "not dealt in", "faint") for seat, entry in others.items())


def _resting(state: State, table: Table, seat: int, entry: int) -> Plate:
    known = state.entries[entry]
    unsure = known.unsure or (table.mode == "off" and not known.counted)
    says = "away" if known.absent else "penalty" if known.penalty_hands else ""
    return Plate(
        seat,
        state.name_of(entry),
        "not counted" if unsure else f"{known.chips:,}",
        "quiet" if unsure else "text",
        says=says,
    )


def _playing(
    hand: Hand, seat: SeatView, revealed: bool, chances: Mapping[int, Equity], crowded: bool
) -> Plate:
    cards = hand.seats[seat.seat].cards if revealed else seat.cards
    tone: Tone = "attention" if seat.all_in else "text" if seat.live and seat.stack else "faint"
    status = "all in" if seat.all_in else f"{seat.stack:,}"
    if hand.finished and not seat.stack:
        status, tone = "no chips", "danger"
    elif not seat.live and not hand.finished:
        status += f" · {_how_out(hand, seat.seat)}"
    says, says_tone = _says(hand, seat, chances, crowded)
    judging = hand.phase == "showdown" and not hand.setup.deck
    marked = bool(seat.won) or (seat.seat == hand.to_act and not judging)
    return Plate(seat.seat, seat.name, status, tone, by_rank(cards), says, says_tone, marked)


def _how_out(hand: Hand, seat: int) -> str:
    deeds = (deed for deed, who, _, _ in hand.log if who == seat and deed in _OUT)
    return "away" if seat in hand.setup.absent else _OUT.get(next(deeds, ""), "folded")


def _says(hand: Hand, seat: SeatView, chances: Mapping[int, Equity], crowded: bool) -> tuple[str, Tone]:
    if seat.won:
        return f"wins {seat.won:,}", "go"
    if seat.seat in chances:
        return _percent(chances[seat.seat].share), "go"
    deed = _last_deed(hand, seat.seat)
    if seat.bet:
        bare = deed == "check" or (deed == "call" and crowded)
        return f"{'' if bare else _SAID.get(deed, '')} {seat.bet:,}".strip(), "attention"
    if seat.live and not hand.finished and deed == "discard":
        drawn = len(hand.draws[seat.seat].discards)
        return f"drew {drawn}" if drawn else "stands pat", "text"
    return "checks" if deed == "check" and hand.phase == "betting" else "", "text"


def _percent(share: float) -> str:
    """Only a hand that cannot lose shows 100, and only one that cannot win shows 0."""
    return f"{share:.0%}" if share in (0, 1) else f"{min(max(share, 0.01), 0.99):.0%}"


def _last_deed(hand: Hand, seat: int) -> str:
    for deed, who, _, _ in reversed(hand.log):
        if deed == "deal" or (who == seat and deed in (*_SAID, "discard")):
            return deed
    return ""


def _pots(hand: Hand) -> str:
    if hand.ending == "void":
        return "The hand is void"
    pots = [pot.amount for pot in hand.pots if pot.amount]
    if len(pots) < 2:
        return f"Pot {sum(pots) + sum(player.bet for player in hand.players):,}"
    sides = " · ".join(f"{amount:,}" for amount in pots[1:4]) + " …" * (len(pots) > 4)
    return f"Main pot {pots[0]:,}    Side pot{'s' * (len(pots) > 2)} {sides}"


def _note(hand: Hand) -> str:
    if hand.ending == "thrown_in":
        return "Nobody opens, so the pot stays"
    if hand.awards and hand.awards[0].by == "cards":
        return describe(showdown.worths(hand)[next(iter(hand.awards[0].shares))]).capitalize()
    if hand.phase == "showdown" and len(hand.pots) == 1 and (tabled := showdown.worths(hand)):
        return f"To beat: {describe(max(tabled.values()))}"
    pots = [] if hand.finished else hand.pots
    if len(pots) > 1 and (short := [seat for seat in pots[0].seats if seat not in pots[1].seats]):
        plays = "play" if len(short) > 1 else "plays"
        return f"{listed(map(hand.name, short), most=3)} {plays} for {story.pot_name(0, 2)} only"
    return ""


def face_down(cards: Cards) -> bool:
    return all(card == UNKNOWN for card in cards)
