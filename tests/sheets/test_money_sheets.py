import pytest

from tests.sheets.reading import assert_inside_margins, text, words
from tourney.errors import Refused

LONG = "Łukasz <b>Nguyễn</b> & " + "Wolfeschlegelstein " * 5


@pytest.fixture
def game(evening):
    settings = {"buy_in": 100, "bounty": 30, "fee": 15, "deduction.dealers": 5, "guarantee": 500}
    evening.new("register Ana, Bo, Chen", "register Devi owes", "start", payouts="50,30,20", **settings)
    return evening


def test_the_payout_sheet_lists_open_prizes_and_then_their_winners(game):
    assert "1st $250\n2nd $150\n3rd $100\nTotal $500" in text(game.print("payouts"))
    game.do("out Chen, Devi by Bo", "pay Chen", "out Bo by Ana")
    sheet = text(game.print("payouts"))
    assert "Signature\n1st Ana $250 $60\n2nd Bo $150 $60\n=3rd Chen $50 $50\n=3rd Devi $50\n" in sheet
    assert "Total $500 $120 $50" in sheet


def test_a_payout_slip_names_the_sum_that_changes_hands(game):
    game.do("out Chen by Devi", "out Devi by Ana")
    assert "Place 3rd Prize $100 Bounties $30 Less what is owed $150 Owes $20" in words(
        game.print("payouts", "de")
    )
    game.do("pay Ana")
    assert "Payout: Ana Bounties $30 Paid out $30 Player Cashier" in words(game.print("payouts", "Ana"))
    with pytest.raises(Refused, match="Chen has won nothing"):
        game.print("payouts", "Chen")


def test_a_receipt_has_its_number_seat_split_and_debt(game):
    receipt = words(game.print("receipts", "de"))
    seat = game.tournament.state.seats[4]
    assert f"Receipt 0004 Devi Entry, 10,000 chips · table 1, seat {seat.number}" in receipt
    assert "Prize pool $100 Bounty $30 Fee $15 Dealers $5 $150 · $150 still owed" in receipt
    game.do("collect Devi by card", "withdraw Bo")
    assert "Paid by card" in words(game.print("receipts", "0004"))
    assert words(game.print("receipts")).count("Receipt 000") == 3
    for choice, reason in {"2": "no receipt number 2", "Zed": "Nobody called"}.items():
        with pytest.raises(Refused, match=reason):
            game.print("receipts", choice)


def test_the_accounts_balance_and_name_what_is_open(game):
    game.do("out Devi by Ana")
    sheet = words(game.print("accounts"))
    for part in ("Cash $450", "Still owed $150", "Overlay $100", "Dealers $20", "To collect $150: Devi $150"):
        assert part in sheet
    assert sheet.count("Total $700") == 2
    assert "House pays" in sheet


def test_the_agreement(game):
    with pytest.raises(Refused, match="No deal"):
        game.print("deal")
    game.do("out Devi", "chips Ana 10000, Bo 20000, Chen 10000", "deal chips keep 40")
    sheet = text(game.print("deal"))
    assert "Bo 20,000 50.0% $180\nAna 10,000 25.0% $140" in sheet
    assert "Held back for the winner $40\nTotal 40,000 $500" in sheet


@pytest.mark.parametrize("sheet", ["payouts", "receipts", "accounts", "deal"])
def test_any_name_and_a_large_sum_fit(evening, sheet):
    evening.new(f'register "{LONG}", Bo', "start", "deal even", buy_in="123456789.01", bounty=1000000)
    pdf = evening.print(sheet)
    assert "<b>Nguyễn</b>" in words(pdf)
    assert_inside_margins(pdf, 18)


def test_a_deal_pays_more_places_and_its_leader_is_named_first(evening):
    evening.new("register Ana, Bo", "start", "chips Ana 5000, Bo 15000", "deal icm", payouts="100")
    assert "Places paid 2" in words(evening.print("payouts"))
    assert "(Bo 15,000 and Ana 5,000)" in words(evening.print("results"))


def test_a_debt_taken_from_a_prize_is_shown_apart_from_what_changed_hands(evening):
    settings = {"buy_in": 20, "rebuy.price": 30, "payouts": "100"}
    evening.new("register Ana, Bo paid by transfer", "start", "rebuy Ana", "out Bo", **settings)
    evening.do("pay Ana by transfer")
    assert "Prize Less debt Paid Signature 1st Ana $70 $30 $40" in words(evening.print("payouts"))
    assert "Debt taken from the prize $30 Paid out $40" in words(evening.print("payouts", "Ana"))
    receipts = words(evening.print("receipts", "Ana"))
    assert "$20 · Paid by transfer" in receipts and "$30 · Taken from the prize" in receipts
    sheet = words(evening.print("accounts"))
    for part in ("Transfer $40", "Taken from prizes $30", "Ana $50 $20 transfer $70 $30 $40 Paid out"):
        assert part in sheet


def test_the_accounts_give_the_amount_of_each_way_to_pay(evening):
    settings = {"buy_in": 20, "rebuy.price": 30, "payouts": "100"}
    evening.new("register Ana, Bo", "start", "rebuy Ana", "rebuy Bo by card", "out Bo", **settings)
    evening.do("pay Ana by transfer")
    sheet = words(evening.print("accounts"))
    assert "Paid out by transfer $70: Ana $70" in sheet and "cash $20, card $30" in sheet


def test_a_receipt_names_the_part_that_came_off_a_prize(evening):
    evening.new("register Ana owes", "register Bo", "start", "collect Ana amount 5", buy_in=20, payouts="100")
    evening.do("out Bo", "pay Ana by transfer")
    assert "Paid by cash · $15 taken from prize" in words(evening.print("receipts", "Ana"))
