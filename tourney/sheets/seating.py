"""Who sits where: lists for the wall, cards for the seats, and slips for those who move."""

from tourney.errors import Refused
from tourney.floor.actions.seating import in_breaking_order
from tourney.floor.figures.entry_names import names_of
from tourney.floor.model.records import Seat
from tourney.floor.model.state import State, Table
from tourney.sheets.blocks import Beside, Facts, Heading, Space, Text
from tourney.sheets.cards import Cards
from tourney.sheets.job import Job
from tourney.sheets.pen import Block
from tourney.sheets.phrases import joined
from tourney.sheets.sheet import Section, Sheet
from tourney.sheets.table import Column, SheetRow, SheetTable
from tourney.text import Message, _, number_text, pgettext
from tourney.text.names import search_key

_NOT_DRAWN = Message("Seats have not been drawn yet.")
_BLANK = "____"
_CARDS_A_PAGE = 10
_MOST_IN_ONE_COLUMN = 30


def seating(job: Job) -> Sheet:
    state = job.state
    sections = {"tables": _by_table(state), "names": _by_name(state)}
    notes = []
    if not state.drawn:
        notes.append(str(_NOT_DRAWN))
    return Sheet(*(sections[part] for part in job.wants(*sections)), notes=notes)


def seat_cards(job: Job) -> Sheet:
    """In the order of the seats, so that the cut cards can be dealt round the room."""
    state = job.state
    entries = _chosen(job, by_seat(state))
    if job.choice and not entries:
        raise Refused(_('Nobody called "{name}" is still in.', name=job.choice))
    cards = [
        _card(job, state.name_of(entry), state.seats.get(entry), _stack(state, entry)) for entry in entries
    ]
    if not cards:
        cards = [_card(job, "", None)] * _CARDS_A_PAGE
    notes = []
    if any(entry not in state.seats for entry in entries):
        notes.append(_("Cards of players who have no seat yet are left blank."))
    return _cut_out(_("Seat cards"), cards, notes)


def move_slips(job: Job) -> Sheet:
    """In the order of the seats left, so that each table's slips lie together."""
    state = job.state
    moves = {entry: move for entry, move in state.moves.items() if state.seats.get(entry) == move.to}
    entries = _chosen(job, sorted(moves, key=lambda entry: moves[entry].origin or Seat(0, 0)))
    if job.choice and not entries:
        raise Refused(_('Nobody called "{name}" is being moved.', name=job.choice))
    if not entries:
        request = _("Please move from table {table}, seat {seat} to", table=_BLANK, seat=_BLANK)
        blanks = [_card(job, "", None, request)] * _CARDS_A_PAGE
        return _cut_out(_("Move slips"), blanks, [_("Nobody is being moved, so the slips are blank.")])
    slips = [_card(job, state.name_of(e), moves[e].to, _request(state, moves[e].origin)) for e in entries]
    return _cut_out(_("Move slips"), slips, [])


def by_seat(state: State) -> list[int]:
    """Everyone still in: round the room, and then those without a seat."""
    return [*sorted(state.seats, key=state.seats.__getitem__), *state.unseated]


def seat_cells(state: State, entry: int) -> list[str]:
    """The table and the seat."""
    seat = state.seats.get(entry)
    if seat is None:
        return ["", ""]
    return [state.tables[seat.table].layout.name or str(seat.table), str(seat.number)]


def _by_table(state: State) -> Section:
    title, one_page = _("Seating by table"), len(state.open_tables) <= 15
    if not state.drawn:
        return Section(title, [Text(str(_NOT_DRAWN))], one_page=one_page)
    tables = [[_table(state, table)] for table in state.open_tables]
    across = min(len(tables), 2)
    if len(tables) > 6:
        across = 3
    blocks: list[Block] = [Beside(tables, across)]
    if state.unseated:
        rows = [[str(place), state.name_of(entry)] for place, entry in enumerate(state.unseated, 1)]
        columns = [Column(pgettext("number", "No."), "right"), Column(_("Player"), grow=1)]
        blocks += [Heading(_("Waiting list")), SheetTable(columns, rows)]
    if len(tables) > 1:
        order = ", ".join(str(table.number) for table in in_breaking_order(state, state.open_tables))
        blocks.append(Facts([(_("Tables break in this order"), order)]))
    return Section(title, blocks, one_page=one_page)


