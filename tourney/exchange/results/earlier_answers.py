"""Who an unknown name was said to be when its results first came in, as those results themselves show.

No answer is stored, so this also finds someone who has been renamed since.
"""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date

from tourney.club.club import Club
from tourney.club.past_nights import past_nights
from tourney.club.seasons import Seasons
from tourney.exchange.player_import import Candidate, taken_to_be
from tourney.exchange.results.records import Finisher, Results
from tourney.text.dates import day_of
from tourney.text.names import search_key

OPENING = "Opening points"
"""Stored, and looked for when the totals come in again, so it is the same in every language."""

Outcomes = Mapping[int, float | None]
"""Each player's place, or their points where there are no places."""


def as_before(club: Club, results: Results, people: Sequence[Candidate]) -> list[Candidate]:
    """One night alone is no proof, as its name may have been corrected, unless the names are alike too."""
    ids = {search_key(each.named.name): each.who for each in people if isinstance(each.who, int)}
    fits: dict[str, list[set[int]]] = {}
    for finishers, copies in _with_copies(club, results):
        known = {ids[each.key]: _outcome(each) for each in finishers if each.key in ids}
        strangers = [each for each in finishers if each.key not in ids]
        if not strangers:
            continue
        for copy in copies:
            if 2 * sum(copy.get(player, -1) == own for player, own in known.items()) >= len(finishers):
                unnamed = [player for player in copy if player not in known]
                for each in strangers:
                    fits.setdefault(each.key, []).append({p for p in unnamed if copy[p] == _outcome(each)})
                break
    answered = []
    for person in people:
        nights = fits.get(search_key(person.named.name), [set()])
        players = {p for p in set.intersection(*nights) if not club.roster.people[p].erased}
        if len(nights) == 1:
            players &= set(person.similar)
        if person.who == "new" and len(players) == 1:
            answered.append(taken_to_be(club.roster, person, players.pop()))
        else:
            answered.append(person)
    return answered


def _with_copies(club: Club, results: Results) -> Iterator[tuple[Sequence[Finisher], list[Outcomes]]]:
    """Each list of the file, with those of the club that may be the same."""
    by_day: dict[date | None, list[Outcomes]] = {}
    for known in past_nights(club):
        day = None
        if "date" not in known.unknown:
            day = day_of(known.date)
        outcomes = {each.player: each.place if each.placed else each.points for each in known.finishes}
        by_day.setdefault(day, []).append(outcomes)
    for night in results.nights:
        yield night.finishers, by_day.get(night.day, [])
    if results.totals:
        openings: list[Outcomes] = [
            {club.roster.canonical(a.player): a.points for a in season.adjustments if a.reason == OPENING}
            for season in Seasons(club).listed()
        ]
        yield results.totals, openings


def _outcome(finisher: Finisher) -> float | None:
    if finisher.place or finisher.points is None:
        return finisher.place
    return float(finisher.points)
