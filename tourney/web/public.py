"""What anyone on the network gets: the public page's parts, and `GET /api/state`."""

from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import Any

from tourney.club.status import clock_json
from tourney.floor.figures.pool import pool, prizes
from tourney.floor.model.state import State
from tourney.formats.structures.level_json import full_levels_json
from tourney.money.amounts import decimal_string
from tourney.text import Language, _, current_language, ordinal, ordinal_in_line
from tourney.text.dates import time_of_day
from tourney.views import clock_words, field_words, seat_words
from tourney.views.public_clock import clock_face
from tourney.views.public_lists import TITLES, ListLine, list_lines, list_title
from tourney.views.public_records import PublicView
from tourney.web.clock import clock_parts, depth_key
from tourney.web.tv import COUNTED_DOWN_BY_THE_PAGE

NO_STATE = {"name": None, "state": None, "clock": None}


def page(state: State, view: PublicView, now: int) -> dict[str, Any]:
    """Each list is a part of its own, so that only those that change are sent again."""
    parts = clock_parts(state, now)
    parts |= {name: list_lines(view, name) for name in TITLES}
    return parts | {
        "bracket_pages": view.bracket,
        "titles": _titles(view),
        "badge": clock_words.badge(view),
        "players_left": view.players_left,
        "facts": _facts(view),
        "depths": _depths(view),
        "winner": _winner(view),
        "announcement": view.announcement,
        "colour_up": _colour_up(view),
        "addon_offer": view.addon_offer,
        "rebuys_close_s": clock_face(state, now).rebuys_close_s,
        "hand_for_hand": view.hand_for_hand,
        "hours": _hours(current_language()),
        "utc_offset": _utc_offset(now),
        "moves": [seat_words.move_text(view, move) for move in view.moves],
        "waiting": _waiting(view),
        "next_waiting": seat_words.next_waiting(view),
        "chips": [
            {"label": clock_words.chip_label(chip.value), "colour": chip.colour} for chip in view.chips
        ],
    }


def _colour_up(view: PublicView) -> str:
    if view.addon_offer:
        return view.colour_up
    return ". ".join(sentence for sentence in (view.colour_up, view.odd_chips) if sentence)


@lru_cache(maxsize=8)
def _hours(_language: Language) -> list[str]:
    """Each hour of the day as the reader writes it, with `{}` for the minutes."""
    times = (datetime(2000, 1, 1, hour, 59) for hour in range(24))
    return [time_of_day(int(time.timestamp() * 1000)).replace("59", "{}") for time in times]


def _utc_offset(now: int) -> int:
    """In minutes. A television's own clock may be set to anything."""
    offset = datetime.fromtimestamp(now / 1000, UTC).astimezone().utcoffset() or timedelta()
    return offset // timedelta(minutes=1)


def _titles(view: PublicView) -> dict[str, str]:
    titles: dict[str, str] = {name: list_title(view, name) for name in TITLES}
    if view.clock.phase != "finished":
        titles["results"] = _("Out so far")
    if view.prize_pool and not view.deal:
        titles["prizes"] = _("Prize pool {amount}", amount=view.prize_pool)
    return titles


def _facts(view: PublicView) -> dict[str, field_words.Fact]:
    facts = [fact for fact in field_words.facts(view) if fact.part not in COUNTED_DOWN_BY_THE_PAGE]
    if view.prize_pool:
        facts.append(field_words.prize_pool(view))
    return {fact.part: fact for fact in facts}


def _depths(view: PublicView) -> dict[str, str]:
    """The average stack in big blinds or big bets, for each level of the structure."""
    levels = (*view.levels, view.clock.level, view.clock.coming or view.clock.level)
    return {depth_key(level): field_words.in_big_blinds(view.average_stack, level) for level in levels}


def _winner(view: PublicView) -> dict[str, str] | None:
    if view.clock.phase != "finished":
        return None
    winner = field_words.winner(view)
    others = (
        clock_words.joined(f"{ordinal(each.place)} {each.name}", each.prize) for each in winner.runners_up
    )
    return {
        "title": winner.title,
        "names": winner.names,
        "prize": winner.prize,
        "chop": winner.chop,
        "others": "\n".join(others),
    }


def _waiting(view: PublicView) -> list[ListLine]:
    return [
        ListLine(name, _("{place} on the waiting list", place=ordinal_in_line(place)))
        for place, name in enumerate(view.waiting, 1)
    ]


def state_json(state: State, view: PublicView, now: int) -> dict[str, Any]:
    """`GET /api/state`. Clubs script against these keys: add to them, but never rename or drop one."""
    currency = state.settings.currency
    return {
        "name": view.name,
        "state": state.status,
        "currency": currency,
        "clock": clock_json(state, now),
        "levels": full_levels_json(view.levels),
        "entries": view.entries,
        "rebuys": view.rebuys,
        "addons": view.addons,
        "players_left": view.players_left,
        "chips_in_play": view.chips_in_play,
        "prize_pool": decimal_string(pool(state).prize_pool, currency),
        "prizes": [decimal_string(prize.amount, currency) for prize in prizes(state)],
        "announcement": view.announcement,
        "seating": [
            {"name": state.name_of(entry), "table": seat.table, "seat": seat.number}
            for entry, seat in sorted(state.seats.items(), key=lambda each: each[1])
            if view.seating
        ],
        "results": [{"name": each.name, "place": each.place} for each in view.results],
        "standings": [
            {"name": each.name, "rank": each.rank, "points": each.points} for each in view.standings
        ],
    }
