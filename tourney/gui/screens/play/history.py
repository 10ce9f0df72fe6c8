"""Past hands: browse them, step through one, and export them as PHH."""

from collections.abc import Sequence
from functools import partial

from tourney.club.play import past
from tourney.club.play.past import PastHand
from tourney.gui.screens.play import scene
from tourney.gui.screens.play.felt import Felt
from tourney.gui.screens.play.layout import Story, lines_of, two_cards
from tourney.gui.screens.play.names import short_name
from tourney.gui.shell.screen import Screen
from tourney.gui.widgets import (
    Box,
    Caption,
    Cell,
    Column,
    ListView,
    MenuButton,
    MenuItem,
    Row,
    Rule,
    WhyNot,
    font,
    px,
)
from tourney.hands.hand import Hand
from tourney.safe_write import write_whole
from tourney.text import listed
from tourney.text.dates import time_of_day
from tourney.words import counted

_NONE_YET = "No hand has been played in the app yet."
_COLUMNS = [Column("Hand", 56, "right"), Column("Result", 120, stretch=True)]


class HandsTab(Screen):
    def build(self) -> None:
        main, side = two_cards(self)
        self._hands: dict[int, PastHand] = {}
        self._hand: Hand | None = None
        self._key: object = None
        self._step, self._all_cards = 0, False
        self._build_controls(main)
        self.felt = Felt(main)
        self.felt.pack(fill="both", expand=True)
        self.list: ListView[int] = ListView(
            side, _COLUMNS, lines=5, empty="No hands yet.", on_select=self.repaint
        )
        self.list.pack(fill="x")
        Rule(side).pack(fill="x", pady=px(8))
        self._caption = Caption(side)
        self._caption.pack(anchor="w", padx=px(4), pady=(0, px(4)))
        self.story = Story(side)
        self.story.pack(fill="both", expand=True)

    def refresh(self) -> None:
        self._hands = {hand.number: hand for hand in reversed(past.past_hands(self.tournament))}
        self.list.show_lazily(list(self._hands), self._row)
        if self.list.selected is None:
            self.list.select(*list(self._hands)[:1])
        self._load(self.list.selected)
        self._show()

    def enter(self) -> None:
        self._all_cards = False
        self._show()
        self.list.focus_set()

    def _build_controls(self, main: Box) -> None:
        row = Box(main)
        row.pack(side="bottom", fill="x", pady=(px(8), 0))
        for text, key, steps in (
            ("Start", "S", -9999),
            ("Back", "Left", -1),
            ("Forward", "Right", 1),
            ("End", "E", 9999),
        ):
            button = self.button(
                row, text, partial(self._move, steps), key=key, why_not=partial(self._at_end, steps)
            )
            button.pack(side="left", padx=(0, px(4)))
        export = MenuButton(row, "Export", self._export_items)
        export.pack(side="right")
        self._reveal = self.button(row, "All cards", self._toggle_cards, key="V", why_not=self._why_none)
        self._reveal.pack(side="right", padx=px(4))
        self.action("Export as PHH…", export.invoke, key="X")

    def _row(self, number: int) -> Row[int]:
        hand, state = self._hands[number], self.state

        def name(entry: int) -> str:
            if entry not in state.entries:
                return "Withdrawn"
            table = (state.name_of(each) for each in hand.stacks if each in state.entries)
            return short_name(self, state.name_of(entry), table, font(), px(100))

        gains = [f"{name(entry)} {chips:+,}" for entry, chips in (hand.changes or {}).items() if chips > 0]
        if hand.out:
            result = Cell(f"{listed(map(name, hand.out))} out", "attention")
        else:
            result = (
                Cell(listed(gains)) if gains else Cell("void" if hand.changes is None else "no gain", "quiet")
            )
        return Row(number, [str(number), result])

    def _load(self, number: int | None) -> None:
        record = past.record_of(self.tournament, number) if number else None
        if record != self._key:
            self._key = record
            self._hand = past.replayed(self.tournament, record) if record else None
            self._step, self._all_cards = len(self._hand.moves) if self._hand else 0, False

    def _show(self) -> None:
        self._reveal.set(kind="chosen" if self._all_cards else "plain")
        if self._hand is None or self.list.selected is None:
            self.felt.show(scene.Scene(headline=_NONE_YET, note="Switch a table on in the Table tab."))
            self._caption.set("")
            self.story.show([])
            return
        hand, dealt = Hand(self._hand.setup, self._hand.moves[: self._step]), self._hands[self.list.selected]
        revealed = hand.seats if self._all_cards and hand.setup.deck else ()
        self.felt.show(scene.of_hand(hand, self.state.tables.get(dealt.table), revealed))
        self._caption.set(f"Hand {dealt.number} · table {dealt.table} · {time_of_day(dealt.at)}")
        self.story.show(lines_of(hand))

    def _why_none(self) -> WhyNot:
        return None if self._hand else _NONE_YET

    def _at_end(self, steps: int) -> WhyNot:
        if self._hand and self._step == (len(self._hand.moves) if steps > 0 else 0):
            return f"This is the hand's {'end' if steps > 0 else 'start'}."
        return self._why_none()

    def _move(self, steps: int) -> None:
        self._step = min(max(self._step + steps, 0), len(self._hand.moves) if self._hand else 0)
        self._show()
        self.update_buttons()

    def _toggle_cards(self) -> None:
        self._all_cards = not self._all_cards
        self._show()

    def _export_items(self) -> list[MenuItem]:
        one, name = self.list.selection, self.tournament.name
        return [
            MenuItem(text, partial(self._export, numbers, file), why_not=self._why_none())
            for text, numbers, file in (
                ("This hand as PHH…", one, f"{name} hand {self.list.selected}.phh"),
                ("Every hand as PHH…", sorted(self._hands), f"{name}.phhs"),
            )
        ]

    def _export(self, numbers: Sequence[int], name: str) -> None:
        from tourney.hands.phh import write_phhs

        ending = name[name.rfind(".") :]
        path = self.app.files.to_save("Export hands", name, {"Hand histories": ending})
        if path is None:
            return
        texts, private = past.as_phh(self.tournament, numbers)
        write_whole(path, (write_phhs(texts) if ending == ".phhs" else texts[0]).encode())
        only_ours = " PHH has no code for Draw or pot-limit Hold'em, so only tourney reads those." * bool(
            private
        )
        self.app.toast(
            f"{counted(len(texts), 'hand')} written to {path.name}, with every known card.{only_ours}"
        )
