"""One of the club's colours: a row to click, and a field for its code."""

from collections.abc import Callable, Sequence

from tourney.gui.screens.settings.swatches import Swatches
from tourney.gui.widgets import Form
from tourney.text import _
from tourney.views.tv.colours import is_colour


class ColourChoice:
    def __init__(self, form: Form, label: str, colours: Sequence[str], save: Callable[[], object]) -> None:
        self._save, self._example = save, colours[0]
        self.swatches = form.add(label, lambda box: Swatches(box, colours, self._clicked))
        self.code = form.entry(_("Or its code"), hint=_("The theme's, or {example}", example=self._example))

    def show_code(self, colour: str) -> None:
        if self.code.focus_get() is not self.code.field:
            self.code.set(colour)

    def read(self, before: str) -> str:
        """What is no colour is complained of, and leaves the one there was."""
        typed = self.code.get().strip()
        colour = next((text for text in (typed, f"#{typed}") if is_colour(text)), "")
        if typed and not colour:
            self.code.complain(_("Click a colour, or type a code such as {code}.", code=self._example))
            return before
        return colour

    def _clicked(self, colour: str) -> None:
        self.code.set(colour)
        self._save()
