"""All of a tournament's settings, on pages that are built when first opened."""

import tkinter as tk
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from tourney.club.club import Club
from tourney.club.setting_keys import BadSetting, as_keys, with_keys
from tourney.floor.model.settings import Settings
from tourney.gui.screens.setup.fields import PAGE_TITLES, SWITCH, Field, pages
from tourney.gui.widgets import Box, Check, Choice, Entry, Form, Invalid, Scrolled, Tabs, px

Control = Entry | Check | Choice[Any]


class SettingsForm(Box):
    """Changes only what the director touched, so whatever it does not show is kept.

    A preset's prices move as the buy-in is typed, until the director types in them.
    """

    def __init__(
        self, parent: tk.Misc, club: Club, settings: Settings, changed: Callable[[], object]
    ) -> None:
        super().__init__(parent)
        self._club, self._changed = club, changed
        self._pages, self._settings = pages(club, settings), settings
        self.bar = Box(self)
        """Has room at the right of the tabs."""
        self.bar.pack(fill="x", pady=(0, px(12)))
        self._tabs = Tabs(self.bar, self._pages, titles=PAGE_TITLES, on_change=self._turn)
        self._tabs.pack(side="left", anchor="n")
        self._area = Scrolled(self)
        self._area.pack(fill="both", expand=True)
        self.start_from(settings)

    def start_from(self, settings: Settings) -> None:
        if settings is not self._settings:
            self._pages = pages(self._club, settings)
        self._settings, self._texts = settings, as_keys(settings)
        self._typed_in: set[str] = set()
        self._forms: dict[str, Form] = {}
        self._controls: dict[str, tuple[str, Field, Control]] = {}
        self._area.body.clear()
        self._turn()

    def peek(self) -> Settings:
        """The settings as typed so far. Raises BadSetting."""
        typed = self._typed()
        shown = (field for _, field, _ in self._controls.values() if typed.get(field.needs, "yes") == "yes")
        keys = {field.key: typed[field.key] for field in shown if self._is_touched(field, typed[field.key])}
        return with_keys(self._settings, keys, self._club.payout_tables.all())

    def get(self) -> Settings:
        """The settings; what cannot be read is pointed out on its page."""
        try:
            return self.peek()
        except BadSetting as bad:
            page, _, control = self._controls[bad.key]
            if not isinstance(control, Entry):
                raise
            self._tabs.set(page)
            self._turn()
            control.complain(bad.reason)
            self.update_idletasks()
            control.focus_set()
            raise Invalid(bad.reason) from None

    def _turn(self) -> None:
        page = self._tabs.get()
        if page not in self._forms:
            self._forms[page] = form = Form(self._area.body, 4, on_change=self._edited)
            for field in self._pages[page]:
                self._controls[field.key] = page, field, self._make(form, field)
            self._reveal()
        for name, form in self._forms.items():
            if name == page:
                form.pack(fill="x")
            else:
                form.pack_forget()

    def _make(self, form: Form, field: Field) -> Control:
        text = self._texts.get(field.key, "")
        if field.options is SWITCH:
            return form.check(field.label, text == "yes", span=field.span)
        if field.options:
            return form.choice(field.label, field.options, text, span=field.span)
        return form.entry(field.label, "" if text == field.blank else text, hint=field.hint, span=field.span)

    def _text(self, field: Field, control: Control) -> str:
        if isinstance(control, Check):
            return "yes" if control.get() else "no"
        return str(control.get()) or field.blank

    def _typed(self) -> dict[str, str]:
        return {key: self._text(field, control) for key, (_, field, control) in self._controls.items()}

    def _is_touched(self, field: Field, text: str) -> bool:
        return field.key in self._typed_in or text != self._texts.get(field.key, field.blank)

    def _follow_buy_in(self) -> None:
        """While the buy-in is half typed, the other prices stay."""
        typed = self._typed()
        entries = [(field, entry) for _, field, entry in self._controls.values() if isinstance(entry, Entry)]
        self._typed_in |= {field.key for field, _ in entries if self._is_touched(field, typed[field.key])}
        with suppress(BadSetting):
            self._texts = as_keys(with_keys(self._settings, {"buy_in": typed["buy_in"]}))
        for field, entry in entries:
            text = self._texts.get(field.key, field.blank)
            if field.key not in self._typed_in and text != typed[field.key]:
                entry.set("" if text == field.blank else text)

    def _reveal(self) -> None:
        for page, field, control in self._controls.values():
            if field.needs:
                self._forms[page].reveal(control, bool(self._controls[field.needs][2].get()))

    def _edited(self) -> None:
        self._follow_buy_in()
        self._reveal()
        self._changed()
