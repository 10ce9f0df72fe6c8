"""The night's money in words, the same on screen, on paper and in the group chat."""

from collections import Counter

from tourney.club.payout_tables import STANDARD, percent_digits, shares_text, tier_range
from tourney.floor.figures import box_totals, ledger, settling, ways_to_pay
from tourney.floor.figures.items import items_due
from tourney.floor.figures.pool import NOT_PAID_OUT, deduction_title, pool
from tourney.floor.figures.results import Line, by_place
from tourney.floor.model.records import BY_AMOUNTS, Deal
from tourney.floor.model.state import State
from tourney.money.deals import DEAL_NAMES
from tourney.money.payouts import Prize, tier_for
from tourney.text import Message, _, listed, ngettext, ordinal, pgettext
from tourney.views.flight_words import no_prizes

PAID_OUT = {
    "cash": Message("Paid out in cash"),
    "card": Message("Paid out by card"),
    "transfer": Message("Paid out by transfer"),
    "ticket": Message("Paid out as a ticket"),
}
_AMOUNT_PAID_OUT = {
    "cash": Message("Paid out {amount} in cash"),
    "card": Message("Paid out {amount} by card"),
    "transfer": Message("Paid out {amount} by transfer"),
    "ticket": Message("Paid out {amount} as a ticket"),
}


def how_shared(state: State) -> str:
    """Says which row of a table applies, and whether players or entries picked it."""
    plan = state.settings.payouts
    if state.settings.flight_of:
        return no_prizes(state)
    if plan.locked:
        return _("Locked as announced.")
    if plan.seat_value:
        return _(
            "Seats worth {amount}; the change goes to the next place.", amount=state.money(plan.seat_value)
        )
    if plan.shares:
        shares = shares_text(plan.shares)
        if len(shares) < 80:
            return _("By percentages: {shares}.", shares=shares)
        return ngettext("By {count} percentage.", "By {count} percentages.", len(plan.shares))
    if plan.tier_by == "entries":
        return _by_field(state, len(state.entries), _entries(state))
    players = len(state.latest)
    return _by_field(state, players, ngettext("{count} player", "{count} players", players))


def _entries(state: State) -> str:
    return ngettext("{count} entry", "{count} entries", len(state.entries))


def _by_field(state: State, size: int, field: str) -> str:
    plan = state.settings.payouts
    tier = tier_for(plan, size)
    if tier and plan.name == STANDARD:
        return _("The usual split for {field}.", field=field)
    if tier:
        row = tier_range(plan.tiers, tier)
        if plan.name:
            # Translators: {field} is a number with its unit, such as "22 entries".
            return _("The {name} table: row {row}, for {field}.", name=plan.name, row=row, field=field)
        return _("A table: row {row}, for {field}.", row=row, field=field)
    if plan.tiers and plan.name == STANDARD:
        return _("The usual split for {field}.", field=field)
    if plan.tiers and plan.name:
        return _(
            "The {name} table ends at {last}; the same share of {field} is paid.",
            name=plan.name,
            last=plan.tiers[-1].up_to,
            field=field,
        )
    if plan.tiers:
        return _(
            "The table ends at {last}; the same share of {field} is paid.",
            last=plan.tiers[-1].up_to,
            field=field,
        )
    return _(
        "{percent}% of {field} are paid, at steepness {steepness}.",
        percent=percent_digits(plan.curve.paid),
        field=field,
        steepness=plan.curve.steepness,
    )


def prize_text(state: State, prize: Prize) -> str:
    """`$150`, `$150 and Trophy`, or `Seat ($150)`."""
    if prize.in_kind:
        return f"{prize.item_text} ({state.money(prize.amount)})"
    if not prize.amount:
        return prize.item_text
    if not prize.item_text:
        return state.money(prize.amount)
    return listed([state.money(prize.amount), prize.item_text])


def short_prize_text(state: State, prize: Prize) -> str:
    """For the room: `$150`, `$150 + Trophy`, or `Seat`."""
    if prize.in_kind or not prize.amount:
        return prize.item_text
    if prize.item:
        return f"{state.money(prize.amount)} + {prize.item_text}"
    return state.money(prize.amount)


def deduction_totals(state: State) -> tuple[tuple[str, str], ...]:
    """What each deduction that the club named has raised so far."""
    return tuple(
        (deduction_title(name), state.money(amount))
        for name, amount in pool(state).deductions.items()
        if amount > 0 and name not in ("Expenses", NOT_PAID_OUT)
    )


def deal_name(deal: Deal) -> str:
    for kind in DEAL_NAMES:
        if kind == deal.kind:
            return DEAL_NAMES[kind]
    return _("Agreed amounts")


def played_for(state: State) -> str:
    """Without it, an even split of which one player has more reads as a mistake."""
    if not (state.deal and state.deal.held_back):
        return ""
    return _("They left {amount} to play for.", amount=state.money(state.deal.held_back))


def counted_stacks(deal: Deal) -> dict[int, int]:
    """Nothing for a deal that was made without a count, which gives everyone one chip."""
    if deal.kind == BY_AMOUNTS or set(deal.stacks.values()) == {1}:
        return {}
    return deal.stacks


