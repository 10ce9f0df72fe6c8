from tests.sheets.reading import assert_inside_margins, pages, words
from tourney.cards import parse_cards, strength
from tourney.floor.model.structure import Level
from tourney.sheets.rankings import RANKINGS

DRAW = Level(20, 50, 100, game="draw", limit="fixed_limit")


def test_the_rankings_descend_and_count_every_hand(evening):
    worths = [strength(parse_cards(example.replace("|", ""))) for _, _, example, _ in RANKINGS]
    assert worths == sorted(set(worths), reverse=True)
    assert sum(hands for *_, hands in RANKINGS) == 2_598_960
    evening.new()
    printed = evening.print("rankings")
    assert len(pages(printed)) == 1
    assert "1 in 649,740" in words(printed)


def test_the_rules_follow_the_draw_rule_set(evening):
    evening.new(levels=[DRAW], draw_rules="pagat", draw_four_with_ace="yes", limit_cap=5)
    pagat = words(evening.print("rules"))
    evening.new(levels=[DRAW])
    stars = words(evening.print("rules"))
    for answer in ("Antes only, from everyone: 50", "four when keeping an ace", "5 a round", "the pot stays"):
        assert (answer in pagat, answer in stars) == (True, False)
    assert "Up to five" in stars and "Hold'em" not in stars


def test_the_fullest_rules_fit_one_page(evening):
    levels = [DRAW, Level(20, 50, 100, 100, "big_blind", limit="pot_limit"), Level(20, 100, 200, 25, "each")]
    offers = {"rebuy__max": 1, "addon__max": 1, "reentry__max": 1}
    evening.new(levels=levels, bounty=5, bounty_kind="progressive", rule_book="home", **offers)
    printed = evening.print("rules")
    assert len(pages(printed)) == 1
    assert "pays the blind first" in words(printed)
    assert_inside_margins(printed)
