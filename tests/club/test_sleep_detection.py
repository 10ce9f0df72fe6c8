import pytest

from tests.night import register
from tourney.club.jobs import FailureTexts, Jobs
from tourney.club.sleep_detection import SleepDetector
from tourney.text import Message


@pytest.fixture
def app(night, tmp_path):
    """Starts a detector as the app does; `night.set_by` is how far the computer's time has been set."""
    night.set_by, beats = 0, []

    def start(club=None):
        beats.append(SleepDetector(club or night.club, lambda: night.time - night.set_by, tmp_path / "state"))
        return beats[-1]

    yield start
    for beat in beats:
        beat.close()


def run(night, detector, seconds):
    for _ in range(seconds // 10):
        night.wait(seconds=10)
        detector.beat()


def test_after_a_sleep_the_clock_has_kept_time_and_one_click_goes_back(night, app):
    night.begin(register(2), "start")
    detector = app()
    run(night, detector, 120)
    assert detector.gap(night.tournament) is None
    night.wait(16)
    detector.beat()
    assert night.clock == (1, 2 * 60)
    detector.were_paused(night.tournament)
    assert (night.clock, detector.gap(night.tournament)) == ((1, 18 * 60), None)


def test_a_late_answer_gives_back_the_gap_and_not_the_play_since(night, app):
    night.begin(register(2), "start")
    detector = app()
    night.wait(12)
    detector.beat()
    run(night, detector, 23 * 60)
    assert night.clock == (2, 5 * 60)
    detector.were_paused(night.tournament)
    assert night.clock == (2, 17 * 60)


def test_the_gap_is_offered_after_a_restart_until_it_is_answered(night, app):
    night.begin(register(2), "start")
    first = app()
    run(night, first, 60)
    first.close()
    night.wait(30)
    app().close()
    third = app()
    assert third.gap(night.tournament).remaining == 19 * 60_000
    third.kept_playing(night.tournament)
    assert (night.clock, third.gap(night.tournament)) == ((2, 9 * 60), None)


@pytest.mark.parametrize("minutes", [60, -60])
def test_a_level_keeps_its_length_when_the_time_is_set(night, app, minutes):
    night.begin(register(2), "start")
    detector = app()
    run(night, detector, 60)
    night.wait(minutes)
    night.set_by = minutes * 60_000
    run(night, detector, 60)
    assert (night.clock, detector.gap(night.tournament)) == ((1, 18 * 60), None)


def test_of_two_copies_one_leads_and_the_other_takes_over(night, app):
    night.begin(register(2), "start")
    with night.another_process() as other:
        first, second = app(), app(other)
        night.wait(seconds=5)
        second.beat()
        assert (first.leads, second.leads) == (True, False)
        assert other.tournament().status()["clock"] == night.status["clock"]
        first.close()
        second.beat()
        assert second.leads


def test_a_countdown_starts_the_clock_but_not_after_a_sleep(night, app):
    detector = app()
    night.begin(register(2), "countdown 0:30")
    run(night, detector, 30)
    assert night.status["state"] == "running"
    night.begin(register(2), "countdown 0:30").wait(60)
    detector.beat()
    assert night.status["state"] == "registering"


def test_a_failing_job_is_reported_and_starves_no_other(night):
    night.begin(register(2))
    jobs, ran = Jobs(night.club), []
    failed = FailureTexts(
        Message("The sum failed. {refusal}"),
        Message("The sum failed because of a bug in tourney, which has been logged."),
    )
    jobs.every(60, failed, lambda: 1 / 0)
    jobs.every(60, failed, lambda: ran.append(True))
    jobs.scheduler.run_all()
    assert (ran, [failure[:14] for failure in jobs.pump()]) == ([True], ["The sum failed"])
    jobs.close()
    assert len(night.club.backups.listed()) == 1
