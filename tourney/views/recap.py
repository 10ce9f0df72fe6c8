"""A night as it is shared: the same places, points and prizes in the chat's text, the picture and the page.

What a night's record does not say is empty here, and so is all money unless the club shows it.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import msgspec

from tourney.club.club import Club, club_of
from tourney.club.past_nights import past_nights
from tourney.club.seasons import Season, Seasons
from tourney.club.standings import Standings, movement
from tourney.club.tournament import Tournament
from tourney.errors import Refused
from tourney.floor.figures.pool import pool
from tourney.floor.figures.results import Line, by_place
from tourney.floor.model.state import State
from tourney.league.nights import Night
from tourney.league.rules import decimals_for, points_text
from tourney.league.scoring import Scorer
from tourney.league.table import table
from tourney.text import _, ngettext, pgettext
from tourney.text.dates import date_text
from tourney.views.flight_words import going_on
from tourney.views.money_words import deduction_totals, played_for, prize_text

SHOW_MONEY = "share_money"
"""The club's preference."""
DOT = " · "
_SHORT_LIST = 10
_LEADERS = _CLIMBERS = 3


@dataclass(frozen=True)
class Placing:
    player: int
    name: str
    place: int | None
    tied: bool
    playing: bool
    points: str
    won: str
    knockouts: int

    @property
    def place_text(self) -> str:
        if self.playing:
            return pgettext("still playing", "In")
        if self.place is None:
            return ""
        if self.tied:
            return f"={self.place}"
        return str(self.place)

    @property
    def points_with_unit(self) -> str:
        if not self.points:
            return ""
        if self.points == "1":
            return _("{points} pt", points=self.points)
        return _("{points} pts", points=self.points)


@dataclass(frozen=True)
class Mover:
    rank: int
    name: str
    points: str
    moved: int | None
    movement: str


@dataclass(frozen=True)
class Recap:
    club: str
    name: str
    date: str
    facts: str
    remark: str
    finished: bool
    placings: Sequence[Placing]
    league: str = ""
    movers: Sequence[Mover] = ()
    """The leaders after this night, and those who climbed furthest with it."""

    @property
    def podium(self) -> list[Placing]:
        """Three at most, and never only some of those who share a place."""
        if not self.finished:
            return []
        top = [each for each in self.placings if each.place and each.place <= 3]
        if len(top) > 3:
            return [each for each in top if each.place != top[3].place and each in top[:3]]
        return top

    @property
    def short_list(self) -> Sequence[Placing]:
        """A small field whole; of a large one the first ten, with up to five who tie with the tenth."""
        if len(self.placings) <= _SHORT_LIST + 2:
            return self.placings
        last = self.placings[_SHORT_LIST - 1].place
        level = [each for each in self.placings[_SHORT_LIST:] if last and each.place == last]
        return [*self.placings[:_SHORT_LIST], *level[:5]]

    @property
    def left_off(self) -> str:
        more = len(self.placings) - len(self.short_list)
        if not more:
            return ""
        return ngettext("…and {count} more player", "…and {count} more players", more)

    def chat_text(self) -> str:
        """Its numbered lines read back as results, so the league's table stays on one line."""
        title = self.name
        if self.date not in title:
            title += f", {self.date}"
        lines = [*filter(None, [title, self.facts, self.remark]), ""]
        lines += [_chat_line(each) for each in self.short_list]
        if self.left_off:
            lines.append(self.left_off)
        if self.movers:
            leaders = (
                f"{each.name} ({each.points}) {each.movement}".strip() for each in self.movers[:_LEADERS]
            )
            lines += ["", _("Standings: {leaders}", leaders=DOT.join(leaders))]
        return "\n".join(lines)


def shows_money(club: Club) -> bool:
    return club.pref(SHOW_MONEY, False)


def recap(tournament: Tournament, money: bool) -> Recap:
    """With the league as this night left it."""
    club = club_of(tournament)
    if not tournament.state.latest:
        raise Refused(_("Nobody has registered yet."))
    night = next((each for each in past_nights(club) if each.id == tournament.id), None)
    if night is None or night.friendly or not night.finishes:
        return night_alone(tournament, money, {})
    seasons = Seasons(club)
    season = seasons.of(night.season, night.date) or seasons.listed()[-1]
    # Without a season, or rules of the club's own for its table of all nights, points mean nothing to anyone.
    if not season.id and season.takes_all:
        return night_alone(tournament, money, {})
    points = {score.finish.player: score.points for score in Scorer(season.rules).scores(night)}
    told = night_alone(tournament, money, points)
    after = _standings_after(club, season, night)
    if len(after.nights) < 2:
        return told
    return replace(told, league=after.heading, movers=_movers(after))


