"""How the forecast scales: `python -m tests.floor.rehearsed` has bots play one structure at several sizes."""

from statistics import median

from tests.planning.calibration import Night
from tourney.club.play.rehearsal import Rehearsal
from tourney.floor.model.settings import Settings, Setup
from tourney.floor.model.structure import checked
from tourney.planning.brief import Brief
from tourney.planning.designer import design
from tourney.planning.forecast import forecast

STACK = 10_000
NIGHTS_BY_FIELD = {12: 100, 45: 50, 180: 25, 500: 12}


def minutes_played(setup, players, seed):
    rehearsal = Rehearsal(setup, players, seed)
    for _ in rehearsal:
        pass
    return rehearsal.clock_minutes


if __name__ == "__main__":
    brief = Brief(1_000, 600, STACK, (25, 100, 500, 1_000, 5_000), ante_kind="big_blind", level_minutes=20)
    levels = checked(design(brief).levels)
    setup = Setup(Settings("USD", buy_in=2_000, round_to=100, stack=STACK), levels)
    for players, nights in NIGHTS_BY_FIELD.items():
        played = [minutes_played(setup, players, seed) for seed in range(nights)]
        finish = forecast(levels, players, players * STACK)
        wear = median(Night(players, players * STACK, minutes, (), levels).wear_taken() for minutes in played)
        inside = sum(finish.early <= minutes <= finish.late for minutes in played) / nights
        print(
            f"{players} players, {nights} nights: forecast {finish.likely} min, "
            f"median {median(played):.0f} min, "
            f"wear {wear:.2f}, {inside:.0%} in the range"
        )
