import tomllib

from tourney.bundled import bundled
from tourney.planning.chip_sets import chip_set, shipped_cases
from tourney.text import reading_in
from tourney.text.pseudo import Pseudo
from tourney.text.shipped import SHIPPED_WORDS


def test_translators_get_exactly_the_words_of_the_shipped_files():
    files = [tomllib.loads(path.read_text("utf-8")) for path in bundled("data").glob("*/*.toml")]
    words = {file[key] for file in files for key in ("name", "title", "about") if key in file}
    assert {str(message) for message in SHIPPED_WORDS} == words


def test_a_chip_set_is_found_by_its_file_or_either_name():
    english = shipped_cases()["dice-300"].name
    with reading_in(Pseudo()):
        translated = shipped_cases()["dice-300"].name
        assert translated != english
        assert chip_set(english) == chip_set(translated) == chip_set("dice-300")
