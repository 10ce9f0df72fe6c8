"""When a tournament that stands as it does now will end."""

from dataclasses import astuple

from msgspec import Struct

from tourney.floor.figures import cutoffs, shootout
from tourney.floor.figures.pool import chips_in_play
from tourney.floor.figures.seats_won import players_at_the_end
from tourney.floor.model.clock import MINUTE, read, runs_from
from tourney.floor.model.settings import PurchaseKind, Settings
from tourney.floor.model.state import State
from tourney.floor.model.structure import Structure
from tourney.planning.forecast import Forecast, forecast
from tourney.text import _
from tourney.text.dates import time_of_day


class Outlook(Struct, frozen=True):
    """When the night will end if the clock runs on from now, and what that is reckoned from."""

    minutes: Forecast
    origin: int
    """The time at which level 1 would have begun, had there been no pauses."""
    players: int
    chips: int
    played: float

    def moment(self, minute: float) -> int:
        return self.origin + round(minute * MINUTE)

    @property
    def likely(self) -> int:
        return self._rounded(self.minutes.likely)

    @property
    def range_text(self) -> str:
        early, late = (time_of_day(self._rounded(each)) for each in (self.minutes.early, self.minutes.late))
        return _("{early} to {late}", early=early, late=late)

    @property
    def latest_text(self) -> str:
        if self.ends_within_a_day:
            return time_of_day(self._rounded(self.minutes.late))
        return _("In {hours} h", hours=self._hours_until(self.minutes.late))

    @property
    def ends_within_a_day(self) -> bool:
        """Beyond that, a time of day would not say which day."""
        return self._hours_until(self.minutes.late) < 24

    @property
    def texts(self) -> tuple[str, str]:
        """The finish and its range; in hours from now where times of day would fall on different days."""
        if self.ends_within_a_day:
            return time_of_day(self.likely), self.range_text
        early, likely, late = map(self._hours_until, astuple(self.minutes))
        return _("In {hours} h", hours=likely), _("{early} to {late} h", early=early, late=late)

    def _hours_until(self, minute: int) -> int:
        return round((minute - self.played) / 60)

    def _rounded(self, minute: int) -> int:
        """To five minutes, which is all that it is good for."""
        return round(self.moment(minute) / (5 * MINUTE)) * 5 * MINUTE


def expected_field(state: State) -> tuple[int, int]:
    """Players and chips. Before the start, those expected count as well as those registered."""
    to_come = 0
    if not state.started:
        to_come = max((state.settings.expected_players or 0) - len(state.playing), 0)
    return len(state.playing) + to_come, chips_in_play(state) + to_come * state.settings.stack


def usual_purchases(settings: Settings, players: int) -> list[tuple[int, int]]:
    """How many to plan for, and their chips: one rebuy for every two players, and an add-on each."""
    rebuys = addons = 0
    if settings.rebuy.on or settings.reentry.on:
        rebuys = players // 2
    if settings.addon.on:
        addons = players
    return [(rebuys, settings.chips_for(way_back_in(settings))), (addons, settings.chips_for("addon"))]


def way_back_in(settings: Settings) -> PurchaseKind:
    if settings.rebuy.on:
        return "rebuy"
    return "reentry"


def final_field(state: State, now: int) -> tuple[int, int]:
    """The same with the chips still likely to be bought, so the forecast does not slip with each sale."""
    players, chips = expected_field(state)
    settings, entered = state.settings, max(players, len(state.latest))
    expected, each = usual_purchases(settings, entered)[0]
    chips += round(expected * _share_left(state, now, way_back_in(settings))) * each
    if cutoffs.is_open(state, now, "addon"):
        had = sum(bool(state.entries[entry].addons) for entry in state.playing)
        chips += (players - had) * settings.chips_for("addon")
    return players, chips


def _share_left(state: State, now: int, kind: PurchaseKind) -> float:
    """Of the time in which this is sold."""
    if not cutoffs.is_open(state, now, kind):
        return 0
    whole = cutoffs.cutoff(state.settings, state.levels, kind).minute * MINUTE
    if not whole:
        return 0
    return min(cutoffs.time_left(state, now, kind) / whole, 1)


def outlook(
    state: State, now: int, field: tuple[int, int] | None = None, levels: Structure = ()
) -> Outlook | None:
    """None once it is over, with fewer than two players, or before a shootout's last round.

    `field` and `levels` ask "what if"."""
    players, chips = field or final_field(state, now)
    winners = players_at_the_end(state, players)
    if state.finished or shootout.more_rounds_to_come(state) or not winners < players <= chips:
        return None
    reading = read(state, now)
    before = sum(level.minutes for level in state.levels[: reading.row])
    elapsed = reading.level.minutes - reading.remaining / MINUTE
    rows = list(levels or state.levels)
    played = before + max(elapsed, 0)
    # Time added to a level beyond its length delays everything by as much.
    resumes = runs_from(state, now) - round(min(elapsed, 0) * MINUTE)
    return Outlook(
        forecast(rows, players, chips, played, winners=winners),
        resumes - round(played * MINUTE),
        players,
        chips,
        played,
    )
