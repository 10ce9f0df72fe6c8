"""A club event of 180 players over two days, from the structure to the accounts, through the real window."""

from itertools import product

import pytest
from msgspec.structs import replace

from tests.gui.fixtures import app, clock, club, root, user  # noqa: F401
from tests.nights.host import Host
from tests.sheets.reading import words
from tourney.club.club import Club
from tourney.floor.figures.pool import chips_in_play
from tourney.floor.model.structure import Level
from tourney.gui.player_screen.shapes import Text
from tourney.gui.player_screen.sketch import HAIR_SPACE
from tourney.gui.widgets import Choice

pytestmark = pytest.mark.long

SETTINGS = {
    "buy_in": "100",
    "bounty": "30",
    "fee": "20",
    "stack": "30000",
    "guarantee": "25000",
    "max_tables": "18",
    "late_until_level": "8",
    "reentry.max": "1",
    "chips": "25,100,500,1000,5000,25000",
    "expected_players": "180",
}
# Small blinds of 30-minute levels; below zero, the minutes of a break.
ROWS = (50, 75, 100, -15, 150, 200, 250, -15, 300, 350, -30, 500, 600, -60)
ROWS += tuple(1000 * n for n in (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 80, 100, 120, 150))
SHARES = "27.5, 17.5, 11.6, 8, 6, 4.5, 3.5, 2.6, 1.7, 1.4 x4, 1.04 x5, 0.7 x9"
FIRST = "Ana Bo Chen Devi João Łukasz Thảo Olga Sam Mia Raj Zoë François Björn Ingrid"
LAST = "Souza Lindqvist Wei Rao Pereira Nowak Nguyễn Ivanova Okafor Müller Haddad Kaya"
NAMES = [f"{first} {last}" for last, first in product(LAST.split(), FIRST.split())]
CHAMPION, NO_SHOW, REFUNDED = NAMES[0], NAMES[20], NAMES[21]
LAST_FOUR = NAMES[:4]


class Director(Host):
    def __init__(self, driver, folder):
        super().__init__(driver, "19:00")
        self.folder = folder

    @property
    def left(self):
        return [self.state.name_of(entry) for entry in self.state.playing]

    @property
    def time_left(self):
        return self.app.header.time.text

    def at(self, time, day=1):
        seconds = (self.moment(time) - self.user.clock()) // 1000 + day * 24 * 3600
        running = self.state.started and not self.state.paused
        (self.user.wait if running else self.user.sleep)(seconds=seconds)

    def find(self, name):
        self.user.press("F")
        self.user.paste(name)
        self.user.press("Enter")

    def meanwhile(self, *lines):
        """The bulk of the night, which the window has only to follow."""
        with self.app.club.together():
            for line in lines:
                self.app.tournament.do(line)
        self.app.changed()

    def down_to(self, players):
        losers = self.left[4:][: len(self.left) - players]
        self.meanwhile(*(f"out {name} by {CHAMPION}" for name in losers))

    def paper(self):
        self.user.settle()
        return words(self.app.files.shown.pop())

    def print(self, title):
        self.user.press("Ctrl+P")
        self.user.select(title)
        self.user.click("Print…")
        return self.paper()

    def tv(self):
        self.user.press("F9")
        self.app.player_screens.projector.paint()
        marks = self.app.player_screens.screen.canvas.painter.items
        shown = " ".join(mark.text for mark in marks if isinstance(mark, Text))
        self.app.player_screens.toggle_screen()
        self.app.root.focus_force()
        return " ".join(shown.replace(HAIR_SPACE, "").split())

    def table_of(self, name):
        return next(seat.table for e, seat in self.state.seats.items() if self.state.name_of(e) == name)


