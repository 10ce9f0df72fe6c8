"""The computer's time is wrong for a while. It goes wrong in level 5, with 15 minutes left."""

import json
import time
from contextlib import closing, contextmanager

import pytest

from tests.night import register
from tourney.club.sleep_detection import SleepDetector, time_watch
from tourney.floor.actions.discipline import on_the_clock
from tourney.floor.model.clock import countdown_s

HOUR, YEAR = 60, 365 * 24 * 60
BEHIND = [-10, -HOUR, -2 * HOUR, -20 * YEAR]
AHEAD = [HOUR, 2 * HOUR, YEAR]


class Computer:
    def __init__(self, night, folder):
        self.night, self.folder, self.wrong_by = night, folder, 0

    def uptime(self):
        return self.night.time - self.wrong_by * 60_000

    def set_wrong_by(self, minutes):
        self.night.wait(minutes - self.wrong_by)
        self.wrong_by = minutes

    @contextmanager
    def app(self):
        with (
            self.night.another_process() as club,
            closing(SleepDetector(club, self.uptime, self.folder)) as detector,
        ):
            yield detector, club.tournament()

    def run(self, minutes, *detectors):
        for _ in range(int(minutes * 2)):
            self.night.wait(seconds=30)
            for detector in detectors:
                detector.beat()

    def command(self, *lines):
        """As `tourney do` and `tourney status` go about it."""
        with self.night.another_process() as club:
            tournament = club.tournament()
            time_watch(club, self.uptime, self.folder).look()
            for line in lines:
                tournament.do(line)


@pytest.fixture
def computer(night, tmp_path):
    computer = Computer(night, tmp_path / "state")
    night.begin(register("ABCD"), "start").wait(94)
    with computer.app() as (detector, _):
        computer.run(1, detector)
    assert night.clock == (5, 15 * 60)
    return computer


@pytest.mark.parametrize("minutes", BEHIND)
def test_behind_and_mended_with_the_app_open(night, computer, minutes):
    computer.set_wrong_by(minutes)
    with computer.app() as (detector, tournament):
        assert night.clock == (5, 15 * 60)
        assert detector.time_change(tournament).milliseconds == minutes * 60_000
        computer.run(1, detector)
        assert night.clock == (5, 14 * 60)
        computer.set_wrong_by(0)
        computer.run(1, detector)
        assert night.clock == (5, 13 * 60)
        assert (detector.gap(tournament), detector.time_change(tournament)) == (None, None)
    with computer.app():
        assert night.clock == (5, 13 * 60)


@pytest.mark.parametrize("minutes", BEHIND[1:])
@pytest.mark.parametrize("lines", [(), ("out A",), ("pause", "resume"), ("out A", "undo")])
def test_behind_and_mended_with_the_app_closed(night, computer, minutes, lines):
    computer.set_wrong_by(minutes)
    with computer.app() as (detector, tournament):
        computer.run(1, detector)
        for line in lines:
            tournament.do(line)
    with computer.app():
        assert night.clock == (5, 14 * 60)
    computer.set_wrong_by(0)
    night.wait(3)
    for _ in range(2):
        with computer.app() as (detector, tournament):
            assert (night.clock, detector.gap(tournament).length) == ((5, 11 * 60), 3 * 60_000)
    with computer.app() as (detector, tournament):
        detector.were_paused(tournament)
    assert night.clock == (5, 14 * 60)


def test_a_time_that_is_a_little_behind_and_mended_unseen_leaves_a_question(night, computer):
    computer.set_wrong_by(-10)
    with computer.app():
        pass
    computer.set_wrong_by(0)
    with computer.app() as (detector, tournament):
        detector.were_paused(tournament)
    assert night.clock == (5, 15 * 60)


@pytest.mark.parametrize("minutes", AHEAD)
@pytest.mark.parametrize("answered", [False, True])
@pytest.mark.parametrize("mended", ["open", "closed", "closed, then a command"])
def test_ahead_is_a_question_and_right_once_mended(night, computer, minutes, answered, mended):
    computer.set_wrong_by(minutes)
    with computer.app() as (detector, tournament):
        assert detector.gap(tournament).length == minutes * 60_000
        if answered:
            detector.were_paused(tournament)
        computer.run(1, detector)
        tournament.do("out A")
        if mended == "open":
            computer.set_wrong_by(0)
            detector.beat()
    computer.set_wrong_by(0)
    if "command" in mended:
        computer.command()
    with computer.app() as (detector, tournament):
        assert (night.clock, detector.gap(tournament)) == ((5, 14 * 60), None)


def test_a_second_restart_does_not_lose_the_way_back_from_a_year_ahead(night, computer):
    computer.set_wrong_by(YEAR)
    for _ in range(2):
        with computer.app():
            night.wait(1)
    computer.set_wrong_by(0)
    with computer.app():
        assert night.clock == (5, 13 * 60)


