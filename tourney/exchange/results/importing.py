"""Past results into a club: each night once, and a file whole or not at all."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time
from uuid import uuid4

from tourney.club.club import Club
from tourney.club.seasons import Season, Seasons
from tourney.club.standings import standings_of
from tourney.errors import Refused
from tourney.exchange import storing
from tourney.exchange.named import MOST_NAMES, Named
from tourney.exchange.player_import import Candidate, candidates, on_roster
from tourney.exchange.report import Verdict
from tourney.exchange.results.club_copies import ClubCopies
from tourney.exchange.results.earlier_answers import OPENING, as_before
from tourney.exchange.results.left_out import on_lost_costs
from tourney.exchange.results.night_log import Fund, NightLog
from tourney.exchange.results.records import Finisher, PastNight, Results
from tourney.exchange.results.usual_fund import fund_of, gave_to_fund, usual_fund
from tourney.floor.model.past_record import UID_PREFIX
from tourney.floor.model.settings import MOST_ENTRIES
from tourney.league.nights import Night
from tourney.league.rules import Adjustment
from tourney.money.amounts import format_amount
from tourney.text import _, listed, ngettext
from tourney.text.names import LONGEST_NAME, clean_name, search_key

_EVENING = time(19)


@dataclass
class Brought:
    verdict: Verdict = "already here"
    text: str = ""
    notes: list[str] = field(default_factory=list)
    tournament: int | None = None


@dataclass
class Outlook:
    text: str = ""
    """Of the nights that the club has already; empty if all are new."""
    replaceable: int = 0
    """How many differ from the club's copy, and replace it only if that is asked for."""
    taken: int = 0
    """How many would be added or updated."""
    differing: int = 0
    """How many differ from the club's copy, whether or not that can be replaced."""


def people_in(club: Club, results: Results) -> list[Candidate]:
    """Each name once, with whom on the roster it is taken to be."""
    named: dict[str, Named] = {}
    for each in [*results.totals, *(finisher for night in results.nights for finisher in night.finishers)]:
        if each.key not in named:
            named[each.key] = Named(clean_name(each.name), each.line)
    if len(named) > MOST_NAMES:
        raise Refused(_("A list can have {most} names at most.", most=MOST_NAMES))
    lists = [results.totals, *(night.finishers for night in results.nights)]
    keys = [{each.key for each in finishers} for finishers in lists]
    return as_before(club, results, candidates(club.roster, list(named.values()), nights=keys))


def what_would_change(
    club: Club, results: Results, people: Sequence[Candidate], season: str = "", replacing: bool = False
) -> Outlook:
    """Nothing is written."""
    ids = {}
    for newcomer, each in enumerate(people, club.roster.next_id):
        if each.who == "new":
            ids[search_key(each.named.name)] = newcomer
        elif each.who is not None:
            ids[search_key(each.named.name)] = each.who
    return _Nights(club, ids, season, replacing).foresee(results.nights)


def check_typed(names: Sequence[str]) -> None:
    """For a night played without the laptop: the names from the winner down."""
    if len(names) < 2:
        raise Refused(_("Type at least two names, the winner first."))
    key, times = Counter(map(search_key, names)).most_common(1)[0]
    if times > 1:
        raise Refused(_("{name} is in the list twice.", name=next(n for n in names if search_key(n) == key)))


def import_results(
    club: Club, results: Results, people: Sequence[Candidate], season: str = "", replacing: bool = False
) -> Brought:
    """Without a `season`, a night goes to the one that its file names or that its date falls in.

    With `replacing`, an imported night gives way even if it was changed here, or says more than the file.
    """
    if replacing:
        club.backups.make("before-delete")
    with club.together():
        club.touch()
        coming = [each for each in people if each.who is not None]
        players = on_roster(club.roster, coming, listed=bool(results.totals))
        ids = {search_key(each.named.name): player for each, player in zip(coming, players, strict=True)}
        if results.totals:
            return _open_with(club, results.totals, ids, season)
        return _Nights(club, ids, season, replacing).bring_in(results.nights)


