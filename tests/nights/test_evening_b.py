"""A pub league's night of 45, from the weekly template to the next day's corrections, through the window."""

import csv
from random import Random

import pytest

from tests.gui.driver import AnsweredFiles, Driver
from tests.gui.fixtures import app, clock, club, root, user  # noqa: F401
from tests.gui.screens.test_tables import Room
from tests.nights.host import Host
from tests.sheets.reading import words
from tourney.club.calendar import Calendar
from tourney.club.club import Club
from tourney.club.recurring_events import RecurringEvent
from tourney.floor.actions import balancing
from tourney.floor.model.records import Seat
from tourney.gui import opening
from tourney.gui.player_screen import windows
from tourney.gui.player_screen.monitors import SURVEY_TICKS, Monitor
from tourney.gui.player_screen.speaker import Speaker

pytestmark = pytest.mark.long

FIRST_NAMES = "Alan Beth Carl Dina Emil Fran Gita Hugo Ines Kira Liam Maya Nils Olga Piet Rosa Sami Tara Ugo"
REGULARS = [f"{first} {last}" for first in FIRST_NAMES.split() for last in ("Moss", "Ortiz")]
WHEELCHAIR, DEALER = REGULARS[:2]
RULES = {
    "buy_in": 8,
    "deduction.Season fund": 2,
    "early_chips": 500,
    "late_until_level": 3,
    "season": "Pub league",
}
WEEK = 7 * 24 * 60
LAPTOP, TV = Monitor("eDP-1", 0, 0, 1280, 720), Monitor("HDMI-1", 1280, 0, 640, 480)


class Volunteer(Host):
    def sizes(self):
        return {table.number: len(table.players) for table in self.state.open_tables}

    def at_table(self, number):
        """Those who may go out: the pinned, the guest and the Johns have parts to play later."""
        names = (self.state.name_of(e) for _, e in sorted(self.state.tables[number].players.items()))
        return [name for name in names if name not in (WHEELCHAIR, DEALER, "Vera") and "John" not in name]

    def tables(self):
        self.user.click("Tables")
        return self.room()

    def room(self):
        room = Room(self.app, self.user)
        room.tournament, room.chart = self.app.tournament, self.app.screen.chart
        return room

    def play_down_to(self, left):
        """Not through the window, which has been through many busts by now."""
        while len(self.state.playing) > left:
            if balancing.suggestion(self.state):
                self.app.tournament.do("balance")
            names = [name for table in self.sizes() for name in self.at_table(table)]
            self.app.tournament.do(f"out {names[0]} by {DEALER}")
        self.user.wait(seconds=1)


@pytest.fixture
def monitors(monkeypatch):
    plugged_in = [LAPTOP, TV]
    monkeypatch.setattr(windows, "find_monitors", lambda _: list(plugged_in))
    return plugged_in


@pytest.fixture
def volunteer(root, club, clock, monitors):  # noqa: F811
    """Last week was played, and the game is in the calendar. The app is opened and closed as at the pub."""
    clock.advance(minutes=-WEEK)
    last_week = club.new("Last week", settings=RULES)
    everyone = [*REGULARS, "John Smith", "Jon Smith"]
    for line in ("register " + ", ".join(everyone), "start"):
        last_week.do(line)
    last_week.do("out " + ", ".join(f"{name} {100 + n}" for n, name in enumerate(everyone[:-1])))
    club.presets.save("Pub", last_week.setup)
    clock.advance(minutes=WEEK)
    Calendar(club).save(RecurringEvent("Pub", "Pub", weekday=4, time="19:45", zone="UTC", countdown=False))
    host = Volunteer(open_window(root, club, clock), "18:45")
    yield host
    host.app.destroy()
    host.app.club.close()
    root.update()
    assert not host.app.bugs


def open_window(root, club, clock):  # noqa: F811
    window = opening.open_app(root, Club(club.path, now=clock, random=Random(45)))
    window.files, window.player_screens.speaker = AnsweredFiles(), Speaker(silent=True)
    root.update()
    root.focus_force()
    return Driver(window, clock)


def test_evening_b(volunteer, monitors, tmp_path):
    the_door(volunteer)
    the_draw(volunteer)
    registration_closes(volunteer)
    tables_break(volunteer)
    accidents(volunteer, monitors)
    closing_time(volunteer)
    the_league(volunteer, tmp_path)
    next_day(volunteer)


def the_door(host):
    user = host.user  # noqa: F811
    user.wait(seconds=1)
    assert host.state.name == "Pub 6 Mar 2026"

    host.at("19:00")
    user.type("nala\n")
    assert 'Who is "ala"?' in user.text
    user.click(WHEELCHAIR)
    user.type("ala\njoh\n")
    user.type("john smith")
    user.press("Down", "Enter")
    user.click("A guest tonight")
    user.type("Vera\n")
    assert "Vera is in" in user.text
    user.paste("\n".join(REGULARS[2:]))
    user.press("Ctrl+Enter")
    names = [row[0] for row in user.rows()]
    assert {WHEELCHAIR, DEALER, "John Smith", "John Smith (2)", "Vera (guest)"} <= set(names)
    assert (len(names), host.status["chips_in_play"]) == (41, 41 * 10_500)


