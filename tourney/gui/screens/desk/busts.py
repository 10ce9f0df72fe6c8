"""The panels for going out, and for mending a bust that was put down wrong."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial

from tourney.club.questions.bounty_on_rebuy import who_won_hint
from tourney.errors import Refused
from tourney.floor.actions import corrections, eliminations, seating
from tourney.floor.actions.eliminations import Loser
from tourney.floor.figures import cutoffs, persons, places
from tourney.floor.figures.entry_names import names_of
from tourney.floor.model.records import Bust
from tourney.floor.model.state import State
from tourney.gui.screens.desk.players import whereabouts
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.shell.questions import ask_first
from tourney.gui.shell.rebuys import sell_rebuy
from tourney.gui.widgets import Form, Label, Panel, Picker
from tourney.text import Message, _, either, listed, ngettext
from tourney.text.dates import time_of_day

_WHO = Message("Who won their chips? Click, or type a few letters")
_WIDE = 640
"""Room for that hint in a longer language."""


def pick(
    panel: Panel,
    state: State,
    entries: Iterable[int],
    hint: str,
    *,
    multiple: bool = False,
    lines: int = 7,
    near: Iterable[int] = (),
) -> Picker[int]:
    """By name, but first those at the tables of the players `near`."""
    entries = list(entries)
    mates = seating.table_mates(state, list(near))
    by_name, notes = names_of(state, entries), whereabouts(state, entries)
    names = {entry: by_name[entry] for entry in sorted(by_name, key=lambda entry: entry not in mates)}
    lines = min(lines, max(2, len(names)))
    picker = Picker(panel.body, names, notes=notes, hint=hint, multiple=multiple, lines=lines, first=mates)
    picker.pack(fill="x")
    return picker


def picked(picker: Picker[int]) -> int:
    if picker.value is None:
        raise Refused(_("Choose a player from the list."))
    return picker.value


def bust(app: PanelHost, entries: Sequence[int]) -> None:
    """One player or several on one hand, with who won their chips."""
    state = app.require_tournament().state
    title = ngettext("{names} out", "{names} out", len(entries), names=listed(map(state.name_of, entries)))
    panel = app.panel(title, who_won_hint(state), width=_WIDE)
    rivals = _rivals(state, entries)
    winners = pick(panel, state, rivals, str(_WHO), multiple=True, lines=7, near=entries)
    if len(rivals) == 1:
        winners.tick(rivals)

    def go_out() -> None:
        losers = [Loser(entry, by=tuple(_winners(state, winners))) for entry in entries]
        ask_first.act(app, partial(eliminations.eliminate, losers=losers), panel.close)

    panel.confirm_with(_("Bust out"), go_out, closes_itself=True)
    if cutoffs.is_open(state, app.club.now(), "rebuy"):
        panel.add_button(_("Bust and rebuy"), lambda: sell_rebuy(app, entries, _winners(state, winners)))


def several(app: PanelHost, entries: Sequence[int]) -> None:
    state = app.require_tournament().state
    panel = app.panel(_("Several out on one hand"), _("Tick everyone who went out."))
    picker = pick(
        panel, state, state.playing, _("Type a few letters, then a comma"), multiple=True, near=entries
    )
    picker.tick(entry for entry in entries if entry in state.playing)

    def go_on() -> None:
        losers = picker.values
        if len(losers) < 2:
            raise Refused(_("Tick at least two players."))
        panel.close()
        bust(app, losers)

    panel.confirm_with(_("Next"), go_on)


def credit(app: PanelHost, entry: int) -> None:
    """Asks which bust only of someone who has gone out more than once."""
    state = app.require_tournament().state
    panel = app.panel(_("Who knocked out {name}?", name=state.name_of(entry)), width=_WIDE)
    busts = dict(enumerate(persons.busts_of(state, entry), 1))
    which, lines = None, 8
    if len(busts) > 1:
        lines = 6
        form = Form(panel.body)
        form.pack(fill="x")
        options = {number: _bust_line(state, number, bust) for number, bust in busts.items()}
        which = form.choice(_("Which bust"), options, _likeliest(state, busts))
    others = [other for other in state.latest.values() if not persons.same_person(state, entry, other)]
    winners = pick(panel, state, others, str(_WHO), multiple=True, lines=lines, near=[entry])
    if len(busts) == 1 and busts[1].by:
        on_record = listed(map(state.name_of, busts[1].by))
        Label(panel.body, _("On record: {names}", names=on_record), "small", "quiet").pack(anchor="w")

    def save() -> None:
        app.act(corrections.credit_knockout, entry, _winners(state, winners), which.get() if which else None)

    panel.confirm_with(_("Save"), save)


def _bust_line(state: State, number: int, bust: Bust) -> str:
    time = time_of_day(bust.at)
    if not bust.by:
        return _("Bust {number}: at {time}, by nobody", number=number, time=time)
    names = listed(map(state.name_of, bust.by))
    return _("Bust {number}: at {time}, by {names}", number=number, time=time, names=names)


def _likeliest(state: State, busts: dict[int, Bust]) -> int:
    """The one that a banner asks about, as its winner was already out; otherwise the latest."""
    late = {bust.id for bust, _winner in corrections.late_knockouts(state.busts)}
    for number, bust in busts.items():
        if bust.id in late:
            return number
    return len(busts)


def swap(app: PanelHost, entry: int) -> None:
    state = app.require_tournament().state
    name, is_out = state.name_of(entry), entry in state.out
    if is_out:
        title, hint = _("It was not {name} who went out", name=name), _("Who was it?")
    else:
        title, hint = _("It was {name} who went out", name=name), _("Who was put out by mistake?")
    panel = app.panel(title, _("The name on that bust changes. Later busts, the clock and the seats stay."))
    others = [other for other in state.latest.values() if other != entry and (is_out or other in state.out)]
    picker = pick(panel, state, others, hint)
    panel.confirm_with(_("Swap"), lambda: app.act(corrections.swap, entry, picked(picker)))


def missed(app: PanelHost, entry: int) -> None:
    state = app.require_tournament().state
    panel = app.panel(
        _("When did {name} go out?", name=state.name_of(entry)),
        _("The places of the others move to make room."),
    )
    form = Form(panel.body)
    form.pack(fill="x")
    after = form.choice("", {False: _("Just before this player"), True: _("Just after this player")})
    out = [other for other in places.places(state) if other != entry and other in state.out]
    picker = pick(panel, state, out, _("Type a few letters of the name"))
    picker.offer({other: state.name_of(other) for other in out}, whereabouts(state, out))
    panel.confirm_with(
        _("Insert"), lambda: app.act(corrections.insert_bust, entry, picked(picker), (), after.get())
    )


def _rivals(state: State, losers: Sequence[int]) -> list[int]:
    return [entry for entry in state.playing if entry not in losers]


def _winners(state: State, picker: Picker[int]) -> list[int]:
    if picker.in_doubt:
        names = either(map(state.name_of, picker.in_doubt))
        raise Refused(_('"{typed}" could be {names}.', typed=picker.entry.get(), names=names))
    if picker.entry.get() and picker.value is None:
        raise Refused(_('Nobody here is called "{name}".', name=picker.entry.get()))
    return picker.values
