"""An action that has been tried out, and waits for an answer."""

from typing import TypeVar

from msgspec import Struct

from tourney.club.tournament import Step, Tournament
from tourney.floor.actions.action import Context
from tourney.floor.model.events import Event, Paid
from tourney.floor.model.records import Method
from tourney.floor.model.state import State

E = TypeVar("E")


class Pending(Struct, frozen=True):
    tournament: Tournament
    step: Step
    before: State
    events: list[Event]
    """What the step would do. Whatever chance decides will be drawn again."""
    override: str | None
    """The reason, if the director has just set a house rule aside for it."""

    def every(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def paid_by(self) -> Method | None:
        return next((each.payment.method for each in self.every(Paid)), None)

    def as_it_is(self) -> Step:
        return self.step


def tried_out(tournament: Tournament, step: Step, override: str | None) -> Pending:
    """Raises whatever refuses the step."""
    tried: list[Pending] = []

    def noted(state: State, ctx: Context) -> list[Event]:
        ctx.override = override
        events = step(state, ctx)
        tried.append(Pending(tournament, step, state, events, ctx.reason_used or None))
        return events

    refusal = tournament.why_not(noted)
    if refusal:
        raise refusal
    return tried[0]
