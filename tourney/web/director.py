"""The director's page: what it shows, and the few things it may do."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from tourney.club.tournament import Step, Tournament
from tourney.errors import Refused
from tourney.floor.actions import eliminations, entries, purchases
from tourney.floor.figures.results import Line, lines
from tourney.floor.model.records import Method
from tourney.floor.model.settings import PurchaseKind
from tourney.floor.model.state import State
from tourney.text import ordinal
from tourney.text.names import search_key
from tourney.views.to_do import notices
from tourney.web.clock import clock_parts

RequestId = Annotated[str, Meta(min_length=1, max_length=64)]
_SALES: dict[str, PurchaseKind] = {"rebuy": "rebuy", "addon": "addon", "reenter": "reentry"}
_ON_A_PLAYER = ("out", *_SALES)


class Order(Struct, frozen=True, forbid_unknown_fields=True):
    id: RequestId
    seen: str
    """How the tournament stood on the page where this was tapped."""
    do: Literal["start", "pause", "resume", "undo", "redo", "notice", "out", "rebuy", "addon", "reenter"]
    entry: int = 0
    by: tuple[int, ...] = ()
    paid: Method | None = "cash"
    notice: str = ""
    reason: str = ""


def page(tournament: Tournament) -> dict[str, Any]:
    state, now = tournament.state, tournament.club.now()
    people = () if state.settings.counts_only else lines(state).values()
    return clock_parts(state, now) | {
        "seen": _position(tournament),
        "left": f"{len(state.playing):,} of {len(state.entries):,} left",
        "counts_only": state.settings.counts_only,
        "prices": {
            verb: state.money(state.settings.price(kind).total)
            for verb, kind in _SALES.items()
            if state.settings.offer(kind).on
        },
        "notices": notices(state, now),
        "undo": tournament.undoable(),
        "redo": tournament.redoable(),
        "players": [_player(state, line) for line in sorted(people, key=lambda line: _order(state, line))],
    }


def carry_out(tournament: Tournament | None, order: Order) -> str:
    """Only on the very state that was seen: a second tap, or a late one, finds that it has moved on."""
    if tournament is None or order.seen != _position(tournament):
        raise Refused("Something changed just before that, so it was not done; look again.")
    if order.do in _ON_A_PLAYER and not tournament.state.settings.counts_only:
        return tournament.perform(_step(tournament.state, order), order.reason)
    return tournament.do(
        _offered(tournament, order.notice) if order.do == "notice" else order.do, order.reason
    )


def _position(tournament: Tournament) -> str:
    return f"{tournament.id}-{tournament.last_action_at}-{len(tournament.standing_rows())}"


def _offered(tournament: Tournament, key: str) -> str:
    for notice in notices(tournament.state, tournament.club.now()):
        if notice.key == key and notice.command:
            return notice.command
    raise Refused("That no longer needs doing.")


def _step(state: State, order: Order) -> Step:
    if any(entry not in state.entries for entry in (order.entry, *order.by)):
        raise Refused("That player is not in this tournament.")
    who, paid = [order.entry], order.paid
    steps: dict[str, Step] = {
        "out": lambda now, ctx: eliminations.eliminate(now, ctx, [eliminations.Loser(who[0], by=order.by)]),
        "rebuy": lambda now, ctx: purchases.rebuy(now, ctx, who, paid, order.by),
        "addon": lambda now, ctx: purchases.add_on(now, ctx, who, paid),
        "reenter": lambda now, ctx: entries.reenter(now, ctx, who, paid),
    }
    return steps[order.do]


def _order(state: State, line: Line) -> tuple[bool, int, str]:
    """Those still in by name, and then the latest out."""
    place = 0 if line.playing else line.place or 0
    return not line.playing, place, search_key(state.player_name(line.player))


def _player(state: State, line: Line) -> dict[str, Any]:
    return {
        "entry": line.entry,
        "name": state.player_name(line.player),
        "playing": line.playing,
        "place": line.place,
        "place_text": line.place and ordinal(line.place),
        "seat": line.seat,
        "rebuys": line.rebuys,
        "addons": line.addons,
        "owes": state.money(line.owes) if line.owes > 0 else "",
    }