@pytest.fixture
def director(user, club, tmp_path):  # noqa: F811
    levels = tuple(Level(-n, is_break=True) if n < 0 else Level(30, n, 2 * n) for n in ROWS)
    levels = (*levels[:14], *(replace(lv, ante=lv.big_blind, ante_kind="big_blind") for lv in levels[14:]))
    setup, _ = club.presets.prepare(None, None, SETTINGS)
    user.app.open(club.create("Main event", replace(setup, levels=levels)))
    return Director(user, tmp_path)


def test_evening_c(director):
    beforehand(director)
    the_desk_opens(director)
    the_afternoon(director)
    registration_closes(director)
    the_evening(director)
    overnight(director)
    the_bubble(director)
    the_end(director)


def beforehand(td):
    sheet = td.print("Structure")
    for part in ("$100 prize pool + $30 bounty + $20 fee", "end of level 8", "Big blind ante", "Page 1 of 1"):
        assert part in sheet
    assert "Colour up" in sheet

    rows = [f"{name};yes" for name in (*NAMES[:160], NAMES[3])]
    bookings = td.folder / "bookings.csv"
    bookings.write_text("\r\n".join(["Name;Paid", *rows, ";yes"]), encoding="utf-8-sig", newline="")
    td.user.press("Ctrl+1", "N")
    td.user.click("Many at once")
    td.user.answer(bookings)
    td.user.click("Open a list")
    assert "163" in td.user.text + td.user.toast
    td.user.press("Ctrl+Enter")
    assert td.left == NAMES[:160]


def the_desk_opens(td):
    td.at("11:00")
    td.user.press("D", "N")
    for name, method in zip(NAMES[160:164], ("card", "ticket", "cash", "cash"), strict=True):
        (choice,) = (each for each in td.user.all(Choice) if method in each.options)
        td.user.fill(choice, choice.options[method])
        td.user.paste(name)
        td.user.press("Enter")
    td.user.press("Esc")
    td.app.show("money", "cash_box")
    td.find(NAMES[160])
    td.user.press("R")
    receipt = td.paper()
    assert "Receipt 0161" in receipt and f"table {td.table_of(NAMES[160])}, seat" in receipt
    assert "Prize pool $100 Bounty $30 Fee $20 $150 · Paid by card" in receipt
    td.find(NAMES[163])
    td.user.press("R")
    assert "no. 2 on the waiting list" in td.paper()
    assert f"WAITING LIST 1 {NAMES[162]} 2 {NAMES[163]}" in td.tv()

    td.at("12:00")
    td.user.press("Ctrl+1", "Space")
    td.more(NO_SHOW, "Leaving", "No-show")
    td.more(REFUNDED, "Leaving", "Withdraw")
    td.user.click("Withdraw and refund")
    assert chips_in_play(td.state) == 163 * 30_000


def the_afternoon(td):
    td.at("12:40")
    td.user.select(NAMES[30])
    td.user.press("X")
    td.user.type("ana sou\n")
    assert f"{NAMES[163]} to " in td.user.toast and "bounty $30" in td.user.toast
    td.user.select(NAMES[30])
    td.user.press("E")
    assert f"$150 from {NAMES[30]}: how is it paid?" in td.user.text  # not everyone has paid in cash
    td.user.click("Paid in cash")
    assert [td.state.name_of(entry) for entry in td.state.unseated] == [NAMES[30]]

    td.at("13:30")
    td.command(f"out {NAMES[31]} by {NAMES[1]}, {NAMES[2]}")
    td.command(f"out {NAMES[32]} by {NAMES[3]}")
    td.app.show("money", "bounties")
    assert [row[3] for row in td.user.rows()[:4]] == ["$30", "$30", "$15", "$15"]
    td.find(CHAMPION)
    td.user.press("P")
    assert td.user.toast == f"{CHAMPION} got $30, cash"

    td.at("14:00")
    td.meanwhile(f"register {', '.join(NAMES[164:])}, Walk In")
    assert "WAITING LIST · 16" in td.tv()
    td.user.press("Ctrl+2", "N")
    assert "Tonight is limited to 18 tables." in td.user.text
    td.user.click("Add a table")
    assert len(td.state.tables[19].players) == 9
    td.meanwhile(
        *(line for name in NAMES[40:72] for line in (f"out {name} by {CHAMPION}", f"reenter {name}"))
    )

    td.at("16:20")
    td.user.press("Ctrl+1")
    td.more(NAMES[33], "Leaving", "Went home")
    td.user.type("2000\n")
    td.user.select(NAMES[33])
    td.user.press("E")
    td.user.click("Paid in cash")


