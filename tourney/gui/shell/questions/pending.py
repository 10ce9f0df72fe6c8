"""An action that has been tried out, and waits for an answer."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from msgspec import Struct

from tourney.club.tournament import Step
from tourney.floor.model.events import Event
from tourney.floor.model.state import State
from tourney.gui.shell.hosts import PanelHost

E = TypeVar("E")


class Pending(Struct, frozen=True):
    app: PanelHost
    step: Step
    before: State
    events: list[Event]
    """What the step would do. Whatever chance decides will be drawn again."""
    override: str | None
    """The reason, if the director has just set a house rule aside for it."""
    then: Callable[[], object]

    def every(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    def go_ahead(self) -> None:
        self.carry_out(self.step)

    def carry_out(self, step: Step) -> None:
        """The step as the answer has changed it."""
        app, tournament = self.app, self.app.require_tournament()

        def work() -> str:
            return tournament.perform(step, app.override or self.override)

        app.change(work, partial(app.if_allowed, step))
        self.then()
