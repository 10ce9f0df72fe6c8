"""A hand in words, as a player at the table reads it on their phone."""

from msgspec import Struct

from tourney.hands.hand import Hand
from tourney.text import _, ngettext, number_text, pgettext, signed_text
from tourney.views.hand_view import HandView, SeatView


class SeatWords(Struct, frozen=True):
    stack: str
    bet: str
    """Once the hand is over, what they won."""


class HandWords(Struct, frozen=True):
    pot: str
    prompt: str
    seats: tuple[SeatWords, ...]
    buttons: dict[str, str]
    """By the kind of move."""
    draws: tuple[str, ...]
    """The button for a draw, by the number of cards thrown."""


def hand_words(hand: HandView) -> HandWords:
    return HandWords(
        pot=_pot(hand),
        prompt=_prompt(hand),
        seats=tuple(SeatWords(_stack(seat), _bet(hand, seat)) for seat in hand.seats),
        buttons={kind: _button(hand, kind) for kind in hand.may},
        draws=tuple(_draw_button(cards) for cards in range(hand.most_discards + 1)),
    )


def deal_button(hand: Hand | None) -> str:
    if hand is None:
        return pgettext("deal cards", "Deal")
    if hand.phase != "deal":
        return _("Deal the next hand")
    if not hand.board:
        return _("Deal the flop")
    if len(hand.board) == 3:
        return _("Deal the turn")
    return _("Deal the river")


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


def _pot(hand: HandView) -> str:
    chips = sum(hand.pots)
    if hand.phase == "betting":
        chips += sum(seat.bet for seat in hand.seats)
    return _("Hand {number} · pot {chips}", number=hand.number, chips=chips)


def _prompt(hand: HandView) -> str:
    if "discard" in hand.may:
        return ngettext(
            "Your draw: tap up to {count} card to throw",
            "Your draw: tap up to {count} cards to throw",
            hand.most_discards,
        )
    if hand.may and hand.to_call:
        return _("Your turn: {chips} to call", chips=hand.to_call)
    if hand.may:
        return _("Your turn")
    for seat in hand.seats:
        if seat.seat == hand.to_act:
            return _("Waiting for {name}", name=seat.name)
    return hand.prompt


def _stack(seat: SeatView) -> str:
    if seat.all_in:
        return _("All in")
    return number_text(seat.stack)


def _bet(hand: HandView, seat: SeatView) -> str:
    if hand.phase == "over" and seat.won:
        return signed_text(seat.won)
    if hand.phase != "over" and seat.bet:
        return number_text(seat.bet)
    return ""


def _button(hand: HandView, kind: str) -> str:
    match kind:
        case "fold":
            return pgettext("poker move", "Fold")
        case "check":
            return pgettext("poker move", "Check")
        case "call":
            return _("Call {chips}", chips=hand.to_call)
        case "show":
            return pgettext("poker move", "Show")
        case "muck":
            return pgettext("poker move", "Muck")
        case "discard":
            return _draw_button(0)
    return _raise_button(hand)


def _raise_button(hand: HandView) -> str:
    assert hand.raise_bounds
    least, most = hand.raise_bounds
    if least == most and hand.is_bet_into:
        return _("Raise to {chips}", chips=least)
    if least == most:
        return _("Bet {chips}", chips=least)
    if hand.is_bet_into:
        return _("Raise…")
    return _("Bet…")


def _draw_button(cards: int) -> str:
    if cards:
        return ngettext("Draw {count}", "Draw {count}", cards)
    return _("Stand pat")
