"""The fields of "is that a call or a raise?": what the player said, and which chips were pushed."""

import re

from tourney.errors import Refused
from tourney.gui.widgets import Form
from tourney.hands.choices import Ruling
from tourney.hands.declarations import call_or_raise
from tourney.hands.hand import Hand
from tourney.hands.speech import readers_vocabulary
from tourney.hands.turns import Turn
from tourney.money.amounts import parse_chips
from tourney.text import _, either, pgettext

MOST_PUSHED = 500


def chip_values(text: str) -> list[int]:
    """`1000 500`, `1,000 + 500` or `1k, 3x100`."""
    values: list[int] = []
    # No chip is worth 100,100, so a comma groups thousands only before 000, or as in 2,500.
    plain = re.sub(r"(?<=\d),(?=000)|(?<=\b\d),(?=500\b)", "", re.sub(r"\s*[x×*]\s*", "x", text.lower()))
    for item in re.findall(r"[^\s+;,]+", plain):
        times, _sign, value = item.rpartition("x")
        count = parse_chips(times or "1")
        if len(values) + count > MOST_PUSHED:
            raise Refused(_("That is more than {most} chips.", most=MOST_PUSHED))
        values += [parse_chips(value)] * count
    return values


class Declared:
    """Adds its fields to a form of two columns."""

    def __init__(self, form: Form) -> None:
        hint = _("nothing, {examples}", examples=readers_vocabulary().hint)
        self._said = form.entry(_("What was said"), hint=hint)
        self._chips = form.entry(_("Chips pushed"), hint="1000 3x100")
        self._left_out = form.entry(_("Earlier chips left in front"), hint=pgettext("chips", "none"))
        self._later = form.entry(_("Chips added in a second motion"), hint=pgettext("chips", "none"))
        self._chips_first = form.check(_("The chips came before the words"))
        self._took_back = form.check(_("Earlier chips were pulled back"))

    def ruling(self, turn: Turn | Hand) -> Ruling:
        return call_or_raise(
            turn,
            self._said.get(),
            chip_values(self._chips.get()),
            chips_first=self._chips_first.get(),
            later_chips=chip_values(self._later.get()),
            left_out=chip_values(self._left_out.get()),
            took_back=self._took_back.get(),
        )


def any_of(ruling: Ruling) -> str:
    """`Call or Fold`."""
    return either(choice.label for choice in ruling.choices)
