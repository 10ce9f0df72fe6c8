"""The controls under the table while a hand is open: only those of this moment show, each with its key."""

from collections.abc import Callable, Sequence
from functools import partial

from tourney.cards.deck import UNKNOWN, Cards
from tourney.errors import Refused
from tourney.gui.screens.play import entering
from tourney.gui.screens.play.at_table import AtTable
from tourney.gui.screens.play.names import short_name
from tourney.gui.screens.play.scene import by_rank
from tourney.gui.screens.play.sizing import Sizing
from tourney.gui.widgets import Button, WhyNot, font, px
from tourney.gui.widgets.button import Kind
from tourney.gui.widgets.theme import Style
from tourney.hands import betting, story
from tourney.hands.hand import Hand
from tourney.hands.moves import Move

_NAMED_WINNERS = 3


class Acting:
    def __init__(self, tab: AtTable, deal: Callable[[], None]) -> None:
        self._tab = tab
        self._deal = deal
        self.peeking = False
        self.discards: Cards = ()
        self._turn: object = None
        self._build_betting()
        self._build_cards()
        self.sizing = Sizing(tab.prompt_row, self._name_raise, self._raise.invoke, tab.felt.focus_set)
        for digit in "0123456789":
            tab.action(digit, partial(self._digit, digit), key=digit, why_not=self._only()).menu = None

    @property
    def hand(self) -> Hand:
        if (hand := self._tab.open_hand) is None:
            raise Refused("No hand is being played.")
        return hand

    @property
    def own_cards(self) -> Cards:
        return by_rank(self.hand.queue[0].cards)

    def note_turn(self, turn: object) -> None:
        """Whenever the hand moves, the cards go face down again."""
        if turn == self._turn:
            return
        self._turn, self.peeking, self.discards = turn, False, ()
        hand = self._tab.open_hand
        if hand and hand.raise_bounds:
            self.sizing.offer(*hand.raise_bounds, hand.setup.small_blind or hand.setup.smallest_chip)

    def toggle_peek(self) -> None:
        self.peeking = not self.peeking
        self._tab.repaint()

    def sizes_a_raise(self) -> bool:
        bounds = self._tab.open_hand.raise_bounds if self._tab.open_hand else None
        return bounds is not None and bounds[0] < bounds[1]

    def prompt(self) -> tuple[str, str]:
        """Whose turn it is, if anyone's, and the rest of the sentence."""
        hand = self.hand
        if not hand.setup.deck and (pot := entering.pot_to_award(hand)) is not None:
            name, amount = story.pot_name(pot, len(hand.pots)), hand.pots[pot].amount
            return "", f"Who wins {name} of {amount:,}? Click their seat, or press its number"
        if hand.to_act is None:
            return "", story.prompt(hand)
        rest = story.prompt(hand).removeprefix(hand.name(hand.to_act))
        if hand.phase == "draw" and hand.setup.deck:
            rest += ". Click those to discard, or press 1 to 5" if self.peeking else ". Peek to choose them"
        return self._short_name(hand.to_act, "figure", 130), rest

    def buttons(self) -> list[Button]:
        hand = self.hand
        unseen = hand.phase == "draw" and not self.peeking and not self.discards
        kind: Kind = "chosen" if self.peeking else "go" if unseen else "plain"
        self._peek.set("Hide" if self.peeking else "Peek", kind)
        peek = [self._peek] if hand.setup.deck else []
        if hand.phase == "betting":
            return [*self._betting_buttons(hand), *peek]
        if hand.phase == "deal":
            street = hand.variant.streets[hand.street + 1].name
            self._street.set(f"Deal the {street}" if hand.setup.deck else f"The {street} is dealt")
            return [self._street] if hand.setup.deck else [self._street, self._enter]
        if hand.phase == "draw":
            draw = f"Draw {len(self.discards)}" if self.discards else "Stand pat"
            self._draw.set(draw, "plain" if unseen else "go")
            return [self._draw, *peek] if hand.setup.deck else self._counts[: hand.most_discards + 1]
        return [self._show, self._muck, *peek] if hand.setup.deck else self._winner_buttons(hand)

    def seat_clicked(self, seat: int) -> None:
        hand = self._tab.open_hand
        if hand and hand.setup.deck and seat == hand.to_act:
            self.toggle_peek()
        elif hand and not hand.setup.deck and hand.phase == "showdown":
            self._award(seat)

    def card_clicked(self, place: int) -> None:
        hand = self._tab.open_hand
        if hand and hand.setup.deck and hand.phase == "draw":
            self._toggle_discard(place)
        elif hand and not self.why_not_enter():
            self.enter_cards()

    def why_not_enter(self) -> WhyNot:
        hand = self._tab.open_hand
        if hand is None or hand.setup.deck:
            return "Cards are entered only in a hand with real cards."
        return (
            None if entering.streets_to_enter(hand) or entering.seats_to_enter(hand) else "No cards are up."
        )

    def enter_cards(self) -> None:
        entering.enter_cards(self._tab.app, self.hand, self._player())

    def _build_betting(self) -> None:
        in_betting = self._only("betting")
        self._fold = self._button("Fold", self._mover("fold"), "F", in_betting)
        self._call = self._button("Check or call", self._mover("call"), "C", in_betting, "go")
        self._raise = self._button("Bet or raise", self._raise_to, "R", self._why_not_raise)
        self._half = self._button("½ pot", partial(self._size, 2), "H", self._why_not_raise)
        self._pot = self._button("Pot", partial(self._size, 1), "P", self._why_not_raise)
        self._all_in = self._button("All in", self._go_all_in, "A", self._why_not_all_in)

    def _build_cards(self) -> None:
        tab, real_showdown = self._tab, self._only("showdown", dealt=False)
        self._peek = self._button("Peek", self.toggle_peek, "V", self._why_not_peek)
        self._street = self._button("Next street", self._mover("deal"), "D", self._only("deal"), "go")
        self._draw = self._button("Draw", self._draw_or_deal, "Enter", self._why_not_draw, "go")
        self._show = self._button("Show", self._mover("show"), "S", self._only("showdown", dealt=True), "go")
        self._muck = self._button("Muck", self._mover("muck"), "M", self._only("showdown", dealt=True))
        self._enter = self._button("Enter cards…", self.enter_cards, "E", self.why_not_enter)
        self._split = self._button("Name the winners…", self._name_winners, "W", real_showdown)
        self._counts = [
            Button(tab.row, f"Draws {n}" if n else "Stands pat", partial(self._digit, str(n)), key=str(n))
            for n in range(6)
        ]
        self._winners = {
            seat: Button(
                tab.row, "", partial(self._award, seat), key=str(seat % 10) * (seat <= 10), kind="go"
            )
            for seat in range(1, 13)
        }

    def _button(
        self,
        text: str,
        run: Callable[[], object],
        key: str,
        why_not: Callable[[], WhyNot],
        kind: Kind = "plain",
    ) -> Button:
        return self._tab.button(self._tab.row, text, run, key=key, why_not=why_not, kind=kind)

    def _only(self, phase: str = "", dealt: bool | None = None) -> Callable[[], WhyNot]:
        def why_not() -> WhyNot:
            hand = self._tab.open_hand
            if hand is None:
                return "No hand is being played."
            fits = phase in ("", hand.phase) and dealt in (None, bool(hand.setup.deck))
            return None if fits else f"Not now: {hand.awaited()}."

        return why_not

    def _why_not_raise(self) -> WhyNot:
        if reason := self._only("betting")():
            return reason
        bar = betting.why_no_raise(self.hand, self.hand.queue[0])
        return f"No raise, since {bar}." if bar else None

    def _why_not_all_in(self) -> WhyNot:
        if (reason := self._only("betting")()) or self.hand.to_call == self.hand.queue[0].stack:
            return reason
        bounds, player = self.hand.raise_bounds, self.hand.queue[0]
        if bounds and bounds[1] < player.stack + player.bet:
            return f"The limit is {bounds[1]:,}."
        return self._why_not_raise()

    def _why_not_draw(self) -> WhyNot:
        """Enter also deals, so between hands it is the deal's reason that the director needs."""
        no_deal = None if self._tab.open_hand else self._tab.play.why_not_deal()
        return no_deal or self._only("draw", dealt=True)()

    def _why_not_peek(self) -> WhyNot:
        return self._only(dealt=True)() or (None if self.hand.to_act else "The cards are face up.")

    def _betting_buttons(self, hand: Hand) -> list[Button]:
        self._call.set(f"Call {hand.to_call:,}" if hand.to_call else "Check")
        self._name_raise()
        fractions = [] if hand.setup.limit == "fixed_limit" else [self._half, self._pot]
        return [self._fold, self._call, self._raise, *fractions, self._all_in]

    def _winner_buttons(self, hand: Hand) -> list[Button]:
        seats = hand.pots[entering.pot_to_award(hand) or 0].seats
        named = seats if len(seats) <= _NAMED_WINNERS else ()
        for seat in named:
            self._winners[seat].set(self._short_name(seat, "strong", 100))
        self._split.set("Split…" if named else "Name the winners…")
        return [*(self._winners[seat] for seat in named), self._split, self._enter]

    def _short_name(self, seat: int, style: Style, width: int) -> str:
        hand = self.hand
        return short_name(self._tab, hand.name(seat), map(hand.name, hand.seats), font(style), px(width))

    def _name_raise(self) -> None:
        if hand := self._tab.open_hand:
            total = f" {self.sizing.total:,}" if hand.raise_bounds else ""
            self._raise.set(("Raise to" if total else "Raise") + total if hand.bet else f"Bet{total}")
            sized = hand.raise_bounds is not None and self.sizing.total > hand.raise_bounds[0]
            self._raise.set(kind="go" if sized else "plain")
            self._call.set(kind="plain" if sized else "go")

    def _player(self) -> Callable[[Sequence[Move]], object]:
        """Moves made later, from a panel, still apply only to the hand as it stands now."""
        return partial(self._tab.make_moves, self._tab.turn)

    def _make(self, move: Move) -> None:
        self._player()([move])

    def _mover(self, kind: str) -> Callable[[], None]:
        return partial(self._make, Move.from_plain({"kind": kind}))

    def _raise_to(self) -> None:
        self._make(Move("raise", amount=self.sizing.read()))

    def _size(self, divisor: int) -> None:
        self.sizing.set(self.hand.pot_fraction(1, divisor) or 0)

    def _go_all_in(self) -> None:
        player = self.hand.queue[0]
        raising = self.hand.to_call < player.stack
        self._make(Move("raise", amount=player.stack + player.bet) if raising else Move("call"))

    def _toggle_discard(self, place: int) -> None:
        card = self.own_cards[place]
        others = tuple(each for each in self.discards if each != card)
        self.peeking, self.discards = True, others if card in self.discards else (*others, card)
        self._tab.repaint()

    def _draw_or_deal(self) -> None:
        """Enter comes here between hands when a house rule holds the deal, and must offer its override."""
        if self._tab.open_hand:
            self._make(Move("discard", cards=self.discards))
        else:
            self._deal()

    def _award(self, seat: int) -> None:
        self._make(Move("award", amount=entering.pot_to_award(self.hand) or 0, seats=(seat,)))

    def _name_winners(self) -> None:
        entering.name_winners(self._tab.app, self.hand, self._player())

    def _digit(self, digit: str) -> None:
        """Begins an amount, marks or counts discards, or names the winning seat."""
        hand, number = self.hand, int(digit)
        if self.sizes_a_raise():
            self.sizing.begin_typing(digit)
        elif hand.phase == "draw" and not hand.setup.deck:
            self._make(Move("discard", cards=(UNKNOWN,) * number))
        elif hand.phase == "draw" and 1 <= number <= len(self.own_cards):
            self._toggle_discard(number - 1)
        elif hand.phase == "showdown" and not hand.setup.deck:
            self._award(number or 10)
