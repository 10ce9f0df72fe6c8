"""The table being played: the felt, whose turn it is, and the hand's story."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tourney.cards.games import game_name
from tourney.cards.odds import Equity
from tourney.club.play.table import Current, TablePlay
from tourney.floor.actions import discipline, play
from tourney.floor.model.state import Table
from tourney.gui.screens.play import scene
from tourney.gui.screens.play.acting import Acting
from tourney.gui.screens.play.at_table import AtTable
from tourney.gui.screens.play.between import Between
from tourney.gui.screens.play.felt import Felt
from tourney.gui.screens.play.layout import Line, Story, lines_of, two_cards
from tourney.gui.screens.play.switching import MODES
from tourney.gui.widgets import Box, Button, Caption, Choice, Label, MenuButton, MenuItem, WhyNot, px

_GUIDE: tuple[Line, ...] = (
    ("Real cards", "text"),
    (
        "You shuffle and deal. The app keeps the blinds, turn, stacks and pots, so no chips are needed.",
        "quiet",
    ),
    ("App deals", "text"),
    ("It also shuffles and deals. Each player peeks at their own cards on this screen, in turn.", "quiet"),
    ("A table can be switched on or off between any two hands.", "faint"),
)
_FIRST_HAND: tuple[Line, ...] = (
    ("Deal posts the blinds and begins the hand. Its actions are listed here.", "quiet"),
    ("Each action has one key, shown on its button. To raise, type the total and press Enter.", "quiet"),
    ("Back takes back any slip.", "quiet"),
)


class TableTab(AtTable):
    def build(self) -> None:
        super().build()
        main, side = two_cards(self)
        self._chances: tuple[object, dict[int, Equity]] = None, {}
        self._showing: list[Button] = []
        self._build_main(main)
        self._build_side(side)

    def refresh(self) -> None:
        self._offer_tables()
        self.acting.note_turn((self.play, self.turn))
        hand, current = self.open_hand, self.current
        self.felt.show(self._scene())
        self._lay_out(self.acting.buttons() if hand else self.between.buttons())
        if self.acting.sizes_a_raise():
            self.acting.sizing.pack(side="right", before=self._prompt)
        else:
            self.acting.sizing.pack_forget()
        self._caption.set(_stakes(current) if current else "")
        self.story.show(lines_of(current.hand) if current else self._guide())
        actor, words = self.acting.prompt() if hand else ("", "")
        self._actor.set(actor)
        self._prompt.set(*((words, "text") if hand else self.between.prompt()))
        self._back.set("Reopen" if current and current.settled else "Back")
        self.tick()

    def tick(self) -> None:
        called = discipline.on_the_clock(self.state, self.app.club.now())
        seat = self.state.seats.get(called[0]) if called else None
        self._clock.set(f"{called[1]} s " if called and seat and seat.table == self.number else "")

    def enter(self) -> None:
        if self.acting.peeking:
            self.acting.toggle_peek()
        self.felt.focus_set()

    def _build_main(self, main: Box) -> None:
        self.row = Box(main)
        self.row.configure(height=px(36))
        self.row.pack_propagate(False)
        self.row.pack(side="bottom", fill="x")
        self.prompt_row = Box(main)
        self.prompt_row.configure(height=px(36))
        self.prompt_row.pack_propagate(False)
        self.prompt_row.pack(side="bottom", fill="x", pady=px(6))
        self._clock = Label(self.prompt_row, "", "heading", "danger")
        self._clock.pack(side="left")
        self._actor = Label(self.prompt_row, "", "figure", "go")
        self._actor.pack(side="left")
        self._prompt = Label(self.prompt_row, "", "figure", fit=True)
        self._prompt.pack(side="left", fill="x", expand=True)
        self.felt = Felt(
            main, lambda seat: self.acting.seat_clicked(seat), lambda n: self.acting.card_clicked(n)
        )
        self.felt.pack(fill="both", expand=True)
        self.acting = Acting(self, lambda: self.between.deal())
        self.between: Between = Between(self)

    def _build_side(self, side: Box) -> None:
        top, foot = Box(side), Box(side)
        top.pack(fill="x")
        foot.pack(side="bottom", fill="x", pady=(px(8), 0))
        self._menu = MenuButton(top, "Options", self._option_items)
        self._menu.pack(side="right", padx=(px(6), 0))
        self._tables = Choice(
            top, {0: "No table"}, width=100, on_change=lambda: self._go_to(self._tables.get())
        )
        self._tables.pack(fill="x")
        self._caption = Caption(side)
        self._caption.pack(anchor="w", padx=px(4), pady=(px(12), px(4)))
        self.story = Story(side)
        self.story.pack(fill="both", expand=True)
        self._ruling = MenuButton(foot, "Ruling", self._ruling_items)
        self._ruling.pack(side="left")
        self._ruling.tip, self._menu.tip, self._tables.tip = "U", "O", "[ and ]"
        self._back = self.button(foot, "Back", self._go_back, key="Backspace", why_not=self._why_not_back)
        self._back.pack(side="right")
        self.action("Back", self._go_back, key="Ctrl+Z", why_not=self._why_not_undo_here).menu = None
        self.action("Ruling…", self._ruling.invoke, key="U")
        self.action("Table options…", self._menu.invoke, key="O")
        self.action("Next table", partial(self._step, 1), key="]")
        self.action("Previous table", partial(self._step, -1), key="[")

    def _offer_tables(self) -> None:
        tables = self.state.open_tables if self.state.drawn else []
        if self.play.tournament is not self.tournament or all(t.number != self.number for t in tables):
            first = min(tables, key=lambda table: table.mode == "off", default=None)
            self.number = first.number if first else 0
            self.play = TablePlay(self.tournament, self.number)
        self._tables.offer({table.number: _label(table) for table in tables} or {0: "No table"}, self.number)

    def _go_to(self, number: int) -> None:
        self.number, self.play = number, TablePlay(self.tournament, number)
        self.repaint()
        self.felt.focus_set()

    def _step(self, step: int) -> None:
        numbers = list(self._tables.options)
        self._go_to(numbers[(numbers.index(self.number) + step) % len(numbers)])

    def _lay_out(self, buttons: list[Button]) -> None:
        if buttons != self._showing:
            for button in self._showing:
                button.pack_forget()
            for button in buttons:
                button.pack(side="left", padx=(0, px(4)))
            self._showing = list(buttons)

    def _scene(self) -> scene.Scene:
        table, current = self.table, self.current
        if table is None:
            return scene.Scene()
        if current is None or (current.settled and not self._as_it_ended(current, table)):
            return scene.between_hands(self.state, table)
        hand, acting = current.hand, self.acting
        revealed = [hand.to_act or 0] if acting.peeking else []
        shown = scene.of_hand(
            hand, table, revealed, self._chances_in(current), scene.sitting_out(self.state, table, hand)
        )
        if hand.setup.game == "draw" and acting.peeking and hand.to_act:
            return replace(
                shown, middle=acting.own_cards, chosen=acting.discards, numbered=hand.phase == "draw"
            )
        return shown

    def _as_it_ended(self, current: Current, table: Table) -> bool:
        """The last hand stays on the felt until someone arrives, buys or is counted."""
        entries, stacks = current.record.opening.entries, current.hand.stacks
        left = {seat: (entry, stacks[seat]) for seat, entry in entries.items() if stacks[seat]}
        seated = {seat: (entry, self.state.entries[entry].chips) for seat, entry in table.players.items()}
        return left.items() <= seated.items() and not (seated.keys() - left.keys()) & entries.keys()

    def _chances_in(self, current: Current) -> dict[int, Equity]:
        hand, moment = current.hand, (self.play, current.record.turn)
        if self._chances[0] != moment:
            self._chances = moment, {}
            if hand.face_up and hand.phase == "deal":
                self.app.background.run(lambda progress: hand.chances(), partial(self._chances_known, moment))
        return self._chances[1]

    def _chances_known(self, moment: object, chances: dict[int, Equity]) -> None:
        if self._chances[0] == moment and self.app.tournament is self.play.tournament:
            self._chances = moment, chances
            self.felt.show(self._scene())

    def _guide(self) -> Sequence[Line]:
        return _GUIDE if self.table is None or self.table.mode == "off" else _FIRST_HAND

    def _why_not_back(self) -> WhyNot:
        return None if self.current else "No hand has been played here."

    def _why_not_reopen(self) -> WhyNot:
        if not (self.current and self.table and self.table.last_number):
            return "No hand has ended here."
        under_way = not self.current.settled and self.current.hand.moves
        return "Step back to this hand's start first, or call it off." if under_way else None

    def _why_not_undo_here(self) -> WhyNot:
        """Ctrl+Z goes back in the hand if that was the last thing done; otherwise it is the usual undo."""
        return self._why_not_back() or (
            None if self._left_state is self.state else "Something else came since."
        )

    def _go_back(self) -> None:
        """At a hand's start it takes back the deal, asking first if that throws the app's cards away."""
        current = self.current
        if current is None or current.settled:
            self.apply(self.play.reopen)
        elif current.hand.moves:
            self.apply(self.play.step_back)
        elif current.hand.setup.deck:
            self._call_off()
        else:
            self.apply(self.play.call_off)

    def _ruling_items(self) -> list[MenuItem]:
        from tourney.gui.screens.play.rulings import ruling_items

        return ruling_items(self.app, self.play, self.apply)

    def _option_items(self) -> list[MenuItem]:
        table, between = play.open_table(self.state, self.number), self.between
        in_hand = "Finish the hand first, or call it off." if table.hand else None
        return [
            *(
                MenuItem(text, partial(between.switch, mode), why_not=in_hand, ticked=mode == table.mode)
                for mode, text in MODES.items()
            ),
            MenuItem("Enter cards…", self.acting.enter_cards, "E", self.acting.why_not_enter()),
            MenuItem("Count chips…", between.count, "K", between.why_not_count()),
            MenuItem(
                "Reopen the last hand", partial(self.apply, self.play.reopen), why_not=self._why_not_reopen()
            ),
            MenuItem(
                "Call this hand off…", self._call_off, why_not=None if table.hand else "No hand is open."
            ),
        ]

    def _call_off(self) -> None:
        text = "Every chip goes back and the button stays. Undo cannot bring the hand back."
        panel, at_table = self.app.panel("Call this hand off?", text, width=480), self.play
        panel.confirm_with("Call it off", partial(self.app.change, at_table.call_off), "danger")


def _label(table: Table) -> str:
    status = "in a hand" if table.hand else "off" if table.mode == "off" else "waiting"
    return f"{table.title} · {status}"


def _stakes(current: Current) -> str:
    setup = current.hand.setup
    forced = f"{setup.small_blind:,} / {setup.big_blind:,}" if setup.big_blind else f"ante {setup.ante:,}"
    return f"Hand {current.record.number} · {forced}\n{game_name(setup.game, setup.limit)}"
