"""What an action may read beside the state. A `Tournament` is a `Night`, and is never imported here."""

from typing import Protocol

from tourney.club.roster import Roster
from tourney.club.searchable_names import SearchableNames
from tourney.floor.model.state import State
from tourney.money.plans import PayoutPlan


class PayoutTables(Protocol):
    def all(self) -> dict[str, PayoutPlan]: ...


class ClubRecords(Protocol):
    @property
    def roster(self) -> Roster: ...
    @property
    def payout_tables(self) -> PayoutTables: ...


class Night(Protocol):
    @property
    def club(self) -> ClubRecords: ...
    @property
    def state(self) -> State: ...
    def searchable(self) -> SearchableNames: ...
