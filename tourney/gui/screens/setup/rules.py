"""Changing the name, prices and house rules of a tournament that already exists."""

from __future__ import annotations

from msgspec.structs import replace

from tourney.floor.actions import settings_actions
from tourney.floor.actions.action import Context, Draft
from tourney.floor.model.events import Event
from tourney.floor.model.settings import Settings, Setup
from tourney.floor.model.state import State
from tourney.gui.screens.own_rules import OWN_RULES, ask_own_rules
from tourney.gui.screens.setup.chips_line import ChipsLine
from tourney.gui.screens.setup.controls import Controls
from tourney.gui.screens.setup.fields import OtherSettings
from tourney.gui.screens.setup.money_lines import MoneyLines
from tourney.gui.screens.setup.own_chips import row_texts
from tourney.gui.screens.setup.typed_settings import TypedSettings, setting_texts
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Button, Check, Form, Scrolled, px
from tourney.planning.stacks import with_values
from tourney.planning.structure_edits import chip_values
from tourney.text import _
from tourney.text.names import clean_name


def edit_rules(app: PanelHost) -> None:
    _Rules(app)


class _Rules:
    def __init__(self, app: PanelHost) -> None:
        self._app = app
        self._state = state = app.require_tournament().state
        self._reader = TypedSettings(app.club, is_new=not state.started)
        panel = app.panel(_("Rules and prices"), width=860, tall=True)
        area = Scrolled(panel.body)
        self._controls = controls = Controls(area, {}, lambda _key: self._refresh())
        top = Form(area.body)
        top.pack(fill="x")
        self._name = top.entry(_("Name"), state.name)
        self._money = MoneyLines(area.body, controls, app.club)
        self._chips = ChipsLine(area.body, controls)
        self._others = OtherSettings(area.body, controls, app.club, state.settings)
        self._others.pack(fill="x", pady=(px(14), 0))
        own_rules = Button(area.body, str(OWN_RULES), lambda: ask_own_rules(app))
        own_rules.pack(anchor="w", pady=(px(8), 0))
        self._reprice = Check(
            panel.body, _("Put the new prices and stacks on what is already sold"), not state.started
        )
        if state.purchases:
            self._reprice.pack(side="bottom", anchor="w", pady=(px(8), 0))
        area.pack(fill="both", expand=True)
        panel.add_button(_("Save as a preset"), self._save_as_preset, closes=False)
        panel.confirm_with(_("Save"), self._save)
        self._refresh()

    def _refresh(self) -> Setup:
        before, levels = self._state.settings, self._state.levels
        settings = self._reader.read(before, self._controls.typed, before.chips)
        chips = with_values(settings.chips, chip_values((), levels)[0])
        setup = Setup(replace(settings, chips=chips), levels)
        self._controls.show(setting_texts(setup) | row_texts(before.chips))
        self._money.show(setup)
        self._chips.show(setup.settings.chips)
        self._others.show(setup.settings)
        self._controls.point_out(self._reader.faults)
        return setup

    def _checked(self) -> Setup:
        setup = self._refresh()
        self._controls.refuse(self._reader.faults)
        return setup

    def _save(self) -> None:
        self._app.act(_change, self._name.read(clean_name), self._checked().settings, self._reprice.get())

    def _save_as_preset(self) -> None:
        self._app.club.presets.save(self._name.read(clean_name), self._checked())
        self._app.toast(_('Saved as the preset "{name}".', name=self._name.get()))


def _change(state: State, ctx: Context, name: str, settings: Settings, reprice: bool) -> list[Event]:
    draft = Draft(state, ctx).add(settings_actions.rename(state, ctx, name))
    return draft.events + settings_actions.change_settings(draft.state, ctx, settings, reprice)
