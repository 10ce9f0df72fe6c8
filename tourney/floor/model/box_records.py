"""What passes through the cash box beside the game. These are stored: add fields, never change one."""

from datetime import date

from msgspec import Struct, field

from tourney.floor.model.records import Method

HOUSE = "House"
SPONSOR = "Sponsor"
DONATION = "Donation"


class Expense(Struct, frozen=True, omit_defaults=True):
    """Below zero it came in: added money if `text` is `HOUSE` or `SPONSOR`, or else a `DONATION`."""

    id: int
    amount: int
    at: int
    text: str
    method: Method = "cash"


class BoxCount(Struct, frozen=True, omit_defaults=True):
    """`expected` is the float and the cash on record at that moment."""

    at: int
    counted: int
    expected: int
    opening_float: int = 0
    # Stored under a key that erasing a person looks at.
    by: str = field(default="", name="names")

    @property
    def difference(self) -> int:
        """Above zero, the box is over."""
        return self.counted - self.expected


class Dues(Struct, frozen=True, omit_defaults=True):
    """`was` is the day until which the player was a member before, for taking the dues back."""

    player: int
    amount: int
    at: int
    method: Method
    until: date
    was: date | None = None


class DebtPayment(Struct, frozen=True, omit_defaults=True):
    """Taken tonight, for what was owed on the tournament whose uid is `night`."""

    player: int
    amount: int
    at: int
    method: Method
    night: str


class OldDebt(Struct, frozen=True):
    """What a player still owes on an earlier tournament. It is worked out, and not stored."""

    amount: int
    night: str
    night_name: str
