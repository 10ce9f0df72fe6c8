"""Reading a save's records, whose fields come and go between versions."""

from contextlib import suppress
from decimal import ROUND_HALF_UP, Decimal, InvalidOperation
from typing import Any

from tourney.errors import Refused
from tourney.exchange.tdt.script import KIND
from tourney.text import _
from tourney.text.names import tidy

LARGEST = 10**12
_LATEST_TIME = 32_503_680_000_000  # the year 3000
_EARLIEST_TIME = 2 * 86_400_000


class Fields:
    """Each method takes the names that a field has had, and reads a missing one as empty or zero."""

    def __init__(self, value: Any) -> None:
        self._record: dict[str, Any] = {}
        if isinstance(value, dict):
            self._record = value

    def __bool__(self) -> bool:
        return bool(self._record)

    def raw(self, *names: str) -> Any:
        for name in names:
            value = self._record.get(name)
            if value is not None:
                return value
        return None

    def has(self, *names: str) -> bool:
        return self.raw(*names) is not None

    def part(self, *names: str) -> "Fields":
        return Fields(self.raw(*names))

    def keyed(self, name: str) -> dict[str, "Fields"]:
        """A list or map of records, which may lie in a record that repeats its name."""
        found = self.raw(name)
        if isinstance(found, dict) and name in found:
            found = found[name]
        if isinstance(found, list):
            found = {f"#{index}": item for index, item in enumerate(found)}
        if not isinstance(found, dict):
            return {}
        return {key: Fields(item) for key, item in found.items() if isinstance(item, dict) and key != KIND}

    def each(self, name: str) -> list["Fields"]:
        return list(self.keyed(name).values())

    def text(self, *names: str) -> str:
        value = self.raw(*names)
        if isinstance(value, str | Decimal):
            return tidy(str(value)[:5_000])
        return ""

    def ids(self, *names: str) -> tuple[str, ...]:
        """One id, or a list of them."""
        items = _as_list(self.raw(*names))
        return tuple(dict.fromkeys(item for item in items if item and isinstance(item, str)))

    def flag(self, *names: str, usual: bool = False) -> bool:
        if self.has(*names):
            return bool(self.raw(*names))
        return usual

    def number(self, *names: str) -> Decimal:
        """A list, as of several rakes, is added up."""
        return sum((_number(item, names[0], LARGEST) for item in _as_list(self.raw(*names))), Decimal(0))

    def whole(self, *names: str, unit: int = 1) -> int:
        return int((self.number(*names) * unit).to_integral_value(ROUND_HALF_UP))

    def count(self, *names: str, unit: int = 1) -> int:
        amount = self.whole(*names, unit=unit)
        if amount < 0:
            raise Refused(_("The save has a value below zero for {field}.", field=names[0]))
        return amount

    def time(self, *names: str) -> int:
        """0 where none was set."""
        moment = _number(self.raw(*names), names[0], _LATEST_TIME)
        if moment < _EARLIEST_TIME:
            return 0
        return int(moment)


def _as_list(value: Any) -> list[Any]:
    if isinstance(value, list):
        return value
    return [value]


def _number(value: Any, name: str, largest: int) -> Decimal:
    if isinstance(value, str) and value.strip():
        with suppress(InvalidOperation):
            value = Decimal(value[:60])
        if not isinstance(value, Decimal) or not value.is_finite():
            raise Refused(_("The save has text where {field} needs a number.", field=name))
    if not isinstance(value, Decimal):
        return Decimal(0)
    if value.copy_abs() > largest:
        raise Refused(_("The save has an impossibly large value for {field}.", field=name))
    return value
