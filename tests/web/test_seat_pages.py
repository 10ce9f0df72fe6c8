"""What the phones are sent and may send, without a server between."""

from random import Random

import pytest

from tests.club.play.felt import CALL, FOLD, chips, finish_folding, sit, stack_the_deck
from tests.club.play.test_fairness import level_of
from tourney import Refused
from tourney.cards.games import DEALT_GAMES
from tourney.hands.moves import Move
from tourney.views.moments import latest_moment
from tourney.views.to_do import notices
from tourney.web.keys import Key
from tourney.web.seat import SeatOrder, Seats

DEAL = Move("deal")


class Phones:
    def __init__(self, night):
        self.night, self.seats = night, Seats(night.club)

    def key(self, name):
        state = self.night.state
        player = next(each for each in state.latest if state.player_name(each) == name)
        return Key("", "seat", 0, self.night.club.tournaments()[0].uid, player)

    def page(self, name):
        return self.seats.page(self.key(name))

    def tap(self, name, do, **more):
        return self.seats.act(self.key(name), SeatOrder("id", self.page(name)["turn"], do, **more))


def tap_something(phones, name, random):
    page = phones.page(name)
    hand, award = page["hand"], page["award"]
    if award:
        phones.tap(name, "award", seats=(award.players[0][0],))
    elif page["open"] and random.random() < 0.3:
        phones.tap(name, "open")
    elif page["deal"] and not page["deals_afresh"]:
        phones.tap(name, "deal")
    elif hand.draws:
        own = next(chair.cards for chair in page["table"].chairs if chair.seat == hand.seat)
        phones.tap(name, "discard", amount=2, cards=tuple(card for card in own[:2] if card != "??"))
    elif hand.buttons:
        buttons = [each for each in hand.buttons if each.do not in ("fold", "muck")]
        [button] = random.choices(buttons, [8, 1, 1][: len(buttons)])
        phones.tap(name, button.do, amount=button.amount or (hand.sizing.least if hand.sizing else 0))


@pytest.mark.parametrize("mode", ["dealt", "real"])
@pytest.mark.parametrize("game", DEALT_GAMES)
def test_every_game_is_played_to_its_showdown_with_only_the_phones_buttons(night, game, mode):
    play = sit(night, "ABC", mode=mode, structure=(level_of(game),))
    phones, random = Phones(night), Random(2)
    phones.tap("A", "deal")
    for name in "ABC" * 40:
        if not play.current.settled:
            tap_something(phones, name, random)
    assert play.current.hand.ending == "showdown" and sum(chips(night).values()) == 30_000
    assert phones.seats.past_hands(phones.key("A"))[0].results == list(phones.page("B")["table"].results)


def test_a_player_who_is_moved_sees_their_own_result_and_then_the_move(night, monkeypatch):
    stack_the_deck(monkeypatch, "7s2d", "AsAd", "8c3d", "9c4d", then="2c KhQd9s 3c Jh 4c 5d")
    one, two = sit(night, "ABCD", "EFGH", mode="dealt", seats=4, auto_balance=True, final_table=3)
    phones = Phones(night)
    two.deal()
    finish_folding(two)
    one.deal()
    finish_folding(one)
    for name in "GH":
        night.do(f"forfeit {name}", override="gone")
    [mover] = [name for name in "ABCD" if night.seats[name][0] == 2]
    page = phones.page(mover)
    assert (page["table"].table, page["table"].number) == (1, 2) and page["table"].results
    assert page["moved"].startswith("You move to table 2")
    phones.tap(mover, "deal")
    assert (phones.page(mover)["table"].table, phones.page(mover)["moved"]) == (2, "")


def test_an_undone_knockout_shows_one_stack_each_and_can_be_let_stand(night, monkeypatch):
    stack_the_deck(monkeypatch, "AsAd", "8c3d", "7s2d", then="2c KhQd9s 3c Jh 4c 5d")
    play, phones = sit(night, "ABC", mode="dealt", rebuy__price=10), Phones(night)
    play.deal()
    play.play_all([Move("raise", amount=10_000), CALL, FOLD, DEAL, DEAL, DEAL])
    night.do("undo")
    page = phones.page("A")
    assert [chair.stack_text for chair in page["table"].chairs] == ["All in", "All in", "9,950"]
    assert "taken back" in page["table"].ruling and page["deal"] == "Let the result stand"
    phones.tap("C", "deal")
    assert phones.page("A")["note"] == "You are out, unless you buy back in."

    [offer] = phones.page("A")["buy"]
    phones.tap("A", "buy", kind=offer.kind)
    [notice] = [each for each in notices(night.state, night.club.now()) if "asks" in each.headline]
    assert "A" not in chips(night)
    page = phones.page("B")
    assert (page["table"].requests, page["deal"]) == ("A asks for a rebuy.", "Deal without A")
    assert latest_moment(night.state).headline == "A is out"
    with pytest.raises(Refused, match="not on offer"):
        phones.tap("A", "buy", kind="addon")
    night.do(notice.command)
    assert chips(night)["A"] == 10_000 and not night.state.asked_to_buy


def test_sitting_out_coming_back_and_calling_the_clock(night):
    play, phones = sit(night, "ABC", mode="dealt"), Phones(night)
    play.deal()
    phones.tap("A", "sit_out")
    assert play.current.hand.to_act == 2 and "sitting out" in phones.page("A")["note"]
    phones.tap("A", "back")
    phones.tap("A", "clock")
    assert phones.page("C")["table"].deadline == night.club.now() + 30_000
    with pytest.raises(Refused, match="cannot be called"):
        phones.tap("C", "clock")
    phones.tap("B", "fold")
    phones.tap("C", "reveal")
    assert "??" not in phones.page("A")["table"].chairs[2].cards
    phones.tap("A", "deal")
    assert len(play.current.hand.live) == 3
    assert phones.page("A")["last_hand"] == "Last hand: C wins the pot of 50 unopposed"


def test_a_phone_says_what_its_player_owes_or_really_gets(night):
    night.begin("register A, B, C owes", "start", "out C", "out B", buy_in=15)
    phones = Phones(night)
    assert phones.page("C")["balance"] == "You owe $15 for this game."
    assert phones.page("A")["balance"] == "You get $30, after the $15 that you owe."
