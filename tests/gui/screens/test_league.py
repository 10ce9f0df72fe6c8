"""The Players and League screens and the calendar, as a director uses them."""

from tourney.club.calendar import Calendar
from tourney.club.recurring_events import RecurringEvent
from tourney.club.seasons import Seasons
from tourney.gui.widgets import ListView
from tourney.text.dates import time_of_day

FORMULA = "Points by place, as 20, 15, 12, or a formula (n players, place r)"


def play(club, clock, *order, **settings):
    tournament = club.new("Friday", settings=settings)
    for line in (
        "register " + ", ".join(order),
        "start",
        *(f"out {name} by {order[0]}" for name in order[:0:-1]),
    ):
        tournament.do(line)
    clock.advance(minutes=1)
    return tournament


def test_adding_finding_and_editing_a_player_by_keyboard(app, user):
    screen = app.show("players")
    assert "No players yet" in user.text
    user.type("José\n\n")
    user.click("Add")
    user.type("jose\n")
    assert "José is on the roster already" in user.text
    user.click("This is another person")
    user.press("Enter")
    assert [row[0] for row in user.rows(screen.list)] == ["José", "jose"]
    user.press("Ctrl+F")
    user.type("jos\n")
    user.press("E")
    user.fill("Nickname", "Pepe")
    user.press("Enter")
    assert "“Pepe”" in user.text


def test_erasing_names_the_second_backup_folder_where_one_is_set(app, user, club, clock, tmp_path):
    play(club, clock, "John", "Bo")
    app.show("players")
    user.select("John")
    user.press("Delete")
    assert "still hold them" in user.text
    assert "second backup folder" not in user.text
    user.press("Esc")
    (tmp_path / "stick").mkdir()
    club.backups.choose_second_folder(tmp_path / "stick")
    user.press("Delete")
    assert f"second backup folder hold them too: {club.backups.second_folder().folder}" in user.text


def test_a_players_page_then_merging_parting_and_erasing(app, user, club, clock):
    play(club, clock, "John", "Bo", "Jon")
    screen = app.show("players")
    user.select("John")
    assert user.rows(screen.page.results)[0][2:] == ["1st of 3", "2", "$20", "$60"]
    user.click("Rivals")
    assert user.rows(screen.page.rivals)[0] == ["Bo", "1", "1", "", "1", ""]
    user.click("More")
    user.choose("Merge")
    user.type("jon\n")
    assert "both played Friday" in user.text
    user.press("Enter")
    assert user.rows(screen.list) == [["Bo", "1"], ["John", "1"]]
    user.click("More")
    user.choose("Part from Jon")
    user.select("Jon")
    user.press("Delete", "Enter")
    assert len(user.rows(screen.list)) == 3
    user.press("Delete")
    user.click("Erase for good")
    assert [row[0] for row in user.rows(screen.list)] == ["Bo", "John"]


def test_a_new_seasons_formula_is_previewed_as_it_is_typed(app, user, club, clock):
    play(club, clock, "Ana", "Bo")
    app.show("league")
    user.press("N")
    user.type("Spring")
    user.fill("Points", "Square root")
    assert user.rows()[:2] == [["1st", "36"], ["2nd", "23"]]
    user.fill(FORMULA, "10 * ")
    user.click("Save")
    assert "a number or a name is missing" in user.text and app.panels
    user.click("Names to use")
    user.press("Down", "Down", "Enter")
    assert user.rows()[0] == ["1st", "200"]
    user.click("The table")
    assert user.rows() == [["1. Ana", "20"], ["2. Bo", "10"]]
    user.click("Save")
    assert Seasons(club).find("Spring").rules.formula == "10 * position"
    assert [row[2:4] for row in user.rows(app.screen.tab.list)] == [["Ana", "20"], ["Bo", "10"]]
    user.click("Rules")
    user.click("Delete…")
    user.click("Delete")
    assert app.screen.season.takes_all and not app.panels


def test_adjusting_and_sharing_the_standings(app, user, club, clock, tmp_path):
    play(club, clock, "Ana", "Bo")
    screen = app.show("league")
    user.press("Down", "A")
    user.type("5\n")
    assert [row[2:4] for row in user.rows(screen.tab.list)] == [["Bo", "6"], ["Ana", "2"]]
    user.press("C")
    assert "1. Bo: 6" in app.clipboard_get()
    user.answer(tmp_path / "table.html")
    user.press("W")
    user.click("Only the standings…")
    user.press("P")
    assert [path.suffix for path in app.files.shown] == [".html", ".pdf"]
    user.press("E")
    user.fill("As", "CSV")
    user.answer(tmp_path / "table.csv")
    user.click("Save")
    assert "Points" in (tmp_path / "table.csv").read_text(encoding="utf-8").title()
    user.click("Adjustments")
    user.press("Down", "Delete")
    assert not screen.season.adjustments


def test_nights_are_added_to_a_season_or_made_friendlies_and_feed_its_fund(app, user, club, clock):
    play(club, clock, "Ana", "Bo", season="Pub", **{"deduction.Season fund": 2})
    play(club, clock, "Bo", "Ana")
    screen = app.show("league")
    assert "is in no season" in user.text
    user.click("What counts")
    user.press("A", "Ctrl+A", "Enter", "Home", "F")
    assert [row[4] for row in user.rows()] == ["Nothing: a friendly", "Pub"]
    user.click("Fund")
    user.press("O")
    user.type("3\n")
    assert [row[2:] for row in user.rows(screen.tab.list)] == [["", "$3", "$1"], ["$4", "", "$4"]]


def test_a_game_added_for_tonight_is_set_up_and_starts_on_time(app, user, clock):
    screen = app.show("tournaments", "calendar")
    user.press("A")
    user.type("Pub")
    user.fill("Starts at", time_of_day(clock() + 5 * 60_000))
    user.press("Enter")
    user.wait(seconds=1)
    assert app.tournament.name.startswith("Pub") and user.rows(screen.tab.nights)[0][-1] == "Ready"
    user.select(user.rows(screen.tab.nights)[1][1], user.all(ListView)[1])
    user.press("S")
    assert user.rows(screen.tab.nights)[1][-1] == "Skipped"
    user.wait(minutes=5)
    assert app.tournament.state.status == "running"


def test_a_missed_game_and_a_missed_start_are_only_offered(app, user, club):
    Calendar(club).save(RecurringEvent("Pub", "turbo", weekday=4, time="20:00", zone="UTC"))
    app.show("desk")
    user.sleep(minutes=90)
    assert "The start time has passed." in user.text and not app.tournament.state.started
    user.click("Not yet")
    user.sleep(minutes=9 * 24 * 60)
    app.jobs.scheduler.run_all()
    assert "Pub was missed." in user.text and len(club.tournaments()) == 1
    user.click("Set it up now")
    assert app.tournament.name == "Pub 15 Mar 2026" and "missed" not in user.text
