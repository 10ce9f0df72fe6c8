import pytest

from tests.night import levels, register
from tourney.errors import NeedsOverride, Refused
from tourney.floor.actions.clock_actions import edit_structure
from tourney.floor.figures import cutoffs
from tourney.planning.antes import antes_of
from tourney.planning.structure_edits import in_place_of
from tourney.sheets.schedule import schedule
from tourney.views.to_do import notices


def on_sale(night):
    kinds = ("entry", "reentry", "rebuy", "addon")
    return [kind for kind in kinds if cutoffs.is_open(night.state, night.time, kind)]


def test_an_hour_of_rebuys_is_an_hour_whatever_the_levels_become(night):
    night.begin(
        register(["Ana", "Bo", "Cy"]), "start", rebuy="yes", rebuy__until_minute=60, late_until_minute=30
    )
    night.tournament.perform(
        lambda state, ctx: edit_structure(state, ctx, in_place_of(state.levels, levels(25)))
    )
    night.wait(29, 59)
    assert cutoffs.time_left(night.state, night.time, "entry") == 1_000
    night.do("pause")
    night.wait(45)
    night.do("resume")
    assert on_sale(night) == ["entry", "rebuy"]
    night.wait(30)
    assert on_sale(night) == ["rebuy"]
    night.do("rebuy Ana")
    night.wait(seconds=1)
    with pytest.raises(NeedsOverride, match="Rebuys closed after 60 minutes on the clock"):
        night.do("rebuy Bo")
    assert schedule(night.state, night.time).slots[2].closes == "rebuys (until 15:00 is left)"


@pytest.mark.parametrize(
    ("keys", "closes"),
    [
        ({"late_until_minute": 50}, 90),
        ({"rebuy__until_minute": 85}, 90),
        ({"addon__until_minute": 80}, 90),
        ({"addon__until_minute": 70}, 70),
    ],
)
def test_add_ons_last_through_the_break_unless_their_own_minute_is_inside_a_level(night, keys, closes):
    night.begin(register(["Ana", "Bo"]), "start", addon="yes", **keys)
    night.wait(closes, -1)
    assert "addon" in on_sale(night)
    assert "addons" in [notice.key for notice in notices(night.state, night.time)]
    night.wait(seconds=1)
    assert "addon" not in on_sale(night)
    assert "addons" not in [notice.key for notice in notices(night.state, night.time)]


@pytest.mark.parametrize(("kind", "key"), [("entry", "late_until"), ("reentry", "reentry.until")])
def test_the_cut_off_that_was_set_last_counts(night, kind, key):
    night.begin()
    for line, minute in ((f"{key}_minute=30", 30), (f"{key}_level=4", 80), (f"{key}_minute=0", 0)):
        night.do(f"set {line}")
        assert cutoffs.cutoff(night.state.settings, night.state.levels, kind).minute == minute


def test_an_ante_is_put_on_the_levels_moved_and_taken_off(night):
    night.begin("set ante.from_level=5")
    assert [level.ante for level in night.state.levels[3:7]] == [0, 0, 200, 300]
    night.do("set ante=each")
    assert antes_of(night.state.levels) == ("each", 5)
    assert [level.ante for level in night.state.levels[5:12]] == [25, 25, 50, 75, 100, 100, 200]
    night.do("set ante=none")
    assert not any(level.ante for level in night.state.levels)
    night.do("undo")
    assert antes_of(night.state.levels) == ("each", 5)


def test_a_preset_file_and_python_take_the_ante_too(night, tmp_path):
    preset = tmp_path / "ours.toml"
    preset.write_text('ante = "button"\n"ante.from_level" = 3\nrebuy.until_minute = 45\n')
    state = night.club.new("Friday", preset=str(preset)).state
    assert (antes_of(state.levels), state.settings.rebuy.until_minute) == (("button", 3), 45)
    state = night.club.new("Saturday", preset=str(preset), settings={"ante": "big_blind"}).state
    assert antes_of(state.levels) == ("big_blind", 3)


@pytest.mark.parametrize(
    ("setting", "told"),
    [
        ("ante=200", "ante: Give none, each, big_blind or button"),
        ("ante.from_level=40", "Give a level from 1 to 16"),
        ("ante.from=4", "did you mean ante.from_level"),
        ("rebuy.until_minute=soon", "Give a whole number"),
    ],
)
def test_a_bad_setting_names_its_cause(night, setting, told):
    with pytest.raises(Refused, match=told):
        night.begin(f"set {setting}")
