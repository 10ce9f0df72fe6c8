"""Windows' refusals are played back here, as no other system makes them."""

import errno
from pathlib import Path

import pytest

from tourney import safe_write
from tourney.errors import Refused
from tourney.safe_write import write_whole


@pytest.fixture
def hold(monkeypatch):
    def refuse_renames(times, winerror):
        really, left = Path.replace, iter(range(times))

        def replace(source, target):
            if next(left, None) is None:
                return really(source, target)
            error = PermissionError(errno.EACCES, "Access is denied", str(source), None, str(target))
            error.winerror = winerror
            raise error

        monkeypatch.setattr(Path, "replace", replace)
        monkeypatch.setattr(safe_write, "_WAITS_S", (0, 0, 0))

    return refuse_renames


def test_a_backup_waits_out_a_virus_scanner(night, hold):
    hold(3, winerror=32)
    made = night.club.backups.make()
    assert list(made.parent.iterdir()) == [made]


def test_a_backup_that_stays_held_says_so(night, hold):
    hold(99, winerror=32)
    with pytest.raises(Refused, match="Another program is holding"):
        night.club.backups.make()


def test_a_file_open_in_excel_is_named_as_the_cause_and_kept(tmp_path, hold):
    (path := tmp_path / "results.csv").write_bytes(b"old")
    hold(99, winerror=5)
    with pytest.raises(Refused, match="another program has it open"):
        write_whole(path, b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


def test_a_forbidden_folder_is_not_blamed_on_another_program(tmp_path, hold):
    hold(99, winerror=5)
    with pytest.raises(Refused, match="access is denied"):
        write_whole(tmp_path / "new.csv", b"new")
