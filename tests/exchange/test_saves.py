from decimal import Decimal
from itertools import permutations

import pytest

from tests.exchange.made_saves import START, New, buy, chop, minute, player, prize, save, three, uuid
from tourney.club import erasing
from tourney.club.club import Club
from tourney.club.standings import standings
from tourney.exchange.tdt.importing import import_saves


def paid(night):
    return {each["name"]: (each["place"], Decimal(each["prize"])) for each in night.status["players"]}


def money(night):
    return {name: Decimal(amount) for name, amount in night.status["money"].items() if Decimal(amount)}


def points(night):
    return {row["name"]: row["points"] for row in standings(night.club).rows()}


@pytest.mark.parametrize(
    ("name", "players", "rebuys", "taken", "winner", "won"),
    [
        ("rebuys-3.7", 16, 6, 4400, "Player 10", [2000, 1200, 700, 400]),
        ("chop-3.7", 8, 4, 2400, "Gäst 08", [1200, 400, 400, 400]),
        ("late-entry-3.7", 10, 0, 2000, "Player 10", [1300, 600]),
        ("rake-3.4", 8, 0, 1600, "Gäst 04", [1000, 600]),
        ("cp1252-3.4", 5, 0, 1000, "Player 03", [900]),
    ],
)
def test_real_saves(night, shared, name, players, rebuys, taken, winner, won):
    arrivals = import_saves(night.club, [shared / "tdt"])
    assert [each.verdict for each in arrivals] == ["imported"] * 5
    night.tournament = night.club.tournament(f"League night ({name})")
    status, totals = night.status, money(night)
    assert (status["state"], status["entries"], status["rebuys"]) == ("finished", players, rebuys)
    assert paid(night)[winner] == (1, won[0])
    assert [amount for _, amount in sorted(paid(night).values()) if amount] == won
    assert totals["taken"] == taken == totals["prize_pool"] + totals.get("fees", 0) - totals.get("overlay", 0)
    assert not standings(night.club).fault


@pytest.mark.parametrize("maps", ["from", "Map", "Hash"])
def test_a_night_becomes_a_log_at_its_own_times(night, bring, maps):
    bring(three(maps=maps))
    assert paid(night) == {"Ana": (1, 40), "Bo": (2, 20), "Chen": (3, 0)}
    history = {line.text: line.at for line in night.tournament.history()}
    assert history["Chen out 3rd, by Bo"] == minute(10)
    assert history["Clock started"] == START
    assert [(level.ante_kind, level.note) for level in night.state.levels[1:]] == [
        ("none", "Colour up"),
        ("big_blind", ""),
    ]


def test_it_can_be_reopened_and_corrected_without_its_clock_running(night, bring):
    bring(three(LeagueName="Pub", SeasonName="2023"))
    night.do("swap Chen with Bo")
    assert points(night) == {"Ana": 3, "Chen": 2, "Bo": 1}
    night.do("reinstate Chen")
    night.wait(minutes=30)
    assert (night.status["state"], night.status["clock"]["remaining_s"]) == ("paused", 1110)
    while night.tournament.undoable():
        night.tournament.undo()
    assert night.status["players"] == []


def test_version_3_0_with_flat_finances_and_one_hitman(night, bring):
    loser = buy(out=5, rake=2)
    loser["BustOut"]["HitmanUUID"] = uuid("Ana")
    del loser["Amount"]
    flat = {"EntryFee": 20, "PPRake": [2], "StartingChips": 1500, "AllowRebuys": True, "RebuyFee": 10}
    bring(save([player("Ana", buy(rake=2)), player("Bo", loser)], [prize(1, 36)], money=flat, maps="Hash"))
    assert money(night) == {"taken": 40, "prize_pool": 36, "fees": 4}
    assert night.status["players"][0]["knockouts"] == 1
    assert night.state.settings.price("rebuy").total == 1000
    bring(save([], title="Next week", money=flat, StartTime=0))
    settings = night.state.settings
    assert (settings.buy_in, settings.fee, settings.stack, night.state.status) == (
        1800,
        200,
        1500,
        "registering",
    )


