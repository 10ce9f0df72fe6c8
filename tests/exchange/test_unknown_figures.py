import pytest

from tourney.club.careers import career
from tourney.exchange.results.importing import import_results, people_in
from tourney.exchange.results.reading import read_results
from tourney.formats.finding import Source
from tourney.gui.screens.desk.players import Order, totals
from tourney.views.status_text import status_text


def test_a_night_of_points_alone_shows_everyone_and_no_money(night):
    club = night.club
    results = read_results(Source("Date,Player,Points\n2026-01-09,Ana,10\n2026-01-09,Bo,7\n"))
    state = club.open(import_results(club, results, people_in(club, results)).tournament).state
    players = Order().players(state)
    assert [state.player_name(player) for player in players] == ["Ana", "Bo"]
    assert totals(state) == "2 entries"
    assert not career(club, players[0]).knows("spent", "prize")
    assert status_text(state, 0).split("(finished)")[1].split() == ["Ana", "Bo"]


@pytest.mark.parametrize(
    ("costs", "notes"),
    [
        ("25,0", []),
        ("25,1", ["Buy-ins are left out where a rebuy or add-on has no price: Cup."]),
        (",0", ["Buy-ins are left out where some players have none: Cup."]),
    ],
)
def test_buy_ins_that_cannot_be_kept_are_reported(night, costs, notes):
    rows = [
        "Date,Event,Player,Place,Buy-in,Rebuys",
        "2026-01-09,Cup,Ana,1,25,0",
        f"2026-01-09,Cup,Bo,2,{costs}",
    ]
    results = read_results(Source("\n".join(rows)))
    assert import_results(night.club, results, people_in(night.club, results)).notes == notes
    assert career(night.club, min(night.club.roster.names)).knows("spent") == (not notes)
