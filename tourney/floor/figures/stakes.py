"""What a level makes players put in, in words. Draw by the Pagat rules has antes and no blinds."""

from typing import NamedTuple

from tourney.floor.model.structure import Level


class Stakes(NamedTuple):
    posted: str
    """`400 / 800`, or `Ante 400`."""
    detail: str
    """`Big blind ante 800` or `Smallest bet 800`, if there is more to say."""
    aside: str
    """The detail in short: `ante 800`."""

    @property
    def brief(self) -> str:
        return " · ".join(filter(None, (self.posted, self.aside)))


def antes_only(level: Level, draw_rules: str) -> bool:
    return level.game == "draw" and draw_rules == "pagat"


def stakes(level: Level, draw_rules: str) -> Stakes:
    if antes_only(level, draw_rules):
        bet = f"{level.big_blind:,}"
        detail = "" if level.limit == "fixed_limit" else f"Smallest bet {bet}"
        return Stakes(f"Ante {level.ante_without_blinds:,}", detail, f"bet {bet}")
    return Stakes(level.blinds, level.ante_text, f"ante {level.ante:,}" if level.ante else "")
