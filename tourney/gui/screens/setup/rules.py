"""Changing the name, prices and house rules of a tournament that already exists."""

from __future__ import annotations

from tourney.floor.actions import settings_actions
from tourney.floor.actions.action import Context, Draft
from tourney.floor.model.events import Event
from tourney.floor.model.settings import Settings, Setup
from tourney.floor.model.state import State
from tourney.gui.screens.setup.settings_form import SettingsForm
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Check, Form, px
from tourney.text import _
from tourney.text.names import clean_name


def edit_rules(app: PanelHost) -> None:
    state = app.require_tournament().state
    panel = app.panel(_("Rules and prices"), width=820, tall=True)
    top = Form(panel.body)
    top.pack(fill="x", padx=(0, px(12)))
    name = top.entry(_("Name"), state.name)
    form = SettingsForm(panel.body, app.club, state.settings, lambda: None)
    reprice = Check(panel.body, _("Put the new prices and stacks on what is already sold"), not state.started)
    if state.purchases:
        reprice.pack(side="bottom", anchor="w")
    form.pack(fill="both", expand=True)

    def save_as_preset() -> None:
        app.club.presets.save(name.read(clean_name), Setup(form.get(), state.levels))
        app.toast(_('Saved as the preset "{name}".', name=name.get()))

    panel.add_button(_("Save as a preset"), save_as_preset, closes=False)
    panel.confirm_with(_("Save"), lambda: app.act(_change, name.read(clean_name), form.get(), reprice.get()))


def _change(state: State, ctx: Context, name: str, settings: Settings, reprice: bool) -> list[Event]:
    draft = Draft(state, ctx).add(settings_actions.rename(state, ctx, name))
    return draft.events + settings_actions.change_settings(draft.state, ctx, settings, reprice)
