"""The deal calculator on its own, for a game that tourney is not running."""

from tourney.errors import Refused
from tourney.gui.screens.money.calculator import DealCalculator
from tourney.gui.screens.money.parts import in_a_row
from tourney.gui.shell.screen import Screen
from tourney.gui.widgets import Entry, px
from tourney.money.amounts import list_items, parse_amount
from tourney.money.deals import MOST_PLAYERS
from tourney.text import _, ngettext


class DealTool(Screen):
    def build(self) -> None:
        self.stacks: list[int | None] = [None] * 3
        self.calculator = calculator = DealCalculator(self, self.app, self._count, self.update_buttons)
        calculator.without_a_count = "icm"
        calculator.pack(fill="both", expand=True)
        row = calculator.head
        self.prizes = Entry(
            row, hint=_("Prizes: 500, 300, 200"), on_change=self.refresh, on_enter=self._to_stacks
        )
        self.prizes.pack(side="left", fill="x", expand=True, padx=(0, px(8)))
        in_a_row(
            self.button(row, _("Add player"), self._add, key="+", why_not=self._why_not_add),
            self.button(row, _("Remove"), self._remove, key="-", why_not=self._why_not_remove),
            self.button(row, _("Copy"), self._copy, key="C", kind="go", why_not=calculator.why_not),
        )

    def refresh(self) -> None:
        if self.calculator.currency != self.app.club.currency:
            self.calculator.start_over(self.app.club.currency)
        names = [_("Player {number}", number=number) for number in range(1, len(self.stacks) + 1)]
        try:
            self.calculator.load(names, self.stacks, self._read_prizes())
        except Refused as refusal:
            self.calculator.load(names, self.stacks, refusal)

    def enter(self) -> None:
        self.prizes.focus_set()

    def _to_stacks(self) -> None:
        self.calculator.list.edit(0, 1)

    def _read_prizes(self) -> list[int]:
        prizes = []
        if self.prizes.get():
            items = list_items(self.prizes.get(), "prizes")
            prizes = [parse_amount(item, self.app.club.currency) for item in items]
        if not any(prizes):
            raise Refused(_("Type the prizes not yet won, from first down, and then each player's chips."))
        return prizes

    def _count(self, index: int, chips: int) -> None:
        self.stacks[index] = chips
        self.refresh()

    def _add(self) -> None:
        self.stacks.append(None)
        self.refresh()
        self.calculator.list.select(len(self.stacks) - 1)

    def _remove(self) -> None:
        selected = self.calculator.list.selected
        if selected is None:
            self.stacks.pop()
        else:
            self.stacks.pop(selected)
        self.refresh()

    def _why_not_add(self) -> str | None:
        if len(self.stacks) >= MOST_PLAYERS:
            return ngettext(
                "A deal can have {count} player at most.",
                "A deal can have {count} players at most.",
                MOST_PLAYERS,
            )
        return None

    def _why_not_remove(self) -> str | None:
        if len(self.stacks) <= 2:
            return _("A deal needs at least two players.")
        return None

    def _copy(self) -> None:
        self.app.copy(self.calculator.as_text(), _("The deal is copied: paste it where you like."))
