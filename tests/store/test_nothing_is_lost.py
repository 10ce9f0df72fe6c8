import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.night import register
from tourney import Club, Refused
from tourney.floor.model import events as ev
from tourney.store import backups, checksums, migrations
from tourney.store.club_file import ClubFile
from tourney.store.faults import Damaged

WRITER = """
import sys
from tourney import Club
tournament = Club(sys.argv[1]).tournament()
for number in range(int(sys.argv[3])):
    tournament.do(f"register {sys.argv[2]} {number} a, {sys.argv[2]} {number} b")
"""
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and users")


def writer(path, name, actions):
    command = [sys.executable, "-c", WRITER, path, name, str(actions)]
    return subprocess.Popen(command)


def test_two_processes_write_at_once(night):
    night.begin("start", late_until_level=99)
    with writer(night.path, "A", 40) as one, writer(night.path, "B", 40) as other:
        assert (one.wait(), other.wait()) == (0, 0)
    assert len(set(night.seats.values())) == night.status["entries"] == 160


def test_a_full_disk_is_named_and_the_night_goes_on(night):
    before = night.begin(register(3)).state
    db = night.club.file.db
    db.pragma("max_page_count", db.pragma("page_count"))
    with pytest.raises(Refused, match=r"disk .* is full"):
        night.do(register(f"New {n}" for n in range(500)))
    assert night.state is before and len(night.club.roster.people) == 3
    db.pragma("max_page_count", 10**6)
    night.do("register Late")
    with night.another_process() as club:
        assert club.tournament().state == night.state


@posix
def test_a_write_that_the_system_cuts_short_leaves_the_file_whole(night):
    night.begin(register(3))
    limit = f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({night.path.stat().st_size},) * 2)"
    line = register(f"New {n}" for n in range(900))
    command = [
        sys.executable,
        "-c",
        f"{limit}\nfrom tourney.cli.main import main; main()",
        "--club",
        night.path,
    ]
    done = subprocess.run([*command, "do", line], capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n"), "nothing was changed" in done.stderr) == (1, 1, True)
    assert night.status["entries"] == 3


@posix
def test_a_read_only_folder_can_be_read_and_says_why_it_cannot_be_written():
    import tempfile

    with tempfile.TemporaryDirectory() as folder:
        path = f"{folder}/club.tourney"
        with Club(path) as club:
            club.new("Friday").do(register(2))
            club.tournament().status()
        os.chmod(folder, 0o555)  # noqa: PTH101
        user = os.geteuid()
        os.seteuid(user or 65534)  # root may write anywhere
        try:
            with Club(path) as club:
                with pytest.raises(Refused, match="read-only"):
                    club.tournament().do("register Late")
                assert club.tournament().status()["entries"] == 2
            with pytest.raises(Refused, match="read-only"):
                Club(f"{folder}/other.tourney")
        finally:
            os.seteuid(user)
            os.chmod(folder, 0o755)  # noqa: PTH101


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        checksums.allow_writes(connection)
        connection.execute(statement)


def event_of_a_later_version(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        checksums.follow_writes(connection)
        connection.execute("""UPDATE action SET events = '[{"event":"teleported"}]' WHERE id = 2""")


def foreign_database(path):
    path.unlink()
    sql(path, "CREATE TABLE recipes (name)")


def zero_the_middle(path):
    data = path.read_bytes()
    path.write_bytes(data[:8192] + bytes(len(data) - 8192))


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda path: path.write_text("Name;Paid\nAna;20\n" * 50), "not a tourney club file"),
        (lambda path: path.write_text("x"), "not a tourney club file"),
        (foreign_database, "not a tourney club file"),
        (lambda path: sql(path, "PRAGMA user_version = 99"), "newer tourney"),
        (event_of_a_later_version, "newer"),
        (lambda path: sql(path, "UPDATE action SET events = '[{' WHERE id = 2"), "damaged"),
        (lambda path: sql(path, "DELETE FROM action WHERE id = 1"), "damaged"),
        (lambda path: sql(path, "DROP TABLE document"), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:10000]), "damaged"),
        (zero_the_middle, "damaged"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_untouched(night, spoil, reason):
    night.begin(register(3), "start", "out P1").club.close()
    spoil(night.path)
    spoiled = night.path.read_bytes()
    with pytest.raises(Refused, match=reason), Club(night.path) as club:
        club.tournament().do("register Late")
    assert night.path.read_bytes() == spoiled


def test_a_bug_that_breaks_the_state_never_reaches_the_file(night):
    night.begin(register(3), "start")
    with pytest.raises(AssertionError, match="no seat"):
        night.tournament.perform(lambda state, ctx: [ev.Seated({1: state.seats[1]._replace(number=50)})])
    with night.another_process() as club:
        assert club.tournament().state == night.state


def test_a_restore_reaches_every_process_and_can_itself_be_taken_back(night):
    backup = night.begin(register(3)).club.backups.make()
    night.do("register Late")
    with night.another_process() as other:
        assert other.tournament().status()["entries"] == 4
        night.club.restore(backup)
        night.wait(1)
        night.do("register Other, Another")
        assert other.tournament().state == night.state
    night.club.restore(night.club.backups.listed()[0].path)
    assert list(night.column("place"))[-1] == "Late"


def test_a_damaged_club_is_never_backed_up_and_is_kept_when_restored(night):
    backup = night.begin(register(3)).club.backups.make()
    night.club.close()
    zero_the_middle(night.path)
    with pytest.raises(Damaged):
        night.club.backups.make()
    assert list(backup.parent.iterdir()) == [backup]
    backups.Backups(night.path).restore(backup)
    with Club(night.path) as club:
        assert club.tournament().status()["entries"] == 3
    assert len(list(night.path.parent.glob("*.damaged-*"))) == 1


def test_backups_rotate_but_keep_earlier_days(night):
    folder = night.club.backups.make().parent
    old = [folder / f"2020-01-01_12000{second}_000000Z.tourney" for second in (1, 2)]
    for path in old:
        path.touch()
    for _ in range(backups.KEEP_LATEST + 2):
        night.club.backups.make()
    assert [backup.path for backup in night.club.backups.listed()][backups.KEEP_LATEST :] == old[1:]
    assert not night.club.backups.is_due()


def test_an_upgrade_backs_up_first_and_keeps_child_rows(night):
    night.begin(register(3)).club.close()
    rebuild = ["CREATE TABLE t2 (id INTEGER PRIMARY KEY)", "INSERT INTO t2 SELECT id FROM tournament"]
    rebuild += ["DROP TABLE tournament", "ALTER TABLE t2 RENAME TO tournament"]
    with closing(ClubFile(night.path, [*migrations.STEPS, rebuild])) as file:
        assert file.db.execute_sql("SELECT count(*) FROM action").fetchone() == (2,)
        assert [backup.reason for backup in file.backups.listed()] == ["before upgrade"]


def test_an_upgrade_that_fails_changes_nothing(night):
    night.begin(register(3)).club.close()
    with pytest.raises(Exception, match="parents"):
        ClubFile(night.path, [*migrations.STEPS, ["DELETE FROM tournament"]])
    with Club(night.path) as club:
        assert club.tournament().status()["entries"] == 3
