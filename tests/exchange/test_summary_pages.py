"""Made-up pages: the program lets its user choose the columns and their order."""

from datetime import date

import pytest

from tests.exchange.league_files import HISTORY
from tourney.exchange.results.reading import read_results
from tourney.formats.finding import Source
from tourney.formats.reading import Choices


def table(*rows):
    return "<table>" + "".join("<tr><td>" + row.replace("|", "<td>") for row in rows) + "</table>"


FACTS = table("Event Name:|Harbour Cup", "Start Time:|7:30 pm 02/20/2026")
TAKINGS = table("|Count|Amount", "Buy-ins|4|$800.00", "Rebuys|3|$75.00")
RANKINGS = table(
    "Points|Rebuys Cost|Nickname|Total Winnings|Rank|Rebuys|Prize Winnings|Position",
    "10|$50.00|Al B|$1,215.00|1st|2|$1,200.00|4",
    "7|$25.00|Al|$5.00|2nd|1|$0.00|3",
    "5|$0.00|Di|$0.00|3rd|0|$0.00|2",
    "2|$0.00|Cy|$0.00|4th|0|$0.00|1",
)


def read(body, **choices):
    page = f"<html><title>Tournament Summary</title>{body}"
    return read_results(Source(page, "a.html"), Choices(**choices))


@pytest.mark.parametrize("history", [HISTORY, ""], ids=["with", "without"])
def test_columns_in_any_order_with_or_without_the_history(history):
    results = read(FACTS + TAKINGS + RANKINGS + history)
    (night,) = results.nights
    assert (night.name, night.day) == ("Harbour Cup", date(2026, 2, 20))
    assert [(each.name, each.points) for each in night.best_first()] == [
        ("Al B", 10),
        ("Al", 7),
        ("Di", 5),
        ("Cy", 2),
    ]
    winner = night.best_first()[0]
    assert (winner.prize, winner.rebuy_price) == (1200, 25)
    assert results.account.roles[:3] == ("points", "rebuy_price", "name")
    assert '"Count" in row 1' in " ".join(results.notes)


def test_rankings_that_were_not_understood_are_reported_and_can_be_given_roles():
    page = table("Kes|Tulos", "Al B|10", "Al|7", "Eve|5") + HISTORY
    assert '"Kes" in row 1' in " ".join(read(page).notes)
    told = read(page.replace("Eve", "Cy"), table=0, columns=("name", "points"))
    assert [each.points for each in told.nights[0].best_first()] == [10, 7, 5, None]
