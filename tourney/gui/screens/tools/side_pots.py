"""Side pots from what each player put in."""

from collections.abc import Callable

from tourney.errors import Refused
from tourney.gui.shell.screen import Screen
from tourney.gui.widgets import Box, Caption, Card, Check, Column, Entry, Label, ListView, Row, Scrolled, px
from tourney.hands import side_pots
from tourney.hands.pot_words import pot_title
from tourney.money.amounts import parse_chips
from tourney.text import Message, _, listed, number_text
from tourney.text.names import tidy

_MOST_PLAYERS = 10
_HOW = Message("Type what each player put in, then Enter. For an all-in, that is the whole stack.")


class _Stake(Box):
    def __init__(
        self, parent: Box, number: int, on_change: Callable[[], object], go_to: Callable[[int], object]
    ) -> None:
        super().__init__(parent)
        self._usual_name = _("Player {number}", number=number)
        self.chips = Entry(
            self,
            hint=_("Chips"),
            width=130,
            align="right",
            on_change=on_change,
            on_enter=lambda: go_to(number),
        )
        self.named = Entry(self, hint=self._usual_name, on_change=on_change)
        self.folded = Check(self, _("Folded"), on_change=on_change)
        self.chips.pack(side="left", anchor="n")
        self.named.pack(side="left", anchor="n", padx=px(8))
        self.folded.pack(side="left", anchor="n", pady=px(6))
        self.pack(fill="x", pady=(0, px(8)))

    @property
    def name(self) -> str:
        return tidy(self.named.get()) or self._usual_name


class SidePotsTool(Screen):
    def build(self) -> None:
        asked, answer = Card(self), Card(self)
        asked.pack(side="left", fill="y", padx=(0, px(12)))
        answer.pack(side="left", fill="both", expand=True)
        Caption(asked, _("Put in")).pack(anchor="w", pady=(0, px(8)))
        foot = Box(asked)
        foot.pack(side="bottom", fill="x", pady=(px(8), 0))
        self.dead = Entry(foot, hint=_("Already in the pot"), width=200, on_change=self.refresh)
        self.dead.pack(side="left")
        self.button(foot, _("Start over"), self._clear, key="Ctrl+Delete").pack(
            side="right", padx=(px(88), 0)
        )
        self._rows = Scrolled(asked)
        self._rows.pack(fill="both", expand=True)
        self.stakes = [_Stake(self._rows.body, number, self.refresh, self.go_to) for number in (1, 2, 3)]
        self.verdict = Label(answer, style="heading", wrap=True)
        self.verdict.pack(fill="x", pady=(0, px(12)))
        columns = [
            Column(_("Pot"), 130),
            Column(_("Chips"), 110, align="right"),
            Column(_("Who can win it"), 200, stretch=True),
        ]
        self.pots: ListView[int] = ListView(answer, columns)
        self.pots.pack(fill="both", expand=True)

    def enter(self) -> None:
        self.go_to(0)

    def go_to(self, index: int) -> None:
        self.stakes[index % len(self.stakes)].chips.focus_set()

    def refresh(self) -> None:
        if self.stakes[-1].chips.get() and len(self.stakes) < _MOST_PLAYERS:
            self.stakes.append(_Stake(self._rows.body, len(self.stakes) + 1, self.refresh, self.go_to))
        stakes = [stake for stake in self.stakes if stake.chips.get()]
        if len(stakes) < 2:
            self.verdict.set(str(_HOW), "quiet")
            self.pots.show([])
            return
        try:
            rows, verdict = self._work_out(stakes)
            self.verdict.set(verdict, "text")
        except Refused as refusal:
            rows = []
            self.verdict.set(str(refusal), "attention")
        self.pots.show(rows)

    def _work_out(self, stakes: list[_Stake]) -> tuple[list[Row[int]], str]:
        folded = [number for number, stake in enumerate(stakes, 1) if stake.folded.get()]
        put_in = [parse_chips(stake.chips.get()) for stake in stakes]
        pots, returned = side_pots(put_in, folded, parse_chips(self.dead.get() or "0"))
        rows = [
            Row(
                index,
                [
                    pot_title(index, len(pots)),
                    number_text(pot.amount),
                    listed((stakes[seat - 1].name for seat in pot.seats), most=_MOST_PLAYERS),
                ],
            )
            for index, pot in enumerate(pots)
        ]
        sentences = [_("{chips} is played for.", chips=sum(pot.amount for pot in pots))]
        for seat, chips in returned.items():
            sentences.append(_("{chips} goes back to {name}.", chips=chips, name=stakes[seat - 1].name))
        return rows, " ".join(sentences)

    def _clear(self) -> None:
        for stake in self.stakes:
            stake.chips.set("")
            stake.named.set("")
            stake.folded.set(False)
        self.dead.set("")
        self.refresh()
        self.enter()
