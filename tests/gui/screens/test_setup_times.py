"""When the night starts and must end."""

from datetime import datetime

import pytest

from tourney.errors import Refused
from tourney.gui.screens.setup.preview import Timetable
from tourney.gui.screens.setup.times import HOUR, finish_in, start_in
from tourney.text.dates import time_of_day


@pytest.mark.parametrize("by_itself", [False, True])
def test_a_start_and_a_finish_design_the_night_and_the_clock_waits_unless_told(app, user, clock, by_itself):
    start = clock() + HOUR // 2
    user.press("Ctrl+N")
    user.paste("Ana, Bo, Chen, Devi, Eli, Femi")
    user.fill("start", time_of_day(start))
    user.fill("done_by", time_of_day(start + 3 * HOUR))
    assert "The clock waits for me" in user.text
    rows = user.all(Timetable)[0].rows
    last = [row for row in rows if not row.spare][-1]
    assert rows[0].starts == start and start + 2 * HOUR < last.starts <= start + 3 * HOUR
    if by_itself:
        user.fill("starts_itself", "The clock starts by itself")
    user.click("Create")
    assert app.tournament.state.starts_at == (start if by_itself else None)


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("14/3 12:00", "Mar 14, 2027 19:30"),
        ("2026-02-30 12:00", "Write a day"),
        ("2020-01-01 7pm", "coming ten"),
    ],
)
def test_a_start_that_cannot_be_is_refused(clock, text, refusal):
    with pytest.raises(Refused, match=refusal):
        start_in(text, clock())


@pytest.mark.parametrize("text", ["2026-03-14 12pm", "14 Mar 2026, 12:00", "March 14, 2026 12 PM"])
def test_a_start_on_another_day(clock, text):
    assert start_in(text, clock()) == datetime(2026, 3, 14, 12).astimezone().timestamp() * 1000


def test_a_start_that_has_just_passed_is_now(clock):
    assert start_in(time_of_day(clock() - HOUR // 4), clock()) == clock()


@pytest.mark.parametrize("text", ["23:00", "11:00", "11", "2300", "11pm", "11:00\u202fPM"])
def test_a_finish_is_that_evening(text):
    start = int(datetime(2026, 3, 6, 19).astimezone().timestamp() * 1000)
    assert finish_in(text, start) == start + 4 * HOUR
    with pytest.raises(Refused, match="within 14 hours"):
        finish_in("15:00", start)
