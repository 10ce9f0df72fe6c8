"""A tournament's rows and the state they lead to, with undo and redo worked out from the rows alone."""

import gc
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy
from itertools import islice

from tourney.floor.model.apply import apply_all, created
from tourney.floor.model.events import LASTING, MESSAGES, Created, HandDealt, HandPlayed, Merged
from tourney.floor.model.state import State
from tourney.store.tournaments import LogRow

# Undo replays from a kept state. One is kept every so many rows, among the latest actions that stand.
_KEEP_EVERY = 16
_STATES_KEPT = 8


@contextmanager
def collector_paused() -> Iterator[None]:
    """Reading a log makes many records and no cycles. Searching them for garbage took a third of its time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def is_routine(row: LogRow) -> bool:
    """A hand dealt, or settled with nobody out or moved. Undo and the history pass over these."""
    if len(row.events) != 1:
        return False
    event = row.events[0]
    return isinstance(event, HandDealt) or (isinstance(event, HandPlayed) and event.number > 0)


def is_message(row: LogRow) -> bool:
    return isinstance(row.events[-1], MESSAGES)


def is_hand(row: LogRow, number: int, settling: bool) -> bool:
    """Whether the row is the end of this hand or, unless `settling`, its deal."""
    event = row.events[0]
    if settling:
        return isinstance(event, HandPlayed) and event.number == number
    return isinstance(event, HandDealt) and event.hand.number == number


class Log:
    """Never changed once made: `extended` gives a new one, so a failed write leaves memory as it was."""

    def __init__(self, first: LogRow, names: Mapping[int, str]) -> None:
        if not isinstance(first.events[0], Created):
            raise ValueError("the log has lost its first row")
        self.rows = [first]
        self.state = created(first.events[0], names)
        self.undone: set[int] = set()
        """Positions in `rows`, as are the two stacks. Those are dicts, as a row can leave from the middle."""
        self._undoable: dict[int, None] = {}
        self._redoable: dict[int, None] = {}
        self._before: dict[int, State] = {1: self.state}

    @property
    def to_undo(self) -> LogRow | None:
        return self._top_of(self._undoable)

    @property
    def to_redo(self) -> LogRow | None:
        return self._top_of(self._redoable)

    def standing_after(self, row: LogRow) -> list[LogRow]:
        later = range(self._index(row.id) + 1, len(self.rows))
        return [self.rows[at] for at in later if self._stands(at)]

    def extended(self, rows: Sequence[LogRow], state: State | None = None) -> "Log":
        """`state` is the outcome, where the caller has already applied a single new action."""
        log = copy(self)
        log.rows = [*self.rows, *rows]
        log.undone, log._before = self.undone.copy(), self._before.copy()
        log._undoable, log._redoable = self._undoable.copy(), self._redoable.copy()
        end = len(self.rows)
        changed_from = min((log._note(index) for index in range(end, len(log.rows))), default=end)
        if state is None:
            log._replay(changed_from, end)
        else:
            log._keep(end, self.state)
            log.state = state
        return log

    def _note(self, index: int) -> int:
        """Returns the first position whose effect this row changes."""
        row = self.rows[index]
        if row.kind == "do":
            self._note_action(index)
            return index
        # The row's own target counts, not the top of a stack: in older logs, undo passed over messages.
        target = self._index(row.target)
        if row.kind == "undo":
            del self._undoable[target]
            self._redoable[target] = None
            self.undone.add(target)
        elif row.kind == "redo":
            del self._redoable[target]
            self._undoable[target] = None
            self.undone.remove(target)
        else:
            self._undoable.pop(target, None)
            self._redoable.clear()
            self.undone.add(target)
        return target

    def _note_action(self, index: int) -> None:
        row = self.rows[index]
        if is_routine(row) or isinstance(row.events[-1], Merged):
            self._redoable.clear()
        elif is_message(row):
            self._undoable[index] = None
            # An older message, if redone, would lie hidden under this one. Other actions can still be redone.
            self._redoable = {at: None for at in self._redoable if not is_message(self.rows[at])}
        elif not isinstance(row.events[-1], LASTING):
            self._undoable[index] = None
            self._redoable.clear()

    def _top_of(self, stack: dict[int, None]) -> LogRow | None:
        if not stack:
            return None
        return self.rows[next(reversed(stack))]

    def _index(self, id: int) -> int:
        return bisect_left(self.rows, id, key=lambda row: row.id)

    def _stands(self, index: int) -> bool:
        return self.rows[index].kind == "do" and index not in self.undone

    def _replay(self, changed_from: int, applied_to: int) -> None:
        self._before = {index: state for index, state in self._before.items() if index <= changed_from}
        if changed_from == applied_to:
            start, state = applied_to, self.state.copy()
        else:
            start = max(self._before)
            state = self._before[start].copy()
        standing = filter(self._stands, reversed(range(start, len(self.rows))))
        latest = set(islice(standing, _KEEP_EVERY * _STATES_KEPT))
        for index in range(start, len(self.rows)):
            row = self.rows[index]
            if index % _KEEP_EVERY == 0 and index in latest and index not in self._before:
                self._keep(index, state.copy())
            if index in self.undone:
                apply_all(state, [event for event in row.events if isinstance(event, LASTING)], row.at)
            else:
                apply_all(state, row.events, row.at)
        self.state = state

    def _keep(self, index: int, state: State) -> None:
        if index % _KEEP_EVERY == 0:
            self._before[index] = state
            # The first state always stays, for an undo that goes back beyond the others.
            for old in sorted(self._before)[1:-_STATES_KEPT]:
                del self._before[old]
