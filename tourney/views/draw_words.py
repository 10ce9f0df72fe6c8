"""How far a draw game has got, for the phones and the Play screen."""

from tourney.hands.hand import Hand
from tourney.text import _, ngettext


def draw_stage(hand: Hand) -> str:
    """Empty unless the game has several draws."""
    draws = _draws_in(hand)
    if draws < 2 or hand.phase not in ("draw", "betting"):
        return ""
    if hand.phase == "draw":
        return _("Draw {number} of {total}", number=hand.street, total=draws)
    if hand.street < draws:
        return ngettext("{count} draw to come", "{count} draws to come", draws - hand.street)
    return _("No more draws")


def drew(hand: Hand, seat: int) -> str:
    """What a player took, from their draw to the end of the betting that follows it."""
    draw = hand.draws.get(seat)
    if draw is None or draw.street != hand.street or hand.phase not in ("draw", "betting"):
        return ""
    if draw.discards:
        return _("drew {count}", count=len(draw.discards))
    return _("stands pat")


def draw_text(cards: int) -> str:
    if cards:
        return ngettext("Draw {count}", "Draw {count}", cards)
    return _("Stand pat")


def next_draw(hand: Hand, seat: int) -> int:
    """Which draw this player makes next, from 1; 0 if they have none left."""
    if hand.finished or not hand.seats[seat].live:
        return 0
    if hand.phase == "draw" and hand.seats[seat] in hand.queue:
        return hand.street
    if hand.street < _draws_in(hand):
        return hand.street + 1
    return 0


def _draws_in(hand: Hand) -> int:
    return sum(street.draw for street in hand.variant.streets)
