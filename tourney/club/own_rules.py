"""The house rules that a club has written in its own words."""

from tourney.club.club import Club
from tourney.errors import Refused
from tourney.text import _
from tourney.text.names import tidy

MOST_RULES = 12
LONGEST_RULE = 120
_PREFERENCE = "own_rules"


def own_rules(club: Club) -> list[str]:
    return club.pref(_PREFERENCE, "").splitlines()


def set_own_rules(club: Club, text: str) -> None:
    rules = [line for line in map(tidy, text.splitlines()) if line]
    if len(rules) > MOST_RULES or any(len(rule) > LONGEST_RULE for rule in rules):
        raise Refused(
            _(
                "There is room for {most} rules of {letters} letters each.",
                most=MOST_RULES,
                letters=LONGEST_RULE,
            )
        )
    club.set_pref(_PREFERENCE, "\n".join(rules))
