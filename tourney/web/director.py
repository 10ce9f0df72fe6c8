"""What the director's and the door's pages show."""

from typing import Any

from msgspec.structs import asdict, replace

from tourney.club.actions.asks import WayToPay
from tourney.club.actions.catalogue import on_phone
from tourney.club.actions.declaration import Action, Role
from tourney.club.actions.forms import COLOUR_UP, COUNT_ALL
from tourney.club.actions.money import PAID_BY, owed
from tourney.club.actions.players import ADD_ON, REBUY
from tourney.club.club import club_of
from tourney.club.questions import rebuys
from tourney.club.questions.typed_payment import usual_payment
from tourney.club.tournament import Tournament
from tourney.floor.actions.seat_names import SeatNames
from tourney.floor.figures import expected, ledger, ways_to_pay
from tourney.floor.figures.items import items_due
from tourney.floor.figures.pool import pool
from tourney.floor.figures.results import Line, lines
from tourney.floor.model import events as ev
from tourney.floor.model.clock import MINUTE
from tourney.floor.model.records import Method
from tourney.floor.model.state import State
from tourney.text import _, listed, ngettext, ordinal
from tourney.text.names import search_key
from tourney.views.door_words import reply_labels
from tourney.views.notice import Notice
from tourney.views.seating_to_do import move_lines
from tourney.views.to_do import notices
from tourney.web import correcting, director_buttons, menus, orders, overlap, own_work, registering
from tourney.web.clock import clock_parts
from tourney.web.director_buttons import Button

_JUST_MOVED = 15 * MINUTE
_HISTORY_LINES = 10
_CAN_WAIT = ("addons", "knockout", "collect")
_SHEETS = {
    "bags": ("form", COUNT_ALL.name),
    "colour-up": ("form", COLOUR_UP.name),
    "collect": ("accounts", ""),
    "pay": ("accounts", ""),
}
"""What the button opens, of a notice that has no command."""


def page(tournament: Tournament, role: Role = "director", device: str = "") -> dict[str, Any]:
    state, now = tournament.state, tournament.club.now()
    actions = on_phone(role)
    parts = clock_parts(state, now)
    cards = director_buttons.cards(state, now, actions.values())
    rows = director_buttons.rows_of_buttons(state, now, actions.values())
    for buttons in (*(card.buttons for card in cards.values()), *rows):
        for button in buttons:
            button.usual = _usual_payment(tournament, role, actions[button.do])
    parts |= {
        "seen": overlap.position(tournament),
        "left": _head_count(state),
        "pool": _pool(state),
        "expected": _expected(state),
        "corrections": [Button(do, str(actions[do].label), "quiet", "form") for do in correcting.ORDERS],
        "counts_only": state.settings.counts_only,
        "prices": {
            action.name: state.money(state.settings.price(action.sells).total)
            for action in actions.values()
            if action.sells and state.settings.offer(action.sells).on
        },
        "cards": cards,
        "buttons": rows,
        "payment": director_buttons.field(state, registering.PAYMENT),
        "players": _players(tournament, role),
        "finished": state.finished,
        "notices": _notices(tournament, role),
    }
    if role == "door":
        for card in cards.values():
            card.questions = [each for each in card.questions if each.kind != "players"]
        own = own_work.last_action(tournament, device)
        parts["takings"] = own_work.takings(tournament, device)
        return parts | {"undo": own, "redo": None, "last": _last(own), "run": None, "history": []}
    undoable = tournament.undoable()
    return parts | {
        "undo": undoable,
        "redo": tournament.redoable(),
        "last": _last(undoable),
        "run": director_buttons.clock_button(parts["timer"]["phase"]),
        "history": menus.history(tournament, _HISTORY_LINES),
    }


def _head_count(state: State) -> str:
    here, awaited = len(state.playing), len(expected.expected(state))
    if state.finished:
        return ngettext("{count} entry", "{count} entries", len(state.entries))
    if awaited and not state.started:
        return ngettext("{count} of {coming} here", "{count} of {coming} here", here, coming=here + awaited)
    if not state.entries:
        return ""
    return ngettext(
        "{count} of {entries} left", "{count} of {entries} left", here, entries=len(state.entries)
    )


def _pool(state: State) -> str:
    if not state.started or not pool(state).prize_pool:
        return ""
    return _("Prize pool {amount}", amount=state.money(pool(state).prize_pool))


def _expected(state: State) -> list[dict[str, str]]:
    if state.finished:
        return []
    rows = [
        {"person": str(player), "name": state.player_name(player), "standing": words}
        for player, words in reply_labels(state).items()
    ]
    return sorted(rows, key=lambda row: search_key(row["name"]))


def _usual_payment(tournament: Tournament, role: Role, action: Action) -> str:
    """Nothing where the club will first be asked."""
    if not action.sells:
        return ""
    if action is REBUY and role == "director" and rebuys.must_ask(club_of(tournament), tournament.state):
        return ""
    return usual_payment(tournament, action)


def _notices(tournament: Tournament, role: Role) -> list[dict[str, Any]]:
    due = notices(tournament.state, tournament.club.now())
    if role == "door":
        due = [each for each in due if each.key in ("collect", "addons", *registering.NOTICES)]
    elif overlap.many_just_undone(tournament):
        # Whatever else is due follows from the undo, and doing it would lose the way back.
        undone = _("Undone: {action}", action=tournament.redoable())
        return [asdict(Notice("redo", undone, "", _("Redo"))) | {"look": "", "do": "redo", "brief": undone}]
    # Only the first is in sight, so one that may stand for an hour must not hide the others.
    due.sort(key=lambda each: each.key in _CAN_WAIT and not tournament.state.finished)
    return [_notice(tournament.state, each) for each in due]


