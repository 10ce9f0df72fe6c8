"""One tournament of a club: do, undo, and read. Every change is on disk before it shows."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Callable, Sequence
from copy import copy
from functools import partial
from typing import TYPE_CHECKING, Any, Concatenate, Literal, ParamSpec

from msgspec.structs import replace

from tourney.club import registration, undo
from tourney.club.as_planned import as_planned
from tourney.club.history_line import HistoryLine
from tourney.club.log import Log, collector_paused, is_hand, is_message, is_routine
from tourney.club.old_debts import old_debts
from tourney.club.owner import Owner
from tourney.club.preview import Preview
from tourney.club.row_text import action_text, override_text
from tourney.club.searchable_names import SearchableNames
from tourney.club.signing import signed
from tourney.errors import Refused
from tourney.floor.actions import balancing, flights, past_prices, play, rounds
from tourney.floor.actions.action import Context, Draft
from tourney.floor.figures import ending, persons
from tourney.floor.figures.invariants import problems
from tourney.floor.model import clock
from tourney.floor.model import events as ev
from tourney.floor.model.box_records import OldDebt
from tourney.floor.model.events import Event
from tourney.floor.model.settings import Setup
from tourney.floor.model.state import State
from tourney.floor.phrases.facts import joined
from tourney.floor.phrases.wording import worded
from tourney.store import tournaments as stored
from tourney.store.faults import Damaged
from tourney.store.tournaments import LogRow
from tourney.text import _, current_language
from tourney.text.names import tidy

if TYPE_CHECKING:
    from tourney.floor.narration.lines import Narration

P = ParamSpec("P")
Step = Callable[[State, Context], list[Event]]

LONGEST_REASON = 500
_CHANGES_THE_FIELD = (ev.Entered, ev.Withdrew, ev.Busted, ev.Reinstated, ev.BustsCorrected, ev.HandPlayed)


class Tournament:
    def __init__(self, club: Owner, id: int) -> None:
        self.club = club
        self.id = id
        self._log = self._read()
        self._searchable: tuple[object, SearchableNames] | None = None
        self._old_debts: tuple[object, dict[int, list[OldDebt]]] = None, {}
        self._own_changes = 0

    @property
    def state(self) -> State:
        """A new object after each change, and never changed itself."""
        return self._log.state

    @property
    def name(self) -> str:
        return self.state.name

    @property
    def setup(self) -> Setup:
        return Setup(self.state.settings, self.state.levels)

    @property
    def planned(self) -> Setup:
        return as_planned(self.state, self.standing_rows())

    def searchable(self) -> SearchableNames:
        """Every keystroke needs them, so they are kept."""
        state = self.state
        changes_elsewhere = self.club.version - self._own_changes
        moment = changes_elsewhere, self.club.roster.next_id, list(state.latest), current_language()
        if self._searchable is None or self._searchable[0] != moment:
            self._searchable = moment, SearchableNames(state, self.club.roster)
        return self._searchable[1]

    def old_debts(self, player: int) -> list[OldDebt]:
        """What the player owes from earlier nights."""
        return self._debts_by_person().get(self.club.roster.canonical(player), [])

    def old_debts_of_entries(self) -> dict[int, int]:
        """The sum of those debts, for each of tonight's players who has any."""
        owed, latest = {}, self.state.latest
        for person, debts in self._debts_by_person().items():
            for player in self.club.roster.ids_of(person):
                if player in latest:
                    owed[latest[player]] = sum(debt.amount for debt in debts)
                    break
        return owed

    def _debts_by_person(self) -> dict[int, list[OldDebt]]:
        """Read again only after a change outside this tournament."""
        moment = self.club.version - self._own_changes, self.state.settings.dated_at or self.state.started_at
        if self._old_debts[0] != moment:
            self._old_debts = moment, old_debts(self.club.file, self.club.roster, self.id)
        return self._old_debts[1]

    def clock(self) -> clock.Reading:
        return clock.read(self.state, self.club.now())

    def status(self) -> dict[str, Any]:
        """What `tourney status --json` prints."""
        from tourney.club.status import status

        self.club.refresh()
        return status(self.state, self.club.now())

    def do(self, line: str, override: str | None = None) -> str:
        """Carries out one of the director's commands, and says what happened."""
        from tourney.club.actions import commands

        verb, step = commands.parse(self, line)
        if verb == "undo":
            return self.undo()
        if verb == "redo":
            return self.redo()
        return self.perform(step, override)

    def preview(self, line: str, way: str = "") -> Preview:
        """`way` is how it is paid if the line does not say."""
        from tourney.club.actions import commands

        try:
            verb, step = commands.parse(self, line, way)
            if verb == "undo":
                return Preview(_("Undo: {action}", action=self._text(self._target("undo"))))
            if verb == "redo":
                return Preview(_("Redo: {action}", action=self._text(self._target("redo"))))
        except Refused as refusal:
            return Preview(str(refusal), refusal)
        return self.try_out(step)

    def act(
        self, action: Callable[Concatenate[State, Context, P], list[Event]], *args: P.args, **kwargs: P.kwargs
    ) -> str:
        return self.perform(lambda state, ctx: action(state, ctx, *args, **kwargs))

    def why_not(
        self, action: Callable[Concatenate[State, Context, P], list[Event]], *args: P.args, **kwargs: P.kwargs
    ) -> Refused | None:
        """A dry run, for enabling a button."""
        try:
            ctx = self._context(None)
            action(self._seen_by(ctx), ctx, *args, **kwargs)
        except Refused as refusal:
            return refusal
        return None

    def try_out(self, step: Step) -> Preview:
        try:
            draft, told = self._decide(step, self._context(None))
        except Refused as refusal:
            return Preview(str(refusal), refusal)
        if not draft.events:
            return Preview(_("Nothing needed changing"))
        return Preview(worded(joined(told.summary), draft.state))

    def perform(self, step: Step, override: str | None = None) -> str:
        """Decides on the newest state, with other writers kept out, and stores the outcome as one row."""
        if not play.mid_hand(self.state):
            return self._perform(step, override)
        with self.club.together():  # the row and what it does to a hand, or neither
            return self._perform(step, override)

    def _perform(self, step: Step, override: str | None) -> str:
        with self.club.file.writing():
            self._catch_up()
            ctx = self._context(override)
            draft, told = self._decide(step, ctx)
            if not draft.events:
                return _("Nothing needed changing")
            line, state = told.line(), draft.state
            said = worded(line, state)
            row = stored.action_row(
                ctx.now, draft.events + draft.closing, line, ctx.overridden, ctx.reason_used
            )
            state.names = self.club.roster.names
            self.club.roster.store_newcomers(ctx.newcomers)
            log = self._stored(row, state)
        self.club.roster.welcome(ctx.newcomers)
        self._adopt(log)
        if ctx.mid_hand and any(isinstance(event, (ev.HandRuled, ev.Marked)) for event in draft.events):
            return " · ".join([said, *self.club.follow_hands(self.id, draft.events)])
        return said

    def undo(self) -> str:
        return _("Undid: {action}", action=self._take_back("undo"))

    def redo(self) -> str:
        return _("Redid: {action}", action=self._take_back("redo"))

    def take_back_hand(self, number: int, settling: bool) -> None:
        """Takes back the end of a hand, or else its deal, and leaves the other tables as they are."""
        with self.club.file.writing():
            self._catch_up()
            target = next(row for row in reversed(self.standing_rows()) if is_hand(row, number, settling))
            log = self._without("reopen", target)
            self._require_in_once(log.state)
        self._adopt(log)

    def undoable(self) -> str | None:
        """What undo would take back."""
        if self._log.to_undo is None:
            return None
        return self._text(self._log.to_undo)

    def redoable(self) -> str | None:
        if self._log.to_redo is None:
            return None
        return self._text(self._log.to_redo)

    def history(self, most: int | None = None) -> list[HistoryLine]:
        """The latest first. An action that was undone stays, marked. Routine hands are left out."""
        lines: list[HistoryLine] = []
        for index in reversed(range(len(self._log.rows))):
            row = self._log.rows[index]
            if len(lines) == most:
                break
            if row.kind == "do" and not is_routine(row):
                override, undone = override_text(row, self.state), index in self._log.undone
                lines.append(HistoryLine(row.id, row.at, self._text(row), override, undone))
        return lines

    def standing_rows(self) -> list[LogRow]:
        """The actions that have not been undone, oldest first."""
        log = self._log
        return [row for index, row in enumerate(log.rows) if row.kind == "do" and index not in log.undone]

    @property
    def rows(self) -> Sequence[LogRow]:
        """All of them, with each undo and redo, oldest first."""
        return self._log.rows

    @property
    def row_to_undo(self) -> LogRow | None:
        return self._log.to_undo

    @property
    def last_action_at(self) -> int:
        return self._log.rows[-1].at

    def reread(self, whole: bool = False) -> None:
        """Takes in another process's rows, or starts again if the ones it knows have changed."""
        last = self._log.rows[-1]
        rows = stored.read_log(self.club.file, self.id, last.id)
        if whole or rows[:1] != [last]:
            self._log = self._read()
        elif len(rows) > 1:
            self._log = self._log.extended(rows[1:])

    @collector_paused()
    def _read(self) -> Log:
        rows = stored.read_log(self.club.file, self.id)
        if not rows:
            raise Refused(_("That tournament is no longer in the club file."))
        try:
            return Log(rows[0], self.club.roster.names).extended(rows[1:])
        except (LookupError, ValueError, StopIteration) as error:
            raise Damaged(self.club.path) from error

    def _catch_up(self) -> None:
        self.club.refresh()
        if self not in self.club.open_tournaments:
            raise Refused(_("That tournament is no longer in the club file."))

    def _context(self, override: str | None) -> Context:
        reason = tidy(override or "")
        if len(reason) > LONGEST_REASON:
            raise Refused(_("A reason can have {most} letters at most.", most=LONGEST_REASON))
        ctx = Context(self.club.now(), self.club.random, reason or None, next_player=self.club.roster.next_id)
        ctx.mid_hand = play.mid_hand(self.state)
        ctx.old_debts, ctx.member_until = self.old_debts, self.club.roster.member_until
        ctx.ticket_value = partial(self.club.ticket_value, self.id)
        ctx.person_called = partial(registration.identify, ctx, self.club.roster)
        return ctx

    def _seen_by(self, ctx: Context) -> State:
        """The state, able to name the people whom this action adds to the roster."""
        state = copy(self.state)
        state.names = ChainMap(self.club.roster.names, ctx.newcomers)
        return state

    def _decide(self, step: Step, ctx: Context) -> tuple[Draft, Narration]:
        from tourney.floor.narration.lines import Narration, narrate

        before = self._seen_by(ctx)
        draft = Draft(before, ctx).add(map(self._with_link_found, step(before, ctx)))
        self._require_in_once(draft.state)
        flights.require_sound(draft.state)
        rounds.require_sound(before, draft.state)
        if ctx.mid_hand:
            play.require_hands_intact(draft.state)
            ctx.mid_hand = play.mid_hand(draft.state)
        if not draft.events:
            return draft, Narration([], [])
        done = list(draft.events)
        if before.past:
            draft.add(past_prices.follow_correction(before, draft.state, ctx))
        told = narrate(done, before, draft.state, ctx.now)
        if before.settings.auto_balance and any(
            isinstance(each, _CHANGES_THE_FIELD) for each in draft.events
        ):
            before = draft.state.copy()
            moves = balancing.automatic(before, ctx)
            if moves:
                told = told.followed_by(narrate(moves, before, draft.add(moves).state, ctx.now))
        return draft, told

    def _with_link_found(self, event: Event) -> Event:
        if isinstance(event, ev.SettingsChanged) and event.settings.link != self.state.settings.link:
            return ev.SettingsChanged(self.club.with_link_found(event.settings, self.id))
        return event

    def _require_in_once(self, after: State) -> None:
        roster = self.club.roster
        persons.require_in_once(self.state, after, map(roster.ids_of, roster.merged))

    def _take_back(self, kind: Literal["undo", "redo"]) -> str:
        with self.club.file.writing():
            self._catch_up()
            target = self._target(kind)
            log = self._without(kind, target)
            self._require_in_once(log.state)
        self._adopt(log)
        return self._text(target)

    def _without(self, kind: Literal["undo", "redo", "reopen"], target: LogRow) -> Log:
        row = LogRow(0, self.club.now(), kind, target.id, "", "", ())
        if "hand" not in self.state.last_id or is_message(target):
            return self._stored(row)
        if kind == "redo":
            self._require_hand_as_settled(target.events[0])
            return self._stored(row)
        undo.check(self._log, row, target)
        return self._stored(row)

    def _require_hand_as_settled(self, event: Event) -> None:
        if isinstance(event, ev.HandPlayed) and event.number:
            from tourney.club import hand_records  # the rules of a hand are slow to load

            if not hand_records.ends_as(self.club, self.id, self.state, event):
                raise Refused(
                    _("Hand {hand} has been changed since; play it to its end.", hand=str(event.number))
                )

    def _target(self, kind: Literal["undo", "redo"]) -> LogRow:
        if kind == "undo":
            if self._log.to_undo is None:
                raise Refused(_("There is nothing to undo."))
            return self._log.to_undo
        if self._log.to_redo is None:
            raise Refused(_("There is nothing to redo."))
        return self._log.to_redo

    def _stored(self, row: LogRow, state: State | None = None) -> Log:
        row = signed(row)
        log = self._log.extended([replace(row, id=stored.append(self.club.file, self.id, row))], state)
        if row.kind == "reopen" and ending.events_due(log.state):
            raise Refused(_("The tournament has ended since; undo that first."))
        found = problems(log.state)
        if found:
            raise AssertionError(f"The action was not stored, because after it {found[0]}.")
        stored.summarise(self.club.file, self.id, self.state, log.state)
        if (log.state.dues, log.state.debt_payments) != (self.state.dues, self.state.debt_payments):
            self.club.follow_box(self.state, log.state)
        self._follow_links(log)
        return log

    def _follow_links(self, log: Log) -> None:
        """The other tournaments must read this one as it is about to be."""
        kept, self._log = self._log, log
        try:
            self.club.follow_links(self.id, kept.state, log.state)
        finally:
            self._log = kept

    def _adopt(self, log: Log) -> None:
        self._log = log
        self._own_changes += 1
        self.club.touch()

    def _text(self, row: LogRow) -> str:
        return action_text(row, self.state)
