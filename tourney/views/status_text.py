"""`tourney status` for people."""

from tourney.floor.figures.pool import chips_in_play, pool, prizes
from tourney.floor.figures.results import Line, by_place
from tourney.floor.figures.stakes import stakes
from tourney.floor.model import clock
from tourney.floor.model.state import State
from tourney.text import listed, ordinal
from tourney.text.dates import clock_text
from tourney.views.to_do import notices


def status_text(state: State, now: int) -> str:
    reading = clock.read(state, now)
    forced = stakes(reading.level, state.settings.draw_rules)
    level = f"Level {reading.number}: {forced.posted} {forced.detail.lower()}".strip()
    paid = listed((state.money(prize.amount) for prize in prizes(state)), most=10)
    return "\n".join(
        [
            f"{state.name} ({state.status})",
            f"{'Break' if reading.on_break else level}, {clock_text(reading.remaining_s)} left",
            f"{len(state.playing):,} of {len(state.latest):,} left, {chips_in_play(state):,} chips in play",
            f"Prize pool {state.money(pool(state).prize_pool)}{paid and ': '}{paid}",
            *(f"! {notice.headline} {notice.detail}" for notice in notices(state, now)),
            *(_player(state, line) for line in by_place(state)),
        ]
    )


def _player(state: State, line: Line) -> str:
    where = ordinal(line.place) if line.place else str(line.seat or "in")
    money = {"spent": line.spent, "owes": line.owes, "won": line.won}
    amounts = ", ".join(f"{word} {state.money(amount)}" for word, amount in money.items() if amount > 0)
    return f"{where:>7}  {state.player_name(line.player):<24} {amounts}".rstrip()
