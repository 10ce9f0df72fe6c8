import pytest

from tests.league.clubs import play, player
from tourney.club import erasing, roster_edits
from tourney.club.careers import Rival, career
from tourney.club.seasons import Seasons
from tourney.club.standings import standings
from tourney.errors import NeedsOverride, Refused
from tourney.floor.actions.settings_actions import announce, rename
from tourney.store import hands


def table(club):
    return {row["name"]: (row["points"], row["played"]) for row in standings(club).rows()}


def regulars(club):
    return [club.roster.names[person.id] for person in club.roster.regulars()]


def test_three_letters_find_a_regular_by_any_word_or_nickname_without_accents(night):
    for name in ("Łukasz Nowak", "Nguyễn Thảo", "Anne-Lucie", "Paluk", "王小明"):
        roster_edits.add(night.club, name)
    roster_edits.add(night.club, "Bo", nickname="Lucky")

    def found(text):
        return [person.name for person in night.club.roster.starting_with(text)]

    assert found("LUK") == ["Łukasz Nowak"] and found("tha") == ["Nguyễn Thảo"]
    assert found("luc") == ["Anne-Lucie", "Bo"] and found("小明") == ["王小明"] and found("(") == []


def test_two_people_share_a_name_only_on_purpose(night):
    roster_edits.add(night.club, "John Smith")
    with pytest.raises(roster_edits.NameTaken):
        roster_edits.add(night.club, "john smith")
    second = roster_edits.add(night.club, "John Smith", namesake=True)
    assert regulars(night.club) == ["John Smith", "John Smith (2)"]
    roster_edits.edit(night.club, second.id, nickname="Red")
    assert regulars(night.club) == ["John Smith", "John Smith (Red)"]


def test_a_rename_reaches_old_nights_even_to_a_name_that_was_typed_and_undone(night):
    old = play(night, ["Anna", "Bo"])
    night.begin("register Ana, Cy", "undo")
    roster_edits.edit(night.club, player(night.club, "Anna"), name="Ana")
    roster_edits.add(night.club, "Cy")
    assert regulars(night.club) == ["Ana", "Bo", "Cy"] and "Ana wins" in old.history(1)[0].text
    assert roster_edits.history(night.club, player(night.club, "Ana"))[0].text == "Renamed from Anna"


def test_a_player_renamed_in_mid_evening_answers_to_the_new_name_at_once(night):
    night.begin("register Anna, Bo, Cy", "start")
    assert night.tournament.preview("out an").text == "Anna out 3rd"
    roster_edits.edit(night.club, player(night.club, "Anna"), name="Hanna")
    assert night.do("out ha") == ["Hanna out 3rd"]


def test_a_merge_joins_results_and_adjustments_and_can_be_taken_back(night):
    club = night.club
    play(night, ["Jon", "Bo"])
    play(night, ["John", "Bo"])
    jon, john = player(club, "Jon"), player(club, "John")
    roster_edits.edit(club, jon, contact="555 0100")
    Seasons(club).adjust("", jon, 5, "")
    roster_edits.merge(club, jon, john)
    assert table(club) == {"John": (9, 2), "Bo": (2, 2)} and regulars(club) == ["Bo", "John"]
    assert club.roster.people[john].contact == "555 0100"
    assert list(night.begin("register jon").state.latest) == [john]
    roster_edits.part(club, jon)
    assert table(club) == {"Jon": (7, 1), "John": (2, 1), "Bo": (2, 2)}
    assert [change.text for change in roster_edits.history(club, john)] == [
        "Parted from Jon",
        "Merged with Jon",
    ]


