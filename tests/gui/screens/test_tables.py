import sqlite3
from contextlib import closing

import pytest

from tests.night import levels, register
from tourney.floor.actions import balancing, counts
from tourney.floor.figures import button
from tourney.floor.model.records import Seat
from tourney.floor.model.settings import MOST_SEATS, Setup
from tourney.gui.screens.tables import geometry
from tourney.gui.widgets.short_names import shorter_forms


class Room:
    """The Tables screen, as a director sees and points at it."""

    def __init__(self, app, user):
        self.app, self.user = app, user

    def begin(self, players, *lines, **settings):
        setup, _ = self.app.club.presets.prepare(None, None, settings)
        self.tournament = self.app.club.create("Friday", Setup(setup.settings, levels()))
        for line in ([register(players)] if players else []) + list(lines):
            self.tournament.do(line)
        self.app.open(self.tournament)
        self.screen = self.app.show("tables")
        self.chart = self.screen.chart
        self.user.settle()
        return self

    @property
    def state(self):
        return self.tournament.state

    def name(self, table, seat):
        entry = self.state.tables[table].players.get(seat)
        return entry and self.state.name_of(entry)

    def bust(self, table, *seats):
        for seat in seats:
            self.app.do(f"out {self.name(table, seat)}")
        self.user.settle()

    def point(self, table, seat):
        x, y = self.chart.middle_of(Seat(table, seat))
        return {"x": x, "y": y - self.chart.top}

    def click(self, table, seat=0, times=1):
        self.user.click(self.chart.canvas, times=times, **self.point(table, seat))

    def drag(self, start, end):
        self.user.click(self.chart.canvas, 1, 1)
        self.chart.canvas.event_generate("<Button-1>", **self.point(*start))
        for sequence in ("<B1-Motion>", "<ButtonRelease-1>"):
            self.chart.canvas.event_generate(sequence, **self.point(*end))
        self.user.settle()

    def menu(self, name, *items):
        self.user.click(name)
        for item in items:
            self.user.choose(item)

    def drawn(self, table):
        canvas = self.chart.canvas
        items = canvas.find_withtag(f"table{table}")
        return [canvas.itemcget(item, "text") for item in items if canvas.type(item) == "text"]


@pytest.fixture
def room(app, user):
    return Room(app, user)


def test_an_empty_room_says_what_to_do_first(room, user):
    room.begin(0)
    assert "Register players at the Desk" in user.text
    room.begin(0, "register 12", "start", counts_only="yes")
    assert "No seats tonight" in user.text
    user.press("B", "N", "Right", "PageDown", "Enter", "O", "+", "-", "H")
    assert not room.state.tables


def test_pinning_and_a_broken_chair_before_the_draw(room, user):
    room.begin(12)
    room.click(2, 1, times=2)
    user.type("p7\n")
    user.select("P3", times=2)
    room.click(1, 9)
    room.click(1, 5)
    room.menu("Seat", "Take the seat out of use")
    user.click("Draw seats")
    assert (room.name(2, 1), room.name(1, 9), room.name(1, 5)) == ("P7", "P3", None)
    assert {f"P{n}" for n in range(1, 13)} | {"No seat", "D"} <= {*room.drawn(1), *room.drawn(2)}


def test_dragging_moves_and_swaps(room, user):
    room.begin(18, "start").bust(2, 4)
    one, other = room.name(1, 1), room.name(2, 2)
    room.drag((1, 1), (2, 2))
    assert (room.name(1, 1), room.name(2, 2)) == (other, one)
    room.drag((1, 1), (2, 4))
    assert (room.name(1, 1), room.name(2, 4)) == (None, other)
    assert other in room.drawn(2) and other not in room.drawn(1)
    assert dict(user.rows(room.screen.side.moves.list)) == {one: "2-2", other: "2-4"}
    room.drag((1, 2), (2, 0))
    assert "Table 2 is full" in user.toast
    room.drag((2, 4), (1, 0))
    assert room.name(1, 1) == other
    user.click("Print slips")
    assert room.app.files.shown[0].read_bytes().startswith(b"%PDF")
    user.click("All seated")
    assert not room.state.moves


def test_dragging_a_pinned_player_offers_the_override(room, user):
    room.begin(9, "pin P1 to 1-1", "start").drag((1, 1), (1, 2))
    assert "P1 is pinned to seat 1." in user.text
    user.press("Enter")
    assert room.name(1, 2) == "P1"


