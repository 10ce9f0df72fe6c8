"""The width of the first two columns and the list's margins."""

from tourney.cards import Cards, Equity, equity, pretty, who_wins
from tourney.cards.games import GAME_NAMES, GAMES, Game
from tourney.gui.screens.play.scene_words import standing_alone
from tourney.gui.shell.screen import Screen
from tourney.gui.widgets import Box, Card, Choice, Column, Label, ListView, Row, font, px, text_width
from tourney.gui.widgets.card_picker import CardPicker
from tourney.gui.widgets.theme import Tone
from tourney.text import Message, _, listed, ngettext, percent_text, pgettext

_RANKED: tuple[Game, ...] = ("holdem", "draw")
"""The games whose winner is simply the best five cards."""
_BEFORE_DESCRIPTION = 260
_HOW = Message(
    "Click the cards of two or more hands, or type them: "
    '"{example}" is the ace of spades and king of diamonds.'
)

Hands = dict[int, Cards]


class WhoWinsTool(Screen):
    def build(self) -> None:
        asked, answer = Card(self), Card(self)
        asked.pack(side="left", fill="y", padx=(0, px(12)))
        answer.pack(side="left", fill="both", expand=True)
        bar = Box(asked)
        bar.pack(fill="x", pady=(0, px(12)))
        self._count = 2
        games = {game: GAME_NAMES[game] for game in _RANKED}
        self.game: Choice[Game] = Choice(bar, games, "holdem", width=150, on_change=self._clear)
        self.game.pack(side="left")
        for text, key, run, why_not in (
            (_("Clear"), "Ctrl+Delete", self._clear, lambda: None),
            (_("Add a hand"), "+", self._add, self._why_not_add),
        ):
            self.button(bar, text, run, key=key, why_not=why_not).pack(side="right", padx=(px(8), 0))
        self.picker = CardPicker(asked, self._groups(), on_change=self.refresh)
        self.picker.pack(anchor="w")
        self.verdict = Label(answer, style="heading", wrap=True)
        self.verdict.pack(fill="x", pady=(0, px(12)))
        self.list: ListView[int] = ListView(answer, [Column("")])
        self.list.pack(fill="both", expand=True)
        self._asked: tuple[Hands, Cards] | None = None

    def enter(self) -> None:
        self.picker.focus_set()

    def refresh(self) -> None:
        cards, game = self.picker.get(), self.game.get()
        size = GAMES[game].hole_cards
        hands = {n: held for n, held in enumerate(cards[: self._count], 1) if len(held) == size}
        board: Cards = ()
        if game == "holdem":
            board = cards[-1]
        if self._asked == (hands, board):
            return
        self._asked = hands, board
        if len(hands) < 2:
            self._show(_HOW.format(example="as kd"), [], [])
        elif game == "draw" or len(board) == 5:
            self._show_winners(hands, board)
        else:
            self._show(_("Working out the chances…"), [], [])
            self.app.background.run(
                lambda progress: equity(hands.values(), board),
                lambda odds: self._show_odds(hands, board, odds),
            )

    def _show_winners(self, hands: Hands, board: Cards) -> None:
        verdict = who_wins(hands.values(), board)
        winners = [list(hands)[place] for place in verdict.winners]
        best = verdict.descriptions[verdict.winners[0]]
        if len(winners) == 1:
            text = _("Hand {number} wins: {hand}.", number=winners[0], hand=best)
        else:
            numbers = listed(map(str, winners), most=10)
            text = _("Hands {numbers} split the pot: {hand}.", numbers=numbers, hand=best)
        rows: list[Row[int]] = []
        for number, five, words in zip(hands, verdict.best_fives, verdict.descriptions, strict=True):
            tone: Tone = "go" if number in winners else "text"
            first, *rest = self._wrapped(standing_alone(words))
            rows.append(Row(len(rows), [str(number), pretty(five), first], tone))
            for line in rest:
                rows.append(Row(len(rows), ["", "", line], tone))
        columns = [Column(_("Hand"), 50), Column(_("Best five"), 170), Column(_("Makes"), 160, stretch=True)]
        self._show(text, columns, rows)

    def _wrapped(self, description: str) -> list[str]:
        """A cell has one line, and the kicker that settles the argument comes last."""
        width = max(self.list.winfo_width() - px(_BEFORE_DESCRIPTION), px(144))
        first, *words = description.split()
        lines = [first]
        for word in words:
            if text_width(self, f"{lines[-1]} {word}", font()) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines

    def _show_odds(self, hands: Hands, board: Cards, odds: list[Equity]) -> None:
        if self._asked != (hands, board):
            return
        boards, best = sum(odds[0][:3]), max(each.share for each in odds)
        rows = [
            Row(
                number,
                [
                    str(number),
                    pretty(held),
                    *(percent_text(n, 1) for n in (each.wins / boards, each.ties / boards, each.share)),
                ],
                "go" if each.share == best else "text",
            )
            for (number, held), each in zip(hands.items(), odds, strict=True)
        ]
        figures = [Column(title, 80, align="right") for title in (_("Wins"), _("Ties"), _("Share"))]
        self._show(
            ngettext(
                "All in, over the {count} way the board can end.",
                "All in, over all {count} ways the board can end.",
                boards,
            ),
            [Column(_("Hand"), 50), Column(_("Cards"), 90, stretch=True), *figures],
            rows,
        )

    def _show(self, verdict: str, columns: list[Column], rows: list[Row[int]]) -> None:
        self.verdict.set(verdict, "text" if rows else "quiet")
        self.list.set_columns(columns or [Column("")])
        self.list.show(rows)

    def _groups(self) -> list[tuple[str, int]]:
        game = self.game.get()
        hands = [
            (_("Hand {number}", number=number), GAMES[game].hole_cards)
            for number in range(1, self._count + 1)
        ]
        if game == "holdem":
            return [*hands, (pgettext("community cards", "Board"), 5)]
        return hands

    def _why_not_add(self) -> str | None:
        most = GAMES[self.game.get()].most_seats
        if self._count >= most:
            return _("This game has {most} hands at most.", most=most)
        return None

    def _add(self) -> None:
        self._count += 1
        self._regroup()

    def _clear(self) -> None:
        self._count = 2
        self.picker.set(())
        self._regroup()

    def _regroup(self) -> None:
        self.picker.set_groups(self._groups())
        self.repaint()
        self.enter()
