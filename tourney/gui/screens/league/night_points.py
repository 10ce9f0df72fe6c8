"""The fields for a night's points: a plain list by place, or a formula."""

from collections.abc import Callable

from tourney.errors import Refused
from tourney.gui.widgets import Form, TextBox
from tourney.league.place_points import PlacePoints, in_formula, places_in
from tourney.league.rules import read_points
from tourney.text import _


class NightPoints:
    def __init__(self, form: Form, formula: str, changed: Callable[[], object]) -> None:
        self._form = form
        label = _(
            "Points by place, as {example}, or a formula ({n} players, place {r})",
            example="20, 15, 12",
            n="n",
            r="r",
        )
        self.box = form.add(
            label, lambda box: TextBox(box, "", lines=3, style="code", on_change=changed), span=4
        )
        self._others = form.entry(_("Every later place"), hint="0")
        self._plus_field = form.check(_("Add the number of players to everyone's points"), span=3)
        self.set(formula)

    def set(self, formula: str) -> None:
        # A stored `20/2` is a division, and stays one until it is edited.
        self._only_looks_like_a_list = formula
        by_place = in_formula(formula)
        if by_place:
            self.box.set(", ".join(by_place.places))
        else:
            self.box.set(formula)
            by_place = PlacePoints(())
        self._others.set(by_place.others)
        self._plus_field.set(by_place.plus_field)

    def show_what_matters(self) -> None:
        for field in (self._others, self._plus_field):
            self._form.reveal(field, bool(self._places()))

    def formula(self) -> str:
        if not self._places():
            return self.box.get().strip()
        others = read_points(self._others.get() or "0")
        if others < 0:
            raise Refused(_("Points by place cannot be below zero."))
        written = f"{others:.2f}".rstrip("0").rstrip(".")
        return PlacePoints(self._places(), written, self._plus_field.get()).formula

    def _places(self) -> tuple[str, ...]:
        if self.box.get().strip() == self._only_looks_like_a_list:
            return ()
        return places_in(self.box.get())