def test_merging_two_who_played_one_night_needs_a_reason_and_counts_the_night_once(night):
    club = night.club
    night.begin("register John, Bo, Jon", "start", "out Jon by Bo")
    jon, john = player(club, "Jon"), player(club, "John")
    with pytest.raises(Refused, match="once it is over"):
        roster_edits.merge(club, jon, john, "Same man")
    night.do("out Bo by John")
    with pytest.raises(NeedsOverride, match="both played Friday"):
        roster_edits.merge(club, jon, john)
    roster_edits.merge(club, jon, john, "Same man")
    assert table(club) == {"John": (3, 1), "Bo": (2, 1)}
    assert (career(club, john).spent, career(club, john).won) == (4000, 6000)
    with pytest.raises(Refused, match="two different"):
        roster_edits.merge(club, john, jon)


def test_a_career_adds_up_results_money_and_rivals(night):
    play(night, "ABC", {"B": "A", "C": "B"})
    play(night, "BA", {"A": "B"}, friendly="yes")
    own = career(night.club, player(night.club, "A"))
    assert (own.wins, own.cashes, own.knockouts, own.running_net()) == (1, 1, 1, [0, 4000, 2000])
    assert own.rivals() == [Rival(2, 2, 1, 1, 1, 1), Rival(3, 1, 1, 0, 0, 0)]


def test_erasing_leaves_no_trace_in_the_file_and_the_results_whole(night):
    club = night.club
    play(night, ["Zebediah Quil", "Bo"], season="Zébédiah Quill Cup")
    night.begin("register Zebedia Q, Bo", "start", season="Zébédiah Quill Cup")
    old = night.tournament
    old.act(announce, 'Say "thanks" to ZEBEDIAH QUILL')
    old.act(rename, "Zébédiah Quill's birthday")
    night.do("rebuy Zebedia Q", override="Zebedia Q was late")
    ruling = {"kind": "note", "note": "Zebedia Q showed early"}
    hands.write(club.file, old.id, hands.Record(1, 1, hands.Opening(1, 0, 1, {}, {}, {}), [ruling]))
    night.do("out Bo")
    zeb, twin = player(club, "Zebediah Quil"), player(club, "Zebedia Q")
    roster_edits.edit(
        club, zeb, name="Zébédiah Quill", nickname="Quillo", contact="quill@example.org", notes="Owes Bo"
    )
    roster_edits.edit(club, player(club, "Bo"), notes="Gives Quillo a lift")
    roster_edits.merge(club, twin, zeb)
    Seasons(club).adjust("", zeb, 1, "Zébédiah Quill hosted")
    money = old.status()["money"]
    assert "Gives Quillo a lift" in erasing.mentions(club, zeb)
    erasing.erase(club, zeb)
    stored = night.path.read_bytes().lower()
    assert not any(trace.encode() in stored for trace in ("zeb", "zéb", "quil", "owes bo"))
    with night.another_process() as other:
        for each in (club, other):
            assert table(each) == {"Former player 1": (5, 2), "Bo": (2, 2)} and regulars(each) == ["Bo"]
            assert each.open(old.id).name == "Former player 1's birthday"
            assert each.open(old.id).status()["money"] == money


def test_erasing_reaches_the_history_of_someone_they_were_once_merged_with(night):
    club = night.club
    zeb, bo = (roster_edits.add(club, name).id for name in ("Zebediah", "Bo"))
    roster_edits.merge(club, zeb, bo)
    roster_edits.part(club, zeb)
    erasing.erase(club, zeb)
    assert b"Zebediah" not in night.path.read_bytes()
    assert [change.text for change in roster_edits.history(club, bo)] == [
        f"Parted from Former player {zeb}",
        f"Merged with Former player {zeb}",
    ]


def test_erasing_spares_other_people_and_our_own_words(night):
    night.begin("register Cash, Cash Jones, Started, Bo", "start")
    night.tournament.act(announce, "Cash Jones pays Cash in cashews")
    for name in ("Cash", "Started"):
        erasing.erase(night.club, player(night.club, name))
    with night.another_process() as other:
        tournament = other.tournament()
        assert tournament.state.announcement == "Cash Jones pays Former player 1 in cashews"
        assert {payment.method for payment in tournament.state.payments} == {"cash"}
        assert tournament.history()[1].text.startswith("Clock started")
