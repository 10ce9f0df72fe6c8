"""The public page on a television."""

import pytest
from PIL import Image

from tests.night import Night, levels
from tests.web.serving import eventually
from tourney.cli.serve import _ServedTournament
from tourney.views import clock_words
from tourney.views.public_view import public_view
from tourney.views.tv.club_layouts import change_arranged, save_layout
from tourney.views.tv.layouts import Layout, Slot
from tourney.views.tv.options import change_options

expect = pytest.importorskip("playwright.sync_api").expect

TV = (1280, 720)
NAMES = [f"Maximiliana Featherstonehaugh {number}" for number in range(65)]
HEARD = "window.heard = []; HTMLMediaElement.prototype.play = function () { heard.push(this.src); }"
CUT = """[...document.querySelectorAll('#turning .who')]
    .filter((e) => e.scrollHeight > e.clientHeight + 2).length"""
# In one step, as the list may turn at any moment.
NAMES_ON = """(counter) => $('turning-counter').textContent === counter &&
    [...document.querySelectorAll('#turning .who')].map((e) => e.textContent)"""


def test_65_seats_turn_by_themselves_with_whole_names(serve, visit):
    served = serve("register " + ", ".join(NAMES), "start")
    page = visit(served.url + "#seats", TV)
    expect(page.locator("#turning-counter")).to_have_text("1 of 2")
    expect(page.locator("#find")).to_be_hidden()
    first = eventually(lambda: page.evaluate(NAMES_ON, "1 of 2"))
    assert page.evaluate(CUT) == 0
    page.evaluate("pageOn.since -= LIST_TURN_MS")
    second = eventually(lambda: page.evaluate(NAMES_ON, "2 of 2"))
    assert sorted(first + second) == sorted(NAMES)


def test_a_touched_television_keeps_whole_names_and_its_sponsor(serve, visit, tmp_path):
    served = serve("register " + ", ".join(NAMES[:12]), "start")
    Image.new("RGB", (90, 40), "red").save(tmp_path / "sponsor.jpg")
    served.on_club(lambda: change_arranged(served.night.club, sponsors=(str(tmp_path / "sponsor.jpg"),)))
    page = visit(served.url, TV)
    page.evaluate("touched = true; location.hash = 'seats'")
    expect(page.locator("#seats .main")).to_have_count(12)
    assert page.locator("#seats .main").evaluate_all(
        "(all) => all.every((e) => e.scrollWidth <= e.clientWidth)"
    )
    expect(page.locator("#list-sponsors .on")).to_be_visible()


def test_a_night_on_the_television(serve, visit, tmp_path):
    long = "Wolfgang Maximilian von Hohenzollern-Sigmaringen the Younger " * 2
    served = serve(
        f"register Ana, Bo, Chen, Dee, Eve, {long[:110]}",
        "start",
        structure=levels(break_after=(1,), count=2),
        rebuy__price=10,
        rebuy__until_level=1,
        addon__price=10,
        addon__chips=5000,
        payouts="60,40",
    )
    Image.new("RGB", (90, 40), "red").save(tmp_path / "sponsor.jpg")
    own = Layout((Slot("rebuys_end"), Slot("text", "<b>No phones</b>")), (Slot("prizes"),))
    served.on_club(lambda: save_layout(served.night.club, "classic", own))
    served.on_club(lambda: change_arranged(served.night.club, sponsors=(str(tmp_path / "sponsor.jpg"),)))
    page = visit(served.url, TV, HEARD)
    expect(page.locator("#facts")).to_contain_text("Rebuys end in")
    expect(page.locator("#facts .words")).to_have_text("<b>No phones</b>")
    look = page.evaluate("live.data.look")
    assert page.request.get(served.url + look["sponsors"][0][1:]).body().startswith(b"\x89PNG")
    assert page.request.get(served.url + look["sounds"]["break"][1:]).body().startswith(b"RIFF")
    assert served.request("/tv/sponsor.jpg").status == 404

    page.get_by_role("button", name="Play sounds").click()
    served.night.wait(minutes=21)
    expect(page.locator("#offer")).to_have_text("Add-on: $10 for 5,000")
    assert page.evaluate("heard")[-1].endswith(look["sounds"]["break"])
    served.night.wait(minutes=40)
    expect(page.locator("#next")).to_have_text("Last level: these blinds hold")

    served.do("out Eve by Ana")
    expect(page.locator("#moment")).to_contain_text("Eve finishes 6th")
    expect(page.locator("#time")).to_be_visible()
    expect(page.locator("#blinds")).to_be_visible()
    page.reload()
    expect(page.locator("#blinds")).to_be_visible()
    served.night.wait(seconds=1)
    served.do("out Dee")
    expect(page.locator("#moment")).to_contain_text("Dee finishes 5th")
    served.do("undo")
    expect(page.locator("#moment")).to_be_hidden()

    served.do("out Dee", "out Chen", "out Bo", "deal even keep 20")
    expect(page.locator("#pool")).to_contain_text("Agreed deal")
    assert page.locator("#pool .worth").all_text_contents() == ["$50", "$50", "$20"]
    served.do("out Ana")
    expect(page.locator("#game")).to_have_text("The last 2 chopped the prizes")
    assert page.evaluate("parseFloat(getComputedStyle($('blinds')).fontSize)") > 30


