import os
import sys
import wave
from contextlib import suppress

import miniaudio
import pytest

from tests.gui.player_screen.views import LARGE, RUNNING, states
from tourney.bundled import bundled
from tourney.errors import Refused
from tourney.gui.player_screen import speaker
from tourney.gui.player_screen.speaker import (
    CHANNELS,
    LONGEST_S,
    RATE,
    SOUNDS,
    SoundRequest,
    Speaker,
    read_sound,
)
from tourney.views.clock_words import spoken


def write_sound(path, seconds):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(b"\x00\x10" * int(8000 * seconds))
    return path


@pytest.fixture
def heard(monkeypatch):
    """All that the real null device takes from the stream."""
    taken, stream = [], speaker._stream

    def tapped(samples):
        source = stream(samples)
        frames = yield next(source)
        with suppress(StopIteration):
            while True:
                chunk = source.send(frames)
                taken.extend(chunk)
                frames = yield chunk

    monkeypatch.setattr(speaker, "_stream", tapped)
    return taken


@pytest.mark.parametrize("name", SOUNDS)
def test_each_sound_is_short_loud_and_ends_without_a_click(name):
    samples = read_sound(bundled("data", "sounds", f"{name}.wav"))
    assert 1 < len(samples) / RATE / CHANNELS < 3
    assert 20_000 < max(samples) < 32_767
    assert abs(samples[-1]) < 100


def test_a_clubs_own_sound_reaches_the_device_whole(tmp_path, heard):
    path = write_sound(tmp_path / "größe.wav", 0.1)
    outcome = Speaker(silent=True).play(SoundRequest("level", str(path)))
    assert not outcome.done()
    assert outcome.result(10) == ""
    assert sum(heard) == sum(read_sound(path)) > 0


def test_a_damaged_sound_is_reported_and_the_usual_one_plays(tmp_path, heard):
    (tmp_path / "horn.mp3").write_text("not a sound")
    problem = Speaker(silent=True).play(SoundRequest("time", str(tmp_path / "horn.mp3"))).result(10)
    assert problem == "horn.mp3 cannot be read as a WAV, MP3, FLAC or Ogg Vorbis sound."
    assert max(heard) > 20_000


def test_only_the_start_of_a_song_is_read(tmp_path):
    assert len(read_sound(write_sound(tmp_path / "song.wav", 200))) // (RATE * CHANNELS) == LONGEST_S


def test_a_missing_sound_is_named(tmp_path):
    with pytest.raises(Refused, match=r"gone\.wav is not there"):
        read_sound(tmp_path / "gone.wav")


def test_no_audio_device_is_only_a_message(monkeypatch):
    def no_device(**_):
        raise miniaudio.MiniaudioError("failed to init device", -401)

    monkeypatch.setattr(miniaudio, "PlaybackDevice", no_device)
    problem = Speaker().play(SoundRequest("level")).result(10)
    assert problem == "No sound can be played, because this computer has no working audio output."


@pytest.mark.skipif(sys.platform != "linux", reason="stands in for the Linux voice")
def test_the_voice_gets_its_words_as_data(tmp_path, monkeypatch):
    voice = tmp_path / "espeak-ng"
    voice.write_text(f'#!/bin/sh\necho "$@" > {tmp_path}/arguments\ncat > {tmp_path}/words\n')
    voice.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    words = '--help O\'Neil said "$HOME"; fine'
    speaker.speak(words)
    assert (tmp_path / "arguments").read_text() == "--stdin\n"
    assert (tmp_path / "words").read_text() == words + "\n"


def test_a_computer_with_no_voice_says_so(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Refused, match="no voice"):
        speaker.speak("Level 2.")


def test_the_voice_names_blinds_ante_game_and_breaks():
    assert spoken(RUNNING) == "Level 6. Blinds are 400 and 800. Big blind ante 800."
    assert spoken(LARGE).startswith("Level 128. Limit Five Card Draw. Blinds are 1000000 and 2000000.")
    assert spoken(states(RUNNING)["break"]) == "Break for 15 minutes."
