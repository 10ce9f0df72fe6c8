"""What a release wrote opens whole, with the same results. None of these files is ever made again."""

import json
import shutil

import pytest
from platformdirs import user_data_path

from tests.formats import reading
from tests.formats.asking import NOW, run
from tests.formats.pinned import HERE, differences, pinned
from tourney import Club


@pytest.fixture(params=sorted(path.stem for path in HERE.glob("*.tourney")))
def released(request, tmp_path):
    expected = json.loads((HERE / f"{request.param}.json").read_text(encoding="utf-8"))
    path = shutil.copy(HERE / f"{request.param}.tourney", tmp_path)
    with Club(path, now=lambda: expected["now"]) as club:
        yield club, expected["contents"]


def opened(path):
    return Club(path, now=lambda: NOW)


def test_it_opens_whole(released):
    club, expected = released
    assert differences(reading.contents(club), expected) == []


def test_play_goes_on_from_the_middle_of_a_hand(released):
    night = released[0].tournament("Hands")
    before = night.status()["chips_in_play"]
    assert reading.fold_to_the_end(night) == before


def test_the_full_club_opens_whole_and_again_after_any_upgrade(release, folder):
    for _ in range(2):
        with opened(folder / "club.tourney") as club:
            assert differences(reading.everything(club), pinned(release, "contents")["club"]) == []


@pytest.mark.parametrize("name", ["Dealt", "Real cards"])
def test_either_kind_of_hand_goes_on(folder, name):
    with opened(folder / "club.tourney") as club:
        assert reading.fold_to_the_end(club.tournament(name)) == 50_000


def test_preferences_are_kept(release, folder):
    reading.put_outside_files(HERE / release / "outside", folder / "club.tourney")
    with opened(folder / "club.tourney") as club:
        assert differences(reading.preferences(club), pinned(release, "contents")["preferences"]) == []


def test_the_club_chosen_in_settings_is_still_the_usual_one(folder):
    own = user_data_path("tourney", appauthor=False)
    own.mkdir(parents=True)
    (own / "chosen-club.txt").write_text(str(folder / "club.tourney"), encoding="utf-8")
    code, printed = run(folder, "status --json")
    assert (code, json.loads(printed)["name"]) == (0, "Room")


@pytest.mark.parametrize("named", [True, False])
def test_a_backup_is_restored(release, folder, named):
    (backup,) = (folder / "club.tourney-backups").iterdir()
    which = f"{backup.parent.name}/{backup.name}" if named else ""
    assert run(folder, f"--club club.tourney restore {which}")[0] == 0
    with opened(folder / "club.tourney") as club:
        assert differences(reading.everything(club), pinned(release, "contents")["backup"]) == []


def test_tournament_files_come_into_a_new_club(release, folder):
    for file, expected in pinned(release, "contents")["tournament_files"].items():
        shutil.copy(HERE / release / file, folder)
        assert run(folder, f"--club {file}.tourney import tournament {file}")[0] == 0
        with opened(folder / f"{file}.tourney") as club:
            assert differences(reading.everything(club), expected, file) == []


def test_the_club_that_wrote_the_tournament_files_has_them_already(release, folder):
    contents = pinned(release, "contents")
    for file in contents["tournament_files"]:
        shutil.copy(HERE / release / file, folder)
        assert run(folder, f"--club club.tourney import tournament {file}")[0] == 0
    with opened(folder / "club.tourney") as club:
        assert differences(reading.everything(club), contents["club"]) == []


def test_a_club_s_own_page_template_is_filled_in(folder):
    assert run(folder, "--club club.tourney league --page out.html")[0] == 0
    parts = (folder / "out.html").read_text(encoding="utf-8").split("|")
    assert parts[:2] == ["Made-up Poker Club", "Year 2026"]
    assert not [part for part in parts if part.startswith("$")]
    assert "Ana" in parts[4] and "Freezeout" in parts[5]


def test_saying_more_is_no_difference_but_saying_less_is():
    expected = {"a": [{"b": 1}], "c": None}
    assert differences({"a": [{"b": 1, "new": 2}], "c": None, "d": 3}, expected) == []
    assert differences({"a": [{"b": True}]}, expected) == ["/a/0/b was 1, and is True", "/c is gone"]
    assert differences({"a": [], "c": None}, expected) == ["/a was [{'b': 1}], and is []"]
