"""A player who was never out may stand for another who was. Busting that one now would change places."""

from collections.abc import Callable, Sequence
from functools import partial

from tourney.club.questions.pending import Pending
from tourney.club.questions.question import Option, Outcome, Pick, Question
from tourney.errors import Refused
from tourney.floor.actions import corrections
from tourney.floor.figures.entry_names import names_of
from tourney.floor.model import events as ev
from tourney.floor.model.state import State
from tourney.text import _

_MOST_BUTTONS = 6


def ask(pending: Pending, go_on: Callable[[Pending], Question | None]) -> Question | None:
    state, reinstated = pending.before, pending.every(ev.Reinstated)
    if len(reinstated) != 1 or pending.every(ev.BustsCorrected) or state.settings.counts_only:
        return None
    marked = reinstated[0].entry
    if not _others_went_out_since(state, marked):
        return None

    def swapped(entries: Sequence[int]) -> Outcome:
        if len(entries) != 1:
            raise Refused(_("Choose a player from the list."))
        return partial(corrections.swap, marked=marked, really=entries[0])

    names = names_of(state, state.playing)
    return Question(
        "wrong-name",
        _("Did someone else go out instead of {name}?", name=state.name_of(marked)),
        _("If so, choose who, and everyone who went out later keeps their place."),
        [Option("nobody", _("Nobody went out"), lambda: go_on(pending) or pending.step, "go")],
        Pick(names, swapped, several=len(names) > _MOST_BUTTONS),
    )


def _others_went_out_since(state: State, entry: int) -> bool:
    gone = [bust.entry for bust in state.busts if not bust.rebuy]
    return entry in gone[:-1]
