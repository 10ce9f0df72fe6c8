"""Prices and bounty rules as the window changes them."""

from tourney.floor.figures.bounties import bounties
from tourney.gui.screens.money.pool_panel import Part, PoolPanel


def test_typing_a_buy_in_moves_the_prices_that_were_not_typed(app, user):
    user.press("Ctrl+N")
    user.fill("currency", "VND")
    user.fill("source", "Home rebuy")
    user.click("Fees")
    user.fill("Fee on top", "7000")
    user.fill("buy_in", "")
    user.type("500000")
    assert (user.field("Round prizes to").get(), user.field("Fee on top").get()) == ("10000", "7000")
    assert user.field("addon.price").get() == "250000"
    user.click("Create")
    settings = app.tournament.state.settings
    assert [settings.price(kind).total for kind in ("entry", "rebuy", "addon")] == [507_000, 500_000, 250_000]
    user.press("Ctrl+E")
    user.fill("Round prizes to", "10000")
    user.fill("buy_in", "5m")
    user.press("Enter")
    settings = app.tournament.state.settings
    assert (settings.addon.price, settings.fee, settings.round_to) == (2_500_000, 7000, 10_000)


def test_the_grid_of_prices_follows_the_buy_in(app, user, club):
    app.open(club.new("Friday", preset="home-rebuy"))
    cells = PoolPanel(app).cells[Part.POOL]
    user.settle()
    user.fill(cells["entry"], "400")
    assert cells["addon"].get() == "200"
    user.click("Save")
    settings = app.tournament.state.settings
    assert (settings.price("rebuy").total, settings.addon.price, settings.round_to) == (40_000, 20_000, 1000)


def test_the_rules_give_early_chips_to_those_already_registered(app, user, club):
    app.open(club.new("Friday"))
    app.do("register Ana, Bo")
    user.press("Ctrl+E")
    user.fill("Early-bird chips", "500")
    user.click("Save")
    assert [entry.chips for entry in app.tournament.state.entries.values()] == [10_500, 10_500]


def test_another_kind_of_bounty_asks_before_it_changes_what_was_won(app, user, club):
    app.open(club.new("Friday", preset="bounty"))
    for line in ("register Ana, Bo, Cy", "start", "out Ana by Bo"):
        app.do(line)
    user.press("Ctrl+E")
    user.fill("bounty_kind", "half won")
    user.click("Save")
    assert "Bo's from $5 to $2.50" in user.text
    assert bounties(app.tournament.state).won == {2: 500}
