"""The figures beside the clock, and who won, for the player screen and the phones."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from tourney.floor.model.structure import Level
from tourney.text import Message, _, ngettext, number_text, pgettext
from tourney.text.dates import clock_text
from tourney.views.public_clock import ClockFace
from tourney.views.public_records import Finisher, PublicView

RUNNERS_UP, MOST_RUNNERS_UP = 3, 6
MOST_WINNERS_NAMED = 4
NEXT_BREAK_IN = Message("Next break in")
LATE_ENTRY_ENDS_IN = Message("Late entry ends in")
REBUYS_END_IN = Message("Rebuys end in")
BOTH_END_IN = Message("Entry and rebuys end in")
REGISTRATION = Message("Registration")
OPEN = Message("Open", "registration")
CLOSED = Message("Closed", "registration")


class Fact(Struct, frozen=True):
    part: str
    """The key by which a club may hide it."""
    label: str
    value: str
    aside: str = ""


class Winner(Struct, frozen=True):
    title: str
    names: str
    prize: str
    runners_up: tuple[Finisher, ...]
    chop: str = ""


def facts(view: PublicView) -> Iterator[Fact]:
    if view.clock.phase == "finished":
        yield Fact("players", _("Entries"), number_text(view.entries))
    else:
        yield from _live_facts(view)
    if view.rebuys and view.addons:
        # Two numbers side by side would read as one from across the room.
        addons = ngettext("{count} add-on", "{count} add-ons", view.addons)
        yield Fact("rebuys", _("Rebuys"), number_text(view.rebuys), f"· {addons}")
    elif view.rebuys:
        yield Fact("rebuys", _("Rebuys"), number_text(view.rebuys))
    elif view.addons:
        yield Fact("rebuys", _("Add-ons"), number_text(view.addons))
    if view.chips_in_play:
        yield Fact("total_chips", _("Chips in play"), number_text(view.chips_in_play))


def _live_facts(view: PublicView) -> Iterator[Fact]:
    if view.entries:
        yield Fact("players", _("Players"), number_text(view.players_left), _of_all(view))
    if view.average_stack:
        depth = in_big_blinds(view.average_stack, view.blinds_in_force)
        yield Fact("average", _("Average stack"), number_text(view.average_stack), depth)
    if view.clock.next_break_s is not None:
        yield Fact("next_break", str(NEXT_BREAK_IN), clock_text(view.clock.next_break_s))
    yield _registration(view.clock)
    if view.clock.rebuys_close_s is not None:
        yield Fact("rebuys_end", str(REBUYS_END_IN), clock_text(view.clock.rebuys_close_s))
    if view.envelopes:
        top = _("top {amount}", amount=view.envelopes[0][0])
        sealed = sum(count for _amount, count in view.envelopes)
        yield Fact("bounties", _("Envelopes left"), number_text(sealed), f"· {top}")
    elif view.bounties_left:
        yield Fact("bounties", _("Bounties left"), view.bounties_left)
    if view.chip_counts:
        leader = view.chip_counts[0]
        yield Fact("chip_leader", _("Chip leader"), number_text(leader.count), leader.name)


def _of_all(view: PublicView) -> str:
    if view.players_left == view.entries:
        return ""
    # Translators: it follows the number of players left.
    return _("of {entries}", entries=view.entries)


def _registration(clock: ClockFace) -> Fact:
    if not clock.registration_open:
        return Fact("registration", str(REGISTRATION), str(CLOSED))
    if clock.registration_closes_s is None:
        return Fact("registration", str(REGISTRATION), str(OPEN))
    return Fact("registration", str(LATE_ENTRY_ENDS_IN), clock_text(clock.registration_closes_s))


def in_big_blinds(chips: int, level: Level | None) -> str:
    if level is None or level.is_break:
        return ""
    if level.is_stud:
        return ngettext("{count} big bet", "{count} big bets", chips // level.bets[1])
    return pgettext("big blinds", "{number} BB", number=chips // level.unit)


def prize_pool(view: PublicView) -> Fact:
    return Fact("prizes", _("Prize pool"), view.prize_pool)


def winner(view: PublicView) -> Winner:
    if view.going_on:
        return Winner(_("Bagged up"), view.going_on, "", ())
    if view.chopped:
        chop = ngettext(
            "The last {count} chopped the prizes", "The last {count} chopped the prizes", view.chopped
        )
        return replace(_placed_first(view), chop=chop)
    return _placed_first(view)


def _runners_up(others: tuple[Finisher, ...]) -> tuple[Finisher, ...]:
    """The next three, and never only some of those who share a place."""
    if len(others) <= RUNNERS_UP:
        return others
    last = others[RUNNERS_UP - 1].place
    with_ties = tuple(each for each in others if each.place <= last)
    if len(with_ties) <= MOST_RUNNERS_UP:
        return with_ties
    return tuple(each for each in others if each.place < last)


def _placed_first(view: PublicView) -> Winner:
    first = [finisher for finisher in view.results if finisher.place == 1]
    runners_up = _runners_up(view.results[len(first) :])
    if not first:
        return Winner(_("Finished"), _("Thanks for playing"), "", runners_up)
    if len(first) == 1:
        return Winner(_("Winner"), first[0].name, first[0].prize, runners_up)
    prize = ""
    if len({finisher.prize for finisher in first}) == 1 and first[0].prize:
        prize = _("{prize} each", prize=first[0].prize)
    if len(first) > MOST_WINNERS_NAMED:
        return Winner(
            _("Winners"), ngettext("{count} player", "{count} players", len(first)), prize, runners_up
        )
    return Winner(_("Winners"), " & ".join(finisher.name for finisher in first), prize, runners_up)