def _notice(state: State, notice: Notice) -> dict[str, Any]:
    look, do = _SHEETS.get(notice.key, ("", ""))
    if notice.key in registering.NOTICES:
        look = "names"
    brief = notice.headline
    if notice.key == "moves":
        brief, notice = notice.detail, replace(notice, detail="\n".join(move_lines(state)))
    if notice.key == "merge":  # a new tournament is made on the laptop
        notice = replace(notice, button="")
    return asdict(notice) | {"look": look, "do": do, "brief": brief}


def _last(undoable: str | None) -> str:
    if undoable:
        return _("Last: {action}", action=undoable)
    return _("Nothing to undo")


def _players(tournament: Tournament, role: Role) -> list[dict[str, Any]]:
    """Those still in by name, and then the latest out. At the end, all by place."""
    state = tournament.state
    if state.settings.counts_only:
        return []

    def rank(line: Line) -> tuple[bool, int, str]:
        name = search_key(state.player_name(line.player))
        if line.playing and not state.finished:
            return False, 0, name
        return True, line.place or 0, name

    seats, moved = SeatNames(state), _just_moved(tournament)
    ways = ways_to_pay.ways_paid(state)
    due = {}
    if role == "director":
        due = {each.player: each for each in ledger.unsettled(state) if each.due or each.owes < 0}
        due |= {player: ledger.account_of(state, player) for player in items_due(state)}
    return [
        _player(state, line, seats)
        | {"moved": moved.get(line.entry, []), "paid": _ways_text(ways.get(line.player, ()))}
        | {"with_add_on": _with_add_on(state, line)}
        | _money(state, line, due.get(line.player))
        for line in sorted(lines(state).values(), key=rank)
    ]


def _ways_text(ways: tuple[Method, ...]) -> str:
    """Several are named briefly, to fit a row."""
    if len(ways) > 1:
        labels = WayToPay().labels()
        return " + ".join(labels[way] for way in ways)
    return "".join(str(PAID_BY[way]) for way in ways)


def _with_add_on(state: State, line: Line) -> list[Button]:
    """The button that takes a debt and an add-on as one payment."""
    debt = owed(state, line.player)
    if debt <= 0 or not line.playing or line.addons or not state.settings.offer("addon").on:
        return []
    price = state.settings.price("addon").total
    if not price:
        return []
    label = _("Add-on and debt: {amount}", amount=state.money(debt + price))
    return [
        Button(ADD_ON.name, label, answers={orders.WITH_DEBT: "yes"}, usual=ways_to_pay.usual_method(state))
    ]


def _just_moved(tournament: Tournament) -> dict[int, list[int]]:
    """The tables that each has just left. They may have won a pot there that is only now being entered."""
    since = tournament.club.now() - _JUST_MOVED
    tables: dict[int, int] = {}
    left: dict[int, list[int]] = {}
    for row in tournament.standing_rows():
        for event in row.events:
            if isinstance(event, ev.Busted):  # coming back to another table is no move
                for bust in event.busts:
                    tables.pop(bust.entry, None)
            elif isinstance(event, ev.Seated):
                for entry, seat in event.seats.items():
                    if row.at >= since and not event.draw and tables.get(entry, seat.table) != seat.table:
                        left.setdefault(entry, []).append(tables[entry])
                    tables[entry] = seat.table
    return left


def _player(state: State, line: Line, seats: SeatNames) -> dict[str, Any]:
    return {
        "entry": line.entry,
        "name": state.player_name(line.player),
        "playing": line.playing,
        "place": line.place,
        "seat": line.seat,
        "standing": _standing(state, line, seats),
        "rebuys": line.rebuys,
        "addons": line.addons,
        "bought": _bought(line),
    }


def _money(state: State, line: Line, unpaid: ledger.Account | None) -> dict[str, Any]:
    """A debt, winnings still to be handed over, and the buttons that settle them."""
    debt, owes, gets, buttons = owed(state, line.player), "", "", []
    if debt > 0:
        owes = state.money(debt)
        buttons.append(
            Button("collect", _("Collect {amount}", amount=owes), usual=ways_to_pay.usual_method(state))
        )
    if unpaid:
        label = _("Pay out")
        if unpaid.net > 0:
            gets = state.money(unpaid.net)
            label = _("Pay out {amount}", amount=gets)
        if unpaid.tickets_due > 0 and unpaid.net > 0:
            label = _("Pay out {amount} and a ticket", amount=gets)
        elif unpaid.tickets_due > 0:
            label = _("Hand over the ticket")
        look = "form"
        prize = items_due(state).get(line.player)
        if prize:
            gets = listed(filter(None, [gets, prize.item_text]))
            label = _("Hand over {prize}", prize=gets)
        if unpaid.settled:  # no money, so no way to pay to ask about
            look = ""
        buttons.append(Button("pay", label, look=look))
    return {"owes": owes, "gets": gets, "settle": buttons}


def _standing(state: State, line: Line, seats: SeatNames) -> str:
    if line.playing and line.seat and not state.finished:
        return seats.label(line.seat)
    if line.place and (state.finished or not line.playing):
        return ordinal(line.place)
    if line.playing and state.drawn:
        return _("Waiting for a seat")
    return ""


def _bought(line: Line) -> str:
    phrases = []
    if line.rebuys:
        phrases.append(_("rebuys {count}", count=line.rebuys))
    if line.addons:
        phrases.append(_("add-ons {count}", count=line.addons))
    return " · ".join(phrases)
