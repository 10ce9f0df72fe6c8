"""What a change of prices or an expense would do, said before it is saved."""

from tourney.club.questions.pending import tried_out
from tourney.club.tournament import Step, Tournament
from tourney.floor.figures import ledger
from tourney.floor.figures.pool import pool
from tourney.floor.model.apply import apply_all
from tourney.floor.model.settings import PURCHASE_NAMES
from tourney.floor.model.state import State
from tourney.text import _, listed


def preview(tournament: Tournament, step: Step) -> list[str]:
    """A sentence for each change. Raises whatever refuses the step."""
    pending = tried_out(tournament, step, None)
    before, after = pending.before, pending.before.copy()
    apply_all(after, pending.events, tournament.club.now())
    return [*_prices(before, after), *_debts(before, after), *_pool(before, after)]


def _prices(before: State, after: State) -> list[str]:
    lines = []
    for kind in PURCHASE_NAMES:
        old, new = before.settings.price(kind).total, after.settings.price(kind).total
        if old != new and after.settings.offer(kind).on:
            lines.append(
                # Translators: {purchase} is a label that stands alone, such as "Rebuy".
                _(
                    "{purchase}: {new} instead of {old}.",
                    purchase=PURCHASE_NAMES[kind],
                    new=after.money(new),
                    old=after.money(old),
                )
            )
    return lines


def _debts(before: State, after: State) -> list[str]:
    owing, refunds = [], []
    for player, owes in ledger.owing(after).items():
        if owes == ledger.owing(before).get(player, 0):
            continue
        share = f"{after.player_name(player)} {after.money(abs(owes))}"
        if owes > 0:
            owing.append(share)
        else:
            refunds.append(share)
    lines = []
    if owing:
        lines.append(_("Will owe: {names}.", names=listed(owing, most=4)))
    if refunds:
        lines.append(_("Will get back: {names}.", names=listed(refunds, most=4)))
    return lines


def _pool(before: State, after: State) -> list[str]:
    old, new = pool(before).prize_pool, pool(after).prize_pool
    if old != new:
        return [_("The prize pool goes from {old} to {new}.", old=after.money(old), new=after.money(new))]
    if old:
        return [_("The prize pool stays at {amount}.", amount=after.money(old))]
    return []
