"""Eight friends with rebuys, from the first name to the second game, through the real window."""

from concurrent.futures import Future

import pytest

from tests.gui.fixtures import app, clock, club, root, user  # noqa: F401
from tests.nights.host import Host
from tests.sheets.reading import words
from tourney.floor.model.settings import Setup
from tourney.floor.model.structure import Level
from tourney.gui.screens.setup.preview import StackOfChips
from tourney.gui.widgets import TickList
from tourney.planning.chip_case import pile_text
from tourney.text.dates import time_of_day

# A real league's blinds, with the first break moved to after level 4.
SMALL_BLINDS = (
    "25 50 75 100 - 100 150 - 200 300 400 - 500 800 1000 - 1500 2000 3000 - 5000 8000 10000 15000 25000"
)
CHAT = "1. Ana\n2. Bo\n3. Chen\n4. dave\n5. Dave K\n6. Élodie\n7. Femi\n8. Ivo\n"


@pytest.fixture
def host(user, club):  # noqa: F811
    rows = SMALL_BLINDS.split()
    levels = tuple(
        Level(5, is_break=True) if row == "-" else Level(15, int(row), 2 * int(row)) for row in rows
    )
    last_week = club.create("Last week", Setup(club.presets.get("home-rebuy").settings, levels))
    last_week.do("register Dave, Gus, Bo")
    user.app.show("desk")
    return Host(user, "18:30")


@pytest.fixture
def sounds(app, monkeypatch):  # noqa: F811
    heard = []

    def play(call):
        heard.append(call.sound)
        outcome = Future()
        outcome.set_result("")
        return outcome

    monkeypatch.setattr(app.player_screens.speaker, "play", play)
    return heard


def test_evening_a(host, sounds):
    set_up(host)
    first_hour(host, sounds)
    the_break(host)
    to_the_end(host)
    afterwards(host)


def set_up(host):
    user = host.user  # noqa: F811
    user.click("Set up a tournament")
    assert user.field("source").text == "Same as last time"
    user.paste(CHAT)
    assert "dave · Is this Dave?" in user.pills()
    user.fill("name", "Friday")
    user.fill("case", "500 chips, 25 to 5,000")
    assert pile_text(user.all(StackOfChips)[0].pile) == "12 × 25, 12 × 100, 5 × 500 and 6 × 1,000"
    user.click("Create")
    assert host.app.root.title() == "Friday – tourney"
    assert host.row("Dave")[-1] == ""

    user.click("Blinds")
    user.click("Chips")
    assert "The case covers the stacks, rebuys, add-ons and colour-ups." in user.text
    user.click("Desk")

    user.click("Show on TV")
    assert host.app.player_screens.screen and host.app.player_screens.awake.wanted
    host.app.root.focus_force()
    host.more("Bo", "Money", "Paid by transfer instead")
    assert (user.toast, host.row("Bo")[-1]) == ("Bo paid $20 by transfer, not cash", "transfer")
    host.more("Chen", "Money", "Has not paid")
    assert host.row("Chen")[-1] == "owes $20"
    host.more("Ivo", "Leaving", "Withdraw")
    assert host.app.header.pool.value.text == "$140"

    host.at("19:00")
    user.press("D", "Space")
    assert host.status["state"] == "running"
    assert len({row[1] for row in user.rows()}) == 7


def first_hour(host, sounds):
    user = host.user  # noqa: F811
    host.at("19:22")
    user.type("ngus\n\n")
    assert host.player("Gus")["seat"] is not None
    assert host.clock == ("LEVEL 2", "8:00")

    host.at("19:28")
    sounds.clear()
    for _ in range(5):
        user.wait(seconds=20)
    assert sounds == ["minute"]

    host.at("19:40")
    seat = host.row("Bo")[1]
    host.to("Bo", "R")
    assert (host.row("Bo")[1], host.player("Bo")["place"]) == (seat, None)
    assert "Collect $40." in user.text
    user.press("R", "Ctrl+Z")
    assert user.toast.startswith("Undid: Bo rebought")
    user.press("P")
    assert "$20 from Bo: how is it paid?" in user.text  # asked, since not everyone has paid in cash
    user.click("Paid in cash")
    host.to("Femi", "X", "R", "P", "Enter")
    assert host.row("Femi")[-1] == "cash"
    host.command("rebuy elo")

    host.at("19:50")
    sounds.clear()
    user.sleep(minutes=12)
    assert len(sounds) <= 1
    assert "Away for 12 minutes." in user.text
    user.click("We kept playing")
    assert host.clock == ("BREAK · LEVEL 5 NEXT", "3:00")


