"""The agreement of a deal, for everyone in it to sign."""

from tourney.errors import Refused
from tourney.floor.figures.pool import prizes
from tourney.floor.model.records import BY_AMOUNTS, Deal
from tourney.floor.model.state import State
from tourney.sheets.blocks import Facts, Figures, Signatures, Text
from tourney.sheets.job import Job
from tourney.sheets.pen import Block
from tourney.sheets.phrases import count_cell
from tourney.sheets.sheet import Section, Sheet
from tourney.sheets.table import Column, SheetRow, SheetTable
from tourney.text import _, listed, number_text, percent_text, pgettext, place_and_prize
from tourney.views.money_words import counted_stacks, deal_name, prize_text


def deal(job: Job) -> Sheet:
    agreed = job.state.deal
    if agreed is None or not agreed.amounts:
        raise Refused(_("No deal has been made."))
    figures = [
        (_("Players"), number_text(len(agreed.amounts))),
        (_("Prizes shared"), job.money(sum(agreed.amounts.values()) + agreed.held_back)),
        (_("Method"), deal_name(agreed)),
    ]
    blocks: list[Block] = [
        Figures(figures),
        Text(_("We who are left agree to share the remaining prizes as written here.")),
        _shares(job, agreed),
        _terms(job.state, agreed),
        Signatures([_("Director"), _("Witness")]),
    ]
    return Sheet(Section(pgettext("agreed split of the prizes", "Deal"), blocks))


def _shares(job: Job, agreed: Deal) -> SheetTable:
    stacks = counted_stacks(agreed)
    entries = sorted(agreed.amounts, key=lambda entry: (-agreed.stacks[entry], -agreed.amounts[entry]))
    chips = sum(stacks.values())
    amounts = [agreed.amounts[entry] for entry in entries]
    *gets, held, total = job.money_with_total([*amounts, agreed.held_back])
    rows = []
    for entry, amount in zip(entries, gets, strict=True):
        stack, share = "", ""
        if stacks:
            stack, share = number_text(stacks[entry]), percent_text(stacks[entry] / chips, 1)
        rows.append(SheetRow([job.state.name_of(entry), stack, share, amount or job.money(0), ""]))
    if held:
        rows.append(SheetRow([_("Held back for the winner"), "", "", held, ""], "quiet"))
    rows.append(SheetRow([_("Total"), count_cell(chips), "", total, ""], "total"))
    columns = [
        Column(_("Player"), grow=1),
        Column(_("Chips"), "right", optional=True),
        Column(_("Of the chips"), "right", optional=True),
        Column(_("Gets"), "right", bold=True),
        Column(_("Signature"), grow=1, least=16),
    ]
    return SheetTable(columns, rows, write_in=True)


def _terms(state: State, agreed: Deal) -> Facts:
    replaced = prizes(state)[: len(agreed.amounts)]
    each = [place_and_prize(place, prize_text(state, prize)) for place, prize in enumerate(replaced, 1)]
    facts = [(_("In place of"), listed(each, most=12)), (_("Places"), _places(agreed))]
    if state.settings.bounty:
        facts.append((_("Bounties"), _("They are not part of the deal.")))
    change = sum(prize.amount for prize in replaced) - sum(agreed.amounts.values()) - agreed.held_back
    if change:
        since = _(
            "The prizes have changed by {amount}, and every share changes in proportion.",
            amount=state.money(change),
        )
        facts.append((_("Since then"), since))
    return Facts(facts)


def _places(agreed: Deal) -> str:
    if agreed.play_on:
        # Translators: "them" and "they" are the finishing places, here and below.
        return _("Play goes on for them.")
    if agreed.kind == BY_AMOUNTS:
        return _("They go by the amounts.")
    if counted_stacks(agreed):
        return _("They go by the chip counts.")
    return _("First place is shared.")
