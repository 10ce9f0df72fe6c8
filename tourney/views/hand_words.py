"""A player's own part in a hand, worded for their phone: what they hold, and what they may do."""

from msgspec import Struct

from tourney.cards.deck import Cards
from tourney.club.play.seat_moves import choices
from tourney.club.play.table import Current
from tourney.club.play.turn_clock import is_judged_at_the_table
from tourney.hands.drawing import most_discards
from tourney.hands.hand import Hand
from tourney.hands.pot_words import who_wins_pot
from tourney.text import Message, _, listed, ngettext, pgettext
from tourney.views.draw_words import draw_text, next_draw
from tourney.views.showdown_words import muck_question

_DEAL_STREET = {
    "flop": Message("Deal the flop"),
    "turn": Message("Deal the turn"),
    "river": Message("Deal the river"),
    "fourth": Message("Deal fourth street"),
    "fifth": Message("Deal fifth street"),
    "sixth": Message("Deal sixth street"),
    "seventh": Message("Deal seventh street"),
}
_PLAIN_MOVES = {
    "fold": Message("Fold", "poker move"),
    "check": Message("Check", "poker move"),
    "show": Message("Show", "poker move"),
    "muck": Message("Muck", "poker move"),
}


class MoveButton(Struct, frozen=True):
    do: str
    label: str
    amount: int = 0
    """A raise without one is sized by the player."""
    all_in: bool = False
    question: str = ""
    """To be asked before a hand that could win is mucked."""


class Sizing(Struct, frozen=True):
    least: int
    most: int
    step: int
    all_in: int
    """The total that takes every chip."""
    sizes: list[tuple[int, str]]
    is_raise: bool


class OwnHand(Struct, frozen=True):
    seat: int | None
    prompt: str
    holding: str = ""
    """`a pair of aces`, once there are cards enough to say."""
    drawn: Cards = ()
    buttons: tuple[MoveButton, ...] = ()
    sizing: Sizing | None = None
    draws: tuple[str, ...] = ()
    """The button for a draw, by the number of cards thrown."""
    all_in_question: str = ""
    next_draw: int = 0
    most_thrown: int = 0
    """Cards may be marked for the next draw before it is the player's turn."""


class PotToAward(Struct, frozen=True):
    question: str
    players: list[tuple[int, str]]
    has_low: bool


def own_hand(current: Current, entry: int) -> OwnHand:
    hand, seat = current.hand, current.seat_of(entry)
    if seat is None:
        return OwnHand(None, _waiting_for(hand))
    holding, drawn = _holding(hand, seat), _drawn(hand, seat)
    coming, most_thrown = next_draw(hand, seat), 0
    if coming and hand.setup.deck:
        most_thrown = most_discards(hand, hand.seats[seat])
    if seat != hand.to_act or not choices(hand):
        return OwnHand(seat, _waiting_for(hand), holding, drawn, next_draw=coming, most_thrown=most_thrown)
    draws: tuple[str, ...] = ()
    if hand.phase == "draw":
        draws = tuple(map(draw_text, range(hand.most_discards + 1)))
    return OwnHand(
        seat,
        _your_turn(hand),
        holding,
        drawn,
        buttons=tuple(button for kind in choices(hand) for button in _buttons(hand, kind)),
        sizing=_sizing(hand),
        draws=draws,
        all_in_question=_("Go all in with your last {chips}?", chips=hand.seats[seat].stack),
        next_draw=coming,
        most_thrown=most_thrown,
    )


def pot_to_award(hand: Hand) -> PotToAward | None:
    if not is_judged_at_the_table(hand):
        return None
    number = hand.undecided_pots[0]
    players = [(seat, hand.name(seat)) for seat in sorted(hand.pots[number].seats)]
    return PotToAward(who_wins_pot(hand, number), players, len(hand.variant.rankings) > 1)


def deal_button(current: Current | None, left_out: list[str]) -> str:
    """`left_out` are those who have asked to buy back in."""
    if current is None:
        return pgettext("deal cards", "Deal")
    if current.result_undone:
        return _("Let the result stand")
    if current.hand.phase == "deal":
        return str(_DEAL_STREET[current.hand.next_street()])
    if left_out:
        return _("Deal without {names}", names=listed(left_out, most=3))
    return _("Deal the next hand")


def open_button(hand: Hand) -> str:
    if hand.bring_in_due:
        return _("I have the bring-in")
    return _("I am first to act")


