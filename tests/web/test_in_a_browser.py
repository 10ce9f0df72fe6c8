"""The pages in headless Chromium, at the sizes of phones and televisions."""

import re

import pytest

from tests.club.actions.new_action import bonuses, declared  # noqa: F401
from tests.web.serving import eventually
from tourney.club.actions.phrase import quoted
from tourney.floor.model.structure import Level
from tourney.text.names import search_key
from tourney.web import keys

pytestmark = pytest.mark.long

expect = pytest.importorskip("playwright.sync_api").expect

TV = (1920, 1080)
THREE = ("register Ana, Bo, Chen", "start")
MARKUP = "<img src=x onerror=alert(1)>"
MISFITS = """() => {
  const parts = [...document.querySelectorAll("#name, #face > div, #facts .fact, #pool > div, .notice")];
  const shown = parts.map((part) => [part, part.getBoundingClientRect()]).filter(([, box]) => box.height);
  const upright = innerHeight > innerWidth;
  const apart = (a, b) =>
    a.right <= b.left + 1 || b.right <= a.left + 1 || a.bottom <= b.top + 1 || b.bottom <= a.top + 1;
  return shown.filter(([part, box]) =>
    box.left < 0 || box.right > innerWidth || (!upright && box.bottom > innerHeight) ||
    (part.id !== "name" && part.scrollWidth > part.clientWidth + 1) ||
    shown.some(([other, its]) => other !== part && !apart(box, its))
  ).map(([part]) => part.textContent);
}"""


def tap(page, name):
    """As a person would: not within a moment of the last tap."""
    expect(page.locator(".busy, .sending, .guarded")).to_have_count(0)
    button = page.get_by_role("button", name=re.compile(f"^{name}")).last
    expect(button).to_be_visible()
    expect(page.locator(".guarded")).to_have_count(0)  # it may only just have come up
    button.tap()


def open_card(page, name):
    expect(page.locator(".guarded")).to_have_count(0)
    page.locator("#players").get_by_role("button", name=name).tap()
    expect(page.locator(".guarded")).to_have_count(0)


def test_the_clock_counts_on_through_a_lost_connection_whatever_the_phones_time(serve, visit):
    served = serve(*THREE, "pause", "clock 12:30")
    page = visit(served.url, script="Date.now = () => 86400000")
    expect(page.locator("#time")).to_have_text("12:30")
    served.do("clock 0:02", "resume")
    expect(page.locator("#level")).to_have_text(re.compile(r"^Level \d(?! · Paused)"))
    served.switch_off()
    expect(page.locator("#lost")).to_contain_text("Connection lost")
    expect(page.locator("#blinds")).to_have_text("50 / 100")
    expect(page.locator("#time")).to_contain_text("19:5")
    served.do("level 4", "pause")
    served.switch_on()
    expect(page.locator("#level")).to_contain_text("Level 4 · Paused")
    expect(page.locator("#lost")).to_be_hidden()


def test_the_clock_fits_every_screen_and_a_remote_turns_the_pages(serve, visit):
    names = ", ".join(f"Maximiliana Featherstonehaugh {number}" for number in range(20))
    levels = (
        Level(180, 10**6, 2 * 10**6, 2 * 10**6, "big_blind"),
        Level(20, is_break=True),
        Level(180, 10**7, 10**7),
    )
    served = serve(f"register {names}", "start", "pause", structure=levels, buy_in=250_000, stack=10**8)
    served.do(*(f"out Maximiliana Featherstonehaugh {number}" for number in (3, 4)), "balance")
    served.do("announce Dinner is served in the upstairs room during the next break")
    page = visit(served.url, TV)
    expect(page.locator("#time")).to_have_text("3:00:00")
    for width, height in (TV, (1024, 768), (3840, 2160), (1080, 1920), (844, 390), (320, 568)):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("redraw()")
        assert page.evaluate(MISFITS) == [], (width, height)
    page.keyboard.press("ArrowRight")
    expect(page.locator("#seats .row")).to_have_count(18)
    page.keyboard.press("ArrowRight")
    expect(page.locator("#view-blinds .now")).to_contain_text("1,000,000 / 2,000,000")
    served.do(*(f"out Maximiliana Featherstonehaugh {number}" for number in (0, 1, 2, *range(5, 19))))
    page.get_by_role("link", name="Clock").click()
    expect(page.locator("#face")).to_contain_text(re.compile(r"Winner\s*Maximiliana Featherstonehaugh 19"))
    assert page.evaluate(MISFITS) == []


