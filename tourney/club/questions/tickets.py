"""Someone who holds a satellite's ticket is about to pay for their entry."""

from collections.abc import Callable
from functools import partial

from tourney.club.questions.pending import Pending, tried_out
from tourney.club.questions.question import Option, Outcome, Question
from tourney.club.tournament import Step
from tourney.floor.actions import tickets
from tourney.floor.actions.action import Context
from tourney.floor.model import events as ev
from tourney.floor.model.events import Event
from tourney.floor.model.state import State
from tourney.money.amounts import format_amount
from tourney.text import _, listed, ngettext


def ask(pending: Pending, ask_next: Callable[[Pending], Question | None]) -> Question | None:
    holders = _holders(pending)
    if not holders:
        return None
    state, prices = pending.before, tickets.entry_prices(pending.events)

    def go_on(step: Step) -> Outcome:
        return ask_next(tried_out(pending.tournament, step, pending.override)) or step

    title = ngettext(
        "{names} has a ticket. Use it?",
        "{names} have tickets. Use them?",
        len(holders),
        names=listed(map(state.player_name, holders), most=4),
    )
    text = "\n".join(
        what_is_left(state.player_name(each), value, prices[each], state.settings.currency)
        for each, value in holders.items()
    )
    using = partial(with_tickets, step=pending.step, players=list(holders))
    use = ngettext("Use the ticket", "Use the tickets", len(holders))
    keep = ngettext("Keep the ticket", "Keep the tickets", len(holders))
    options = [
        Option("ticket", use, lambda: go_on(using), "go"),
        Option("keep", keep, lambda: go_on(pending.step)),
    ]
    return Question("ticket", title, text, options)


def _holders(pending: Pending) -> dict[int, int]:
    """Those who enter without the ticket that they hold, with its value."""
    tournament, holders = pending.tournament, {}
    using = {event.payment.player for event in pending.every(ev.Paid) if event.payment.method == "ticket"}
    for player in tickets.entry_prices(pending.events):
        value = tournament.club.ticket_value(tournament.id, pending.before, player)
        if value is None:
            break
        if value and player not in using:
            holders[player] = value
    return holders


def what_is_left(name: str, value: int, price: int, currency: str) -> str:
    worth = format_amount(value, currency)
    if value < price:
        return _(
            "{name}'s ticket is worth {value}, so {amount} is left to collect.",
            name=name,
            value=worth,
            amount=format_amount(price - value, currency),
        )
    if value > price:
        return _(
            "{name}'s ticket is worth {value}, so {amount} is due back.",
            name=name,
            value=worth,
            amount=format_amount(value - price, currency),
        )
    return _("{name}'s ticket pays the whole {value}.", name=name, value=worth)


def with_tickets(state: State, ctx: Context, step: Step, players: list[int]) -> list[Event]:
    return tickets.paid_with_tickets(state, ctx, step(state, ctx), players)
