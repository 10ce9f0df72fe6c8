"""What the phones say as games change, time runs out and hands are shown down."""

import pytest

from tests.club.play.felt import CALL, DEAL, finish_folding, sit, stack_the_deck
from tests.club.play.test_fairness import level_of
from tests.web.test_seat_pages import Phones
from tourney import Refused
from tourney.hands import story
from tourney.hands.moves import Move
from tourney.web.seat import SeatOrder


def to_showdown(play):
    play.deal()
    while play.current.hand.phase != "showdown":
        play.play(CALL if play.current.hand.phase == "betting" else Move("discard"))


@pytest.mark.parametrize("games", ["holdem, stud", "holdem, stud, razz"])
def test_the_button_waits_through_stud_and_each_game_is_announced(night, games):
    play, phones = sit(night, "ABC", mode="dealt"), Phones(night)
    night.do("set games.change=1", f"set games={games.replace(' ', '')}")
    buttons = []
    while len(buttons) < 4:
        play.deal()
        if play.current.hand.setup.game == "holdem":
            buttons.append(play.current.hand.setup.button)
        assert phones.page("A")["game_news"].startswith("New game: ") == (play.current.record.number > 1)
        play.play(CALL)
        finish_folding(play)
    assert buttons == [1, 2, 3, 1]
    assert phones.page("A")["game_news"] == "Next hand: Limit Stud"


def test_only_a_hand_that_could_win_is_asked_about_and_a_reopened_muck_is_told(night, monkeypatch):
    stack_the_deck(monkeypatch, "KsKd", "7s2d", "AsAd", then="2c Qh8d9c 3c Jh 4c 4d")
    play, phones = sit(night, "ABC", mode="dealt"), Phones(night)
    to_showdown(play)
    phones.tap("B", "show")
    assert phones.page("A")["table"].explanations == ("To beat: a pair of kings",)
    assert [(each.do, each.question) for each in phones.page("C")["hand"].buttons] == [
        ("muck", ""),
        ("show", ""),
    ]
    phones.tap("C", "muck")
    assert "Throw it away?" in phones.page("A")["hand"].buttons[0].question
    phones.tap("A", "muck")
    play.reopen()
    assert "reopened the hand" in phones.page("C")["table"].ruling
    phones.tap("A", "show")
    phones.tap("A", "deal")
    assert [(row.name, len(row.cards)) for row in phones.page("C")["last_cards"]] == [
        ("", 5),
        ("B", 2),
        ("A", 2),
    ]


@pytest.mark.parametrize(("river", "low"), [("5d", {"As", "2d", "8d", "7c", "5d"}), ("Td", set())])
def test_a_split_pot_tells_the_low_from_the_high(night, monkeypatch, river, low):
    stack_the_deck(monkeypatch, "As2dKsKd", "QsQd9h9s", then=f"2c Kh8d7c 3c Kc 4c {river}")
    play = sit(night, "AB", mode="dealt", structure=(level_of("omaha_hilo"),))
    to_showdown(play)
    play.play_all([Move("show")] * 2)
    table = Phones(night).page("A")["table"]
    assert set(table.low_cards) == low and not {"As", "2d"} & set(table.high_cards)
    assert table.chairs[0].says.endswith("no low")
    assert any(line.startswith("A low needs") for line in table.explanations) == (not low)


def test_a_stud_all_in_is_told_in_the_order_of_its_cards(night):
    play = sit(night, "AB", mode="dealt", structure=(level_of("stud"),))
    night.do("chips A 19940, B 60")
    play.deal()
    play.play_all([Move("raise", amount=50), CALL, *[DEAL] * 4])
    lines = story.story(play.current.hand)
    assert [len(line.split()[2:]) for line in lines if " shows " in line] == [3, 3]
    assert any(line.startswith("Seventh street: ") for line in lines)


def test_a_time_out_names_the_player_and_a_draw_stays_in_view(night):
    play = sit(night, "AB", mode="dealt", structure=(level_of("draw"),), turn_seconds=20)
    play.deal()
    play.play_all([CALL, CALL])
    night.wait(seconds=20)
    play.run_out_clock()
    play.play(Move("discard"))
    page = Phones(night).page("A")
    assert page["time_out"] == "B ran out of time, and so stands pat (TDA 2024 Rule 29)."
    assert (page["table"].to_act, page["table"].chairs[1].says) == (2, "stands pat")


def test_the_showdown_stays_when_two_ask_for_the_river(night):
    play, phones = sit(night, "AB", mode="dealt", stacks=(15_000, 5_000), rebuy__price=10), Phones(night)
    play.deal()
    play.play_all([Move("raise", amount=5_000), CALL, DEAL, DEAL])
    both_tap = SeatOrder("id", play.turn, "deal")
    phones.seats.act(phones.key("A"), both_tap)
    with pytest.raises(Refused, match=r"moved on|not at a table"):
        phones.seats.act(phones.key("B"), both_tap)
    assert phones.page("A")["table"].number == 1 and phones.page("B")["table"].results


def test_a_draw_is_numbered_and_stays_through_the_betting_but_the_last_hand_does_not(night):
    play, phones = sit(night, "AB", mode="dealt"), Phones(night)
    night.do("set games.change=1", "set games=holdem,badugi")
    play.deal()
    play.play_all([CALL, CALL, *[DEAL, CALL, CALL] * 3, Move("show"), Move("show")])
    play.deal()
    page = phones.page("A")
    assert page["last_hand"] and not page["last_cards"]
    assert (page["table"].stage, page["rows"][0].strip) == (
        "3 draws to come",
        "Bets 100 / 200 · blinds 50 / 100",
    )
    play.play_all([CALL, CALL])
    assert (phones.page("A")["table"].stage, phones.page("A")["last_hand"]) == ("Draw 1 of 3", "")
    play.play_all([Move("discard", cards=play.current.hand.queue[0].cards[:2]), Move("discard")])
    play.play(Move("raise", amount=100))
    assert {(chair.says, chair.drew) for chair in phones.page("A")["table"].chairs} == {
        ("Bet", "drew 2"),
        ("stands pat", "stands pat"),
    }


def test_the_list_of_levels_is_the_same_in_every_game_of_a_mix(night):
    sit(night, "AB", mode="dealt")
    night.do("set games.change=1", "set games=holdem,stud")
    for _game in range(2):
        row = Phones(night).page("A")["rows"][0]
        assert (row.listed, row.listed_detail) == ("25 / 50", "limit games: bets 100 / 200")
        night.do("next game")
