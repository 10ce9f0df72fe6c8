"""The Desk's layout, its buttons and its keys."""

import tkinter as tk
from functools import partial

from tourney.club.actions.catalogue import in_menu
from tourney.club.actions.declaration import Action
from tourney.club.actions.money import COLLECT, REFUND
from tourney.club.actions.players import ADD_ON, OUT, OUT_BY, REBUY, REENTER, REGISTER
from tourney.club.actions.seats import DRAW
from tourney.floor.figures import cutoffs
from tourney.gui.screens.desk import expected, more, players
from tourney.gui.screens.desk.finder import Finder
from tourney.gui.screens.desk.history import History
from tourney.gui.screens.desk.player_actions import CHECK_IN, PlayerActions, RowButtons
from tourney.gui.shell.screen import Screen
from tourney.gui.shell.to_do import ToDoCard
from tourney.gui.widgets import Box, Button, Card, Label, MenuButton, MenuItem, px
from tourney.gui.widgets.button_list import ButtonList
from tourney.text import _
from tourney.text.names import search_key
from tourney.views.door_words import reply_labels

_FEW_LEFT = 4


class DeskScreen(Screen):
    needs_tournament = True

    def build(self) -> None:
        self._do = PlayerActions(self.app, lambda: self.chosen)
        self._order = players.Order()
        self._wanted = ""
        self._showing: object = None
        self._searched_in: object = None
        card = Card(self, (16, 12))
        self._side = Box(self)
        self._side.pack(side="right", fill="y", padx=(px(12), 0))
        card.pack(fill="both", expand=True)
        top = Box(card)
        top.pack(fill="x")
        self._preview = Label(card, "", "small", "quiet", fit=True)
        self._preview.pack(fill="x", padx=(px(12), 0), pady=(px(4), 0))
        # Between the field and the first row, where it hides no button.
        self._toast_spot = Box(card)
        self._toast_spot.place(in_=self._preview, relx=1, rely=1, y=px(2))
        self.players: ButtonList[int] = ButtonList(
            card,
            on_button=lambda _player, button: self._pressed(button),
            on_select=self.update_buttons,
            on_open=lambda _player: self._open(),
            menu=self._row_menu,
        )
        self._build_top(top)
        self._build_foot(card)
        self.players.pack(fill="both", expand=True)
        self.players.canvas.bind("<Configure>", lambda _event: self._list(), add=True)
        self._build_side()
        self._add_keys()

    def refresh(self) -> None:
        if self._showing is not self.tournament:
            self._showing = self.tournament
            self.players.show([])
            self.players.set_columns(())
            self._order.forget()
            self.find.line.set("")
        self._list()
        self._end_search_after_action()
        self._totals.set(players.totals(self.state))
        self.history.refresh()
        self._arrange_buttons()
        self._offer_chop()

    def enter(self) -> None:
        # Someone may have been renamed meanwhile.
        self._order.forget()
        self._list()
        self.players.focus_set()

    def toast_spot(self) -> tk.Misc:
        return self._toast_spot

    @property
    def chosen(self) -> list[int]:
        """The selected players' newest entries."""
        latest = self.state.latest
        return [latest[player] for player in self.players.selection if player in latest]

    @property
    def _awaited(self) -> list[int]:
        """Those selected who are only expected."""
        return [player for player in self.players.selection if player not in self.state.latest]

    def _open(self) -> None:
        if self._awaited:
            expected.check_in(self.app, self._awaited)
        else:
            self._do.run(REFUND)

    def _build_top(self, top: Box) -> None:
        self.find = self.command_bar = Finder(top, self.app, self._preview, self.players, self._search)
        self._add_player = self._button(top, REGISTER, _("+ Add a player"))
        self._next_night = Button(top, _("New tournament"), self.app.set_up)
        self._more_button = MenuButton(top, _("More"), self._more)
        top.columnconfigure(0, weight=1)
        for column, widget in ((0, self.find), (1, self._add_player), (1, self._next_night)):
            widget.grid(row=0, column=column, sticky="ew", padx=(0, px(6)))
        self._more_button.grid(row=0, column=2)

    def _build_foot(self, card: Card) -> None:
        foot = Box(card)
        foot.configure(height=px(36))
        foot.pack_propagate(False)
        foot.pack(side="bottom", fill="x", pady=(px(6), 0))
        self._totals = Label(foot, "", "small", "quiet", wrap=True)
        self._totals.pack(side="left", fill="x", expand=True, padx=(px(10), 0))
        self._draw = self._button(foot, DRAW)
        self._addons = self._button(foot, ADD_ON)
        self._one_out = self._button(foot, OUT)
        self._results = Button(foot, _("Print results"), lambda: self.app.print_sheet("results"))
        self._share = Button(foot, _("Share…"), lambda: self.app.attempt(self._open_sharing))
        self._again = Button(foot, _("Second game"), lambda: self.app.set_up(same_people=True))
        self._arranged: list[Button] = []

    def _build_side(self) -> None:
        self.to_do = ToDoCard(self._side, self.app.banners)
        self.to_do.place(relwidth=1, relheight=0.52)
        self._chop = Button(self.to_do, str(more.CHOP), lambda: self.app.show("money", "deal"), kind="quiet")
        self.history = History(self._side, self.app)
        self.history.place(relwidth=1, rely=0.52, y=px(12), relheight=0.48, height=-px(12))
        self.bind("<Configure>", lambda event: self._side.configure(width=max(px(290), event.width // 4)))

    def _button(self, parent: Box, action: Action, text: str = "") -> Button:
        run, why_not = partial(self._do.run, action), partial(self._do.why_not, action)
        return self.button(parent, text or str(action.label), run, key=action.key, why_not=why_not)

    def _add_keys(self) -> None:
        """For the actions that have a key and no button of their own."""
        actions = [OUT_BY, REBUY, REENTER, COLLECT]
        actions += [action for menu in ("more", *more.SUBMENUS) for action, _line in in_menu(menu)]
        taken = {"", REFUND.key, *(each.key for each in self.actions())}  # the list has REFUND's
        for action in actions:
            if action.key not in taken:
                taken.add(action.key)
                run, why_not = partial(self._do.run, action), partial(self._do.why_not, action)
                self.action(str(action.label), run, key=action.key, why_not=why_not)
        self.action(_("More"), self._more_button.invoke, key=".")
        self.action(_("Find a player"), self.find.ask_for_name, key="F")
        self.action(_("Show everyone"), self.find.end_search, key="Esc")

    def _arrange_buttons(self) -> None:
        """Only what tonight's rules and hour call for. The rest keep their keys, and More."""
        state = self.state
        if state.finished:
            self._add_player.grid_remove()
            self._next_night.grid()
        else:
            self._next_night.grid_remove()
            self._add_player.grid()
        self._add_player.set(kind="plain" if state.entries else "go")
        shown = self._foot_buttons()
        if shown != self._arranged:
            for button in self._arranged:
                button.pack_forget()
            for button in reversed(shown):
                button.pack(side="right", padx=(px(6), 0), before=self._totals)
            self._arranged = shown

    def _offer_chop(self) -> None:
        state = self.state
        may_deal = state.started and not (state.finished or state.deal or state.settings.flight_of)
        if state.out and may_deal and len(state.playing) <= _FEW_LEFT:
            self._chop.pack(side="bottom", before=self._chop.master.pack_slaves()[-1])
        else:
            self._chop.pack_forget()

    def _foot_buttons(self) -> list[Button]:
        state = self.state
        if state.bagged:
            return []
        if state.finished:
            return [self._results, self._share, self._again]
        if not state.started and state.entries and not state.settings.counts_only:
            if state.settings.seat_on_entry:
                return []
            return [self._draw]
        buttons = []
        if state.started and cutoffs.is_open(state, self.app.club.now(), "addon"):
            buttons.append(self._addons)
        if state.started and state.settings.counts_only:
            buttons.append(self._one_out)
        return buttons

    def _open_sharing(self) -> None:
        from tourney.gui.screens.sharing import SharePanel

        SharePanel(self.app)

    def _list(self) -> None:
        if self.app.tournament is not self._showing:  # resized before its first refresh, or once closed
            return
        state, listing = self.state, self.players
        buttons = RowButtons(state, self.app.club.now())
        if state.settings.counts_only:
            listing.empty = _(
                "Nobody is playing yet. Type how many there are above, and press {key}.", key="Enter"
            )
        else:
            listing.empty = _(
                "Nobody is playing yet. Type the first name above, and press {key}.", key="Enter"
            )
        listing.buttons = buttons.of
        listing.set_slots(buttons.slots)
        listing.set_columns(players.columns(state, listing.room_for_columns))
        awaited = reply_labels(state)
        listing.show_lazily(
            self._order.players(state, self._wanted) or self._order.players(state),
            partial(players.row, state, listing.columns, awaited),
            partial(players.cell, state, listing.columns, awaited),
        )

    def _search(self, typed: str) -> bool:
        wanted = search_key(typed)
        if wanted and not self._order.players(self.state, wanted):
            wanted = ""
        if wanted != self._wanted:
            self._wanted = wanted
            self._list()
            if wanted:
                self.players.select(*self.players.order[:1])
            elif typed:
                self.players.select()
            else:
                self.players.select(*self.players.selection)
            self.update_buttons()
        return bool(wanted)

    def _end_search_after_action(self) -> None:
        """The player was found and dealt with, and a list of one would look as if the rest had gone."""
        if self._searched_in is not self.state and self.focus_lastfor() is not self.find.line:
            self.find.end_search()
        self._searched_in = self.state

    def _pressed(self, button: str) -> None:
        if button == CHECK_IN:
            self.app.attempt(self._open)
        else:
            self.app.attempt(partial(self._do.press, button))
        # A question may open under the pointer, where the second half of a double click would answer it.
        for panel in self.app.panels:
            panel.guard_buttons(self.players.guard)

    def _row_menu(self) -> list[MenuItem]:
        if self._awaited:
            return expected.menu(self.app, self._awaited)
        return [*self._do.first_in_menu(), *more.about_players(self.app, self.chosen)]

    def _more(self) -> list[MenuItem]:
        return [*self._do.first_in_menu(), *more.items(self.app, self.chosen)]
