"""Settings → Backups, and the window that opens on a damaged club."""

import shutil

import pytest

from tourney import Club
from tourney.gui.screens.rescue import Rescue
from tourney.store.faults import Damaged, Missing


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


@pytest.fixture
def lost(app, tmp_path, stick):
    """A club that was backed up to a stick, and once more after a second tournament."""
    with Club(tmp_path / "lost.tourney") as club:
        club.new("Friday")
        club.backups.choose_second_folder(stick)
        club.new("Saturday")
        club.backups.make()
    app.pack_forget()
    return club


def rescued(app, user, damage, *buttons):
    rescue = Rescue(app.root, damage)
    rescue.files = app.files
    for button in buttons:
        user.click(button)
    rescue.destroy()
    assert rescue.restored
    with Club(damage.path) as club:
        return [each.name for each in club.tournaments()]


def test_a_second_folder_is_chosen_missed_and_given_up(app, user, club, stick):
    user.answer(stick)
    app.show("settings", "backups")
    user.click("Choose a second folder")
    assert f"Second folder: {stick}, last written on" in user.text and club.backups.listed_in(stick)
    shutil.rmtree(stick)
    user.click("Back up now")
    assert f"{stick} is not there" in user.text and len(user.rows()) == 2
    user.click("Stop copying")
    assert "All backups are on the club's own disk" in user.text


def test_the_rescue_passes_over_damaged_backups_to_the_second_folder(app, user, lost):
    for path in (lost.path, *lost.backups.folder.iterdir()):
        path.write_bytes(b"")
    assert rescued(app, user, Damaged(lost.path), "Restore") == ["Friday"]


def test_the_rescue_looks_in_any_folder(app, user, lost, stick):
    lost.path.write_bytes(b"")
    user.answer(stick.rename(stick.with_name("other drive letter")))
    assert rescued(app, user, Damaged(lost.path), "Look in a folder", "Restore") == ["Friday"]


@pytest.mark.parametrize(("button", "names"), [("Restore", ["Saturday", "Friday"]), ("Start an empty", [])])
def test_a_missing_club_is_restored_or_started_afresh(app, user, lost, button, names):
    lost.path.unlink()
    assert rescued(app, user, Missing(lost.path), button) == names
