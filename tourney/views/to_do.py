"""What needs doing now, most urgent first. The desk shows each as a banner with its button."""

from collections.abc import Iterator
from dataclasses import dataclass

from tourney.floor.actions import balancing, corrections, counts, hand_for_hand, play, seating
from tourney.floor.actions.balancing import Suggestion
from tourney.floor.actions.payments import debts
from tourney.floor.figures import cutoffs
from tourney.floor.figures.ledger import unsettled
from tourney.floor.figures.pool import prizes
from tourney.floor.model.clock import countdown_s, read
from tourney.floor.model.state import State
from tourney.planning import tonight
from tourney.text import listed
from tourney.words import counted


@dataclass(frozen=True)
class Notice:
    """Its button does the director's `command`; where there is none, the window knows the task by `key`."""

    key: str
    headline: str
    detail: str = ""
    button: str = ""
    command: str = ""


def notices(state: State, now: int) -> list[Notice]:
    if state.finished:
        return [*_late_knockouts(state), *_to_pay(state), *_to_collect(state)]
    urgent = [*_day_over(state), *_tables(state), *_bubble(state), *_clock(state, now)]
    return [*urgent, *_late_knockouts(state), *_to_collect(state), *_new_seats(state)]


def _tables(state: State) -> Iterator[Notice]:
    if pending := balancing.suggestion(state):
        yield _after_the_hand(state, pending) or _balance(state, pending)
    elif pinned := balancing.blocked_by_pins(state):
        names = listed(state.name_of(entry) for entry in pinned)
        yield Notice("pinned", "A table could close.", f"Pinned players are in the way: {names}.", "Tables")
    elif waiting := seating.waiting_list(state):
        yield Notice(
            "waiting",
            f"{len(waiting):,} waiting for a seat.",
            f"{state.name_of(waiting[0])} is next.",
            "Add a table",
            "table add",
        )


def _new_seats(state: State) -> Iterator[Notice]:
    if state.moves and not balancing.suggestion(state):
        moves = listed((f"{state.name_of(move.entry)} to {move.to}" for move in state.moves.values()), most=4)
        yield Notice("moves", "New seats.", f"{moves}.", "All seated", "dismiss")


def _after_the_hand(state: State, pending: Suggestion) -> Notice | None:
    """It has no button and names nobody: the hand will move the big blind on, and may put someone out."""
    busy = balancing.waits_for(pending, play.mid_hand(state))
    if not busy:
        return None
    then = {
        "final": "the seats are redrawn",
        "break": "its players move",
        "move": f"its next big blind moves to table {pending.to}",
    }[pending.kind]
    detail = f"{_waiting_for(busy)} Then {then}.{_stop(state, pending)}"
    return Notice("balance-waits", _balance(state, pending).headline, detail)


def _waiting_for(tables: list[int]) -> str:
    hands = "hand at table" if len(tables) == 1 else "hands at tables"
    return f"Waiting for the {hands} {listed(map(str, tables), most=4)} to end."


def _stop(state: State, pending: Suggestion) -> str:
    stops = pending.kind == "move" and pending.to in balancing.must_stop(state)
    return f" Table {pending.to} stops until then." * stops


def _balance(state: State, pending: Suggestion) -> Notice:
    if pending.kind == "seat":
        first = state.name_of(next(iter(state.unseated)))
        return Notice(
            "balance", f"{len(state.unseated):,} without a seat.", f"{first} is next.", "Seat", "balance"
        )
    if pending.kind == "final":
        detail = f"Redraw the last {len(state.playing)} at table {pending.to}."
        return Notice("balance", "Final table.", detail, "Redraw", "balance")
    players = len(state.tables[pending.table].players)
    if pending.kind == "break":
        closing = seating.not_needed(state, seating.in_breaking_order(state, state.open_tables))
        if len(closing) > 1:
            detail = f"Their {counted(sum(len(table.players) for table in closing), 'player')} fit elsewhere."
            return Notice("balance", f"{len(closing):,} tables can close.", detail, "Break tables", "balance")
        detail = (
            f"There is room elsewhere for its {counted(players, 'player')}."
            if players
            else "Nobody sits there."
        )
        return Notice("balance", f"Table {pending.table} can close.", detail, "Break table", "balance")
    who = state.name_of(pending.entry) if pending.entry else f"the next big blind at table {pending.table}"
    # A hand at the short table moves its worst position on.
    seat = None if state.tables[pending.to].hand else pending.seat
    where = f"seat {pending.to}-{seat}" if seat else f"the worst position at table {pending.to}"
    headline = f"Tables are {players} and {len(state.tables[pending.to].players)}."
    return Notice("balance", headline, f"Move {who} to {where}.{_stop(state, pending)}", "Balance", "balance")


