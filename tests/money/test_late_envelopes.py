"""A mystery knockout that is put right after play has ended."""

from tourney.floor.figures.bounties import sealed_envelopes

PLAYED = ("register Ana, Bo, Chen, Devi", "start", "out Ana", "out Bo", "out Chen")


def test_it_draws_one_of_the_envelopes_that_went_to_the_champion(night):
    game = night(bounty=10, bounty_kind="mystery", envelopes="10 x4")
    game.do(*PLAYED, "credit Ana to Bo")
    assert game.bounties == {"Bo": 10, "Devi": 30}
    assert sealed_envelopes(game.state) == []


def test_envelopes_that_are_made_leave_one_for_the_champion(night):
    game = night(bounty=10, bounty_kind="mystery")
    game.do(*PLAYED, "credit Ana to Bo")
    assert set(game.bounties) == {"Bo", "Devi"} and sum(game.bounties.values()) == 40


def test_it_keeps_its_envelope_when_it_was_nobodys_for_a_while(night):
    game = night(bounty=10, bounty_kind="mystery", envelopes="25, 8, 5, 2")
    game.do("register Ana, Bo, Chen, Devi", "start", "out Ana by Bo", "out Bo", "out Chen")
    drawn = game.bounties
    game.do("credit Ana to nobody", "credit Ana to Bo")
    assert game.bounties == drawn