def test_rebuys_add_ons_and_bounties(night, bring):
    field = [
        player("Ana", buy(bounty=5), addons=[buy(30, amount=10, chips=5000)]),
        player("Bo", buy(out=10, by=["Chen"], bounty=5), buy(10.1, out=50, by=["Ana"], bounty=5)),
        player("Chen", buy(bounty=5), buy(12, out=40, by=["Ana", "Bo"])),
        player("Devi"),
    ]
    (arrival,) = bring(save(field, [prize(1, 110, "Ana")]))
    status = night.status
    assert (status["entries"], status["rebuys"], status["addons"], status["chips_in_play"]) == (
        3,
        2,
        1,
        55_000,
    )
    assert [each["bounties"] for each in status["players"]] == ["12.50", "2.50", "5.00"]
    assert arrival.notes == ("Left out: 1 listed player who never bought in.",)


@pytest.mark.parametrize(
    ("first", "totals", "word"), [(30, {"fees": 10}, "10 less"), (55.5, {"overlay": Decimal("15.5")}, "more")]
)
def test_prizes_stay_as_paid_and_the_gap_is_reported(night, bring, first, totals, word):
    (arrival,) = bring(three().replace("CalculatedAmount: 40", f"CalculatedAmount: {first}"))
    assert money(night) == {"taken": 60, "prize_pool": first + 20, **totals}
    assert paid(night)["Ana"] == (1, first)
    assert word in arrival.notes[0]


def test_busts_at_one_moment_tie_unless_the_prizes_say_otherwise(night, bring):
    field = [player("Ana", buy()), player("Bo", buy(out=9)), player("Chen", buy(out=9))]
    bring(save(field, [prize(1, 40, "Ana"), prize(2, 20, "Bo", "Chen")]))
    assert paid(night) == {"Ana": (1, 40), "Bo": (2, 10), "Chen": (2, 10)}
    bring(save(field, [prize(1, 40, "Ana"), prize(2, 20, "Chen")], title="Saturday"))
    assert paid(night) == {"Ana": (1, 40), "Bo": (3, 0), "Chen": (2, 20)}


@pytest.mark.parametrize("out", [None, 50])
@pytest.mark.parametrize(
    ("ana", "bo", "expected"),
    [
        ({"CashReal": 30, "CashPercent": 50}, {"CashReal": 30, "CashPercent": 50}, [(1, 30), (1, 30)]),
        ({"CashReal": 25}, {"CashReal": 35}, [(1, 25), (1, 35)]),
        ({"CashPercent": 75, "RelativeRank": 1}, {"CashPercent": 25}, [(2, 45), (1, 15)]),
    ],
)
def test_a_chop_for_first_place(night, bring, out, ana, bo, expected):
    field = [player("Ana", buy(out=out)), player("Bo", buy(out=out)), player("Chen", buy(out=9))]
    bring(save(field, [prize(1, 40, "Ana", "Bo"), prize(2, 20, "Ana", "Bo")], [chop(Ana=ana, Bo=bo)]))
    assert list(paid(night).values()) == [*expected, (3, 0)]
    assert (night.status["state"], night.status["prizes"]) == ("finished", ["40.00", "20.00"])


def test_special_adjusted_and_unwon_prizes(night, bring):
    field = [player("Ana", buy(), CashAdjustment=-5), player("Bo", buy(out=9)), player("Chen", buy(out=5))]
    (arrival,) = bring(save(field, [prize(1, 55, "Ana"), prize(4, 7), prize(0, 10, "Chen", Type=2)]))
    assert paid(night) == {"Ana": (1, 50), "Bo": (2, 0), "Chen": (3, 10)}
    assert len(arrival.notes) == 3


def test_an_unfinished_night_waits_where_it_was(night, bring):
    field = [player("Ana", buy()), player("Bo", buy(), PaidInFull=False), player("Chen", buy(out=9))]
    table = New("GameTable", NumberOfSeats=6, Seats=[None, uuid("Bo"), uuid("Ana")])
    bring(save(field, [prize(1, 600)], ClockRunning=True, Tables={"Tables": [table]}))
    night.wait(minutes=90)
    status = night.status
    assert (status["state"], status["clock"]["level"], status["clock"]["remaining_s"]) == ("paused", 2, 1110)
    assert [(each["seat"], each["owes"]) for each in status["players"][:2]] == [(3, "0.00"), (2, "20.00")]
    night.do("resume", "out Bo")
    assert paid(night)["Ana"] == (1, 60)