def test_moving_by_keyboard(room, user):
    room.begin(18, "start")
    mover = room.name(1, 3)
    user.press("F")
    user.type("1-3\n")
    user.press("M", "Esc")
    assert room.screen.question is None
    user.press("Enter", "Right", "Down", "Enter")
    assert room.name(2, 6) == mover and room.chart.selected == (2, 6)
    user.press("P")
    assert "Pinned" in user.text


def test_the_director_points_at_the_next_big_blind_and_the_worst_seat(room, user):
    room.begin(18, "start").bust(2, 2, 7)
    big_blind = room.name(1, 4)
    room.app.show("desk")
    user.click("Choose who")
    assert "Click the next big blind at table 1." in user.text
    room.click(2, 1)
    room.click(1, 4)
    room.click(2, 7)
    assert room.name(2, 7) == big_blind and balancing.suggestion(room.state) is None


def test_or_lets_the_draw_decide(room, user):
    room.begin(18, "start").bust(2, 1, 2, 3, 4)
    assert "Must stop" in room.drawn(2)
    user.press("B", "B")
    assert [len(table.players) for table in room.state.open_tables] == [7, 7]


def test_with_tracked_buttons_balancing_is_one_click(room, user):
    room.begin(18, "start", "button 2-1").click(1)
    room.menu("Table", "Track the button", "5 ")
    user.press("H")
    assert button.next_hand(room.state.tables[1]).big == 8 and {"D", "SB", "BB"} <= set(room.drawn(1))
    big_blind = room.name(1, 8)
    room.bust(2, 5, 9)
    user.press("B")
    assert room.name(2, 5) == big_blind


def test_a_change_from_elsewhere_ends_a_question(room, user):
    room.begin(18, "start").click(1, 1)
    user.press("M")
    room.bust(1, 1)
    assert room.screen.question is None and user.button("Balance")


def test_tables_are_added_named_resized_ordered_and_closed(room, user):
    room.begin(12, "start")
    user.press("N")
    room.click(3, times=2)
    user.fill("Name", "Bar")
    user.fill("Seats", "6")
    user.press("Enter")
    assert {"Bar", "6"} <= set(room.drawn(3)) and "7" not in room.drawn(3)
    room.menu("Table", "Breaking order")
    user.click("Last")
    user.click("Save")
    assert "breaks last" in user.text
    room.click(1)
    room.menu("Table", "Close table 1")
    assert [len(table.players) for table in room.chart.tables] == [6, 6] and room.drawn(1) == []


def test_the_waiting_list_in_order(room, user):
    room.begin(11, "start", max_tables="1")
    assert user.rows(room.screen.side.waiting.list) == [["P10", "No. 1"], ["P11", "No. 2"]]
    room.click(1, 3)
    user.press("X")
    assert "P10" in room.drawn(1) and user.rows(room.screen.side.waiting.list) == [["P11", "No. 1"]]


def test_the_clock_on_a_player_counts_down(room, user):
    room.begin(9, "start").click(1, 2)
    user.press("T")
    user.wait(seconds=12)
    assert room.screen.side.seconds.text == "18"
    user.click("Has acted")
    assert "Has acted" not in user.text


def test_no_shows_and_penalties_are_listed_and_a_stack_is_removed(room, user):
    room.begin(9, "start", "penalty P1 1 round")
    room.click(*room.state.seats[2])
    room.menu("Seat", "No-show or leaving", "No-show")
    assert user.rows(room.screen.side.watched.list) == [["P1", "9 hands"], ["P2", "No-show"]]
    room.menu("Seat", "No-show or leaving", "Went home")
    user.press("Enter")
    assert room.tournament.status()["chips_in_play"] == 80_000


def test_hand_for_hand(room, user):
    room.begin(12, "start", "clock 17:30").menu("Room", "Hand-for-hand")
    user.press("H")
    assert room.tournament.clock().remaining_s == 15 * 60 + 30


