"""What the table asks for while a hand is open, and the labels that depend on the street or the pot."""

from tourney.gui.screens.play import entering
from tourney.gui.screens.play.entering_stud import openers_to_name
from tourney.gui.screens.play.prompt import ACTOR
from tourney.hands import story
from tourney.hands.hand import Hand
from tourney.hands.pot_words import who_wins_pot
from tourney.text import Message, _, pgettext

_DEAL = {
    "flop": Message("Deal the flop"),
    "turn": Message("Deal the turn"),
    "river": Message("Deal the river"),
    "fourth": Message("Deal fourth street"),
    "fifth": Message("Deal fifth street"),
    "sixth": Message("Deal sixth street"),
    "seventh": Message("Deal seventh street"),
}
_IS_DEALT = {
    "flop": Message("The flop is dealt"),
    "turn": Message("The turn is dealt"),
    "river": Message("The river is dealt"),
    "fourth": Message("Fourth street is dealt"),
    "fifth": Message("Fifth street is dealt"),
    "sixth": Message("Sixth street is dealt"),
    "seventh": Message("Seventh street is dealt"),
}


def prompt(hand: Hand, peeking: bool, may_peek: bool) -> str:
    """`ACTOR` stands for the name of whoever is to act."""
    if not hand.setup.deck and hand.undecided_pots:
        question = who_wins_pot(hand, entering.pot_to_award(hand))
        return " ".join([question, _("Click their seat, or press its number")])
    sentence = story.prompt(hand, ACTOR)
    if openers_to_name(hand):
        return _("{prompt}. If someone else is first, click their seat", prompt=sentence)
    if hand.phase != "draw" or not may_peek:
        return sentence
    if peeking:
        cards = hand.variant.hole_cards
        return _("{prompt}. Click those to discard, or press 1 to {last}", prompt=sentence, last=cards)
    return _("{prompt}. Peek to choose them", prompt=sentence)


def street_label(hand: Hand) -> str:
    if hand.setup.deck:
        return str(_DEAL[hand.next_street()])
    return str(_IS_DEALT[hand.next_street()])


def call_label(hand: Hand) -> str:
    if hand.bring_in_due:
        return _("Bring in {chips}", chips=hand.to_call)
    if hand.to_call:
        return _("Call {chips}", chips=hand.to_call)
    return pgettext("betting", "Check")


def raise_label(hand: Hand, total: int) -> str:
    if hand.raise_bounds and hand.bet and hand.setup.bring_in and total == hand.setup.smallest_bet:
        return _("Complete to {chips}", chips=total)
    if hand.raise_bounds and hand.bet:
        return _("Raise to {chips}", chips=total)
    if hand.raise_bounds:
        return _("Bet {chips}", chips=total)
    if hand.bet:
        return pgettext("betting", "Raise")
    return pgettext("betting", "Bet")


def draw_label(count: int) -> str:
    """For the player, at the screen."""
    if count:
        return _("Draw {count}", count=count)
    return _("Stand pat")


def draws_label(count: int) -> str:
    """For whoever enters what a player did with real cards."""
    if count:
        return _("Draws {count}", count=count)
    return _("Stands pat")
