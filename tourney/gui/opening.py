"""Opens the app on a club where it was left, and runs it until it is closed."""

import gc
import logging
import sys
import tkinter as tk
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from tourney.bundled import bundled
from tourney.club.club import Club, chosen_path, make_usual, own_path
from tourney.club.tournament import Tournament
from tourney.errors import Refused
from tourney.gui.app import LAST_OPEN, App
from tourney.gui.screen_list import saved_screen
from tourney.gui.shell import faults, sizing
from tourney.gui.shell.app_nap import prevent_app_nap
from tourney.gui.shell.banners import ToDoItem
from tourney.gui.shell.club_at_risk import watch_for_store_python
from tourney.gui.widgets import system
from tourney.gui.widgets.root import Root
from tourney.store.backup_folder import is_backup
from tourney.store.backups import Backups
from tourney.store.faults import Damaged
from tourney.text import _

T = TypeVar("T")
_LAST_SCREEN = "window.screen"
_SETTLED_MS = 3000


def run(
    root: Root,
    open_club: Callable[[], Club],
    wanted: Callable[[], Tournament | None],
    named: Path | None = None,
) -> None:
    logging.getLogger("tourney").addHandler(faults.LogHandler())
    asked_for = named or chosen_path()
    if asked_for and is_backup(asked_for):
        with closing(_opened(root, _club_that_is_no_backup)) as club:
            again = _run_app(root, club, None, asked_for)
    else:
        club, tournament = _opened(root, lambda: (open_club(), wanted()))
        not_opened = None
        if named is None and asked_for != club.path:
            not_opened = asked_for
        again = _run_app(root, club, tournament, not_opened)
    while again:
        sizing.apply(root)
        with closing(_opened(root, partial(Club, again))) as club:
            again = _run_app(root, club, None)


def open_app(root: Root, club: Club, tournament: Tournament | None = None) -> App:
    """Every running tournament is opened, so that its levels sound. One that cannot be read is reported."""
    app = App(root, club, tournament)
    for running in club.tournaments(status="running"):
        app.attempt(partial(club.open, running.id))
    if tournament is None:
        app.attempt(lambda: setattr(app, "tournament", _last_open(club)))
    screen = saved_screen(club.pref(_LAST_SCREEN, ""))
    app.attempt(lambda: app.show("desk" if tournament else screen))
    if screen != "desk":
        # Only a proper close brings a screen back: after a crash the director needs the Desk.
        with suppress(Refused):
            club.set_pref(_LAST_SCREEN, "desk")
    return app


def close_app(app: App) -> None:
    with suppress(Refused):
        if app.current != saved_screen(app.club.pref(_LAST_SCREEN, "")):
            app.club.set_pref(_LAST_SCREEN, app.current)
    sizing.remember_size(app.root)
    app.destroy()


def _opened(root: Root, open_club: Callable[[], T]) -> T:
    try:
        return open_club()
    except Damaged as damage:
        from tourney.gui.screens.rescue import offer_backups

        if not offer_backups(root, damage):
            raise
        return open_club()


def _club_that_is_no_backup() -> Club:
    path = chosen_path()
    if path is None or is_backup(path) or not path.is_file():
        path = own_path()
    Backups(path).require_club_not_lost()
    return Club(path)


def _explain_other_club(app: App, not_opened: Path) -> None:
    """Nobody may work in one club while they believe it is another."""
    from tourney.gui.restoring import offer_instead_of_opening

    if is_backup(not_opened) and not_opened.is_file():
        offer_instead_of_opening(app, not_opened)
        return

    def look_again() -> None:
        if not not_opened.is_file():
            raise Refused(_("There is no file at {path}.", path=not_opened))
        if is_backup(not_opened):
            offer_instead_of_opening(app, not_opened)
        else:
            app.restart(not_opened)

    def stay() -> None:
        make_usual(app.club.path)
        app.banners.withdraw("other club")

    def ask() -> None:
        text = _(
            "There is no file at {path}. If it is on a stick, plug that in.\n"
            "What is open instead is another club, {other}. What you do here does not reach yours.",
            path=not_opened,
            other=app.club.path,
        )
        panel = app.panel(_("Your club is not there"), text, width=640)
        panel.confirm_with(_("Look again"), look_again)
        panel.add_button(_("Use this club from now on"), stay)

    notice = ToDoItem(_("This is not the club that you chose."), "", [(_("Choose…"), ask)], "danger")
    app.banners.post("other club", notice)
    ask()


def _run_app(
    root: Root, club: Club, tournament: Tournament | None, not_opened: Path | None = None
) -> Path | None:
    """Returns the club to open next, if any."""
    app = open_app(root, club, tournament)
    root.update()
    app.attempt(lambda: _finish_opening(app))
    if not_opened:
        app.close_panels()
        app.attempt(partial(_explain_other_club, app, not_opened))
    if not gc.isenabled():
        # What is loaded by now stays for good, so later collections need not look through it.
        gc.freeze()
        gc.enable()
    root.mainloop()
    close_app(app)
    return app.reopen


def _finish_opening(app: App) -> None:
    """What can wait until the screen is drawn."""
    root = app.root
    if app.current == "desk" and not app.club.tournaments(most=1):
        app.set_up()
    if sys.platform != "win32":  # there the window is made with its icon
        root.iconphoto(True, tk.PhotoImage(master=root, file=bundled("data", "icons", "tourney.png")))
    app.word_the_systems_parts()
    if system.MAC:
        root.createcommand("::tk::mac::Quit", root.quit)
        root.after(_SETTLED_MS, prevent_app_nap)
    watch_for_store_python(app)
    if not system.has_smooth_fonts(root):
        how = _(
            "Its Tk lacks Xft. Install tourney with your system's own Python and {package}.",
            package="python3-tk",
        )
        app.banners.post("fonts", ToDoItem(_("This Python draws blocky text."), how))


def _last_open(club: Club) -> Tournament | None:
    """That which was open, unless another has been made since, as from the command line."""
    newest = club.tournaments(most=1)
    if not newest:
        return None
    last, newest_then = (*club.pref(LAST_OPEN, list[int]()), 0, 0)[:2]
    if newest_then >= newest[0].id and club.tournaments(id=last):
        return club.open(last)
    return club.open(newest[0].id)