def test_a_night_without_names(night, bring):
    config = {"TrackPlayers": False, "NumberOfEntries": 5, "NumberOfPlayers": 1, "NumberOfRebuys": 7}
    bring(save([], [prize(1, 120)], config=config, money={"EntryFee": 10, "RebuyFee": 10}))
    assert (night.status["entries"], night.status["rebuys"], night.status["state"]) == (5, 7, "finished")
    assert money(night) == {"taken": 120, "prize_pool": 120}
    assert not night.club.roster.people


def test_the_most_complete_copy_wins_in_any_order(tmp_path):
    early = save([player("Ana", buy()), player("Bo", buy())], StartTime=0)
    middle = save([player("Ana", buy()), player("Bo", buy()), player("Chen", buy(out=10))])
    paths = [tmp_path / f"{name}.tdt" for name in "abc"]
    for path, text in zip(paths, (three(), middle, early), strict=True):
        path.write_text(text)
    for number, order in enumerate(permutations(paths)):
        with Club(tmp_path / f"{number}.tourney") as club:
            for batch in (order[:1], order[1:], order):
                last = import_saves(club, batch)
            assert [(each.status, each.players) for each in club.tournaments()] == [("finished", 3)]
            assert len(club.roster.people) == 3
            assert {each.verdict for each in last} == {"already here"}


def test_a_file_that_was_cleared_and_used_again_is_another_night(night, bring):
    later = save([player("Ana", buy(9000)), player("Bo", buy(9000, out=9100))], StartTime=minute(9005))
    bring(three(), later, three(UUID="saved under another id"))
    assert [each.players for each in night.club.tournaments()] == [2, 3]


def test_a_night_changed_here_is_not_replaced(night, bring):
    bring(save([player("Ana", buy()), player("Bo", buy()), player("Chen", buy())]))
    night.do("out Ana")
    (arrival,) = bring(three())
    assert arrival.verdict == "skipped"
    assert paid(night)["Ana"][0] == 3


def test_namesakes_renames_and_people_the_club_knows(night, bring):
    night.begin("register ana")
    bring(save([player("Ana", buy()), player("Erik", buy(out=9)), player("Erik", buy(out=5), key="other")]))
    assert list(paid(night)) == ["ana", "Erik", "Erik (2)"]
    renamed = player("Erik B", buy(900), key="other", named_at=START)
    bring(save([renamed, player("Erik", buy(900, out=950))], title="Saturday", StartTime=minute(905)))
    assert list(night.club.roster.names.values()) == ["ana", "Erik", "Erik B"]


def test_an_erased_player_stays_erased(night, bring):
    bring(three())
    erasing.erase(night.club, night.club.roster.called("Chen")[0])
    bring(three(title="Saturday"))
    assert b"Chen" not in night.path.read_bytes()


def test_league_formula_and_extra_points(night, bring):
    rules = {"PointsForPlaying": New("UserFormula", Text="10 * (n - r)"), "PointsForHit": 1}
    field = [player("Ana", buy()), player("Bo", buy(out=9, by=["Ana"]), PointsAdjustment=2.5)]
    league = {"LeagueName": "Pub", "SeasonName": "2023", "money": rules}
    bring(save(field, **league))
    bring(save(field, **league, EndTime=minute(10)))
    assert points(night) == {"Ana": 11, "Bo": 2.5}
    rules["PointsForPlaying"]["Text"] = "launch(missiles)"
    (arrival,) = bring(save(field, **league, title="Saturday", StartTime=minute(1)))
    assert arrival.verdict == "imported"
    assert any("formula" in note for note in arrival.notes)


def test_a_bad_file_stops_nothing_and_leaves_nothing(night, bring):
    too_long = three(title="Long", Levels={"Levels": [New("GameRound", Minutes=1, BigBlind=2)] * 501})
    arrivals = bring(three()[:-20], b"\x89PNG\0\0", three(), too_long, "")
    assert [each.verdict for each in arrivals] == ["imported", *["skipped"] * 4]
    assert len(night.club.tournaments()) == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_encodings_and_escapes(night, bring, encoding):
    text = three().replace('"Bo"', '"Göran \\"G\\" \\u0141 \\ud83d\\ude00"').replace(", T:", ",\r\n T:")
    bring(text.encode(encoding))
    assert 'Göran "G" Ł 😀' in paid(night)
