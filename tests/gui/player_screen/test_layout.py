from itertools import combinations

import pytest
from msgspec.structs import replace
from PIL import Image

from tests.gui.player_screen.views import LARGE, LONG_TITLE, NOW, RUNNING, states, with_clock
from tourney.floor.actions.settings_actions import LONGEST_ANNOUNCEMENT
from tourney.floor.figures.in_force import NextGame
from tourney.floor.model.structure import Level, Variant
from tourney.gui.player_screen import pictures
from tourney.gui.player_screen.frame import draw_frame
from tourney.gui.player_screen.rotation import PAGES, TURN_S
from tourney.gui.player_screen.shapes import Picture, Text
from tourney.gui.player_screen.sketch import HAIR_SPACE, Sketch
from tourney.views.public_records import Prize, Seated
from tourney.views.tv.colours import rgb
from tourney.views.tv.look import Look
from tourney.views.tv.qr_codes import qr_code
from tourney.views.tv.themes import load_theme

pytestmark = pytest.mark.long

SIZES = [(1024, 768), (1280, 720), (1920, 1080), (3440, 1440), (3840, 2160), (768, 1024), (2160, 3840)]
LOOK = Look(load_theme("dark"))


def paint(painter, view, page="clock", size=(1920, 1080), look=LOOK, second=0):
    sketch = Sketch(*size, painter.lettering, look, second)
    screenfuls = draw_frame(sketch, view, page, NOW)
    painter.paint(sketch.shapes)
    return screenfuls


def texts(painter):
    return [shape.text.replace(HAIR_SPACE, "").strip() for shape in painter.items if isinstance(shape, Text)]


def boxes(painter):
    """Where Tk put each text, less the empty band that a font keeps above and below its letters."""
    for shape, items in painter.items.items():
        left, top, right, bottom = painter.canvas.bbox(*items)
        if isinstance(shape, Text):
            below = 0.02 if shape.text.replace(":", "0").isdigit() else 0.21
            top, bottom = shape.baseline - 0.76 * shape.size, shape.baseline + below * shape.size
            yield shape.text, (left + 1, top, right - 1, bottom)
        elif isinstance(shape, Picture) and shape.draw in (qr_code, pictures.logo):
            yield shape.draw.__name__, (left, top, right, bottom)


def faults(painter, size):
    found = list(boxes(painter))
    cut = [name for name, box in found if min(box) < 0 or box[2] > size[0] or box[3] > size[1]]
    return cut + [
        (one, other)
        for (one, a), (other, b) in combinations(found, 2)
        if a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]
    ]


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_nothing_overlaps_or_leaves_the_screen(painter, size, tmp_path):
    look = replace(LOOK, phone_address="http://192.168.100.200:8080/", logo=tmp_path / "logo.png")
    for view in (RUNNING, LARGE):
        for state, shown in states(view).items():
            for page in PAGES if state in ("running", "everything") else ("clock", "results"):
                paint(painter, shown, page, size, look)
                assert faults(painter, size) == [], (state, page)


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_longest_title_blinds_and_level_are_whole_and_readable(painter, size):
    paint(painter, LARGE, size=size)
    assert len(LONG_TITLE) == 60
    assert LONG_TITLE in " ".join(texts(painter))
    assert "2:59:59" in "".join(text for text in texts(painter) if len(text) == 1)
    blinds = next(m for m in painter.items if isinstance(m, Text) and m.text == "1,000,000 / 2,000,000")
    assert blinds.size > min(size) / 20


@pytest.mark.parametrize(
    ("state", "expected"),
    [
        (
            "running",
            ["LEVEL 6", "400 / 800", "Big blind ante 800", "500 / 1,000 · ante 1,000", "27 BB", "Olga"],
        ),
        ("countdown", ["STARTS IN", "Cards in the air at"]),
        ("last minute", ["10-minute break, then 500 / 1,000 · ante 1,000"]),
        ("break", ["BREAK", "Next: level 7", "Colour up the 25s", "21 BB"]),
        ("paused", ["LEVEL 6 · PAUSED"]),
        ("bubble", ["LEVEL 6 · HAND FOR HAND", "Pizza is here"]),
        ("finished", ["WINNER", "Bo Nguyễn", "$230"]),
        ("everything", ["Clock called on Ana Li", "WAITING LIST · 9"]),
    ],
)
def test_each_state_says_what_the_room_needs(painter, state, expected):
    paint(painter, states(RUNNING)[state])
    assert set(expected) <= set(texts(painter))


