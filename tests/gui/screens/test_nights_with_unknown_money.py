"""A league came in with places and points alone, and adds its prizes from paper."""

from datetime import date

import pytest
from msgspec.structs import replace

from tests.exchange.test_past_results import bring
from tests.gui.inspecting import cut_off
from tourney.club import accounts
from tourney.club.past_nights import past_nights
from tourney.club.seasons import FundEntry, Seasons
from tourney.club.standings import standings
from tourney.floor.actions import settings_actions
from tourney.gui.screens.typed_days import typed_day, year_from
from tourney.sheets.sharing.site import site_pages
from tourney.text.dates import day_of
from tourney.views.accounts_words import total_lines

PLACES = "Date,Player,Place,Points\n" + "".join(
    f"2026-01-08,{name},{place},{points}\n"
    for place, (name, points) in enumerate({"Gord": 25, "Mei": 18, "Raj": 14, "Sue": 11}.items(), 1)
)
PAPER = "Gord $90\nMei $50\nRaj\nSue"


def type_in(app, user, text, day="Jan 8", buy_in=""):
    app.show("tournaments", tab="all_tournaments")
    user.click("Type in a night")
    user.paste(text)
    user.fill("Date", day)
    user.fill("Buy-in", buy_in)


def figures(night):
    return [(each.points, each.prize, each.spent) for each in night.finishes]


def totals(club):
    return dict(total_lines(accounts.report(club).nights, club.currency))


def play_with_a_fund(club):
    night = club.new("Friday", settings={"buy_in": 35, "deduction.Season fund": 5})
    for line in ("register Gord, Mei", "start", "out Mei"):
        night.do(line)


def test_every_total_says_which_nights_it_leaves_out(app, user, club):
    bring(club, PLACES)
    assert "leave out" not in site_pages(club, standings(club, "all"), True)["index.html"]
    play_with_a_fund(club)
    pages = site_pages(club, standings(club, "all"), True)
    for page in ("index.html", "player-1.html"):
        assert "Winnings leave out 1 night whose prizes are not known: Jan 8, 2026." in pages[page]
    assert "leave out" not in "".join(site_pages(club, standings(club, "all"), False).values())
    for screen in ("league", "players"):
        app.show(screen)
        assert "Money totals leave out the unknown buy-ins or prizes of 1 night" in user.text
    app.show("league", tab="fund")
    assert "The fund leaves out 1 night" in user.text
    assert [night.known for night in accounts.report(club).nights] == [False, True]


@pytest.mark.parametrize("typed", [PAPER, "Gord $90\nMei $50"])
@pytest.mark.parametrize("priced_before", [False, True])
def test_prizes_join_the_points_of_the_same_night(app, user, club, typed, priced_before):
    bring(club, PLACES)
    app.open_at_desk(night := club.tournament())
    app.show("money")
    assert "prizes are not on record" in user.text
    if priced_before:
        night.act(settings_actions.change_settings, replace(night.state.settings, buy_in=4000), True)
    type_in(app, user, typed, buy_in="" if priced_before else "40")
    assert "This changes 1 night that the club has: Jan 8, 2026." in user.text
    user.click("Add the night")
    assert user.toast == "1 night updated."
    (whole,) = past_nights(club)
    assert figures(whole) == [(25, 9000, 4000), (18, 5000, 4000), (14, 0, 4000), (11, 0, 4000)]
    assert bring(club, PLACES).text == "1 night is here already."


def test_points_from_a_file_join_a_night_and_keep_its_rebuys_and_knockouts(club):
    heading = "Date,Event,Player,Place,Buy-in,Rebuys,Spent,Prize,Knocked out by\n"
    rows = ["Gord,1,20,0,20,70,", "Mei,2,20,2,40,30,Gord", "Raj,3,20,0,20,0,Mei", "Sue,4,20,0,20,0,Gord"]
    bring(club, heading + "\n".join(f"2026-01-08,Cup,{row}" for row in rows))
    (before,) = past_nights(club)
    assert before.knockouts and bring(club, PLACES).verdict == "updated"
    (after,) = past_nights(club)
    assert [each.points for each in after.finishes] == [25, 18, 14, 11]
    without_points = tuple(replace(each, points=None) for each in after.finishes)
    assert replace(after, id=before.id, finishes=without_points) == before


