"""The roster on the left, and the selected player's page on the right."""

from collections.abc import Callable
from functools import partial

from tourney.club import roster_edits
from tourney.club.careers import careers
from tourney.club.registration import register
from tourney.club.roster import Person
from tourney.gui.screens.players import panels
from tourney.gui.screens.players.page import PlayerPage
from tourney.gui.shell.screen import Screen
from tourney.gui.widgets import (
    Box,
    Card,
    Cell,
    Column,
    EmptyNote,
    Entry,
    Label,
    ListView,
    MenuButton,
    MenuItem,
    Row,
    WhyNot,
    on_key,
    px,
)
from tourney.text import _, ngettext


class PlayersScreen(Screen):
    def build(self) -> None:
        self._everyone: list[Person] = []
        self._nights: dict[int, int] = {}
        self._build_roster()
        self.page = PlayerPage(self, self.app.club, self.show_player)
        self.button(self.page.tools, _("Edit"), self._with(panels.edit), key="E", why_not=self._nobody).pack(
            side="left", padx=(0, px(4))
        )
        MenuButton(self.page.tools, _("More"), self._menu).pack(side="left")
        self._more = [
            self.action(_("Register for tonight"), self._register, key="R", why_not=self._cannot_register),
            self.action(_("Merge a duplicate…"), self._with(panels.merge), key="M", why_not=self._nobody),
            self.action(_("Erase…"), self._with(panels.erase), key="Delete", why_not=self._nobody),
        ]
        self.action(_("Find a player"), self.search.focus_set, key="Ctrl+F")
        self._empty = EmptyNote(
            self,
            _("No players yet"),
            _("Everyone you register joins the roster, and gets a page with their results."),
            (_("Add a player"), self._add),
            (_("Import a list"), partial(self.app.show, "tournaments", "exchange")),
        )

    def refresh(self) -> None:
        self._everyone = self.app.club.roster.regulars()
        self._nights = {player: len(career.results) for player, career in careers(self.app.club).items()}
        self._count.set(ngettext("{count} player", "{count} players", len(self._everyone)))
        if self._everyone:
            self._empty.pack_forget()
            self.page.pack(side="left", fill="both", expand=True)
        else:
            self.page.pack_forget()
            self._empty.pack(side="left", fill="both", expand=True)
        self._filter(keep=True)

    def enter(self) -> None:
        self.search.focus_set()

    def show_player(self, player: int) -> None:
        self.search.set("")
        self._filter(keep=True)
        if player in self.list.order:
            self.list.select(player)
            self._selected()

    def _build_roster(self) -> None:
        card = Card(self)
        card.configure(width=px(340))
        card.pack_propagate(False)
        card.pack(side="left", fill="y", padx=(0, px(12)))
        bar = Box(card)
        bar.pack(fill="x", pady=(0, px(8)))
        self.search = Entry(bar, hint=_("Find a player"), on_change=self._filter, on_enter=self._found)
        self.search.pack(side="left", fill="x", expand=True, padx=(0, px(8)))
        self.button(bar, _("Add"), self._add, key="A", kind="go").pack(side="left")
        self._count = Label(card, "", "small", "quiet")
        self._count.pack(side="bottom", anchor="w", padx=px(10), pady=(px(8), 0))
        self.list: ListView[int] = ListView(
            card,
            [Column(_("Player"), 200), Column(_("Nights"), 72, "right")],
            sortable=True,
            on_select=self._selected,
            on_open=lambda _key: self._with(panels.edit)(),
            menu=self._menu,
        )
        self.list.pack(fill="both", expand=True)
        on_key(self.search.field, partial(self.list.step, -1), "<Up>")
        on_key(self.search.field, partial(self.list.step, 1), "<Down>")

    def _filter(self, keep: bool = False) -> None:
        typed = self.search.get()
        found, self.list.empty = self._everyone, ""
        if typed:
            found = self.app.club.roster.matching(typed, self._everyone)
            self.list.empty = _("Nobody matches. Enter adds them.")
        self.list.show_lazily([person.id for person in found], self._row)
        if not keep or self.list.selected is None:
            self.list.select(*self.list.order[:1])
        self._selected()

    def _row(self, player: int) -> Row[int]:
        roster, nights = self.app.club.roster, self._nights.get(player, 0)
        return Row(player, [roster.names[player], Cell(str(nights or ""), "quiet", order=nights)])

    def _selected(self) -> None:
        self.page.show(self.list.selected)
        self.update_buttons()

    def _found(self) -> None:
        if self.list.selected is None:
            self._add()
        else:
            self.list.focus_set()

    def _add(self) -> None:
        name = ""
        if not self.list.order:
            name = self.search.get()
        panels.add(self.app, name, self.show_player)

    def _with(self, panel: panels.PersonPanel) -> Callable[[], object]:
        def open_panel() -> None:
            if self.list.selected:
                panel(self.app, self.list.selected, self.show_player)

        return open_panel

    def _register(self) -> None:
        self.app.act(register, self.app.club.roster, self.list.selection)

    def _nobody(self) -> WhyNot:
        if self.list.selected is None:
            return _("Select a player.")
        return None

    def _cannot_register(self) -> WhyNot:
        return self._nobody() or self.app.why_not(register, self.app.club.roster, self.list.selection)

    def _menu(self) -> list[MenuItem]:
        club = self.app.club
        parting = (
            MenuItem(_("Part from {name} again", name=club.roster.people[old].name), partial(self._part, old))
            for old in club.roster.merged.get(self.list.selected or 0, ())
        )
        *first, erase = (action.item() for action in self._more)
        return [*first, *parting, erase]

    def _part(self, duplicate: int) -> None:
        self.app.change(lambda: roster_edits.part(self.app.club, duplicate))
