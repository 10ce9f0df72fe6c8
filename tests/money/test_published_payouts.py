from decimal import Decimal

import pytest

from tourney.club.payout_files import read_plan_file
from tourney.club.payout_tables import plan_text, read_plan, read_shares, read_table
from tourney.errors import Refused
from tourney.formats.tables import write_table
from tourney.money.payouts import prize_list

GRID = "1-5: 100 | 6-12: 70, 30 | 13+: 50, 30, 20"


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("1st 50% 2nd 30% 3rd 20%", "50, 30, 20"),
        ("1 70%\n2 30%", "70, 30"),
        ("3rd $200\n2nd $300\n1st $500", "50, 30, 20"),
        ("$700 - 1st\n$300 - 2nd", "70, 30"),
        ("1st $1.5k\n2nd $500", "75, 25"),
        ("1 место — 7 000 ₽\n2 место — 3 000 ₽", "70, 30"),
        ("We pay the top 3: 50/30/20", "50, 30, 20"),
        ("9 runners = £200\n1st £140\n2nd £60\nThe bar gives the bubble £20", "70, 30"),
        ("Place,Prize,Bounty,Total\n1,$700,$60,$760\n2,$300,$20,$320", "70, 30"),
        ("1: 70\n2: 30", "70, 30"),
        ("1 - 70%\n2 - 30%", "70, 30"),
        ("Payouts for 2026\nPlace,Percent\n1,62.5\n2,37.5\nTotal,100", "62.5, 37.5"),
        ("1. Platz 62,5 %\n2. Platz 37,5 %", "62.5, 37.5"),
        ("1º lugar: 60%\n2º lugar: 40%", "60, 40"),
        ("First place – 60% ($300)\nSecond place – 40% ($200)", "60, 40"),
        ("🥇 $1,500\n🥈 $500", "75, 25"),
        ("1st 50%\n2nd 30%\n3rd-4th 10% each", "50, 30, 10 x2"),
        ("1st 50%\n2nd 30%\n3-4 20%", "50, 30, 10 x2"),
        ("1st\t2nd\n65%\t35%", "65, 35"),
        ("1\t0.65\n2\t0.35", "65, 35"),
        ("1st 40% 3rd 20%\n2nd 30% 4th 10%", "40, 30, 20, 10"),
        ("Place\t2-5\t6-12\t13+\n1st\t100%\t70%\t50%\n2nd\t\t30%\t30%\n3rd\t\t\t20%", GRID),
        ("Entries 2 to 5 6 to 12 13 or more\n1 100 70 50\n2 - 30 30\n3 - - 20", GRID),
        (
            "|Players|1st|2nd|3rd|\n|--|--|\n|2-5|100%|\n|6-12|70%|30%|\n|13+|50%|30%|20%|",
            GRID,
        ),
        ("Players,Paid,1,2,3\nup to 5,1,100,0,0\n6-12,2,70,30,0\n13+,3,50,30,20", GRID),
        ("Gala\n1st .... $3,000\n2nd – 3rd .... $1,000 each\nPage 2 of 2", "60, 20 x2"),
        ("Up to 5 players: winner takes all\n6-12 players: 70 / 30\nOver 12 players: 50 / 30 / 20", GRID),
        (
            "2-5 players\n1st 100%\n6-12 players\n1st 70%\n2nd 30%\n13+ players\n1st 50%\n2nd 30%\n3rd 20%",
            GRID,
        ),
        ("Spieler;Platz 1;Platz 2;Platz 3\nbis 5;100 %\nbis 12;70,0 %;30,0 %\nab 13;50 %;30 %;20 %", GRID),
        ("Min,Max,1st,2nd,3rd\n2,5,100\n6,12,70,30\n13,,50,30,20", GRID),
        ("Min,Max,Places paid,1st %,2nd %,3rd %\n2,5,1,100\n6,12,2,70,30\n13,,3,50,30,20", GRID),
        ("Place,13+,6-12,2-5\n1,50,70,100\n2,30,30\n3,20", GRID),
        ("Players,Place,Percent\n2-5,1,100\n6-9,1,70\n6-9,2,30", "1-5: 100 | 6-9: 70, 30"),
        ("Entries,Pool,1st,2nd\n5,$100,$100,\n6,$120,$90,$30", "1-5: 100 | 6-6: 75, 25"),
        ("Pool\t1000\nPlace\tShare\tPrize\n1er\t0.7\t700\n2e\t0.3\t300", "70, 30"),
        ("Place,Points,Prize\n1,70,600\n2,30,400", "60, 40"),
        ("From,To,Percent\n1,1,60\n2,3,20", "60, 20 x2"),
        ("Place,Prize,Place,Prize\n1,$400,3,$200\n2,$300,4,$100", "40, 30, 20, 10"),
        ("1st,$1,500\n2nd,$500", "75, 25"),
    ],
)
def test_payouts_as_published(text, plain):
    assert plan_text(read_plan(text, "USD")) == plain


