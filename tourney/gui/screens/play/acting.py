"""The controls under the table while a hand is open: only those of this moment show, each with its key."""

from collections.abc import Callable
from functools import partial

from tourney.cards.deck import UNKNOWN, Cards
from tourney.errors import Refused
from tourney.gui.screens.play import acting_words, entering
from tourney.gui.screens.play.at_table import AtTable
from tourney.gui.screens.play.betting_controls import BettingControls
from tourney.gui.screens.play.controls import Controls
from tourney.gui.screens.play.entering_stud import openers_to_name
from tourney.gui.screens.play.peeking import Peek
from tourney.gui.screens.play.scene import by_rank
from tourney.gui.widgets import Button, WhyNot, font, px
from tourney.gui.widgets.short_names import short_name
from tourney.gui.widgets.theme import Style
from tourney.hands.hand import Hand
from tourney.hands.moves import Move
from tourney.text import _, pgettext
from tourney.views.showdown_words import muck_question

_NAMED_WINNERS = 3


class Acting(Controls):
    def __init__(self, tab: AtTable, deal: Callable[[], None]) -> None:
        super().__init__(tab)
        self._deal = deal
        self.peek = Peek(tab, tab.repaint, self._chooses_discards)
        self.discards: Cards = ()
        self._turn: object = None
        self.betting = BettingControls(tab)
        self._build_cards()
        for digit in "0123456789":
            tab.action(digit, partial(self._digit, digit), key=digit, why_not=self._only()).menu = None

    @property
    def own_cards(self) -> Cards:
        return by_rank(self.hand.queue[0].cards)

    def note_turn(self, turn: object) -> None:
        """Whenever the hand moves, the cards go face down again."""
        if turn == self._turn:
            return
        self._turn, self.peek.showing, self.discards = turn, False, ()
        hand = self._tab.open_hand
        if hand and hand.raise_bounds:
            self.betting.sizing.offer(*hand.raise_bounds, hand.setup.small_blind or hand.setup.smallest_chip)

    def actor(self) -> str:
        """Whose turn it is, if anyone's."""
        hand = self.hand
        if hand.to_act is None or (not hand.setup.deck and hand.undecided_pots):
            return ""
        return self._short_name(hand.to_act, "figure", 130)

    def prompt(self) -> str:
        return acting_words.prompt(self.hand, self.peek.showing, may_peek=not self._why_not_peek())

    def buttons(self) -> list[Button]:
        if self.hand.setup.deck:
            return self._dealt_buttons(self.hand)
        return self._real_buttons(self.hand)

    def seat_clicked(self, seat: int) -> None:
        hand = self._tab.open_hand
        if hand and hand.setup.deck and seat == hand.to_act:
            self._peek_by_mouse()
        elif hand and seat in openers_to_name(hand):
            self._make(Move("open", seat))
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
            return _("Cards are entered only in a hand with real cards.")
        if entering.has_cards_to_enter(hand):
            return None
        return _("No cards are up.")

    def enter_cards(self) -> None:
        entering.enter_cards(self._tab.app, self.hand, self._player())

    def _build_cards(self) -> None:
        tab, real_showdown = self._tab, self._only("showdown", dealt=False)
        self._peek = self._button(_("Peek"), self.peek.press, "V", self._why_not_peek)
        self._peek.bind("<Button-1>", lambda _event: self._peek_by_mouse())
        self._peek.tip = _("Hold it down to see the cards.")
        tab.actions()[-1].menu = None  # a menu's item cannot be held down
        self._street = self._button(_("Next street"), self._mover("deal"), "D", self._only("deal"), "go")
        self._draw = self._button(
            pgettext("change cards", "Draw"), self._press_enter, "Enter", self._why_not_draw, "go"
        )
        self._show = self._button(
            pgettext("at showdown", "Show"),
            self._mover("show"),
            "S",
            self._only("showdown", dealt=True),
            "go",
        )
        self._muck = self._button(_("Muck"), self._muck_or_ask, "M", self._only("showdown", dealt=True))
        self._enter = self._button(_("Enter cards…"), self.enter_cards, "E", self.why_not_enter)
        self._split = self._button(_("Name the winners…"), self._name_winners, "W", real_showdown)
        self._counts = [Button(tab.row, acting_words.draws_label(0), partial(self._digit, "0"), key="0")]
        # These show no key: it is the number in the label, and six buttons must fit in a longer language.
        self._counts += [
            Button(tab.row, acting_words.draws_label(n), partial(self._digit, str(n))) for n in range(1, 6)
        ]
        self._winners = {
            seat: Button(tab.row, "", partial(self._award, seat), key=_seat_key(seat), kind="go")
            for seat in range(1, 13)
        }

    def _muck_or_ask(self) -> None:
        question, muck = muck_question(self.hand), partial(self._player(), [Move("muck")])
        if question:
            self._tab.app.panel(question, width=480).confirm_with(_("Muck"), muck, "attention")
        else:
            muck()

    def _chooses_discards(self) -> bool:
        hand = self._tab.open_hand
        return hand is not None and hand.phase == "draw"

    def _why_not_draw(self) -> WhyNot:
        """Enter also deals, so between hands it is the deal's reason that the director needs."""
        if self.betting.is_sized():
            return None
        reason = self._only("draw", dealt=True)()
        if self._tab.open_hand:
            return reason
        return self._tab.play.why_not_deal() or reason

    def _why_not_peek(self) -> WhyNot:
        reason = self._only(dealt=True)()
        if reason:
            return reason
        seat = self.hand.to_act
        if seat is None:
            return _("The cards are face up.")
        if self._tab.is_on_a_phone(seat):
            return _("{name} is on a phone, and only that shows the cards.", name=self.hand.name(seat))
        return None

    def _peek_by_mouse(self) -> None:
        if not self._why_not_peek():
            self.peek.press("mouse")

    def _dealt_buttons(self, hand: Hand) -> list[Button]:
        must_look = hand.phase == "draw" and not self.peek.showing and not self.discards
        self._label_peek(must_look)
        match hand.phase:
            case "betting":
                return [*self.betting.buttons(hand), self._peek]
            case "deal":
                self._street.set(acting_words.street_label(hand))
                return [self._street]
            case "draw":
                self._draw.set(acting_words.draw_label(len(self.discards)), "plain" if must_look else "go")
                return [self._draw, self._peek]
        return [self._show, self._muck, self._peek]

    def _real_buttons(self, hand: Hand) -> list[Button]:
        match hand.phase:
            case "betting":
                return self.betting.buttons(hand) + self._stud_buttons(hand)
            case "deal":
                self._street.set(acting_words.street_label(hand))
                return [self._street, self._enter]
            case "draw":
                return self._counts[: hand.most_discards + 1]
        return self._winner_buttons(hand)

    def _stud_buttons(self, hand: Hand) -> list[Button]:
        if openers_to_name(hand):
            return [self.betting.opener, self._enter]
        if hand.variant.up_cards:
            return [self._enter]
        return []

    def _label_peek(self, must_look: bool) -> None:
        if self.peek.showing and self._chooses_discards():
            self._peek.set(_("Hide"), "chosen")
        elif self.peek.showing:
            self._peek.set(_("Peek"), "chosen")
        elif must_look:
            self._peek.set(_("Peek"), "go")
        else:
            self._peek.set(_("Peek"), "plain")

    def _winner_buttons(self, hand: Hand) -> list[Button]:
        seats = hand.pots[entering.pot_to_award(hand)].seats
        if len(seats) > _NAMED_WINNERS or entering.has_low_half(hand):
            self._split.set(_("Name the winners…"))
            return [self._split, self._enter]
        for seat in seats:
            self._winners[seat].set(self._short_name(seat, "strong", 100))
        self._split.set(_("Split…"))
        return [*(self._winners[seat] for seat in seats), self._split, self._enter]

    def _short_name(self, seat: int, style: Style, width: int) -> str:
        hand = self.hand
        return short_name(self._tab, hand.name(seat), map(hand.name, hand.seats), font(style), px(width))

    def _toggle_discard(self, place: int) -> None:
        reason = self._why_not_peek()
        if reason:
            raise Refused(str(reason))
        card = self.own_cards[place]
        if card in self.discards:
            self.discards = tuple(each for each in self.discards if each != card)
        else:
            self.discards = (*self.discards, card)
        self.peek.showing = True
        self._tab.repaint()

    def _press_enter(self) -> None:
        """Enter comes here between hands when a house rule holds the deal, and must offer its override."""
        if self.betting.is_sized():
            self.betting.raise_to()
        elif self._tab.open_hand:
            self._make(Move("discard", cards=self.discards))
        else:
            self._deal()

    def _award(self, seat: int) -> None:
        if entering.has_low_half(self.hand):
            entering.name_winners(self._tab.app, self.hand, self._player(), seat)
        else:
            self._make(Move("award", amount=entering.pot_to_award(self.hand), seats=(seat,)))

    def _name_winners(self) -> None:
        entering.name_winners(self._tab.app, self.hand, self._player())

    def _digit(self, digit: str) -> None:
        """Begins an amount, marks or counts discards, or names the seat that opens or wins."""
        hand, number = self.hand, int(digit)
        if self.betting.sizes_a_raise():
            self.betting.sizing.begin_typing(digit)
        elif (number or 10) in openers_to_name(hand):
            self._make(Move("open", number or 10))
        elif hand.phase == "draw" and not hand.setup.deck:
            self._make(Move("discard", cards=(UNKNOWN,) * number))
        elif hand.phase == "draw" and 1 <= number <= len(self.own_cards):
            self._toggle_discard(number - 1)
        elif hand.phase == "showdown" and not hand.setup.deck:
            self._award(number or 10)


def _seat_key(seat: int) -> str:
    """0 is the tenth seat, and those beyond have no key."""
    if seat > 10:
        return ""
    return str(seat % 10)
