import pytest
from msgspec.structs import replace

from tourney import Refused
from tourney.bundled import bundled
from tourney.club.setting_keys import as_keys, usual_settings, with_keys
from tourney.floor.actions import clock_actions
from tourney.text import reading_in
from tourney.text.pseudo import Pseudo


def test_with_no_preset_it_is_a_plain_freezeout(night):
    settings = night.club.new("Plain").state.settings
    assert (settings.price("entry").total, settings.stack, settings.seats, settings.round_to) == (
        2000,
        10000,
        9,
        100,
    )
    assert (settings.late_until_level, settings.rebuy.on, settings.addon.on, settings.reentry.on) == (
        4,
        *[False] * 3,
    )


@pytest.mark.parametrize("currency", ["USD", "JPY"])
def test_every_shipped_preset_loads_and_reads_back(night, currency):
    presets = night.club.presets.listed()
    assert [p.name for p in presets] == [
        "freezeout",
        "home-rebuy",
        "turbo",
        "deep-stack",
        "re-entry",
        "bounty",
    ]
    for preset in presets:
        settings = night.club.presets.get(preset.title, currency).settings
        assert with_keys(usual_settings(currency), as_keys(settings)) == settings


def test_editing_one_event_leaves_its_twin_and_the_preset_alone(night):
    club = night.club
    club.presets.save("Ours", club.presets.get("turbo"))
    one, other = club.new("One", preset="ours"), club.new("Other", preset="ours")
    one.do("set stack=5000")
    assert (other.state.settings.stack, club.presets.get("Ours").settings.stack) == (10000, 10000)


def test_same_as_last_time_takes_the_edits_but_not_the_lock(night):
    night.begin("register A, B", "set fee=3", "payouts lock")
    settings = night.club.new("Next", preset="last").state.settings
    assert (settings.fee, settings.payouts.locked) == (300, ())


def test_same_as_last_time_forgets_levels_that_were_cut_during_play(night):
    night.begin("register A, B", "start")
    cut = [replace(level, minutes=5) for level in night.state.levels]
    assert (
        night.tournament.act(clock_actions.edit_structure, cut)
        == "Changed 17 rows from level 1 on to 5 minutes"
    )
    assert night.club.presets.last().levels[0].minutes == 20


def test_a_preset_may_be_a_file(night, tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text("\ufeffbuy_in = 7.5\npayouts = [60, 40]\n[rebuy]\nmax = 2\n", encoding="utf-8")
    settings = night.club.new("Ours", preset=str(path)).state.settings
    assert (settings.price("rebuy").total, settings.rebuy.on, len(settings.payouts.shares)) == (750, True, 2)


def test_a_club_has_one_currency(night):
    assert (
        night.club.new("One", settings={"currency": "jpy", "buy_in": 2000}).status()["money"]["taken"] == "0"
    )
    assert night.club.new("Two").state.settings.currency == "JPY"
    with pytest.raises(Refused, match="in JPY"):
        night.club.new("Three", settings={"currency": "EUR"})


@pytest.mark.parametrize(
    ("key", "value", "reason"),
    [
        ("buyin", "20", "did you mean buy_in"),
        ("buy_in", "-5", "buy_in"),
        ("stack", "0", "from 1"),
        ("seats", "1", "from 2"),
        ("round_to", "0", "zero"),
        ("payouts", "50,30", "80"),
        ("bounty_kind", "big", "fixed, progressive or mystery"),
        ("rebuy.prize", "5", "rebuy.price"),
        ("currency", "dollars", "not a currency"),
    ],
)
def test_a_bad_setting_is_named_and_nothing_is_made(night, key, value, reason):
    with pytest.raises(Refused, match=reason):
        night.club.new("Bad", settings={key: value})
    assert night.club.tournaments() == []


def test_last_time_is_the_latest_night_even_if_an_older_one_came_in_since(night):
    night.begin("register Ana, Bo", "start", buy_in=30)
    night.time -= 365 * 24 * 3_600_000
    night.begin("register Ana, Bo", "start", buy_in=5)
    assert night.club.presets.last().settings.buy_in == 3000


def test_every_shipped_preset_is_offered_in_the_readers_language_and_found_by_its_english(night):
    presets = night.club.presets
    with reading_in(Pseudo()):
        offered = presets.listed()
        assert presets.get("deep stack").settings.stack == 30_000
    assert {preset.name for preset in offered} == {path.stem for path in bundled("data", "presets").iterdir()}
    assert not any(preset.title.isascii() or preset.about.isascii() for preset in offered)