def test_the_end_of_a_day(room, user, tmp_path):
    room.begin(4, "start", "clock 12:34").menu("Room", "End day 1")
    user.click("Count bags")
    user.type("12000\n8000\n15000\n4500\n")
    user.press("Ctrl+Enter")
    assert counts.tally(room.state).difference == -500 and "500 short" in user.text
    user.click("Redraw")
    user.click("Draw again")
    assert "4 seats drawn" in user.toast
    user.answer(tmp_path / "copy.tourney")
    user.click("Save a copy")
    with closing(sqlite3.connect(tmp_path / "copy.tourney")) as copy:
        assert copy.execute("pragma integrity_check").fetchone() == ("ok",)
    user.click("Print seating")
    user.press("Esc")
    room.menu("Room", "End of day 1")
    assert all(done in user.text for done in ("4 seats drawn", "printing: seating", "Saved as copy"))
    user.press("Ctrl+Z")
    assert not any(done in user.text for done in ("4 seats drawn", "printing: seating", "Saved as copy"))
    user.sleep(minutes=14 * 60)
    user.click("Begin day 2")
    assert (room.state.status, room.tournament.clock().remaining_s) == ("running", 12 * 60 + 34)


def test_a_hundred_tables_draw_only_what_is_in_view_and_only_what_changed(room, user):
    room.begin(900, "start")
    assert room.drawn(1) and not room.drawn(20)
    name = room.name(88, 4)
    user.press("F")
    user.type(f"{name}\n")
    assert room.chart.selected == (88, 4) and name in room.drawn(88) and not room.drawn(1)
    neighbour = room.chart.canvas.find_withtag("table89")
    user.press("X")
    assert name not in room.drawn(88) and room.chart.canvas.find_withtag("table89") == neighbour != ()
    user.click("All")
    assert all(room.drawn(table) == [str(table)] for table in range(1, 101))
    mover = room.name(2, 2)
    room.drag((2, 2), (88, 4))
    assert room.name(88, 4) == mover


def test_zooming_keeps_the_selected_table_in_view(room, user):
    room.begin(300, "start")
    user.press("PageUp")
    widths = [room.chart.layout.tile.width]
    for key in "+--":
        user.press(key)
        widths.append(room.chart.layout.tile.width)
        assert "34" in room.drawn(34)
    assert widths[1] > widths[0] == widths[2] > widths[3]


def test_the_menu_of_a_seat_and_the_last_bust(room, user):
    room.begin(2, "start")
    loser = room.state.seats[1]
    room.chart.canvas.event_generate("<<ContextMenu>>", **room.point(*loser))
    user.choose("Bust out")
    assert room.state.finished and "P2" in room.drawn(1) and "Balance" not in user.text


@pytest.mark.parametrize("size", range(2, MOST_SEATS + 1))
def test_seats_never_overlap_or_leave_their_tile(size):
    for count in (1, 2, 3, 5, 8, 12, 100):
        for width, height in ((790, 290), (790, 480), (1430, 840), (3300, 1900)):
            tile = geometry.arrange(count, width, height).tile
            across, down = tile.plate(size)
            seats = [tile.seat(size, number) for number in range(1, size + 1)]
            assert tile.has_names
            for n, (x, y) in enumerate(seats):
                assert across / 2 <= x <= tile.width - across / 2 and down / 2 <= y <= tile.height - down / 2
                assert all(abs(x - other.x) >= across or abs(y - other.y) >= down for other in seats[:n])


def test_short_of_room_the_new_seats_come_first_and_the_rest_fold(app, room, user):
    room.begin(37, "start", "out P37", "balance", *(f"absent P{n}" for n in range(1, 9)))
    app.root.geometry("1280x620")
    user.settle()
    moves, watched = room.screen.side.moves, room.screen.side.watched
    assert moves.list.winfo_height() >= 6 * 32 and not watched.list.winfo_ismapped()
    user.click(watched.expand)
    assert watched.list.winfo_height() >= 6 * 32 and "All seated" in user.text


def test_d_draws_seats_as_on_the_desk(room, user):
    room.begin(12)
    user.press("D")
    assert room.state.drawn


@pytest.mark.parametrize(
    ("name", "shorter"),
    [
        ("Faye Fitzgerald-Moore", ["Faye F.", "F. Fitzgerald-Moore", "Faye"]),
        ("Sean de la O'Hara", ["Sean O.", "S. O'Hara", "Sean"]),
        ("John Smith (2)", ["John S. (2)", "J. Smith (2)", "John (2)"]),
        ("Player 12", []),
        ("Bartholomew", []),
    ],
)
def test_a_long_name_keeps_what_tells_it_apart(name, shorter):
    assert shorter_forms(name) == [name, *shorter]
