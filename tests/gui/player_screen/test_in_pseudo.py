"""Every page and state of the player screen, in the made-up language."""

import re

import pytest
from msgspec.structs import replace

from tests.gui.inspecting import cut_off, plain_english
from tests.gui.player_screen.test_layout import LOOK, faults, paint, texts
from tests.gui.player_screen.views import with_clock
from tests.gui.pseudo import CLUB, PEOPLE, play_to_mid_evening, speaking_pseudo
from tourney.floor.model.structure import Level
from tourney.gui.player_screen.monitors import find_monitors
from tourney.gui.player_screen.rotation import PAGES
from tourney.gui.screens.settings.player_screen import PlayerScreenSettings
from tourney.views.public_records import Finisher, PublicView, Tally
from tourney.views.public_view import public_view

pytestmark = pytest.mark.long

SIZES = [(1024, 768), (1920, 1080)]


def states(view):
    results = tuple(Finisher(place, name, "$50") for place, name in enumerate(PEOPLE, 1))
    draw = Level(20, 100, 200, game="draw", limit="fixed_limit")
    return {
        "running": view,
        "empty": PublicView(view.name, replace(view.clock, phase="waiting", coming=None)),
        "countdown": with_clock(view, phase="countdown", ends_at=1, registration_open=True),
        "before a break": with_clock(view, break_minutes=10, registration_open=False),
        "break": with_clock(view, level=Level(15, is_break=True), ends_at=1),
        "paused": with_clock(view, phase="paused"),
        "draw": replace(with_clock(view, level=draw), levels=(draw,), draw_rules="pagat"),
        "bubble": replace(view, on_bubble=True, moves=view.seating[:1]),
        "hand for hand": replace(view, hand_for_hand=True, moves=view.seating[:2]),
        "last hands": replace(view, last_hands=3),
        "counted": replace(view, last_hands=0, chip_counts=(Tally(1, PEOPLE[0], 25_000),)),
        "crowded": replace(
            with_clock(view, called_on=PEOPLE[0], called_s=24), moves=view.seating, waiting=tuple(PEOPLE)
        ),
        "finished": replace(with_clock(view, phase="finished"), results=results),
    }


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_no_page_has_plain_english_or_is_cut_off(painter, club, clock, size):
    look = replace(LOOK, club=CLUB, phone_address="http://192.168.1.20:8080/")
    with speaking_pseudo():
        with club.together():
            night = play_to_mid_evening(club, clock)
        for state, view in states(public_view(night)).items():
            for page in PAGES:
                paint(painter, view, page, size, look)
                shown = texts(painter)
                assert [text for text in shown if re.search("[A-Za-z]{2}|…", text)] == [], (state, page)
                assert faults(painter, size) == [], (state, page)


def test_its_settings_have_no_plain_english_and_are_not_cut_off(pseudo):
    screen = pseudo.app.show("settings", tab="player_screen")
    tab = next(each for each in within(screen) if isinstance(each, PlayerScreenSettings))
    monitors = [monitor.name for monitor in find_monitors(tab)]
    assert plain_english(tab, allowed=monitors) == []
    assert cut_off(tab) == []


def within(widget):
    for child in widget.children.values():
        yield child
        yield from within(child)
