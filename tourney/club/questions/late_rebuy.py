"""A rebuy long after the bust was either forgotten, or brings the player back in."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from tourney.club.questions.pending import Pending
from tourney.club.questions.question import Option, Question
from tourney.floor.actions import forgotten_rebuys
from tourney.floor.model import events as ev
from tourney.text import _, listed


def ask(pending: Pending, go_on: Callable[[Pending], Question | None]) -> Question | None:
    state = pending.before
    entries = [each.purchase.entry for each in pending.every(ev.Bought) if each.purchase.kind == "rebuy"]
    brings_back = bool(pending.every(ev.BustsCorrected))
    is_over = forgotten_rebuys.is_over(state)
    if not (entries and brings_back and (is_over or _is_long_after(pending, entries))):
        return None
    forgotten = partial(forgotten_rebuys.add, entries=entries, paid=pending.paid_by)
    options = [
        Option("forgotten", _("Add it, and keep the places"), lambda: forgotten),
        Option("play_on", _("Play on"), lambda: go_on(pending) or pending.step),
    ]
    if not (pending.override or state.past):  # rebuys are still open, so the last bust was hardly the end
        options.reverse()
    names = listed(map(state.name_of, entries), most=4)
    text = _("Playing on brings {names} back in, and those who went out since lose a place.", names=names)
    if is_over:
        text = _("The night is over. Playing on brings {names} back in, and nobody has won yet.", names=names)
    return Question(
        "late_rebuy", _("Was this rebuy forgotten?"), text, [replace(options[0], kind="go"), options[1]]
    )


def _is_long_after(pending: Pending, entries: Sequence[int]) -> bool:
    """Against a house rule, with others out since. Where the app runs the hands, no rebuy goes unseen."""
    state = pending.before
    if not pending.override or state.finished or any(table.mode != "off" for table in state.tables.values()):
        return False
    latest = next((bust for bust in reversed(state.busts) if not bust.rebuy), None)
    return latest is not None and all(n in state.out and state.out[n].tie != latest.tie for n in entries)