def test_the_game_is_named_only_where_it_is_not_no_limit_holdem_all_night(painter):
    paint(painter, RUNNING)
    assert not any("No-limit" in text for text in texts(painter))
    paint(painter, LARGE)
    assert "Limit Five Card Draw · bets 2,000,000 / 4,000,000" in texts(painter)


@pytest.mark.parametrize("size", [(1024, 768), (768, 1024)], ids=str)
def test_the_longest_texts_that_can_be_typed_stay_in_their_places(painter, size):
    long = "W" * 120
    seats = tuple(Seated(long, long, seat) for seat in range(1, 13))
    view = replace(
        with_clock(LARGE, level=replace(LARGE.clock.level, note="王" * 500), called_on=long, called_s=9),
        name=long,
        announcement="王" * LONGEST_ANNOUNCEMENT,
        prizes=(Prize(1, f"$1,000 + {long}", long), Prize(2, "$5")),
        seating=seats,
        moves=seats,
        waiting=(long,) * 9,
    )
    for page in ("clock", "seating", "prizes"):
        paint(painter, view, page, size, replace(LOOK, club=long))
        assert faults(painter, size) == [], page
    assert "".join(texts(painter)).count("王") == LONGEST_ANNOUNCEMENT


def test_a_hebrew_name_reads_from_the_right(painter):
    paint(painter, replace(RUNNING, moves=(Seated("דוד לוי", "2", 5),)))
    system_turns_it = painter.canvas.tk.call("tk", "windowingsystem") != "x11"
    assert "דוד לוי"[:: 1 if system_turns_it else -1] in texts(painter)


def test_hidden_parts_are_left_out(painter):
    paint(painter, RUNNING, look=replace(LOOK, hidden=frozenset({"prizes", "average", "chips"})))
    assert not {"$540", "$230", "21,700", "5K"} & set(texts(painter))
    assert "PLAYERS" in texts(painter)


@pytest.mark.parametrize("size", [(1024, 768), (1080, 1920)], ids=str)
def test_everyone_in_a_long_list_gets_a_turn(painter, size):
    view = replace(RUNNING, seating=[replace(seat, name=f"P{at}") for at, seat in enumerate(LARGE.seating)])
    seen = []
    for turn in range(paint(painter, view, "seating", size)):
        paint(painter, view, "seating", size, second=turn * TURN_S)
        seen += [text for text in texts(painter) if text.startswith("P")]
    assert sorted(seen) == sorted(seat.name for seat in view.seating)


def test_the_felt_is_lighter_in_the_middle_and_lies_under_the_clock(painter):
    paint(painter, RUNNING, look=Look(load_theme("felt")))
    canvas = painter.canvas
    middle, corner = (canvas.find_overlapping(x, y, x, y) for x, y in ((960, 440), (20, 20)))
    assert (canvas.type(middle[0]), canvas.type(middle[-1])) == ("polygon", "text")
    greens = [rgb(canvas.itemcget(items[0], "fill"))[1] for items in (middle, corner)]
    assert greens[0] > 2 * greens[1]


