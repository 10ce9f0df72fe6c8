from random import Random

import pytest

from tests.exchange.league_files import PEOPLE, RESULTS, reading_of, source_of
from tests.exchange.made_saves import three
from tourney.club.standings import standings
from tourney.errors import Refused
from tourney.exchange import exports
from tourney.exchange.name_lists import parse_names, read_names, read_people
from tourney.exchange.player_import import add_to_roster, candidates
from tourney.exchange.results.importing import import_results, people_in
from tourney.exchange.results.reading import read_results
from tourney.exchange.tdt.importing import import_saves
from tourney.exchange.tournament_file import import_tournament, write_tournament
from tourney.formats.finding import Source
from tourney.formats.reading import Choices

GRID = "Player,2025-02-06,2025-02-20\nAna,1,2\nBo,2,\nCy,3,1"


def bring(club, text, **how):
    results = read_results(source_of(text))
    return import_results(club, results, people_in(club, results), **how)


def points(club, **how):
    return {row["name"]: row["points"] for row in standings(club, "all", **how).rows()}


@pytest.mark.parametrize(("content", "reading"), RESULTS, ids=range(len(RESULTS)))
def test_results_as_leagues_keep_them(content, reading):
    assert reading_of(read_results(source_of(content))) == reading


@pytest.mark.parametrize("content", PEOPLE, ids=range(len(PEOPLE)))
def test_no_heading_or_event_is_a_person(content):
    assert {each.name for each in read_people(source_of(content), Choices()).names} == {"Ana", "Bo", "Cy"}


@pytest.mark.parametrize(
    "content",
    [
        "Item,Qty,Paid\nPizza,5,yes\nTrophy,1,no",
        "Ana Ruiz\nBo Lind\nCy Park\nBring your own beer",
        "20min\n15min\n10min",
        "Card decks\nTable felt\nBeer",
        "From,To,Sum\nAna,Bo,5\nBo,Cy,9\nCy,Ana,4",
    ],
)
def test_a_list_of_things_is_doubted(content):
    assert "look like a player" in read_people(source_of(content), Choices()).account.doubts[0].text


def test_a_second_column_of_whole_names_is_doubted():
    found = read_people(source_of("Ana Ruiz;Bo Lind\nCy Park;Di Moss\nEd Fox;Flo Wu"), Choices())
    assert "Bo Lind" in found.account.doubts[0].text


def test_a_last_name_in_two_columns_is_whole():
    text = "Voornaam,Tussenvoegsel,Achternaam,Plaats\nAna,van der,Berg,1\nBo,,Lind,2"
    assert [each.name for each in parse_names(text).names] == ["Ana van der Berg", "Bo Lind"]
    assert read_results(source_of(text)).nights[0].finishers[0].name == "Ana van der Berg"


def test_a_remark_that_tells_people_apart_is_kept():
    found = read_people(source_of("Mike (tall)\nMike (short)\nDave (Ace)\nBo (pago)"), Choices())
    assert [each.name for each in found.names] == ["Mike (tall)", "Mike (short)", "Dave (Ace)", "Bo"]
    assert "(pago)" in found.left_out[0]


def test_a_doubt_is_settled_by_the_user():
    source = source_of("Date,Who,Out\n3/4/2025,Ana,2\n3/4/2025,Bo,1")
    choices = Choices(columns=("date", "name", "order_out"))
    assert read_results(source, choices).needs_date_order
    assert reading_of(read_results(source, choices, "day-first")) == "2025-04-03: Ana 1, Bo 2"
    found = read_people(source_of("Leeds,Ana\nYork,Bo"), Choices(columns=("-", "name")))
    assert [each.name for each in found.names] == ["Ana", "Bo"]
    assert "Leeds" in found.left_out[0]


def test_a_rosters_other_columns_are_kept(night, tmp_path):
    found = parse_names("Name,Member no,Dues paid until,Shirt\nAna,14,31.12.2026,M\nGuests\nBo,,soon,")
    add_to_roster(night.club, candidates(night.club.roster, found.names))
    people = night.club.roster.regulars()
    assert [(p.member_number, p.member_until, p.columns, p.guest) for p in people] == [
        ("14", "2026-12-31", {"Shirt": "M"}, False),
        ("", "", {"Dues paid until": "soon"}, True),
    ]
    exports.write(exports.roster(night.club), tmp_path / "roster.csv")
    ana, bo = read_names(tmp_path / "roster.csv").names
    assert (ana.member_number, ana.member_until, ana.columns, bo.guest) == (
        "14",
        "2026-12-31",
        {"Shirt": "M"},
        True,
    )


def test_twice_doubles_nothing_and_a_correction_replaces(night):
    club = night.club
    assert [bring(club, GRID).verdict for _time in range(2)] == ["imported", "already here"]
    assert points(club) == {"Ana": 4, "Cy": 3, "Bo": 2}
    assert bring(club, GRID + "\nDi,4,").text == "1 night updated. 1 night is here already."
    assert (len(club.tournaments()), points(club)["Ana"]) == (2, 5)
    assert club.presets.last().settings.buy_in == club.presets.get().settings.buy_in


