"""What any true reading of results looks like, whatever the shape of the file that it came from."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal

from tourney.exchange.name_cells import is_no_person, unlike_people
from tourney.exchange.results.blocks import names_a_night
from tourney.exchange.results.records import Finisher, PastNight
from tourney.formats.reading import Doubt
from tourney.text import _


def doubts_about(nights: Sequence[PastNight]) -> list[Doubt]:
    """The places of most nights must begin with a winner, who gets the most."""
    for test, text in (
        (
            _is_upside_down,
            _("The last place wins more than the first: the places may be the order of going out."),
        ),
        (_lacks_a_winner, _("Nobody has first place, so the places may be misread.")),
        (_is_several, _("The places come more than once, and nothing tells of which nights.")),
    ):
        if 2 * sum(test([each for each in night.best_first() if each.place]) for night in nights) > len(
            nights
        ):
            return [Doubt(text)]
    return []


def _is_upside_down(placed: Sequence[Finisher]) -> bool:
    if len(placed) < 3:
        return False
    first, last = placed[0], placed[-1]
    return (last.prize or 0) > (first.prize or 0) or 0 < (first.points or 0) < (last.points or 0)


def _lacks_a_winner(placed: Sequence[Finisher]) -> bool:
    return len(placed) > 1 and placed[0].place != 1


def _is_several(placed: Sequence[Finisher]) -> bool:
    """After two who share first place, nobody is second twice."""
    times = Counter(each.place for each in placed)
    return times[1] > 1 and times[2] > 1


def doubts_on_people(people: Sequence[Finisher]) -> list[Doubt]:
    names = list(dict.fromkeys(each.name for each in people))
    odd = [*unlike_people(names), *(name for name in names if is_no_person(name) or ": " in name)]
    return [Doubt(_('"{text}" does not look like a player.', text=name[:40])) for name in odd[:1]]


def without_summaries(nights: Sequence[PastNight]) -> list[PastNight]:
    """A table of the season's sums may look like one more night, but it has no day and its figures add up."""
    sums: dict[tuple[str, str], Decimal] = {}
    for night in nights:
        for key, figure in _figures(night).items():
            sums[key] = sums.get(key, Decimal(0)) + figure
    undated = [night for night in nights if not night.day]
    summaries = [night for night in undated if len(nights) > 2 and _sums_up(night, sums)]
    dated = [night for night in nights if night.day]
    if len(dated) > max(1, len(undated)) and all(map(_has_places, dated)):
        summaries += [night for night in undated if not _has_places(night) and not names_a_night(night.name)]
    ids = set(map(id, summaries))
    return [night for night in nights if id(night) not in ids]


def _has_places(night: PastNight) -> bool:
    return any(each.place for each in night.finishers)


def _figures(night: PastNight) -> dict[tuple[str, str], Decimal]:
    own = ((each, kind) for each in night.finishers for kind in ("points", "prize"))
    return {(each.key, kind): getattr(each, kind) for each, kind in own if getattr(each, kind)}


def _sums_up(night: PastNight, sums: dict[tuple[str, str], Decimal]) -> bool:
    """It holds as much as all the others together."""
    own = _figures(night)
    alike = sum(2 * figure == sums[key] for key, figure in own.items())
    is_half = 5 * sum(own.values()) > 2 * sum(sums.values())
    return alike > 2 and 4 * alike >= 3 * len(own) and is_half
