"""Two desks hear of one rebuy, and both enter it."""

from collections.abc import Callable

from tourney.club import signing
from tourney.club.questions.pending import Pending
from tourney.club.questions.question import Option, Question
from tourney.club.row_text import action_text
from tourney.floor.actions.action import Context
from tourney.floor.model import events as ev
from tourney.floor.model.clock import MINUTE
from tourney.floor.model.state import State
from tourney.store.tournaments import LogRow
from tourney.text import _
from tourney.text.dates import time_of_day

_JUST_NOW = 3 * MINUTE


def ask(pending: Pending, ask_next: Callable[[Pending], Question | None]) -> Question | None:
    row = _sold_elsewhere(pending)
    if row is None:
        return None
    text = f"{time_of_day(row.at)} {action_text(row, pending.before)}"
    options = [
        Option("same", _("It is the same one"), lambda: _nothing, "go"),
        Option("another", _("Sell another"), lambda: ask_next(pending) or pending.step),
    ]
    return Question("sold-twice", _("Another desk has just entered this."), text, options)


def _sold_elsewhere(pending: Pending) -> LogRow | None:
    """Whoever has gone out since does need another. Several sold at once are not all one slip."""
    state, bought = pending.before, pending.every(ev.Bought)
    if len(bought) != 1 or state.settings.counts_only:
        return None
    new = bought[0].purchase
    if new.kind not in ("rebuy", "addon") or new.entry in state.out:
        return None
    for row in reversed(pending.tournament.standing_rows()):
        if row.at < new.at - _JUST_NOW:
            break
        for old in (event.purchase for event in row.events if isinstance(event, ev.Bought)):
            same = (old.kind, old.entry) == (new.kind, new.entry) and state.purchases.get(old.id) == old
            if same and signing.device_of(row) != signing.device_now():
                return row
    return None


def _nothing(state: State, ctx: Context) -> list[ev.Event]:
    return []
