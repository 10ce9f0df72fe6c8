"""A pause that tells the room when play resumes."""

from datetime import datetime

import pytest

from tourney.club.club import Club
from tourney.errors import Refused
from tourney.views import clock_words
from tourney.views.public_clock import clock_face
from tourney.web.clock import clock_parts

NOW = int(datetime(2026, 3, 6, 21, 0).timestamp() * 1000)


@pytest.fixture
def night(tmp_path):
    club = Club(tmp_path / "club.tourney", now=lambda: NOW)
    night = club.new("Friday")
    night.do("register Ana, Bo")
    night.do("start")
    yield night
    club.close()


@pytest.mark.parametrize("lines", [["pause until 21:15"], ["pause 15:00"], ["pause", "pause 15"]])
def test_the_tv_and_the_phones_say_when_to_be_back(night, lines):
    for line in lines:
        night.do(line)
    assert night.history(1)[0].text.endswith("back at 21:15")
    assert clock_words.why_stopped(clock_face(night.state, NOW)) == "Paused · back at 21:15"
    assert clock_parts(night.state, NOW)["timer"]["why_stopped"] == "Paused · back at 21:15"
    night.do("resume")
    night.do("pause")
    assert clock_words.why_stopped(clock_face(night.state, NOW)) == "Paused"


@pytest.mark.parametrize("line", ["pause 0", "pause 9999", "pause until 20:55", "pause until", "pause soon"])
def test_a_pause_with_no_sensible_end_is_refused(night, line):
    with pytest.raises(Refused):
        night.do(line)
    assert night.state.status == "running"
