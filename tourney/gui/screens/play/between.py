"""The controls under the table between hands: switching on, dealing, and a way back for whoever went out."""

from functools import partial
from itertools import groupby

from msgspec.structs import replace

from tourney.floor.actions import entries, play, purchases, seating
from tourney.floor.figures.places import champions, place_of
from tourney.floor.figures.stakes import stakes
from tourney.floor.model.records import PlayMode
from tourney.floor.model.settings import PurchaseKind
from tourney.gui.screens.play import switching
from tourney.gui.screens.play.at_table import AtTable
from tourney.gui.screens.play.names import short_name
from tourney.gui.widgets import Button, MenuItem, PopupMenu, WhyNot, font, px
from tourney.gui.widgets.theme import Tone
from tourney.hands import story
from tourney.text import listed, ordinal

_WAYS_BACK: dict[PurchaseKind, tuple[str, str]] = {"rebuy": ("Rebuy", "B"), "reentry": ("Re-enter", "N")}
_SWITCHES: tuple[tuple[PlayMode, str], ...] = (("real", "R"), ("dealt", "D"))


class Between:
    def __init__(self, tab: AtTable) -> None:
        self._tab = tab
        button = partial(tab.button, tab.row)
        self._deal = button("Deal", self.deal, key="Enter", why_not=self._why_not_deal, kind="go")
        self._modes = [
            button(
                switching.MODES[mode], partial(self.switch, mode), key=key, why_not=self._why_not_switch_on
            )
            for mode, key in _SWITCHES
        ]
        self._draw = button("Draw seats", partial(tab.app.do, "draw"), why_not=self._why_not_draw, kind="go")
        self._count = button("Count chips…", self.count, key="K", why_not=self.why_not_count)
        self._ways_back = {
            kind: button(text, partial(self._offer, kind), key=key, why_not=partial(self._nobody_may, kind))
            for kind, (text, key) in _WAYS_BACK.items()
        }

    def buttons(self) -> list[Button]:
        tab = self._tab
        if tab.table is None:
            return [] if tab.state.settings.counts_only else [self._draw]
        if tab.table.mode == "off":
            return self._modes
        self._deal.set(self._deal_text())
        return [self._deal, *self._offers(), *([self._count] if self._needs_count() else [])]

    def prompt(self) -> tuple[str, Tone]:
        tab, state = self._tab, self._tab.state
        if tab.table is None:
            if state.settings.counts_only:
                return "A counts-only tournament has no seats.", "quiet"
            first = "Draw" if len(state.playing) > 1 else "Register the players at the Desk, then draw"
            return f"{first} the seats to play hands here.", "quiet"
        if state.finished:
            return f"{listed(map(state.name_of, champions(state)))} wins the tournament", "go"
        if tab.table.mode == "off":
            return "The app can keep this table's turn, stacks and pots, and deal as well.", "quiet"
        if not tab.table.hand and not self._losers() and (reason := self._why_not_deal()):
            return str(reason), "attention"
        if over := play.surplus(state):
            return (
                f"The stacks hold {abs(over):,} {'more' if over > 0 else 'less'} than is in play.",
                "attention",
            )
        return self._outcome()

    def deal(self) -> None:
        tab = self._tab
        tab.apply(tab.play.settle if self._unsettled() else lambda: tab.play.deal(tab.app.override))

    def switch(self, mode: PlayMode) -> None:
        switching.switch(self._tab.app, self._tab.number, mode)

    def count(self) -> None:
        switching.count_stacks(self._tab.app, self._tab.number)

    def why_not_count(self) -> WhyNot:
        table = self._tab.table
        return None if table and table.players and not table.hand else "Chips are counted between hands."

    def _outcome(self) -> tuple[str, Tone]:
        state, current = self._tab.state, self._tab.current
        if losers := self._losers():
            ties = groupby(losers, key=lambda entry: place_of(state, entry) or 0)
            out = (f"{listed(map(state.name_of, tied), most=3)} out {ordinal(place)}" for place, tied in ties)
            return "; ".join(out), "attention"
        if current and current.hand.ending == "void":
            return "All bets go back, and the same players are dealt in again.", "text"
        if current and (results := story.results(current.hand)):
            return results[-1], "text"
        level = self._tab.tournament.clock().blinds
        return f"{level.game_text} · {stakes(level, state.settings.draw_rules).brief}", "text"

    def _unsettled(self) -> bool:
        """Undo has reopened the hand, which still stands as it ended."""
        current = self._tab.current
        return bool(
            current and not current.settled and current.hand.finished and current.hand.ending != "void"
        )

    def _deal_text(self) -> str:
        if self._unsettled():
            return "Settle the hand"
        return "Deal again" if self._tab.table and self._tab.table.hand else "Deal"

    def _why_not_deal(self) -> WhyNot:
        if self._tab.open_hand:
            return "A hand is being played."
        return None if self._unsettled() else self._tab.play.why_not_deal()

    def _why_not_switch_on(self) -> WhyNot:
        table = self._tab.table
        return None if table and table.mode == "off" and not self._tab.state.finished else "Not now."

    def _why_not_draw(self) -> WhyNot:
        return "Seats are drawn." if self._tab.table else self._tab.app.why_not(seating.draw)

    def _needs_count(self) -> bool:
        state, table = self._tab.state, self._tab.table
        seated = [state.entries[entry] for entry in table.players.values()] if table else []
        doubtful = any(entry.unsure or not entry.chips for entry in seated)
        return not state.finished and (doubtful or bool(play.surplus(state)))

    def _losers(self) -> list[int]:
        """Those whom the last hand put out and who have not come back, best first."""
        state, current = self._tab.state, self._tab.current
        dealt_in = current.record.opening.entries if current and current.settled else {}
        out = [entry for seat, entry in dealt_in.items() if current and seat in current.hand.busted]
        gone = [e for e in out if e in state.out and state.latest[state.entries[e].player] == e]
        return sorted(gone, key=lambda entry: place_of(state, entry) or 0)

    def _may(self, kind: PurchaseKind) -> list[int]:
        state, now = self._tab.state, self._tab.app.club.now()
        return [
            e
            for e in self._losers()
            if purchases.may_buy(state, now, kind, replace(state.entries[e], chips=0))
        ]

    def _nobody_may(self, kind: PurchaseKind) -> WhyNot:
        return None if self._may(kind) else "Nobody who went out on the last hand may."

    def _offers(self) -> list[Button]:
        state, shown = self._tab.state, []
        for kind, button in self._ways_back.items():
            if may := self._may(kind):
                name = short_name(button, state.name_of(may[0]), (), font("strong"), px(110))
                price = state.money(state.settings.price(kind).total)
                who = f" {name}, {price}" if len(may) == 1 else f", {price}…"
                button.set(_WAYS_BACK[kind][0] + who, "attention")
                shown.append(button)
        return shown

    def _sell(self, kind: PurchaseKind, entry: int) -> None:
        # As at the desk, a rebuy is owed until it is collected, and a re-entry is paid on the spot.
        if kind == "rebuy":
            self._tab.app.act(purchases.rebuy, [entry])
        else:
            self._tab.app.act(entries.reenter, [entry])

    def _offer(self, kind: PurchaseKind) -> None:
        sales = {entry: partial(self._sell, kind, entry) for entry in self._may(kind)}
        if len(sales) == 1:
            sales.popitem()[1]()
        else:
            PopupMenu(
                self._ways_back[kind],
                [MenuItem(self._tab.state.name_of(e), sell) for e, sell in sales.items()],
            )
