"""What has still to change hands, and who pays whom to square the night."""

from collections import Counter
from typing import Literal

from msgspec import Struct

from tourney.floor.figures.ledger import accounts, unsettled
from tourney.floor.model.derived import derived
from tourney.floor.model.state import State
from tourney.money.transfers import Transfer, settle
from tourney.text import Message, listed
from tourney.text.labels import Labels

BOX = 0
"""Stands in a transfer for whoever holds the cash box; no player has this id."""

GapKind = Literal["give_back", "collect", "pay_out", "refund"]
_GAP_TITLES = Labels[GapKind](
    {
        "give_back": Message("To take back"),
        "collect": Message("To collect"),
        "pay_out": Message("To pay out"),
        "refund": Message("To refund"),
    }
)


class Gap(Struct, frozen=True):
    """Money that has still to change hands, and with whom."""

    kind: GapKind
    amounts: dict[int, int]

    @property
    def title(self) -> str:
        return _GAP_TITLES[self.kind]

    @property
    def total(self) -> int:
        return sum(self.amounts.values())

    def names(self, state: State, most: int = 4) -> str:
        each = (f"{state.player_name(player)} {state.money(sum_)}" for player, sum_ in self.amounts.items())
        return listed(each, most=most)


@derived
def gaps(state: State) -> tuple[Gap, ...]:
    amounts: dict[GapKind, dict[int, int]] = {kind: {} for kind in _GAP_TITLES}
    for account in unsettled(state):
        if account.due > account.covered:
            amounts["pay_out"][account.player] = account.due - account.covered
        elif account.due < 0:
            amounts["give_back"][account.player] = -account.due
        if account.owes > account.covered:
            amounts["collect"][account.player] = account.owes - account.covered
        elif account.owes < 0:
            amounts["refund"][account.player] = -account.owes
    return tuple(Gap(kind, by_player) for kind, by_player in amounts.items() if by_player)


def transfers(state: State, holder: int = BOX) -> list[Transfer]:
    """Who pays whom to square everyone. A player who holds the box pays and is paid for it too."""
    nets = Counter({account.player: account.net for account in accounts(state).values()})
    nets[holder] -= nets.total()
    return settle(nets)
