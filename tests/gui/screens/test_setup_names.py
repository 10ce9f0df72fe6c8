"""Who is playing: names ticked, typed and pasted into the set-up."""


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


def test_the_keyboard_alone_ticks_names_and_creates(app, user, club):
    club.new("Last week").do("register Anabel, Bo, Chen")
    user.press("Ctrl+N")
    user.type("ana\nZed\nch\n")
    assert user.pills("ticked") == ["Zed", "Anabel", "Chen"]
    user.press("Tab", "Right", "Right", "Right", "Space")
    assert user.pills("ticked") == ["Zed", "Anabel"]
    user.fill("buy_in", "5")
    user.press("Enter")
    assert app.focus_get() is user.field("prizes")
    user.press("Ctrl+Enter")
    assert sorted(row[0] for row in user.rows()) == ["Anabel", "Zed"]


def test_a_line_that_gives_no_name_is_pointed_out(app, user):
    user.press("Ctrl+N")
    user.paste("Ana\n" + "x" * 200)
    assert "is longer than 120 letters" in user.text
    assert user.pills() == ["Ana"]


def test_names_in_doubt_come_first_and_last_times_players_join_those_typed(app, user, club):
    club.new("Last week").do('register Dave Smith, "Li, Chen", Bo')
    user.press("Ctrl+N")
    user.paste("Ana\nJo\nBo\nJo\nDave")
    assert user.pills()[:3] == ["Jo · Twice: left out", "Dave · New, or Dave Smith?", "Ana"]
    user.click_pill("Dave · New, or Dave Smith?")
    user.choose("It is Dave Smith")
    user.click_pill("Jo · Twice: left out")
    user.choose("Someone new")
    user.click("Last time's players")
    user.click("Create")
    assert [row[0] for row in user.rows()] == ["Ana", "Bo", "Dave Smith", "Jo", "Jo (2)", "Li, Chen"]


def test_sixty_of_five_hundred_regulars_leave_the_other_questions_in_view(app, user, club):
    names = [f"Player {number:03}" for number in range(500)]
    club.new("Big").do("register " + ", ".join(names))
    club.new("Small").do("register Ana, Bo")
    user.press("Ctrl+N")
    user.paste("\n".join(names[200:259]))
    user.click_pill("462 more…")
    user.click_pill("Player 499")
    assert "60, at 7 tables" in user.text and user.field("stack").winfo_rooty() < 720
    user.click("Create")
    assert app.tournament.status()["entries"] == 60 and len(club.roster.people) == 502
