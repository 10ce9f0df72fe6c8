import ast
import gzip
import os
import shutil
import stat
import subprocess
import sys
from pathlib import Path

import pytest

import tourney
from tests.night import register
from tourney.club.club import Club
from tourney.errors import Refused
from tourney.safe_write import draft_of, write_whole

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links, pipes or permissions")


@pytest.fixture
def club_bytes(night):
    night.begin(register(3), "start")
    return night.path.read_bytes()


def assert_kept(path, why):
    before, beside = path.read_bytes(), sorted(path.parent.iterdir())
    with pytest.raises(Refused, match=why):
        write_whole(path, b"new")
    assert (path.read_bytes(), sorted(path.parent.iterdir())) == (before, beside)


@pytest.mark.parametrize("zeroed", [0, 1, 16, 512, 4096, 8192])
def test_a_club_is_kept_under_any_name_even_without_its_first_bytes(club_bytes, tmp_path, zeroed):
    (path := tmp_path / "results.csv").write_bytes(bytes(zeroed) + club_bytes[zeroed:])
    assert_kept(path, "is a club file")


@pytest.mark.parametrize("name", ["a.tourney", "A.TOURNEY", "a.tourney.damaged-20260101-190000"])
@pytest.mark.parametrize("left", [b"", b"noise"])
def test_a_club_with_nothing_left_is_known_by_its_name(tmp_path, name, left):
    (path := tmp_path / name).write_bytes(left)
    assert_kept(path, "is a club file")


def test_an_emptied_club_of_any_name_is_known_by_its_backups(tmp_path):
    (tmp_path / "poker-backups").mkdir()
    (tmp_path / "poker").touch()
    assert_kept(tmp_path / "poker", "is a club file")


@posix
@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_a_link_is_no_way_round(night, club_bytes, tmp_path, link):
    link(night.path, tmp_path / "link.csv")
    assert_kept(tmp_path / "link.csv", "is a club file")


@pytest.mark.parametrize("ending", ["-journal", "-wal", "-shm"])
def test_a_journal_is_neither_made_nor_replaced(night, club_bytes, ending):
    journal = Path(f"{night.path}{ending}")
    with pytest.raises(Refused, match="journal"):
        write_whole(journal, b"new")
    assert not journal.exists()
    journal.write_bytes(bytes(512))
    assert_kept(journal, "journal")


def test_nothing_among_the_backups_is_replaced_even_when_the_club_is_lost(night, club_bytes, tmp_path):
    backup = night.club.backups.make()
    (note := backup.with_name("note.csv")).write_text("old")
    assert_kept(backup, "backups")
    assert_kept(note, "backups")
    assert_kept(shutil.copytree(backup.parent, tmp_path / "lost.tourney-backups") / note.name, "backups")


@pytest.mark.parametrize(
    "name, old",
    [
        ("my-backups/results.csv", b"old"),
        ("poker-journal", b"old"),
        ("names.csv", b'CREATE TABLE,"event":"created"'),
        ("misnamed.tourney", gzip.compress(b"{}", mtime=0)),
    ],
)
def test_other_files_are_replaced(tmp_path, name, old):
    path = tmp_path / name
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(old)
    write_whole(path, b"new")
    assert [file.read_bytes() for file in path.parent.iterdir()] == [b"new"]


@posix
def test_a_link_and_a_private_file_stay_so(tmp_path):
    (real := tmp_path / "real.csv").touch(0o600)
    (link := tmp_path / "link.csv").symlink_to(real)
    write_whole(link, b"new")
    assert (link.is_symlink(), real.read_bytes(), stat.S_IMODE(real.stat().st_mode)) == (True, b"new", 0o600)


@posix
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_whole(pipe, b"new")
        assert (reader.read(), pipe.is_fifo()) == (b"new", True)


def test_a_name_that_is_too_long_is_refused(tmp_path):
    with pytest.raises(Refused, match="cannot be written"):
        write_whole(tmp_path / ("a" * 300), b"new")


def test_a_writer_that_fails_half_way_leaves_the_old_file(tmp_path):
    (path := tmp_path / "a.csv").write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt), draft_of(path) as draft:
        draft.write_bytes(b"ne")
        raise KeyboardInterrupt
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


def test_a_club_that_appears_during_the_write_is_kept(club_bytes, tmp_path):
    with pytest.raises(Refused, match="is a club file"), draft_of(path := tmp_path / "a.csv") as draft:
        draft.write_bytes(b"new")
        path.write_bytes(club_bytes)
    assert path.read_bytes() == club_bytes


@pytest.mark.parametrize(
    "command",
    [
        "export tournament -o other.tourney",
        "export results -o other.csv",
        "export roster -o other.json",
        "export structure -o other.xlsx",
        "print structure -o other.pdf",
        "rehearse --players 2 --seed 1 --hands other.phhs",
        "design --players 9 --hours 3 --stack 5000 --chips 25,100,500 -o other.json",
    ],
)
def test_no_command_replaces_another_club(club_bytes, cli, tmp_path, command):
    (other := tmp_path / command.split()[-1]).write_bytes(club_bytes)
    assert "is a club file" in cli(*command.split(), status=1).stderr
    assert other.read_bytes() == club_bytes


