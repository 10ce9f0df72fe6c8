"""Paying with a satellite's ticket, handing it on, and refunding it."""

from collections.abc import Sequence

from tourney.errors import Refused
from tourney.floor.actions.action import Context, require_distinct
from tourney.floor.figures.tickets import Ticket, tickets_handed_over, tickets_won
from tourney.floor.model import events as ev
from tourney.floor.model.events import Event
from tourney.floor.model.records import Method, Payment
from tourney.floor.model.state import State
from tourney.floor.phrases.facts import Player, phrase
from tourney.text import _


def paying(state: State, ctx: Context, player: int, amount: int, method: Method) -> ev.Paid:
    """A ticket is used whole. Where it is worth less than the price the rest is owed, and if more, change."""
    if method == "ticket":
        value = ctx.ticket_value(state, player)
        if value == 0:
            ctx.house_rule(state, phrase("rule.no_ticket", name=Player(player)))
        amount = value or amount
    return ev.Paid(Payment(player, amount, ctx.now, method))


def entry_prices(events: Sequence[Event]) -> dict[int, int]:
    """By player, for those who enter at a price."""
    players = {event.entry: event.player for event in events if isinstance(event, ev.Entered)}
    sold = [event.purchase for event in events if isinstance(event, ev.Bought)]
    return {
        players[each.entry]: each.price.total for each in sold if each.entry in players and each.price.total
    }


def paid_with_tickets(
    state: State, ctx: Context, events: Sequence[Event], players: Sequence[int]
) -> list[Event]:
    """The same entries, with these players' tickets in the place of their money."""
    kept = [event for event in events if not (isinstance(event, ev.Paid) and event.payment.player in players)]
    price = state.settings.price("entry").total
    return [*kept, *(paying(state, ctx, player, price, "ticket") for player in players)]


def hand_on(state: State, ctx: Context, entry: int, name: str) -> list[Event]:
    ticket = ticket_of(state, entry)
    if not name.strip():
        raise Refused(_("Give at least one name."))
    player = ctx.person_called(state, name)
    if player == ticket.holder:
        raise Refused(_("{name} already has that ticket.", name=state.player_name(player)))
    return [ev.TicketHandedOn(ticket.entry, player)]


def refund(state: State, ctx: Context, entry: int, method: Method = "cash") -> list[Event]:
    """The satellite's box still has the money. Whoever holds the ticket, it is booked as the winner's."""
    ticket = ticket_of(state, entry)
    if method == "ticket":
        raise Refused(_("A ticket is refunded in money, not with another ticket."))
    winner = state.entries[ticket.entry].player
    events: list[Event] = [ev.TicketRefunded(ticket.entry)]
    handed = tickets_handed_over(state)[winner]
    if handed:
        events.append(ev.Paid(Payment(winner, -handed, ctx.now, "ticket", winnings=True)))
    return [*events, ev.Paid(Payment(winner, ticket.value, ctx.now, method, winnings=True))]


def ticket_of(state: State, entry: int) -> Ticket:
    """The one that this player holds, or else the one that they won and handed on."""
    require_distinct(state, [entry])
    if not state.settings.tickets_for:
        raise Refused(_("Open the satellite in which the ticket was won, and do it there."))
    player = state.entries[entry].player
    held = [ticket for ticket in tickets_won(state) if ticket.holder == player]
    won = [ticket for ticket in tickets_won(state) if ticket.entry == state.latest[player]]
    if not held and not won:
        raise Refused(_("{name} has no ticket from this satellite.", name=state.name_of(entry)))
    return (held or won)[0]
