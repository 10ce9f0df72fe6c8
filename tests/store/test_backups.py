"""Backups and restores: their order, a second folder, and what the command line says."""

import errno
import os
import shutil
import subprocess
import sys
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from tests.faults.flips import SAMPLE
from tests.night import register
from tests.store.test_nothing_is_lost import posix, sql
from tourney import Club, Refused
from tourney.club import erasing
from tourney.club.jobs import Jobs
from tourney.store import backup_folder, restoring
from tourney.store.backups import KEEP_LATEST, Backups


def tourney(club, *arguments, first="", **environment):
    script = f"{first}\nfrom tourney.cli.main import main; main()"
    command = [sys.executable, "-c", script, "--club", club, *arguments]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment)


def entries(path):
    with Club(path) as club:
        return club.tournament().status()["entries"]


def spoil(path):
    sql(path, "UPDATE action SET at = at + 1")


@pytest.fixture
def set_date(monkeypatch):
    def days_ahead(days):
        class Wrong(datetime):
            @classmethod
            def now(cls, zone):
                return datetime.now(zone) + timedelta(days=days)

        monkeypatch.setattr(backup_folder, "datetime", Wrong)

    return days_ahead


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


def test_the_newest_sound_backup_is_offered_and_restored(night):
    sound = night.begin(register(3)).club.backups.make()
    night.do("register Late")
    spoil(unsound := night.club.backups.make())
    night.club.close()
    night.path.write_bytes(b"")
    refused = tourney(night.path, "status")
    assert refused.returncode == 1 and "damaged" in refused.stderr and str(sound) in refused.stderr
    assert "backup" in tourney(night.path, "restore", unsound).stderr and night.path.read_bytes() == b""
    done = tourney(night.path, "restore")
    assert done.stdout == f"Restored {sound}.\n" and f"Passed over {unsound}" in done.stderr
    assert entries(night.path) == 3


@posix
@pytest.mark.parametrize("is_damaged", [True, False])
def test_a_restore_on_a_full_disk_changes_nothing(night, is_damaged):
    night.begin(register(3)).club.backups.make()
    night.club.close()
    if is_damaged:
        spoil(night.path)
    before = {path: path.read_bytes() for path in night.path.parent.rglob("*") if path.is_file()}
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000))"
    assert "nothing was changed" in tourney(night.path, "restore", first=limit).stderr
    assert {path: path.read_bytes() for path in night.path.parent.rglob("*") if path.is_file()} == before


def test_a_damaged_club_is_put_back_if_the_last_step_fails(night, monkeypatch):
    def replace_file(source, target):
        if source.suffix == ".part":
            raise OSError(errno.ENOSPC, "No space left on device")
        source.replace(target)

    backup = night.begin(register(3)).club.backups.make()
    spoil(night.path)
    damaged = night.path.read_bytes()
    monkeypatch.setattr(restoring, "replace_file", replace_file)
    with pytest.raises(Refused, match="is full"):
        night.club.restore(backup)
    assert night.path.read_bytes() == damaged and not list(night.path.parent.glob("*.damaged-*"))


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows cannot set aside a file that is open")
def test_a_damaged_club_that_is_open_elsewhere_is_restored_only_from_there(night):
    backup = night.begin(register(3)).club.backups.make()
    spoil(night.path)
    with pytest.raises(Refused, match="Another program is holding"):
        Backups(night.path).restore(backup)
    night.club.restore(backup)
    assert entries(night.path) == 3
    assert len(list(night.path.parent.glob("*.damaged-*"))) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot set aside a file that is open")
def test_every_damaged_file_is_kept_and_an_open_club_follows_the_restore(night):
    backup = night.begin(register(3)).club.backups.make()
    for name in ("Late", "Later"):
        spoil(night.path)
        Backups(night.path).restore(backup)
        night.do(f"register {name}")
        assert entries(night.path) == 4
    assert len(list(night.path.parent.glob("*.damaged-*"))) == 2


def test_after_a_refused_restore_the_same_bust_is_not_taken_twice(night):
    night.begin(register(3), "start")
    with night.another_process() as other:
        other.tournament().do("out P1")
    with pytest.raises(Refused, match="no backup"):
        night.club.restore(night.path.with_name("nowhere"))
    with pytest.raises(Refused, match="P1"):
        night.do("out P1")
    assert night.places == {"P1": 3}


def test_restore_understands_the_home_folder(night):
    backup, home = night.begin(register(3)).club.backups.make(), night.path.parent
    for file in ([], [f"~/{backup.relative_to(home)}"]):
        night.do("register Late")
        done = tourney(f"~/{night.path.name}", "restore", *file, HOME=str(home), USERPROFILE=str(home))
        assert (done.returncode, entries(night.path)) == (0, 3)


def test_a_backup_of_format_1_is_restored_and_stays_as_it_is(night, tmp_path):
    backup = Path(shutil.copy(SAMPLE, tmp_path / "old.tourney"))
    with night.another_process() as other:
        night.club.restore(backup)
        other.tournament("Hands").do("announce Pizza")
    night.club.backups.make()
    assert backup.read_bytes() == SAMPLE.read_bytes()


