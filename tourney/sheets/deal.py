"""The agreement of a deal, for everyone in it to sign."""

from tourney.errors import Refused
from tourney.floor.figures.pool import prizes
from tourney.floor.model.records import Deal
from tourney.floor.model.state import State
from tourney.sheets.blocks import Facts, Figures, Signatures, Text
from tourney.sheets.job import Job
from tourney.sheets.pen import Block
from tourney.sheets.sheet import Section, Sheet
from tourney.sheets.table import Column, SheetRow, SheetTable
from tourney.text import listed, ordinal
from tourney.views.money_words import counted_stacks, deal_name, prize_text

_COLUMNS = (
    Column("Player", grow=1),
    Column("Chips", "right", optional=True),
    Column("Of the chips", "right", optional=True),
    Column("Gets", "right", bold=True),
    Column("Signature", grow=1, least=16),
)


def deal(job: Job) -> Sheet:
    agreed = job.state.deal
    if agreed is None or not agreed.amounts:
        raise Refused("No deal has been made.")
    figures = [
        ("Players", f"{len(agreed.amounts):,}"),
        ("Prizes shared", job.money(sum(agreed.amounts.values()) + agreed.held_back)),
        ("Method", deal_name(agreed)),
    ]
    blocks: list[Block] = [
        Figures(figures),
        Text("We who are left agree to share the remaining prizes as written here."),
        _shares(job, agreed),
        _terms(job.state, agreed),
        Signatures(["Director", "Witness"]),
    ]
    return Sheet(Section("Deal", blocks))


def _shares(job: Job, agreed: Deal) -> SheetTable:
    stacks = counted_stacks(agreed)
    entries, chips = sorted(agreed.amounts, key=lambda entry: -agreed.stacks[entry]), sum(stacks.values())
    amounts = [*(agreed.amounts[entry] for entry in entries), agreed.held_back]
    *gets, held, total = job.money_column([*amounts, sum(amounts)])
    rows = []
    for entry, amount in zip(entries, gets, strict=True):
        count = [f"{stacks[entry]:,}", f"{stacks[entry] / chips:.1%}"] if stacks else ["", ""]
        rows.append(SheetRow([job.state.name_of(entry), *count, amount or job.money(0), ""]))
    rows += [SheetRow(["Held back for the winner", "", "", held, ""], "quiet")] * bool(held)
    rows.append(SheetRow(["Total", f"{chips:,}" if chips else "", "", total, ""], "total"))
    return SheetTable(_COLUMNS, rows, write_in=True)


def _terms(state: State, agreed: Deal) -> Facts:
    replaced = prizes(state)[: len(agreed.amounts)]
    change = sum(prize.amount for prize in replaced) - sum(agreed.amounts.values()) - agreed.held_back
    places = "They go by the chip counts." if counted_stacks(agreed) else "First place is shared."
    since = f"The prizes have changed by {state.money(change)}, and every share changes in proportion."
    return Facts(
        [
            (
                "In place of",
                listed((f"{ordinal(n)} {prize_text(state, p)}" for n, p in enumerate(replaced, 1)), most=12),
            ),
            ("Places", "Play goes on for them." if agreed.play_on else places),
            ("Bounties", "They are not part of the deal." if state.settings.bounty else ""),
            ("Since then", since if change else ""),
        ]
    )