def registration_closes(td):
    td.at("16:31")
    assert td.state.unseated and "REGISTRATION Closed" in td.tv()
    assert (len(td.state.entries), chips_in_play(td.state)) == (214, 6_420_000 - 2000)
    td.app.show("money", "prizes")
    for figure in ("$32,100", "-$6,420", "-$4,280", "$3,600", "$25,000", "214 entries"):
        assert figure in td.user.text
    td.user.press("S")
    td.user.fill("Who is paid", "My own percentages")
    td.user.press("Backspace")
    td.user.paste(SHARES)
    td.user.press("Enter", "L")
    prizes = [row[1] for row in td.user.rows()]
    assert (prizes[:4], prizes[26:]) == (["$6,875", "$4,375", "$2,900", "$2,000"], ["$175"])
    assert td.state.settings.payouts.locked

    td.at("16:40")
    td.meanwhile("dismiss")
    td.user.click("Desk")
    td.user.click("Swap chips")
    td.user.click("Chip race or exact count")
    td.user.fill("Odd chips", "Done at the tables")
    assert "Nobody can be raced out." in td.user.text
    td.user.fill("Change in chips, if you know it", "+150")
    td.user.press("Ctrl+Enter")
    assert chips_in_play(td.state) == 6_418_150


def the_evening(td):
    td.at("18:01")
    assert "Back at" in td.tv() and td.time_left == "59:00"
    main = td.app.tournament
    td.user.press("Ctrl+N")
    td.user.paste("Una\nVic\nWim\n")
    td.user.click("Create and start the clock")
    assert td.app.tournament is not main and td.state.started
    td.user.press("Ctrl+Up", "Space")
    td.app.show("tournaments")
    td.user.select("Main event", times=2)
    assert (td.app.tournament, td.time_left) == (main, "59:00")

    td.at("20:00")
    td.user.press("Ctrl+1")
    td.more(NAMES[34], "Leaving", "Disqualify")
    td.user.type("collusion")
    td.user.fill("Chips that leave play", "12150")
    td.user.press("Enter")
    td.app.show("money", "bounties")
    assert "$60\nUnclaimed, for the champion" in td.user.text

    td.at("20:30")
    td.down_to(162)
    td.meanwhile("dismiss")
    td.user.press("Ctrl+2")
    td.menu("Room", "Print", "Seating by table")
    assert "Tables break in this order 19, 18, 17" in td.paper()
    movers = len(td.state.tables[19].players)
    td.user.click("Close table")
    td.user.click("Print slips")
    assert td.paper().count("Please move from Table 19") == movers
    td.down_to(45)
    td.meanwhile("balance", "dismiss")


def overnight(td):
    td.at("22:50")
    td.menu("Room", "End day 1")
    assert td.state.paused and td.state.last_hands in range(3, 8)
    stopped_at = td.time_left

    td.at("23:05")
    td.user.press("Enter")
    td.user.type("140000\n" * 44 + "245000\n")
    td.user.press("Ctrl+Enter")
    assert "6,405,000 of 6,406,000 chips bagged: 1,000 short." in td.user.text
    td.user.click("Redraw")
    td.user.click("Draw again")
    assert "45 seats drawn at 5 tables." in td.user.text
    td.user.click("Print seating")
    lists = td.paper()
    assert "Seating by table" in lists and "Player Chips Table Seat" in lists
    td.user.click("Print chips")
    assert "The count is 1,000 short of the chips in play." in td.paper()
    td.user.answer(td.folder / "day 1.tourney")
    td.user.click("Save a copy")
    assert "Saved as day 1.tourney." in td.user.text
    with Club(td.folder / "day 1.tourney") as copy:
        assert copy.tournament("Main event").state.seats == td.state.seats
    td.user.press("Esc")
    assert "END OF THE DAY" in td.tv()

    td.at("13:00", day=2)
    td.user.press("Space")
    assert (td.time_left, td.state.day, td.state.paused) == (stopped_at, 2, False)
    td.find(td.left[10])
    td.menu("Seat", "No-show or leaving", "No-show")
    assert [td.left[10], "No-show"] in td.user.rows(td.app.screen.side.watched.list)


