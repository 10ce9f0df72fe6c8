"""A league came in with places, and then learns of prizes and corrections from its chat."""

from datetime import date

import openpyxl
import pytest

from tests.exchange.test_past_results import bring
from tests.gui.inspecting import cut_off
from tests.gui.screens.test_nights_with_unknown_money import type_in
from tourney.club.past_nights import past_nights
from tourney.exchange.one_night import is_talk, night_in
from tourney.floor.figures.ledger import unsettled
from tourney.league.awards import awards
from tourney.text.dates import day_of

ORDER = {"Kylie": 10, "Shazza": 7, "Bluey": 5, "Priya": 3, "Davo": 2, "Jo": 1}
PLACES = "Date,Player,Place,Points\n" + "".join(
    f"2026-01-08,{name},{place},{points}\n" for place, (name, points) in enumerate(ORDER.items(), 1)
)
WINNERS = "Kylie $60\nBluey $36\nShazza $24"


def result(club):
    (night,) = past_nights(club)
    return [(club.roster.names[each.player], each.points, each.prize // 100) for each in night.finishes]


@pytest.mark.parametrize(
    "order",
    [
        "Kylie Bluey Shazza Priya Davo Jo",
        "Kylie Shazza Priya Bluey Davo Jo",
        "Jo Davo Priya Kylie Shazza Bluey",
        "Kylie Tom Shazza Bluey Priya Davo Jo",
    ],
)
def test_winners_in_another_order_correct_the_night_only_when_asked(app, user, club, order):
    bring(club, PLACES)
    before, names = result(club), order.split()
    type_in(app, user, "{} $60\n{} $36\n{} $24".format(*names), buy_in="20")
    assert "That day's night has Kylie, Shazza, Bluey" in user.text
    assert f"Replacing it keeps its {len(names) - 3} other players." in user.text
    user.click("Add the night")
    assert result(club) == before and not cut_off(app.panels[-1])
    user.click("Replace the club's copy")
    user.click("Add the night")
    assert result(club) == list(zip(names, [10, 7, 5, 3, 2, 1, 1], [60, 36, 24, 0, 0, 0, 0], strict=False))
    assert {each.spent for each in past_nights(club)[0].finishes} == {2000}


@pytest.mark.parametrize("run_here", [False, True])
def test_a_second_game_of_the_day_is_added_when_asked(app, user, club, run_here):
    if run_here:
        night = club.new("Friday")
        for line in ("register Kylie, Shazza", "start", "out Kylie"):
            night.do(line)
    else:
        bring(club, PLACES)
    type_in(app, user, WINNERS, day_of(past_nights(club)[0].date).isoformat())
    user.click("Add the night")
    assert len(past_nights(club)) == 1
    user.click("Add it as another game that day")
    assert "The club has another night on the day" in user.text
    user.click("Add the night")
    assert len(past_nights(club)) == 2


def test_replacing_says_whom_it_takes_out(app, user, club):
    bring(club, PLACES)
    type_in(app, user, "Kylie\nBluey\nShazza\nPriya\nJo")
    assert "Replacing it takes Davo out of the night." in user.text


@pytest.mark.parametrize("rows", ["Bluey,2,36 Shazza,3,24", "Shazza,2,36 Jo,3,24"])
def test_a_file_of_winners_neither_doubles_nor_shortens_a_night(club, rows):
    bring(club, PLACES)
    winners = "Date,Player,Place,Prize\n" + "\n".join(
        f"2026-01-08,{n}" for n in ["Kylie,1,60", *rows.split()]
    )
    assert "differs" in bring(club, winners).text
    bring(club, winners, replacing=True)
    assert len(result(club)) == 6


def test_prizes_join_a_night_whose_places_were_corrected(app, user, club):
    bring(club, PLACES)
    club.tournament().do("swap Shazza with Bluey")
    type_in(app, user, WINNERS)
    assert "differs" not in user.text
    user.click("Add the night")
    assert result(club)[1:4] == [("Bluey", 7, 36), ("Shazza", 5, 24), ("Priya", 3, 0)]


def test_points_go_with_the_places_through_a_reopened_night(club):
    bring(club, PLACES)
    night = club.tournament()
    night.do("reinstate Shazza")
    night.do("out Kylie")
    assert result(club)[:3] == [("Shazza", 10, 0), ("Kylie", 7, 0), ("Bluey", 5, 0)]


@pytest.mark.parametrize("typed", [False, True])
def test_the_date_outlasts_the_text(app, user, club, typed):
    app.show("tournaments", tab="all_tournaments")
    user.click("Type in a night")
    box = app.panels[-1].first_field
    user.paste("[1/8/26, 10:41 pm] Robbo: Shazza $80, Mick $48")
    if typed:
        user.fill("Date", "Jan 8, 2026")
    box.set("")
    box.focus_set()
    user.paste(("Poker 2/5/26\n" if typed else "") + WINNERS)
    user.click("Add the night")
    assert day_of(past_nights(club)[0].date) == date(2026, 1, 8) and result(club)[0][0] == "Kylie"


@pytest.mark.parametrize(
    "text",
    [
        "Davo and Kylie chopped $56.50 each\nMick $27",
        "1. Davo & Kylie split it, $56.50 each\n3. Mick $27!",
        "Davo and Kylie chopped $56.50 each\n3rd Mick $27",
        "[1/8/26, 10:55 pm] Robbo: Davo and Kylie chopped $56.50 each, Mick $27",
    ],
)
def test_a_chop_is_read(club, text):
    read = night_in(club.roster, text, date(2026, 3, 1)).finishers
    assert [(each.name, each.prize) for each in read] == [("Davo", 56.5), ("Kylie", 56.5), ("Mick", 27)]


@pytest.mark.parametrize(
    "line",
    [
        "Davo and Kylie chopped $113",
        "davo and kylie",
        "Davo took $80",
        "Davo won it after a long heads up battle with Kylie for $80",
    ],
)
def test_a_sentence_is_refused(app, user, club, line):
    type_in(app, user, f"{line}\nMick $27\nJo")
    user.click("Add the night")
    assert "does not look like a name" in user.text and not club.roster.names


def test_names_are_not_talk():
    assert not any(map(is_talk, ["Bo van der Berg", "Kim Won", "big dave", "Dave from work", "Ruiz, Ana"]))


@pytest.mark.parametrize(
    "lines",
    [["swap Shazza with Priya"], ["swap Bluey with Kylie"], ["reinstate Bluey", "out Kylie"]],
)
def test_a_correction_invents_no_debts(app, user, club, lines):
    type_in(app, user, f"{WINNERS}\nPriya", buy_in="30")
    user.click("Add the night")
    app.open_at_desk(night := club.tournament())
    for line in lines:
        assert "back $" not in night.do(line)
        assert not unsettled(night.state)
    app.show("money")
    night.do("undo")
    assert not unsettled(night.state)


def test_no_award_rests_on_what_a_night_does_not_say(club):
    def titles():
        return {each.title for each in awards(past_nights(club), club.roster.names)}

    for day in (1, 15):
        rows = (f"2026-01-{day:02},{row}\n" for row in ("Kylie,1,60,2", "Jo,2,0,0", "Davo,3,0,0"))
        bring(club, "Date,Player,Place,Prize,Knockouts\n" + "".join(rows))
    assert len(titles()) == 5
    bring(club, PLACES)
    assert titles() == {"Most wins", "Most nights in a row"}


@pytest.mark.parametrize("gap", [[], [None]])
def test_payouts_beside_the_blinds(app, user, club, tmp_path, gap):
    book, path = openpyxl.Workbook(), tmp_path / "Thursday.xlsx"
    prizes = [["Place", "Payout"], ["1st", "50%"], ["2nd", "30%"], ["3rd", "20%"], [], []]
    blinds = [["Level", "SB", "BB", "Mins"], *([n, 25 * n, 50 * n, 15] for n in range(1, 6))]
    book.active.append(["$20 buy in, 10000 chips"])
    for level, prize in zip(blinds, prizes, strict=True):
        book.active.append([*level, *gap, *prize])
    book.save(path)
    app.show("tournaments", tab="exchange")
    user.click("A prize table")
    user.answer(path)
    user.click("Open a file")
    user.click("Save")
    assert club.payout_tables.get("Thursday").tiers[0].shares == (500_000, 300_000, 200_000)
