"""The pages in the made-up language, on a small phone."""

import re

import pytest

from tests.gui.pseudo import NIGHT, PEOPLE, speaking_pseudo
from tourney.floor.model.structure import Level
from tourney.text import _

pytestmark = pytest.mark.long

expect = pytest.importorskip("playwright.sync_api").expect

SMALL_PHONE = (360, 600)
LEVELS = (
    Level(20, 100, 200, 200, "big_blind"),
    Level(10, is_break=True),
    Level(20, 500, 1000, game="draw", limit="fixed_limit"),
)
TEXTS = """() => {
  const labels = [...document.querySelectorAll("[placeholder], [aria-label]")]
    .flatMap((each) => [each.placeholder ?? "", each.ariaLabel ?? ""]);
  return [...document.body.innerText.split("\\n"), ...labels];
}"""
CUT_OFF = """() => [...document.body.querySelectorAll("*")].filter((each) => {
  const box = each.getBoundingClientRect();
  if (!box.width || !each.textContent.trim()) return false;
  const tooWide = each.clientWidth && each.scrollWidth > each.clientWidth + 4;
  return tooWide || box.left < -4 || box.right > innerWidth + 4;
}).map((each) => each.textContent)"""


@pytest.fixture
def night(serve):
    def begin(people, *lines, levels=LEVELS):
        register = f"register {', '.join(people)} owes"
        return serve(f"rename {NIGHT}", register, "start", *lines, structure=levels, rebuy__price=10)

    with speaking_pseudo():
        yield begin


def check(page):
    assert [text for text in page.evaluate(TEXTS) if re.search("[A-Za-z]{2}", text)] == []
    assert page.evaluate(CUT_OFF) == []


def check_every_tab(page):
    for tab in ("seats", "blinds", "prizes", "standings", "clock"):
        page.locator(f"#tab-{tab}").tap()
        expect(page.locator(f"#view-{tab}")).to_be_visible()
        check(page)


def test_the_public_page(night, visit):
    served = night(PEOPLE[:12], f"rebuy {PEOPLE[0]}", f"out {PEOPLE[11]} by {PEOPLE[0]}", "pause")
    page = visit(served.url, SMALL_PHONE)
    check_every_tab(page)
    served.do(*(f"out {name}" for name in PEOPLE[8:11]), "balance", "resume")
    served.night.wait(minutes=21)
    expect(page.locator("#level")).to_contain_text(_("Break"))
    check_every_tab(page)
    served.do(*(f"out {name}" for name in PEOPLE[1:8]))
    expect(page.locator("#level")).to_have_text(_("Winner"))
    check_every_tab(page)
    served.switch_off()
    expect(page.locator("#lost")).to_be_visible()
    check(page)


def test_the_seat_page(night, visit):
    served = night(PEOPLE[:2], "play 1 dealt")
    pages = [visit(served.link(name), SMALL_PHONE) for name in PEOPLE[:2]]
    expect(pages[0].locator("#results")).not_to_be_empty()
    check(pages[0])
    pages[0].locator("#actions button").tap()
    for page in pages:
        expect(page.locator("#mine .card").first).to_be_visible()
        check(page)
    page = next(page for page in pages if page.locator("#dock.turn").count())
    page.locator("#actions .attention").tap()
    check(page)
    page.get_by_role("button", name=_("Back")).tap()
    expect(page.locator("body")).not_to_have_class("busy")
    page.locator("#actions .danger").tap()
    expect(page.locator("#results.told")).to_be_visible()
    check(page)
    page.locator("#menu").tap()
    expect(page.locator("#hands details")).to_have_count(1)
    check(page)


def test_the_directors_page(night, visit):
    served = night(PEOPLE[:12], f"rebuy {PEOPLE[0]}", f"out {PEOPLE[11]} by {PEOPLE[0]}")
    page = visit(served.link(), SMALL_PHONE)
    expect(page.locator("#players")).to_contain_text(PEOPLE[0])
    check(page)
    expect(page.locator(".guarded")).to_have_count(0)
    page.locator("#players").get_by_role("button", name=PEOPLE[1]).tap()
    expect(page.locator("#card")).to_be_visible()
    check(page)
    for opens, shown in (("#card .foot .quiet", ".menu"), ("#more", ".menu"), ("#register", ".choices")):
        expect(page.locator(".guarded")).to_have_count(0)
        page.locator(opens).tap()
        expect(page.locator(f"#card {shown}").first).to_be_visible()
        check(page)
        page.keyboard.press("Escape")