def the_bubble(td):
    td.at("14:25", day=2)
    td.down_to(28)
    td.meanwhile("balance", "dismiss", "clock 20:00")
    td.user.click("Hand-for-hand")
    td.user.wait(minutes=5)
    td.user.press("H")
    assert td.time_left == "18:00"
    one = td.left[4]
    other, mistaken = [name for name in td.left[5:] if td.table_of(name) != td.table_of(one)][:2]
    for name in (one, mistaken):
        td.command(f"out {name} by {CHAMPION}")
    td.meanwhile("balance", "dismiss")
    td.user.click("End hand-for-hand")

    td.app.show("money", "cash_box")
    for name in (one, mistaken):
        td.find(name)
        td.user.press("W")
        assert "Place =27th Prize $87.50 Gets $87.50 Player Cashier" in td.paper()
        td.user.press("P")
    td.find(one)
    td.user.press("P")
    assert td.user.toast == f"{one} has already been paid."
    td.app.show("money", "prizes")
    assert [row[-1] for row in td.user.rows()[26:]] == ["Paid", "Paid"]

    td.command(f"swap {mistaken} with {other}")
    assert dict(row[-2:] for row in td.user.rows()[26:]) == {one: "Paid", other: "To pay"}
    td.app.show("money", "cash_box")
    now = {row[0]: row[-1] for row in td.user.rows()}
    assert (next(iter(now)), now[mistaken], now[other]) == (mistaken, "Gives back $87.50", "Gets $87.50")


def the_end(td):
    td.at("17:00", day=2)
    td.down_to(9)
    td.user.click("Reseat everyone")
    assert len(td.state.open_tables) == 1 and "Big blind ante" in td.tv()

    td.at("19:30", day=2)
    td.down_to(4)
    td.app.show("money", "deal")
    assert td.left == LAST_FOUR and "but 6,406,000 chips are in play" in td.user.text
    td.user.type("3000000\n2000000\n1000000\n420000\n")
    assert [row[2] for row in td.user.rows()] == ["$5,211", "$4,584", "$3,623", "$2,732"]
    td.user.fill("Leave to play for", "1000")
    td.user.click("Agree the deal")
    td.user.click("Print the agreement")
    assert "Held back for the winner $1,000" in td.paper()

    td.at("20:30", day=2)
    for name in LAST_FOUR[:0:-1]:
        td.command(f"out {name} by {CHAMPION}")
    assert f"WINNER {CHAMPION}" in td.tv()
    td.app.show("money", "cash_box")
    td.user.press("S", "Enter")
    assert "The $35,700 adds up" in td.user.text and "The house keeps $680." in td.user.text
    assert sum(td.state.paid_out.values()) == (25_000 + 6420) * 100
    assert "Nothing: everyone is settled." in td.print("Accounts")
    assert f"{CHAMPION} wins" in td.print("Results")
    log = td.print("Log")
    assert "collusion" in log and f"{NAMES[158]}; {NAMES[159]}" in log

    td.app.show("tournaments", "exchange")
    td.user.click("Results, players or standings")
    td.user.fill("As", "CSV")
    td.user.answer(td.folder / "results.csv")
    td.user.click("Save")
    assert CHAMPION in (td.folder / "results.csv").read_text(encoding="utf-8-sig").splitlines()[1]
