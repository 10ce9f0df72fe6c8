"""Draws a `Question` as a panel, and follows the answer."""

from collections.abc import Callable
from functools import partial

from tourney.club.questions.question import Option, Outcome, Pick, Question
from tourney.club.tournament import Step
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Button, Panel, Picker, on_key, px
from tourney.text import _


class Asking:
    """`override` is the reason already given for a house rule. `then` runs once the action is done."""

    def __init__(self, app: PanelHost, override: str | None, then: Callable[[], object]) -> None:
        self._app, self._override, self._then = app, override, then

    def go_on(self, outcome: Outcome) -> None:
        if isinstance(outcome, Question):
            self._ask(outcome)
        else:
            self._carry_out(outcome)

    def _carry_out(self, step: Step) -> None:
        app, tournament = self._app, self._app.require_tournament()

        def work() -> str:
            return tournament.perform(step, app.override or self._override)

        app.change(work, partial(app.if_allowed, step))
        self._then()

    def _ask(self, question: Question) -> None:
        pick, options = question.pick, list(question.options)
        if pick and not pick.several:
            panel = self._app.panel(question.title, question.text, width=480)
            self._add_names(panel, pick)
        else:
            panel = self._app.panel(question.title, question.text)
        if pick and pick.several:
            picker = Picker(panel.body, pick.names, multiple=True, lines=min(8, len(pick.names)))
            picker.pack(fill="x")
            panel.confirm_with(_("Next"), lambda: self.go_on(pick.outcome(picker.values)))
        else:
            main = options.pop(0)
            panel.confirm_with(main.label, partial(self._take, main), main.kind)
        for option in options:
            panel.add_button(option.label, partial(self._take, option))

    def _add_names(self, panel: Panel, pick: Pick) -> None:
        def choose(entry: int) -> None:
            self.go_on(pick.outcome([entry]))
            panel.close()

        for key, (entry, name) in zip("1234567890", pick.names.items(), strict=False):
            Button(panel.body, name, partial(choose, entry), key=key, height=44).pack(
                fill="x", pady=(0, px(8))
            )
            on_key(panel, partial(choose, entry), f"<Key-{key}>")

    def _take(self, option: Option) -> None:
        self.go_on(option.outcome())
        if option.afterwards:
            question = option.afterwards(self._app.require_tournament().state)
            if question:
                Asking(self._app, None, lambda: None).go_on(question)