def _table(state: State, table: Table) -> SheetTable:
    rows = [_seat_row(state, table, number) for number in range(1, table.layout.size + 1)]
    columns = [
        Column(_("Seat"), "right", bold=True),
        Column(table.title, grow=1),
        Column("", "right", optional=True),
    ]
    if len(state.open_tables) == 1:
        return SheetTable(columns, rows, size=1.5)
    return SheetTable(columns, rows, size=0.95)


def _seat_row(state: State, table: Table, number: int) -> SheetRow:
    button = ""
    if number == table.button and (table.tracked or not state.started):
        button = pgettext("dealer button", "button")
    entry = table.players.get(number)
    if entry:
        return SheetRow([str(number), state.name_of(entry), button])
    if number in table.layout.dead:
        return SheetRow([str(number), _("not in use"), button], "quiet")
    return SheetRow([str(number), "–", button], "quiet")


def _by_name(state: State) -> Section:
    waiting = {entry: place for place, entry in enumerate(state.unseated, 1) if state.drawn}
    rows = []
    for entry in names_of(state, state.playing):
        where = seat_cells(state, entry)
        if entry in waiting:
            where = [pgettext("for a seat", "waiting"), str(waiting[entry])]
        rows.append([state.name_of(entry), _bagged(state, entry), *where])
    columns = [
        Column(_("Player"), grow=4),
        Column(_("Chips"), "right", optional=True),
        Column(_("Table"), "right", 0.2, bold=True),
        Column(_("Seat"), "right", bold=True),
    ]
    table = SheetTable(columns, rows, size=1.1, empty=_("Nobody is playing."))
    across = 1
    if len(rows) > _MOST_IN_ONE_COLUMN:
        across = 2
    return Section(_("Seating by name"), [table], columns=across, one_page=True)


def _bagged(state: State, entry: int) -> str:
    """Only overnight: at any other time a count is soon out of date."""
    known = state.entries[entry]
    if known.counted and state.overnight:
        return number_text(known.chips)
    return ""


def _chosen(job: Job, entries: list[int]) -> list[int]:
    """Everyone, or those whose names begin with the choice; an exact name wins."""
    if not job.choice:
        return entries
    wanted = search_key(job.choice)
    names = {entry: search_key(job.state.name_of(entry)) for entry in entries}
    exact = [entry for entry in entries if names[entry] == wanted]
    if exact:
        return exact
    return [entry for entry in entries if names[entry].startswith(wanted)]


def _request(state: State, origin: Seat | None) -> str:
    if origin is None:
        # Translators: the new table and seat follow in large print, on the next line.
        return _("Please take your seat at")
    return _(
        "Please move from {table}, seat {seat} to", table=state.tables[origin.table].title, seat=origin.number
    )


def _stack(state: State, entry: int) -> str:
    """A final's stacks differ from seat to seat."""
    if state.settings.final is None or state.rounds:
        return ""
    chips = sum(
        each.chips for each in state.purchases_for(entry) if each.kind in ("entry", "reentry", "bonus")
    )
    return _("Starting stack: {chips}", chips=chips)


def _card(job: Job, name: str, seat: Seat | None, request: str = "") -> list[Block]:
    if seat:
        table, number = job.state.tables[seat.table].title, str(seat.number)
    else:
        table, number = _("Table {number}", number=_BLANK), _BLANK
    where = joined(table, _("Seat {number}", number=number))
    return [
        Text(job.event_line, 0.85, quiet=True, align="centre"),
        Space(0.5),
        Text(name or _BLANK * 5, 1.9, bold=bool(name), align="centre"),
        Text(request, align="centre"),
        Text(where, 2.3, align="centre", one_line=len(table) < 20),
    ]


def _cut_out(title: str, cards: list[list[Block]], notes: list[str]) -> Sheet:
    return Sheet(Section(title, [Cards(cards, across=2, down=_CARDS_A_PAGE // 2)], bare=True), notes=notes)