def test_a_player_finds_their_seat_and_names_stay_text(serve, visit):
    served = serve(f"register Émile, Bo, {quoted(MARKUP)}", "start", "play 1 dealt", f"announce {MARKUP}")
    _table, seat = served.on_club(lambda: served.night.seats["Émile"])
    page = visit(served.url)
    page.get_by_role("link", name="Seats").tap()
    expect(page.locator("#seats")).to_contain_text(MARKUP)
    page.get_by_label("Your name").fill("emi")
    page.locator("#seats .row").tap()
    page.get_by_role("link", name="Clock").tap()
    expect(page.locator(".own")).to_have_text(f"Émile · Seat {seat}")
    assert served.phone("Bo").post(turn=0, do="deal").status == 200
    for link in (served.url, served.link(), served.link(MARKUP)):
        page.goto(link)
        expect(page.locator("#page")).to_contain_text(MARKUP)
        assert page.locator("img").count() == 0


def test_the_director_taps_twice_or_loses_an_answer_and_it_happens_once(serve, visit):
    served = serve(*THREE, rebuy__price=10, rebuy__max=1)
    served.on_club(lambda: served.night.club.set_pref("rebuys.paid", "cash"))
    link = served.link()
    page = visit(link)
    open_card(page, "Ana")
    spot = page.get_by_role("button", name="Rebuy $10").bounding_box()
    for _tap in range(2):
        page.touchscreen.tap(spot["x"] + 40, spot["y"] + 20)
    expect(page.locator("#last")).to_contain_text(re.compile("Ana.*director's phone"))
    expect(page.locator("#shade")).to_be_hidden()
    assert (served.status["rebuys"], served.status["state"]) == (1, "running")
    assert "#" not in page.url
    page.reload()
    open_card(page, "Ana")
    tap(page, "Rebuy")
    expect(page.locator("#card")).to_contain_text("limit of 1 rebuy")
    page.get_by_label("A reason for the log").press("Enter")
    eventually(lambda: served.status["rebuys"] == 2)
    expect(page.locator("#shade")).to_be_hidden()

    page.route("**/api/director", lambda route: (route.fetch(), route.abort()), times=1)
    tap(page, "Undo")
    expect(page.locator("#toast")).to_contain_text("Undid")
    assert served.status["rebuys"] == 1

    open_card(page, "Bo")
    page.locator("#card").get_by_role("button", name="Chen").tap()
    tap(page, "Out")
    expect(page.locator("#left")).to_have_text("2 of 3 left")
    assert served.status["players"][2]["knockouts"] == 1
    expect(visit(link).locator("#idle")).to_contain_text("Another phone has used this code")
    served.on_club(lambda: served.site.keys.revoke(*served.site.keys.all()))
    expect(page.locator("#idle")).to_contain_text("not valid any more")
    expect(page.locator("body")).not_to_contain_text("Chen")


@pytest.mark.usefixtures("declared")
def test_a_new_action_is_on_the_director_s_phone(serve, visit):
    served = serve(*THREE)
    page = visit(served.link())
    open_card(page, "Ana")
    tap(page, "More")
    tap(page, "Money")
    tap(page, "Reward")
    page.get_by_label("Chips").fill("500")
    expect(page.locator(".guarded")).to_have_count(0)
    for answer in ("Twice", "Bo", "Chen"):
        page.locator("#card").get_by_role("button", name=answer).tap()
    tap(page, "Reward")
    expect(page.locator("#shade")).to_be_hidden()
    assert served.on_club(lambda: bonuses(served.night.state)) == {"Ana": 1000, "Chen": 1000}
    tap(page, "More")
    tap(page, "Other")
    tap(page, "Shout")
    page.get_by_label("Words").fill("last orders")
    tap(page, "Shout")
    expect(page.locator("#last")).to_contain_text("LAST ORDERS")


