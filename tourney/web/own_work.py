"""What one device has done tonight: its takings, and its last action, which the door may take back."""

from collections import Counter
from functools import partial

from tourney.club import signing
from tourney.club.questions.refunds import as_a_mistake
from tourney.club.row_text import action_text
from tourney.club.tournament import Step, Tournament
from tourney.errors import Refused
from tourney.floor.actions import entries, purchases, replies
from tourney.floor.actions.action import Context, Draft
from tourney.floor.figures.box_totals import by_way_of_paying
from tourney.floor.figures.handed_over import standing_payments
from tourney.floor.model import events as ev
from tourney.floor.model.records import METHODS, Method
from tourney.floor.model.state import State
from tourney.store.tournaments import LogRow
from tourney.text import _
from tourney.web import overlap

TAKE_BACK = "take-back"


def takings(tournament: Tournament, device: str) -> str:
    """Less what has gone back since, at any desk."""
    state = tournament.state
    events = [each for row in tournament.standing_rows() if _is_from(row, device) for each in row.events]
    times = {each.payment.at for each in events if isinstance(each, ev.Paid) and each.payment.amount > 0}
    taken = Counter[Method]()
    for payment in standing_payments(state):
        if payment.at in times and not payment.winnings:
            taken[payment.method] += payment.amount
    for event in events:
        if isinstance(event, ev.DuesPaid) and event.dues in state.dues:
            taken[event.dues.method] += event.dues.amount
        elif isinstance(event, ev.OldDebtPaid):
            taken[event.payment.method] += event.payment.amount
    ways = by_way_of_paying({method: taken[method] for method in METHODS})
    if not ways:
        return ""
    return _("Taken here: {amounts}", amounts=" · ".join(f"{way} {state.money(sum_)}" for way, sum_ in ways))


def last_action(tournament: Tournament, device: str) -> str | None:
    row = _last_row(tournament, device)
    if row is None:
        return None
    return action_text(row, tournament.state, signed=False)


def take_back(tournament: Tournament, seen: str) -> str:
    """Undo would take back another desk's later work, so a sale from before that is corrected instead."""
    device = signing.device_now()
    row = _last_row(tournament, device)
    if row is None or any(_is_from(each, device) for each in overlap.unseen(tournament, seen)):
        raise Refused(_("There is nothing to undo."))
    text = action_text(row, tournament.state, signed=False)
    if row == tournament.row_to_undo:
        tournament.undo()
    else:
        tournament.perform(_correction(tournament, row))
    return _("Undid: {action}", action=text)


def _is_from(row: LogRow, device: str) -> bool:
    # Looking for the text first saves decoding every row of the night.
    return device in row.phrases and signing.device_of(row) == device


def _last_row(tournament: Tournament, device: str) -> LogRow | None:
    """Only the very last, and not one that took something back: the door cannot unwind its night."""
    row = next((each for each in reversed(tournament.rows) if _is_from(each, device)), None)
    if row is None or any(isinstance(event, ev.Refunded | ev.Withdrew) for event in row.events):
        return None
    if not any(each.id == row.id for each in tournament.standing_rows()):
        return None
    return row


def _correction(tournament: Tournament, row: LogRow) -> Step:
    state = tournament.state
    bought = [event.purchase for event in row.events if isinstance(event, ev.Bought)]
    later = [event for each in tournament.standing_rows() if each.id > row.id for event in each.events]
    touched = overlap.players_in(state, [event for event in later if not isinstance(event, ev.Seated)])
    # Taking the sale back would leave standing a debt that was paid with it.
    only_a_sale = bought and sum(isinstance(event, ev.Paid) for event in row.events) <= len(bought)
    if (
        not only_a_sale
        or bought[0].id not in state.purchases
        or state.entries[bought[0].entry].player in touched
    ):
        raise Refused(_("Something else has happened since, so ask the director to correct it."))
    if bought[0].kind in ("entry", "reentry"):
        return partial(_never_came, entry=bought[0].entry)
    return as_a_mistake(partial(purchases.refund, purchase=bought[0].id))


def _never_came(state: State, ctx: Context, entry: int) -> list[ev.Event]:
    """Whoever was expected is expected again."""
    player = state.entries[entry].player
    draft = Draft(state, ctx).add(entries.withdraw(state, ctx, [entry]))
    if player in state.replies and player not in draft.state.latest:
        draft.add(replies.expect(draft.state, ctx, [player]))
    return draft.events
