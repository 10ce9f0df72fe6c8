"""The ways to end sooner, each with the finish that it gives and a button that takes it."""

import tkinter as tk
from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from tourney.gui.widgets import Box, Button, Label, px
from tourney.planning.catching_up import Remedy, RemedyKind
from tourney.planning.outlook import Outlook
from tourney.text import Message, _

_BUTTONS: dict[RemedyKind, Message] = {
    "breaks": Message("Shorten the breaks"),
    "trim": Message("Shorten the levels"),
    "skip": Message("Skip levels"),
    "mixed": Message("Do some of each"),
}


class RemedyList(Box):
    def __init__(self, parent: tk.Misc, take: Callable[[RemedyKind], object]) -> None:
        super().__init__(parent)
        self._lines = {kind: _Line(self, str(text), partial(take, kind)) for kind, text in _BUTTONS.items()}
        self.columnconfigure(0, weight=1)

    def show(self, remedies: Sequence[Remedy], view: Outlook) -> None:
        offered = {remedy.kind: remedy for remedy in remedies}
        for row, (kind, line) in enumerate(self._lines.items()):
            if kind in offered:
                line.show(offered[kind], view)
                line.grid(row=row, column=0, sticky="ew", pady=(0, px(16)))
            else:
                line.grid_remove()


class _Line(Box):
    def __init__(self, parent: tk.Misc, text: str, take: Callable[[], object]) -> None:
        super().__init__(parent)
        Button(self, text, take, width=168).pack(side="right", anchor="n", padx=(px(12), 0))
        self._finish = Label(self, "", wrap=True)
        self._finish.pack(fill="x")
        self._change = Label(self, "", tone="quiet", wrap=True)
        self._change.pack(fill="x")

    def show(self, remedy: Remedy, view: Outlook) -> None:
        after = replace(view, minutes=remedy.forecast)
        said = [
            _("Ends about {time}", time=after.texts[0]),
            _("{time} on a slow night", time=after.latest_text),
        ]
        if remedy.enough:
            self._finish.set(" · ".join(said), "go")
        else:
            self._finish.set(" · ".join([*said, _("not soon enough")]), "text")
        self._change.set(remedy.text)
