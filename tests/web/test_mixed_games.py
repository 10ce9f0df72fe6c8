import pytest

from tourney.floor.model.structure import Level

expect = pytest.importorskip("playwright.sync_api").expect


def test_a_phone_shows_the_hands_that_are_left_and_the_next_game(serve, visit):
    levels = (Level(0, 100, 200, hands=8), Level(20, 200, 400))
    lines = ("register Ana, Bo, Chen", "set games.change=round", "set games=HORSE", "start", "next game")
    served = serve(*lines, structure=levels)
    page = visit(served.url)
    expect(page.locator("#time")).to_have_text("8 hands")
    served.do("next game", "next hand", "clock 0:00")
    expect(page.locator("#time")).to_have_text("7 hands")
    expect(page.locator("#blinds")).to_have_text("Bets 200 / 400")
    expect(page.locator("#game")).to_have_text("Limit Razz · Limit Stud after 2 more hands")
    expect(page.locator("#facts")).to_contain_text("25 big bets")
    director = visit(served.link(), (360, 600))
    expect(director.locator("#strip-time")).to_have_text("7 hands")
    expect(director.locator(".guarded")).to_have_count(0)
    director.get_by_role("button", name="Count a hand").tap()
    expect(director.locator("#strip-time")).to_have_text("6 hands")
