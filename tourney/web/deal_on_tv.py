"""Shows the room a deal from the director's phone, before anyone has agreed to it."""

from tourney.club import proposed_deal
from tourney.club.questions.pending import tried_out
from tourney.club.tournament import Step, Tournament
from tourney.errors import Refused
from tourney.floor.model.events import DealMade
from tourney.text import _

SHOW = {"show-deal-by-chips": "deal-by-chips", "show-deal-by-amounts": "deal-by-amounts"}
"""Each order, and the action whose form it reads."""
HIDE = "hide-deal"


def show(tournament: Tournament, step: Step) -> str:
    """Nothing is agreed yet, so no house rule stands in its way."""
    for made in tried_out(tournament, step, "proposed").every(DealMade):
        if made.deal and made.deal.amounts:
            proposed_deal.propose(tournament, made.deal.amounts, made.deal.held_back)
            if proposed_deal.proposed(tournament):
                return _("The proposed deal is on the TV.")
    raise Refused(_("This deal cannot be shown on the TV."))


def hide(tournament: Tournament) -> str:
    proposed_deal.withdraw(tournament)
    return _("The proposed deal is off the TV.")
