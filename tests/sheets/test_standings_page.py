from tests.sheets.nights import season
from tourney.club.standings import standings
from tourney.sheets.standings_page import OWN_TEMPLATE, page


def test_the_shipped_page_has_every_slot_filled(evening):
    season(evening)
    html = page(evening.club, standings(evening.club))
    assert '<html lang="en">' in html
    assert "<th>Rank</th>" in html
    assert "$" not in html


def test_a_template_with_only_the_first_releases_slots_still_works(evening):
    evening.club.set_pref("name", "Riverside")
    season(evening)
    (evening.folder / OWN_TEMPLATE).write_text("$club|$season|$progress|$rules|$standings|$nights")
    table = standings(evening.club)
    club, name, progress, rules, lines, nights = page(evening.club, table).split("|")
    assert (club, name, progress) == ("Riverside", "Весна", "Standings after 2 nights, to Jan 18, 2030")
    assert rules[:10] == table.rules[:10]
    assert (lines.count("<tr"), nights.count("<tr")) == (6, 2)
