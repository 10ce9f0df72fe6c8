"""A line typed in the window or on a phone is paid as its button would have it, unless it says how.

On the command line nobody can be asked, so there each command has a fixed default.
"""

from tourney.club.actions import commands
from tourney.club.actions.declaration import Action
from tourney.club.actions.money import COLLECT
from tourney.club.actions.new_names import without_waits
from tourney.club.actions.payment_words import method_called, without_payment
from tourney.club.actions.phrase import Phrase
from tourney.club.actions.players import REBUY, REGISTER
from tourney.club.club import club_of
from tourney.club.questions import rebuys
from tourney.club.tournament import Tournament
from tourney.floor.figures.ways_to_pay import usual_method, way_to_enter


def left_open(tournament: Tournament, line: str) -> Action | None:
    """The line's action, if it takes money and the line does not say how it is paid."""
    command = commands.named_in(line)
    if command is None or tournament.state.settings.counts_only:
        return None
    action = command.action
    if not action.sells and action not in (REGISTER, COLLECT):
        return None
    phrase, _waits = without_waits(Phrase(commands.in_english(tournament, line))[1:])
    if action is COLLECT:
        is_said = len(phrase) > 1 and method_called(phrase.words[-1]) is not None
    else:
        is_said = without_payment(phrase)[1] != ""
    if is_said:
        return None
    return action


def usual_payment(tournament: Tournament, action: Action) -> str:
    """The word of the way to pay, where none is chosen."""
    if action is REBUY and rebuys.remembered(club_of(tournament)):
        return rebuys.remembered(club_of(tournament))
    if action is REGISTER:
        return way_to_enter(tournament.state)
    return usual_method(tournament.state)


def way_for(tournament: Tournament, line: str) -> str:
    """What to give `commands.parse` when nobody is asked."""
    action = left_open(tournament, line)
    if action is None:
        return ""
    return usual_payment(tournament, action)
