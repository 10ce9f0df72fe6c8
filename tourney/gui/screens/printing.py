"""The sheets that tonight uses, and beside them the selected one as it will be printed."""

from functools import partial

from tourney.errors import Refused
from tourney.gui.screens.print_preview import PrintPreview
from tourney.gui.shell.screen import Screen
from tourney.gui.widgets import Box, Card, Check, Choice, Column, Entry, Label, ListView, Row, WhyNot, px
from tourney.gui.widgets.button_row import ButtonRow
from tourney.sheets.catalogue import SHEETS, Listing, available
from tourney.sheets.printing import prepare_sheet
from tourney.sheets.tonight import sheets_in_use
from tourney.text import Message, _

_PARTS = {
    "clock": {"schedule": Message("The schedule"), "cards": Message("A flip card for each level")},
    "seating": {
        "": Message("By table and by name"),
        "tables": Message("By table"),
        "names": Message("By name"),
    },
}
"""The first of each is what the sheet opens on."""


class PrintScreen(Screen):
    def build(self) -> None:
        self._listing: Listing | None = None
        sheets, page = Card(self), Card(self, 12)
        sheets.configure(width=px(330))
        sheets.pack_propagate(False)
        sheets.pack(side="left", fill="y", padx=(0, px(12)))
        page.pack(fill="both", expand=True)
        self._build_sheets(sheets)
        self._build_page(page)

    def _build_sheets(self, card: Card) -> None:
        self.list: ListView[str] = ListView(
            card, [Column("")], lines=2, on_select=self._show_sheet, on_open=lambda _name: printing.invoke()
        )
        self._every = Check(card, _("Show every sheet"), on_change=self.repaint)
        self._about = Label(card, "", "small", "quiet", wrap=True)
        options = Box(card)
        self.part = Choice(options, {"": ""}, on_change=self._narrowed)
        self.only = Entry(options, on_change=self._narrowed)
        options.configure(height=px(36))
        options.pack_propagate(False)
        buttons = ButtonRow(card)
        printing = self.button(buttons, _("Print…"), self._print, key="P", why_not=self._nothing, kind="go")
        buttons.add(printing)
        buttons.add(self.button(buttons, _("Save as PDF…"), self._save, key="S", why_not=self._nothing))
        for widget in (buttons, options, self._about, self._every):
            widget.pack(side="bottom", fill="x", pady=(px(8), 0))
        self.list.pack(fill="both", expand=True)

    def _build_page(self, card: Card) -> None:
        self.preview = PrintPreview(card, self.app.background, self._show_position)
        bar = Box(card)
        bar.pack(side="bottom", fill="x", pady=(px(8), 0))
        for text, key, step in ((_("Previous page"), "Left", -1), (_("Next page"), "Right", 1)):
            turn, why_not = partial(self.preview.turn, step), partial(self._no_page, step)
            self.button(bar, text, turn, key=key, why_not=why_not).pack(side="left", padx=(0, px(4)))
        self._zoom: Check = Check(bar, _("Zoom in"), on_change=lambda: self.preview.zoom(self._zoom.get()))
        self._zoom.pack(side="right")
        self._position = Label(bar, tone="quiet", fit=True)
        self._position.pack(side="left", fill="x", expand=True, padx=px(10))
        self._notes = Label(card, "", "small", "attention", wrap=True)
        self.preview.pack(fill="both", expand=True)

    def refresh(self) -> None:
        if self._every.get():
            listings = available()
        elif self.app.tournament:
            listings = sheets_in_use(self.state)
        else:
            listings = sheets_in_use(None)
        self.list.show([Row(listing.name, [listing.title]) for listing in listings])
        if self.list.selected is None:
            self.list.select(listings[0].name)
        self._show_sheet()

    def enter(self) -> None:
        self.list.focus_set()

    @property
    def _selected(self) -> Listing:
        return SHEETS[self.list.selection[-1]]

    @property
    def _choice(self) -> str:
        if self._selected.name in _PARTS:
            return self.part.get()
        return self.only.get()

    def _show_sheet(self) -> None:
        listing = self._selected
        if listing is not self._listing:
            self._listing = listing
            self._offer_options(listing)
            self.preview.start_over()
        try:
            if listing.needs_tournament:
                self.app.require_tournament()
            self.preview.load(prepare_sheet(listing.name, self.app.club, self.app.tournament, self._choice))
        except Refused as refusal:
            self.preview.refuse(refusal)
        self._show_position()

    def _offer_options(self, listing: Listing) -> None:
        self._about.set(listing.description)
        self.only.set("")
        self.only.pack_forget()
        self.part.pack_forget()
        if listing.name in _PARTS:
            self.part.offer({part: str(title) for part, title in _PARTS[listing.name].items()})
            self.part.pack(fill="x")
        elif listing.picks:
            # Translators: {choice} is what may be typed, such as "a player".
            only = _("For just one, type: {choice}", choice=listing.choice)
            self._about.set(f"{listing.description}\n{only}")
            self.only.pack(fill="x")

    def _narrowed(self) -> None:
        self.preview.start_over()
        self._show_sheet()

    def _show_position(self) -> None:
        preview = self.preview
        if preview.pages:
            self._position.set(_("Page {page} of {pages}", page=preview.index + 1, pages=preview.pages))
        else:
            self._position.set("")
        self._notes.set(" ".join(preview.notes))
        if preview.notes:
            self._notes.pack(side="bottom", fill="x", pady=(px(8), 0), before=preview)
        else:
            self._notes.pack_forget()
        self.update_buttons()

    def _nothing(self) -> WhyNot:
        return self.preview.refusal

    def _no_page(self, step: int) -> WhyNot:
        if 0 <= self.preview.index + step < self.preview.pages:
            return None
        return _("There are no more pages.")

    def _print(self) -> None:
        self.app.print_sheet(self._selected.name, self._choice)

    def _save(self) -> None:
        listing, choice = self._selected, self._choice
        name = self.app.printer.file_name(listing.name)
        path = self.app.files.to_save(_("Save as PDF: {title}", title=listing.title), name, {"PDF": ".pdf"})
        if path:
            self.app.printer.print(listing.name, choice, save_as=path)
