"""Switching a table on, and counting its stacks."""

from __future__ import annotations

from functools import partial

from tourney.errors import Refused
from tourney.floor.actions import play
from tourney.floor.figures.pool import chips_in_play
from tourney.floor.model.records import PlayMode
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Form, Label
from tourney.gui.widgets.theme import Tone
from tourney.money.amounts import parse_chips
from tourney.text import Message, _, number_text
from tourney.text.labels import Labels

MODES: Labels[PlayMode] = Labels(
    {"real": Message("Real cards"), "dealt": Message("App deals"), "off": Message("Without the app")}
)


def switch(app: PanelHost, number: int, mode: PlayMode) -> None:
    """Before any chips have moved there is nothing to ask."""
    tournament = app.require_tournament()
    table = play.open_table(tournament.state, number)
    if table.mode == "off" and table.players and play.chips_have_moved(tournament.state, app.club.now()):
        count_stacks(app, number, mode)
    else:
        app.act(play.set_mode, number, mode)


def count_stacks(app: PanelHost, number: int, mode: PlayMode | None = None) -> None:
    state = app.require_tournament().state
    table = play.open_table(state, number)
    panel = app.panel(
        _("Count the chips at {table}", table=table.title),
        _("An empty field keeps its grey figure."),
        width=720,
    )
    form = Form(panel.body, 4, on_change=lambda: show_total())
    form.pack(fill="x")
    fields = {}
    for seat, entry in sorted(table.players.items()):
        known = state.entries[entry]
        sure = not known.unsure and (known.counted or table.mode != "off")
        label = f"{seat}  {state.name_of(entry)}"
        fields[entry] = form.entry(
            label, number_text(known.chips) if sure else "", hint=number_text(known.chips)
        )
    total = Label(panel.body, wrap=True)
    total.pack(fill="x")

    def typed(entry: int, text: str) -> int:
        if text:
            return parse_chips(text)
        return state.entries[entry].chips

    def show_total() -> None:
        try:
            here = sum(typed(entry, field.get()) for entry, field in fields.items()) + table.carried
        except Refused as refusal:
            total.set(str(refusal), "attention")
            return
        total.set(*_verdict(here, chips_in_play(state), only_table=len(fields) == len(state.playing)))

    def save() -> None:
        stacks = {entry: field.read(partial(typed, entry)) for entry, field in fields.items()}
        if mode:
            app.act(play.set_mode, number, mode, stacks)
        else:
            app.act(play.recount, number, stacks)

    show_total()
    if mode:
        panel.confirm_with(_("Switch on"), save)
    else:
        panel.confirm_with(_("Save"), save)


def _verdict(here: int, in_play: int, only_table: bool) -> tuple[str, Tone]:
    over = here - in_play
    if over > 0:
        text = _("{here} here, of {total} in play: {chips} too many.", here=here, total=in_play, chips=over)
        return text, "attention"
    if over < 0 and only_table:
        text = _("{here} here, of {total} in play: {chips} too few.", here=here, total=in_play, chips=-over)
        return text, "attention"
    return _("{here} here, of {total} in play.", here=here, total=in_play), "quiet"
