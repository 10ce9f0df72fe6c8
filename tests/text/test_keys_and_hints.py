import pytest

from tourney.hands.speech import hear, readers_vocabulary
from tourney.text import reading_in
from tourney.text.catalogues import find_language
from tourney.text.keys import keys_text


def test_keys_are_named_as_on_the_readers_keyboard():
    keys = ["Ctrl+Shift+Z", "Ctrl+Delete", "+", "Ctrl++"]
    assert list(map(keys_text, keys)) == ["Ctrl+Shift+Z", "Ctrl+Del", "+", "Ctrl++"]
    assert list(map(keys_text, ["Left", "Alt+Up"])) == ["←", "Alt+↑"]
    with reading_in(find_language("de")):
        assert list(map(keys_text, keys)) == ["Strg+Umschalt+Z", "Strg+Entf", "+", "Strg++"]


@pytest.mark.parametrize("code", ["pt_BR", "vi", "es", "de"])
def test_the_hint_for_a_ruling_is_in_the_readers_words_and_is_understood(code):
    with reading_in(find_language(code)):
        action, amount = readers_vocabulary().hint.split(", ")
    assert action != "raise"
    assert (hear(action).action, hear(amount).amount) == ("raise", 5)
