"""The Seat, Table and Room menus."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Protocol

from msgspec import structs

from tourney.floor.actions import balancing, counts, hand_for_hand, seating, settings_actions, tables
from tourney.floor.model.records import Seat
from tourney.floor.model.state import State
from tourney.gui.screens.desk.counting import count_chips
from tourney.gui.screens.desk.more import PlayerMenu
from tourney.gui.screens.tables import day, panels
from tourney.gui.screens.tables.chart import WHOLE_TABLE, SeatingChart
from tourney.gui.shell.actions import WindowAction
from tourney.gui.shell.hosts import Navigator, PanelHost
from tourney.gui.shell.questions import ask_first
from tourney.gui.widgets import MenuItem
from tourney.text import Message, _, ngettext

_SHEETS = {
    ("seating", "tables"): Message("Seating by table"),
    ("seating", "names"): Message("Seating by name"),
    ("seat-cards", ""): Message("Seat cards"),
    ("move-slips", ""): Message("Move slips"),
    ("sign-in", ""): Message("Sign-in sheet"),
    ("chip-counts", ""): Message("Chip counts"),
}


class Selection(Protocol):
    """What the menus need of the Tables screen."""

    chart: SeatingChart
    player_actions: list[WindowAction]
    next_hand: WindowAction

    @property
    def app(self) -> Navigator: ...
    @property
    def state(self) -> State: ...
    @property
    def entry(self) -> int | None: ...


def for_selection(screen: Selection) -> list[MenuItem]:
    seat = screen.chart.selected
    if seat is None:
        return for_room(screen)
    if seat.number == WHOLE_TABLE:
        return for_table(screen)
    title = panels.table_title(screen.state, seat.table)
    return [*for_seat(screen), MenuItem(title, items=for_table(screen))]


def for_seat(screen: Selection) -> list[MenuItem]:
    app, seat, entry = screen.app, screen.chart.selected, screen.entry
    if seat is None or seat.number == WHOLE_TABLE:
        return [
            MenuItem(_("Select a seat first"), why_not=_("Click a seat, or reach one with the arrow keys."))
        ]
    menu = PlayerMenu(app, [entry] if entry else [])
    dead = seat.number in screen.chart.table(seat.table).layout.dead
    if dead:
        in_use = menu.act(_("Put the seat back in use"), tables.set_seat_in_use, seat, True)
        why_not = _("This seat is out of use.")
    else:
        in_use = menu.act(_("Take the seat out of use"), tables.set_seat_in_use, seat, False)
        why_not = None
    if entry is None:
        return [
            MenuItem(_("Seat someone here…"), partial(panels.fill_seat, app, seat), "Enter", why_not),
            in_use,
        ]
    return [
        *(action.item() for action in screen.player_actions),
        menu.act(_("The button is here"), tables.place_button, seat),
        MenuItem(_("Penalty and clock"), items=menu.discipline()),
        MenuItem(_("No-show or leaving"), items=menu.leaving()),
        in_use,
    ]


def add_table(app: PanelHost) -> None:
    """The limit may be the room's, so it is raised only on purpose."""
    state = app.require_tournament().state
    count = len(seating.room_plan(state))
    if not seating.at_table_limit(state, count):
        app.act(tables.add_table)
        return
    text = ngettext("Tonight is limited to {count} table.", "Tonight is limited to {count} tables.", count)
    panel = app.panel(_("Raise the limit?"), text)
    panel.confirm_with(_("Add a table"), lambda: app.act(tables.add_table), "attention")


def for_table(screen: Selection) -> list[MenuItem]:
    app, seat, menu = screen.app, screen.chart.selected, PlayerMenu(screen.app, [])
    add = MenuItem(_("Add a table"), partial(add_table, app), "N", app.why_not(tables.add_table))
    order = MenuItem(_("Breaking order…"), partial(panels.breaking_order, app))
    one_table = seating.has_one_table(screen.state)
    if seat is None and one_table and screen.chart.tables:
        seat = Seat(screen.chart.tables[0].number, WHOLE_TABLE)
    if seat is None:
        return [
            add,
            order,
            MenuItem(_("Name, seats, button and closing"), why_not=_("Select a table first.")),
        ]
    table = screen.chart.table(seat.table)
    items = [
        MenuItem(_("Name and seats…"), partial(panels.edit_table, app, table), "F2"),
        MenuItem(
            _("Track the button"),
            items=_button_seats(screen, menu, seat.table),
            why_not=_no_button(screen, seat),
        ),
        screen.next_hand.item(),
    ]
    if not one_table:
        items += [
            menu.act(_("Close table {number}", number=table.number), balancing.break_table, table.number),
            menu.act(_("Break it first"), tables.break_first_or_last, table.number, False),
            menu.act(_("Break it last"), tables.break_first_or_last, table.number, True),
            order,
        ]
    return [*items, add]


def for_room(screen: Selection) -> list[MenuItem]:
    app, state, menu = screen.app, screen.state, PlayerMenu(screen.app, [])
    automatic = structs.replace(state.settings, auto_balance=not state.settings.auto_balance)
    draw = _("Draw seats")
    if state.drawn:
        draw = _("Draw seats again…")
    items = [MenuItem(draw, partial(ask_first.act, app, seating.draw), "D", app.why_not(seating.draw))]
    one_table = seating.has_one_table(state)
    if not one_table:
        balance = menu.act(_("Balance without asking"), settings_actions.change_settings, automatic)
        items.append(replace(balance, ticked=state.settings.auto_balance))
    if not one_table or state.hand_for_hand is not None:
        items.append(_hand_for_hand(state, menu))
    return [
        *items,
        MenuItem(_("Count chips…"), partial(count_chips, app), "C", menu.over),
        _end_of_day(app, state),
        MenuItem(
            _("Print"),
            items=[MenuItem(str(text), partial(app.print_sheet, *sheet)) for sheet, text in _SHEETS.items()],
        ),
    ]


def _no_button(screen: Selection, seat: Seat) -> str | None:
    if screen.state.drawn and screen.chart.table(seat.table).players:
        return None
    return _("Nobody has been drawn here.")


def _hand_for_hand(state: State, menu: PlayerMenu) -> MenuItem:
    if state.hand_for_hand is None:
        return menu.act(_("Hand-for-hand"), hand_for_hand.begin)
    return menu.act(_("End hand-for-hand"), hand_for_hand.end)


def _end_of_day(app: Navigator, state: State) -> MenuItem:
    run = partial(day.end_of_day, app)
    if state.last_hands is None and not state.bagged:
        return MenuItem(_("End day {day}…", day=state.day), run, why_not=app.why_not(counts.end_day))
    return MenuItem(_("End of day {day}…", day=state.day), run)


def _button_seats(screen: Selection, menu: PlayerMenu, number: int) -> list[MenuItem]:
    table = screen.chart.table(number)

    def place_button(seat: Seat) -> None:
        screen.app.act(tables.place_button, seat)

    seats = [
        MenuItem(
            _("{seat}  {name} has it", seat=n, name=screen.state.name_of(entry)),
            partial(place_button, Seat(number, n)),
        )
        for n, entry in sorted(table.players.items())
    ]
    if table.tracked:
        seats.append(menu.act(_("Stop tracking"), tables.forget_button, number))
    return seats
