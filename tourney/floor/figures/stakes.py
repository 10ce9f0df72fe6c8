"""What a level makes players put in, in words. Draw by the Pagat rules has antes and no blinds."""

from typing import NamedTuple

from tourney.floor.model.structure import Level
from tourney.text import _


class Stakes(NamedTuple):
    posted: str
    """`400 / 800`, or `Ante 400`."""
    detail: str
    """`Big blind ante 800` or `Smallest bet 800`, if there is more to say."""
    aside: str
    """The detail in short: `ante 800`."""

    @property
    def brief(self) -> str:
        if not self.aside:
            return self.posted
        return f"{self.posted} · {self.aside}"


def antes_only(level: Level, draw_rules: str) -> bool:
    return level.game == "draw" and draw_rules == "pagat"


def stakes(level: Level, draw_rules: str) -> Stakes:
    if antes_only(level, draw_rules):
        posted = _("Ante {chips}", chips=level.ante_without_blinds)
        aside = _("bet {chips}", chips=level.big_blind)
        if level.limit == "fixed_limit":
            return Stakes(posted, "", aside)
        return Stakes(posted, _("Smallest bet {chips}", chips=level.big_blind), aside)
    if not level.ante:
        return Stakes(level.blinds, "", "")
    return Stakes(level.blinds, level.ante_text, _("ante {chips}", chips=level.ante))
