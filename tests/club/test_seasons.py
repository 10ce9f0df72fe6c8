import json
from datetime import date

import pytest
from msgspec.structs import replace

from tests.league.clubs import play, player
from tests.sheets.reading import assert_inside_margins, text
from tourney.club.past_nights import past_nights
from tourney.club.seasons import Season, Seasons
from tourney.club.standings import fund_share, standings
from tourney.club.typed_days import read_day
from tourney.errors import Refused
from tourney.floor.actions.entries import mark_guest
from tourney.league.rules import Rules
from tourney.sheets.printing import print_sheet
from tourney.sheets.standings_page import OWN_TEMPLATE, page, write_page
from tourney.views.public_view import public_view


def points(night, season="", **other):
    return {row["name"]: row["points"] for row in standings(night.club, season, **other).rows()}


def test_with_no_set_up_every_finished_night_counts_but_for_friendlies_and_the_nameless(night):
    assert points(night) == {}
    play(night, "ABC")
    play(night, "CBA", friendly="yes")
    night.begin("register 3", "start", "out", "out", counts_only="yes")
    night.begin("register A, B, C", "start", "out A")
    assert points(night) == {"A": 3, "B": 2, "C": 1}
    assert standings(night.club).progress == "after 1 night"


def test_correcting_an_old_night_updates_the_season_and_an_adjustment_stays(night):
    first = play(night, "ABC", season="Spring")
    play(night, "ABC", season="spring")
    Seasons(night.club).adjust("Spring", player(night.club, "C"), 5, "Hosted")
    assert points(night) == {"C": 7, "A": 6, "B": 4}
    first.do("reinstate B")
    assert points(night) == {"C": 6, "A": 3, "B": 2}
    with night.another_process() as other:
        other.open(first.id).do("out A")
    assert points(night) == {"C": 7, "A": 5, "B": 5}
    Seasons(night.club).change("Spring", rules=Rules("1"))
    assert points(night) == {"C": 7, "A": 2, "B": 2}


def test_players_who_tie_score_alike_and_a_guest_is_left_out(night):
    night.begin("register A, B, C, D", "start", "out C, D", "out B")
    night.tournament.act(mark_guest, [night.state.latest[player(night.club, "B")]])
    assert points(night) == {"A": 4, "C": 2, "D": 2}


def test_formulas_see_the_nights_money_in_whole_units(night):
    lines = [
        "register A, B, C",
        "start",
        "rebuy A",
        "addon A",
        "out A by B",
        "reenter A",
        "out C by A",
        "out B by A",
    ]
    night.begin(
        *lines, buy_in=20, bounty=5, rebuy__price=15, addon__price=10, reentry__max=1, payouts="70,30"
    )
    expected = {"n": 3, "position": 3, "nh": 2, "nr": 2, "na": 1, "bc": 25, "rc": 40, "ac": 10, "tc": 75}
    expected |= {
        "pot": 105,
        "pw": 74,
        "bw": 15,
        "tw": 89,
        "take": 14,
        "inTheMoney": 1,
        "finalTable": 1,
        "mr": 2,
    }
    expected |= {"totalBuyinsAmount": 75, "totalRebuysAmount": 40, "totalAddOnsAmount": 10}
    assert {name: points(night, formula=name)["A"] for name in expected} == expected


def test_a_night_belongs_to_the_season_it_names_or_else_to_the_latest_begun(night):
    seasons = Seasons(night.club)
    play(night, "AB")
    seasons.save(Season("Autumn", first_day=date(2026, 10, 20)))
    seasons.save(Season("Winter", first_day=date(2026, 10, 28), last_day=date(2026, 11, 8)))
    assert seasons.current().takes_all
    play(night, "CD")
    play(night, "EF")
    assert seasons.current().name == "Winter"
    play(night, "GH", season="Cup")
    assert [list(points(night, name)) for name in ("aut", "winter", "")] == [[*"CD"], [*"EF"], [*"GH"]]
    assert len(points(night, "all")) == 8
    seasons.move(1, season="Cup")
    assert set(points(night, "Cup")) == set("ABGH")


def test_a_renamed_season_keeps_its_nights_and_a_deleted_one_lets_them_go(night):
    seasons = Seasons(night.club)
    play(night, "AB", season="Sprng")
    seasons.change("Sprng", name="Spring")
    play(night, "AB", season="Spring")
    assert [season.name for season in seasons.listed()] == ["Spring", "All nights"]
    assert points(night) == {"A": 4, "B": 2}
    seasons.delete(seasons.find("Spring"))
    assert [season.name for season in seasons.listed()] == ["All nights"]
    assert points(night) == {"A": 4, "B": 2}


def test_a_bad_season_is_refused(night):
    seasons = Seasons(night.club)
    assert seasons.ensure("Pub League", "2025", "n") == seasons.ensure("pub league", "2025", "r")
    seasons.ensure("Pub League", "2025 Off season")
    assert seasons.find("2025").rules.formula == "n"
    for cause, attempt in {
        "could be": lambda: seasons.find("pub"),
        "no season": lambda: seasons.find("cup"),
        "is taken": lambda: seasons.change("off", name="PUB league 2025"),
        "every night": lambda: seasons.change("all", name="Mine"),
        "and stays so": lambda: seasons.save(Season("all NIGHTS")),
        "before its first": lambda: seasons.save(Season("X", Rules(), date(2026, 2, 1), date(2026, 1, 1))),
        "cannot be read": lambda: seasons.ensure("", "X", "n +"),
        "Write a day": lambda: read_day("1/2/2026"),
    }.items():
        with pytest.raises(Refused, match=cause):
            attempt()
    assert len(seasons.listed()) == 3


