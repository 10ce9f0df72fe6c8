"""The whole app left alone in real time, with the fullest layout over a photo on a 4K screen.

It runs in a process of its own, so that the memory is the app's alone. Its argument is a folder that
`prepare` has filled; it prints the share of a core, and the megabytes at the end and at the peak.
"""

import os
import sys
import time
from pathlib import Path

import psutil

from tests.gui.display import use_private_display

WIDTH, HEIGHT = 3840, 2160
# Eight sponsors take 80 seconds to come round once.
SETTLING_S, WATCHED_S = 80, 80


def prepare(folder):
    from PIL import Image

    from tourney.club.club import Club
    from tourney.views.tv.club_layouts import add_layout, change_arranged
    from tourney.views.tv.layouts import Layout, Slot
    from tourney.views.tv.options import change_options

    # A PNG, which unlike a JPEG can only be decoded whole.
    photo = Image.merge("RGB", [Image.effect_noise((96, 54), 90) for _ in range(3)]).resize((WIDTH, HEIGHT))
    photo.save(folder / "0.png", compress_level=1)
    paths = [str(folder / f"{number}.png") for number in range(14)]
    for path in paths[1:]:
        Path(path).write_bytes((folder / "0.png").read_bytes())
    backdrop, logo, *others = paths
    pictures = [Slot("picture", path) for path in others[:4]]
    left = [*map(Slot, ("next_break", "registration", "rebuys_end", "players", "average", "still_in"))]
    right = [*map(Slot, ("schedule", "prizes", "seating", "rules")), Slot("code", "https://example.org")]
    words = Slot("text", "The bar closes at midnight. " * 8, "Tonight")
    layout = Layout((*left, *pictures[:2], words), (*right, *pictures[2:]))
    with Club(folder / "club.tourney") as club:
        club.set_pref("logo", logo)
        change_options(club, sounds=False, keep_awake=False, backdrop=backdrop)
        change_arranged(club, usual=add_layout(club, "Full", layout), sponsors=tuple(others[4:]))


def watch(folder):
    from tourney.club.club import Club
    from tourney.gui.app import App
    from tourney.gui.widgets.root import Root

    use_private_display(f"{WIDTH}x{HEIGHT}")
    root = Root()
    root.geometry("1280x720")

    def idle(seconds):
        root.after(seconds * 1000, root.quit)
        root.mainloop()

    with Club(folder / "club.tourney") as club:
        app = App(root, club)
        app.open(club.new("Friday night"))
        app.do("register " + ", ".join(f"Player {number:02}" for number in range(65)))
        app.do("start")
        app.player_screens.toggle_screen()
        idle(SETTLING_S)
        assert app.player_screens.screen.canvas.winfo_width() == WIDTH
        began, used = time.monotonic(), _processor_seconds()
        idle(WATCHED_S)
        share = (_processor_seconds() - used) / (time.monotonic() - began)
        print(share, psutil.Process().memory_info().rss / 2**20, _peak_megabytes())
        app.destroy()
    root.destroy()


def _processor_seconds():
    """With those of the processes that the app has started."""
    return sum(os.times()[:4])


def _peak_megabytes():
    """From /proc, since what `resource` reports begins at the parent's peak."""
    (line,) = (each for each in Path("/proc/self/status").read_text().splitlines() if "VmHWM" in each)
    return int(line.split()[1]) / 1024


if __name__ == "__main__":
    watch(Path(sys.argv[1]))
