"""The windowed launcher, its icons, and the shortcuts to it."""

import configparser
import os
import platform
import plistlib
import shlex
import shutil
import subprocess
import sys

import pytest
from PIL import Image

from tourney.bundled import bundled
from tourney.cli import shortcut, windowed
from tourney.errors import Refused
from tourney.gui.shell.faults import log_path

unix_only = pytest.mark.skipif(sys.platform == "win32", reason="starts a shell script")


@pytest.fixture
def launch(monkeypatch):
    """Starts the launcher with no streams, as Windows does. Returns what its message box said."""

    def run(*arguments):
        shown = []
        with monkeypatch.context() as patch:
            patch.setattr(windowed, "_show", shown.append)
            patch.setattr(sys, "argv", ["tourney-app", *map(str, arguments)])
            for name in ("stdin", "stdout", "stderr"):
                patch.setattr(sys, name, None)
            try:
                windowed.main()
            except SystemExit as stop:
                assert stop.code == 1 and shown
            for stream in (sys.stdin, sys.stdout, sys.stderr):
                stream.close()
        return shown

    return run


def test_it_works_without_a_console(launch, cli, tmp_path):
    assert launch("--club", tmp_path / "club.tourney", "new", "Friday") == []
    assert "Friday" in cli("status").stdout


def test_a_refusal_and_a_mistyped_option_are_shown(launch, tmp_path):
    assert "There is no club file" in launch("--club", tmp_path / "none.tourney", "status")[0]
    assert "--clob" in launch("--clob")[0]


def test_a_bug_is_logged_and_the_log_is_named(launch, monkeypatch):
    monkeypatch.setattr("tourney.cli.desktop.open_desktop", lambda options: 1 / 0)
    assert str(log_path().resolve()) in launch()[0]
    assert "ZeroDivisionError" in log_path().read_text("utf-8")


def test_a_club_file_alone_is_opened(launch, monkeypatch, tmp_path):
    opened = []
    monkeypatch.setattr("tourney.cli.desktop.open_desktop", lambda options: opened.append(options.club_path))
    assert launch(tmp_path / "Pub League.TOURNEY") == []
    assert opened == [tmp_path / "Pub League.TOURNEY"]


@pytest.mark.parametrize("kind", ["PNG", "ICO", "ICNS"])
def test_each_system_has_its_icon(kind):
    with Image.open(bundled("data", "icons", f"tourney.{kind.lower()}")) as icon:
        assert icon.format == kind and icon.width == icon.height >= 256


@pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are Linux's")
def test_the_menu_entry_starts_this_tourney_from_any_folder(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    path = tmp_path / "applications" / "tourney.desktop"
    assert str(path) in cli("shortcut").stdout
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(path)
    assert os.access(entry["Desktop Entry"]["Icon"], os.R_OK)
    (tmp_path / "tourney.py").write_text("raise SystemExit('the wrong tourney')")
    command = [*shlex.split(entry["Desktop Entry"]["Exec"]), "--version"]
    assert b"version" in subprocess.run(command, capture_output=True, cwd=tmp_path, check=True).stdout


@pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are Linux's")
def test_odd_folder_names_are_quoted_and_a_blocked_folder_is_refused(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    entry = shortcut.add_desktop_entry(['/Zoë "100%" $5/python', "-P"])
    assert r'Exec="/Zoë \\"100%%\\" \\$5/python" -P' in entry.read_text("utf-8").splitlines()
    shutil.rmtree(entry.parent)
    entry.parent.touch()
    assert "The shortcut cannot be made" in cli("shortcut", status=1).stderr


@unix_only
def test_the_mac_shortcut_runs_and_never_replaces_a_real_app(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    shortcut.add_to_applications(["false"])
    contents = shortcut.add_to_applications(["echo", "it's $HOME"]) / "Contents"
    about = plistlib.loads((contents / "Info.plist").read_bytes())
    assert (contents / "Resources" / about["CFBundleIconFile"]).is_file()
    assert about["LSArchitecturePriority"] == [platform.machine()]
    assert subprocess.check_output([contents / "MacOS" / about["CFBundleExecutable"]]) == b"it's $HOME\n"
    (contents / "Info.plist").write_bytes(plistlib.dumps({"CFBundleIdentifier": "tourney"}))
    with pytest.raises(Refused, match="not a shortcut"):
        shortcut.add_to_applications(["echo"])
