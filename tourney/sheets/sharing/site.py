"""A season as a few linked pages, which work from a folder and load nothing else."""

from collections.abc import Iterator

from tourney.club.careers import Career
from tourney.club.club import Club
from tourney.club.language import in_club_language
from tourney.club.standings import Standings, movement
from tourney.league.awards import awards
from tourney.league.nights import Finish, Night
from tourney.league.rules import decimals_for, points_text
from tourney.league.table import Standing
from tourney.money.amounts import format_amount
from tourney.sheets.phrases import count_cell
from tourney.sheets.sharing.markup import Frame, Html, joined, named, note, section, table, tag
from tourney.sheets.sharing.night import movement_mark, night_content
from tourney.text import _, ngettext, number_text, ordinal, pgettext
from tourney.text.names import shown_name
from tourney.views.recap import night_alone, night_date
from tourney.views.unknown_money import not_in_winnings

INDEX = "index.html"
_MOST_RIVALS = 30
_CHART_WIDTH, _CHART_HEIGHT = 480, 150
_MOST_LABELLED_BARS = 14


@in_club_language
def site_pages(club: Club, standings: Standings, money: bool) -> dict[str, str]:
    """By file name. The names hold only numbers, so that no address tells who played."""
    standings.require_lines()
    return dict(_Site(club, standings, money).pages())