def the_break(host):
    user = host.user  # noqa: F811
    host.to("Ana", "R")
    assert "Rebuys closed at the end of level 4." in user.text
    user.type("The hand began before the break\n")
    assert "The hand began before the break" in host.app.tournament.history(1)[0].override

    user.press("A")
    for name in ("Ana", "Bo", "Chen", "Dave", "Femi", "Gus"):
        user.select(name, user.all(TickList)[0])
    assert "6 add-ons: collect $60" in user.text
    user.press("Enter")
    status = host.status
    assert (status["entries"], status["rebuys"], status["addons"]) == (8, 4, 6)
    assert (status["money"]["prize_pool"], status["chips_in_play"]) == ("300.00", 150_000)

    user.click("Money")
    user.click("More places")
    assert host.status["prizes"] == ["150.00", "90.00", "60.00"]
    user.click("Desk")
    user.click("Collect")
    assert [row[0] for row in user.rows()] == ["Ana", "Chen", "Élodie"]
    user.press("Esc")
    assert "Colour up" not in host.to_do  # 150/300 is still to come.
    user.press("F10")
    user.choose("Clock")
    user.choose("Add five minutes")
    assert host.clock[1] == "8:00"


def to_the_end(host):
    user = host.user  # noqa: F811
    host.at("20:42")
    assert "Swap the 25s for 100s" in host.to_do
    user.click("Swap chips")
    user.click("Chip race or exact count")
    user.fill("Odd chips", "Round up")
    user.type("1\n3\n")
    user.press("Ctrl+Enter")
    assert host.status["chips_in_play"] == 150_100
    assert "Swap the 25s for 100s" not in host.to_do

    host.at("21:00")
    host.to("Dave", "K")
    user.type("ana\n")
    host.at("21:10")
    host.command("out gus by bo")
    before = host.clock
    host.more("Dave", "Correct a bust", "Wrong player")
    user.type("dave k\n")
    assert host.places("Dave K", "Gus", "Dave") == [8, 7, None]
    assert host.clock == before

    host.at("21:40")
    side_pots(host)
    host.at("22:00")
    shorten_the_levels(host)

    host.at("22:15")
    host.more("Élodie", "Leaving", "No-show")
    host.at("22:30")
    host.to("Élodie", "X")
    host.more("Dave", "Several out")
    user.type("femi,\n")
    user.press("Enter")
    user.click("Femi")
    assert host.places("Élodie", "Dave", "Femi") == [6, 5, 4]

    host.at("22:50")
    user.click("Money")
    user.click("Split the prizes")
    user.click("By chances (ICM)")
    for name, chips in (("Ana", "80000"), ("Bo", "45000"), ("Chen", "25000")):
        user.select(name, column=1)
        user.type(chips + "\n")
    assert user.rows()[0][:5] == ["Ana", "80,000", "$118", "$124", "$100"]
    user.fill("Round to", "$5")
    user.click("Agree the deal")
    user.click("Desk")
    assert host.status["state"] == "finished"
    assert [host.player(name)["prize"] for name in ("Ana", "Bo", "Chen")] == ["120.00", "100.00", "80.00"]


def side_pots(host):
    user = host.user  # noqa: F811
    user.click("Tools")
    user.type("4000\n11500\n30000")
    assert [row[:2] for row in user.rows()] == [["Main pot", "12,000"], ["Side pot", "15,000"]]
    assert "18,500 goes back" in user.text


def shorten_the_levels(host):
    user, before, row = host.user, host.clock, host.app.tournament.clock().row  # noqa: F811
    played = host.state.levels[: row + 1]
    user.click("Blinds")
    user.click("Finish")
    user.fill("We must be out by", time_of_day(host.moment("23:20")))
    user.click("Shorten the levels")
    assert (host.clock, host.state.levels[: row + 1]) == (before, played)
    assert max(level.minutes for level in host.state.levels[row + 1 :]) < 15
    user.click("Desk")


def afterwards(host):
    user = host.user  # noqa: F811
    assert host.row("Ana")[-1] == "winner · gets $100: $120 less $20 owed"
    user.click("Print results")
    assert all(text in words(host.app.files.shown[-1]) for text in ("Friday", "Élodie", "$120"))

    user.click("Pay out")
    assert "Prize: $120 · Not paid in: $20" in user.text and "Gets $100" in user.text  # her rebuy
    user.press("S")
    user.click("Copy for the chat")
    assert "1st Ana: $120" in host.app.clipboard_get()
    user.click("All of it is paid")
    user.click("$220 in cash, $20 by transfer")  # one buy-in came by transfer
    user.click("Desk")
    assert "still to settle" not in user.text and "Collect" not in user.text

    first = host.app.tournament
    user.click("Second game")
    user.click("Create and start")
    assert host.status["name"] == "Friday, game 2"
    assert {level.minutes for level in host.state.levels if not level.is_break} == {15}
    assert host.app.tournament.state.latest.keys() == first.state.latest.keys()
    assert (host.status["state"], host.status["money"]["prize_pool"]) == ("running", "160.00")
