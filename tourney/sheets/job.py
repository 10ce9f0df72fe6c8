"""What a sheet is made from."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from tourney.errors import Refused
from tourney.money.amounts import format_amount, whole_unit
from tourney.sheets.phrases import joined
from tourney.text import _, either

if TYPE_CHECKING:
    from tourney.club.club import Club
    from tourney.club.tournament import Tournament
    from tourney.floor.model.state import State


@dataclass(frozen=True)
class Job:
    club: Club
    picked: Tournament | None
    choice: str
    """The sheet's optional argument as typed, or empty."""
    now: int
    planned: State | None = None
    """A night that is not in the club yet, to print in place of a tournament."""

    @cached_property
    def tournament(self) -> Tournament:
        return self.picked or self.club.tournament()

    @cached_property
    def state(self) -> State:
        """Read once, so that a sheet shows one moment even if play goes on while it prints."""
        return self.planned or self.tournament.state

    def money(self, minor: int, *, cents: bool = False) -> str:
        return format_amount(minor, self.currency, cents=cents)

    @property
    def currency(self) -> str:
        if self.planned:
            return self.planned.settings.currency
        return self.club.currency

    @property
    def event_line(self) -> str:
        """The club and the tournament, for cards and slips, which have no letterhead."""
        return joined(self.club.name, self.state.name)

    def money_cell(self, minor: int, *, cents: bool = False) -> str:
        """Zero is left blank."""
        if not minor:
            return ""
        return self.money(minor, cents=cents)

    def money_column(self, amounts: Iterable[int]) -> list[str]:
        """Amounts that line up: all with cents if any has them."""
        amounts = list(amounts)
        cents = any(amount % whole_unit(self.currency) for amount in amounts)
        return [self.money_cell(amount, cents=cents) for amount in amounts]

    def money_with_total(self, amounts: list[int]) -> list[str]:
        """A column whose last cell is the sum."""
        return self.money_column([*amounts, sum(amounts)])

    def wants(self, *parts: str) -> list[str]:
        """Those of a sheet's parts that the choice picks, by any beginning; all of them if there is none."""
        wanted = [part for part in parts if part.startswith(self.choice.lower())]
        if not wanted:
            raise Refused(
                _(
                    'This sheet has no part called "{choice}": choose {parts}.',
                    choice=self.choice,
                    parts=either(parts),
                )
            )
        return wanted
