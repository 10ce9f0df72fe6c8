"""League opens on this year, with money, and its points are changed in two clicks."""

import pypdfium2

from tests.gui.screens.test_league import play
from tourney.club.seasons import Seasons
from tourney.club.standings import standings
from tourney.league.nights import sample_night
from tourney.league.rules import Rules
from tourney.league.scoring import Scorer
from tourney.league.shipped import shipped_called

A_YEAR = 365 * 24 * 60


def test_a_club_without_a_season_sees_this_year_with_money(app, user, club, clock):
    play(club, clock, "Cy", "Ana")
    Seasons(club).adjust("all", club.roster.regulars()[0].id, 50, "Hosting")
    clock.advance(minutes=A_YEAR)
    screen = app.show("league")
    assert user.rows(screen.tab.list) == [] and "earlier years" in screen.tab.list.empty
    play(club, clock, "Ana", "Bo")
    app.changed()
    assert [row[2:] for row in user.rows(screen.tab.list)] == [
        ["Ana", "2", "1", "1", "1", "$40", "+$20"],
        ["Bo", "1", "1", "", "", "$0", "-$20"],
    ]
    assert "One point for playing and one for each player beaten." in user.text
    user.press("P")
    page = pypdfium2.PdfDocument(app.files.shown[0])[0].get_textpage().get_text_range()
    assert "All nights of 2027" in page and "Cy" not in page
    assert len(standings(club).rows()) == 3
    assert len(standings(club, "2026").nights) == 1
    user.fill(screen.choice, "All nights")
    assert len(user.rows(screen.tab.list)) == 3


def test_a_season_is_shown_while_it_is_in_progress(app, club, clock):
    play(club, clock, "Ana", "Bo", season="Spring 2026")
    assert app.show("league").season.name == "Spring 2026" == standings(club, "2026").season.name
    clock.advance(minutes=A_YEAR)
    assert app.show("league").season.year == 2027


def test_the_points_are_changed_from_the_table(app, user, club, clock):
    play(club, clock, "Ana", "Bo")
    screen = app.show("league")
    user.click("Change points")
    user.select("Fixed places", times=2)
    assert [row[3] for row in user.rows(screen.tab.list)] == ["25", "18"]
    assert screen.season.year == 2026 and Seasons(club).find("all").year is None


def test_with_fixed_places_a_win_beats_a_third_place_whatever_the_two_fields():
    scorer = Scorer(Rules(shipped_called("fixed").points))
    nights = [scorer.scores(sample_night(players)) for players in (*range(2, 60), 500, 5000)]
    assert min(night[0].points for night in nights) > max(night[2].points for night in nights[1:])
