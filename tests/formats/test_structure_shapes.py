"""Made-up structures in the shapes that hosts, casinos and other clocks use, each with its right reading.

In `shapes/`, a case starts with `=== name => reading`. A level is `small/big/ante@minutes`, then whatever
differs from no-limit Hold'em; `|10|` is a break, and `refused: words` a refusal. `→` stands for a tab.
"""

import re
from pathlib import Path

import pytest

from tourney.errors import Refused
from tourney.formats.structures.structure_files import parse_structure, read_structure

CASES = {
    name: (reading, text.replace("→", "\t"))
    for path in sorted(Path(__file__).with_name("shapes").glob("*.txt"))
    for name, reading, text in re.findall(
        r"(?ms)^=== (.*?) => (.*?)\n(.*?)(?=^=== |\Z)", path.read_text("utf-8")
    )
}


def written(level):
    if level.is_break:
        return f"|{level.minutes}|"
    text = f"{level.small_blind}/{level.big_blind}"
    if level.ante:
        text += f"/{level.ante}"
    text += f"@{level.hands}hands" if level.hands else f"@{level.minutes}"
    if level.game != "holdem":
        text += f",{level.game}"
    if level.limit == "pot_limit":
        text += ",pot"
    if level.limit == "fixed_limit":
        text += ",{}-{}".format(*level.bets)
    if level.bring_in or level.button_blind:
        text += f",+{level.bring_in or level.button_blind}"
    return text


@pytest.mark.parametrize("name", CASES)
def test_shape(name):
    reading, text = CASES[name]
    if reading.startswith("refused: "):
        with pytest.raises(Refused, match=reading.removeprefix("refused: ")):
            parse_structure(text)
    else:
        assert " ".join(map(written, parse_structure(text).levels)) == reading


@pytest.mark.parametrize(("title", "game"), [("", "razz"), ("Stud Hi-Lo\n", "stud_hilo")])
def test_the_files_name_gives_the_stud_game_unless_its_text_does(tmp_path, title, game):
    path = tmp_path / "razz.csv"
    path.write_text(f"{title}Ante,Bring-in,Limits\n100,200,500-1000\n200,300,1000-2000\n")
    assert {level.game for level in read_structure(path).levels} == {game}


def test_numbers_and_games_anywhere_on_the_page_are_reported():
    notes = parse_structure(
        "<table><tr><td>Green<td>25<tr><td>Black<td>100</table><p>15 minute levels</p>"
        "<table><tr><th>SB<th>BB<tr><td>25<td>50<tr><td>50<td>100</table>"
        "<h2>Also</h2><p>The final table plays Omaha</p><p>Stack 5000</p>"
    ).notes
    left_out = '"The final table plays Omaha", "Green 25", "Black 100" and "Stack 5000"'
    assert f"Left out around the table: {left_out}." in notes


def test_what_was_read_is_not_reported_as_left_out():
    for text in (
        '{"levels": {"1": {"sb": 25, "bb": 50}, "2": {"sb": 50, "bb": 100}}}',
        '{"smallBlinds": [25, 50, 75, 100], "bigBlinds": [50, 100, 150, 200]}',
        "Start,End,SB,BB\n19:00,19:20,25,50\n19:20,19:40,50,100",
    ):
        assert "left out" not in " ".join(parse_structure(text).notes).lower()


def test_a_game_that_is_not_known_is_reported():
    read = parse_structure('{"game": "Pineapple", "levels": [{"sb": 25, "bb": 50}, {"sb": 50, "bb": 100}]}')
    assert 'Left out around the table: "game: Pineapple".' in read.notes