def _bubble(state: State) -> Iterator[Notice]:
    if hand_for_hand.is_due(state):
        detail = "Hand-for-hand stops the clock and takes two minutes a hand."
        yield Notice("bubble", "On the bubble.", detail, "Hand-for-hand", "hand-for-hand")
    elif state.hand_for_hand is not None and len(state.playing) <= len(prizes(state)):
        yield Notice(
            "hand-for-hand",
            "In the money.",
            "The clock can run again.",
            "End hand-for-hand",
            "hand-for-hand off",
        )
    elif state.hand_for_hand is not None and (busy := play.mid_hand(state)):
        yield Notice("hand-for-hand", "Hand-for-hand.", _waiting_for(sorted(busy)))
    elif state.hand_for_hand is not None:
        detail = "Enter this hand's busts, then deal the next at every table."
        yield Notice("hand-for-hand", "Hand-for-hand.", detail, "Next hand", "hand")


def _day_over(state: State) -> Iterator[Notice]:
    if state.last_hands is None:
        return
    bags = counts.tally(state)
    if bags.uncounted:
        detail = (
            f"{counted(state.last_hands, 'more hand')}, then count {counted(len(bags.uncounted), 'bag')}."
        )
    else:
        off = (
            f"{abs(bags.difference):,} {'over' if bags.difference > 0 else 'short of'}"
            if bags.difference
            else "equal to"
        )
        detail = f"The bags are {off} the {bags.expected:,} chips in play."
    yield Notice("bags", f"Day {state.day} is ending.", detail, "Count chips")


def _clock(state: State, now: int) -> Iterator[Notice]:
    reading = read(state, now)
    if countdown_s(state, now) == 0:
        yield Notice("start", "It is time to start.", "", "Start", "start")
    if up := tonight.colour_up_due(state, now):
        yield Notice("colour-up", f"{up.text}.", "No later level needs them.", "Colour up")
    last_call = reading.row == cutoffs.last_open_row(state.settings, state.levels, "addon")
    if state.started and last_call and state.settings.addon.on:
        price, chips = state.money(state.settings.price("addon").total), state.settings.chips_for("addon")
        detail = (
            f"{price} for {chips:,} chips, until the end of this {'break' if reading.on_break else 'level'}."
        )
        yield Notice("addons", "Add-ons are open.", detail, "Add-ons")


def _late_knockouts(state: State) -> Iterator[Notice]:
    for bust, winner in corrections.late_knockouts(state.busts)[:1]:
        loser, name = state.name_of(bust.entry), state.name_of(winner)
        detail = f"{name} has that knockout, but was already out. Change who did it."
        yield Notice("knockout", f"Who knocked out {loser}?", detail)


def _to_collect(state: State) -> Iterator[Notice]:
    if owed := debts(state):
        who = listed(
            (f"{state.player_name(player)} {state.money(amount)}" for player, amount in owed.items()), most=4
        )
        yield Notice("collect", f"Collect {state.money(sum(owed.values()))}.", f"Owed by {who}.", "Collect")


def _to_pay(state: State) -> Iterator[Notice]:
    if any(account.due for account in unsettled(state)):
        detail = f"{counted(len(unsettled(state)), 'player')} still to settle with."
        yield Notice("pay", "The tournament is over.", detail, "Pay out")
