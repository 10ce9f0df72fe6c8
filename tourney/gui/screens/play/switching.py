"""Switching a table on, and counting its stacks."""

from __future__ import annotations

from functools import partial

from tourney.errors import Refused
from tourney.floor.actions import play
from tourney.floor.figures.pool import chips_in_play
from tourney.floor.model.records import PlayMode
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Form, Label
from tourney.money.amounts import parse_chips

MODES: dict[PlayMode, str] = {"real": "Real cards", "dealt": "App deals", "off": "Without the app"}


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
    panel = app.panel(f"Count the chips at {table.title}", "An empty field keeps its grey figure.", width=720)
    form = Form(panel.body, 4, on_change=lambda: show_total())
    form.pack(fill="x")
    fields = {}
    for seat, entry in sorted(table.players.items()):
        known = state.entries[entry]
        sure = not known.unsure and (known.counted or table.mode != "off")
        label = f"{seat}  {state.name_of(entry)}"
        fields[entry] = form.entry(label, f"{known.chips:,}" if sure else "", hint=f"{known.chips:,}")
    total = Label(panel.body, wrap=True)
    total.pack(fill="x")

    def typed(entry: int, text: str) -> int:
        return parse_chips(text) if text else state.entries[entry].chips

    def show_total() -> None:
        try:
            here = sum(typed(entry, field.get()) for entry, field in fields.items()) + table.carried
        except Refused as refusal:
            total.set(str(refusal), "attention")
            return
        over, alone = here - chips_in_play(state), len(fields) == len(state.playing)
        verdict = (
            f": {abs(over):,} too {'many' if over > 0 else 'few'}" if over > 0 or (alone and over) else ""
        )
        text = f"{here:,} here, of {chips_in_play(state):,} in play{verdict}."
        total.set(text, "attention" if verdict else "quiet")

    def save() -> None:
        stacks = {entry: field.read(partial(typed, entry)) for entry, field in fields.items()}
        if mode:
            app.act(play.set_mode, number, mode, stacks)
        else:
            app.act(play.recount, number, stacks)

    show_total()
    panel.confirm_with("Switch on" if mode else "Save", save)