def test_a_balance_is_seen_from_far_down_the_list_and_moves_no_row(serve, visit):
    served = serve(f"register {', '.join(f'Player {n}' for n in range(10, 28))}", "start")
    state = served.night.state
    one, two = ([state.name_of(each) for each in table.players.values()] for table in state.open_tables)
    page = visit(served.link(), (360, 600))
    page.get_by_role("button", name="Player 27").scroll_into_view_if_needed()
    top = page.locator("#players").bounding_box()["y"]
    served.do(f"out {two[0]}", f"out {two[1]}")
    expect(page.locator("#alert")).to_be_in_viewport()
    assert top < 0 and page.locator("#players").bounding_box()["y"] == pytest.approx(top, abs=120)
    served.do(f"balance {one[0]}", "dismiss")
    expect(page.locator("#last")).to_contain_text("new seat")  # a tap on a row that is moving is turned away
    open_card(page, one[1])
    expect(page.locator("#card").get_by_role("button", name=one[0])).to_be_visible()
    page.go_back()
    expect(page.locator("#shade")).to_be_hidden()


def test_a_player_checks_in_and_a_tablet_at_the_door_confirms(serve, visit):
    served = serve("rsvp Ana, Bo")
    door = visit(f"{served.url}door#{served.door().code}", (899, 700))
    own = visit(f"{served.url}checkin#{served.on_club(served.site.keys.for_checking_in)}")
    own.get_by_label("Your name").fill("bo")
    tap(own, "I am here")
    expect(own.locator("#said")).to_contain_text("Thank you")
    tap(door, "Check in")
    expect(door.locator("#card")).to_contain_text("at the door")
    tap(door, "Bo")
    expect(door.locator("#players")).to_contain_text("Bo")
    expect(door.locator("#run")).to_be_hidden()


def test_a_hand_is_played_from_three_phones(serve, visit):
    served = serve(*THREE, "play 1 dealt")
    pages = [visit(served.link(name)) for name in ("Ana", "Bo", "Chen")]

    def take_turn(*taps):
        page = eventually(lambda: next((page for page in pages if page.locator("#dock.turn").count()), None))
        turn = page.evaluate("live.data.turn")
        for name in taps:
            tap(page, name)
        for each in pages:
            eventually(lambda each=each: each.evaluate("live.data.turn") > turn)

    no_hand = pages[1].get_by_text("Your cards will show here.")
    expect(no_hand).to_be_visible()
    tap(pages[0], "Deal")
    expect(no_hand).to_be_hidden()
    for page in pages:
        expect(page.locator("#mine [aria-label]")).to_have_count(2)
        assert page.locator(".card[aria-label]").count() == 2
    assert len({text for page in pages for text in page.locator("#mine .card").all_inner_texts()}) == 6
    take_turn("Raise…", "Pot", "Raise to")
    take_turn("Fold")
    take_turn("Call 125")
    for taps in ["Check"] * 6 + ["Show"] * 2:
        take_turn(taps)
    for page in pages:
        expect(page.locator("#results")).to_contain_text("the pot of 375")
        expect(page.get_by_role("button", name="Deal the next hand")).to_be_visible()
    stacks = sorted(entry.chips for entry in served.night.state.entries.values())
    assert stacks == [9_825, 9_975, 10_200]


def test_a_draw_is_made_by_tapping_cards(serve, visit):
    served = serve("register Ana, Bo", "start", "play 1 dealt", structure=(Level(20, 25, 50, game="draw"),))
    phones = {name: served.phone(name) for name in ("Ana", "Bo")}
    phones["Ana"].post(turn=0, do="deal")
    for do in ("call", "check", None):
        name = next(name for name in phones if phones[name].page()["hand"]["buttons"])
        assert do is None or phones[name].post(turn=phones[name].page()["turn"], do=do).status == 200
    page = visit(served.link(name))
    for index in (0, 3):
        page.locator("#mine button").nth(index).tap()
    before = page.locator("#mine .card").all_inner_texts()
    tap(page, "Draw 2")
    expect(page.locator("#mine .drawn")).to_have_count(2)
    page.locator("#menu").tap()
    expect(page.locator("#story")).to_contain_text(f"{name} draws 2")
    assert set(page.locator("#mine .card").all_inner_texts()) & set(before) == {before[n] for n in (1, 2, 4)}


