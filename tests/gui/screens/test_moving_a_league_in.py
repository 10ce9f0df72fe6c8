"""A league with a workbook and a text message moves in, and plans its next game."""

from datetime import date

import openpyxl
import pytest
from msgspec.structs import replace

from tests.gui.inspecting import cut_off
from tourney.club.past_nights import past_nights
from tourney.club.standings import standings
from tourney.floor.actions import settings_actions
from tourney.floor.figures.pool import pool
from tourney.gui.screens.typed_days import typed_day
from tourney.gui.shell.rebuys import sell_rebuy
from tourney.text.dates import day_of

MESSAGE = "Poker 12/25 results, $40 buy in\n1st Tony $130\n2nd Jen $70\n3rd Doc\n4th Mike (rebuy)"
PROFITS = {"Tony": 9000, "Jen": 3000, "Doc": -4000, "Mike": -8000}
BARE = "1st Tony $130\n2nd Jen $70\n3rd Doc\n4th Mike"


def sheet(spent=40):
    rows = zip(PROFITS, (10, 7, 5, 1), (110, 50, 0, 0), strict=True)
    return [
        ["Date", "Player", "Finish", "Points", "Total In", "Winnings"],
        *(["2026-02-06", name, n, points, spent, won] for n, (name, points, won) in enumerate(rows, 1)),
    ]


@pytest.fixture
def preview(app, user, tmp_path):
    def show(content):
        path = tmp_path / "results.txt"
        if isinstance(content, dict):
            path, book = tmp_path / "Garage.xlsx", openpyxl.Workbook()
            book.remove(book.active)
            for title, rows in content.items():
                page = book.create_sheet(title)
                for row in rows:
                    page.append(row)
            book.save(path)
        else:
            path.write_text(content)
        app.show("tournaments", tab="exchange")
        user.answer([path])
        user.click("Past results")
        user.settle()
        return path

    return show


def profits(club):
    table = standings(club, "all")
    return {table.names[line.player]: table.profit(line) for line in table.lines}


@pytest.mark.parametrize("tab", ["", "all_tournaments", "exchange"])
def test_a_message_gives_its_date_buy_in_and_rebuy(app, club, user, preview, tab):
    if tab:
        app.show("tournaments", tab=tab)
        assert not cut_off(app.root)
        user.click("Type in a night")
        user.paste(MESSAGE)
        user.click("Add the night")
    else:
        preview(MESSAGE)
        user.click("Bring them in")
    (night,) = past_nights(club)
    assert (night.name, day_of(night.date)) == ("Poker results", date(2025, 12, 25))
    assert profits(club) == PROFITS


def test_a_click_on_no_date_asks_for_it_and_for_the_buy_in(app, club, user, preview):
    preview(BARE)
    user.select("No date")
    user.fill("Date", "2/6")
    user.fill("Buy-in", "50")
    user.click("Save")
    user.click("Bring them in")
    assert day_of(past_nights(club)[0].date) == date(2026, 2, 6)
    assert profits(club)["Tony"] == 8000


def test_the_standings_say_what_imported_nights_lack_and_offer_their_points(app, club, user, preview):
    for content in ({"Log": sheet()}, "1st Jen $90\n2nd Tony\n3rd Mike\n4th Doc"):
        preview(content)
        user.click("Bring them in")
    app.show("league")
    assert "leave out the unknown buy-ins or prizes of 1 night" in user.text
    assert "Imported nights keep their own points" in user.text
    user.click("Use 10/7/5/1")
    assert [line.points for line in standings(club, "all").lines] == [17, 17, 6, 6]
    assert "Imported nights" not in user.text


def test_a_rebuy_on_a_past_night_keeps_its_places_and_prizes(app, club, user, preview):
    preview(BARE)
    user.click("Bring them in")
    app.open_at_desk(night := club.tournament())
    app.edit_rules()
    user.fill("Name", "Night 5")
    user.fill("buy_in", "40")
    user.click("Put the new prices")
    user.click("Save")
    assert "Night 5" in user.toast and "4 purchases repriced" in user.toast
    user.select("Mike")
    user.press("R")
    assert profits(club) == PROFITS and night.state.settings.added == 0
    user.select("Tony")
    user.press("R")
    assert profits(club)["Tony"] == 5000 and pool(night.state).prize_pool == 20000


