"""A queue at the door's tablet: each tap is taken, or is seen not to be."""

import pytest

from tests.web.serving import eventually

pytestmark = pytest.mark.long

expect = pytest.importorskip("playwright.sync_api").expect

NAMES = ("Ana", "Bo", "Chen", "Dee")
# Answers to orders are held back until `release()`.
SLOW = """{
  const held = new Promise((go) => { window.release = go; }), real = fetch;
  window.fetch = async (path, options) => {
    if (!path.endsWith("/look")) await held;
    return real(path, options);
  };
}"""


def tablet(served, visit, script=""):
    return visit(f"{served.url}door#{served.door().code}", (800, 1100), script)


def sell(page, name, what):
    for within, text in (("#players", name), ("#card", what)):
        button = page.locator(f"{within} button", has_text=text)
        expect(button).to_be_visible()
        expect(page.locator(".guarded")).to_have_count(0)
        button.tap()


def test_check_ins_wait_their_turn_on_a_slow_network(serve, visit):
    served = serve(f"rsvp {', '.join(NAMES)}")
    page = tablet(served, visit, SLOW)
    for name in NAMES:
        sell(page, name, "Check in")
    page.locator("#card button", has_text="Check in").tap()
    expect(page.locator("#ignored")).to_have_text("The second tap did not count.")
    page.evaluate("release()")
    eventually(lambda: tuple(each["name"] for each in served.status["players"]) == NAMES)
    expect(page.locator("#missed")).to_be_empty()


def test_a_question_that_was_passed_over_stays_in_sight(serve, visit):
    served = serve(f"register {', '.join(NAMES)}", "start", "rebuy Ana paid", rebuy__price=10)
    page = tablet(served, visit)
    sell(page, "Ana", "Rebuy")
    expect(page.locator("#card")).to_contain_text("Another desk")
    sell(page, "Bo", "Rebuy")
    expect(page.locator("#last")).to_contain_text("Bo")
    expect(page.locator("#missed")).to_contain_text("Not done: Ana · Rebuy $10")
    expect(page.locator(".guarded")).to_have_count(0)
    page.locator("#missed button").tap()
    expect(page.locator(".guarded")).to_have_count(0)
    page.get_by_role("button", name="Sell another").tap()
    eventually(lambda: served.status["rebuys"] == 3)


@pytest.mark.parametrize("winner", ["Bo", None])
def test_a_rebuy_with_a_bounty_asks_who_won_it_and_nobody_will_do(serve, visit, winner):
    served = serve(f"register {', '.join(NAMES)}", "start", bounty=5, rebuy__price=10, rebuy__bounty=5)
    page = tablet(served, visit)
    sell(page, "Ana", "Rebuy")
    expect(page.locator("#card")).to_contain_text("Who knocked out Ana?")
    expect(page.locator(".guarded")).to_have_count(0)
    if winner:
        page.locator("#card button", has_text=winner).tap()
    page.locator("#card button", has_text="Next").tap()
    eventually(lambda: served.status["rebuys"] == 1)
    state = served.night.state
    assert [state.name_of(each) for bust in state.busts for each in bust.by] == [winner] * bool(winner)
