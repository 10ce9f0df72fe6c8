"""Warns of a club that Windows would delete, with its backups, when Python is uninstalled."""

from collections.abc import Iterator
from functools import partial

from tourney.club.own_folder import belongs_to_store_python
from tourney.gui.shell.banners import ToDoItem
from tourney.gui.shell.hosts import ServiceHost
from tourney.store.backups import Backups
from tourney.text import _


def watch_for_store_python(app: ServiceHost) -> None:
    if belongs_to_store_python(app.club.path.resolve()):
        app.banners.add_source(partial(_notices, app))
        app.banners.refresh()


def _notices(app: ServiceHost) -> Iterator[ToDoItem]:
    if Backups(app.club.path).second_folder() is None:
        yield ToDoItem(
            _("Uninstalling Python would delete this club."),
            _("It lies in a folder of the Microsoft Store's Python. Choose a second folder for backups."),
            [(_("Go to Backups"), partial(app.show, "settings", "backups"))],
        )
