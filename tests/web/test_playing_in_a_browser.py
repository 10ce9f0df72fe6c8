"""Friends play on their phones."""

import pytest

from tests.club.play.felt import CALL
from tourney.club.play.table import TablePlay
from tourney.floor.model.settings import Setup
from tourney.floor.model.structure import Level
from tourney.hands.moves import Move
from tourney.web.joining import carry_over
from tourney.web.keys import link

expect = pytest.importorskip("playwright.sync_api").expect

SMALL_PHONE, ON_ITS_SIDE = (360, 600), (600, 360)
TAP_AS_THE_HAND_ARRIVES = """() => new MutationObserver((_changes, observer) => {
  const fold = document.querySelector("#actions .danger:enabled");
  if (!fold) return;
  fold.click();
  window.tappedFold = true;
  observer.disconnect();
}).observe(document.getElementById("actions"), { childList: true })"""
OUT_OF_VIEW = """() => {
  const dock = document.getElementById("dock").getBoundingClientRect();
  return [...document.querySelectorAll(".plate, .says, #board, #dock button")].filter((each) => {
    const box = each.getBoundingClientRect();
    const covered = !each.closest("#dock") && box.bottom > dock.top + 1 && box.right > dock.left + 1;
    return covered || box.top < 0 || box.bottom > innerHeight || box.right > innerWidth + 4;
  }).map((each) => each.textContent);
}"""


def at_table(served, work):
    return served.on_club(lambda: work(TablePlay(served.night.tournament, 1)))


def to_act(served):
    return at_table(served, lambda play: play.current.hand.name(play.current.hand.to_act))


def tap(page, name):
    page.locator("#dock").get_by_role("button", name=name).first.tap()


def test_two_friends_join_and_play_an_all_in(serve, visit):
    served = serve("register Ana, Bo", "start", "play 1 dealt", rebuy__price=10)
    url = link(
        served.url, "join", served.on_club(lambda: served.site.keys.for_joining(served.night.tournament))
    )
    pages = {name: visit(url, SMALL_PHONE) for name in ("Ana", "Bo")}
    for name, page in pages.items():
        page.get_by_role("button", name=name).tap()
        tap(page, f"I am {name}")
        expect(page.locator("#near")).to_contain_text(name)
    pages["Ana"].goto(url)
    expect(pages["Ana"].locator("#actions")).to_have_text("Deal")
    for page in pages.values():
        page.evaluate(TAP_AS_THE_HAND_ARRIVES)
    tap(pages["Ana"], "Deal")
    expect(pages["Bo"].locator("#mine .card")).to_have_count(2)
    first = pages.pop(to_act(served))
    [second] = pages.values()
    tap(first, "Raise…")
    assert first.evaluate("window.tappedFold")
    assert at_table(served, lambda play: play.current.hand.moves) == []

    first.get_by_label("Amount").fill("1.2k")
    first.reload()
    expect(first.get_by_role("button", name="Raise to 1,200")).to_be_enabled()
    first.get_by_label("Amount").press("Enter")
    tap(second, "Raise…")
    assert second.evaluate("window.tappedFold")
    tap(second, "All in")
    expect(second.locator("#upper")).to_contain_text("Go all in with your last 9,950?")
    assert len(at_table(served, lambda play: play.current.hand.moves)) == 1
    tap(second, "All in")
    tap(first, "Call 8,800")
    tap(first, "All in")
    for street in ("flop", "turn", "river"):
        tap(second, f"Deal the {street}")
    expect(first.locator("#results.told")).to_contain_text("20,000")
    first.reload()
    expect(first.locator("#board .lit").first).to_be_visible()
    first.locator("#menu").tap()
    expect(first.locator("#hands details")).to_contain_text("Hand 1")


def test_a_draw_on_a_phone_on_its_side_with_hidden_cards(serve, visit):
    names = "Ana, Bo, Chen, Dee, Eli, Fay, Gus"
    served = serve(f"register {names}", "start", "play 1 dealt", structure=(Level(20, 25, 50, game="draw"),))
    at_table(served, lambda play: (play.deal(), play.play_all([CALL] * 7)))
    page = visit(served.link(to_act(served)), ON_ITS_SIDE)
    for place in (0, 4):
        page.locator("#mine button").nth(place).tap()
    page.reload()
    expect(page.locator("#actions")).to_have_text("Draw 2")
    assert page.evaluate(OUT_OF_VIEW) == []
    tap(page, "Draw 2")
    expect(page.locator("#mine .drawn")).to_have_count(2)
    page.locator("#menu").tap()
    page.get_by_role("button", name="Hide cards").tap()
    page.locator("#mine").hover()
    page.mouse.down()
    expect(page.locator("#mine .back")).to_have_count(0)
    page.mouse.up()
    expect(page.locator("#mine .back")).to_have_count(5)


def test_a_player_looks_at_the_prizes_and_marks_discards_without_holding_up_the_table(serve, visit):
    structure = (Level(20, 25, 50, game="draw"),)
    served = serve("register Ana, Bo", "start", "play 1 dealt", structure=structure, buy_in=15)
    at_table(served, lambda play: (play.deal(), play.play_all([CALL] * 2)))
    [second] = {"Ana", "Bo"} - {to_act(served)}
    page = visit(served.link(second), SMALL_PHONE)
    page.locator("#mine button").first.tap()
    page.locator("#menu").tap()
    page.get_by_text("Clock and prizes").tap()
    expect(page.locator("#prizes")).to_contain_text("$30")
    at_table(served, lambda play: play.play(Move("discard")))
    expect(page.locator("#across .drew")).to_have_text("stands pat")
    tap(page, "Draw 1")
    expect(page.locator("#mine .drawn")).to_have_count(1)


def test_an_open_page_goes_on_to_the_second_game(serve, visit):
    served = serve("register Ana, Bo", "start", "play 1 dealt")
    page = visit(served.link("Ana"), SMALL_PHONE)
    expect(page.locator("#actions")).to_have_text("Deal")
    served.on_club(lambda: served.night.tournament.do("out Bo", "lost it"))
    expect(page.locator("#upper")).to_contain_text("You finished 1st")

    def second_game():
        first = served.night.tournament
        second = served.night.club.create("Game 2", Setup(first.state.settings, first.state.levels))
        second.do("register Ana, Bo")
        assert carry_over(served.site.keys, first, second)
        second.do("start")

    served.on_club(second_game)
    tap(page, "Deal")
    expect(page.locator("#mine .card")).to_have_count(2)
