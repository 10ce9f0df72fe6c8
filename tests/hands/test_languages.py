"""People read a hand in their own language; what is stored or exported is the same for all."""

import pytest

from tourney.cards.games import game_name, is_no_limit_holdem
from tourney.errors import Refused
from tourney.hands import Hand, Setup, rulings, story
from tourney.hands.moves import Move
from tourney.hands.phh import write_phh
from tourney.hands.reasons import CLAUSES, SENTENCES, as_sentence, because, note_text
from tourney.text import reading_in
from tourney.text.pseudo import Pseudo


def ruled_hand():
    hand = Hand(Setup({1: 5000, 2: 5000, 3: 5000}, 3, 500, 1000, names={1: "Ana"}))
    ruling = rulings.call_or_raise(hand, chips=[1000, 500], later_chips=[500])
    hand.play(ruling.move)
    hand.play(rulings.dead_hand(hand, 2).move)
    return hand, ruling


def test_moves_and_histories_are_the_same_in_every_language():
    english, english_ruling = ruled_hand()
    with reading_in(Pseudo()):
        hand, ruling = ruled_hand()
        history, told = write_phh(hand), story.story(hand)
    assert hand.moves == english.moves
    assert history == write_phh(english)
    assert ruling.reason != english_ruling.reason
    assert not set(told) & set(story.story(english))


def test_a_reason_of_several_clauses_is_one_sentence():
    assert ruled_hand()[1].reason == (
        "A second motion is a string bet and goes back (TDA 2024 Rule 42), and half a minimum raise "
        "or more on top is a raise (TDA 2024 Rule 43), made up to the minimum of 2,000."
    )


@pytest.mark.parametrize("causes", [rulings.MISDEALS, rulings.DEAD_HANDS])
def test_causes_are_text_worded_when_read(causes):
    english = dict(causes)
    with reading_in(Pseudo()):
        assert all(type(text) is str and text != english[key] for key, text in causes.items())


def test_an_enormous_bet_is_refused_with_all_its_digits():
    hand = Hand(Setup({1: 100, 2: 100}, 1, 5, 10))
    with pytest.raises(Refused, match=f"cannot raise to {10**40 + 1:,}"):
        hand.raise_to(10**40 + 1)


def test_a_game_is_named_with_its_limit():
    assert game_name("draw", "fixed_limit") == "Limit Five Card Draw"
    assert is_no_limit_holdem("holdem", "no_limit")
    assert not is_no_limit_holdem("holdem", "pot_limit")
    assert not is_no_limit_holdem("draw", "no_limit")


class German(Pseudo):
    """It groups thousands with a full stop."""

    locale = "de"


def test_a_stored_hand_tells_its_rulings_in_the_reader_s_language():
    played, _ruling = ruled_hand()
    stored = Hand(played.setup, [Move.from_plain(move.to_plain()) for move in played.moves])
    with reading_in(German()):
        told, reason = "\n".join(story.story(stored)), ruled_hand()[1].reason
        assert reason in told and "2.000" in reason
        assert rulings.DEAD_HANDS["director"] in told


def every_reason():
    slots = {"name": "Li, {chips} (2)", "chips": 12_500}
    clauses = [because(key, reason=because("said.all_in"), **slots) for key in CLAUSES]
    return [*(because(key, **slots) for key in SENTENCES), *map(as_sentence, clauses)]


def test_every_reason_is_known_again_from_its_english():
    notes = every_reason()
    with reading_in(German()):
        assert [note_text(note) for note in notes] == every_reason()


@pytest.mark.parametrize(
    "typed", ["Fold", ".", "Play on {name}.", "Bo's bet, made up to the minimum of 200."]
)
def test_a_typed_decision_stays_as_typed(typed):
    with reading_in(Pseudo()):
        assert note_text(typed) == typed