def test_another_site_cannot_read_the_state_and_may_not_frame_a_page(serve, visit):
    served = serve(*THREE)
    page = visit("about:blank")
    # The other site is made up inside the browser, at a path of our own server, and has no origin in common.
    page.route(
        "**/other",
        lambda route: route.fulfill(body="", headers={"Content-Security-Policy": "sandbox allow-scripts"}),
    )
    page.goto(f"{served.url}other")
    read = "url => fetch(url).then((answer) => answer.text(), () => 'refused')"
    assert page.evaluate(read, f"{served.url}api/state") == "refused"
    assert served.request("/director").getheader("x-frame-options") == "DENY"


def test_a_phone_matches_names_as_the_computer_does(serve, visit):
    names = [
        "Þór",
        "Sæunn Guðrún",
        "Łukasz",
        "Groß",
        "O’Neil",
        "İpek Işık",
        "ΝΊΚΟΣ",
        "Пётр",
        "Nguyễn",
        "がく",
    ]
    page = visit(serve(f"register {', '.join(names)}", "start").url + "#seats")
    assert page.evaluate("names => names.map(searchKey)", names) == [search_key(name) for name in names]
    page.get_by_label("Your name").fill("thor")
    expect(page.locator("#seats .main")).to_have_text(["Þór"])


def test_a_phone_says_what_the_player_screen_says_at_the_end_of_a_day(serve, visit):
    served = serve(*THREE, "end day")
    page = visit(served.url)
    expect(page.locator("#level")).to_have_text(re.compile(r"Level 1 · Last \d hands of the day"))
    served.do("chips Ana 10000")
    expect(page.locator("#level")).to_have_text("Level 1 · End of the day")


def test_the_door_checks_in_and_mends_a_slip_and_the_director_sees_the_prizes(serve, visit):
    served = serve("rsvp Ana, Bo, Chen, Dee", "register Eli Andersson-Berg owes", rebuy__price=10)
    door = visit(keys.link(served.url, "door", served.on_club(lambda: served.site.keys.for_door("Maria"))))
    expect(door.locator("#left")).to_have_text("1 of 5 here")
    open_card(door, "Dee")
    tap(door, "Not coming")
    expect(door.locator("#left")).to_have_text("1 of 4 here")
    open_card(door, "Ana")
    tap(door, "Check in")
    expect(door.locator("#players")).to_contain_text("Paid in cash")
    served.do("register Bo", "start")
    open_card(door, "Ana")
    for button in ("Correct the way to pay", "Transfer", "Save"):
        tap(door, button)
    expect(door.locator("#players")).to_contain_text("Paid by transfer")
    assert served.night.state.payments[-1].method == "transfer"
    page = visit(keys.link(served.url, "director", served.on_club(served.site.keys.for_director)), (360, 600))
    expect(page.locator("#next-blinds")).to_have_text("Next 50 / 100")
    expect(page.locator(".guarded")).to_have_count(0)
    page.locator("#glance").tap()
    expect(page.locator("#card")).to_contain_text("1st$60")


def test_the_doors_rows_fit_and_a_name_goes_from_find_to_register(serve, visit):
    names = "Gareth Pugh-Williams, " + ", ".join(f"Player {letter}" for letter in "ABCDEFGHIJK")
    served = serve(f"register {names}", "start", "addon Gareth paid transfer", addon__price=10)
    door = visit(f"{served.url}door#{served.door().code}", (1024, 768))
    expect(door.locator("#players .marks")).to_have_count(1)
    assert door.evaluate(
        "[...document.querySelectorAll('.row')].every((r) => r.scrollWidth <= r.clientWidth)"
    )
    door.locator("#find").fill("Zed")
    expect(door.locator(".guarded")).to_have_count(0)
    door.locator("#register").click()
    expect(door.locator("#card input")).to_have_value("Zed")
    expect(door.locator("#players .row")).to_have_count(12)


def test_an_abandoned_figure_is_typed_over_and_soon_forgotten(serve, visit):
    page = visit(serve(*THREE).link())
    counted = page.get_by_label("In the box", exact=True)

    def count_the_cash():
        for button in ("More", "Money", "Count the cash"):
            tap(page, button)

    for figure in ("317.50", "57.50"):
        count_the_cash()
        counted.tap()
        page.keyboard.type(figure)
        expect(counted).to_have_value(figure)
        tap(page, "Close")
    page.evaluate("drafts.forEach((draft) => { draft.at -= DRAFT_MS; })")
    count_the_cash()
    expect(counted).to_have_value("")
