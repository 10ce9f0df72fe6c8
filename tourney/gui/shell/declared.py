"""Runs the director's declared actions in the window, with a panel made from what each asks for."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from tourney.club.actions.asks import WHO, Answer, Answers, Ask, ChoiceAsk, PlayerAsk, Toggle, TypedAsk
from tourney.club.actions.declaration import Action
from tourney.club.actions.payment_words import method_called
from tourney.club.tournament import Step
from tourney.floor.actions.action import Context
from tourney.floor.actions.payments import collect_shown
from tourney.floor.figures.entry_names import names_of
from tourney.floor.model.events import Event
from tourney.floor.model.state import State
from tourney.gui.shell import way_to_pay
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.shell.questions import ask_first
from tourney.gui.shell.rebuys import rebuy_step, sell_rebuy
from tourney.gui.widgets import Form, MenuItem, Picker, WhyNot
from tourney.text import _, listed

OpenPanel = Callable[[PanelHost, list[int]], object]
"""Opens a panel that was built for one action. It is given the entries selected."""


class DeclaredActions:
    """`panels` replace the panel, or the lack of one, that an action's asks would give it."""

    def __init__(self, app: PanelHost, panels: Mapping[Action, OpenPanel]) -> None:
        self._app, self._panels = app, panels

    def run(self, action: Action, selected: Sequence[int] = ()) -> None:
        if action in self._panels:
            self._panels[action](self._app, list(selected))
        elif action.name == "rebuy":
            sell_rebuy(self._app, selected)
        elif action.name == "reenter":
            way_to_pay.take(self._app, partial(_sale, action, selected), may_owe=True)
        elif action.name == "collect":
            way_to_pay.take(self._app, partial(_collecting, selected))
        elif action.needs_form:
            _open_form(self._app, action, selected)
        else:
            _carry_out(self._app, action, {WHO: tuple(selected)})

    def why_not(self, action: Action, selected: Sequence[int] = ()) -> WhyNot:
        if action.name == "rebuy" and selected:
            return self._app.why_not(rebuy_step(selected, (), "owes"))
        if action.rule and not self._opens_panel(action):
            return self._app.why_not(action.rule.run, {WHO: tuple(selected)})
        return self._app.why_not(self._ready, action, selected)

    def menu_text(self, action: Action) -> str:
        label = str(action.label)
        if action.menu and action.menu.label and self._app.tournament:
            label = action.menu.label(self._app.tournament.state)
        if self._opens_panel(action):
            return f"{label}…"
        return label

    def menu_item(self, action: Action, selected: Sequence[int]) -> MenuItem:
        state = self._app.require_tournament().state
        return MenuItem(
            self.menu_text(action),
            partial(self.run, action, selected),
            action.key,
            self.why_not(action, selected),
            ticked=any(isinstance(ask, Toggle) and ask.is_on(state, selected) for ask in action.asks),
            name=action.name,
        )

    def _opens_panel(self, action: Action) -> bool:
        return action in self._panels or action.needs_form

    def _ready(self, state: State, ctx: Context, action: Action, selected: Sequence[int]) -> list[Event]:
        """A dry run of opening the panel. One that was built for several players lets you tick them in it."""
        subject = action.subject
        if subject and not (subject.several and action in self._panels):
            subject.value(state, {WHO: tuple(selected)})
        if action.ready:
            action.ready(state, ctx, selected)
        return []


def _sale(action: Action, selected: Sequence[int], way: str) -> Step:
    assert action.rule
    run = action.rule.run
    return lambda state, ctx: run(state, ctx, {WHO: tuple(selected), "paid": way})


def _collecting(selected: Sequence[int], way: str) -> Step:
    return lambda state, ctx: collect_shown(state, ctx, selected, method_called(way) or "cash")


def _carry_out(app: PanelHost, action: Action, answers: Answers) -> None:
    if action.rule:
        run = action.rule.run
        ask_first.act(app, lambda state, ctx: run(state, ctx, answers))
    else:
        app.do(action.command_line(app.require_tournament().state, answers))


def _open_form(app: PanelHost, action: Action, selected: Sequence[int]) -> None:
    state = app.require_tournament().state
    title, text, confirm = _form_words(action, listed(map(state.name_of, selected)))
    asks = [ask for ask in action.questions if isinstance(ask, PlayerAsk | ChoiceAsk | TypedAsk)]
    if len(asks) == 1:
        panel, columns = app.panel(title, text, width=440), 1
    else:
        panel, columns = app.panel(title, text), 2
    form = Form(panel.body, columns)
    form.pack(fill="x")
    fields = {ask.key: _add_field(form, state, ask, selected) for ask in asks}

    def carry_out() -> None:
        answers = {key: read() for key, read in fields.items()}
        _carry_out(app, action, {WHO: tuple(selected), **answers})

    panel.confirm_with(confirm, carry_out, "danger" if action.danger else "go")


def _form_words(action: Action, names: str) -> tuple[str, str, str]:
    """The title, the text under it, and the main button."""
    if action.form:
        return action.form.title.format(names=names), str(action.form.text), str(action.form.confirm)
    label, about = str(action.label), str(action.about or "")
    if action.subject:
        return _("{action}: {names}", action=label, names=names), about, label
    return label, about, label


def _add_field(form: Form, state: State, ask: Ask[object], selected: Sequence[int]) -> Callable[[], Answer]:
    """Returns what reads the field."""
    if isinstance(ask, ChoiceAsk):
        return form.choice(str(ask.label), ask.labels()).get
    if isinstance(ask, TypedAsk):
        entry, parse = form.entry(str(ask.label)), partial(ask.read, state)

        def checked_text() -> str:
            entry.read(parse)  # so that a refusal is shown under its field
            return entry.get()

        return checked_text
    assert isinstance(ask, PlayerAsk)
    candidates, several = ask.candidates(state), ask.several
    others = [entry for entry in state.latest.values() if entry in candidates and entry not in selected]
    names = names_of(state, others)
    picker = form.add(str(ask.label), lambda box: Picker(box, names, lines=4, multiple=several), span=2)
    return lambda: tuple(picker.values)