def larger_prize_first(lines: list[Line]) -> list[Line]:
    """By place, and by prize among those who share one."""
    return sorted(lines, key=lambda line: (line.place or 0, -line.prize.amount))


def party(state: State, player: int) -> str:
    if player == settling.BOX:
        return _("The cash box")
    return state.player_name(player)


def account_status(state: State, account: ledger.Account) -> str:
    """What would square this account."""
    prize = items_due(state).get(account.player)
    if prize is None:
        return _money_status(state, account)
    if account.settled:
        return _("Gets {item}", item=prize.item_text)
    if account.net > 0:
        return _("Gets {amount} and {item}", amount=state.money(account.net), item=prize.item_text)
    return " · ".join([_money_status(state, account), _("Gets {item}", item=prize.item_text)])


def _money_status(state: State, account: ledger.Account) -> str:
    if account.settled and account.paid_out_by:
        return _paid_out(state, account)
    if account.settled:
        return _("Settled")
    if account.net > 0 or (not account.net and account.tickets_due > 0):
        return _gets(state, account)
    if account.due < 0:
        return _gives_back(state, account)
    if account.net:
        return _("Owes {amount}", amount=state.money(-account.net))
    return _("Winnings cover the debt")


def _paid_out(state: State, account: ledger.Account) -> str:
    if ways_to_pay.cash_only(state):
        if account.from_prize:
            return _("Paid out {amount}", amount=state.money(account.paid_out - account.from_prize))
        return _("Paid out")
    paid = {method: state.money(amount) for method, amount in account.paid_out_by.items()}
    if paid.keys() == {"cash", "transfer"}:
        return _("Paid out {cash} in cash and {rest} by transfer", cash=paid["cash"], rest=paid["transfer"])
    return " · ".join(_AMOUNT_PAID_OUT[method].format(amount=amount) for method, amount in paid.items())


def cash_held(state: State) -> str:
    return _("Cash in the box: {amount}", amount=state.money(box_totals.cash_in_box(state)))


def miscount(state: State) -> str:
    """What the last count of the cash found wrong, if anything."""
    count = box_totals.last_count(state)
    if count is None or not count.difference:
        return ""
    if count.counted < count.expected:
        return _("The box was {amount} short", amount=state.money(count.expected - count.counted))
    return _("The box was {amount} over", amount=state.money(count.counted - count.expected))


def _gets(state: State, account: ledger.Account) -> str:
    if not account.net:
        return _("Gets a ticket")
    if account.tickets_due:
        return _("Gets {amount} and a ticket", amount=state.money(account.net))
    return _("Gets {amount}", amount=state.money(account.net))


def _gives_back(state: State, account: ledger.Account) -> str:
    if account.tickets_due and not account.net:
        return _("Gives back a ticket")
    if account.tickets_due:
        return _("Gives back {amount} and a ticket", amount=state.money(-account.net))
    return _("Gives back {amount}", amount=state.money(-account.net))


def chat_text(state: State, holder: int = settling.BOX) -> str:
    """The results and, once they are final, who pays whom."""
    lines = larger_prize_first(by_place(state))
    sharing = Counter(line.place for line in lines)
    text = [state.name, _totals(state), ""]
    text += [_result(state, line, sharing[line.place] > 1) for line in lines]
    if state.deal and state.deal.amounts:
        deal = ngettext(
            "The last {count} made a deal: {kind}.",
            "The last {count} made a deal: {kind}.",
            len(state.deal.amounts),
            kind=deal_name(state.deal),
        )
        text += ["", f"{deal} {played_for(state)}".strip()]
    if state.finished:
        text += _transfers(state, holder)
    return "\n".join(text)


def _totals(state: State) -> str:
    totals = pool(state)
    counts = [_entries(state)]
    if totals.rebuys:
        counts.append(ngettext("{count} rebuy", "{count} rebuys", totals.rebuys))
    if totals.addons:
        counts.append(ngettext("{count} add-on", "{count} add-ons", totals.addons))
    return _("{counts}; prize pool {amount}", counts=", ".join(counts), amount=state.money(totals.prize_pool))


def _transfers(state: State, holder: int) -> list[str]:
    lines = [
        f"{party(state, each.payer)} → {party(state, each.payee)}: {state.money(each.amount)}"
        for each in settling.transfers(state, holder)
    ]
    if not lines:
        return []
    return ["", _("To settle up:"), *lines]


def _result(state: State, line: Line, tied: bool) -> str:
    who = f"{_place(line, tied)} {state.player_name(line.player)}"
    won = []
    if line.prize.amount or line.prize.item_text:
        won.append(prize_text(state, line.prize))
    if line.bounties:
        won.append(_("{amount} in bounties", amount=state.money(line.bounties)))
    if not won:
        return who
    return f"{who}: {' + '.join(won)}"


def _place(line: Line, tied: bool) -> str:
    if line.place is None:
        return pgettext("still playing", "In")
    if tied:
        return f"={ordinal(line.place)}"
    return ordinal(line.place)
