"""Which of the club's nights a record is of, and what would be lost if it took that night's place."""

from collections.abc import Sequence
from typing import NamedTuple

from tourney.club.club import Club
from tourney.club.log import Log
from tourney.club.past_nights import past_nights
from tourney.exchange.results.differences import Comparison
from tourney.exchange.results.filling_in import can_fill_in, filled_in, names_only_the_top, reordered
from tourney.exchange.results.night_log import NightLog
from tourney.exchange.results.records import PastNight
from tourney.exchange.results.usual_fund import gave_to_fund
from tourney.floor.figures.pool import NOT_PAID_OUT
from tourney.floor.model import events as ev
from tourney.floor.model.past_record import UID_PREFIX
from tourney.league.nights import Night
from tourney.store import tournaments as stored
from tourney.text import _
from tourney.text.dates import day_of
from tourney.text.names import LONGEST_NAME, search_key

_ROWS_OF_AN_IMPORT = 2
_CARRIED_OVER = (ev.Renamed, ev.SettingsChanged, ev.Repriced, ev.Recorded, ev.BustsCorrected, ev.Busted)


class Match(NamedTuple):
    night: PastNight
    """What is to be stored."""
    earlier: Night | None = None
    loses: bool = False
    """Something of the club's copy, if that is replaced."""


class ClubCopies:
    """Each of the club's nights is matched once. `ids` gains the players whom only a copy names."""

    def __init__(self, club: Club, ids: dict[str, int]) -> None:
        self._club, self._ids = club, ids
        self.unmatched = {night.id: night for night in past_nights(club)}

    def has_another_on_the_day(self, night: PastNight) -> bool:
        return any(day_of(known.date) == night.day for known in self.unmatched.values())

    def agreement(self, night: PastNight, known: Night) -> float:
        """The share of its players who finished just so in a night of the same day; or else 0."""
        if night.day and "date" not in known.unknown:
            if day_of(known.date) != night.day:
                return 0
        elif night.name and known.unknown and search_key(night.name) != search_key(known.name):
            return 0
        finishes = {finish.player: finish for finish in known.finishes}
        same = 0
        for each in night.finishers:
            finish = finishes.get(self._ids[each.key])
            if finish and each.place and finish.placed:
                same += each.place == finish.place
            elif finish and each.points is not None and finish.points is not None:
                same += float(each.points) == finish.points
            elif finish:
                same += bool(night.day) or not (each.place or finish.placed)
        if night.day:
            return same / len(night.finishers)
        return same / max(len(night.finishers), len(finishes))

    def same_as(self, night: PastNight) -> Night | None:
        """The club's copy, if that says all that the record does."""
        if night.game == "another":
            return None
        for known in self.unmatched.values():
            if self.agreement(night, known) == 1 and not self._differs(night, known):
                return self.unmatched.pop(known.id)
        return None

    def _differs(self, night: PastNight, known: Night) -> bool:
        compared = Comparison(night, known, self._ids, self._club.currency)
        return compared.contradicts or self._adds_to(night, known)

    def _adds_to(self, night: PastNight, known: Night) -> bool:
        """Whether it says something that the club's copy does not, and nothing against it."""
        if self.agreement(night, known) < 1 or not can_fill_in(night, known, self._ids):
            return False
        compared = Comparison(night, known, self._ids, self._club.currency)
        return compared.fills_in and not compared.contradicts and self.was_imported(known)

    def matched(self, night: PastNight) -> Match:
        earlier = self._earlier_copy(night)
        if earlier is None:
            return Match(night)
        del self.unmatched[earlier.id]
        edits = self._edits(earlier)
        if self._adds_to(night, earlier):
            whole = self._joined(night, earlier, edits)
            loses = bool(edits) and not self._all_carry_over(earlier, edits)
            return Match(whole, earlier, loses or self._says_less(whole, earlier))
        names_all = self._shared(night, earlier) == len(earlier.finishes)
        if names_only_the_top(night, earlier, self._ids) or (night.game and names_all):
            corrected = reordered(night, earlier, self._ids)
            return Match(self._joined(night, corrected, edits, overruling=True), earlier, True)
        return Match(night, earlier, bool(edits or night.game) or self._says_less(night, earlier))

    def _joined(
        self, night: PastNight, known: Night, edits: Sequence[stored.LogRow], overruling: bool = False
    ) -> PastNight:
        whole, more_ids = filled_in(night, known, self._ids, self._club.roster.names, overruling)
        self._ids |= more_ids
        was_renamed = any(isinstance(event, ev.Renamed) for row in edits for event in row.events)
        if was_renamed or (not whole.name and known.name != _("Past night")):
            whole.name = known.name
        return whole

    def _edits(self, known: Night) -> list[stored.LogRow]:
        """What was done to an imported night here, and not undone."""
        rows = stored.read_log(self._club.file, known.id)
        if len(rows) <= _ROWS_OF_AN_IMPORT:
            return []
        log = Log(rows[0], self._club.roster.names).extended(rows[1:])
        return log.standing_after(rows[_ROWS_OF_AN_IMPORT - 1])

    def _all_carry_over(self, known: Night, edits: Sequence[stored.LogRow]) -> bool:
        """Names, prices and places do, to a fuller record. A fee, or another deduction, does not."""
        left_over = sum(known.taken) - sum(finish.won for finish in known.finishes)
        return (
            not known.friendly
            and left_over <= known.deductions.get(NOT_PAID_OUT, 0) + gave_to_fund(self._club, known)
            and all(any(isinstance(event, _CARRIED_OVER) for event in row.events) for row in edits)
        )

    def was_imported(self, known: Night) -> bool:
        (summary,) = self._club.tournaments(id=known.id)
        return summary.uid.startswith(UID_PREFIX)

    def _says_less(self, night: PastNight, known: Night) -> bool:
        if len(night.finishers) < len(known.finishes) and self.agreement(night, known) == 1:
            return True
        return (
            (any(f.placed for f in known.finishes) and not any(each.place for each in night.finishers))
            or (any(f.points for f in known.finishes) and not any(each.points for each in night.finishers))
            or not set(NightLog(night, self._ids, self._club.currency).record().unknown) <= set(known.unknown)
        )

    def _earlier_copy(self, night: PastNight) -> Night | None:
        if night.game == "another":
            return None
        of_the_day = []
        for known in self.unmatched.values():
            same_name = bool(night.day and night.name) and known.name == night.name[:LONGEST_NAME]
            same_day = night.day == day_of(known.date) and "date" not in known.unknown
            agreement, shared = self.agreement(night, known), self._shared(night, known)
            is_alike = agreement == 1 or (bool(night.day or night.name) and agreement > 0.5)
            if (same_name and same_day and 2 * shared > len(known.finishes)) or is_alike:
                return known
            if same_day and shared and (night.game == "same" or self._has_the_same_top(night, known)):
                of_the_day.append(known)
        return max(of_the_day, key=lambda known: self._shared(night, known), default=None)

    def _has_the_same_top(self, night: PastNight, known: Night) -> bool:
        return names_only_the_top(night, known, self._ids) and can_fill_in(night, known, self._ids)

    def _shared(self, night: PastNight, known: Night) -> int:
        players = {finish.player for finish in known.finishes}
        return sum(self._ids[each.key] in players for each in night.finishers)
