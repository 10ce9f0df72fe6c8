"""What is said of a starting flight, and of the day on which flights merge."""

from collections.abc import Iterator

from tourney.floor.actions.counts import tally
from tourney.floor.figures.pool import pool
from tourney.floor.model.clock import read
from tourney.floor.model.state import State
from tourney.text import _, listed, ngettext
from tourney.views.notice import Notice


def no_prizes(state: State) -> str:
    """Empty unless it is a flight."""
    event = state.settings.flight_of
    if event is None:
        return ""
    return _("A flight pays no prizes: its money goes to the prize pool of {event}.", event=event.name)


def going_on(state: State) -> str:
    """Of a bagged flight."""
    assert state.settings.link
    return ngettext(
        "{count} player goes on to {event}.",
        "{count} players go on to {event}.",
        len(state.playing),
        event=state.settings.link.name,
    )


def merged_text(day: State) -> str:
    return ngettext(
        "Made {name}: {count} player goes on from level {level}, for {amount}.",
        "Made {name}: {count} players go on from level {level}, for {amount}.",
        len(day.playing),
        name=day.name,
        level=read(day, 0).number,
        amount=day.money(pool(day).prize_pool),
    )


def placing_rule() -> str:
    return _(
        "Those who go out in a flight are placed below all who bagged, by the share of their flight that "
        "they outlasted."
    )


def flight_rules(state: State) -> str:
    """Empty for a tournament that has no flights."""
    if not (state.settings.flight_of or state.carried):
        return ""
    best = _("A player who bags twice plays the bigger stack, and the other leaves play.")
    return " ".join(filter(None, [no_prizes(state), best, placing_rule()]))


def flight_notices(state: State) -> Iterator[Notice]:
    """The next step of a flight. While its day is ending, the notice of the bags leads the way."""
    if not state.settings.flight_of or not state.started:
        return
    uncounted = tally(state).uncounted
    if state.bagged and uncounted:
        names = listed(map(state.name_of, uncounted), most=4)
        yield Notice("bags", _("Count the chips of {names} first.", names=names), "", _("Count chips"))
    elif state.bagged:
        yield Notice("merge", going_on(state), no_prizes(state), _("Next step"))
    elif not uncounted and (state.paused or len(state.playing) == 1):
        yield Notice("bag", _("Every stack is counted."), "", _("Bag up"), "bag")
    elif state.last_hands is None and len(state.playing) == 1 and len(state.latest) > 1:
        yield Notice("bags", _("It is time to bag up."), "", _("Count chips"))


def day_ends(state: State) -> dict[int, int]:
    """The day that ends with each of these levels. A bagged flight ends where it did."""
    levels = list(state.settings.day_ends)
    if state.bagged:
        reached = read(state, state.finished_at or 0).number
        levels = [reached, *(level for level in levels[1:] if level > reached)]
    return {level: day for day, level in enumerate(levels, 1)}


def day_is_due(state: State, now: int) -> Iterator[Notice]:
    """In the last minutes of the level with which this day is planned to end, and after it."""
    ends = state.settings.day_ends[state.day - 1 : state.day]
    if not ends or state.status != "running":
        return
    reading = read(state, now)
    closing = reading.on_break or reading.remaining_s <= min(600, 15 * reading.level.minutes)
    if reading.number > ends[0] or (reading.number == ends[0] and closing):
        headline = _("Day {day} ends with level {level}.", day=state.day, level=ends[0])
        yield Notice("end-day", headline, "", _("End the day"), "end day")
