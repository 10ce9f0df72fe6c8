"""The words on the felt: under a name, in front of a seat, and in the middle."""

from collections.abc import Mapping

from tourney.cards.odds import Equity
from tourney.gui.widgets.theme import Tone
from tourney.hands.hand import Hand
from tourney.text import Message, _, listed, ngettext, number_text, pgettext
from tourney.views.chances import chance_text
from tourney.views.draw_words import draw_stage, drew
from tourney.views.hand_view import SeatView
from tourney.views.showdown_words import best_hands, to_beat

_BETS = {
    "call": Message("calls {chips}"),
    "bet": Message("bets {chips}"),
    "raise": Message("raises to {chips}"),
}
_SIDE_POTS_SHOWN = 3


def status(hand: Hand, seat: SeatView) -> tuple[str, Tone]:
    """What stands under the name."""
    if hand.finished and not seat.stack:
        return _("no chips"), "danger"
    if seat.all_in:
        return _("all in"), "attention"
    stack = number_text(seat.stack)
    if not seat.live and not hand.finished:
        return f"{stack} · {_how_out(hand, seat.seat)}", "faint"
    if seat.live and seat.stack:
        return stack, "text"
    return stack, "faint"


def _how_out(hand: Hand, seat: int) -> str:
    if seat in hand.setup.absent:
        return _("away")
    for deed, who, _amount, _detail in hand.log:
        if who == seat and deed == "muck":
            return _("mucked")
        if who == seat and deed == "kill":
            return pgettext("a player's hand", "dead")
    return _("folded")


def says(hand: Hand, seat: SeatView, chances: Mapping[int, Equity], crowded: bool) -> tuple[str, Tone]:
    """What lies in front of the seat."""
    if seat.won:
        return _("wins {chips}", chips=seat.won), "go"
    if seat.seat in chances:
        return chance_text(chances[seat.seat].share), "go"
    deed = _last_deed(hand, seat.seat)
    if seat.bet:
        if deed == "raise" and hand.setup.bring_in and seat.bet == hand.setup.smallest_bet:
            return number_text(seat.bet), "attention"
        if deed not in _BETS or (deed == "call" and crowded):
            return number_text(seat.bet), "attention"
        return _BETS[deed].format(chips=seat.bet), "attention"
    if seat.live and deed == "discard":
        return drew(hand, seat.seat), "text"
    if deed == "check" and hand.phase == "betting":
        return _("checks"), "text"
    return "", "text"


def _last_deed(hand: Hand, seat: int) -> str:
    for deed, who, _amount, _detail in reversed(hand.log):
        if deed == "deal" or (who == seat and deed in (*_BETS, "check", "discard")):
            return deed
    return ""


def headline(hand: Hand) -> str:
    if hand.ending == "void":
        return _("The hand is void")
    pots = [pot.amount for pot in hand.pots if pot.amount]
    if len(pots) < 2:
        return _("Pot {chips}", chips=sum(pots) + sum(player.bet for player in hand.players))
    main, *sides = pots
    amounts = " · ".join(number_text(amount) for amount in sides[:_SIDE_POTS_SHOWN])
    if len(sides) > _SIDE_POTS_SHOWN:
        amounts += " …"
    side_pots = ngettext("Side pot {amounts}", "Side pots {amounts}", len(sides), amounts=amounts)
    return "    ".join([_("Main pot {chips}", chips=main), side_pots])


def note(hand: Hand) -> str:
    if hand.ending == "thrown_in":
        return _("Nobody opens, so the pot stays")
    if hand.awards and hand.awards[0].by == "cards":
        return standing_alone(best_hands(hand, hand.awards[0].pot.seats))
    if to_beat(hand):
        return to_beat(hand)
    if draw_stage(hand) and (hand.phase == "draw" or len(hand.pots) < 2):
        return draw_stage(hand)
    if hand.finished or len(hand.pots) < 2:
        return ""
    short = [hand.name(seat) for seat in hand.pots[0].seats if seat not in hand.pots[1].seats]
    if not short:
        return ""
    return ngettext(
        "{names} plays for the main pot only",
        "{names} play for the main pot only",
        len(short),
        names=listed(short, most=3),
    )


def standing_alone(description: str) -> str:
    """A hand's description begins with a capital where it is a line of its own."""
    return description[:1].upper() + description[1:]
