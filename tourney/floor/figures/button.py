"""The dead button (TDA 2024, rules 32 and 34): the big blind moves on, and the rest follows it."""

from collections.abc import Collection

from msgspec.structs import replace

from tourney.floor.model.records import Positions
from tourney.floor.model.state import Table

NO_SEAT = 0
"""Where the small blind is when a big blind stands alone with no empty seat to its right."""


def clockwise(seats: Collection[int], after: int) -> list[int]:
    """The seats in order from the left of `after`, which comes last if it is among them."""
    return sorted(seats, key=lambda seat: (seat <= after, seat))


def first_hand(occupied: Collection[int], button: int) -> Positions:
    order = clockwise(occupied, button)
    if len(order) == 2:
        return Positions(order[1], order[1], order[0])
    return Positions(button, order[0], order[1])


def following(occupied: Collection[int], last: Positions) -> Positions:
    """Nobody misses or repeats the big blind, so the small blind and the button may fall on empty seats."""
    order = clockwise(occupied, last.big)
    if len(order) == 2:
        return Positions(order[1], order[1], order[0])
    if last.small == last.big:
        return Positions(last.small, NO_SEAT, order[0])
    positions = Positions(last.small or last.button, last.big, order[0])
    others = [seat for seat in order if seat != last.big]
    behind_the_blinds = _between(positions.big, positions.button, positions.small)
    # Coming out of heads-up, or where newcomers sitting out would leave no game, the button cannot trail.
    if not behind_the_blinds or len(dealt_in(occupied, positions)) < 3:
        return Positions(others[-1], positions.small, positions.big)
    return positions


def leading_to(positions: Positions) -> Positions:
    """A hand after which these positions follow, so that they hold whoever sits down meanwhile."""
    return Positions(positions.button, positions.button, positions.small)


def dealt_in(occupied: Collection[int], positions: Positions) -> list[int]:
    """From the button's left. A newcomer between the button and the small blind waits one hand (10-A)."""
    order = clockwise(occupied, positions.button)
    if positions.small in (positions.button, NO_SEAT):
        return order
    return [seat for seat in order if not _between(positions.button, seat, positions.small)]


def next_hand(table: Table) -> Positions | None:
    """None with fewer than two players, or where nobody has placed the button."""
    if len(table.players) < 2 or not table.button:
        return None
    if table.last_hand is None:
        return first_hand(table.players, table.button)
    return following(table.players, table.last_hand)


def due_for_big_blind(table: Table) -> list[int]:
    """The occupied seats in the order in which the big blind reaches them."""
    return clockwise(table.players, _last_big_blind(table))


def worst_seat(table: Table) -> int:
    """The free seat that the big blind reaches soonest, and never the small blind if there is another (11-A).

    Where the last big blind has gone, the newcomer can post it alone from the same seat: see `held_back`.
    """
    last, free = _last_big_blind(table), table.free_seats
    soonest = clockwise(free, last)
    if held_back(table, last) and clockwise([*table.players, *free], last)[0] not in free:
        return last
    return next((seat for seat in soonest if not _would_post_small(table, seat)), soonest[0])


def held_back(table: Table, seat: int) -> Positions | None:
    """The last hand as it counts once a moved player takes this seat, if the big blind was just there.

    The seat then posts it twice, with no small blind, and the player due for it waits one more hand.
    """
    last = table.last_hand
    if last is None or seat != last.big or seat == last.small or seat not in table.free_seats:
        return None
    behind = last.small or last.button
    return Positions(last.button, behind, behind)


def _would_post_small(table: Table, seat: int) -> bool:
    positions = next_hand(replace(table, players={**table.players, seat: 0}))
    return positions is not None and positions.small == seat


def _last_big_blind(table: Table) -> int:
    if table.last_hand:
        return table.last_hand.big
    if len(table.players) < 2:
        return table.button
    return first_hand(table.players, table.button).small


def _between(start: int, seat: int, end: int) -> bool:
    if start < end:
        return start < seat < end
    return seat > start or seat < end
