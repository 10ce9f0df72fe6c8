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
from tourney.gui.shell.actions import Action
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import MenuItem

_SHEETS = {
    "Seating by table": ("seating", "tables"),
    "Seating by name": ("seating", "names"),
    "Seat cards": ("seat-cards", ""),
    "Move slips": ("move-slips", ""),
    "Sign-in sheet": ("sign-in", ""),
    "Chip counts": ("chip-counts", ""),
}


class Selection(Protocol):
    """What the menus need of the Tables screen."""

    chart: SeatingChart
    player_actions: list[Action]
    next_hand: Action

    @property
    def app(self) -> PanelHost: ...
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
    return [*for_seat(screen), MenuItem(f"Table {seat.table}", items=for_table(screen))]


def for_seat(screen: Selection) -> list[MenuItem]:
    app, seat, entry = screen.app, screen.chart.selected, screen.entry
    if seat is None or seat.number == WHOLE_TABLE:
        return [MenuItem("Select a seat first", why_not="Click a seat, or reach one with the arrow keys.")]
    menu = PlayerMenu(app, [entry] if entry else [])
    dead = seat.number in screen.chart.table(seat.table).layout.dead
    in_use = menu.act(
        "Put the seat back in use" if dead else "Take the seat out of use", tables.set_seat_in_use, seat, dead
    )
    if entry is None:
        why_not = f"Seat {seat} is out of use." if dead else None
        return [
            MenuItem("Seat someone here…", partial(panels.fill_seat, app, seat), "Enter", why_not),
            in_use,
        ]
    return [
        *(action.item() for action in screen.player_actions),
        menu.act("The button is here", tables.place_button, seat),
        MenuItem("Penalty and clock", items=menu.discipline()),
        MenuItem("No-show or leaving", items=menu.leaving()),
        in_use,
    ]


def for_table(screen: Selection) -> list[MenuItem]:
    app, seat, menu = screen.app, screen.chart.selected, PlayerMenu(screen.app, [])
    add = replace(menu.act("Add a table", tables.add_table), key="N")
    order = MenuItem("Breaking order…", partial(panels.breaking_order, app))
    if seat is None:
        return [add, order, MenuItem("Name, seats, button and closing", why_not="Select a table first.")]
    table = screen.chart.table(seat.table)
    return [
        MenuItem("Name and seats…", partial(panels.edit_table, app, table), "F2"),
        MenuItem(
            "Track the button",
            items=_button_seats(screen, menu, seat.table),
            why_not=_no_button(screen, seat),
        ),
        screen.next_hand.item(),
        menu.act(f"Close table {table.number}", balancing.break_table, table.number),
        menu.act("Break it first", tables.break_first_or_last, table.number, False),
        menu.act("Break it last", tables.break_first_or_last, table.number, True),
        order,
        add,
    ]


def for_room(screen: Selection) -> list[MenuItem]:
    app, state, menu = screen.app, screen.state, PlayerMenu(screen.app, [])
    automatic = structs.replace(state.settings, auto_balance=not state.settings.auto_balance)
    ended = state.last_hands is not None
    return [
        replace(menu.act("Draw seats again" if state.drawn else "Draw seats", seating.draw), key="D"),
        replace(
            menu.act("Balance without asking", settings_actions.change_settings, automatic),
            ticked=state.settings.auto_balance,
        ),
        menu.act("Hand-for-hand", hand_for_hand.begin)
        if state.hand_for_hand is None
        else menu.act("End hand-for-hand", hand_for_hand.end),
        MenuItem("Count chips…", partial(count_chips, app), "C", menu.over),
        MenuItem(
            f"{'End of' if ended else 'End'} day {state.day}…",
            partial(day.end_of_day, app),
            why_not=None if ended else app.why_not(counts.end_day),
        ),
        MenuItem(
            "Print", items=[MenuItem(text, partial(app.print_sheet, *it)) for text, it in _SHEETS.items()]
        ),
    ]


def _no_button(screen: Selection, seat: Seat) -> str | None:
    return (
        None
        if screen.state.drawn and screen.chart.table(seat.table).players
        else "Nobody has been drawn here."
    )


def _button_seats(screen: Selection, menu: PlayerMenu, number: int) -> list[MenuItem]:
    table = screen.chart.table(number)

    def place_button(seat: Seat) -> None:
        screen.app.act(tables.place_button, seat)

    seats = [
        MenuItem(
            f"{n}  {screen.state.name_of(entry)} has it",
            partial(place_button, Seat(number, n)),
        )
        for n, entry in sorted(table.players.items())
    ]
    return [*seats, *([menu.act("Stop tracking", tables.forget_button, number)] if table.tracked else [])]