def the_draw(host):
    user = host.user  # noqa: F811
    host.at("19:20")
    room = host.tables()
    for name, seat in ((WHEELCHAIR, 1), (DEALER, 9)):
        room.click(3, seat, times=2)
        user.type(name + "\n")
    room.click(2, 5)
    room.menu("Seat", "Take the seat out of use")
    host.command("table order 5, 4, 2, 1, 3")

    host.at("19:28")
    user.click("Draw seats")
    assert sorted(host.sizes().values()) == [8, 8, 8, 8, 9]
    assert (room.name(3, 1), room.name(3, 9), room.name(2, 5)) == (WHEELCHAIR, DEALER, None)
    user.click("Print")
    user.select("Seating")
    user.click("Print…")
    assert "John Smith (2)" in words(host.app.files.shown[-1])
    user.click("Show on TV")
    assert host.app.player_screens.screen.monitor == TV
    host.app.root.focus_force()
    host.at("19:30")
    user.press("Space")

    host.at("19:35")
    room = host.tables()
    one, other = (Seat(table, min(host.state.tables[table].players)) for table in (1, 2))
    before = room.name(*one), room.name(*other)
    room.drag(one, other)
    assert (room.name(*other), room.name(*one)) == before

    host.at("19:45")
    room.click(2, 5)
    room.menu("Seat", "Put the seat back")
    user.click("Desk")
    user.type("nWill\nXena\nYuri\nZoe\n")
    assert "Zoe: table {table}, seat {seat}".format(**host.player("Zoe")) in user.text
    user.press("Esc")
    user.click("All seated")
    assert host.sizes() == dict.fromkeys(range(1, 6), 9)
    assert host.app.header.pool.value.text == "$360"


def registration_closes(host):
    user = host.user  # noqa: F811
    host.at("20:31")
    user.type("nLate Larry\n")
    assert "Registration closed at the end of level 3." in user.text
    user.type("He was parking\n")
    user.click("Open another table")
    user.press("Esc")
    assert host.status["entries"] == 46 and "He was parking" in host.app.tournament.history(1)[0].override
    user.press("Ctrl+Z", "Ctrl+E")
    user.fill("prizes", "my own split")
    user.fill("payouts", "31/22/17/13/10/7")
    user.fill("Round prizes to", "5")
    user.press("Enter")
    assert [float(prize) for prize in host.status["prizes"]] == [115, 80, 60, 45, 35, 25]


def tables_break(host):
    user = host.user  # noqa: F811
    host.at("20:50")
    host.command(
        *(f"out {name}" for name in (host.at_table(3)[0], host.at_table(4)[0], *host.at_table(5)[:2]))
    )
    assert "Move the next big blind at table 2 to table 5, where the big blind comes soonest" in user.text
    host.to(host.at_table(5)[0], "X")
    assert "Table 5 stops" in user.text
    user.press("Ctrl+Z")
    user.click("Choose who")
    big_blind, room = host.at_table(2)[3], host.room()
    room.click(2, host.player(big_blind)["seat"])
    room.click(5, host.state.tables[5].free_seats[0])
    assert host.player(big_blind)["table"] == 5

    host.at("21:05")
    user.click("Desk")
    mistake, *three = (host.at_table(table)[0] for table in (5, 1, 2, 3))
    host.command(f"out {host.at_table(4)[0]}", f"out {mistake}", *(f"out {name}" for name in three))
    moving = set(host.state.tables[5].players.values())
    user.click("Close table")
    assert host.sizes() == dict.fromkeys(range(1, 5), 9)
    assert moving <= host.state.moves.keys() and "New seats." in user.text

    host.at("21:10")
    gone = host.at_table(1)[0]
    assert host.places(*three) == [39, 38, 37]
    host.more(gone, "Correct a bust", "Went out earlier")
    user.type(three[0] + "\n")
    assert host.places(gone, *three) == [39, 38, 37, 36]

    host.at("21:20")
    seats = dict(host.state.seats)
    host.more(mistake, "Correct a bust", "Reinstate")
    user.click("Nobody went out")
    assert host.player(mistake)["table"] == 1 and seats.items() < host.state.seats.items()


