from tests.sheets.reading import text, words
from tourney.floor.actions import deals
from tourney.views.money_words import chat_text

FIVE = "register Ana, Bo, Chen, Dev, Eve"


def test_results_give_places_ties_knockouts_and_money_that_adds_up(evening):
    evening.new(FIVE, "start", "out Eve by Bo", "out Chen, Dev by Ana", bounty=5, payouts="50,35,15")
    evening.wait(25)
    evening.do("out Bo by Ana")
    sheet = text(evening.print("results"))
    for line in (
        "Ana wins",
        "are shared, and so are their prizes.",
        "From 17:50 to 18:15.",
        "1st Ana 3 $50.00 $20 $70.00",
        "2nd Bo 1 2 Ana $35.00 $5 $40.00",
        "=3rd Chen 1 Ana $7.50 $7.50",
        "=3rd Dev 1 Ana $7.50 $7.50",
        "5th Eve 1 Bo\n",
        "Total $100.00 $25 $125.00",
    ):
        assert line in sheet


def test_unfinished_results_say_who_is_in_and_what_is_left_to_win(evening):
    evening.new(FIVE, "start", "out Eve", "disqualify Dev 10000 for abuse", payouts="70,30")
    sheet = text(evening.print("results"))
    for part in ("Results so far", "in Ana", "4th Dev 1 Disqualified", "To play for 1st $70 and 2nd $30"):
        assert part in sheet
    assert "wins" not in sheet


def test_a_deal_is_named_with_its_stacks(evening):
    evening.new("register Ana, Bo", "start", "chips Ana 5000, Bo 15000", "deal even", payouts="70,30")
    sheet = words(evening.print("results"))
    assert "Even split among the last 2 (" in sheet
    assert all(part in sheet for part in ("Bo 15,000", "1st Bo $20", "2nd Ana $20", "Total $40"))


def test_a_deal_without_a_count_shows_no_stacks_and_the_larger_amount_first(evening):
    evening.new("register Ana, Bo", "start", payouts="70,30")
    amounts = dict(zip(evening.tournament.state.playing, (1500, 2500), strict=True))
    evening.tournament.act(deals.split_prizes, "custom", amounts, 0, False)
    sheet = words(evening.print("results"))
    for part in ("among the last 2.", "Places marked = are shared.", "=1st Bo $25 =1st Ana $15"):
        assert part in sheet
    assert "Bo $25 Ana $15" in words(evening.print("deal"))
    assert "=1st Bo: $25\n=1st Ana: $15" in chat_text(evening.tournament.state)


def test_the_log_keeps_what_was_undone_and_the_reason_for_an_override(evening):
    evening.new(FIVE, "start", "out Eve", "undo", late_until_level=1)
    evening.wait(24 * 60)
    evening.tournament.do("register Fay", override="Stuck in <traffic>")
    sheet = words(evening.print("log"))
    order = [
        "Jan 11, 2030 1 17:50",
        "Clock started",
        "Eve out",
        "undone",
        "Jan 12, 2030 5",
        "Stuck in <traffic>",
    ]
    assert sorted(order, key=sheet.index) == order
    assert "Overrides 1" in sheet