def bet_sizes(hand: Hand) -> list[tuple[int, str]]:
    """The usual sizes as totals, for the player who may raise. Equal ones share a button."""
    assert hand.raise_bounds and hand.to_act
    least, most = hand.raise_bounds
    player = hand.seats[hand.to_act]
    sizes = {
        hand.pot_fraction(1, 2): _("½ pot"),
        hand.pot_fraction(1): _("Pot"),
        least: pgettext("size of a bet", "Least"),
    }
    if most == player.stack + player.bet:
        sizes[most] = _("All in")
    return sorted((total, name) for total, name in sizes.items() if total is not None)


def _sizing(hand: Hand) -> Sizing | None:
    if hand.raise_bounds is None:
        return None
    player, step = hand.queue[0], max(hand.setup.smallest_chip, hand.setup.smallest_bet)
    return Sizing(*hand.raise_bounds, step, player.stack + player.bet, bet_sizes(hand), bool(hand.bet))


def _holding(hand: Hand, seat: int) -> str:
    player = hand.seats[seat]
    too_few = len(player.cards + hand.board) < 5 and not hand.variant.most_drawn
    if not (hand.setup.deck and player.live) or too_few or (hand.variant.has_board and not hand.board):
        return ""
    described = []
    for ranking in hand.variant.rankings:
        worth = ranking.strength(player.cards, hand.board)
        if worth:
            described.append(ranking.describe(worth))
        else:
            described.append(_("no low"))
    return " · ".join(described)


def _drawn(hand: Hand, seat: int) -> Cards:
    if seat not in hand.draws or not hand.setup.deck:
        return ()
    return tuple(card for card in hand.seats[seat].cards if card not in hand.draws[seat].kept)


def _waiting_for(hand: Hand) -> str:
    if hand.to_act is None or is_judged_at_the_table(hand):
        return ""
    return _("Waiting for {name}", name=hand.name(hand.to_act))


def _your_turn(hand: Hand) -> str:
    if hand.phase == "draw" and hand.setup.deck:
        return ngettext(
            "Your draw: tap up to {count} card to throw",
            "Your draw: tap up to {count} cards to throw",
            hand.most_discards,
        )
    if hand.phase == "draw":
        return _("How many cards do you draw?")
    if not hand.setup.deck and len(hand.possible_openers) > 1:
        return _("Your turn, if your cards are first to act")
    if hand.to_call and not hand.bring_in_due:
        return _("Your turn: {chips} to call", chips=hand.to_call)
    return _("Your turn")


def _buttons(hand: Hand, kind: str) -> list[MoveButton]:
    if kind == "muck":
        return [MoveButton(kind, str(_PLAIN_MOVES[kind]), question=muck_question(hand))]
    if kind in _PLAIN_MOVES:
        return [MoveButton(kind, str(_PLAIN_MOVES[kind]))]
    if kind == "discard":
        return [MoveButton(kind, draw_text(0))]
    if kind == "raise":
        return _raise_buttons(hand)
    if hand.bring_in_due:
        return [MoveButton(kind, _("Bring in {chips}", chips=hand.to_call))]
    if hand.to_call == hand.queue[0].stack:
        return [MoveButton(kind, _("Call {chips}, all in", chips=hand.to_call), all_in=True)]
    return [MoveButton(kind, _("Call {chips}", chips=hand.to_call))]


def _raise_buttons(hand: Hand) -> list[MoveButton]:
    """In fixed limit an open pair gives two sizes, and nothing between them."""
    assert hand.raise_bounds
    totals, player = sorted(set(hand.raise_bounds)), hand.queue[0]
    if len(totals) == 1 or hand.setup.limit == "fixed_limit":
        whole = player.stack + player.bet
        return [MoveButton("raise", _raise_label(hand, total), total, total == whole) for total in totals]
    if hand.bet:
        return [MoveButton("raise", _("Raise…"))]
    return [MoveButton("raise", _("Bet…"))]


def _raise_label(hand: Hand, total: int) -> str:
    if total == hand.queue[0].stack + hand.queue[0].bet:
        return _("All in for {chips}", chips=total)
    if hand.setup.bring_in and hand.bet and total == hand.setup.smallest_bet:
        return _("Complete to {chips}", chips=total)
    if hand.bet:
        return _("Raise to {chips}", chips=total)
    return _("Bet {chips}", chips=total)
