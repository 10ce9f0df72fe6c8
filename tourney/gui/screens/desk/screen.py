"""The Desk's layout, its buttons and its keys."""

from collections.abc import Callable
from functools import partial

from tourney.club.actions.catalogue import in_menu
from tourney.club.actions.declaration import Action
from tourney.club.actions.money import COLLECT, REFUND
from tourney.club.actions.players import ADD_ON, OUT, OUT_BY, REBUY, REENTER, REGISTER
from tourney.club.actions.seats import DRAW, MOVE
from tourney.floor.actions import payments
from tourney.floor.figures import cutoffs
from tourney.floor.model.settings import PurchaseKind
from tourney.gui.screens.desk import busts, more, players
from tourney.gui.screens.desk.history import History
from tourney.gui.screens.desk.panels import PANELS
from tourney.gui.shell.declared import DeclaredActions
from tourney.gui.shell.screen import Screen
from tourney.gui.widgets import (
    Box,
    Button,
    Card,
    Entry,
    Label,
    ListView,
    MenuButton,
    MenuItem,
    WhyNot,
    on_key,
    px,
)
from tourney.text import Message, _
from tourney.text.names import search_key

_NOBODY = Message("Select a player first.")


class DeskScreen(Screen):
    needs_tournament = True

    def build(self) -> None:
        self._declared = DeclaredActions(self.app, PANELS)
        self.history = History(self, self.app)
        self.history.pack(side="right", fill="y", padx=(px(12), 0))
        self.bind(
            "<Configure>", lambda event: self.history.configure(width=max(px(232), event.width * 27 // 100))
        )
        card = Card(self, (16, 14))
        card.pack(fill="both", expand=True)
        self._build_toolbar(card)
        self.players: ListView[int] = ListView(
            card,
            (),
            multiple=True,
            sortable=True,
            on_select=self.update_buttons,
            on_open=self._open,
            menu=self._more,
        )
        self._order = players.Order()
        self._showing: object = None
        self._searched_in: object = None
        self._build_foot(card)
        self.players.pack(fill="both", expand=True)

    def refresh(self) -> None:
        if self._showing is not self.tournament:
            self._showing = self.tournament
            self.find.set("")
            self.players.show([])
            self.players.set_columns(())
            self._order.forget()
        self._end_search_after_action()
        self._list()
        self._totals.set(players.totals(self.state))
        self.history.refresh()
        self._label_sale(self._rebuy, REBUY, _("Rebuy closed"))
        self._label_sale(self._reenter, REENTER, _("Re-entry closed"))
        self._arrange_toolbar()

    def enter(self) -> None:
        # Someone may have been renamed meanwhile.
        self._order.forget()
        self._list()
        self.players.focus_set()

    @property
    def chosen(self) -> list[int]:
        """The selected players' newest entries."""
        latest = self.state.latest
        return [latest[player] for player in self.players.selection if player in latest]

    def _build_toolbar(self, card: Card) -> None:
        self._bar = bar = Box(card)
        bar.pack(fill="x", pady=(0, px(10)))
        self._keys = {REFUND.key}  # the list of players has that one
        self._register = self._button(REGISTER, text=f"+ {REGISTER.label}")
        self._draw = self._button(DRAW)
        self._bust = self._button(OUT, run=self._bust_out, why_not=self._why_not_bust)
        self._bust.set(kind="go")
        self._by = self._button(OUT_BY, run=self._knockout, why_not=self._why_not_credit)
        self._by.tip = _("Say who knocked the player out")
        self._rebuy = self._for_chosen(REBUY)
        self._reenter = self._for_chosen(REENTER)
        self._addons = self._button(ADD_ON)
        self._paid = self._for_chosen(COLLECT)
        self._move = self._button(MOVE, why_not=self._why_not_move)
        self._results = Button(bar, _("Print results"), lambda: self.app.print_sheet("results"), kind="go")
        self._again = Button(bar, _("Second game"), lambda: self.app.set_up(same_people=True))
        self._chat = Button(bar, _("Copy for the chat"), self._copy_result)
        self._next_night = Button(bar, _("New tournament"), self.app.set_up)
        self._more_button = MenuButton(bar, _("More"), self._more)
        self._arranged: list[Button] = []
        bar.bind("<Configure>", lambda _event: self._arrange_toolbar())
        self._add_other_keys()
        self.action(_("More"), self._more_button.invoke, key=".")

    def _build_foot(self, card: Card) -> None:
        foot = Box(card)
        foot.pack(side="bottom", fill="x", pady=(px(8), 0))
        self.find = Entry(
            foot,
            hint=_("Find a player") + "   F",
            width=170,
            on_change=self._found,
            on_enter=self.players.focus_set,
        )
        self.find.pack(side="left")
        on_key(self.find.field, self._stop_finding, "<Escape>")
        on_key(self.find.field, self.players.focus_set, "<Down>", "<Up>")
        self._totals = Label(foot, "", "small", "quiet", fit=True, align="right")
        self._totals.pack(side="left", fill="x", expand=True, padx=(px(12), px(4)))
        self.action(_("Find a player"), self.find.focus_set, key="F")
        self.action(_("Show everyone"), self._stop_finding, key="Esc")

    def _button(
        self,
        action: Action,
        *,
        text: str = "",
        run: Callable[[], object] | None = None,
        why_not: Callable[[], WhyNot] | None = None,
    ) -> Button:
        self._keys.add(action.key)
        return self.button(
            self._bar,
            text or str(action.label),
            run or partial(self._run, action),
            key=action.key,
            why_not=why_not or partial(self._why_not, action),
        )

    def _add_other_keys(self) -> None:
        """For the actions in More that have a key and no button."""
        for menu in ("more", *more.SUBMENUS):
            for action, _line in in_menu(menu):
                if action.key and action.key not in self._keys:
                    run, why_not = partial(self._run, action), partial(self._why_not, action)
                    self.action(str(action.label), run, key=action.key, why_not=why_not)

    def _run(self, action: Action) -> None:
        self._declared.run(action, self.chosen)

    def _why_not(self, action: Action) -> WhyNot:
        return self._declared.why_not(action, self.chosen)

    def _for_chosen(self, action: Action) -> Button:
        """Where players are only counted and none is selected, the action's command word picks one."""

        def anyone() -> bool:
            return bool(action.nameless_label) and self.state.settings.counts_only and not self.chosen

        def run() -> None:
            if anyone():
                self.app.do(action.name)
            else:
                self._run(action)

        def why_not() -> WhyNot:
            if anyone():
                return self.tournament.preview(action.name).refusal
            if not self.chosen:
                return str(_NOBODY)
            return self._why_not(action)

        return self._button(action, run=run, why_not=why_not)

    def _label_sale(self, button: Button, action: Action, closed: str) -> None:
        if action.sells and self._open_for(action.sells):
            button.set(str(action.label))
        else:
            button.set(closed)

    def _arrange_toolbar(self) -> None:
        """What tonight's rules and hour call for, as far as it fits. The rest keep their keys, and More."""
        if self.app.tournament is None:
            return
        state, settings = self.state, self.state.settings
        playing = state.started and not state.finished
        wanted = [
            (self._draw, not state.started and not settings.counts_only),
            (self._bust, playing),
            (self._by, playing and not settings.counts_only),
            (self._rebuy, playing and settings.rebuy.on),
            (
                self._reenter,
                playing and settings.reentry.on and (self._open_for("reentry") or not settings.rebuy.on),
            ),
            (self._addons, not state.finished and self._open_for("addon")),
            (self._results, state.finished),
            (self._chat, state.finished),
            (self._again, state.finished),
            (self._paid, not (settings.counts_only or state.finished) or bool(payments.debts(state))),
            (self._move, state.drawn and not state.finished),
            (self._more_button, True),
        ]
        self._register.set(kind="plain" if state.started else "go")
        shown = [button for button, due in wanted if due]
        last = self._register
        if state.finished:
            last = self._next_night
        width = self._bar.winfo_width() - last.winfo_reqwidth()
        for spare in (self._move, self._addons, self._reenter, self._paid, self._chat):
            if spare in shown and sum(button.winfo_reqwidth() + px(4) for button in shown) > width > 0:
                shown.remove(spare)
        if [last, *shown] != self._arranged:
            for button in self._arranged:
                button.pack_forget()
            last.pack(side="right")
            for button in shown:
                button.pack(side="left", padx=(0, px(4)))
            self._arranged = [last, *shown]

    def _copy_result(self) -> None:
        from tourney.views.money_words import chat_text

        self.app.copy(chat_text(self.state), _("The result is copied: paste it where you like."))

    def _open_for(self, kind: PurchaseKind) -> bool:
        return cutoffs.is_open(self.state, self.app.club.now(), kind)

    def _list(self) -> None:
        state, wanted = self.state, search_key(self.find.get())
        if wanted:
            self.players.empty = _("Nobody has that name.")
        else:
            self.players.empty = _("Nobody yet. Press {key} to register the first player.", key=REGISTER.key)
        self.players.set_columns(players.columns(state))
        self.players.show_lazily(
            self._order.players(state, wanted),
            partial(players.row, state, self.players.columns),
            partial(players.cell, state, self.players.columns),
        )

    def _end_search_after_action(self) -> None:
        """The player was found and dealt with, and a list of one would look as if the rest had gone."""
        acted = self._searched_in is not self.state and self.focus_lastfor() is not self.find.field
        if self.find.get() and acted:
            self.find.set("")
            self._list()
            self.players.select(*self.players.selection)
        self._searched_in = self.state

    def _found(self) -> None:
        self._list()
        if self.find.get():
            self.players.select(*self.players.order[:1])
        else:
            self.players.select()
        self.update_buttons()

    def _stop_finding(self) -> None:
        self.find.set("")
        self._list()
        self.players.select(*self.players.selection)
        self.players.focus_set()

    def _why_not_move(self) -> WhyNot:
        if len(self.chosen) == 1 and self.chosen[0] in self.state.playing:
            return None
        return _("Select one player who is in.")

    def _why_not_bust(self) -> WhyNot:
        losers = self._next_out()
        if not losers:
            return str(_NOBODY)
        return self._declared.why_not(OUT, losers)

    def _why_not_credit(self) -> WhyNot:
        if len(self.chosen) == 1 and self.chosen[0] in self.state.out:
            return None
        return self._why_not_bust()

    def _next_out(self) -> list[int]:
        """Where nobody has a name, any one will do."""
        state = self.state
        if not state.settings.counts_only:
            return self.chosen
        return [entry for entry in self.chosen if entry in state.playing] or list(state.playing)[-1:]

    def _bust_out(self) -> None:
        """One key, unless there is a bounty to pay or stacks to compare."""
        losers = self._next_out()
        if len(losers) > 1 or (self.state.settings.bounty and not self.state.settings.counts_only):
            busts.bust(self.app, losers)
        else:
            self._declared.run(OUT, losers)

    def _knockout(self) -> None:
        if self.chosen and self.chosen[0] in self.state.out:
            busts.credit(self.app, self.chosen[0])
        else:
            busts.bust(self.app, self._next_out())

    def _open(self, _player: int) -> None:
        self._run(REFUND)

    def _more(self) -> list[MenuItem]:
        return more.items(self.app, self.chosen)
