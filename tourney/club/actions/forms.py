"""What a command does in one typed line, as a form that a thumb can fill in."""

from collections.abc import Mapping
from contextlib import suppress

from msgspec.structs import replace

from tourney.club.actions import checks
from tourney.club.actions.asks import Amount, Answers, Chips, ChoiceAsk, Number, OnePlayer, Text
from tourney.club.actions.declaration import Action, Topic
from tourney.club.actions.each_player import EachPlayer
from tourney.club.actions.rule import asking
from tourney.club.actions.times import seconds_in
from tourney.errors import NeedsOverride, Refused
from tourney.floor.actions import balancing, clock_actions, counts, deals, hand_for_hand, prize_edits, tables
from tourney.floor.actions.action import Context, Draft
from tourney.floor.figures.pool import places_that_count, pool
from tourney.floor.model.events import Event
from tourney.floor.model.state import State
from tourney.floor.model.structure import level_numbers
from tourney.money.deals import DealKind
from tourney.money.payouts import FixedPrize
from tourney.text import Message, _, number_text, ordinal

CLOCK, TABLES, MONEY = Topic(), Topic(), Topic()


class _Level(Number):
    def offered(self, state: State, answers: Answers) -> dict[str, str]:
        return {str(number): number_text(number) for number in level_numbers(state.levels) if number}


class _Table(Number):
    def offered(self, state: State, answers: Answers) -> dict[str, str]:
        return {str(table.number): table.title for table in state.open_tables}


class _AmountOrNone(Amount):
    def read(self, state: State, text: str) -> int:
        return super().read(state, text.strip() or "0")


def _set_time(state: State, ctx: Context, time: str) -> list[Event]:
    return clock_actions.set_time(state, ctx, seconds_in(time))


CLOCK.add(
    Action(
        "go-to-level",
        Message("Go to a level"),
        asking(clock_actions.go_to_level, _Level(Message("Level"))),
        ready=checks.not_over,
    )
)
CLOCK.add(
    Action(
        "set-time",
        Message("Set the time left"),
        asking(_set_time, Text(Message("Time left, such as 12:30"))),
        ready=checks.not_over,
    )
)


def _count_one(state: State, ctx: Context, entry: int, chips: int) -> list[Event]:
    return counts.count(state, ctx, {entry: chips})


def _count_all(state: State, ctx: Context, stacks: Mapping[int, int]) -> list[Event]:
    if not stacks:
        raise Refused(_("Type at least one stack."))
    return counts.count(state, ctx, stacks)


def _colour_up(state: State, ctx: Context, value: int) -> list[Event]:
    return counts.colour_up(state, ctx, [value])


def _several_tables(state: State, ctx: Context, selected: object) -> None:
    if state.finished or len(state.open_tables) < 2:
        raise Refused(_("There is only one table."))


TABLES.add(
    Action(
        "count-one", Message("Count chips"), asking(_count_one, OnePlayer(), Chips()), ready=checks.in_play
    )
)
COUNT_ALL = TABLES.add(
    Action("count-all", Message("Count chips"), asking(_count_all, EachPlayer(Chips())), ready=checks.in_play)
)
COLOUR_UP = TABLES.add(
    Action(
        "colour-up",
        Message("Colour up"),
        asking(_colour_up, Chips(Message("Value of the chip that leaves play"))),
        ready=checks.under_way,
    )
)
TABLES.add(Action("add-table", Message("Add a table"), asking(tables.add_table)))
TABLES.add(
    Action(
        "close-table",
        Message("Close table"),
        asking(balancing.break_table, _Table(Message("Table"))),
        ready=_several_tables,
    )
)


def _begin_hand_for_hand(state: State, ctx: Context) -> list[Event]:
    _several_tables(state, ctx, ())
    return hand_for_hand.begin(state, ctx)


TABLES.add(Action("begin-hand-for-hand", Message("Hand-for-hand"), asking(_begin_hand_for_hand)))
TABLES.add(Action("end-hand-for-hand", Message("End hand-for-hand"), asking(hand_for_hand.end)))


def _deal(state: State, ctx: Context, kind: DealKind, stacks: Mapping[int, int], kept: int) -> list[Event]:
    """The deal keeps the stacks itself, so their count is not stored apart."""
    counted = state
    if stacks:
        counted = Draft(state, ctx).add(counts.count(state, ctx, stacks)).state
    return deals.deal(counted, ctx, kind, kept)


def _may_deal(state: State, ctx: Context, selected: object) -> None:
    with suppress(NeedsOverride):  # asked for once the deal is known
        deals.deal(state, ctx, "even")


_KEPT = _AmountOrNone(Message("Kept to play for (if you like)"), "keep")
_SPLIT = ChoiceAsk[DealKind](
    Message("Split"),
    {
        "icm": ("icm", Message("ICM")),
        "chips": ("chips", Message("Chip chop")),
        "even": ("even", Message("Even split")),
    },
)
_PLACING = ChoiceAsk[deals.Placing](
    Message("Places"),
    {
        "amounts": ("amounts", Message("By the amounts")),
        "chips": ("chips", Message("By the chips")),
        "shared": ("shared", Message("All share first")),
    },
)
MONEY.add(
    Action(
        "deal-by-chips",
        Message("Make a deal"),
        asking(_deal, _SPLIT, EachPlayer(Chips()), _KEPT),
        ready=_may_deal,
    )
)
MONEY.add(
    Action(
        "deal-by-amounts",
        Message("Deal by amounts"),
        asking(deals.split_and_place, EachPlayer(Amount()), _KEPT, _PLACING),
        ready=_may_deal,
    )
)
MONEY.add(Action("deal-places", Message("Change the deal's places"), asking(deals.change_places, _PLACING)))
MONEY.add(Action("cancel-deal", Message("Cancel the deal"), asking(deals.cancel_deal)))


class _Place(Number):
    def offered(self, state: State, answers: Answers) -> dict[str, str]:
        """Those that are paid, and the next."""
        bubble = places_that_count(state) + 1
        labels = {str(place): ordinal(place) for place in range(1, bubble)}
        if bubble <= len(state.latest):
            labels[str(bubble)] = _("{place} (the bubble)", place=ordinal(bubble))
        return labels


def _set_prize(state: State, ctx: Context, place: int, amount: int, from_first: bool) -> list[Event]:
    """A trophy stays with its place."""
    fixed = {prize.place: prize for prize in state.settings.payouts.fixed}
    prize = replace(fixed.get(place, FixedPrize(place)), amount=amount)
    return prize_edits.fix_prize(state, ctx, prize, from_first)


def _has_prizes(state: State, ctx: Context, selected: object) -> None:
    if not pool(state).prize_pool or state.settings.payouts.seat_value or state.settings.flight_of:
        raise Refused(_("No prizes yet."))


_OUT_OF = ChoiceAsk[bool](
    Message("Comes out of"),
    {"others": (False, Message("The other prizes")), "first": (True, Message("First place alone"))},
)
SET_PRIZE = MONEY.add(
    Action(
        "set-prize",
        Message("Change a prize"),
        asking(_set_prize, _Place(Message("Place")), Amount(), _OUT_OF),
        ready=_has_prizes,
    )
)
