"""Damage is noticed, whatever it hits, and what is sound is never taken for damaged."""

import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from tests.faults import flips
from tests.night import register
from tests.store.test_nothing_is_lost import posix, sql
from tourney import Club, Refused
from tourney.club import erasing
from tourney.club.roster import Person
from tourney.store import club_file, migrations
from tourney.store.backups import Backups
from tourney.store.club_file import ClubFile
from tourney.store.faults import Damaged


@pytest.fixture(params=["whole", "in parts"])
def either_size(request, monkeypatch):
    if request.param == "in parts":
        monkeypatch.setattr(club_file, "CHECK_WHOLE_UP_TO", 0)


@pytest.fixture
def sample(tmp_path):
    path = Path(shutil.copy(flips.SAMPLE, tmp_path))
    Club(path).close()
    return path


def test_a_flipped_bit_is_noticed_or_harmless(either_size):
    tally = flips.run(seed=1, flips=50)
    assert set(tally) <= {"damaged", "harmless"} and tally["damaged"] > 35


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE action SET at = at + 1 WHERE id = 3",
        "DELETE FROM action WHERE id = (SELECT max(id) FROM action)",
        "UPDATE action SET tournament = 2 WHERE id = (SELECT max(id) FROM action WHERE tournament = 1)",
        "UPDATE tournament SET result = NULL",
        "UPDATE tournament SET players = players + 1",
        "UPDATE hand SET moves = CAST('[]' AS BLOB)",
        "UPDATE player SET merged_into = 2 WHERE id = 1",
        "UPDATE player SET name = CAST(name AS BLOB) WHERE id = 1",
        "DELETE FROM attendance WHERE player = 1",
        "DELETE FROM document WHERE kind = 'season'",
        "ALTER TABLE player RENAME COLUMN notes TO nodes",
        "DELETE FROM checksum WHERE name = 'action'",
        "PRAGMA user_version = 0",
        "PRAGMA user_version = 1",
        "PRAGMA application_id = 7",
    ],
)
def test_any_change_from_outside_is_damage_and_is_not_backed_up(sample, either_size, statement):
    before = Backups(sample).listed()
    sql(sample, statement)
    with pytest.raises(Damaged):
        flips.everything(sample)
    with pytest.raises(Damaged):
        Backups(sample).make()
    assert Backups(sample).listed() == before


def test_a_row_that_the_index_has_lost_is_missed(night, either_size):
    night.begin(register(3), "start", "out P1").club.close()
    with closing(sqlite3.connect(night.path)) as connection:
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'action_of_tournament'"
        (page,) = connection.execute(query).fetchone()
    data = bytearray(night.path.read_bytes())
    data[(page - 1) * 4096 + 4] -= 1  # the page's count of cells
    night.path.write_bytes(data)
    with pytest.raises(Damaged), Club(night.path) as club:
        club.tournament()


def test_writing_over_damage_does_not_hide_it(night):
    night.begin(register(3))
    sql(night.path, "UPDATE tournament SET made_at = 5")
    night.do("start")
    with pytest.raises(Damaged):
        night.club.backups.make()


