import pytest
from msgspec.structs import replace
from PIL import Image

from tourney.errors import Refused
from tourney.floor.actions.prize_edits import fix_prize
from tourney.money.payouts import FixedPrize
from tourney.views import field_words
from tourney.views.moments import MomentWatch
from tourney.views.public_lists import list_lines
from tourney.views.public_view import public_view
from tourney.views.recap import recap
from tourney.views.seat_words import move_text
from tourney.views.tv.club_layouts import read_arranged, save_layout
from tourney.views.tv.layout_files import read_layout, write_layout
from tourney.views.tv.layouts import Layout, Slot
from tourney.views.tv.look import Look
from tourney.views.tv.picture_files import read_picture
from tourney.views.tv.slots import columns
from tourney.views.tv.themes import load_theme


def test_a_layout_survives_its_file(tmp_path):
    layout = Layout(
        (Slot("players"), Slot("text", 'Café "Zoë"\n\\ 王', "Bar")), (Slot("code", "http://a/?b"),)
    )
    write_layout(tmp_path / "ours.toml", layout)
    assert read_layout(tmp_path / "ours.toml") == layout


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "needs a list named left or right"),
        ('accent = "red"', '"accent" is not one of left or right'),
        ('left = "players"', "must be a list"),
        ('left = ["playres"]', '"playres" is not one of players'),
        ("left = [3]", "A slot is a name"),
        ('left = ["text"]', "cannot be empty"),
        ('left = [{ text = "Café" }]', "Save it as UTF-8"),
        ('left = [{ picture = "../private.png" }]', "give only its name"),
        ('left = [{ picture = "ours.toml" }]', "cannot be read as a PNG"),
        pytest.param(f"left = {['players'] * 10}", "9 slots at most", id="many"),
        pytest.param("left = " + "[" * 20_000, "not valid TOML", id="deep"),
        pytest.param("#" * 70_000, "too large", id="large"),
    ],
)
def test_a_bad_layout_is_refused_with_its_cause(tmp_path, text, cause):
    (tmp_path / "ours.toml").write_text(text, "cp1252")
    with pytest.raises(Refused, match=cause):
        read_layout(tmp_path / "ours.toml")


@pytest.mark.parametrize(
    ("level", "hidden", "labels"),
    [
        (2, (), ["Entry and rebuys end in"]),
        (3, (), ["Late entry ends in", "Rebuys end in"]),
        (2, ("registration",), ["Rebuys end in"]),
    ],
)
def test_cut_offs_that_fall_together_share_a_figure(night, level, hidden, labels):
    night.begin("register Ana, Bo", "start", rebuy__price=10, rebuy__until_level=2, late_until_level=level)
    left, _right = columns(public_view(night.tournament), Look(load_theme("dark"), frozenset(hidden)))
    assert [slot.label for slot in left.slots if slot.shows in ("registration", "rebuys_end")] == labels


def test_pictures_are_turned_and_shrunk_or_else_refused(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (400, 200), "red").save(tmp_path / "turned.png", exif=exif)
    turned = read_picture(tmp_path / "turned.png", 100)
    assert (turned.size, turned.getpixel((49, 99))) == ((50, 100), (255, 0, 0, 255))
    Image.new("1", (9000, 7000)).save(tmp_path / "vast.png")
    (tmp_path / "cut.png").write_bytes((tmp_path / "turned.png").read_bytes()[:200])
    for name, cause in (("vast.png", "more than 60 megapixels"), ("cut.png", "cannot be read")):
        with pytest.raises(Refused, match=cause):
            read_picture(tmp_path / name, 100)


def test_each_moment_comes_once(night):
    night.begin("register A, B, C, D, E, F", "start", seats=3, final_table=4, payouts="70,30")
    watch = MomentWatch()

    def after(*lines):
        night.wait(seconds=1)
        night.do(*lines)
        moment = watch.showing(public_view(night.tournament).moment, night.time)
        return moment and (moment.headline or moment.kind)

    assert after() is None
    assert after("out F") == "F finishes 6th"
    assert MomentWatch().showing(public_view(night.tournament).moment, night.time) is None
    assert after("out E") == "Final table"
    assert [after("undo"), after("redo")] == [None, None]
    on_the_bubble, in_the_money = "The last 3 are on the bubble", "The last 2 are in the money"
    assert [after(f"out {name}") for name in "DCB"] == [on_the_bubble, in_the_money, "winner"]
    night.wait(seconds=6)
    assert after() is None


def test_a_prize_that_is_not_cash_is_announced(night):
    night.begin("register A, B, C, D", "start", payouts="70,30")
    night.tournament.act(fix_prize, FixedPrize(3, item="Hamper"))
    night.do("out D")
    assert public_view(night.tournament).moment.detail == "D finishes 4th"
    night.wait(seconds=1)
    night.do("out C")
    assert public_view(night.tournament).moment.detail == "Wins Hamper"


def test_the_final_table_names_those_who_keep_their_seats_too(night):
    night.begin("register A, B, C, D, E", "start", "out E", seats=3, final_table=4)
    for _draw in range(20):
        night.do("balance")
        if len(night.state.moves) < 4:
            break
        night.do("undo")
    view = public_view(night.tournament)
    assert [move.name for move in view.moves] == list("ABCD")
    staying = [move for move in view.moves if move_text(view, move).after.startswith(" stays in seat")]
    assert len(staying) == 4 - len(night.state.moves) > 0


def test_a_named_deduction_shows_only_where_the_club_asks(night):
    night.begin("register A, B, C", "start", deduction__Hospice=5)
    look = Look(load_theme("dark"))
    view = public_view(night.tournament)
    assert "Hospice" not in repr(columns(view, look))
    save_layout(night.club, "classic", Layout((Slot("deductions"),)))
    (slot,) = columns(view, replace(look, arranged=read_arranged(night.club)))[0].slots
    assert (slot.label, slot.value) == ("Hospice", "$15")
    assert "Hospice: $15" in recap(night.tournament, money=True).chat_text()
    assert "Hospice" not in recap(night.tournament, money=False).chat_text()


def test_the_room_sees_the_cut_off_the_envelopes_and_the_agreed_amounts(night):
    settings = {"rebuy__price": 10, "rebuy__until_level": 2, "bounty": 5, "bounty_kind": "mystery"}
    night.begin("register A, B, C", "start", payouts="70,30", **settings)
    view = public_view(night.tournament)
    facts = {fact.label: fact.value for fact in field_words.facts(view)}
    assert (facts["Rebuys end in"], facts["Envelopes left"]) == ("40:00", "3")
    assert {("Rebuy", "$10 for 10,000"), ("Rebuys end", "After level 2")} <= set(view.rules)
    night.do("level 5", "out C", "chips A 15000, B 15000", "deal icm keep 20")
    lines = list_lines(public_view(night.tournament), "prizes")
    assert [(line.name, line.value) for line in lines] == [("A", "$20"), ("B", "$20"), ("To play for", "$20")]