def test_the_windows_fields_take_them_too():
    assert read_shares("1st 70% 2nd 30%") == read_table("1st 70% 2nd 30%")[0].shares == (700_000, 300_000)
    assert sum(read_shares("1st 33.4% 2nd 33.3% 3rd 33.2%")) == 1_000_000


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1st 50% 2nd 30%", "total 80"),
        ("1st 50% 3rd 50%", "run on"),
        ("1st 40% 2nd 60%", "more than"),
        ("Place 2-5 6-9\n1st 100% 70%\n2nd 20%", "field of 6: The percentages total 90"),
        ("Place 5 10\n1st 100% 70%\n2nd 30%", "as a range"),
        ("Place,2 paid,3 paid\n1,70,50\n2,30,30\n3,,20", "number of places paid"),
        ("Place,Flat,Steep\n1,60%,70%\n2,40%,30%", "several"),
        ("Place,Prize\n1st,$500\n2nd,$300\nHigh hand,$50", "High hand"),
        ("1st 70%\n2nd 30%\nBubble gets $20 back", "fixed amount"),
        ("1st $500\n2nd $300\nTotal $1,000", "do not add up"),
        ("Place,Points\n1,50\n2,30\n3,20", "are points"),
    ],
)
def test_what_does_not_add_up_is_refused(text, cause):
    with pytest.raises(Refused, match=cause):
        read_plan(text, "USD")


def test_a_file_of_payouts(tmp_path):
    (tmp_path / "a.txt").write_text("1st 70%\r\n2nd 30%\r\n", encoding="utf-16")
    write_table([["Place", "Share"], [1, Decimal("0.7")], [2, Decimal("0.3")]], tmp_path / "a.xlsx")
    (tmp_path / "a.html").write_text("<table><tr><td>1st<td>70%<tr><td>2nd<td>30%</table>")
    for name in ("a.txt", "a.xlsx", "a.html"):
        assert read_plan_file(tmp_path / name, "USD").shares == (700_000, 300_000)


@pytest.mark.parametrize(
    "content",
    [
        '{"tiers":[{"min":2,"max":5,"split":[1.0]},{"min":6,"max":9,"split":[0.4,0.3,0.2,0.1]}]}',
        '{"2-5":[{"place":1,"pct":100}],"6-9":{"1":40,"2":30,"3":20,"4":10}}',
        "<h3>2-5 players</h3><table><tr><td>1st<td>100%</table><h3>6-9 players</h3>"
        "<table><tr><td>1st<td>40%<tr><td>2nd<td>30%<tr><td>3rd<td>20%<tr><td>4th<td>10%</table>",
    ],
)
def test_a_file_with_a_list_for_each_field(tmp_path, content):
    (tmp_path / "a").write_text(content)
    assert plan_text(read_plan_file(tmp_path / "a", "USD")) == "1-5: 100 | 6-9: 40, 30, 20, 10"


def test_published_amounts_come_back_exactly():
    plan = read_plan("1st $1,920\n2nd $1,280\n3rd $510\n4th $190", "USD")
    prizes = prize_list(plan, pool=3900_00, entries=39, players=39, round_to=100)
    assert [prize.amount for prize in prizes] == [1920_00, 1280_00, 510_00, 190_00]


@pytest.mark.parametrize(
    ("content", "plan"),
    [
        ("1st $500\n2nd $300\n3rd $150\nBubble $50", "50, 30, 15, 5"),
        ("min,max,place,pct\n2,6,1,100\n7,9,1,65\n7,9,2,35", "1-6: 100 | 7-9: 65, 35"),
        (
            '{"roundTo":5,"tiers":[{"max":6,"split":[1]},{"max":9,"split":[0.6,0.4]}]}',
            "1-6: 100 | 7-9: 60, 40",
        ),
        ('{"buyIn":20,"payouts":{"first":0.7,"second":0.3}}', "70, 30"),
        ('[{"place":1,"amount":90},{"place":2,"amount":30}]', "75, 25"),
        ("Place,%,Raw,Pay\n1,0.62,248,250\n2,0.38,152,150", "62.5, 37.5"),
        (
            "Players,8,40,320\nRebuys,2,40,80\nPool,,,400\nPlace,%,Raw,Pay\n1,0.62,248,250\n2,0.38,152,150",
            "62.5, 37.5",
        ),
        ("1st $700\n2nd $300\nTotal $1,000", "70, 30"),
    ],
)
def test_payouts_as_files_keep_them(tmp_path, content, plan):
    (tmp_path / "a").write_text(content)
    assert plan_text(read_plan_file(tmp_path / "a", "USD")) == plan


def test_a_refusal_names_the_place_that_has_no_amount():
    with pytest.raises(Refused, match="1st: a seat"):
        read_plan("1st: a seat\n2nd: $300\n3rd: $100", "USD")


def test_a_field_that_pays_no_places_is_refused():
    with pytest.raises(Refused):
        read_plan("2-5 players: 0\n6-9 players: 0", "USD")


def test_the_first_break_is_no_place():
    text = "Paying three: 1st £50, 2nd £30, 3rd £20.\nBuffet at the first break."
    assert read_plan(text, "GBP") == read_plan("50,30,20", "GBP")
