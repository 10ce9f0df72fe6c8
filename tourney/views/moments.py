"""The brief moments on the television: a bust, the bubble, the final table and the winner."""

from itertools import takewhile
from typing import Literal

from msgspec import Struct

from tourney.floor.figures import cutoffs
from tourney.floor.figures.awards import awards
from tourney.floor.figures.places import place_of
from tourney.floor.figures.pool import on_the_bubble, prizes
from tourney.floor.model.records import Bust
from tourney.floor.model.state import State
from tourney.text import _, listed, ngettext, ordinal
from tourney.views.money_words import short_prize_text

LASTS_MS = 7000
MOST_NAMED = 3


class Moment(Struct, frozen=True):
    kind: Literal["bust", "bubble", "final_table", "winner"]
    at: int
    headline: str = ""
    """The winner's has no words of its own: the page already says who won."""
    detail: str = ""


class MomentWatch:
    """Lets through only what happens while it watches, so opening a screen or an undo replays nothing."""

    def __init__(self) -> None:
        self._latest: int | None = None
        self._over = 0

    def showing(self, moment: Moment | None, now: int) -> Moment | None:
        at = 0
        if moment:
            at = moment.at
        if self._latest is None or at < self._latest:
            self._over = max(self._latest or 0, at)
        self._latest = max(self._latest or 0, at)
        if at > self._over and 0 <= now - at < LASTS_MS:
            return moment
        return None


def latest_moment(state: State) -> Moment | None:
    if state.finished_at is not None:
        return Moment("winner", state.finished_at)
    if not state.busts:
        return None
    at = state.busts[-1].at
    on_that_hand = takewhile(lambda bust: bust.at == at, reversed(state.busts))
    gone = [bust for bust in on_that_hand if not bust.rebuy and bust.entry not in state.playing]
    if not gone:
        return None
    # While those who are out can buy back in, no place or prize is certain.
    certain = not (cutoffs.is_open(state, at, "rebuy") or cutoffs.is_open(state, at, "reentry"))
    who, left = _who_is_out(state, gone, certain), len(state.playing)
    wins = _what_is_won(state, gone, certain)
    news = " · ".join(filter(None, [who, wins]))
    ordinary = not state.settings.is_shootout
    if ordinary and len(state.tables) > 1 and left <= state.settings.final_table_size < left + len(gone):
        return Moment("final_table", at, _("Final table"), news)
    # These two say who is meant, as the name under them is of someone who is out.
    if certain and ordinary and left <= len(prizes(state)) < left + len(gone):
        paid = ngettext("The last {count} is in the money", "The last {count} are in the money", left)
        return Moment("bubble", at, paid, news)
    if certain and on_the_bubble(state):
        near = ngettext("The last {count} is on the bubble", "The last {count} are on the bubble", left)
        return Moment("bubble", at, near, news)
    if not who:
        return None
    return Moment("bust", at, who, _how(state, gone, wins))


def _who_is_out(state: State, gone: list[Bust], certain: bool) -> str:
    if state.settings.counts_only:
        return ""
    if len(gone) > MOST_NAMED:
        return ngettext("{count} player is out", "{count} players are out", len(gone))
    names, place = [state.name_of(bust.entry) for bust in gone], place_of(state, gone[0].entry)
    if certain and len(gone) == 1 and place:
        return _("{name} finishes {place}", name=names[0], place=ordinal(place))
    return ngettext("{names} is out", "{names} are out", len(gone), names=listed(names))


def _what_is_won(state: State, gone: list[Bust], certain: bool) -> str:
    prize = awards(state).get(gone[0].entry)
    if not certain or len(gone) > 1 or not prize or not (prize.amount or prize.item):
        return ""
    return _("Wins {amount}", amount=short_prize_text(state, prize))


def _how(state: State, gone: list[Bust], wins: str) -> str:
    bust, parts = gone[0], []
    if len(gone) == 1 and bust.by:
        names = listed([state.name_of(entry) for entry in bust.by], most=MOST_NAMED)
        parts.append(_("Knocked out by {names}", names=names))
    parts.append(wins or ngettext("{count} player left", "{count} players left", len(state.playing)))
    return " · ".join(parts)
