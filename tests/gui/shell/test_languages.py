"""The window, the TV and phones, each in a language of its own."""

from urllib.request import Request, urlopen

import pytest

from tests.text.languages import languages  # noqa: F401
from tourney.gui.shell import window_language
from tourney.gui.widgets import Choice, whole_number
from tourney.text import current_language

pytestmark = pytest.mark.long


def pick(user, among, text):
    user.click([choice for choice in user.all(Choice) if "de" in choice.options][among])
    user.choose(text)
    user.settle()


def tv_text(screen):
    canvas = screen.canvas
    texts = [item for item in canvas.find_all() if canvas.type(item) == "text"]
    return " ".join(canvas.itemcget(item, "text") for item in texts).replace("\u200a", "").casefold()


def test_changing_the_language_loses_and_stops_nothing(languages, app, user):  # noqa: F811
    app.set_up()
    user.settle()
    user.type("Ana")
    pick(user, 0, "Português")
    assert (current_language().code, window_language.remembered()) == ("pt_BR", "pt_BR")
    assert "Ajustes" in user.text
    user.press("Ctrl+Enter")
    app.do("register Bo")
    assert sorted(app.tournament.state.names.values()) == ["Ana", "Bo"]
    app.do("start")
    app.phones.switch(True, host="127.0.0.1", port=0)
    app.player_screens.toggle_screen()
    tv, site = app.player_screens.screen, app.phones.site
    user.settle()  # the TV is drawn only once it has a size
    user.wait(1)
    assert "jogadores" in tv_text(tv)
    tv.withdraw()
    for key in ("structure", "money", "tables", "play", "print", "players", "tools", "settings"):
        app.show(key)
    pick(user, 1, "Deutsch")
    pick(user, 0, "English")
    user.wait(1)
    assert "Ajustes" not in user.text
    assert (app.player_screens.screen, app.phones.site) == (tv, site)
    assert "spieler" in tv_text(tv)
    assert "jogadores" not in tv_text(tv)
    for wish, language in (("vi-VN,en;q=0.5", "vi"), ("fr", "de"), ("pt", "pt-BR")):
        with urlopen(Request(f"http://127.0.0.1:{site.port}/", headers={"Accept-Language": wish})) as page:
            assert f'lang="{language}"' in page.read().decode()
    app.show("desk")
    user.press("Space")
    assert app.tournament.state.status == "paused"


def test_a_field_reads_every_regions_thousands():
    assert {whole_number(f"10{mark}000") for mark in ",.'’ \xa0\u202f"} == {10000}