class _Site:
    def __init__(self, club: Club, standings: Standings, money: bool) -> None:
        self._club, self._standings, self._money = club, standings, money
        self._nights = standings.nights
        self._player_pages = {
            line.player: f"player-{line.player}.html"
            for line in standings.lines
            if not club.roster.people[line.player].erased
        }
        self._awards = awards(self._nights, self._player_pages)
        self._points: list[dict[int, float]] = [{} for _night in self._nights]
        for line in standings.lines:
            for score in line.scores:
                self._points[score.night][line.player] = score.points

    def pages(self) -> Iterator[tuple[str, str]]:
        frame, title = Frame(self._club), self._standings.season.title
        home = tag("a", "‹ ", named(title), href=INDEX)
        yield INDEX, frame.page(title, self._index())
        for night, points in zip(self._nights, self._points, strict=True):
            yield _night_page(night), frame.page(night.name, self._night(night, points), home)
        for line in self._standings.lines:
            if line.player in self._player_pages:
                name = shown_name(self._standings.names[line.player])
                yield (
                    self._player_pages[line.player],
                    frame.page(name, self._player(line), home, sponsors=False),
                )

    def _index(self) -> list[Html]:
        standings = self._standings
        columns = [
            (_("Rank"), ""),
            ("", "move"),
            (_("Player"), "name"),
            (_("Points"), "points"),
            (_("Played"), ""),
            (_("Wins"), "extra"),
            (_("Knockouts"), "extra"),
            (pgettext("money", "Won"), "extra"),
        ]
        rows = [
            [
                str(line.rank),
                movement_mark(movement(line), line.moved),
                self._name(line.player),
                standings.points(line),
                *map(count_cell, (line.played, line.wins, line.knockouts)),
                self._amount(line.won),
            ]
            for line in standings.lines
        ]
        return [
            note(ngettext("After {count} night", "After {count} nights", len(self._nights))),
            self._winnings_left_out(self._nights),
            table(columns, rows),
            note(standings.rules),
            section(_("Awards"), self._award_cards()),
            section(_("Nights"), self._night_list()),
        ]

    def _night_list(self) -> Html:
        columns = [(_("Night"), "name"), (_("Winner"), "name"), (_("Players"), "extra")]
        rows = [
            [
                _night_link(night),
                joined(tag("div", self._name(each.player)) for each in night.finishes if each.place == 1),
                number_text(night.players),
            ]
            for night in reversed(self._nights)
        ]
        return table(columns, rows)

    def _award_cards(self, player: int | None = None) -> Html:
        cards = []
        for award in self._awards:
            if player is None:
                holders = (tag("div", self._name(each)) for each in award.players)
                cards.append(_card(award.title, number_text(award.figure), *holders))
            elif player in award.players:
                cards.append(_card(award.title, number_text(award.figure)))
        if not cards:
            return Html()
        return tag("div", *cards, kind="cards awards")

    def _night(self, night: Night, points: dict[int, float]) -> list[Html]:
        was_open = any(each.id == night.id for each in self._club.open_tournaments)
        tournament = self._club.open(night.id)
        told = night_alone(tournament, self._money, points)
        if not was_open:
            self._club.forget(tournament)
        return night_content(told, self._player_pages)

    def _player(self, line: Standing) -> list[Html]:
        figures = [
            (_("Rank"), ordinal(line.rank)),
            (_("Points"), self._standings.points(line)),
            (_("Played"), count_cell(line.played)),
            (_("Wins"), count_cell(line.wins)),
            (_("Knockouts"), count_cell(line.knockouts)),
            (pgettext("money", "Won"), self._amount(line.won)),
        ]
        return [
            tag("div", *(_card(title, figure) for title, figure in figures if figure), kind="cards"),
            self._winnings_left_out([self._nights[score.night] for score in line.scores]),
            section(_("Awards"), self._award_cards(line.player)),
            section(_("Night by night"), self._chart(line), *self._scores(line)),
            section(_("Head to head"), self._rivals(line)),
        ]

    def _scores(self, line: Standing) -> list[Html]:
        decimals = decimals_for([line.adjusted, *(score.points for score in line.scores)])
        rows: list[list[str]] = []
        if line.adjusted:
            rows.append([_("Adjusted"), "", "", "", points_text(line.adjusted, decimals, signed=True)])
        for score in reversed(line.scores):
            finish, points = score.finish, points_text(score.points, decimals)
            if score.night in line.dropped:
                points = f"({points})"
            link, won = _night_link(self._nights[score.night]), self._amount(finish.won)
            rows.append([link, _place(finish), count_cell(finish.knockouts), won, points])
        columns = [
            (_("Night"), "name"),
            (_("Place"), ""),
            (_("Knockouts"), "extra"),
            (pgettext("money", "Won"), ""),
            (_("Points"), "points"),
        ]
        if line.dropped:
            return [table(columns, rows), note(_("Scores in brackets do not count."))]
        return [table(columns, rows)]

    def _chart(self, line: Standing) -> Html:
        """A bar for the points of each night, and a gap for a night that was missed."""
        if not line.scores:
            return Html()
        points = [0.0, *(score.points for score in line.scores)]
        scale = _CHART_HEIGHT / (max(points) - min(points) or 1)
        zero, slot = 24 + max(points) * scale, _CHART_WIDTH / len(self._nights)
        width, foot = min(slot * 0.7, 56), _CHART_HEIGHT + 44
        marks = [tag("line", x1=0, x2=_CHART_WIDTH, y1=round(zero), y2=round(zero))]
        for score in line.scores:
            middle, top = round((score.night + 0.5) * slot, 1), round(zero - max(score.points, 0) * scale, 1)
            kind = f"place-{score.finish.place}"
            if score.night in line.dropped:
                kind = "dropped"
            tip = tag("title", f"{self._nights[score.night].name}: {points_text(score.points)}")
            x, height = round(middle - width / 2, 1), round(abs(score.points) * scale, 1)
            marks.append(tag("rect", tip, kind=kind, x=x, y=top, width=round(width, 1), height=height))
            if len(self._nights) <= _MOST_LABELLED_BARS:
                marks.append(tag("text", points_text(round(score.points, 1)), x=middle, y=top - 6))
                marks.append(tag("text", _place(score.finish), kind="quiet", x=middle, y=foot))
        box = f"0 0 {_CHART_WIDTH} {foot + 6}"
        return tag("svg", tag("title", _("Points")), *marks, kind="chart", viewBox=box, role="img")

    def _rivals(self, line: Standing) -> Html:
        career = Career(line.player, [(self._nights[score.night], score.finish) for score in line.scores])
        columns = [
            (_("Against"), "name"),
            (pgettext("nights that two players both played", "Met"), "extra"),
            (_("Ahead – behind"), ""),
            (_("Knockouts for – against"), ""),
        ]
        rows = [
            [
                self._name(rival.player),
                number_text(rival.met),
                _tally(rival.ahead, rival.behind),
                _tally(rival.knocked_out, rival.knocked_out_by),
            ]
            for rival in career.rivals()[:_MOST_RIVALS]
        ]
        return table(columns, rows)

    def _name(self, player: int) -> Html:
        return named(shown_name(self._club.roster.names[player]), self._player_pages.get(player, ""))

    def _winnings_left_out(self, nights: list[Night]) -> Html:
        if self._money and any(line.won for line in self._standings.lines):
            return note(not_in_winnings(nights))
        return Html()

    def _amount(self, amount: int) -> str:
        if self._money and amount:
            return format_amount(amount, self._club.currency)
        return ""


def _night_page(night: Night) -> str:
    return f"night-{night.id}.html"


def _night_link(night: Night) -> Html:
    return joined([named(night.name, _night_page(night)), tag("small", night_date(night))])


def _place(finish: Finish) -> str:
    if not finish.placed:
        return ""
    return ordinal(finish.place)


def _tally(mine: int, theirs: int) -> str:
    if not mine and not theirs:
        return ""
    return f"{number_text(mine)} – {number_text(theirs)}"


def _card(title: str, figure: str, *more: str) -> Html:
    return tag("div", tag("small", title), tag("b", figure), *more, kind="card")
