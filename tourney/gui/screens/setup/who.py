"""The regulars to tick, and the field in which names are found, typed or pasted."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

from tourney.club.club import Club
from tourney.errors import Refused
from tourney.exchange.name_lists import names_in, parse_names
from tourney.exchange.polls import only_those_coming
from tourney.gui.screens.desk.pasted_names import NameGuesses, Who, in_short
from tourney.gui.screens.setup.guest_list import Guest, GuestList, players_of
from tourney.gui.widgets import Box, Entry, Label, MenuItem, PopupMenu, on_key
from tourney.gui.widgets.pills import Pill, Pills
from tourney.text import _, ngettext
from tourney.text.names import search_key, tidy

_FIRST_SHOWN = 40


class NamePicker(Box):
    """Typing narrows the regulars, and Enter takes the one that is ringed. The caller packs `entry`."""

    def __init__(
        self, parent: tk.Misc, entry: Entry, club: Club, guests: GuestList, changed: Callable[[], object]
    ) -> None:
        super().__init__(parent)
        self._roster, self._guests, self._changed = club.roster, guests, changed
        self._regulars = club.roster.regulars()
        self.last_players: list[int] = []
        if club.tournaments(most=1):
            self.last_players = players_of(club.last_time(), club.roster)
        came = set(self.last_players)
        self._regulars.sort(key=lambda person: person.id not in came)
        self._most_shown = max(_FIRST_SHOWN, len(came))
        self._entry = entry
        entry.on_change = self._typing
        entry.field.bind("<<Paste>>", self._pasting)
        on_key(entry.field, self._enter, "<Return>", "<KP_Enter>")
        on_key(entry.field, lambda: self.pills.step(1), "<Down>")
        on_key(entry.field, lambda: self.pills.step(-1), "<Up>")
        self.pills = Pills(
            self, empty=_("Type a name and press {key}, or paste a list from a chat.", key="Enter")
        )
        self.pills.pack(fill="x")
        self._left_out = Label(self, "", "small", "attention", wrap=True)
        self._show()

    def take_typed(self) -> None:
        """Adds whatever is in the field, as names."""
        if self._entry.get():
            self._add(self._entry.get())

    def _add(self, text: str) -> None:
        text, declined = only_those_coming(text)
        try:
            self._left_out.set(in_short(declined + parse_names(text).left_out))
        except Refused as refusal:
            self._left_out.set(str(refusal))
        self._guests.add_names(names_in(text))
        self._done()
        self.pills.go_to(0)

    def tick_last_players(self) -> None:
        for player in self.last_players:
            self._guests.tick(player)
        self._done()

    def _typing(self) -> None:
        self._show()
        self.pills.go_to(0)

    def _pasting(self, _event: object) -> str | None:
        """A list is taken at once. One name is pasted like any text."""
        try:
            text = self.clipboard_get()
        except tk.TclError:  # it is empty, or holds no text
            return None
        if "\n" not in text and len(names_in(text)) < 2:
            return None
        self.take_typed()
        self._add(text)
        return "break"

    def _enter(self) -> None:
        if self._fits_several(self._entry.get()) and self.pills.current == 0:
            self.take_typed()  # which asks who it is
        elif self._entry.get():
            self.pills.press()

    def _fits_several(self, typed: str) -> bool:
        """It is the whole first name of two who are not ticked yet."""
        coming, key = set(self._guests.who()), search_key(typed)
        names = [search_key(self._roster.names[each.id]) for each in self._regulars if each.id not in coming]
        return key not in names and sum(name.partition(" ")[0] == key for name in names) > 1

    def _done(self) -> None:
        self._entry.set("")
        self._show()
        self._changed()

    def _show(self) -> None:
        typed = self._entry.get()
        pills = self._matches(typed) if typed else self._everyone()
        self.pills.show(pills, ringed=bool(typed))
        if self._left_out.text:
            self._left_out.pack(side="bottom", fill="x")
        else:
            self._left_out.pack_forget()

    def _everyone(self) -> list[Pill]:
        """Names in doubt come first, so that they are seen however long the list is."""
        guests, coming = self._guests.guests, set(self._guests.who())
        asked = [guest for guest in guests if guest.was_asked_about]
        shown = [person.id for person in self._regulars[: self._most_shown]]
        others = [guest for guest in guests if not guest.was_asked_about and guest.who not in shown]
        taken = {guest.who for guest in asked}
        pills = [self._guest_pill(guest) for guest in (*asked, *others)]
        pills += [self._regular_pill(player, player in coming) for player in shown if player not in taken]
        hidden = len(self._regulars) - len(shown)
        if hidden:
            pills.append(Pill(ngettext("{count} more…", "{count} more…", hidden), "unticked", self._show_all))
        return pills

    def _matches(self, typed: str) -> list[Pill]:
        """A whole name comes first, then those who are not ticked yet, then someone new."""
        coming, names = set(self._guests.who()), self._roster.names
        found = [person.id for person in self._roster.matching(typed, self._regulars)[:_FIRST_SHOWN]]
        exact = [player for player in found if search_key(names[player]) == search_key(typed)]
        partly = [player for player in found if player not in exact]
        pills = [self._found_pill(player, player in coming) for player in exact]
        pills += [self._found_pill(player, False) for player in partly if player not in coming]
        if not exact:
            pills.append(Pill(_("New: {name}", name=tidy(typed)[:60]), "unticked", self.take_typed))
        return pills + [self._found_pill(player, True) for player in partly if player in coming]

    def _found_pill(self, player: int, ticked: bool) -> Pill:
        return self._regular_pill(player, ticked)._replace(press=partial(self._tick, player, True))

    def _regular_pill(self, player: int, ticked: bool) -> Pill:
        press = partial(self._tick, player, not ticked)
        return Pill(self._roster.names[player], "ticked" if ticked else "unticked", press)

    def _guest_pill(self, guest: Guest) -> Pill:
        if guest.doubt:
            return Pill(f"{guest.name} · {guest.doubt}", "asking", partial(self._ask, guest))
        name, press = guest.name, partial(self._toggle, guest)
        if isinstance(guest.who, int):
            name = self._roster.names[guest.who]
        elif guest.who:
            name = guest.who
        if guest.was_asked_about:
            press = partial(self._ask, guest)
        if guest.ticked and guest.who is not None:
            return Pill(name, "ticked", press)
        return Pill(name, "unticked", press)

    def _tick(self, player: int, ticked: bool) -> None:
        self._guests.tick(player, ticked)
        self._done()

    def _toggle(self, guest: Guest) -> None:
        guest.ticked = not guest.ticked
        self._done()

    def _show_all(self) -> None:
        self._most_shown = len(self._regulars)
        self._show()

    def _ask(self, guest: Guest) -> None:
        guesses = NameGuesses(self._roster, ())
        items = [
            MenuItem(text, partial(self._tell, guest, who), ticked=who == guest.who)
            for who, text in guesses.answers(guest.name).items()
        ]
        parts = guesses.several_in(guest.name)
        if parts:
            items.insert(0, MenuItem(_("Separate players"), partial(self._separate, guest, parts)))
        left, _top, _right, bottom = self.pills.box_of(self.pills.current)
        PopupMenu(self, items, (self.pills.winfo_rootx() + left, self.pills.winfo_rooty() + bottom))

    def _separate(self, guest: Guest, names: list[str]) -> None:
        self._guests.separate(guest, names)
        self._done()

    def _tell(self, guest: Guest, who: Who) -> None:
        guest.who, guest.doubt, guest.ticked = who, "", True
        self._done()
