"""What the director's actions are made of.

An action is a plain function, `action(state, ctx, ...) -> list[Event]`. It changes nothing: it raises
`Refused` or `NeedsOverride`, or returns the events that should happen.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from random import Random

from tourney.errors import NeedsOverride, Refused
from tourney.floor.figures import ending
from tourney.floor.model.apply import apply_all
from tourney.floor.model.box_records import OldDebt
from tourney.floor.model.events import Event
from tourney.floor.model.state import State
from tourney.floor.phrases.facts import Phrase
from tourney.floor.phrases.wording import worded
from tourney.text import _


def _nobody(state: State, name: str) -> int:
    raise Refused(_("That person is not on the roster."))


@dataclass(repr=False, eq=False)
class Context:
    """What an action knows besides the state."""

    now: int
    random: Random
    override: str | None = None
    overridden: list[Phrase] = field(default_factory=list)
    """The house rules that the override set aside."""
    mid_hand: frozenset[int] = frozenset()
    """Tables where the app is running a hand; nobody may leave them until it ends."""
    next_player: int = 1
    newcomers: dict[int, str] = field(default_factory=dict)
    """People who join the club's roster if this action is kept."""
    member_until: Callable[[int], date | None] = lambda player: None
    old_debts: Callable[[int], Sequence[OldDebt]] = lambda player: ()
    """What a player owes from earlier nights, the oldest first."""
    ticket_value: Callable[[State, int], int | None] = lambda state, player: None
    """Of the player's next ticket; 0 if they have none, and None if the event has no satellites."""
    person_called: Callable[[State, str], int] = _nobody
    """Someone on the roster, or else a newcomer."""

    def house_rule(self, state: State, broken: Phrase) -> None:
        """Stops the action, unless the director has given a reason to set the rule aside."""
        if not self.override:
            raise NeedsOverride(worded(broken, state))
        if broken not in self.overridden:
            self.overridden.append(broken)

    @property
    def reason_used(self) -> str:
        """The director's reason, if it set any rule aside."""
        if self.override and self.overridden:
            return self.override
        return ""

    def newcomer(self, name: str) -> int:
        player = self.next_player + len(self.newcomers)
        self.newcomers[player] = name
        return player


class Draft:
    """Events so far and the state they lead to, for an action whose later steps depend on earlier ones."""

    def __init__(self, state: State, ctx: Context) -> None:
        self.state = state.copy()
        self.events: list[Event] = []
        self.closing: list[Event] = []
        """The end or reopening that `events` led to. The state has it; only a whole action stores it."""
        self._now = ctx.now

    def add(self, events: Iterable[Event]) -> "Draft":
        events = list(events)
        apply_all(self.state, events, self._now)
        self.events += events
        due = ending.events_due(self.state)
        if due:
            apply_all(self.state, due, self._now)
            self.closing = due
        return self


def require_unfinished(state: State) -> None:
    if not state.finished:
        return
    if state.bagged:
        raise Refused(_('The flight is bagged; open it again with "{command}" first.', command="bag off"))
    if state.deal and not state.deal.play_on:
        raise Refused(_('The tournament is over; undo, or "{command}", to reopen it.', command="deal off"))
    raise Refused(_("The tournament is over; undo, or put a player back in (Reinstate), to reopen it."))


def require_under_way(state: State) -> None:
    require_unfinished(state)
    if not state.started:
        raise Refused(_("The tournament has not started."))


def require_no_deal(state: State) -> None:
    if state.deal:
        raise Refused(
            _('The last players have made a deal; cancel it first with "{command}".', command="deal off")
        )


def require_playing(state: State, entries: Sequence[int]) -> None:
    require_distinct(state, entries)
    for entry in entries:
        if entry not in state.playing:
            raise Refused(_("{name} is already out.", name=state.name_of(entry)))


def require_distinct(state: State, entries: Sequence[int]) -> None:
    if not entries:
        raise Refused(_("Choose a player first."))
    seen = set()
    for entry in entries:
        if entry not in state.entries:
            raise Refused(_("That player is no longer in the tournament."))
        if entry in seen:
            raise Refused(_("{name} is named twice.", name=state.name_of(entry)))
        seen.add(entry)


def require_between_hands(state: State, ctx: Context, entries: Iterable[int]) -> None:
    for entry in entries:
        seat = state.seats.get(entry)
        if seat and seat.table in ctx.mid_hand:
            raise Refused(
                _(
                    "{name} is in a hand at table {table}; finish it first.",
                    name=state.name_of(entry),
                    table=str(seat.table),
                )
            )
