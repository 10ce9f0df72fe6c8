import random

import pytest

from tests.night import register
from tourney import NeedsOverride, Refused
from tourney.club.actions.commands import COMMANDS, completions
from tourney.club.actions.phrase import KEYWORDS, quoted
from tourney.views.full_history import full_history

NAMES = [
    "Ana",
    "Anabel",
    "Łukasz Nowak",
    "Nguyễn Thảo",
    "Li, Chen",
    "Stand by Me",
    "Player 1",
    "Player 10",
    "O'Brien",
]
ODD_WORDS = [
    "off", "on", ",", '"', "'", "=", "card", "amount", "keep", "up", "add", "day", "Ana", "luk", "0", "1",
    "2-5", "1-1", "-5", "+1:00", "99999999999999999999", "1,000", "²", "٣", "icm", "seats", "\0",
]  # fmt: skip


@pytest.fixture
def field(night):
    return night.begin(register(map(quoted, NAMES)), "start")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("ana", "Ana"),
        ("anab", "Anabel"),
        ("LUK", "Łukasz Nowak"),
        ("nowak", "Łukasz Nowak"),
        ("nguyen th", "Nguyễn Thảo"),
        ('"Li, Chen"', "Li, Chen"),
        ("“li, c”", "Li, Chen"),
        ("'Stand by Me'", "Stand by Me"),
        ("Player 1", "Player 1"),
        ("Player 10", "Player 10"),
        ("Player 1 5,000", "Player 1"),
        ("o’b", "O'Brien"),
    ],
)
def test_names_are_found_as_people_type_them(field, typed, name):
    field.do(f"OUT  {typed}")
    assert field.places == {name: 9}


def test_a_beginning_that_fits_two_is_not_guessed(field):
    with pytest.raises(Refused, match="could be Ana or Anabel"):
        field.do("out an")


def test_an_exact_name_wins_even_when_that_player_is_out(field):
    field.do("out Ana")
    with pytest.raises(Refused, match="Ana is already out"):
        field.do("out Ana")


def test_johnny_twice_asks_whether_they_are_one_person(night):
    night.begin("register johnny")
    with pytest.raises(NeedsOverride, match="different person"):
        night.do("register Johnny")
    with pytest.raises(Refused, match="already registered"):
        night.do("register johnny", override="the same spelling is the same person")
    night.do("register Johnny", override="two people")
    night.do("register another Johnny", "start", "out Johnny (2)")
    assert list(night.column("place").items()) == [("johnny", None), ("Johnny", None), ("Johnny (2)", 3)]


def test_an_override_for_coming_late_does_not_also_make_a_namesake(night):
    night.begin("register Ana, Bo", "start", "level 5")
    with pytest.raises(Refused, match="another"):
        night.do("register bo", override="late")


def test_a_keyword_where_a_name_should_be_is_asked_about(night):
    with pytest.raises(Refused, match='Is "Owes" a name'):
        night.begin("register Ana, Owes")


def test_a_regular_is_known_again_but_an_undone_typo_is_forgotten(night):
    night.begin("register José", "register dave", "undo")
    night.begin("register jose, Dave, Jos")
    assert list(night.column("place")) == ["José", "Dave", "Jos"]
    assert [person.name for person in night.club.roster.regulars()] == ["Dave", "Jos", "José"]


def test_a_refused_list_registers_nobody(night):
    night.begin("register Ana")
    with pytest.raises(Refused):
        night.do("register Bo, Ana")
    assert (night.status["entries"], len(night.club.roster.people)) == (1, 1)


def test_a_preview_changes_nothing_and_shows_no_draw(field):
    before = field.state
    assert field.tournament.preview("out luk by ana").text == "Łukasz Nowak out 9th, by Ana"
    assert field.tournament.preview("register Late").text == "Late registered, $20"
    assert isinstance(field.tournament.preview("rebuy ana").refusal, NeedsOverride)
    assert (field.state is before, len(field.club.roster.people)) == (True, len(NAMES))


def test_the_full_history_names_everyone(night):
    night.begin(register(20), "start", "out P3 by P4")
    _, registered, started, out = (line.text for line in full_history(night.tournament))
    assert "and 13 more" in registered and "; P20" in registered
    assert "P20 table {}, seat {}".format(*night.seats["P20"]) in started
    assert out == "P3 out 20th, by P4"


def test_completion(field):
    assert completions(field.tournament, "reb") == ["rebuy "]
    assert completions(field.tournament, "out Ana by li") == ['out Ana by "Li, Chen"']
    assert completions(field.tournament, "out tha") == ["out Nguyễn Thảo"]


def test_any_line_is_done_or_plainly_refused(field):
    words = [*KEYWORDS, *ODD_WORDS]
    rng, outcomes = random.Random(5), set()
    for _ in range(4000):
        line = " ".join([rng.choice(list(COMMANDS)), *rng.choices(words, k=rng.randrange(5))])
        preview = field.tournament.preview(line)
        completions(field.tournament, line)
        assert preview.text and "\n" not in preview.text
        outcomes.add(preview.refusal is None)
    assert outcomes == {True, False}
