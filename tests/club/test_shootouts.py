from collections import Counter
from random import Random

import pytest

from tourney.club.club import Club
from tourney.errors import NeedsOverride, Refused
from tourney.floor.figures import shootout
from tourney.floor.figures.pool import chips_in_play, pool
from tourney.floor.figures.results import lines
from tourney.planning.outlook import outlook
from tourney.planning.tonight import forecast_caveat
from tourney.views import bracket
from tourney.views.to_do import notices


@pytest.fixture
def club(tmp_path):
    with Club(tmp_path / "club.tourney", now=lambda: 1_770_000_000_000, random=Random(1)) as club:
        yield club


def started(club, players, seats, **more):
    terms = {"format": "shootout", "seats": seats, "currency": "USD", "buy_in": 10, "payouts": "50,30,20"}
    game = club.new("Shootout", settings=terms | more)
    game.do("register " + ", ".join(f"P{n:03}" for n in range(players)))
    game.do("start")
    return game


def tables(game):
    return [[game.state.name_of(e) for e in table.players.values()] for table in game.state.open_tables]


def play_round(game):
    for winner, *losers in tables(game):
        for loser in losers:
            game.do(f"out {loser} by {winner}")


def column(game, key):
    return {player["name"]: player[key] for player in game.status()["players"]}


def test_tables_play_down_to_one_and_the_losers_tie(club):
    game = started(club, 8, 4, auto_balance="yes")
    first, second = tables(game)
    game.do(f"out {first[3]}")
    assert (column(game, "place")[first[3]], column(game, "prize")[first[3]]) == (3, "2.67")
    game.do(f"out {first[2]}")
    assert f"{first[0]} wins table 1" in game.do(f"out {first[1]}")
    game.do("balance")
    assert tables(game) == [first[:1], second]
    for line, why in [
        ("next round", "Table 2 has no winner"),
        (f"out {first[0]}", "left to win table 1"),
        (f"out {second[0]} by {first[0]}", "same table"),
        ("table 2 close", "never broken"),
        ("set format=standard", "until someone is out"),
    ]:
        with pytest.raises(Refused, match=why):
            game.do(line)
    assert outlook(game.state, club.now()) is None and "slowest table" in forecast_caveat(game.state)
    play_round(game)
    game.do("level 3")
    assert notices(game.state, club.now())[0].headline == "Round 1 is over."
    game.do("next round")
    assert (chips_in_play(game.state), game.status()["clock"]["level"]) == (2 * game.state.settings.stack, 1)
    assert outlook(game.state, club.now())
    with pytest.raises(NeedsOverride):
        game.do("register Late")
    game.do(f"out {second[0]}")
    assert sorted(column(game, "place").values()) == [1, 2, 3, 3, 3, 3, 3, 3]
    assert column(game, "prize")[first[3]] == "2.67"


@pytest.mark.parametrize("players", [3, 5, 6, 13])
def test_a_bracket_has_all_its_byes_in_the_first_round_and_neighbours_meet(club, players):
    game = started(club, players, 2)
    while not game.state.finished:
        play_round(game)
        winners = [table[0] for table in tables(game)]
        if not game.state.finished:
            game.do("next round")
            assert list(map(sorted, tables(game))) == [
                sorted(winners[n : n + 2]) for n in range(0, len(winners), 2)
            ]
    assert sorted(column(game, "place").values()) == [1, 2, 3, 3, 5, 5, 5, 5, 9, 9, 9, 9, 9][:players]


def test_a_latecomer_meets_a_bye_and_never_gets_a_table_alone(club):
    game = started(club, 3, 2)
    game.do("register Late")
    game.do("register Later")
    assert list(map(len, tables(game))) == [2, 2]
    play_round(game)
    with pytest.raises(NeedsOverride, match="Later has had no seat"):
        game.do("next round")
    game.do("next round", "agreed")
    assert ["Later"] not in tables(game)


def test_a_wrong_winner_is_corrected_rounds_later(club):
    game = started(club, 8, 2)
    wrong, right = tables(game)[0]
    for _round in range(2):
        play_round(game)
        game.do("next round")
    before = game.status()
    with pytest.raises(Refused, match="round 1, which is over"):
        game.do(f"reinstate {right}")
    game.do(f"swap {right} with {wrong}")
    assert right in tables(game)[0] and column(game, "place")[wrong] == 5
    assert (column(game, "knockouts")[right], column(game, "knockouts")[wrong]) == (2, 0)
    assert [game.state.name_of(each[0].winner) for each in shootout.rounds(game.state)[:2]] == [right, right]
    game.undo()
    assert game.status() == before


@pytest.mark.parametrize("seed", range(8))
def test_random_shootouts_place_everyone_and_pay_the_pool(club, seed):
    lot = Random(seed)
    game = started(club, lot.randint(3, 17), lot.choice([2, 2, 3, 6]), bounty=2, reentry="yes", rebuy="yes")
    for step in range(400):
        if game.state.finished:
            break
        anyone, other = lot.sample(sorted(column(game, "place")), 2)
        playing = [table for table in tables(game) if len(table) > 1]
        line = "next round"
        if playing:
            line = "out {} by {}".format(*lot.sample(lot.choice(playing), 2))
        if lot.random() < 0.4:
            verbs = ["reinstate", "forfeit", "reenter", "rebuy", "withdraw"]
            slips = ["undo", "balance", f"swap {anyone} with {other}", f"register Late{step}"]
            line = lot.choice([*slips, *(f"{verb} {anyone}" for verb in verbs)])
        if line == "undo" and not game.state.busts:
            continue
        try:
            game.do(line, "agreed" if line == "next round" else None)
        except Refused:
            assert not line.startswith(("next", "out"))
    state = game.state
    assert state.finished
    assert sum(line.won for line in lines(state).values()) == pool(state).taken
    place = 1
    for shared, people in sorted(Counter(line.place for line in lines(state).values()).items()):
        assert shared == place
        place += people
    assert bracket.pages(state, 32, whole=True)
    game.reread(whole=True)
    assert game.state == state


@pytest.mark.parametrize(("players", "seats", "on_tv"), [(4, 2, 1), (13, 2, 1), (128, 2, 8), (27, 9, 1)])
def test_the_bracket_names_everyone_inside_its_pages(club, players, seats, on_tv):
    game = started(club, players, seats)
    shown = bracket.pages(game.state, bracket.ROWS_ON_TV)
    assert len(shown) == on_tv
    for pages in (shown, bracket.pages(game.state, 32, whole=True)):
        cells = [cell for page in pages for cell in page]
        assert {cell.text for cell in cells} >= set(game.state.names.values())
        assert all(cell.x + cell.width <= 1.001 and cell.y + cell.height <= 1.001 for cell in cells)
    assert "Final table" in {cell.text for cell in cells}