@pytest.mark.parametrize(
    ("ending", "who", "answer"),
    [("out Bo", 3, "Add it"), ("out Bo", 3, "Play on"), ("out Bo", 1, ""), ("deal even", 3, "")],
)
def test_a_rebuy_after_the_end_reopens_nothing_unasked(app, club, user, ending, who, answer):
    app.open_at_desk(night := club.new("Friday", preset="home-rebuy"))
    for line in ("register Ana, Bo, Cy", "start", "out Cy", ending):
        night.do(line)
    before = pool(night.state).prize_pool
    sell_rebuy(app, [who])
    if answer:
        user.click(answer)
    assert night.state.entries[who].rebuys == 1 and pool(night.state).prize_pool > before
    assert night.state.finished == (answer != "Play on")


def test_a_corrected_sheet_replaces_an_edited_night_only_when_asked(app, club, user, preview):
    for spent in (30, 40):
        preview({"Log": sheet(spent)})
        user.click("Bring them in")
    assert user.toast == "1 night updated."
    night = club.tournament()
    night.act(settings_actions.change_settings, replace(night.state.settings, buy_in=4500), True)
    preview({"Log": sheet()})
    assert "1 night differs from the club's copy" in user.text
    user.click("Bring them in")
    assert "differs" in user.toast and profits(club)["Doc"] == -4500
    preview({"Log": sheet()})
    user.click("Replace the club's copy")
    user.click("Bring them in")
    assert len(past_nights(club)) == 1 and profits(club)["Doc"] == -4000


@pytest.mark.parametrize("order", [1, -1])
def test_a_workbook_comes_in_on_one_trip(app, club, user, preview, order):
    blinds = [["Level", "Small", "Big", "Minutes"], *([n, 25 * n, 50 * n, 20] for n in (1, 2, 3))]
    payouts = [["Players", "1st", "2nd", "3rd"], ["2-7", 0.65, 0.35], ["8+", 0.5, 0.3, 0.2]]
    roster = [["Name", "Cell"], ["Tony", "(614) 555-0100"], ["Randy", "(614) 555-0101"]]
    path = preview({"Log": sheet(), "Roster": roster, "Blinds": blinds, "Payouts": payouts})
    sheets = [("Roster…", "Bring them in"), ("Blinds…", "Use these levels"), ("Payouts…", "Save")]
    for button, confirm in sheets[::order]:
        user.click(button)
        user.click(confirm)
    user.click("Bring them in")
    assert sorted(club.roster.names.values()) == sorted([*PROFITS, "Randy"])
    assert len(club.presets.get("Garage").levels) == 3
    assert len(club.payout_tables.get("Garage").tiers) == 2
    user.click("A prize table")
    user.answer(path)
    user.click("Open a file")
    user.fill("Name", "Again")
    user.click("Save")
    assert club.payout_tables.get("Again").tiers == club.payout_tables.get("Garage").tiers
    user.press("Ctrl+N")
    user.fill("source", "Garage")
    user.click("Create")
    assert app.tournament.state.settings.payouts == club.payout_tables.get("Garage")


def test_nobody_has_paid_for_a_game_next_year(app, club, user, preview):
    preview(MESSAGE)
    user.click("Bring them in")
    user.press("Ctrl+N")
    user.click_pill("Tony")
    user.click_pill("Jen")
    user.fill("date", "1/8/2027")
    assert "Friday, Jan 8, 2027" in user.text
    user.click("Fees, re-entries")
    assert user.field("League season").text == "All nights of 2027 (by date)"
    assert 'outside "All nights of 2025"' in user.text
    user.click("Create")
    state = app.tournament.state
    assert state.settings.date == "2027-01-08" and not state.payments


@pytest.mark.parametrize(
    ("region", "text", "day"),
    [
        ("en_US", "1/8/2027", date(2027, 1, 8)),
        ("en_US", "1/8", date(2027, 1, 8)),
        ("en_US", "12/25", date(2026, 12, 25)),
        ("en_US", "Jan 8", date(2027, 1, 8)),
        ("en_GB", "1/8", date(2027, 8, 1)),
        ("de_DE", "8.1.", date(2027, 1, 8)),
    ],
)
def test_the_window_reads_days_as_the_region_writes_them(monkeypatch, region, text, day):
    monkeypatch.setenv("LC_ALL", f"{region}.UTF-8")
    assert typed_day(text, date(2027, 10, 27)) == day
