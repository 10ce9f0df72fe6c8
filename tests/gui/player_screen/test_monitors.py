import ctypes
import gc

from tourney.gui.player_screen.monitors import Monitor, find_monitors, spare_monitor

LAPTOP, TV, BEAMER = (
    Monitor(name, 1920 * at, 0, 1920, 1080) for at, name in enumerate(("eDP", "HDMI", "DP"))
)


def test_the_choice_wins_then_any_monitor_without_the_desk_or_another_clock():
    monitors = [LAPTOP, TV, BEAMER]
    assert spare_monitor(monitors, "DP", LAPTOP, ()) == BEAMER
    assert spare_monitor(monitors, "unplugged", LAPTOP, ()) == TV
    assert spare_monitor(monitors, "HDMI", LAPTOP, {"HDMI"}) == BEAMER
    assert spare_monitor([LAPTOP, TV], "", LAPTOP, {"HDMI"}) is None


def test_looking_for_monitors_again_and_again_keeps_nothing(root):
    def structures():
        gc.collect()
        return len(ctypes.Structure.__subclasses__())

    first, before = find_monitors(root), structures()
    assert [find_monitors(root) for _ in range(3)] == [first] * 3
    assert structures() == before
