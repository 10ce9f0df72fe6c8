def test_side_pots_from_three_stacks(app, user):
    tool = app.show("tools").tab
    user.type("100\n250\n400")
    assert user.rows() == [
        ["Main pot", "300", "Player 1, Player 2 and Player 3"],
        ["Side pot", "300", "Player 2 and Player 3"],
    ]
    user.fill(tool.stakes[2].named, "Chen")
    assert "150 goes back to Chen" in user.text
    user.click(tool.stakes[0].folded)
    assert user.rows() == [["Pot", "600", "Player 2 and Chen"]]
    user.fill(tool.stakes[3].chips, "lots")
    assert (user.rows(), "not a number of chips" in user.text) == ([], True)


def test_odds_become_a_winner_when_the_board_is_full(app, user):
    picker = app.show("tools", "who_wins").tab.picker
    user.type("ahkh qsqd")
    assert [row[2] for row in user.rows()] == ["46.0%", "53.6%"]
    assert "1,712,304" in user.text
    for card in ("Qh", "2h", "7h", "7c", "3d"):
        user.click(picker, *picker.middle_of(card))
    assert "Hand 2 wins" in user.text


def test_draw_hands_tie_whatever_the_suits(app, user):
    tool = app.show("tools", "who_wins").tab
    user.fill(tool.game, "Five Card Draw")
    user.type("askcqdjh9c ahkdqcjs9d")
    assert "Hands 1 and 2 split the pot" in user.text


def test_call_or_raise(app, user):
    tool = app.show("tools", "call_or_raise").tab
    user.type("500 1100")
    user.fill("Chips pushed", "1000 5x100")
    assert tool.verdict.text == "Raise to 1,700"
    user.fill("Chips pushed", "1000 500")
    assert tool.verdict.text.startswith("Call")


def test_bets_that_do_not_rise_are_told_how_to_be_typed(app, user):
    tool = app.show("tools", "call_or_raise").tab
    user.type("400 300")
    assert tool.reason.text.endswith("400 raised by 300 is 700.")
    user.fill("Bet and raises so far, as totals", "400 400")
    assert "leave calls out" in tool.reason.text
    user.fill("Bet and raises so far, as totals", "400")
    user.fill("Already in this round", "500")
    assert tool.reason.text == "The player cannot already have 500 in front when the bet is only 400."


def test_the_rankings_print_with_no_tournament(app, user):
    app.show("tools", "deal")
    user.click("Print hand rankings")
    assert app.files.shown[0].read_bytes().startswith(b"%PDF")


def test_two_who_tie_for_both_halves_are_not_called_quartered(app, user):
    tool = app.show("tools", "who_wins").tab
    user.fill(tool.game, "Omaha Hi-Lo")
    user.type("as2skdkc ah2dkhks 3h4c8dqs9c")
    assert tool.verdict.text.endswith("Hands 1 and 2 split the low: 8-4-3-2-A low.")
    assert "quartered" not in tool.rule.text


def test_a_quartered_omaha_pot_and_a_card_that_short_deck_lacks(app, user):
    tool = app.show("tools", "who_wins").tab
    user.fill(tool.game, "Omaha Hi-Lo")
    user.type("as2skdkc ah2hqdjc 3h4h8hkh3c")
    assert tool.verdict.text.endswith("Hands 1 and 2 split the low: 8-4-3-2-A low.")
    assert "quartered" in tool.rule.text
    user.fill(tool.pot, "1025")
    user.fill(tool.chip, "25")
    assert tool.shares.text.startswith("Hand 1 gets 775. Hand 2 gets 250.")
    user.fill(tool.game, "Short Deck")
    user.type("5d")
    assert "Short deck has no 5♦" in user.toast
