"""What needs doing now, most urgent first. The window shows each under To do, with its button."""

from collections.abc import Iterator

from tourney.club.actions.phrase import quoted
from tourney.floor.actions import corrections, counts, hand_for_hand, play, requests
from tourney.floor.actions.payments import debts
from tourney.floor.figures import cutoffs
from tourney.floor.figures.items import items_due
from tourney.floor.figures.ledger import unsettled
from tourney.floor.figures.pool import places_that_count, seat_count
from tourney.floor.figures.seats_won import all_win_seats
from tourney.floor.model.clock import countdown_s, pause_is_over, read
from tourney.floor.model.state import State
from tourney.planning.colouring_up import colour_up_due
from tourney.text import Message, _, ngettext, pgettext
from tourney.text.dates import time_of_day
from tourney.text.lists import listed_lazily
from tourney.views.door_words import at_the_door
from tourney.views.event_to_do import free_place, round_over
from tourney.views.flight_words import day_is_due, flight_notices
from tourney.views.notice import Notice
from tourney.views.player_words import request_text
from tourney.views.seating_to_do import new_seats, table_notice, waiting_for_hands

_REQUESTS = {
    "rebuy": (Message("Rebuy"), "rebuy"),
    "reentry": (Message("Re-enter"), "reenter"),
    "addon": (Message("Add-on"), "addon"),
}


def notices(state: State, now: int) -> list[Notice]:
    flight = list(flight_notices(state))
    if state.bagged:
        return [*flight, *_late_knockouts(state), *_to_collect(state)]
    if state.finished:
        return [*_late_knockouts(state), *_to_pay(state), *_to_collect(state)]
    day = flight or [*_day_over(state), *day_is_due(state, now)]
    urgent = [
        *day,
        *round_over(state),
        *free_place(state, now),
        *table_notice(state, now),
        *_bubble(state, now),
        *_clock(state, now),
    ]
    return [
        *urgent,
        *_requests(state, now),
        *at_the_door(state),
        *_late_knockouts(state),
        *_to_collect(state),
        *new_seats(state),
    ]


def _requests(state: State, now: int) -> Iterator[Notice]:
    for entry, kind in requests.waiting(state, now).items():
        button, command = _REQUESTS[kind]
        name, price = state.name_of(entry), state.money(state.settings.price(kind).total)
        detail = _("{price} for {chips} chips.", price=price, chips=state.settings.chips_for(kind))
        yield Notice(
            f"request-{entry}", request_text(name, kind), detail, str(button), f"{command} {quoted(name)}"
        )


def _bubble(state: State, now: int) -> Iterator[Notice]:
    if (
        all_win_seats(state)
        and not play.mid_hand(state)
        and (state.out or not cutoffs.is_open(state, now, "entry"))
    ):
        detail = _("Enter anyone else who went out on this hand, then finish.")
        yield Notice("seats-won", _("Everyone left wins a seat."), detail, _("Finish"), "finish")
    elif hand_for_hand.is_due(state):
        detail = _("The next one out just misses a prize. Stop the clock, and deal all tables together.")
        if seat_count(state):
            detail = _("The next one out just misses a seat. Stop the clock, and deal all tables together.")
        yield Notice("bubble", _("On the bubble."), detail, _("Hand-for-hand"), "hand-for-hand")
    elif state.hand_for_hand is not None:
        yield _hand_for_hand(state)


def _hand_for_hand(state: State) -> Notice:
    if len(state.playing) <= places_that_count(state):
        detail = _("The clock can run again.")
        return Notice(
            "hand-for-hand",
            _("Everyone left wins a prize."),
            detail,
            _("End hand-for-hand"),
            "hand-for-hand off",
        )
    busy = play.mid_hand(state)
    if busy:
        return Notice("hand-for-hand", _("Hand-for-hand."), waiting_for_hands(sorted(busy)))
    detail = _("Enter who went out on this hand, then deal the next at every table.")
    return Notice("hand-for-hand", _("Hand-for-hand."), detail, _("Next hand"), "hand")


def _day_over(state: State) -> Iterator[Notice]:
    if state.last_hands is not None:
        headline = _("Day {day} is ending.", day=state.day)
        yield Notice("bags", headline, _bags(state, state.last_hands), _("Count chips"))


