"""Two actions that are one key or one click away, and hard to put right at a real table."""

from functools import partial

from tourney.club.questions.pending import Pending
from tourney.club.questions.question import Option, Question
from tourney.floor.actions import eliminations
from tourney.floor.model import events as ev
from tourney.text import _, listed, ngettext


def ask_before_redraw(pending: Pending) -> Question | None:
    """A house rule that was just set aside has asked already."""
    state = pending.before
    if not state.drawn or pending.override or pending.every(ev.Started):
        return None
    if any(event.draw for event in pending.every(ev.Seated)):
        title, button = _("Draw everyone's seat again?"), _("Draw again")
        text = _("The seats are drawn already. Everyone would get up and take a new one.")
    elif pending.every(ev.Seated) and any(not each.last_hand for each in pending.every(ev.ButtonPlaced)):
        title, button = _("Move everyone to one table?"), _("Draw the seats")
        text = _("All who are left fit at one table (the final table). Everyone draws a new seat there.")
    else:
        return None
    return Question("redraw", title, text, [Option("draw", button, pending.as_it_is, "attention")])


def ask_before_refund(pending: Pending) -> Question | None:
    state = pending.before
    entries = [event.entry for event in pending.every(ev.Withdrew)]
    if not entries or not state.started or pending.override or state.settings.counts_only:
        return None
    names = listed(map(state.name_of, entries), most=4)
    title, button = _("Refund {names}?", names=names), _("Withdraw and refund")
    if not any(state.paid_in.get(state.entries[entry].player) for entry in entries):
        title, button = _("Take {names} out of the tournament?", names=names), _("Erase the entry")
    text = ngettext(
        "The entry is erased, as if never made: no place, and its money leaves the prizes.",
        "The entries are erased, as if never made: no places, and their money leaves the prizes.",
        len(entries),
    )
    outcome = _("If you go ahead: {outcome}", outcome=pending.tournament.try_out(pending.step).text)
    options = [Option("refund", button, pending.as_it_is, "danger")]
    if len(entries) == 1:
        went_home = partial(eliminations.forfeit, entry=entries[0])
        options.append(Option("home", _("Went home, no refund"), lambda: went_home))
    return Question("withdraw", title, f"{text}\n{outcome}", options)