def night_alone(tournament: Tournament, money: bool, points: dict[int, float]) -> Recap:
    state, club = tournament.state, club_of(tournament)
    lines = by_place(state)
    if state.finished:
        lines = sorted(lines, key=lambda line: (line.place is None, line.place or 0, -line.prize.amount))
    sharing, decimals = Counter(line.place for line in lines), decimals_for(list(points.values()))
    placings = []
    for line in lines:
        player, scored, won = club.roster.canonical(line.player), "", ""
        if player in points:
            scored = points_text(points[player], decimals)
        if money:
            won = _won(state, line)
        name, tied = state.player_name(line.player), sharing[line.place] > 1
        playing = line.playing and not state.finished
        placings.append(Placing(player, name, line.place, tied, playing, scored, won, line.knockouts))
    date = ""
    if state.settings.date or state.knows("date"):
        date = date_text(club.tournaments(id=tournament.id)[0].date)
    return Recap(
        club.name, state.name, date, _facts(state, money), _remark(state, money), state.finished, placings
    )


def night_date(night: Night) -> str:
    if "date" in night.unknown:
        return ""
    return date_text(night.date)


def _chat_line(placing: Placing) -> str:
    who = placing.name
    if placing.place:
        who = f"{placing.place}. {who}"
    figures = ", ".join(filter(None, [placing.won, placing.points_with_unit]))
    if figures:
        return f"{who}: {figures}"
    return who


def _won(state: State, line: Line) -> str:
    won = [prize_text(state, line.prize)]
    if line.bounties:
        won.append(_("{amount} in bounties", amount=state.money(line.bounties)))
    return " + ".join(filter(None, won))


def _facts(state: State, money: bool) -> str:
    totals, players = pool(state), len(state.latest)
    prize_pool = totals.prize_pool
    if state.past:
        players = max(players, state.past.field, *filter(None, state.past.places))
        if {"prize", "spent"} & set(state.past.unknown):
            prize_pool = 0
    facts = [ngettext("{count} player", "{count} players", players)]
    if totals.rebuys:
        facts.append(ngettext("{count} rebuy", "{count} rebuys", totals.rebuys))
    if money and prize_pool:
        facts.append(_("Prize pool {amount}", amount=state.money(prize_pool)))
    if money:
        facts += [_("{name}: {amount}", name=name, amount=total) for name, total in deduction_totals(state)]
    return DOT.join(facts)


def _remark(state: State, money: bool) -> str:
    if state.bagged:
        return going_on(state)
    if not state.finished:
        return _("Results so far")
    # A record of results stores its prizes as a deal, though nobody made one.
    if state.deal and state.deal.amounts and not state.past:
        players = len(state.deal.amounts)
        made = ngettext("The last {count} made a deal.", "The last {count} made a deal.", players)
        if money:
            return f"{made} {played_for(state)}".strip()
        return made
    return ""


def _standings_after(club: Club, season: Season, night: Night) -> Standings:
    nights = [each for each in Seasons(club).nights(season) if each.finishes and not each.friendly]
    played = nights.index(night) + 1
    adjustments = [
        msgspec.structs.replace(each, player=club.roster.canonical(each.player))
        for each in season.adjustments
        if played == len(nights) or each.at < nights[played].date
    ]
    lines = table(nights[:played], season.rules, adjustments).standings
    return Standings(season, nights[:played], lines, club.roster.names, fund=0, fault="")


def _movers(after: Standings) -> list[Mover]:
    climbers = [line for line in after.lines[_LEADERS:] if line.moved and line.moved > 0]
    climbers = sorted(climbers, key=lambda line: -(line.moved or 0))[:_CLIMBERS]
    return [
        Mover(line.rank, after.names[line.player], after.points(line), line.moved, movement(line))
        for line in [*after.lines[:_LEADERS], *sorted(climbers, key=lambda line: line.rank)]
    ]
