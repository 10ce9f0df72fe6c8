"""The director's page: what it shows, and the orders that it may give."""

from typing import Annotated, Any

from msgspec import Meta, Struct, field

from tourney.club.actions.asks import WHO, Answer
from tourney.club.actions.catalogue import on_phone
from tourney.club.actions.money import owed
from tourney.club.tournament import Tournament
from tourney.errors import Refused
from tourney.floor.actions.seat_names import SeatNames
from tourney.floor.figures.results import Line, lines
from tourney.floor.model.records import Method
from tourney.floor.model.state import State
from tourney.text import _, ngettext, ordinal
from tourney.text.names import search_key
from tourney.views.to_do import notices
from tourney.web import director_buttons
from tourney.web.clock import clock_parts

RequestId = Annotated[str, Meta(min_length=1, max_length=64)]
_NOTICE = "notice"
"""The order to do what a notice's button offers. Every other order is the name of an action."""


class Order(Struct, frozen=True, forbid_unknown_fields=True):
    id: RequestId
    seen: str
    """How the tournament stood on the page where this was tapped."""
    do: str
    entry: int = 0
    answers: dict[str, Answer] = field(default_factory=dict)
    by: tuple[int, ...] = ()
    paid: Method | None = "cash"
    """`by` and `paid` are two answers that may also be sent outside `answers`."""
    notice: str = ""
    reason: str = ""

    def __post_init__(self) -> None:
        if self.do != _NOTICE and self.do not in on_phone("director"):
            raise ValueError("no such order")  # msgspec makes this a malformed request


def page(tournament: Tournament) -> dict[str, Any]:
    state, now = tournament.state, tournament.club.now()
    actions = on_phone("director").values()
    parts, undoable = clock_parts(state, now), tournament.undoable()
    return parts | {
        "seen": _position(tournament),
        "left": ngettext(
            "{count} of {entries} left",
            "{count} of {entries} left",
            len(state.playing),
            entries=len(state.entries),
        ),
        "counts_only": state.settings.counts_only,
        "prices": {
            action.name: state.money(state.settings.price(action.sells).total)
            for action in actions
            if action.sells and state.settings.offer(action.sells).on
        },
        "notices": notices(state, now),
        "undo": undoable,
        "redo": tournament.redoable(),
        "last": _last(undoable),
        "run": director_buttons.clock_button(parts["timer"]["phase"]),
        "cards": director_buttons.cards(state, actions),
        "buttons": director_buttons.rows_of_buttons(state, actions),
        "players": _players(state),
    }


def carry_out(tournament: Tournament | None, order: Order) -> str:
    """Only on the very state that was seen: a second tap, or a late one, finds that it has moved on."""
    if tournament is None or order.seen != _position(tournament):
        raise Refused(_("Something changed just before that, so it was not done; look again."))
    if order.do == _NOTICE:
        return tournament.do(_offered(tournament, order.notice), order.reason)
    action = on_phone("director")[order.do]
    answers = {"by": order.by, "paid": order.paid or "owes", **order.answers, WHO: (order.entry,)}
    if action.nameless_label and tournament.state.settings.counts_only:
        return tournament.do(action.name, order.reason)
    rule = action.rule
    if rule is None:
        return tournament.do(action.command_line(tournament.state, answers), order.reason)
    if action.subject is None:
        del answers[WHO]
    return tournament.perform(lambda state, ctx: rule.run(state, ctx, answers), order.reason)


def _position(tournament: Tournament) -> str:
    return f"{tournament.id}-{tournament.last_action_at}-{len(tournament.standing_rows())}"


def _offered(tournament: Tournament, key: str) -> str:
    for notice in notices(tournament.state, tournament.club.now()):
        if notice.key == key and notice.command:
            return notice.command
    raise Refused(_("That no longer needs doing."))


def _last(undoable: str | None) -> str:
    if undoable:
        return _("Last: {action}", action=undoable)
    return _("Nothing to undo")


def _players(state: State) -> list[dict[str, Any]]:
    """Those still in by name, and then the latest out."""
    if state.settings.counts_only:
        return []

    def rank(line: Line) -> tuple[bool, int, str]:
        name = search_key(state.player_name(line.player))
        if line.playing:
            return False, 0, name
        return True, line.place or 0, name

    seats = SeatNames(state)
    return [_player(state, line, seats) for line in sorted(lines(state).values(), key=rank)]


def _player(state: State, line: Line, seats: SeatNames) -> dict[str, Any]:
    return {
        "entry": line.entry,
        "name": state.player_name(line.player),
        "playing": line.playing,
        "place": line.place,
        "seat": line.seat,
        "standing": _standing(line, seats),
        "rebuys": line.rebuys,
        "addons": line.addons,
        "bought": _bought(line),
        "owes": _owes(state, line),
    }


def _owes(state: State, line: Line) -> str:
    debt = owed(state, line.player)
    if debt > 0:
        return state.money(debt)
    return ""


def _standing(line: Line, seats: SeatNames) -> str:
    if line.playing and line.seat:
        return seats.label(line.seat)
    if line.place and not line.playing:
        return ordinal(line.place)
    return ""


def _bought(line: Line) -> str:
    phrases = []
    if line.rebuys:
        phrases.append(_("rebuys {count}", count=line.rebuys))
    if line.addons:
        phrases.append(_("add-ons {count}", count=line.addons))
    return " · ".join(phrases)
