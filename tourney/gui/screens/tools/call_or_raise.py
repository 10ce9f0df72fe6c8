"""Is that a call or a raise? The engine's ruling, for a no-limit hand that nobody entered."""

from tourney.errors import Refused
from tourney.gui.screens.play.declared import Declared, any_of, chip_values
from tourney.gui.shell.screen import Screen
from tourney.gui.widgets import Caption, Card, Entry, Form, Label, Scrolled, px
from tourney.hands import HOME, TDA_2024
from tourney.hands.turns import Turn, facing
from tourney.money.amounts import parse_chips
from tourney.text import Message, _
from tourney.text.labels import Labels

_BOOKS = Labels({TDA_2024: Message("TDA 2024"), HOME: Message("Home", "rule book")})


class CallOrRaiseTool(Screen):
    def build(self) -> None:
        asked, answer = Card(self), Card(self)
        self.columnconfigure(0, weight=3, uniform="half")
        self.columnconfigure(1, weight=2, uniform="half")
        self.rowconfigure(0, weight=1)
        asked.grid(row=0, column=0, sticky="nsew", padx=(0, px(12)))
        answer.grid(row=0, column=1, sticky="nsew")
        scrolled = Scrolled(asked)
        scrolled.pack(fill="both", expand=True)
        form = Form(scrolled.body, 3, on_change=self.refresh)
        form.section(_("What the player faced"))
        self._bets = form.entry(_("Bet and raises so far, as totals"), hint="400 1100", span=2)
        self._big_blind = form.entry(_("Big blind"))
        self._in_front = form.entry(_("Already in this round"), hint=_("nothing"))
        self._stack = form.entry(_("Chips behind"), hint=_("plenty"))
        self._pot = form.entry(_("Pot"), hint=_("unknown"))
        self._book = form.choice("", _BOOKS)
        self._heads_up = form.check(_("Only two are in the hand"), span=2)
        form.pack(fill="x")
        deed = Form(scrolled.body, 2, on_change=self.refresh)
        deed.section(_("What the player did"))
        self._declared = Declared(deed)
        deed.pack(fill="x")
        Caption(answer, _("The ruling")).pack(anchor="w")
        self.verdict, self.reason = (
            Label(answer, style="title", tone="go", wrap=True),
            Label(answer, wrap=True),
        )
        self.verdict.pack(fill="x", pady=px(8))
        self.reason.pack(fill="x")

    def enter(self) -> None:
        self._bets.focus_set()

    def refresh(self) -> None:
        try:
            ruling = self._declared.ruling(self._turn())
        except Refused as refusal:
            self.verdict.set("")
            self.reason.set(str(refusal), "quiet")
        else:
            self.verdict.set(any_of(ruling))
            self.reason.set(ruling.reason, "text")

    def _turn(self) -> Turn:
        bets = chip_values(self._bets.get())
        if not bets and not self._big_blind.get():
            raise Refused(_("Type the bets so far. Before the flop, the big blind is the first of them."))
        in_front = _chips(self._in_front)
        return facing(
            bets,
            _chips(self._big_blind) or 1,
            in_front=in_front,
            stack=_chips(self._stack) or None,
            pot=_chips(self._pot),
            heads_up=self._heads_up.get(),
            rules=self._book.get(),
        )


def _chips(field: Entry) -> int:
    return parse_chips(field.get() or "0")
