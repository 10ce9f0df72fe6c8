"""Which layout the player screen has tonight, and choosing another."""

from msgspec.structs import replace

from tourney.floor.actions.settings_actions import change_settings
from tourney.gui.shell.screen import ScreenHost
from tourney.views.tv.club_layouts import change_arranged, read_arranged


def layout_in_use(app: ScreenHost) -> str:
    wanted = ""
    if app.tournament:
        wanted = app.tournament.state.settings.layout
    return read_arranged(app.club).name_for(wanted)


def use_layout(app: ScreenHost, name: str) -> None:
    """The open tournament takes it, and so does every later one whose preset names none."""
    change_arranged(app.club, usual=name)
    give_tonight(app, name)
    app.changed()


def give_tonight(app: ScreenHost, name: str) -> None:
    """A tournament that names no layout follows the club's by itself."""
    if app.tournament and app.tournament.state.settings.layout not in ("", name):
        app.act(change_settings, replace(app.tournament.state.settings, layout=name))
