"""The window in the made-up language, on a club whose own names hold no ASCII letter.

Whatever ASCII word is then on screen was written by us and not translated.
"""

from contextlib import contextmanager
from random import Random

import pytest

from tourney.text.catalogues import find_language
from tourney.text.language import current_language, set_usual_language

CLUB = "Клуб Ладья"
NIGHT = "Пятница"
SEASON = "Зима"
PEOPLE = [
    "Анна", "Борис", "Вера", "Глеб", "Дарья", "Егор", "Жанна", "Зоя",
    "Иван", "Кира", "Лев", "Мария", "Νίκος", "Ελένη", "Σοφία", "Пётр",
]  # fmt: skip


@contextmanager
def speaking_pseudo():
    before = current_language()
    set_usual_language(find_language("pseudo"))
    try:
        yield
    finally:
        set_usual_language(before)


def play_to_mid_evening(club, clock):
    """Two finished nights, then tonight's: two tables, two rebuys, add-ons, and the last two people out."""
    club.random = Random(1)  # the draw decides whether a banner asks for a move, and so what fits
    club.set_pref("name", CLUB)
    for week in (1, 2):
        people = PEOPLE[week : week + 6]
        night = _begin(club, f"{NIGHT} {week}", people)
        for name in people[1:]:
            clock.advance(minutes=15)
            night.do(f"out {name} by {people[0]}")
        night.do("settle")
        clock.advance(minutes=7 * 24 * 60 - 75)
    night = _begin(club, NIGHT, PEOPLE)
    for line in (f"rebuy {PEOPLE[1]} by {PEOPLE[0]} paid", f"rebuy {PEOPLE[2]} by {PEOPLE[3]}"):
        clock.advance(minutes=25)
        night.do(line)
    clock.advance(minutes=12)
    night.do(f"addon {', '.join(PEOPLE[:5])}")
    for name in PEOPLE[-2:]:
        clock.advance(minutes=8)
        night.do(f"out {name} by {PEOPLE[0]}")
    return night


def _begin(club, title, people):
    settings = {"bounty": 5, "season": SEASON, "chips": "25,100,500,1000,5000"}
    night = club.new(title, preset="home-rebuy", settings=settings)
    night.do(f"register {', '.join(people)}")
    night.do("start")
    return night


@pytest.fixture
def pseudo(root, club, clock):
    """A driver, like `user`, at the Desk of a 1280x720 window. Use it instead of `app` and `user`."""
    from tests.gui.driver import AnsweredFiles, Driver
    from tourney.gui.app import App
    from tourney.gui.player_screen.speaker import Speaker

    with speaking_pseudo():
        with club.together():
            night = play_to_mid_evening(club, clock)
        app = App(root, club, night)
        app.files = AnsweredFiles()
        app.player_screens.speaker = Speaker(silent=True)
        root.update()
        root.focus_force()
        app.open_at_desk(night)
        yield Driver(app, clock)
        root.update()
        app.destroy()
        root.update()
    if app.bugs:
        raise app.bugs[0]
