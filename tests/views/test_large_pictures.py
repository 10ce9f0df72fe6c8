"""Pictures too large to decode in the app are shrunk once by another process."""

import shlex
import sys
from pathlib import Path

import pytest
from PIL import Image

from tourney.errors import Refused
from tourney.views.tv import small_copies
from tourney.views.tv.picture_files import read_picture

CHECKOUT = Path(__file__).parents[2]


@pytest.fixture
def runs(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *args, **keys: tmp_path / "cache")
    started, run = [], small_copies._run_shrinker
    monkeypatch.setattr(small_copies, "_run_shrinker", lambda args: started.append(args) or run(args))
    return started


def test_a_large_picture_is_shrunk_once_for_each_version(tmp_path, runs):
    path, exif = tmp_path / "hall.webp", Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (2400, 1600), "red").save(path, exif=exif, lossless=True, method=0)
    for _ in range(2):
        small = read_picture(path, 600)
        assert (small.size, small.getpixel((0, 0))) == ((400, 600), (255, 0, 0, 255))
    assert len(runs) == 1
    Image.new("1", (5000, 3000), 1).save(path, "PNG")
    assert read_picture(path, 600).getpixel((0, 0)) == (255, 255, 255, 255)
    (copy,) = (tmp_path / "cache" / "pictures").iterdir()
    copy.write_bytes(b"")
    assert read_picture(path, 600).size == (556, 334)


def test_what_cannot_be_shrunk_is_refused_and_not_tried_again(tmp_path, runs):
    Image.new("1", (5000, 3000)).save(tmp_path / "whole.png")
    (tmp_path / "cut.png").write_bytes((tmp_path / "whole.png").read_bytes()[:200])
    (tmp_path / "cache").write_text("a file is in the folder's way")
    for name, cause in 2 * [("cut.png", "cannot be read"), ("whole.png", "make it smaller")]:
        with pytest.raises(Refused, match=cause):
            read_picture(tmp_path / name, 100)
    assert len(runs) == 2


@pytest.mark.skipif(sys.platform == "win32", reason="a shell script stands in for the frozen program")
def test_the_frozen_app_starts_itself_to_shrink(tmp_path, runs, monkeypatch):
    app = tmp_path / "tourney-app"
    start = shlex.join([sys.executable, str(CHECKOUT / ".packaging" / "start.py")])
    app.write_text(f'#!/bin/sh\nPYTHONPATH={shlex.quote(str(CHECKOUT))} exec {start} "$@"\n')
    app.chmod(0o700)
    Image.new("1", (5000, 3000)).save(tmp_path / "vast.png")
    monkeypatch.setattr(sys, "executable", str(app))
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert read_picture(tmp_path / "vast.png", 100).size == (100, 60)


def test_a_4k_picture_is_decoded_in_the_app_only_when_no_copy_can_be_kept(tmp_path, runs):
    Image.new("1", (3840, 2160)).save(tmp_path / "hall.png")
    (tmp_path / "cache").write_text("a file is in the folder's way")
    assert read_picture(tmp_path / "hall.png", 1920).size == (1920, 1080)
    assert len(runs) == 1
