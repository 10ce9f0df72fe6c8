"""What may be taken back once hands are played in the app.

Undo passes over hands that put nobody out, so an action can have hands standing after it. It is taken back
only if every one of those would still have been dealt to the same players with the same chips.
"""

from msgspec.structs import replace

from tourney.club.log import Log
from tourney.errors import Refused
from tourney.floor.actions.play import require_hands_intact
from tourney.floor.figures.invariants import problems
from tourney.floor.model import events as ev
from tourney.floor.model.state import State, Table
from tourney.store.tournaments import LogRow
from tourney.text import Message, _

_PLAYED_SINCE = Message("Hands have been played on it since, so it cannot be undone; correct it instead.")


def check(before: Log, undo: LogRow, target: LogRow) -> None:
    """Tries out the row that would take `target` back."""
    try:
        after = before.extended([replace(undo, id=before.rows[-1].id + 1)])
    except (LookupError, ValueError):
        raise Refused(str(_PLAYED_SINCE)) from None
    _check_later_hands(before, after, target)
    if problems(after.state):
        raise Refused(str(_PLAYED_SINCE))


def _check_later_hands(before: Log, after: Log, target: LogRow) -> None:
    first = target.events[0]
    later = [row.events[0] for row in before.standing_after(target)]
    for number in {event.table for event in later if isinstance(event, ev.HandDealt)}:
        if _players_and_chips(before.state, number) != _players_and_chips(after.state, number):
            raise Refused(
                _(
                    "Table {table} has been dealt a hand since, so that cannot be undone; correct it.",
                    table=str(number),
                )
            )
    for number in {event.table for event in later if isinstance(event, ev.HandPlayed) and event.number}:
        if any(after.state.entries[entry].chips < 1 for entry in after.state.tables[number].players.values()):
            raise Refused(str(_PLAYED_SINCE))
    if isinstance(first, ev.HandPlayed) and first.number:
        _check_reopened(before.state, after.state, first, later)
    require_hands_intact(after.state)


def _players_and_chips(state: State, number: int) -> object:
    table = state.tables.get(number)
    if table is None:
        return None
    return table.mode != "off", {seat: (e, state.entries[e].chips) for seat, e in table.players.items()}


def _check_reopened(before: State, after: State, hand: ev.HandPlayed, later: list[ev.Event]) -> None:
    """Its players must be as the hand left them: a rebuy, a count or a move since rests on its outcome."""
    table: Table = after.tables[hand.table]
    if table.hand is None or before.deal:
        raise Refused(
            _(
                "Table {table} has changed since hand {hand}, so it cannot be reopened.",
                table=str(hand.table),
                hand=str(hand.number),
            )
        )
    for entry in table.hand.stacks:
        was, now = before.entries.get(entry), after.entries.get(entry)
        if (
            not (was and now)
            or now.chips != was.chips - hand.changes.get(entry, 0)
            or before.latest[was.player] != entry
            or (was.rebuys and any(_rebought(event, entry) for event in later))
        ):
            raise Refused(
                _(
                    "Chips have been bought or counted since hand {hand}; undo that first.",
                    hand=str(hand.number),
                )
            )


def _rebought(event: ev.Event, entry: int) -> bool:
    return isinstance(event, ev.BustsCorrected) and any(bust.entry == entry for bust in event.busts)
