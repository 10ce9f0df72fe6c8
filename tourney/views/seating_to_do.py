"""What needs doing at the tables: seating people, balancing and closing tables."""

from collections.abc import Iterator

from msgspec.structs import replace

from tourney.club.actions.phrase import quoted
from tourney.club.questions.breaks import tight_break
from tourney.floor.actions import balancing, extra_chairs, play, seating
from tourney.floor.actions.balancing import Suggestion
from tourney.floor.actions.seat_names import SeatNames
from tourney.floor.actions.waiting import seats_left_by_a_tight_break
from tourney.floor.model.records import Seat
from tourney.floor.model.state import State
from tourney.text import _, listed, ngettext, pgettext
from tourney.text.lists import listed_lazily
from tourney.views.notice import Notice


def table_notice(state: State, now: int) -> Iterator[Notice]:
    """The most pressing one only, after the other way out for someone who sits alone."""
    pending = balancing.suggestion(state)
    if pending:
        if pending.kind in ("move", "final"):
            yield from _alone(state)
        notice = _after_the_hand(state, pending) or _balance(state, pending)
        free = seats_left_by_a_tight_break(state, now)
        if pending.kind in ("break", "final") and free is not None:
            notice = replace(notice, detail=f"{notice.detail} {tight_break(free)}")
        yield notice
        return
    pinned = balancing.blocked_by_pins(state)
    if pinned:
        detail = _(
            "These players are pinned to their seats: {names}.", names=listed(map(state.name_of, pinned))
        )
        yield Notice("pinned", _("A table could close."), detail, _("Tables"))
        return
    waiting = seating.waiting_list(state)
    if waiting:
        headline = ngettext("{count} waiting for a seat.", "{count} waiting for a seat.", len(waiting))
        detail = _("{name} is next.", name=state.name_of(waiting[0]))
        if seating.at_table_limit(state, len(seating.room_plan(state))):
            yield Notice("waiting", headline, detail)
        else:
            yield Notice("waiting", headline, detail, _("Add a table"), "table add")


def new_seats(state: State) -> Iterator[Notice]:
    if state.moves and not balancing.suggestion(state):
        detail = listed_lazily(move_lines(state), len(state.moves), most=4)
        yield Notice("moves", _("New seats."), f"{detail}.", _("All seated"), "dismiss")


def move_lines(state: State) -> Iterator[str]:
    seats = SeatNames(state)
    for move in state.moves.values():
        yield _("{name} to {seat}", name=state.name_of(move.entry), seat=seats.in_sentence(move.to))


def waiting_for_hands(tables: list[int]) -> str:
    return ngettext(
        "Waiting for the hand at table {tables} to end.",
        "Waiting for the hands at tables {tables} to end.",
        len(tables),
        tables=listed(map(str, tables), most=4),
    )


def _alone(state: State) -> Iterator[Notice]:
    entry = balancing.alone_at_a_new_table(state)
    if entry is None:
        return
    name, table = state.name_of(entry), state.seats[entry].table
    if extra_chairs.shortest_with_space(state, 1, but=[table]):
        headline = _("{name} is alone at table {table}.", name=name, table=str(table))
        detail = _("Add a chair at a full table, or even out the tables.")
        yield Notice("alone", headline, detail, _("Add a chair"), f"squeeze {quoted(name)}")


def _after_the_hand(state: State, pending: Suggestion) -> Notice | None:
    """It has no button and names nobody: the hand will move the big blind on, and may put someone out."""
    busy = balancing.waits_for(pending, play.mid_hand(state))
    if not busy:
        return None
    if pending.kind == "final":
        then = _("Then everyone draws a new seat.")
    elif pending.kind == "break":
        then = _("Then its players move.")
    else:
        then = _("Then its next big blind moves to table {table}.", table=str(pending.to))
    detail = _with_any_stop(f"{waiting_for_hands(busy)} {then}", state, pending)
    return Notice("balance-waits", _balance(state, pending).headline, detail)


def _with_any_stop(detail: str, state: State, pending: Suggestion) -> str:
    if pending.kind == "move" and pending.to in balancing.must_stop(state):
        return detail + " " + _("Table {table} stops until then.", table=str(pending.to))
    return detail


def _balance(state: State, pending: Suggestion) -> Notice:
    if pending.kind == "seat":
        headline = ngettext("{count} without a seat.", "{count} without a seat.", len(state.unseated))
        detail = _("{name} is next.", name=state.name_of(next(iter(state.unseated))))
        return Notice("balance", headline, detail, pgettext("verb", "Seat"), "balance")
    if pending.kind == "final":
        detail = ngettext(
            "The last {count} fit at table {table}. Everyone draws a new seat.",
            "The last {count} fit at table {table}. Everyone draws a new seat.",
            len(state.playing),
            table=str(pending.to),
        )
        return Notice("balance", _("Final table."), detail, _("Reseat everyone"), "balance")
    if pending.kind == "break":
        return _close_tables(state, pending)
    larger, smaller = (len(state.tables[table].players) for table in (pending.table, pending.to))
    headline = _("Tables are {larger} and {smaller}.", larger=larger, smaller=smaller)
    detail = _with_any_stop(_who_moves(state, pending), state, pending)
    return Notice("balance", headline, detail, pgettext("tables", "Balance"), "balance")


def _close_tables(state: State, pending: Suggestion) -> Notice:
    closing = seating.not_needed(state, seating.in_breaking_order(state, state.open_tables))
    if len(closing) > 1:
        players = sum(len(table.players) for table in closing)
        headline = ngettext("{count} table can close.", "{count} tables can close.", len(closing))
        detail = ngettext(
            "Their {count} player fits elsewhere.", "Their {count} players fit elsewhere.", players
        )
        return Notice("balance", headline, detail, _("Close tables"), "balance")
    players = len(state.tables[pending.table].players)
    if players:
        detail = ngettext(
            "There is room elsewhere for its {count} player.",
            "There is room elsewhere for its {count} players.",
            players,
        )
    else:
        detail = _("Nobody sits there.")
    headline = _("Table {table} can close.", table=str(pending.table))
    return Notice("balance", headline, detail, _("Close table"), "balance")


def _who_moves(state: State, pending: Suggestion) -> str:
    table, to = str(pending.table), str(pending.to)
    # A hand at the short table moves its worst position on.
    if pending.seat and not state.tables[pending.to].hand:
        seat = SeatNames(state).in_sentence(Seat(pending.to, pending.seat))
        if pending.entry:
            return _("Move {name} to {seat}.", name=state.name_of(pending.entry), seat=seat)
        return _("Move the next big blind at table {table} to {seat}.", table=table, seat=seat)
    if pending.entry:
        return _(
            "Move {name} to table {to}, where the big blind comes soonest (worst position).",
            name=state.name_of(pending.entry),
            to=to,
        )
    return _(
        "Move the next big blind at table {table} to table {to}, where the big blind comes soonest "
        "(worst position).",
        table=table,
        to=to,
    )
