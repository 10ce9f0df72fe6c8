"""The figures are worded for each reader, and what is stored is the same for all."""

from tourney.floor.figures import box_totals, settling
from tourney.floor.figures.results import result
from tourney.money.plans import Prize, shared_items
from tourney.text import reading_in
from tourney.text.pseudo import Pseudo


def titles(state):
    books = box_totals.books(state)
    lines = (*books.coming_in, *books.going_out, *books.held)
    return [title for title, _amount in lines] + [gap.title for gap in settling.gaps(state)]


def test_two_readers_of_one_state_each_get_their_own_ledger(night):
    game = night(buy_in="20")
    game.do("register Ana, Bo", "start", "out Bo")
    english = titles(game.state)
    with reading_in(Pseudo()):
        assert titles(game.state) == [Pseudo().translate(title) for title in english]
        assert [gap.kind for gap in settling.gaps(game.state)] == ["pay_out"]
    assert titles(game.state) == english == ["Cash", "Prizes", "Cash", "To pay out"]


def test_a_satellites_seat_is_stored_alike_in_any_language(night):
    with reading_in(Pseudo()):
        game = night(buy_in="20", payouts="seats 40")
        game.do("register Ana, Bo", "start", "out Bo")
        prize = result(game.state).lines[0].prize
        assert (prize.item, prize.item_text) == ("Seat", Pseudo().translate("Seat"))


def test_shared_trophies_are_stored_alike_and_keep_their_names():
    with reading_in(Pseudo()):
        prize = Prize(0, shared_items(["Cup and saucer", "Medal"]))
        assert prize.item == "a share of Cup and saucer and a share of Medal"
        assert "share" not in prize.item_text
        assert "Cup and saucer" in prize.item_text and "Medal" in prize.item_text
    assert prize.item_text == prize.item
