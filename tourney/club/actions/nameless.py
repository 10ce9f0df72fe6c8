"""Whom an action is done to where players are only counted."""

from collections.abc import Iterable

from tourney.club.actions.call import Call
from tourney.errors import Refused
from tourney.floor.actions import purchases
from tourney.floor.model.settings import PurchaseKind
from tourney.text import ngettext


def nameless(call: Call, candidates: Iterable[int], kind: PurchaseKind | None = None) -> list[int] | None:
    """In a counts-only tournament a number, or nothing for one, stands for that many players."""
    state, typed = call.state, call.phrase.text or "1"
    if not state.settings.counts_only or not typed.isdecimal():
        return None
    able = list(candidates)
    if kind:
        able.sort(key=lambda entry: not purchases.may_buy(state, call.ctx.now, kind, state.entries[entry]))
    return first(call.number(typed), able)


def first(wanted: int, able: list[int]) -> list[int]:
    if not 0 < wanted <= len(able):
        raise Refused(
            ngettext(
                "That is possible for {count} player, not {wanted}.",
                "That is possible for {count} players, not {wanted}.",
                len(able),
                wanted=wanted,
            )
        )
    return able[:wanted]