class _Nights:
    def __init__(self, club: Club, ids: Mapping[str, int], season: str, replacing: bool) -> None:
        self._club, self._ids, self._season, self._replacing = club, dict(ids), season, replacing
        self._copies = ClubCopies(club, self._ids)
        self._levels = club.presets.get().levels
        self._brought = Brought()
        self._kept: list[str] = []

    def foresee(self, nights: Sequence[PastNight]) -> Outlook:
        if not self._copies.unmatched:
            return Outlook(taken=len(nights))
        chosen = self._in_order(nights)
        fresh = [night for night in chosen if not self._is_here(night)]
        here, changed, kept, replaceable, for_fund = len(chosen) - len(fresh), [], [], 0, 0
        differing, beside, details = 0, [], []
        for read in fresh:
            night, earlier, loses = self._copies.matched(read)
            if earlier is None:
                if self._copies.has_another_on_the_day(night):
                    beside.append(night.title)
            elif not self._copies.was_imported(earlier):
                differing += 1
            elif loses:
                differing, replaceable = differing + 1, replaceable + 1
                details += self._fate_of_the_others(read, night, earlier)
            if earlier and read.game and self._copies.agreement(read, earlier) < 1:
                names = listed([self._club.roster.names[each.player] for each in earlier.finishes], most=4)
                details.insert(0, _("That day's night has {names}, in that order.", names=names))
            if earlier and not self._can_replace(earlier, loses):
                kept.append(earlier.name)
                continue
            if earlier:
                changed.append(earlier.name)
            if fund := self._fund(night, earlier):
                for_fund += NightLog(night, self._ids, self._club.currency).for_fund(fund)
        parts = []
        if changed:
            parts.append(
                ngettext(
                    "This changes {count} night that the club has: {nights}.",
                    "This changes {count} nights that the club has: {nights}.",
                    len(changed),
                    nights=listed(changed, most=3),
                )
            )
        if kept:
            parts.append(_differ(kept))
        if differing == 1:
            parts += details
        if beside:
            parts.append(_another_night(listed(beside, most=3)))
        if here:
            parts.append(ngettext("{count} night is here already.", "{count} nights are here already.", here))
        if for_fund:
            amount = format_amount(for_fund, self._club.currency)
            parts.append(_("{amount} goes to the season's fund, as on other nights.", amount=amount))
        return Outlook(" ".join(parts), replaceable, len(fresh) - len(kept), differing)

    def _fate_of_the_others(self, read: PastNight, stored: PastNight, earlier: Night) -> list[str]:
        """Of those whom only the club's copy names."""
        staying = {self._ids[each.key] for each in stored.finishers}
        gone = [self._club.roster.names[f.player] for f in earlier.finishes if f.player not in staying]
        if gone:
            return [_("Replacing it takes {names} out of the night.", names=listed(gone, most=4))]
        if others := len(stored.finishers) - len(read.finishers):
            return [
                ngettext(
                    "Replacing it keeps its {count} other player.",
                    "Replacing it keeps its {count} other players.",
                    others,
                )
            ]
        return []

    def _in_order(self, nights: Sequence[PastNight]) -> list[PastNight]:
        chosen = [night for night in map(self._of_chosen_people, nights) if night.finishers]
        return sorted(chosen, key=lambda night: night.day or date.max)

    def bring_in(self, nights: Sequence[PastNight]) -> Brought:
        chosen = self._in_order(nights)
        fresh = [night for night in chosen if not self._is_here(night)]
        counts = Counter(self._store(night, order) for order, night in enumerate(fresh))
        counts["already here"] += len(chosen) - len(fresh) - len(self._kept)
        new, updated, here = counts["imported"], counts["updated"], counts["already here"]
        parts = []
        if here:
            parts.append(ngettext("{count} night is here already.", "{count} nights are here already.", here))
        if self._kept:
            parts.insert(0, _differ(self._kept))
        if updated:
            self._brought.verdict = "updated"
            parts.insert(0, ngettext("{count} night updated.", "{count} nights updated.", updated))
        if new:
            self._brought.verdict = "imported"
            parts.insert(0, ngettext("{count} night added.", "{count} nights added.", new))
        undated = sum(night.day is None for night in fresh)
        if undated:
            self._brought.notes.append(
                ngettext(
                    "{count} night has no date, and is listed under today.",
                    "{count} nights have no date, and are listed under today.",
                    undated,
                )
            )
        self._brought.notes += on_lost_costs(fresh)
        self._brought.text = " ".join(parts)
        return self._brought

    def _of_chosen_people(self, night: PastNight) -> PastNight:
        """Two spellings that were said to be one person keep the better place."""
        if len(night.finishers) > MOST_ENTRIES:
            raise Refused(_("A night can have {most} players at most.", most=MOST_ENTRIES))
        once: dict[int, Finisher] = {}
        for each in night.best_first():
            if each.key in self._ids:
                once.setdefault(self._ids[each.key], each)
        players = night.players
        if len(once) < len(night.finishers):
            players = max(players, len(night.finishers))
        season = (self._season or night.season)[:LONGEST_NAME]
        if season.isdigit() and len(season) < 4:
            season = _("Season {number}", number=season)
        return replace(night, finishers=list(once.values()), players=players, season=season)

    def _is_here(self, night: PastNight) -> bool:
        known = self._copies.same_as(night)
        if known:
            self._brought.tournament = known.id
        return known is not None

    def _can_replace(self, known: Night, loses: bool) -> bool:
        return self._copies.was_imported(known) and (self._replacing or not loses)

    def _fund(self, night: PastNight, earlier: Night | None) -> Fund:
        """A file's nights may be older than the fund, so they feed it only if the club's copy did."""
        if earlier and gave_to_fund(self._club, earlier):
            return fund_of(self._club, earlier)
        if night.day and night.feeds_fund:
            return usual_fund(self._club, night.season, _evening_of(night.day))
        return {}

    def _store(self, night: PastNight, order: int) -> Verdict:
        club, notes = self._club, self._brought.notes
        night, earlier, loses = self._copies.matched(night)
        name, at = night.title, club.now() + order
        if night.day:
            at = _evening_of(night.day) + order
        verdict: Verdict = "imported"
        if earlier and not self._can_replace(earlier, loses):
            self._kept.append(earlier.name)
            return "already here"
        fund = self._fund(night, earlier)
        if earlier:
            storing.discard(club, earlier.id)
            verdict = "updated"
        elif self._copies.has_another_on_the_day(night):
            notes.append(_another_night(name))
        log = NightLog(night, self._ids, club.currency)
        rows = log.rows(name, self._levels, club.roster.names, at, fund)
        self._brought.tournament = storing.store_log(club, f"{UID_PREFIX}{uuid4()}", rows, log.state)
        return verdict


