"""A script written for a release's command line or routes keeps working."""

import json
import shutil
from random import Random

import pytest

from tests.formats import reading
from tests.formats.asking import NOW, answer, fetch, run, serving
from tests.formats.pinned import HERE, differences, pinned
from tourney import Club, Refused


@pytest.mark.parametrize("group", ["reading", "changing"])
def test_commands_answer_the_same(release, folder, group):
    found = []
    for line, expected in pinned(release, "answers")[group]:
        found += differences(answer(folder, line), expected, f"{line}: ")
    assert not found, "\n".join(found)


def shape(value):
    if isinstance(value, dict):
        return {key: shape(each) for key, each in value.items()}
    if isinstance(value, list):
        return shape(value[0])
    return type(value).__name__


def test_estimates_keep_their_keys_and_types(release, folder):
    for line, expected in pinned(release, "answers")["estimates"]:
        found = answer(folder, line)
        assert found["exit"] == expected["exit"], line
        assert differences(shape(found), shape(expected), f"{line}: ") == []


def test_every_subcommand_and_flag_is_known(release, folder):
    """`--help` stops the command before it acts, but only after its flags were recognised."""
    assert run(folder, "status --no-such-flag 1 --help")[0] == 2
    flags = pinned(release, "words")["flags"]
    lines = [f"{command} {flag} 1 --help" for command in flags for flag in flags[command]]
    # A flag without a value leaves the 1 in a subcommand's place.
    lines = [line.replace("--help 1 ", "").replace("--version 1 --help", "--version") for line in lines]
    assert [line for line in lines if run(folder, line)[0] != 0] == []


def test_the_club_can_be_named_in_the_environment(folder, monkeypatch):
    monkeypatch.setenv("TOURNEY_CLUB", str(folder / "club.tourney"))
    assert json.loads(run(folder, "status --json")[1])["name"] == "Room"


def test_every_director_s_command_is_accepted(release, folder):
    Club(folder / "club.tourney").close()  # any upgrade is done once
    refused = []
    for number, (night, lines) in enumerate(pinned(release, "words")["orders"]):
        copy = shutil.copy(folder / "club.tourney", folder / f"{number}.tourney")
        with Club(copy, now=lambda: NOW, random=Random(1)) as club:
            try:
                for line in lines:
                    club.tournament(name=night).do(line=line, override="agreed")
            except Refused as refusal:
                refused.append(f"{night}, {line}: {refusal}")
    assert not refused, "\n".join(refused)


def test_every_setting_means_the_same(release, folder):
    settings = pinned(release, "words")["settings"]
    flags = " ".join(f"--set '{key}={value}'" for key, value in settings["given"].items())
    assert run(folder, f"--club club.tourney new Typed {flags}")[0] == 0
    with Club(folder / "club.tourney") as club:
        for night in (club.tournament("Typed"), club.new("Called", settings=settings["given"])):
            assert differences(reading.settings(night), settings["kept"]) == []


def test_routes_answer_the_same_and_paired_phones_stay_paired(release, folder):
    routes = pinned(release, "routes")
    reading.put_outside_files(HERE / release / "outside", folder / "club.tourney")
    for night, expected in routes["answers"].items():
        with serving(folder, night) as port:
            assert differences({route: fetch(port, route) for route in expected}, expected, night) == []
            for role, phone in routes["phones"].items():
                assert fetch(port, f"GET /api/{role}", phone)["status"] == 200