# Every call outside safe_write.py that can write a file, and why it may.
OTHER_WRITERS = {
    ("gui/shell/faults.py", "path.open"): "appends to the log of bugs",
    ("gui/shell/faults.py", "path.replace"): "starts that log afresh",
    ("cli/windowed.py", "Path(os.devnull).open"): "is no file",
    ("store/backups.py", "snapshots.save"): "makes a backup, under a new name of its own",
    ("formats/workbooks.py", "book.save"): "writes to memory",
    ("gui/screens/settings/club.py", "upright.save"): "writes to memory",
    ("sheets/pages.py", "Canvas"): "writes to memory",
    ("sheets/sharing/club_look.py", "pixels.save"): "writes to memory",
    ("sheets/sharing/picture.py", "Canvas"): "writes to memory",
    ("sheets/sharing/picture.py", "image.save"): "writes to memory",
    ("views/tv/picture_files.py", "image.save"): "writes to memory",
    ("gui/screens/settings/phones.py", "qr_code(1200, url).save"): "writes to memory",
    ("text/compiling.py", "written[-1].write_bytes"): "is a step of the build, into the build's folder",
    ("text/catalogues.py", "cached.write_bytes"): "fills a cache that mends itself; safe_write imports text",
}
_ALWAYS_WRITE = {"write_text", "write_bytes", "copyfile", "copytree", "copy2", "FileHandler", "Canvas"}
_ALWAYS_WRITE |= {"SimpleDocTemplate", "NamedTemporaryFile", "mkstemp", "FileIO", "replace_file"}
_WRITE_IN_FULL = {"os.open", "os.replace", "os.rename", "shutil.copy", "shutil.move", "sqlite3.connect"}
_OPEN = {"open", "fdopen", "ZipFile", "GzipFile", "File", "open_file"}
_SAVE_TO_THE_CLUB = ("roster", "presets", "seasons", "Seasons(club)", "calendar", "self")


def may_write(call):
    name = ast.unparse(call.func)
    owner, _, last = name.rpartition(".")
    if name in _WRITE_IN_FULL or (last in _ALWAYS_WRITE and owner != "tk"):
        return True
    if last in _OPEN:
        return any(map(is_writing_mode, [*call.args, *(k.value for k in call.keywords if k.arg == "mode")]))
    if last == "save":
        return bool(owner and call.args) and not owner.endswith(_SAVE_TO_THE_CLUB)
    if last in ("replace", "rename"):  # a path's take one argument, and a string's two
        return bool(owner) and len(call.args) == 1 and not call.keywords
    return False


def is_writing_mode(argument):
    if isinstance(argument, ast.Constant) and isinstance(argument.value, str):
        return set(argument.value) <= set("rwaxbt+") and bool(set(argument.value) & set("wax+"))
    return isinstance(argument, ast.Name) and argument.id == "mode"


def writers_in(source):
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    return {ast.unparse(call.func) for call in calls if may_write(call)}


@pytest.mark.parametrize(
    "line", ["open(p, 'w')", "p.open(mode='ab')", "p.write_text(t)", "shutil.copy(a, b)", "image.save(p)"]
)
def test_the_search_for_writers_finds_them(line):
    assert writers_in(line)


def test_no_other_code_writes_a_file():
    root, found = Path(tourney.__file__).parent, set()
    for path in root.rglob("*.py"):
        file = path.relative_to(root).as_posix()
        names = writers_in(path.read_text(encoding="utf-8"))
        if file.startswith("store/"):  # the club file itself is SQLite's to write, and a restore's to replace
            names -= {"sqlite3.connect", "replace_file"}
        if file != "safe_write.py":
            found |= {(file, name) for name in names}
    assert found - OTHER_WRITERS.keys() == set(), "write it through tourney.safe_write"
    assert OTHER_WRITERS.keys() - found == set(), "these need no exemption any more"


@pytest.mark.parametrize("name", ["club.tourney", "club.tourney-journal", "link.pdf"])
def test_refusing_the_open_club_keeps_other_writers_locked_out(tmp_path, name):
    path = tmp_path / "club.tourney"
    take_lock = "import sqlite3, sys; sqlite3.connect(sys.argv[1], timeout=0).execute('BEGIN IMMEDIATE')"
    with Club(path) as club, club.together():
        (tmp_path / "link.pdf").hardlink_to(path)
        with pytest.raises(Refused, match="club file"):
            write_whole(tmp_path / name, b"sheet")
        other = subprocess.run([sys.executable, "-c", take_lock, path], capture_output=True, text=True)
        assert "database is locked" in other.stderr
