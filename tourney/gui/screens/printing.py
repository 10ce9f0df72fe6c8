"""Every sheet that can be printed, each one click from the system's viewer."""

from functools import partial

from tourney.gui.shell.screen import Screen
from tourney.gui.widgets import Box, Button, Caption, Card, Form, Label, MenuButton, MenuItem, Scrolled, px
from tourney.sheets.catalogue import Listing, available
from tourney.text import _

_COLUMNS = 2
_RIGHT_HAND_GROUPS = (1, 2)
"""This makes the two columns about as long."""


class PrintScreen(Screen):
    def build(self) -> None:
        area = Scrolled(self)
        area.pack(fill="both", expand=True)
        self._buttons_of: dict[Listing, list[Button]] = {}
        groups: dict[str, list[Listing]] = {}
        for listing in available():
            groups.setdefault(listing.group_title, []).append(listing)
        columns = [Box(area.body) for _column in range(_COLUMNS)]
        for n, column in enumerate(columns):
            column.grid(row=0, column=2 * n, sticky="nsew")
            area.body.columnconfigure(2 * n, weight=1, uniform="sheets")
        area.body.columnconfigure(1, minsize=px(12))
        for n, (title, listings) in enumerate(groups.items()):
            column = columns[1] if n in _RIGHT_HAND_GROUPS else columns[0]
            card = Card(column, (16, 12))
            card.pack(fill="both", expand=True, pady=(0, px(12)))
            Caption(card, title).pack(anchor="w")
            for listing in listings:
                self._add(card, listing)
        titles = [buttons[0] for buttons in self._buttons_of.values()]
        widest = max(button.winfo_reqwidth() for button in titles)
        for button in titles:
            button.configure(width=widest)

    def refresh(self) -> None:
        for listing, buttons in self._buttons_of.items():
            why_not = None
            if listing.needs_tournament and self.app.tournament is None:
                why_not = _("Set up a tournament first.")
            for button in buttons:
                button.allow(why_not)

    def enter(self) -> None:
        self.focus_set()

    def _add(self, card: Card, listing: Listing) -> None:
        line = Box(card)
        line.pack(fill="x", pady=(px(8), 0))
        button = Button(
            line, listing.title, partial(self.app.print_sheet, listing.name), width=156, align="left"
        )
        button.pack(side="left")
        more = MenuButton(line, "", partial(self._more, listing), kind="quiet")
        more.pack(side="right")
        Label(line, listing.description, "small", "quiet", wrap=True).pack(
            side="left", fill="x", expand=True, padx=px(12)
        )
        self._buttons_of[listing] = [button, more]

    def _more(self, listing: Listing) -> list[MenuItem]:
        items = [MenuItem(_("Save as PDF…"), partial(self._save, listing))]
        if listing.choice:
            items.append(MenuItem(_("Only {choice}…", choice=listing.choice), partial(self._choose, listing)))
        return items

    def _save(self, listing: Listing) -> None:
        name = self.app.printer.file_name(listing.name)
        path = self.app.files.to_save(_("Save as PDF: {title}", title=listing.title), name, {"PDF": ".pdf"})
        if path:
            self.app.printer.print(listing.name, save_as=path)

    def _choose(self, listing: Listing) -> None:
        panel = self.app.panel(listing.title, width=440)
        form = Form(panel.body)
        form.pack(fill="x")
        choice = form.entry(_("Which"), hint=_("Type {choice}", choice=listing.choice))
        panel.confirm_with(_("Open"), lambda: self.app.print_sheet(listing.name, choice.get()))