def _another_night(name: str) -> str:
    return _("The club has another night on the day of {tournament}.", tournament=name)


def _evening_of(day: date) -> int:
    return int(datetime.combine(day, _EVENING).timestamp() * 1000)


def _differ(nights: Sequence[str]) -> str:
    return ngettext(
        "{count} night differs from the club's copy, which is kept: {nights}.",
        "{count} nights differ from the club's copies, which are kept: {nights}.",
        len(nights),
        nights=listed(nights, most=3),
    )


def _open_with(club: Club, totals: Sequence[Finisher], ids: Mapping[str, int], name: str) -> Brought:
    """Each player's total takes the place of their earlier opening points."""
    seasons = Seasons(club)
    known = [season for season in seasons.listed() if season.answers_to(name)]
    if name and not known:
        season = seasons.save(Season(name))
    else:
        season = seasons.find(name)
    points = {ids[each.key]: round(float(each.points or 0), 4) for each in totals if each.key in ids}
    standing = {line.player: line.points for line in standings_of(club, season).lines}
    opening = {club.roster.canonical(a.player): a.points for a in season.adjustments if a.reason == OPENING}
    if all(abs(standing.get(player, 0) - own) < 0.01 for player, own in points.items()) or all(
        opening.get(player, 0) == own for player, own in points.items()
    ):
        return Brought(text=_('"{season}" has these points already.', season=season.title))
    kept = [
        a for a in season.adjustments if a.reason != OPENING or club.roster.canonical(a.player) not in points
    ]
    given = [Adjustment(player, own, OPENING, club.now()) for player, own in points.items()]
    seasons.change(season.name, adjustments=(*kept, *given))
    text = ngettext(
        'Opening points for {count} player in "{season}".',
        'Opening points for {count} players in "{season}".',
        len(given),
        season=season.title,
    )
    notes = []
    if seasons.nights(season):
        notes.append(_("They come on top of the points of the nights that the season has."))
    return Brought("imported", text, notes)