def test_kept_playing_for_a_year_is_taken_back_when_the_time_is_mended(night, computer):
    computer.set_wrong_by(YEAR)
    with computer.app() as (detector, tournament):
        detector.kept_playing(tournament)
        computer.set_wrong_by(0)
        computer.run(1, detector)
    assert night.clock == (5, 14 * 60)


def test_a_late_answer_to_a_year_away_still_goes_back(night, computer):
    computer.set_wrong_by(YEAR)
    with computer.app() as (detector, tournament):
        computer.run(6, detector)
        detector.were_paused(tournament)
    assert night.clock == (5, 15 * 60)


@pytest.mark.parametrize("minutes", [*BEHIND[1:], *AHEAD[1:]])
def test_commands_alone_end_with_the_clock_right(night, computer, minutes):
    computer.set_wrong_by(minutes)
    computer.command("out A")
    night.wait(1)
    computer.command("out B")
    if minutes < 0:
        assert night.clock == (5, 14 * 60)
    computer.set_wrong_by(0)
    for left in (13, 12):
        night.wait(1)
        computer.command()
        assert night.clock == (5, left * 60)


def test_with_no_note_of_the_clock_it_carries_on_from_the_last_action(night, computer, tmp_path):
    night.do("out A")
    computer.folder = tmp_path / "another laptop"
    computer.set_wrong_by(-2 * HOUR)
    with computer.app():
        assert night.clock == (5, 15 * 60)


@pytest.mark.parametrize("minutes", [-2 * HOUR, YEAR])
def test_a_paused_clock_stays_put_and_may_be_resumed_in_the_wrong_time(night, computer, minutes):
    night.do("pause")
    computer.set_wrong_by(minutes)
    with computer.app() as (detector, tournament):
        computer.run(1, detector)
        assert (night.clock, detector.gap(tournament)) == ((5, 15 * 60), None)
        tournament.do("resume")
        computer.run(1, detector)
        computer.set_wrong_by(0)
        computer.run(1, detector)
    assert night.clock == (5, 13 * 60)


@pytest.mark.parametrize("minutes", [-2 * HOUR, 2 * HOUR])
@pytest.mark.parametrize("leader_first", [True, False])
def test_two_copies_follow_a_change_once(night, computer, minutes, leader_first):
    with computer.app() as (first, _), computer.app() as (second, _):
        order = (first, second) if leader_first else (second, first)
        for wrong_by, left in ((minutes, 14), (0, 13)):
            computer.set_wrong_by(wrong_by)
            computer.run(1, *order)
            assert night.clock == (5, left * 60)


@pytest.mark.parametrize("lines", [("out A",), ("pause", "resume")])
def test_a_command_that_notices_before_the_app_is_not_followed_again(night, computer, lines):
    with computer.app() as (detector, _):
        computer.set_wrong_by(-2 * HOUR)
        computer.command(*lines)
        computer.run(1, detector)
    assert night.clock == (5, 14 * 60)


def test_a_true_sleep_is_not_taken_for_a_mended_time(night, computer):
    with computer.app() as (detector, tournament):
        computer.set_wrong_by(-HOUR)
        detector.beat()
        night.wait(HOUR)
        detector.beat()
        assert (night.clock, detector.gap(tournament).length) == ((8, 15 * 60), HOUR * 60_000)


@pytest.mark.parametrize("minutes", [-2 * HOUR, 2 * HOUR])
def test_a_called_clock_keeps_its_seconds(night, computer, minutes):
    with computer.app() as (detector, tournament):
        tournament.do("time A")
        entry, seconds = on_the_clock(tournament.state, night.time)
        night.wait(seconds=10)
        computer.set_wrong_by(minutes)
        detector.beat()
        assert on_the_clock(tournament.state, night.time) == (entry, seconds - 10)


def test_a_clock_called_during_a_pause_does_not_last_for_hours(night, computer):
    night.do("pause", "time A")
    computer.set_wrong_by(-2 * HOUR)
    assert on_the_clock(night.state, night.time) is None


def test_a_planned_start_keeps_its_time_of_day_and_a_leap_past_it_starts_nothing(night, tmp_path):
    computer = Computer(night.begin(register(2), "countdown 10:00"), tmp_path / "state")
    with computer.app() as (detector, tournament):
        for minutes in (-2 * HOUR, 2 * HOUR, 0):
            computer.set_wrong_by(minutes)
            computer.run(1, detector)
        assert countdown_s(tournament.state, night.time) == 7 * 60
        computer.run(7, detector)
        assert tournament.state.started


def test_the_real_commands_carry_on_from_a_log_that_is_two_hours_ahead(night, cli):
    night.time = int(time.time() * 1000) + 25 * 60_000
    night.begin(register("ABC"), "start").wait(95)
    night.do("out A")
    first, second = cli("status", "--json"), cli("do", "pause")
    assert json.loads(first.stdout)["clock"]["level"] == 5
    assert "time went back 2 hours" in first.stderr
    assert (second.stdout[:11], second.stderr) == ("Paused at 1", "")
