"""The frame and the club's own screens in a longer language: all translated, and nothing cut off."""

import pytest

from tests.gui.inspecting import cut_off, plain_english, visible_texts
from tests.gui.pseudo import NIGHT, PEOPLE
from tourney.floor.actions import clock_actions
from tourney.gui.player_screen.monitors import find_monitors
from tourney.gui.screen_list import SCREENS
from tourney.gui.screens.rescue import Rescue
from tourney.gui.shell.banners import ToDoItem
from tourney.gui.shell.screen import TabbedScreen
from tourney.gui.widgets import PopupMenu
from tourney.sheets.catalogue import available
from tourney.store.faults import Damaged, Missing
from tourney.text import _, reading_in
from tourney.text.catalogues import find_language, language_names

pytestmark = pytest.mark.long

NAMES_OF_THINGS = ["Excel", "CSV", "JSON", "HTTP", "ICM", "PDF", "AM", "PM"]
TYPED_EXAMPLES = ["standard", "raise, five", "as kd", "KS, 10D", "Ks"]


def faults(user, widget=None, allowed=()):
    user.settle()
    widget = widget or user.app.root
    folder = user.app.club.path.parent
    paths = [str(path) for path in (folder, user.app.club.backups.folder, *folder.rglob("*"))]
    manual = [page.title for page in getattr(user.app.screen, "pages", {}).values()]
    english = plain_english(widget, [*NAMES_OF_THINGS, *paths, *manual, *allowed])
    return english + cut_off(widget, [str(folder), *manual])


def panel_faults(user, allowed=()):
    found = faults(user, user.app.panels[-1], allowed)
    user.app.close_panels()
    return found


def test_every_screen_and_tab(pseudo):
    """A screen or tab that is added to the app is checked here without more ado."""
    found = {}
    typed = visible_texts(pseudo.app.command_bar)  # commands, which the Desk's tests look into
    typed += [part for listing in available() for part in listing.parts]
    typed += TYPED_EXAMPLES
    languages = language_names().values()  # each is named in its own words
    monitors = [monitor.name for monitor in find_monitors(pseudo.app)]
    for key in SCREENS:
        screen = pseudo.app.show(key)
        tabs = [tab.key for tab in screen.tabs] if isinstance(screen, TabbedScreen) else [""]
        for tab in tabs:
            pseudo.app.show(key, tab)
            found[key, tab] = faults(pseudo, allowed=[*typed, *monitors, *languages])
    assert {place: texts for place, texts in found.items() if texts} == {}


def test_the_header_menu_and_banners(pseudo):
    app = pseudo.app
    app.show("print")
    for line in ("pause", "resume", f"time {PEOPLE[0]}"):
        app.do(line)
        assert faults(pseudo, app.header) == []
    while not app.tournament.clock().on_break:
        app.act(clock_actions.step, 1)
    app.do("pause")
    assert faults(pseudo, app.header) == []
    app.open_menu()
    assert faults(pseudo, pseudo.all(PopupMenu)[0]) == []
    pseudo.press("Esc")
    app.report(RuntimeError(NIGHT))
    app.bugs.clear()
    for name in PEOPLE[:2]:
        app.banners.post(name, ToDoItem(name))
    assert faults(pseudo, app.to_do.line, ["RuntimeError"]) == []
    assert app.root.title() == _("{name} – tourney", name=NIGHT)
    app.open(None)
    app.show("desk")
    assert faults(pseudo, allowed=["RuntimeError"]) == []


def test_an_override_without_a_reason_is_worded_for_each_reader(pseudo):
    night = pseudo.app.tournament
    pseudo.app.attempt(lambda: pseudo.app.do(f"addon {PEOPLE[0]}"))
    assert faults(pseudo, pseudo.app.panels[-1]) == []
    pseudo.click(_("Allow it"))

    def reasons():
        return [line.override for line in night.history() if line.override]

    assert reasons()[0].endswith(_("Director's decision"))
    with reading_in(find_language("en")):
        assert reasons()[0].endswith("Reason: Director's decision")


def test_the_panels_of_tournaments_and_settings(pseudo):
    app = pseudo.app
    app.phones.switch(True, host="127.0.0.1", port=0)
    app.show("settings", "phones")
    assert faults(pseudo, app.screen) == []
    app.show("settings", "backups")
    pseudo.click(_("Back up now"))
    app.screen.tab.list.select(app.screen.tab.list.order[0])
    app.screen.repaint()
    for screen, tab, button in (
        ("settings", "backups", _("Restore")),
        ("settings", "phones", _("Pair my phone")),
        ("settings", "phones", _("Revoke all")),
        ("tournaments", "all_tournaments", _("Delete")),
        ("tournaments", "exchange", _("Results, players or standings")),
        ("tournaments", "exchange", _("Pasted names")),
    ):
        app.clipboard_clear()
        app.clipboard_append("\n".join([*PEOPLE[:3], "Юрий"]))
        app.show(screen, tab)
        pseudo.click(button)
        assert panel_faults(pseudo) == []


def test_the_report_of_an_import(pseudo, tmp_path):
    path = tmp_path / "ночь.tournament"
    pseudo.answer(path, path)
    pseudo.app.show("tournaments", "exchange")
    pseudo.click(_("This tournament, for another laptop"))
    pseudo.click(_("A tournament from another laptop"))
    assert len(pseudo.rows()) == 1
    assert faults(pseudo, pseudo.app.screen, ["tournament"]) == []


@pytest.mark.parametrize("damage", [Damaged, Missing])
def test_the_rescue_window(pseudo, club, damage):
    club.backups.make()
    pseudo.app.pack_forget()
    rescue = Rescue(pseudo.app.root, damage(club.path))
    try:
        assert _("Restore") in visible_texts(rescue)
        assert faults(pseudo, rescue) == []
    finally:
        rescue.destroy()