@pytest.mark.parametrize("days", [365, -365])
def test_a_wrong_date_neither_stops_backups_nor_orders_them(night, set_date, days):
    backups = night.begin(register(3)).club.backups
    made = []
    for number in range(KEEP_LATEST + 3):
        set_date(days if number % 2 else 0)
        night.do(f"register New {number}")
        assert backups.is_due()
        made.insert(0, backups.make())
        assert not backups.is_due()
    assert [each.path for each in backups.listed()] == made[:KEEP_LATEST]


def test_an_unnumbered_backup_from_the_future_goes_by_what_it_holds(night):
    backups = night.begin(register(3)).club.backups
    ahead = backups.make().rename(backups.folder / "2999-01-01_120000_000000Z.tourney")
    night.do("register Late")
    later = backups.make().rename(backups.folder / "2020-01-01_120000_000000Z_before-delete.tourney")
    assert [(each.path, each.reason) for each in backups.listed()] == [(later, "before delete"), (ahead, "")]


def test_a_missing_club_is_offered_its_backup(night):
    backup = night.begin(register(3)).club.backups.make()
    night.club.close()
    night.path.unlink()
    said = tourney(night.path, "status").stderr
    assert "is missing" in said and str(backup) in said and not night.path.exists()
    assert tourney(night.path, "restore").returncode == 0 and entries(night.path) == 3


def test_a_new_club_never_pushes_out_the_last_backup_of_the_one_before(night):
    backup = night.begin(register(3)).club.backups.make()
    night.club.close()
    night.path.unlink()
    done = tourney(night.path, "new", "Afresh")
    assert done.returncode == 0 and str(backup.parent) in done.stderr
    for _ in range(KEEP_LATEST + 1):
        Backups(night.path).make()
    assert entries(backup) == 3


def test_the_second_folder_restores_a_club_that_has_nothing_else_left(night, stick, tmp_path):
    night.begin(register(3)).club.close()
    done = tourney(night.path, "backup", "--second-folder", stick)
    assert Path(done.stdout.strip()).is_file() and "last written" in done.stderr
    shutil.rmtree(night.club.backups.folder)
    night.path.write_bytes(b"")
    assert str(stick) in tourney(night.path, "status").stderr
    assert str(stick) in tourney(night.path, "restore").stdout and entries(night.path) == 3
    new_laptop = tmp_path / "laptop" / "club.tourney"
    assert tourney(new_laptop, "restore", stick).returncode == 0 and entries(new_laptop) == 3


def test_an_unplugged_stick_is_mentioned_once_and_catches_up(night, stick):
    backups = night.begin(register(3)).club.backups
    backups.choose_second_folder(stick)
    written, away, jobs = backups.second_folder().written_at, stick.with_name("away"), Jobs(night.club)
    stick.rename(away)
    for name in ("Late", "Later"):
        night.do(f"register {name}")
        jobs.close()
    (said,) = jobs.pump()
    assert f"{stick} is not there" in said and not stick.exists()
    assert backups.second_folder().written_at == written and entries(backups.listed()[0].path) == 5
    away.rename(stick)
    jobs.close()
    assert not jobs.pump() and not backups.second_folder().problem
    assert entries(backups.listed_in(stick)[0].path) == 5


def test_two_clubs_of_one_name_share_a_stick(night, stick, tmp_path):
    night.begin(register(3)).club.backups.choose_second_folder(stick)
    with Club(tmp_path / "other" / night.path.name) as other:
        other.backups.choose_second_folder(stick)
        for _ in range(KEEP_LATEST + 2):
            other.backups.make()
            other.backups.copy_to_second_folder()
    assert sorted(len(list(folder.iterdir())) for folder in stick.iterdir()) == [1, KEEP_LATEST]
    with pytest.raises(Refused, match="several folders"):
        night.club.backups.listed_in(stick)


def test_a_second_folder_that_will_not_do_is_refused(night, stick):
    backups = night.begin(register(3)).club.backups
    for folder, reason in ((stick / "typo", "no folder"), (backups.make().parent, "already there")):
        with pytest.raises(Refused, match=reason):
            backups.choose_second_folder(folder)
    assert backups.second_folder() is None


def test_erasing_a_person_names_the_second_folder(night, stick):
    night.begin(register(3)).club.backups.choose_second_folder(stick)
    assert str(stick) in erasing.erase(night.club, 1)


def test_a_copy_that_went_bad_on_the_stick_is_written_again(night, stick):
    backups = night.begin(register(3)).club.backups
    backups.choose_second_folder(stick)
    spoil(copy := backups.listed_in(stick)[0].path)
    assert backups.copy_to_second_folder() == "" and entries(copy) == 3


def test_a_copy_never_replaces_a_club_or_a_backup(night, tmp_path):
    backups = night.begin(register(3)).club.backups
    for target in (backups.make(), Path(shutil.copy(SAMPLE, tmp_path / "other.tourney"))):
        before = target.read_bytes()
        with pytest.raises(Refused, match="untouched"):
            backups.copy_to(target)
        assert target.read_bytes() == before
