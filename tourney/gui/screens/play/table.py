"""The table being played: the felt, whose turn it is, and the hand's story."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from tourney.cards.games import game_name
from tourney.cards.odds import Equity
from tourney.club.play.table import Current, MovedOn, TablePlay
from tourney.floor.actions import play
from tourney.floor.model.state import Table
from tourney.gui.screens.play import scene
from tourney.gui.screens.play.acting import Acting
from tourney.gui.screens.play.at_table import AtTable
from tourney.gui.screens.play.between import Between
from tourney.gui.screens.play.felt import Felt
from tourney.gui.screens.play.felt_buttons import FeltButtons
from tourney.gui.screens.play.layout import Line, Story, lines_of, two_cards
from tourney.gui.screens.play.never_stuck import sitting_out_items, turn_clock_items
from tourney.gui.screens.play.next_game import next_game_items
from tourney.gui.screens.play.prompt import Prompt
from tourney.gui.screens.play.switching import MODES
from tourney.gui.widgets import Box, Caption, Choice, Label, MenuButton, MenuItem, WhyNot, px
from tourney.gui.widgets.theme import Tone
from tourney.text import Message, _, listed, number_text

_GUIDE: tuple[tuple[Message, Tone], ...] = (
    (Message("Real cards"), "text"),
    (
        Message(
            "You shuffle and deal. The app keeps the blinds, turn, stacks and pots, so no chips are needed."
        ),
        "quiet",
    ),
    (Message("App deals"), "text"),
    (
        Message("It also shuffles and deals. Each player peeks at their own cards on this screen, in turn."),
        "quiet",
    ),
    (Message("Play on phones"), "text"),
    (Message("Everyone scans one code, and has their cards and chips on their own phone."), "quiet"),
    (Message("A table can be switched on or off between any two hands."), "faint"),
)
_FIRST_HAND = (
    Message("Deal posts the blinds and begins the hand. Its actions are listed here."),
    Message("Each action has one key, shown on its button. To raise, type the total and press Enter."),
    Message("Back takes back any slip."),
)


class TableTab(AtTable):
    def build(self) -> None:
        super().build()
        main, side = two_cards(self)
        self._chances: tuple[object, dict[int, Equity]] = None, {}
        self._build_main(main)
        self._build_side(side)

    def refresh(self) -> None:
        self._offer_tables()
        self.acting.note_turn((self.play, self.turn))
        self.felt.show(self._scene())
        self._show_controls()
        self._show_story()
        self.tick()

    def tick(self) -> None:
        due, text = None, ""
        if self.open_hand:
            due = self.play.deadline
        if due:
            left = min(max(math.ceil((due.at - self.app.club.now()) / 1000), 0), due.seconds)
            text = _("{seconds} s", seconds=left) + " "
        self._clock.set(text)

    def _show_controls(self) -> None:
        if self.open_hand:
            self._button_row.show(self.acting.buttons(), spare=self.acting.betting.spare_buttons())
            self.prompt.show(self.acting.prompt(), actor=self.acting.actor())
        else:
            self._button_row.show(self.between.buttons())
            self.prompt.show(*self.between.prompt())
        if self.acting.betting.sizes_a_raise():
            self.acting.betting.sizing.pack(side="right", before=self.prompt)
        else:
            self.acting.betting.sizing.pack_forget()

    def _show_story(self) -> None:
        current = self.current
        if current:
            self._caption.set(_stakes(current))
            self.story.show(lines_of(current.hand))
        else:
            self._caption.set("")
            self.story.show(self._guide())
        if current and current.settled:
            self._back.set(_("Reopen"))
        else:
            self._back.set(_("Back"))

    def enter(self) -> None:
        if self.acting.peek.showing:
            self.acting.peek.showing = False
            self.repaint()
        self.felt.focus_set()

    def _build_main(self, main: Box) -> None:
        self._button_row = FeltButtons(main)
        self._button_row.pack(side="bottom", fill="x")
        self.row = self._button_row.holder
        self.prompt_row = Box(main)
        self.prompt_row.configure(height=px(36))
        self.prompt_row.pack_propagate(False)
        self.prompt_row.pack(side="bottom", fill="x", pady=px(6))
        self._clock = Label(self.prompt_row, "", "heading", "danger")
        self._clock.pack(side="left")
        self.prompt = Prompt(self.prompt_row)
        self.prompt.pack(side="left", fill="both", expand=True)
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
        self._menu = MenuButton(top, _("Options"), self._option_items)
        self._menu.pack(side="right", padx=(px(6), 0))
        self._tables = Choice(
            top, {0: _("No table")}, width=100, on_change=lambda: self._go_to(self._tables.get())
        )
        self._tables.pack(fill="x")
        self._caption = Caption(side)
        self._caption.pack(anchor="w", padx=px(4), pady=(px(12), px(4)))
        self.story = Story(side)
        self.story.pack(fill="both", expand=True)
        self._ruling = MenuButton(foot, _("Ruling"), self._ruling_items)
        self._ruling.pack(side="left")
        self._ruling.tip = _("Settles an unclear bet, a dealing error or a dispute. Key: {key}", key="U")
        self._menu.tip = _("How this table is played, its chips and its last hand. Key: {key}", key="O")
        self._tables.tip = _("Goes to another table. Keys: {keys}", keys=listed(["[", "]"]))
        self._back = self.button(foot, _("Back"), self._go_back, key="Backspace", why_not=self._why_not_back)
        self._back.pack(side="right")
        self.action(_("Back"), self._go_back, key="Ctrl+Z", why_not=self._why_not_undo_here).menu = None
        self.action(_("Ruling…"), self._ruling.invoke, key="U")
        self.action(_("Table options…"), self._menu.invoke, key="O")
        self.action(_("Next table"), partial(self._step, 1), key="]")
        self.action(_("Previous table"), partial(self._step, -1), key="[")

    def _offer_tables(self) -> None:
        tables: Sequence[Table] = ()
        if self.state.drawn:
            tables = self.state.open_tables
        if self.play.tournament is not self.tournament or all(t.number != self.number for t in tables):
            first = min(tables, key=lambda table: table.mode == "off", default=None)
            self.number = 0
            if first:
                self.number = first.number
            self.play = TablePlay(self.tournament, self.number)
        self._tables.offer(
            {table.number: _label(table) for table in tables} or {0: _("No table")}, self.number
        )

    def _go_to(self, number: int) -> None:
        self.number, self.play = number, TablePlay(self.tournament, number)
        self.repaint()
        self.felt.focus_set()

    def _step(self, step: int) -> None:
        numbers = list(self._tables.options)
        self._go_to(numbers[(numbers.index(self.number) + step) % len(numbers)])

    def _scene(self) -> scene.Scene:
        table, current = self.table, self.current
        if table is None:
            return scene.Scene()
        if current is None or (current.settled and not self._as_it_ended(current, table)):
            return scene.between_hands(self.state, table, self.level)
        hand, acting = current.hand, self.acting
        revealed = []
        if acting.peek.showing and hand.to_act:
            revealed.append(hand.to_act)
        shown = scene.of_hand(
            hand, table, revealed, self._chances_in(current), scene.sitting_out(self.state, table, hand)
        )
        if hand.variant.most_drawn and acting.peek.showing and hand.to_act:
            return replace(
                shown, middle=acting.own_cards, chosen=acting.discards, numbered=hand.phase == "draw"
            )
        return shown

    def _as_it_ended(self, current: Current, table: Table) -> bool:
        """The last hand stays on the felt until someone arrives, buys or is counted."""
        dealt_in, stacks = current.record.opening.entries, current.hand.stacks
        left = {seat: (entry, stacks[seat]) for seat, entry in dealt_in.items() if stacks[seat]}
        seated = {seat: (entry, self.state.entries[entry].chips) for seat, entry in table.players.items()}
        return left.items() <= seated.items() and not (seated.keys() - left.keys()) & dealt_in.keys()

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
        if self.table is None or self.table.mode == "off":
            return [(str(text), tone) for text, tone in _GUIDE]
        return [(str(text), "quiet") for text in _FIRST_HAND]

    def _why_not_back(self) -> WhyNot:
        if self.current:
            return None
        return _("No hand has been played here.")

    def _why_not_reopen(self) -> WhyNot:
        if not (self.current and self.table and self.table.last_number):
            return _("No hand has ended here.")
        if not self.current.settled and self.play.can_step_back:
            return _("Step back to this hand's start first, or call it off.")
        return None

    def _why_not_undo_here(self) -> WhyNot:
        """Ctrl+Z goes back in the hand if that was the last thing done; otherwise it is the usual undo."""
        if self.current and self._left_state is not self.state:
            return _("Something else came since.")
        return self._why_not_back()

    def _go_back(self) -> None:
        """At a hand's start it takes back the deal, asking first if that throws the app's cards away."""
        current = self.current
        if current is None or current.settled:
            self._ask_if_cards_were_seen(self.play.reopen)
        elif self.play.can_step_back:
            self._ask_if_cards_were_seen(self.play.step_back)
        elif current.hand.setup.deck:
            self._call_off()
        else:
            self.apply(self.play.call_off)

    def _ask_if_cards_were_seen(self, go_back: Callable[[], object]) -> None:
        if not self.play.going_back_is_a_ruling:
            self.apply(go_back)
            return
        at_table, turn = self.play, self.turn

        def unless_moved_on() -> object:
            if self.play is not at_table or self.turn != turn:
                raise MovedOn
            return go_back()

        text = _("This is a ruling that the whole table sees. The cards still to come are shuffled again.")
        panel = self.app.panel(_("Go back past a card that was seen?"), text, width=480)
        panel.confirm_with(_("Go back"), partial(self.apply, unless_moved_on), "attention")

    def _ruling_items(self) -> list[MenuItem]:
        from tourney.gui.screens.play.rulings import ruling_items

        return ruling_items(self.app, self.play, self.apply)

    def _option_items(self) -> list[MenuItem]:
        table, between = play.open_table(self.state, self.number), self.between
        in_hand: WhyNot = None
        no_hand: WhyNot = None
        if table.hand:
            in_hand = _("Finish the hand first, or call it off.")
        else:
            no_hand = _("No hand is open.")
        return [
            *(
                MenuItem(text, partial(between.switch, mode), why_not=in_hand, ticked=mode == table.mode)
                for mode, text in MODES.items()
            ),
            MenuItem(_("Play on phones"), between.on_phones, "J", between.why_not_phones()),
            *next_game_items(self.app),
            MenuItem(_("Turn clock"), items=turn_clock_items(self.app)),
            MenuItem(_("Sitting out"), items=sitting_out_items(self.app, table)),
            MenuItem(_("Enter cards…"), self.acting.enter_cards, "E", self.acting.why_not_enter()),
            MenuItem(_("Count chips…"), between.count, "K", between.why_not_count()),
            MenuItem(
                _("Reopen the last hand"),
                partial(self._ask_if_cards_were_seen, self.play.reopen),
                why_not=self._why_not_reopen(),
            ),
            MenuItem(_("Call this hand off…"), self._call_off, why_not=no_hand),
        ]

    def _call_off(self) -> None:
        text = _("Every chip goes back and the button stays. Undo cannot bring the hand back.")
        panel, at_table = self.app.panel(_("Call this hand off?"), text, width=480), self.play
        panel.confirm_with(_("Call it off"), partial(self.app.change, at_table.call_off), "danger")


def _label(table: Table) -> str:
    if table.hand:
        return _("{table} · in a hand", table=table.title)
    if table.mode == "off":
        return _("{table} · off", table=table.title)
    return _("{table} · waiting", table=table.title)


def _stakes(current: Current) -> str:
    setup = current.hand.setup
    if setup.limit == "fixed_limit" and (setup.big_blind or setup.bring_in):
        bets = setup.smallest_bet, setup.big_bet or 2 * setup.smallest_bet
        forced = _("Bets {amounts}", amounts=" / ".join(map(number_text, bets)))
    elif setup.big_blind:
        forced = f"{number_text(setup.small_blind)} / {number_text(setup.big_blind)}"
    elif setup.button_blind:
        forced = _("button blind {chips}", chips=setup.button_blind)
    else:
        forced = _("ante {chips}", chips=setup.ante)
    hand = _("Hand {number}", number=str(current.record.number))
    return f"{hand} · {forced}\n{game_name(setup.game, setup.limit)}"