def accidents(host, monitors):
    host.at("21:30")
    monitors.remove(TV)
    for _ in range(SURVEY_TICKS):
        host.user.wait(seconds=1)
    assert (
        host.app.player_screens.screen.monitor is None
        and host.app.focus_get().winfo_toplevel() is host.app.root
    )
    before, players = host.app.tournament.clock(), host.status["players"]
    battery_dies(host, minutes=6)
    user = host.user  # noqa: F811
    assert "Away for 6 minutes." in user.text and host.status["players"] == players
    user.click("We were paused")
    assert 0 <= host.app.tournament.clock().remaining_s - before.remaining_s <= 30

    host.at("21:45")
    slow = host.at_table(2)[0]
    host.more(slow, "Penalty and clock", "Call the clock")
    user.wait(seconds=12)
    host.tables()
    assert host.app.screen.side.seconds.text == "18" and host.status["state"] == "running"
    user.click("Has acted")
    user.click("Desk")
    host.more(slow, "Penalty and clock", "Penalty or warning")
    user.type("Swearing\n")
    assert "Swearing" in host.row(slow)[-1]

    host.at("21:50")
    before = host.clock
    user.press("Ctrl+Shift+Right")
    assert host.clock != before
    user.press("Ctrl+Z", "Ctrl+L", "Space", "X", "Ctrl+Shift+Right", "Ctrl+L")
    assert (host.clock, host.status["state"], host.status["players_left"]) == (before, "running", 36)


def battery_dies(host, minutes):
    old, clock = host.app, host.user.clock  # noqa: F811
    old.destroy()
    old.club.close()
    clock.advance(minutes=minutes)
    host.user = open_window(old.root, old.club, clock)
    host.app = host.user.app
    host.user.wait(seconds=1)


def closing_time(host):
    user = host.user  # noqa: F811
    host.at("22:10")
    host.command("out Vera")
    host.play_down_to(9)
    user.click("Reseat everyone")
    assert host.sizes() == {3: 9} and host.player(WHEELCHAIR)["seat"] == 1

    host.at("22:25")
    host.play_down_to(7)
    pair = host.at_table(3)[:2]
    for answer, places, prizes in (("The same", [6, 6], [12.5] * 2), (pair[0], [6, 7], [25, 0])):
        if host.places(*pair) != [None, None]:
            user.press("Ctrl+Z")
        host.more(pair[0], "Several out")
        user.type(f"{pair[1]},\n")
        user.press("Enter")
        user.click(answer)
        assert host.places(*pair) == places
        assert [float(host.player(name)["prize"] or 0) for name in pair] == prizes

    host.at("22:55")
    host.command(f"out {host.at_table(3)[0]}", "out John Smith (2)")
    user.press("C")
    stacks = {WHEELCHAIR: 120_500, DEALER: 200_000, "John Smith": 150_000}
    user.type("".join(f"{stacks[row[0]]}\n" for row in user.rows()))
    assert "it adds up" in user.text
    user.press("Ctrl+Enter")
    user.click("Money")
    user.click("Split the prizes")
    user.click("End on chip count")
    assert host.places(DEALER, "John Smith", WHEELCHAIR) == [1, 2, 3]

    host.at("23:00")
    user.click("Cash box")
    assert "The $450 adds up" in user.text and "$90" in user.text and "$360" in user.text


def the_league(host, tmp_path):
    user = host.user  # noqa: F811
    user.click("League")
    user.click("Rules")
    user.fill("Best nights that count", "8")
    user.fill("Points for a knockout", "1")
    user.click("Save")
    assert user.rows()[0][2] == "John Smith" and "Ties go to" in user.text
    assert "Vera" not in [row[2] for row in user.rows()]
    user.press("C", "P")
    assert "1. John Smith" in host.app.clipboard_get() and DEALER in words(host.app.files.shown[-1])
    user.press("Ctrl+7")
    user.click("Move in and out")
    user.click("Results, players or standings")
    user.fill("What", "Standings of Pub league")
    user.fill("As", "CSV")
    user.answer(tmp_path / "table.csv")
    user.click("Save…")
    with (tmp_path / "table.csv").open(encoding="utf-8-sig", newline="") as table:
        assert "John Smith" in list(csv.reader(table))[1]


def next_day(host):
    user = host.user  # noqa: F811
    user.sleep(minutes=12 * 60)
    by_place = {player["place"]: player["name"] for player in host.status["players"]}
    claims, other = by_place[13], by_place[12]
    before, places = points(host), host.places(claims, other)
    user.click("Desk")
    host.more(claims, "Correct a bust", "Wrong player")
    user.type(other + "\n")
    assert host.places(other, claims) == places and claims in host.app.tournament.history(1)[0].text
    assert points(host)[claims] == before[claims] + 1

    user.click("Players")
    host.more("John Smith (2)", "Merge")
    user.type("jon s\n")
    user.press("Enter")
    after = points(host)
    assert "Jon Smith" not in after
    assert after["John Smith (2)"] == before["John Smith (2)"] + before["Jon Smith"]


def points(host):
    host.user.click("League")
    return {row[2]: float(row[3]) for row in host.user.rows()}
