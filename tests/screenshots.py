"""`python -m tests.screenshots` takes the manual's pictures again, from the demo club."""

import os
import shutil
import tempfile
import time
from contextlib import closing
from datetime import datetime
from pathlib import Path

from PIL import Image, ImageGrab

from tests.gui.display import use_private_display
from tourney.bundled import bundled
from tourney.club.demo import Demo

PICTURES = bundled("data", "manual", "pictures")


def save(picture, name, width=1280):
    """With a palette, as the pictures ship with the app."""
    picture = picture.convert("RGB")
    picture.thumbnail((width, width), Image.Resampling.LANCZOS)
    picture.quantize(255, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(
        PICTURES / f"{name}.png", optimize=True
    )


def grab(window):
    window.update()
    x, y = window.winfo_rootx(), window.winfo_rooty()
    return ImageGrab.grab(
        (x, y, x + window.winfo_width(), y + window.winfo_height()), xdisplay=window.winfo_screen()
    )


def the_window(club):
    # Imported late: customtkinter puts its fonts in the home folder, which `main` has replaced by now.
    from tests.gui.driver import Driver
    from tourney.gui.app import App
    from tourney.gui.player_screen.speaker import Speaker
    from tourney.gui.widgets.root import Root

    root = Root()
    root.geometry("1280x720+0+0")
    app = App(root, club, club.tournament())
    app.player_screens.speaker = Speaker(silent=True)
    user = Driver(app, None)

    def take(name):
        user.settle()
        save(grab(root), name)

    app.show("desk")
    user.select("Devi Rao")
    user.press("/")
    user.type("out lucia by ana")
    take("desk")
    user.press("Esc", "Esc")
    for screen in ("tables", "structure", "money", "league"):
        app.show(screen)
        take(screen)
    night = app.tournament
    app.open(None)
    app.show("desk")
    app.set_up()
    for text in ("Last time's players", "Or say when to be done"):
        user.click(text)
    user.fill("name", "Friday night")
    user.fill("start", "19:30")
    user.fill("done_by", "23:30")
    user.fill("case", "1,000 chips")
    user.fill("ante", "Big blind ante")
    user.fill("ante_from", "5")
    take("set-up")
    app.open_at_desk(night)
    app.player_screens.toggle_screen()
    for _ in range(10):
        time.sleep(0.05)
        user.settle()
    save(grab(app.player_screens.screen), "player-screen")
    app.player_screens.toggle_screen()
    play_to_a_flop(app.tournament)
    app.show("play")
    take("play")
    app.destroy()


def play_to_a_flop(night):
    from tourney.club.play.table import TablePlay
    from tourney.floor.figures.pool import average_stack
    from tourney.hands.moves import Move

    state = night.state
    for index, entry in enumerate(state.playing):
        night.do(
            f"chips {state.name_of(entry)} {average_stack(state) + 1500 * (index - len(state.playing) // 2)}"
        )
    night.do("play 1 dealt")
    table = TablePlay(night, 1)
    table.deal()
    for kind in ("fold", "call", "fold", "fold", "call"):
        table.play(Move(kind))
    while not table.current.hand.board:
        table.play(Move("call"))
    table.play(Move("raise", amount=1200))


def a_phone(folder):
    from playwright.sync_api import sync_playwright

    from tests.web.conftest import FLAGS, PHONE
    from tests.web.serving import Served
    from tourney.club.demo import NAMES

    lines = [f"register {', '.join(NAMES)}", "start", "level 6", "out Chen by Ana"]
    with closing(Served(folder / "phone.tourney", lines)) as served, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        page = browser.new_page(viewport={"width": PHONE[0], "height": PHONE[1]})
        page.goto(served.url)
        page.wait_for_timeout(1000)
        page.screenshot(path=folder / "phone.png")
        browser.close()
    save(Image.open(folder / "phone.png"), "phone")


def main():
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(HOME=home, LANG="en_US.UTF-8", WAKEPY_FAKE_SUCCESS="yes")
        demo = Demo(Path(home) / "demo.tourney")
        with demo.club:
            demo.play_until(int(datetime(2026, 10, 16, 20, 32).timestamp() * 1000))
            use_private_display("1920x1080")
            the_window(demo.club)
        a_phone(Path(home))


if __name__ == "__main__":
    main()
