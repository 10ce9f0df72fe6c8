"""The Desk's layout, its buttons and its keys."""

from collections.abc import Callable
from functools import partial

from tourney.errors import Refused
from tourney.floor.actions import eliminations, entries, payments, purchases, seating
from tourney.floor.actions.action import Context
from tourney.floor.actions.eliminations import Loser
from tourney.floor.figures import cutoffs, pool
from tourney.floor.model.events import Event
from tourney.floor.model.settings import PurchaseKind
from tourney.floor.model.state import State
from tourney.gui.screens.desk import busts, buying, counting, floor_calls, more, players, registering
from tourney.gui.screens.desk.history import History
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
from tourney.text.names import search_key
from tourney.words import counted

NOBODY = "Select a player first."


class DeskScreen(Screen):
    needs_tournament = True

    def build(self) -> None:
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
        self._totals.set(self._summary())
        self.history.refresh()
        self._rebuy.set("Rebuy" if self._open_for("rebuy") else "Rebuy closed")
        self._reenter.set("Re-enter" if self._open_for("reentry") else "Re-entry closed")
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
        self._register = self.button(bar, "+ Register", partial(registering.register, self.app), key="N")
        self._draw = self.button(
            bar,
            "Draw seats",
            lambda: self.app.act(seating.draw),
            key="D",
            why_not=lambda: self.app.why_not(seating.draw),
        )
        self._bust = self.button(
            bar, "Bust out", self._bust_out, key="X", why_not=self._why_not_bust, kind="go"
        )
        self._by = self.button(bar, "By…", self._knockout, key="K", why_not=self._why_not_credit)
        self._by.tip = "Say who knocked the player out"
        self._rebuy = self._for_chosen("Rebuy", "R", purchases.rebuy, "rebuy")
        self._reenter = self._for_chosen("Re-enter", "E", entries.reenter, "reenter")
        self._addons = self.button(
            bar, "Add-ons", partial(buying.add_ons, self.app), key="A", why_not=self._over
        )
        self._paid = self._for_chosen("Paid", "P", payments.collect)
        self._move = self.button(
            bar, "Move", lambda: floor_calls.move(self.app, self._one()), key="M", why_not=self._why_not_move
        )
        self._results = Button(bar, "Print results", lambda: self.app.print_sheet("results"), kind="go")
        self._again = Button(bar, "Second game", lambda: self.app.set_up(same_people=True))
        self._chat = Button(bar, "Copy for the chat", self._copy_result)
        self._next_night = Button(bar, "New tournament", self.app.set_up)
        self._more_button = MenuButton(bar, "More", self._more)
        self._arranged: list[Button] = []
        bar.bind("<Configure>", lambda _: self._arrange_toolbar())
        self.action(
            "Count chips", lambda: counting.count_chips(self.app, self.chosen), key="C", why_not=self._over
        )
        self.action("More", self._more_button.invoke, key=".")

    def _build_foot(self, card: Card) -> None:
        foot = Box(card)
        foot.pack(side="bottom", fill="x", pady=(px(8), 0))
        self.find = Entry(
            foot, hint="Find a player   F", width=170, on_change=self._found, on_enter=self.players.focus_set
        )
        self.find.pack(side="left")
        on_key(self.find.field, self._stop_finding, "<Escape>")
        on_key(self.find.field, self.players.focus_set, "<Down>", "<Up>")
        self._totals = Label(foot, "", "small", "quiet", fit=True, align="right")
        self._totals.pack(side="left", fill="x", expand=True, padx=(px(12), px(4)))
        self.action("Find a player", self.find.focus_set, key="F")
        self.action("Show everyone", self._stop_finding, key="Esc")

    def _for_chosen(
        self,
        text: str,
        key: str,
        action: Callable[[State, Context, list[int]], list[Event]],
        nameless: str = "",
    ) -> Button:
        """`nameless` is the command that stands in where players are only counted and none is selected."""

        def anyone() -> bool:
            return bool(nameless) and self.state.settings.counts_only and not self.chosen

        def run() -> str:
            return self.app.do(nameless) if anyone() else self.app.act(action, self.chosen)

        def why_not() -> WhyNot:
            if anyone():
                return self.tournament.preview(nameless).refusal
            return self.app.why_not(action, self.chosen) if self.chosen else NOBODY

        return self.button(self._bar, text, run, key=key, why_not=why_not)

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
        last = self._next_night if state.finished else self._register
        room = self._bar.winfo_width() - last.winfo_reqwidth()
        for spare in (self._move, self._addons, self._reenter, self._paid, self._chat):
            if spare in shown and sum(button.winfo_reqwidth() + px(4) for button in shown) > room > 0:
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

        self.app.copy(chat_text(self.state), "The result")

    def _open_for(self, kind: PurchaseKind) -> bool:
        return cutoffs.is_open(self.state, self.app.club.now(), kind)

    def _list(self) -> None:
        state, wanted = self.state, search_key(self.find.get())
        self.players.empty = (
            "Nobody has that name." if wanted else "Nobody yet. Press N to register the first player."
        )
        self.players.set_columns(players.columns(state))
        self.players.show_lazily(
            self._order.players(state, wanted),
            partial(players.row, state, self.players.columns),
            partial(players.cell, state, self.players.columns),
        )

    def _summary(self) -> str:
        state = self.state
        totals = pool.pool(state)
        parts = [counted(len(state.entries), "entry", "entries")]
        parts += [counted(n, word) for n, word in ((totals.rebuys, "rebuy"), (totals.addons, "add-on")) if n]
        parts.append(f"{pool.chips_in_play(state):,} chips")
        if state.started and not state.finished:
            parts.append(f"average {pool.average_stack(state):,}")
        return "  ·  ".join(parts)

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
        self.players.select(*self.players.order[: 1 if self.find.get() else 0])
        self.update_buttons()

    def _stop_finding(self) -> None:
        self.find.set("")
        self._list()
        self.players.select(*self.players.selection)
        self.players.focus_set()

    def _over(self) -> WhyNot:
        return "The tournament is over." if self.state.finished else None

    def _why_not_move(self) -> WhyNot:
        return (
            None
            if len(self.chosen) == 1 and self.chosen[0] in self.state.playing
            else "Select one player who is in."
        )

    def _why_not_bust(self) -> WhyNot:
        losers = [Loser(entry) for entry in self._next_out()]
        return self.app.why_not(eliminations.eliminate, losers) if losers else NOBODY

    def _why_not_credit(self) -> WhyNot:
        return None if len(self.chosen) == 1 and self.chosen[0] in self.state.out else self._why_not_bust()

    def _next_out(self) -> list[int]:
        """Where nobody has a name, any one will do."""
        state = self.state
        still_in = [entry for entry in self.chosen if entry in state.playing]
        return still_in or list(state.playing)[-1:] if state.settings.counts_only else self.chosen

    def _bust_out(self) -> None:
        """One key, unless there is a bounty to pay or stacks to compare."""
        losers = self._next_out()
        if len(losers) > 1 or (self.state.settings.bounty and not self.state.settings.counts_only):
            busts.bust(self.app, losers)
        else:
            self.app.act(eliminations.eliminate, [Loser(losers[0])])

    def _knockout(self) -> None:
        if self.chosen and self.chosen[0] in self.state.out:
            busts.credit(self.app, self.chosen[0])
        else:
            busts.bust(self.app, self._next_out())

    def _open(self, _player: int) -> None:
        buying.account(self.app, self._one())

    def _one(self) -> int:
        if len(self.chosen) != 1:
            raise Refused("Select one player first.")
        return self.chosen[0]

    def _more(self) -> list[MenuItem]:
        return more.items(self.app, self.chosen)
