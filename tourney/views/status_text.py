"""`tourney status` for people."""

from tourney.floor.figures.in_force import next_game
from tourney.floor.figures.pool import chips_in_play, pool, prizes
from tourney.floor.figures.results import Line, by_place
from tourney.floor.figures.stakes import antes_only, stakes
from tourney.floor.model import clock
from tourney.floor.model.state import State
from tourney.floor.model.structure import Level
from tourney.money.plans import Prize
from tourney.text import Message, _, listed, ordinal, pgettext
from tourney.text.dates import clock_text
from tourney.views.clock_words import game, hands_text, joined, level_title, next_game_text
from tourney.views.door_words import reply_labels
from tourney.views.flight_words import no_prizes
from tourney.views.money_words import prize_text
from tourney.views.public_records import names_the_game
from tourney.views.to_do import notices

_STATUSES = {
    "registering": Message("registering", "state of a tournament"),
    "running": Message("running", "state of a tournament"),
    "paused": Message("paused", "state of a tournament"),
    "finished": Message("finished", "state of a tournament"),
}


def status_text(state: State, now: int) -> str:
    if state.past:
        return _past_night(state)
    reading = clock.read(state, now)
    left = clock_text(reading.remaining_s)
    if reading.hands_left is not None:
        left = hands_text(reading.hands_left)
    return "\n".join(
        [
            f"{state.name} ({_STATUSES[state.status]})",
            _("{level}, {time} left", level=_level(state, reading), time=left),
            *_game(state, reading),
            _(
                "{left} of {players} left, {chips} chips in play",
                left=len(state.playing),
                players=len(state.latest),
                chips=chips_in_play(state),
            ),
            _prizes(state),
            *(f"! {notice.headline} {notice.detail}" for notice in notices(state, now)),
            *(_player(state, line) for line in by_place(state)),
            *(
                f"{'':>7}  {state.player_name(player):<24} {word}"
                for player, word in reply_labels(state).items()
            ),
        ]
    )


def _past_night(state: State) -> str:
    """Known only from its results, it has no clock, no chips, and perhaps no money."""
    lines = [f"{state.name} ({_STATUSES[state.status]})"]
    if state.knows("prize"):
        lines.append(_prizes(state))
    return "\n".join([*lines, *(_player(state, line) for line in by_place(state))])


def _game(state: State, reading: clock.Reading) -> list[str]:
    if not state.settings.games and not names_the_game(state.levels):
        return []
    return [joined(game(reading.blinds), next_game_text(next_game(state)))]


def _level(state: State, reading: clock.Reading) -> str:
    title = level_title(reading.level, reading.number)
    if reading.on_break:
        return title
    forced = stakes(reading.level, state.settings.draw_rules)
    return f"{title}: {forced.posted} {_detail(reading.level, state.settings.draw_rules)}".strip()


def _detail(level: Level, draw_rules: str) -> str:
    """`Stakes.detail`, as it reads in the middle of a line."""
    if not stakes(level, draw_rules).detail:
        return ""
    if antes_only(level, draw_rules):
        return _("smallest bet {chips}", chips=level.big_blind)
    if not level.big_blind or level.button_blind:
        return stakes(level, draw_rules).aside
    if level.ante_kind == "big_blind":
        return _("big blind ante {chips}", chips=level.ante)
    if level.ante_kind == "button":
        return _("button ante {chips}", chips=level.ante)
    return _("ante {chips}", chips=level.ante)


def _prize(state: State, prize: Prize) -> str:
    if prize.in_kind:
        return prize_text(state, prize)
    return state.money(prize.amount)


def _prizes(state: State) -> str:
    total = _("Prize pool {amount}", amount=state.money(pool(state).prize_pool))
    paid = listed((_prize(state, prize) for prize in prizes(state)), most=10)
    if paid:
        return f"{total}: {paid}"
    if state.settings.flight_of:
        return f"{total}\n{no_prizes(state)}"
    return total


def _player(state: State, line: Line) -> str:
    amounts = []
    if line.spent > 0 and state.knows("spent"):
        amounts.append(_("spent {amount}", amount=state.money(line.spent)))
    if line.owes > 0:
        amounts.append(_("owes {amount}", amount=state.money(line.owes)))
    if line.won > 0:
        amounts.append(_("won {amount}", amount=state.money(line.won)))
    return f"{_where(state, line):>7}  {state.player_name(line.player):<24} {', '.join(amounts)}".rstrip()


def _where(state: State, line: Line) -> str:
    if line.place:
        return ordinal(line.place)
    if state.past:
        return ""
    if line.seat:
        return str(line.seat)
    return pgettext("still playing", "in")
