from tests.night import levels, register
from tourney.club.sleep_detection import SleepDetector
from tourney.floor.model.settings import Setup


def test_reopened_two_hours_behind_the_window_shows_level_5_and_says_why(app, user, club, clock):
    setup, _ = club.presets.prepare(None, None, {})
    app.open(club.create("Friday", Setup(setup.settings, levels())))
    app.do(register(4))
    app.do("start")
    user.wait(minutes=95)
    app.sleep_detector.close()
    clock.advance(minutes=-120)
    app.sleep_detector = SleepDetector(club)
    user.wait(minutes=1)
    assert "The computer's time went back 2 hours." in user.text
    assert (app.tournament.clock().number, app.tournament.clock().remaining_s) == (5, 14 * 60)
    user.sleep(minutes=120)
    assert (app.tournament.clock().number, app.tournament.clock().remaining_s) == (5, 14 * 60)
    assert "went back" not in user.text and "Away for" not in user.text