def test_a_night_with_a_fee_set_here_is_not_rebuilt_unless_that_is_undone(club):
    prizes = "Date,Player,Place,Prize\n2026-01-08,Gord,1,90\n2026-01-08,Mei,2,50"
    bring(club, PLACES)
    night = club.tournament()
    night.act(settings_actions.change_settings, replace(night.state.settings, buy_in=3500, fee=500), True)
    assert "differs" in bring(club, prizes).text
    night.do("undo")
    assert bring(club, prizes).text == "1 night updated."


def test_typing_that_is_not_taken_stays(app, user, club):
    bring(club, PLACES)
    type_in(app, user, PAPER)
    user.click("Add the night")
    type_in(app, user, PAPER.replace("90", "95"))
    user.click("Add the night")
    assert app.panels and "differs from the club's copy" in user.text and not cut_off(app.panels[-1])
    user.click("Replace the club's copy")
    user.click("Add the night")
    assert past_nights(club)[0].finishes[0].prize == 9500


def test_prizes_without_buy_ins_are_no_added_money(app, user, club):
    type_in(app, user, PAPER)
    user.click("Add the night")
    app.open_at_desk(club.tournament())
    app.show("money")
    user.click("Prizes")
    assert "Not known" in user.text and "Added money" not in user.text


def test_a_typed_night_feeds_the_fund_as_others_do(app, user, club):
    type_in(app, user, PAPER, "Jan 1", "40")
    user.click("Add the night")
    assert totals(club)["Left"] == "$20" and "House keeps" not in totals(club)
    play_with_a_fund(club)
    type_in(app, user, PAPER, buy_in="40")
    assert "$20 goes to the season's fund" in user.text
    user.click("Add the night")
    assert standings(club, "all").fund == 3000 and totals(club)["Left, with the fund"] == "$50"
    assert bring(club, PLACES).verdict == "updated" and standings(club, "all").fund == 3000
    type_in(app, user, "Gord $160\nMei\nRaj\nSue", "Jan 15", "40")
    user.click("Add the night")
    assert standings(club, "all").fund == 3000


def test_a_share_that_was_paid_in_by_hand_does_not_count_twice(app, user, club):
    play_with_a_fund(club)
    Seasons(club).change(
        standings(club, "all").season.name, fund_entries=(FundEntry(2000, "Pot", club.now()),)
    )
    type_in(app, user, PAPER, buy_in="40")
    user.click("Add the night")
    assert standings(club, "all").fund == 3000


def test_a_season_reads_days_without_a_year_and_says_which(app, user, club):
    assert date(2026, 1, 1) < day_of(club.now()) < date(2026, 7, 1)
    app.show("league")
    user.click("New season")
    user.fill("Name", "Winter")
    user.fill("Takes nights from", "Oct 1st")
    user.fill("Until", "April 30")
    user.click("Save")
    season = Seasons(club).find("Winter")
    assert (season.first_day, season.last_day) == (date(2025, 10, 1), date(2026, 4, 30))
    assert "From Oct 1, 2025 to Apr 30, 2026" in user.toast


@pytest.mark.parametrize(
    ("first", "text", "last"),
    [
        (date(2028, 1, 1), "Dec 31", date(2028, 12, 31)),
        (date(2026, 10, 1), "Sept 30", date(2027, 9, 30)),
        (date(2028, 2, 29), "28th of Feb", date(2029, 2, 28)),
    ],
)
def test_a_last_day_is_the_next_such_after_the_first(first, text, last):
    assert typed_day(text, year_from(first)) == last
