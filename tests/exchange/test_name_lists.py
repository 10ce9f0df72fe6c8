import pytest

from tourney.club import roster_edits
from tourney.errors import NeedsOverride, Refused
from tourney.exchange.name_lists import as_text, names_in, parse_names, read_names
from tourney.exchange.named import Named, NameList
from tourney.exchange.player_import import add_to_roster, candidates, register_all
from tourney.formats.tables import write_table

THREE = ["Ana Souza", "Bo Lind", "Zoë O'Neil"]


@pytest.mark.parametrize(
    "text",
    [
        "Ana Souza\nBo Lind\n\nZoë O'Neil\n",
        "Ana Souza, Bo Lind; Zoë O'Neil",
        "1. Ana Souza 2. Bo Lind 3. Zoë O'Neil",
        "Name\nAna Souza\nBo Lind\nZoë O'Neil\nTotal: 3",
        "Players\n\nNo;Name;Paid\n1;Ana Souza;yes\n2;Bo Lind;no\n3;Zoë O'Neil;\n;Total;2",
        "Spring Open;;\nVorname;Name;E-Mail\nAna;Souza;a@example.org\nBo;Lind;\nZoë;O'Neil;",
        "Last name,First name\nSouza,Ana\nLind,Bo\nO'Neil,Zoë",
        "Name\tSurname\nAna\tSouza\nBo\tLind\nZoë\tO'Neil",
        "Player,Player name\n1,Ana Souza\n2,Bo Lind\n3,Zoë O'Neil",
        "Nafn;Verð\nAna Souza;20\nBo Lind;20\nZoë O'Neil;20",
        "Timestamp,What is your name?\n1/2/2026 18:00,Ana Souza\n1/2/2026 18:01,Bo Lind\n,Zoë O'Neil",
        "Ana,Souza\nBo,Lind\nZoë,O'Neil",
        "1;Ana;Souza;20\n2;Bo;Lind;20\n3;Zoë;O'Neil;20",
        "Ana Souza,Leeds\nBo Lind,York\nZoë O'Neil,Hull",
        "Ana Souza, a@example.org, paid\nBo Lind, 0171 555 0100\nZoë O'Neil",
        "Ana Souza;member\nBo Lind;guest\nZoë O'Neil;member",
        "Spring Open\nAna Souza;20\nBo Lind;20\nZoë O'Neil;20",
        "Friday poker 19:00\nAna Souza\nBo Lind\nZoë O'Neil",
        "At Sam's, bring cash\n1. Ana Souza ✅\n2) Bo Lind (paid)\n3 - Zoë O'Neil\n4.\n5.\nSee you there!",
        "Players:\n- Ana Souza\n- Bo Lind\nWaiting list:\n- Zoë O'Neil",
        "[18:02, 12/10/2026] Ana Souza: in\n[18:04, 12/10/2026] Bo Lind: me too, yes\n"
        "12/10/2026, 18:09 - Zoë O'Neil: +1",
        '{"players": [{"name": "Ana Souza"}, {"name": "Bo Lind"}, {"name": "Zoë O\'Neil", "seat": 3}]}',
    ],
)
def test_lists_as_people_have_them(text):
    assert [each.name for each in parse_names(text).names] == THREE


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ('Ana, Bo; "Li, Chen"', ["Ana", "Bo", "Li, Chen"]),
        ("Ana\nLi, Chen\nBo", ["Ana", "Li, Chen", "Bo"]),
        ("Ana, Bo, Chen\nDevi, Eli, Femi\nGus", ["Ana", "Bo", "Chen", "Devi", "Eli", "Femi", "Gus"]),
        ("\ufeff1) Ana\r\n\r\n2 - Bo,\r\n• Chen\r\n10.Devi", ["Ana", "Bo", "Chen", "Devi"]),
        ("Ana\tSouza\n50 Cent\n2Pac", ["Ana Souza", "50 Cent", "2Pac"]),
        ("1 Ana\n2 Bo", ["Ana", "Bo"]),
        ("Nick\nCash\nGuest\nPlayer 01\n李明\nA", ["Nick", "Cash", "Guest", "Player 01", "李明", "A"]),
        ("Name\n=1+1\n-Ana\n+Bo\n@Chen", ["=1+1", "-Ana", "+Bo", "@Chen"]),
        ("", []),
    ],
)
def test_names_that_only_look_like_something_else(text, names):
    assert names_in(text) == names
    assert names_in(as_text(NameList([Named(name, 1) for name in names]))) == names


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_details_come_along_and_bad_rows_are_reported_by_number(tmp_path, encoding):
    path = tmp_path / "list.csv"
    rows = f"Name;Nickname;Phone;Email\nZoë;Z;555 0100;z@example.org\n;;555 0101\n{'x' * 121}\n"
    path.write_bytes(rows.encode(encoding))
    found = read_names(path)
    assert found.names == [Named("Zoë", 2, "Z", "555 0100, z@example.org")]
    assert [sentence[:5] for sentence in found.left_out] == ["Row 3", "Row 4"]


def test_a_workbook_and_files_that_are_no_list(tmp_path):
    write_table(
        [["Bookings"], [], [None, "First name", "Last name"], [1, "Ana", "Souza"]], tmp_path / "a.xlsx"
    )
    assert read_names(tmp_path / "a.xlsx").names == [Named("Ana Souza", 4)]
    for data, cause in [
        (b"Name,Paid\n", "no names"),
        (b"Email,Paid\na@example.org,yes", "no names"),
        (b"\0\1\2", "not a text"),
        (b"Ana\n" * 10_001, "at most"),
    ]:
        (tmp_path / "b.csv").write_bytes(data)
        with pytest.raises(Refused, match=cause):
            read_names(tmp_path / "b.csv")


def test_likely_duplicates_are_flagged(night):
    night.begin("register Ana, José, John Smith, Dave B")
    found = parse_names("Ana\njose\nJon Smith\nSmith John\nDave C\nEli\nELI").names
    seen = [(each.who, each.doubtful) for each in candidates(night.club.roster, found, [1])]
    assert seen == [(None, False), (2, True), *[("new", True)] * 2, *[("new", False)] * 2, (None, True)]


def test_namesakes_with_different_details_are_two_and_a_second_import_adds_nobody(night):
    found = parse_names("Name,Email\nJo Lee,a@example.org\nJo Lee,b@example.org\nJo Lee,a@example.org").names
    for _ in range(2):
        add_to_roster(night.club, candidates(night.club.roster, found))
    assert [each.contact for each in night.club.roster.regulars()] == ["a@example.org", "b@example.org"]


def test_a_refusal_leaves_nobody_behind(night):
    roster_edits.add(night.club, "Chen", contact="555 0100")
    night.begin("register Ana, Bo", "start", "level 9")
    chosen = candidates(night.club.roster, parse_names("Name,Phone\nChen,555 0199\nDevi,").names)
    with pytest.raises(NeedsOverride):
        register_all(night.tournament, chosen, "cash")
    assert len(night.club.roster.people) == 3
    register_all(night.tournament, chosen, "cash", "they were queueing")
    assert (night.status["entries"], night.club.roster.people[1].contact) == (4, "555 0100")
