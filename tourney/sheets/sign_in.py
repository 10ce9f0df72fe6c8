"""The sheet for the door."""

from tourney.floor.figures.entry_names import names_of
from tourney.floor.figures.expected import reserves
from tourney.floor.figures.results import lines
from tourney.floor.model.state import State
from tourney.sheets.blocks import Text
from tourney.sheets.job import Job
from tourney.sheets.pen import Block
from tourney.sheets.seating import seat_cells
from tourney.sheets.sheet import Section, Sheet
from tourney.sheets.table import Column, SheetTable
from tourney.text import _, ngettext, number_text, pgettext
from tourney.text.alphabets import name_order
from tourney.views.door_words import reply_labels

_SPARE_LINES, _FEWEST_LINES = 6, 24


def sign_in(job: Job) -> Sheet:
    state, settings = job.state, job.state.settings
    columns = [
        Column(pgettext("number", "No."), "right"),
        Column(_("Player"), grow=1, least=12),
        Column(_("Table"), "right", grow=0.05),
        Column(_("Seat"), "right"),
        Column(_("Paid"), "right", least=5),
        Column(_("Signature"), grow=1, least=16),
    ]
    known = [_cells(state, entry) for entry in names_of(state, state.latest.values())]
    awaited = sorted(reply_labels(state).items(), key=lambda each: name_order(state.player_name(each[0])))
    late = set(reserves(state))
    for player, standing in awaited:
        name = state.player_name(player)
        if player in late:
            name = f"{name} ({standing})"
        known.append([name, "", "", ""])
    spare = max(_SPARE_LINES, max(_FEWEST_LINES, settings.expected_players or 0) - len(known))
    rows = [[number_text(n), *cells, ""] for n, cells in enumerate(known + [[""] * 4] * spare, 1)]
    price = ngettext(
        "Entry is {price} for {count} chip.",
        "Entry is {price} for {count} chips.",
        settings.stack,
        price=state.money(settings.price("entry").total),
    )
    if settings.has_guest_price:
        price += " " + _("A guest pays {price}.", price=state.money(settings.price("entry", "guest").total))
    blocks: list[Block] = [Text(price), SheetTable(columns, rows, write_in=True)]
    return Sheet(Section(_("Sign-in"), blocks, one_page=len(rows) < 30))


def _cells(state: State, entry: int) -> list[str]:
    line = lines(state)[state.entries[entry].player]
    paid = state.money(line.paid_in)
    if line.owes > 0:
        paid = _("owes {amount}", amount=state.money(line.owes))
    return [state.name_of(entry), *seat_cells(state, entry), paid]