def test_tonight_stays_on_when_next_weeks_game_is_made(tmp_path):
    night = Night(tmp_path / "club.tourney").begin("register Ana, Bo", "start")
    with night.club as club:
        shown = _ServedTournament(club, None)
        assert shown() is night.tournament
        next_week = club.new("Next week")
        assert shown() is night.tournament
        night.do("out Bo")
        assert shown() is night.tournament
        night.wait(minutes=16)
        assert shown() is next_week


def test_a_bracket_is_drawn_with_its_byes(serve, visit):
    served = serve("register " + ", ".join(NAMES[:13]), "start", format="shootout", seats=2)
    page = visit(served.url + "#standings", TV)
    expect(page.locator("#turning .cell", has_text="Featherstonehaugh")).to_have_count(13 + 3)
    expect(page.locator("#turning .cell", has_text="Bye")).to_have_count(3)


def test_a_television_that_claims_a_touch_screen_shows_all_that_the_laptops_does(serve, visit, tmp_path):
    title = "Rusty Anchor New Year's Eve Classic, in aid of the lifeboats"
    structure = levels(break_after=(1,), count=2)
    served = serve("register " + ", ".join(NAMES[:12]), "start", structure=structure, payouts="40,30,20,10")
    club, note = served.night.club, Slot("text", "Rebuys are $20 for 10,000 chips\n" * 3, "Tonight")
    Image.new("RGB", (90, 40), "red").save(tmp_path / "sponsor.jpg")
    served.on_club(
        lambda: save_layout(club, "classic", Layout((), (Slot("prizes"), Slot("code", "x"), note)))
    )
    served.on_club(lambda: change_arranged(club, sponsors=(str(tmp_path / "sponsor.jpg"),)))
    served.on_club(lambda: change_options(club, rotating=frozenset({"rules"})))
    served.do(f"rename {title}", "announce " + "Pizza is here. " * 8)
    page = visit(served.url, TV, "window.ontouchstart = null")
    expect(page.locator("#pool .as-code")).to_be_visible()
    page.evaluate("document.dispatchEvent(new Event('touchstart')); pageOn.since -= LIST_TURN_MS")
    expect(page.locator("#pool .words")).to_be_visible()
    expect(page.locator("#pool .worth")).to_have_count(4)
    expect(page.locator("#name")).to_have_text(title)
    assert page.evaluate("$('name').scrollHeight <= $('name').clientHeight + 2")

    served.night.wait(minutes=21)
    expect(page.locator("#turning-title")).to_have_text("House rules")
    page.evaluate("rotation.since -= LIST_TURN_MS")
    back = served.on_club(lambda: clock_words.back_at(public_view(served.night.tournament).clock))
    expect(page.locator("#blinds")).to_have_text(back)
    expect(page.locator("#large-sponsors .on")).to_be_visible()
