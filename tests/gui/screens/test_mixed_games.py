from tests.gui.inspecting import cut_off
from tourney.gui.widgets import ListView


def test_a_mixed_night_is_set_up_counted_and_edited(app, user):
    user.press("Ctrl+N")
    user.paste("Ana, Bo, Chen")
    user.click("No-limit Hold'em")
    user.choose("HORSE")
    assert "Tables seat 8" in user.text
    user.fill("game", "Other games…")
    user.fill("games", "razz, plo, Pineapple")
    user.fill("change", "A new game after so many hands")
    user.click("Create")
    night = app.tournament
    assert [game.game for game in night.state.settings.games] == ["razz", "omaha", "other"]
    night.do("start")
    user.settle()
    user.click("More")
    user.choose("Count a hand")
    assert app.header.next_up.value.text == "7 hands"
    night.do("set games.change=level")
    app.show("structure")
    user.settle()
    levels = user.all(ListView)[0]
    keys = [column.key for column in levels.columns]
    levels.edit(night.state.levels[0].id, keys.index("minutes"))
    user.type("6 hands\n")
    levels.edit(night.state.levels[0].id, keys.index("bets"))
    user.type("300/600\n")
    assert (night.state.levels[0].hands, night.state.levels[0].bets) == (6, (300, 600))
    night.do("set games=HORSE")
    user.settle()
    assert cut_off(levels) == []
    app.show("structure", tab="designer")
    user.settle()
    assert "no-limit Hold'em only" in user.text


def test_a_pasted_sheet_brings_its_rotation(app, user):
    def paste(title):
        app.clipboard_clear()
        app.clipboard_append(f"{title}\nLevel,Blinds,Limits\n1,100-200,200-400\n2,200-400,400-800")

    def rotation():
        settings = app.tournament.state.settings
        return [game.game for game in settings.games], settings.games_change

    paste("HORSE\nGames change every 6 hands.")
    user.press("Ctrl+N")
    user.click("Or choose the blinds yourself")
    user.fill("blinds", "Paste or open")
    user.click("Use these levels")
    user.click("Create and start")
    assert rotation() == (["holdem", "omaha_hilo", "razz", "stud", "stud_hilo"], 6)

    app.show("structure")
    paste("HOSE\nThe game changes each orbit.")
    user.press("Ctrl+V")
    user.click("Use these levels")
    assert rotation() == (["holdem", "omaha_hilo", "stud", "stud_hilo"], "round")
