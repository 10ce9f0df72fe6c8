import json
import statistics
import tomllib

import pytest
from msgspec.structs import replace

from tests.night import levels
from tourney import Refused
from tourney.club.play.rehearsal import Rehearsal
from tourney.floor.figures.invariants import problems
from tourney.floor.figures.pool import chips_in_play, pool
from tourney.floor.figures.results import lines
from tourney.floor.model.settings import Offer, Settings, Setup
from tourney.floor.model.structure import Level

LIMITS = ("no_limit", "pot_limit", "fixed_limit")
ALL_SORTS = {
    "bounty": 500,
    "bounty_kind": "progressive",
    "rebuy": Offer(on=True, max=2),
    "addon": Offer(on=True, chips=5_000),
    "reentry": Offer(on=True, max=1),
}


def set_up(*games, limit="no_limit", ante_kind="none", **settings):
    rows = [
        row
        if row.is_break
        else replace(
            row,
            game=games[n % len(games)],
            limit=limit,
            ante_kind=ante_kind,
            ante={"none": 0, "each": row.big_blind // 8}.get(ante_kind, row.big_blind),
        )
        for n, row in enumerate(levels(minutes=8))
    ]
    return Setup(Settings("USD", 2_000, 100, **{"stack": 5_000, **settings}), tuple(rows))


def played_through(setup, players, seed):
    rehearsal = Rehearsal(setup, players, seed)
    state = rehearsal.state
    for _ in rehearsal:
        held = sum(state.entries[entry].chips for entry in state.playing)
        assert held + sum(table.carried for table in state.tables.values()) == chips_in_play(state)
    assert rehearsal.winner_stack == chips_in_play(state)
    assert not problems(state)
    places = sorted(line.place for line in lines(state).values())
    assert len(places) == players
    assert all(place in (n, places[n - 2]) for n, place in enumerate(places, 1))
    assert sum(line.won for line in lines(state).values()) == pool(state).taken
    return rehearsal


@pytest.mark.parametrize("game", ["holdem", "draw"])
@pytest.mark.parametrize("players", [2, 3, 7, 10, 19, 45, 100])
def test_one_player_ends_with_every_chip_and_the_places_and_money_agree(game, players):
    setup = set_up(game, limit=LIMITS[players % 3], ante_kind=("none", "each", "big_blind")[players // 2 % 3])
    assert played_through(setup, players, players).winner_stack == players * 5_000


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    "settings",
    [
        ALL_SORTS,
        {"draw_rules": "pagat", "seats": 3},
        {"max_tables": 1, "seats": 6, **ALL_SORTS},
        {"seats": 12},
    ],
)
def test_mixed_games_with_purchases_carried_pots_and_a_waiting_list(settings, seed):
    played_through(set_up("holdem", "draw", limit=LIMITS[seed % 3], **settings), 13, seed)


def test_blinds_that_stop_too_low_are_refused_rather_than_played_for_ever():
    setup = Setup(Settings("USD", 0, 1, stack=10**6), (Level(20, 1, 2, limit="fixed_limit"),))
    with pytest.raises(Refused, match="too low"):
        list(Rehearsal(setup, 2, 1))


def test_rehearsals_last_about_as_long_as_real_nights(shared):
    ratios = []
    for seed, line in enumerate((shared / "real-nights.jsonl").read_text("utf-8").splitlines()[::6]):
        real = json.loads(line)
        rows = tuple(
            Level(minutes, small, big, ante or 0, "each") if big else Level(minutes, is_break=True)
            for minutes, small, big, ante in real["levels"]
        )
        settings = Settings("USD", 0, 1, stack=real["chips"] // real["players"], seats=10)
        rehearsal = Rehearsal(Setup(settings, rows), real["players"], seed)
        assert len(list(rehearsal)) == rehearsal.hands
        ratios.append(rehearsal.clock_minutes / real["clock_minutes"])
    assert 0.85 < statistics.median(ratios) < 1.15


def test_the_command_stores_nothing_and_its_hands_replay_here_and_in_pokerkit(cli, tmp_path):
    from pokerkit import HandHistory

    cli("new", "Friday")
    before = (tmp_path / "club.tourney").read_bytes()
    said = cli("rehearse", "--players", 6, "--seed", 7, "--hands", "night.phhs", "--json").stdout
    assert said == cli("rehearse", "--players", 6, "--seed", 7, "--json").stdout
    assert (tmp_path / "club.tourney").read_bytes() == before
    figures, hands = json.loads(said), tomllib.loads((tmp_path / "night.phhs").read_text("utf-8"))
    assert (figures["winner_stack"], figures["hands"]) == (60_000, len(hands))
    assert len(cli("hand", "replay", "night.phhs", "--json").stdout.splitlines()) == len(hands)
    with (tmp_path / "night.phhs").open("rb") as file:
        for history in list(HandHistory.load_all(file))[::3]:
            *_, state = history
            assert state.stacks == history.finishing_stacks
    assert "2 to 2,000 players" in cli("rehearse", "--players", 1, status=1).stderr