def test_the_fund_takes_its_deduction_from_every_night_and_what_is_booked(night):
    seasons, deductions = Seasons(night.club), {"deduction__Season fund": 2, "deduction__Dealers": 1}
    play(night, "ABC", season="Pub", **deductions)
    play(night, "AB", season="Pub", friendly="yes", **deductions)
    seasons.book("Pub", -300, "Trophy")
    assert standings(night.club).fund == 700
    seasons.strike("Pub", seasons.find("Pub").fund_entries[0])
    seasons.change("Pub", fund="dealers")
    assert standings(night.club).fund == 500


def test_the_room_sees_tonights_season_and_play_rereads_no_result(night):
    play(night, "AB", season="Pub")
    night.begin("register A, B, C", season="Pub")
    before = past_nights(night.club)
    night.do("start", "out C")
    view = public_view(night.tournament)
    assert view.league == "Pub" and [(s.name, s.points) for s in view.standings] == [("A", "2"), ("B", "1")]
    assert past_nights(night.club) is before
    assert not public_view(night.begin(season="Pub", friendly="yes").tournament).standings


def test_totals_that_differ_never_look_level(night):
    play(night, "AB")
    table = standings(night.club, formula="1.25 - r / 1000")
    assert [table.points(line) for line in table.lines] == ["1.249", "1.248"]


def test_the_table_as_chat_text_page_and_sheet(night, tmp_path):
    odd = "<script>$rules&</script>"
    play(night, ["Ana", odd], season="A <i> season")
    play(night, [odd, "Bo", "Ana"], season="A <i> season")
    Seasons(night.club).adjust("", player(night.club, "Bo"), 0.5, "Brought the cards")
    table = standings(night.club)
    assert table.chat_text().splitlines()[1:4] == [f"1. {odd}: 4.0 ▲1", "2. Ana: 3.0 ▼1", "3. Bo: 2.5 new"]
    html = page(night.club, table)
    assert "&lt;script&gt;$rules&amp;" in html
    assert not any(part in html for part in ("<script", "<i>", "src=", "href=", "url(", "@import"))
    print_sheet("standings", tmp_path / "table.pdf", night.club)
    assert all(part in text(tmp_path / "table.pdf") for part in (odd, "Brought the cards", "Night by night"))
    assert_inside_margins(tmp_path / "table.pdf")
    (tmp_path / OWN_TEMPLATE).touch()
    with pytest.raises(Refused, match="has no"):
        page(night.club, table)
    (tmp_path / OWN_TEMPLATE).write_text("<h1>$season for $5</h1>$standings", "utf-16")
    assert page(night.club, table).startswith("<h1>A &lt;i&gt; season for $5</h1><tr")
    for path in (night.path, tmp_path / OWN_TEMPLATE, tmp_path / "missing" / "page.html"):
        with pytest.raises(Refused):
            write_page(night.club, table, path)


def test_a_night_played_after_a_season_was_moved_in_shows_without_naming_one(night, cli):
    moved_in = Seasons(night.club).ensure("Pub", "2025")
    play(night, ["Ana", "Bo"], season=moved_in.name)
    play(night, ["Bo", "Ana"], friendly="yes")
    assert json.loads(cli("league", "--json").stdout)["season"] == "Pub 2025"
    play(night, ["Chen", "Ana"])
    done = cli("league", "--json")
    played = {row["name"]: row["played"] for row in json.loads(done.stdout)["standings"]}
    assert played == {"Ana": 2, "Bo": 1, "Chen": 1}
    assert "Every night is counted" in done.stderr


def test_the_league_command(night, cli, tmp_path):
    play(night, ["Ana", "Bo", "Chen"], season="Pub")
    play(night, ["Bo", "Ana"])
    Seasons(night.club).change("Pub", first_day=date(2020, 1, 1), last_day=date(2020, 12, 31))
    done = cli("league", "--json")
    assert [(row["name"], row["points"], row["played"]) for row in json.loads(done.stdout)["standings"]] == [
        ("Ana", 3, 1), ("Bo", 2, 1), ("Chen", 1, 1),
    ]  # fmt: skip
    assert "is in no season" in done.stderr
    shown = cli(
        "league", "--season", "all", "--formula", "n / r", "--best", "1", "--page", "table.html"
    ).stdout
    assert shown.splitlines()[2].split() == ["1", "3", "2", "1", "0", "Ana"]
    assert "Chen" in (tmp_path / "table.html").read_text("utf-8")
    assert "divides by zero" in cli("league", "--formula", "1 / (r - 1)", status=1).stderr
    assert "dr-neau" in cli("league", "--formula", "fancy", status=1).stderr


@pytest.mark.parametrize(
    ("name", "share"),
    [
        ("Saisontopf", 2),
        ("Fondo de temporada", 2),
        ("Quỹ mùa giải", 2),
        ("Pokerliga", 2),
        ("Mua bia", 0),
        ("Propina obligatoria", 0),
    ],
)
def test_the_fund_is_known_in_each_language_but_old_nights_keep_their_sums(night, name, share):
    play(night, "AB", season="Pub", **{f"deduction__{name}": 1})
    assert standings(night.club).fund == share * 100
    (played,) = past_nights(night.club)
    assert fund_share(Season("Pub"), replace(played, fund_in_any_language=False)) == 0
