"""The night's money in words, the same on screen, on paper and in the group chat."""

from collections import Counter

from tourney.club.payout_tables import percent_text, shares_text, tier_range
from tourney.floor.figures import ledger
from tourney.floor.figures.pool import pool
from tourney.floor.figures.results import Line, by_place
from tourney.floor.model.records import Deal
from tourney.floor.model.state import State
from tourney.money.deals import DEAL_NAMES
from tourney.money.payouts import Prize, tier_for
from tourney.text import ordinal
from tourney.words import counted


def how_shared(state: State) -> str:
    """Says which row of a table applies, and whether players or entries picked it."""
    plan = state.settings.payouts
    size = len(state.entries) if plan.tier_by == "entries" else len(state.latest)
    field = counted(size, "entry", "entries") if plan.tier_by == "entries" else counted(size, "player")
    if plan.locked:
        return "Locked as announced."
    if plan.seat_value:
        return f"Seats worth {state.money(plan.seat_value)}; the change goes to the next place."
    if plan.shares:
        shares = shares_text(plan.shares)
        return f"By percentages: {shares}." if len(shares) < 80 else f"By {len(plan.shares):,} percentages."
    table = f"The {plan.name} table" if plan.name else "A table"
    if tier := tier_for(plan, size):
        return f"{table}: row {tier_range(plan.tiers, tier)}, for {field}."
    if plan.tiers:
        return f"{table} ends at {plan.tiers[-1].up_to:,}, so the generator carries it on to {field}."
    return f"The generator: {percent_text(plan.curve.paid)}% of {field}, steepness {plan.curve.steepness}."


def prize_text(state: State, prize: Prize) -> str:
    """`$150`, `$150 and Trophy`, or `Seat ($150)`."""
    if prize.in_kind:
        return f"{prize.item_text} ({state.money(prize.amount)})"
    return " and ".join(filter(None, (state.money(prize.amount) if prize.amount else "", prize.item_text)))


def deal_name(deal: Deal) -> str:
    return next((name for kind, name in DEAL_NAMES.items() if kind == deal.kind), "Agreed amounts")


def counted_stacks(deal: Deal) -> dict[int, int]:
    """Nothing for a deal that was made without a count, which gives everyone one chip."""
    return {} if set(deal.stacks.values()) == {1} else deal.stacks


def party(state: State, player: int) -> str:
    return "The cash box" if player == ledger.BOX else state.player_name(player)


def standing(state: State, account: ledger.Account) -> str:
    """What would square this account."""
    if account.settled:
        return "Paid out" if account.paid_out else "Settled"
    ticket = ["a ticket"] * bool(account.tickets_due)
    if account.net > 0 or (not account.net and account.tickets_due > 0):
        return "Gets " + " and ".join([state.money(account.net)] * bool(account.net) + ticket)
    if account.due < 0:
        return "Gives back " + " and ".join([state.money(-account.net)] * bool(account.net) + ticket)
    return f"Owes {state.money(-account.net)}" if account.net else "Winnings cover the debt"


def chat_text(state: State, holder: int = ledger.BOX) -> str:
    """The results and, once they are final, who pays whom."""
    totals, lines = pool(state), by_place(state)
    sharing = Counter(line.place for line in lines)
    counts = [counted(len(state.entries), "entry", "entries")]
    counts += [counted(n, word) for n, word in ((totals.rebuys, "rebuy"), (totals.addons, "add-on")) if n]
    text = [state.name, f"{', '.join(counts)}; prize pool {state.money(totals.prize_pool)}", ""]
    text += [_result(state, line, sharing[line.place] > 1) for line in lines]
    if state.deal and state.deal.amounts:
        text += ["", f"The last {len(state.deal.amounts)} made a deal: {deal_name(state.deal)}."]
    if state.finished and (transfers := ledger.transfers(state, holder)):
        text += ["", "To settle up:"]
        text += [
            f"{party(state, t.payer)} → {party(state, t.payee)}: {state.money(t.amount)}" for t in transfers
        ]
    return "\n".join(text)


def _result(state: State, line: Line, tied: bool) -> str:
    place = "In" if line.place is None else "=" * tied + ordinal(line.place)
    bounties = f"{state.money(line.bounties)} in bounties" if line.bounties else ""
    won = " + ".join(filter(None, (prize_text(state, line.prize), bounties)))
    return f"{place} {state.player_name(line.player)}" + (f": {won}" if won else "")
