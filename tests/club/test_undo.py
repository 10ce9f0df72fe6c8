"""What undo reaches, and what it passes over."""

import pytest

from tests.night import Night, register
from tourney import Refused
from tourney.exchange.tournament_file import import_tournament, write_tournament
from tourney.store import tournaments as stored
from tourney.store.tournaments import LogRow


@pytest.mark.parametrize("line", ["announce Pizza", "announce off", "time P2", "time off", "dismiss"])
def test_undo_takes_back_a_message_and_leaves_the_bust(night, line):
    before = night.begin(register(10), "start", "announce Hello", "time P3", "out P1", "balance").state
    [said] = night.do(line)
    after = night.state
    assert after != before
    assert (night.do("undo"), night.state) == ([f"Undid: {said}"], before)
    night.do("redo")
    assert night.state == after


def test_a_message_ends_the_redo_of_a_message_only(night):
    night.begin(register("ABC"), "start", "out A", "announce One", "undo", "undo", "announce Two", "redo")
    assert (night.places, night.state.announcement) == ({"A": 3}, "Two")
    with pytest.raises(Refused, match="nothing to redo"):
        night.do("redo")


def test_an_older_log_whose_undo_passed_over_messages_replays_as_it_did(night, tmp_path):
    night.begin(register("ABCD"), "start", "out A", "out B", "announce Pizza", "time C")
    first, second = (row.id for row in night.tournament.standing_rows()[-4:-2])
    with night.club.file.writing():
        for kind, target in (("undo", second), ("undo", first), ("redo", first)):
            stored.append(
                night.club.file, night.tournament.id, LogRow(0, night.time, kind, target, "", "", ())
            )
    night.tournament.reread(whole=True)
    assert (night.places, night.state.announcement) == ({"A": 4}, "Pizza")
    assert night.state.clock_called

    write_tournament(night.tournament, tmp_path / "old.tournament")
    with Night(tmp_path / "other.tourney").club as other:
        other.new("Earlier")
        import_tournament(other, tmp_path / "old.tournament")
        assert other.tournament("Friday").state == night.state

    night.do("redo")
    assert night.places == {"A": 4, "B": 3}


def test_undo_goes_back_through_more_actions_than_there_are_kept_states(night):
    night.club.file.db.pragma("synchronous", 0)
    night.begin(register("ABC"), "start", rebuy__price=10)
    states = []
    for _ in range(170):
        states.append(night.state)
        night.do("rebuy A by B")
    for state in reversed(states):
        night.do("undo")
        assert night.state == state