def test_what_is_not_said_is_unknown_and_survives_another_laptop(night, tmp_path):
    bring(night.club, "Date,Name,Place,Field size\n2025-02-06,Ana,1,9\n2025-02-06,Bo,4,9\n2025-02-06,Cy,,9")
    write_tournament(night.club.tournament(), tmp_path / "a.tournament")
    night.club.delete(night.club.tournament().id)
    import_tournament(night.club, tmp_path / "a.tournament")
    status = night.club.tournament().status()
    assert [(p["place"], p["prize"], p["spent"], p["knockouts"]) for p in status["players"]] == [
        (place, None, None, None) for place in (1, 4, None)
    ]
    assert (status["rebuys"], status["money"]["prize_pool"]) == (None, None)
    assert points(night.club) == {"Ana": 9, "Bo": 6, "Cy": 1}


def test_a_files_points_stand_until_a_formula_is_asked_for(night):
    bring(night.club, "Date,Name,Place,Points\n2025-02-06,Ana,1,50\n2025-02-06,Bo,2,30")
    assert points(night.club) == {"Ana": 50, "Bo": 30}
    assert points(night.club, formula="linear") == {"Ana": 2, "Bo": 1}
    assert points(night.club, formula="sum(scores) / 10") == {"Ana": 5, "Bo": 3}


def test_totals_open_a_season_once(night):
    for _time in range(2):
        bring(night.club, "Name,Points\nAna,17\nBo,7.5", season="Spring")
        bring(night.club, GRID, season="Spring")
    assert [row["points"] for row in standings(night.club, "Spring").rows()] == [21, 9.5, 3]


def test_our_own_history_reads_back(night, tmp_path):
    night.begin("register Ana, Bo, Cy", "start", "out Cy by Ana", "out Bo by Ana", bounty=5)
    before = exports.all_results(night.club)
    exports.write(before, tmp_path / "history.xlsx")
    results = read_results(Source.of_file(tmp_path / "history.xlsx"))
    assert import_results(night.club, results, people_in(night.club, results)).verdict == "already here"
    assert bring(night.club, standings(night.club).chat_text()).verdict == "already here"
    night.club.delete(night.tournament.id)
    import_results(night.club, results, people_in(night.club, results))
    assert exports.all_results(night.club).rows == before.rows


def test_a_refusal_leaves_nothing_behind(night, monkeypatch):
    monkeypatch.setattr("tourney.exchange.results.importing.MOST_ENTRIES", 2)
    crowd = "".join(f"\n2025-02-20,P{n}x,{n}" for n in range(1, 4))
    with pytest.raises(Refused, match="at most"):
        bring(night.club, "Date,Name,Place\n2025-02-06,Ana,1\n2025-02-06,Bo,2" + crowd)
    assert not night.club.tournaments()
    assert not night.club.roster.people


def mangled(text, random):
    for _change in range(random.randint(1, 4)):
        at = random.randrange(len(text) + 1)
        junk = random.choice(
            [",", "\n", "", "0", "1", "-", "²", "$5", "Total", "Name", "9" * 12, "٣", ".", ":"]
        )
        text = text[:at] + junk + text[at + random.randint(0, 5) :]
    return text


def test_mangled_files_are_read_or_refused(night):
    random, read = Random(1), 0
    texts = [content for content, _reading in RESULTS if isinstance(content, str)]
    for _try in range(60):
        text = mangled(random.choice(texts), random)
        try:
            read_people(source_of(text), Choices())
            read += bool(bring(night.club, text).text)
        except Refused:
            pass
    assert read > 30
    assert all(each.status == "finished" for each in night.club.tournaments())


def test_same_as_last_time_after_a_save_has_the_usual_late_entry(night, tmp_path):
    (tmp_path / "a.tdt").write_text(three())
    import_saves(night.club, [tmp_path / "a.tdt"])
    assert night.club.tournament().state.settings.late_until_level == 500
    assert night.club.presets.last().settings.late_until_level == 4


def test_a_copy_that_says_less_replaces_nothing(night):
    bring(night.club, "Date,Event,Name,Place,Spent\n2025-02-06,Cup,Ana,1,20\n2025-02-06,Cup,Bo,2,20")
    brought = bring(night.club, "Date,Event,Name,Place\n2025-02-06,Cup,Bo,1\n2025-02-06,Cup,Ana,2")
    assert brought.text == "1 night differs from the club's copy, which is kept: Cup."
    assert [each["spent"] for each in night.club.tournament().status()["players"]] == ["20.00", "20.00"]


@pytest.mark.parametrize("heading", ["Phone", "Member no"])
def test_a_rosters_numbers_are_no_opening_points(heading):
    results = read_results(Source(f"Name,{heading}\nAna,14\nBo,27"))
    assert results.account.doubts and not results.totals