def _bags(state: State, last_hands: int) -> str:
    bags = counts.tally(state)
    if bags.uncounted:
        return ngettext(
            "{hands}, then count {count} bag.",
            "{hands}, then count {count} bags.",
            len(bags.uncounted),
            hands=ngettext("{count} more hand", "{count} more hands", last_hands),
        )
    off, chips = abs(bags.difference), bags.expected
    if bags.difference > 0:
        return _("The bags are {off} over the {chips} chips in play.", off=off, chips=chips)
    if bags.difference < 0:
        return _("The bags are {off} short of the {chips} chips in play.", off=off, chips=chips)
    return _("The bags are equal to the {chips} chips in play.", chips=chips)


def _clock(state: State, now: int) -> Iterator[Notice]:
    reading = read(state, now)
    if countdown_s(state, now) == 0:
        yield Notice("start", _("It is time to start."), "", _("Start"), "start")
    if state.back_at:
        yield _pause(state, state.back_at, now)
    colour_up = colour_up_due(state, now)
    if colour_up:
        detail = _("No later level needs the small chips (a colour-up).")
        yield Notice("colour-up", f"{colour_up.swap_text}.", detail, _("Swap chips"))
    last_call = reading.row == cutoffs.last_open_row(state.settings, state.levels, "addon")
    if state.started and last_call and cutoffs.is_open(state, now, "addon"):
        yield Notice("addons", _("Add-ons are open."), _add_on_offer(state, reading.on_break), _("Add-ons"))


def _pause(state: State, back_at: int, now: int) -> Notice:
    headline = _("Back at {time}.", time=time_of_day(back_at))
    if pause_is_over(state, now):
        headline = _("The pause is over.")
    return Notice("resume", headline, _("The clock waits until you resume it."), _("Resume"), "resume")


def _add_on_offer(state: State, on_break: bool) -> str:
    price, chips = state.money(state.settings.price("addon").total), state.settings.chips_for("addon")
    end = cutoffs.cutoff(state.settings, state.levels, "addon")
    if end.early:
        return _(
            "{price} for {chips} chips, until the clock shows {time}.",
            price=price,
            chips=chips,
            time=f"{end.early}:00",
        )
    if on_break:
        return _("{price} for {chips} chips, until the end of this break.", price=price, chips=chips)
    return _("{price} for {chips} chips, until the end of this level.", price=price, chips=chips)


def _late_knockouts(state: State) -> Iterator[Notice]:
    late = corrections.late_knockouts(state.busts)
    if late:
        bust, winner = late[0]
        headline = _("Who knocked out {name}?", name=state.name_of(bust.entry))
        detail = _(
            "{name} has that knockout, but was already out. Change who did it.", name=state.name_of(winner)
        )
        yield Notice("knockout", headline, detail)


def _to_collect(state: State) -> Iterator[Notice]:
    owed = debts(state)
    if owed and state.finished:
        # Paying out takes a debt off the prize.
        netted = {account.player for account in unsettled(state) if account.net >= 0}
        owed = {player: amount for player, amount in owed.items() if player not in netted}
    if len(owed) == 1:
        ((player, amount),) = owed.items()
        headline = _("{name} owes {amount}.", name=state.player_name(player), amount=state.money(amount))
        yield Notice("collect", headline, "", pgettext("money", "Collect"))
    elif owed:
        each = (f"{state.player_name(player)} {state.money(amount)}" for player, amount in owed.items())
        headline = _("Collect {amount}.", amount=state.money(sum(owed.values())))
        detail = _("Owed by {players}.", players=listed_lazily(each, len(owed), most=4))
        yield Notice("collect", headline, detail, pgettext("money", "Collect"))


def _to_pay(state: State) -> Iterator[Notice]:
    accounts = unsettled(state)
    if any(account.due for account in accounts):
        detail = ngettext(
            "{count} player still to settle with. Pay out says who gets what.",
            "{count} players still to settle with. Pay out says who gets what.",
            len(accounts),
        )
        yield Notice("pay", _("The tournament is over."), detail, _("Pay out"))
    elif items_due(state):
        each = (
            f"{state.player_name(player)} ({prize.item_text})" for player, prize in items_due(state).items()
        )
        detail = _("Still to get a prize: {names}.", names=listed_lazily(each, len(items_due(state)), most=3))
        yield Notice("pay", _("The tournament is over."), detail, _("Pay out"))