def test_a_4k_photo_is_whole_only_behind_the_digits_and_decoded_once(painter, tmp_path, monkeypatch):
    Image.new("RGB", (640, 360), "white").save(tmp_path / "windows.jpg")
    look, canvas = replace(LOOK, backdrop=tmp_path / "windows.jpg"), painter.canvas
    paint(painter, RUNNING, look=look)
    monkeypatch.delattr(Image, "open")
    paint(painter, RUNNING, size=(3840, 2160), look=replace(look, theme=load_theme("felt")))
    for second in range(700, 697, -1):
        ticking = with_clock(RUNNING, remaining_s=second, next_break_s=second + 600)
        paint(painter, ticking, size=(3840, 2160), look=replace(look, theme=load_theme("felt")))
    rows = {item: canvas.bbox(item) for item in canvas.find_overlapping(0, 0, 1, 2160)}
    assert sorted(y for _left, top, _right, bottom in rows.values() for y in range(top, bottom)) == [
        *range(2160)
    ]
    assert {(left, right) for left, _top, right, _bottom in rows.values()} == {(0, 3840)}
    photos = {canvas.itemcget(row, "image"): box[3] - box[1] for row, box in rows.items()}
    assert sum(photos.values()) < 2160 * 2 / 3
    digit = max((shape for shape in painter.items if isinstance(shape, Text)), key=lambda shape: shape.size)
    _left, top, _right, bottom = canvas.bbox(*painter.items[digit])
    assert len(canvas.find_overlapping(0, top, 1, bottom)) < 20
    paint(painter, RUNNING)
    assert not photos.keys() & set(canvas.image_names())


def test_upright_the_code_for_phones_leaves_room_for_every_prize(painter):
    paint(painter, RUNNING, size=(1080, 1920), look=replace(LOOK, phone_address="http://192.168.1.20:8080/"))
    assert {"$230", "$75", "ON YOUR PHONE"} <= set(texts(painter))


def test_a_newcomer_sits_and_others_move(painter):
    moves = Seated("Bo", "1", 2), Seated("Olga", "2", 5)
    paint(painter, replace(RUNNING, moves=moves, newcomers=frozenset({"Bo"})))
    assert {"sits at table 1, seat 2", "moves to table 2, seat 5"} <= set(texts(painter))


def test_a_break_with_a_note_of_its_own_still_gives_the_colour_up_and_its_rule(painter):
    view = with_clock(RUNNING, level=Level(15, is_break=True, note="Dinner"))
    paint(painter, replace(view, colour_up="Colour up the 25s", odd_chips="Rounded up"))
    assert {"Dinner · Colour up the 25s", "Rounded up"} <= set(texts(painter))


def test_draw_with_antes_shows_no_blinds(painter):
    view = with_clock(RUNNING, level=Level(20, 50, 100, game="draw"), coming=Level(20, 75, 150, game="draw"))
    paint(painter, replace(view, draw_rules="pagat"))
    assert {"Ante 50", "Smallest bet 100", "Ante 75 · bet 150"} <= set(texts(painter))


def test_a_second_changes_one_digit_and_moves_no_other(painter):
    still = with_clock(RUNNING, next_break_s=None)
    paint(painter, with_clock(still, remaining_s=672))
    before = dict(painter.items)
    paint(painter, with_clock(still, remaining_s=671))
    new = [shape for shape, items in painter.items.items() if before.get(shape) != items]
    assert [shape.text for shape in new if isinstance(shape, Text)] == ["1"]
    assert len(new) <= 2


def test_an_hour_leaves_no_items_images_or_fonts_behind(painter):
    def held():
        canvas = painter.canvas
        return len(canvas.find_all()), len(canvas.image_names()), len(canvas.winfo_children())

    counts = []
    for _ in range(3):
        for remaining in range(1200, 0, -41):
            page = "seating" if remaining % 5 == 0 else "clock"
            paint(painter, with_clock(RUNNING, remaining_s=remaining), page)
        counts.append(held())
    assert counts[0] == counts[1] == counts[2]


def test_stud_that_lasts_hands_shows_its_stakes_the_hands_and_the_next_game(painter):
    razz = Level(
        16, 0, 0, 100, "each", game="razz", limit="fixed_limit", bring_in=200, small_bet=600, hands=8
    )
    view = with_clock(
        RUNNING, level=razz, hands_left=5, next_game=NextGame(Variant("stud", "fixed_limit"), 3)
    )
    paint(painter, view, size=(1280, 720))
    shown = set(texts(painter))
    assert {
        "5 hands",
        "Bets 600 / 1,200",
        "Ante 100 · Bring-in 200",
        "Limit Stud after 3 more hands",
    } <= shown
    assert faults(painter, (1280, 720)) == []
