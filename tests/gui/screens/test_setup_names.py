"""A list from a chat, pasted into the set-up as it stands."""


def names(app):
    return sorted(player["name"] for player in app.tournament.status()["players"])


def test_a_harmless_remark_is_dropped_and_any_other_must_be_answered(app, user):
    user.press("Ctrl+N")
    user.paste("Marcelo (eu)\nZé Antônio - pix feito\nPaula (talvez)\nJoão\nMarcelo")
    user.click("Create and start")
    assert app.tournament is None and '"Paula (talvez)" seems to hold a remark' in user.text
    user.click_pill("Paula (talvez) · Is Paula coming?")
    user.choose("Paula is coming")
    assert user.pills("ticked") == ["Paula", "Marcelo", "Zé Antônio", "João"]
    user.click("Create and start")
    assert names(app) == ["João", "Marcelo", "Paula", "Zé Antônio"]


def test_two_names_on_a_line_can_be_parted(app, user):
    user.press("Ctrl+N")
    user.paste("Ana\nFernanda & Thiago")
    user.click_pill("Fernanda & Thiago · One player?")
    user.choose("Separate players")
    user.click("Create and start")
    assert names(app) == ["Ana", "Fernanda", "Thiago"]
