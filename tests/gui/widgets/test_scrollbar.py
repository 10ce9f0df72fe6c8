import pytest

from tourney.gui import widgets as w


@pytest.fixture
def text(root):
    text = w.TextBox(root, "\n".join(map(str, range(500))), lines=10)
    text.place(x=0, y=0, width=300)
    root.update()
    text.field.count("1.0", "end", "update", "ypixels")  # Tk measures lines in the background
    root.update()
    yield text
    text.destroy()


def bar_of(text):
    (scrollbar,) = [child for child in text.winfo_children() if isinstance(child, w.Scrollbar)]
    return scrollbar.winfo_children()[0]


def test_dragging_reaches_both_ends_and_taking_hold_moves_nothing(text):
    bar = bar_of(text)
    bar.event_generate("<Button-1>", x=6, y=20)
    assert text.field.yview()[0] == 0
    bar.event_generate("<B1-Motion>", x=6, y=2000)
    assert text.field.yview()[1] == 1
    bar.event_generate("<B1-Motion>", x=6, y=-50)
    assert text.field.yview()[0] == 0


def test_a_click_on_the_track_goes_there(text):
    bar = bar_of(text)
    bar.event_generate("<Button-1>", x=6, y=bar.winfo_height() // 2)
    assert text.field.yview()[0] == pytest.approx(0.49, abs=0.02)


def test_the_wheel_works_over_the_bar(text):
    bar_of(text).event_generate("<MouseWheel>", delta=-120)
    assert text.field.yview()[0] > 0


def test_it_hides_when_everything_is_in_view(text):
    text.set("short")
    text.update()
    assert not bar_of(text).winfo_ismapped()


def test_a_click_far_beyond_a_line_stays_on_that_line(text):
    _left, top, _width, _height = text.field.bbox("2.0")
    text.field.event_generate("<Button-1>", x=text.field.winfo_width() - 4, y=top + 2)
    text.field.event_generate("<ButtonRelease-1>", x=text.field.winfo_width() - 4, y=top + 2)
    assert text.field.index("insert") == "2.1"
