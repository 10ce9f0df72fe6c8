"""A rebuy for a player who is still in usually follows a knockout, whose bounty somebody has won."""

from collections.abc import Sequence
from functools import partial

from tourney.club.questions.pending import Pending
from tourney.club.questions.question import Outcome, Pick, Question
from tourney.floor.actions import purchases, seating
from tourney.floor.figures.entry_names import names_of
from tourney.floor.model import events as ev
from tourney.floor.model.state import State
from tourney.text import _


def ask(pending: Pending) -> Question | None:
    state, bought = pending.before, pending.every(ev.Bought)
    if len(bought) != 1 or pending.every(ev.Busted):
        return None
    rebuy = bought[0].purchase
    if rebuy.kind != "rebuy" or not rebuy.price.bounty or not _may_have_bust_unseen(state, rebuy.entry):
        return None

    def knocked_out_by(winners: Sequence[int]) -> Outcome:
        return partial(purchases.rebuy, entries=[rebuy.entry], paid=pending.paid_by, by=winners)

    rivals = seating.table_mates(state, [rebuy.entry]) or state.playing.keys() - {rebuy.entry}
    return Question(
        "bounty-on-rebuy",
        _("Who knocked out {name}?", name=state.name_of(rebuy.entry)),
        who_won_hint(state),
        [],
        Pick(names_of(state, rivals), knocked_out_by, several=True),
    )


def who_won_hint(state: State) -> str:
    hint = _("Tick who won the pot: two if they split it, or nobody if you do not know.")
    if state.settings.bounty:
        return " ".join([hint, _("With nobody ticked, the bounty goes to the champion.")])
    return hint


def _may_have_bust_unseen(state: State, entry: int) -> bool:
    """Where the app runs the hands, it records each bust itself."""
    if not state.started or state.finished or state.settings.counts_only or entry not in state.playing:
        return False
    seat = state.seats.get(entry)
    return seat is None or state.tables[seat.table].mode == "off"