def test_checksums_follow_every_kind_of_write(night):
    night.begin(register(["Annabel", "Bo"]), "announce Annabel is late")
    club = night.club
    for value in (1, 2):
        club.set_pref("twice", value)
    with club.together():
        club.roster.save(Person(9, "Łucja", notes="before\0after", listed=True))
    with pytest.raises(ZeroDivisionError), club.together():
        club.new("Never").do(register(1 // 0))
    erasing.erase(club, 1)
    club.delete(club.new("Gone").id)
    sql(night.path, "VACUUM")
    sql(night.path, "ANALYZE")
    with night.another_process() as other:
        assert other.tournament().history()[0].text.endswith("Former player 1 is late")


def test_a_column_that_a_later_format_adds_is_covered(sample):
    steps = [*migrations.STEPS, ["ALTER TABLE action ADD COLUMN facts TEXT NOT NULL DEFAULT ''"]]
    with closing(ClubFile(sample, steps)) as file, file.writing():
        file.db.execute_sql("UPDATE action SET facts = 'ours'")
    ClubFile(sample, steps).close()
    sql(sample, "UPDATE action SET facts = 'ourz' WHERE id = 2")
    with pytest.raises(Damaged):
        ClubFile(sample, steps)


@pytest.mark.parametrize(
    "statement",
    [
        "INSERT OR REPLACE INTO document VALUES ('pref', 'name', CAST('1' AS BLOB))",
        "UPDATE tournament SET players = 1",
        "DELETE FROM action",
    ],
)
def test_the_first_release_cannot_spoil_a_club_that_was_upgraded_while_it_had_it_open(tmp_path, statement):
    path = Path(shutil.copy(flips.SAMPLE, tmp_path))
    with closing(sqlite3.connect(path, isolation_level=None)) as older:
        rows = older.execute("SELECT id FROM action").fetchall()
        Club(path).close()
        with pytest.raises(sqlite3.OperationalError, match="no such function"):
            older.execute(statement)
        assert older.execute("SELECT id FROM action").fetchall() == rows
    assert Backups(path).make().exists()


def test_a_club_that_a_later_version_upgrades_meanwhile_is_no_longer_written(night):
    night.begin(register(3))
    steps = [*migrations.STEPS, ["ALTER TABLE action ADD COLUMN more TEXT", "UPDATE action SET more = 'x'"]]
    ClubFile(night.path, steps).close()
    with pytest.raises(Refused, match="newer tourney"):
        night.do("start")
    ClubFile(night.path, steps).close()


@pytest.mark.parametrize("keep", [0, 1, 9, 50, 512])
def test_a_club_cut_short_is_damaged_and_is_not_backed_up(night, keep):
    backup = night.begin(register(3)).club.backups.make()
    os.truncate(night.path, keep)
    for attempt in (lambda: night.do("start"), night.club.backups.make, night.another_process):
        with pytest.raises(Damaged):
            attempt()
    assert night.path.stat().st_size == keep
    assert [each.path for each in night.club.backups.listed()] == [backup]


@pytest.mark.parametrize("zeroed", [16, 512, 4096])
def test_a_club_without_its_start_is_damaged_even_with_no_backup(night, zeroed):
    night.begin(register(3)).club.close()
    night.path.write_bytes(bytes(zeroed) + night.path.read_bytes()[zeroed:])
    with pytest.raises(Damaged):
        Club(night.path)


def test_an_empty_file_with_no_backups_becomes_a_club(tmp_path):
    (path := tmp_path / "made-by-mktemp").touch()
    with Club(path) as club:
        assert club.new("Friday").name == "Friday"


def test_a_club_may_have_a_name_that_starts_with_a_tilde(tmp_path):
    command = [sys.executable, "-m", "tourney", "--club", "~copy.tourney", "new", "Friday"]
    subprocess.run(command, cwd=tmp_path, check=True)
    with Club(tmp_path / "~copy.tourney") as club:
        assert club.tournament().name == "Friday"


def test_several_processes_make_one_club_at_once(tmp_path):
    script = (
        "import sys, tourney; C = tourney.Club; input(); c = C(sys.argv[1]); c.new('x'); c.backups.make()"
    )
    command = [sys.executable, "-c", script, tmp_path / "new.tourney"]
    makers = [subprocess.Popen(command, stdin=subprocess.PIPE) for _ in range(3)]
    for maker in makers:
        maker.stdin.write(b"\n")
        maker.stdin.close()
    assert [maker.wait() for maker in makers] == [0, 0, 0]
    with Club(tmp_path / "new.tourney") as club:
        assert len(club.tournaments()) == 3


@contextmanager
def not_root():
    user = os.geteuid()
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)


@posix
@pytest.mark.parametrize(("file_mode", "folder_mode"), [(0o444, 0o777), (0o666, 0o555)])
def test_a_read_only_club_of_format_1_is_read_and_upgraded_once_it_can_be(sample, file_mode, folder_mode):
    with Club(sample, now=lambda: flips.NOW) as club:
        expected = flips.contents(club)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(shutil.copy(flips.SAMPLE, folder))
        path.chmod(file_mode)
        path.parent.chmod(folder_mode)
        with not_root():
            club = Club(path, now=lambda: flips.NOW)
            assert flips.contents(club) == expected
            with pytest.raises(Refused, match="read-only"):
                club.set_pref("name", "Other")
        assert list(path.parent.iterdir()) == [path] and path.read_bytes() == flips.SAMPLE.read_bytes()
        path.chmod(0o644)
        path.parent.chmod(0o755)
        with club:
            club.set_pref("name", "Other")
        with Club(path) as club:
            assert club.name == "Other"
