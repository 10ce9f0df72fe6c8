"""With real cards: entering those that are on the table, or just naming who won."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from tourney.cards.deck import UNKNOWN, Cards
from tourney.errors import Refused
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Column, Row, TickList, font, px
from tourney.gui.widgets.card_picker import CardPicker
from tourney.gui.widgets.short_names import short_name
from tourney.hands import story
from tourney.hands.hand import Hand
from tourney.hands.moves import Move
from tourney.hands.pot_words import who_wins_pot
from tourney.text import _

Play = Callable[[Sequence[Move]], object]


def streets_to_enter(hand: Hand) -> range:
    """Those dealt and the one that is due; in an all-in, all of them."""
    if hand.setup.game != "holdem":
        return range(0)
    if hand.face_up:
        return range(1, len(hand.variant.streets))
    if hand.phase == "deal":
        return range(1, hand.street + 2)
    return range(1, hand.street + 1)


def seats_to_enter(hand: Hand) -> list[int]:
    tabled = hand.face_up or hand.phase == "showdown"
    return [player.seat for player in hand.live_players() if tabled and UNKNOWN in player.cards]


def enter_cards(app: PanelHost, hand: Hand, play: Play) -> None:
    streets, seats = streets_to_enter(hand), seats_to_enter(hand)
    # In an all-in the hands are turned up before the rest of the board comes.
    hands_first = hand.phase == "deal"
    board = [
        (story.STREET_NAMES[hand.variant.streets[n].name], hand.variant.streets[n].board_cards)
        for n in streets
    ]
    hands = [(_label(app, hand, seat), hand.variant.hole_cards) for seat in seats]
    known_board = [story.street_cards(hand, n) for n in streets]
    known_hands = [hand.seats[seat].cards for seat in seats]
    text = _(
        "Click each card, or type its rank and suit: {examples}. The arrow keys skip those you do not know.",
        examples="KS, 10D",
    )
    panel = app.panel(_("Enter cards"), text, width=760)
    taken = {card for player in hand.players if player.seat not in seats for card in player.cards}
    groups, known = board + hands, known_board + known_hands
    if hands_first:
        groups, known = hands + board, known_hands + known_board
    picker = CardPicker(panel.body, groups, taken=taken, width=700)
    picker.set(known)
    picker.pack(fill="x")

    def save() -> None:
        cards = picker.get()
        if hands_first:
            cards = cards[len(hands) :] + cards[: len(hands)]
        play(_moves(hand, cards[: len(board)], dict(zip(seats, cards[len(board) :], strict=True))))

    panel.confirm_with(_("Save"), save)


def _label(app: PanelHost, hand: Hand, seat: int) -> str:
    width = px(36 * hand.variant.hole_cards)
    return f"{seat} {short_name(app.root, hand.name(seat), map(hand.name, hand.seats), font('small'), width)}"


def _moves(hand: Hand, streets: list[Cards], hands: dict[int, Cards]) -> list[Move]:
    """The board is put right before any hand is shown, as the last card known pays the pot."""
    whole = []
    for number, cards in enumerate(streets, 1):
        street = hand.variant.streets[number]
        if 0 < len(cards) < street.board_cards:  # only the flop has more than one
            raise Refused(_("The flop is {count} cards.", count=street.board_cards))
        whole.append(cards or (UNKNOWN,) * street.board_cards)
    board = tuple(card for cards in whole[: hand.street] for card in cards)
    moves = []
    if streets and board != hand.board:
        moves.append(Move("board", cards=board))
    moves += [Move("show", seat, cards=cards) for seat, cards in hands.items() if cards]
    last = max((number for number, cards in enumerate(streets, 1) if cards), default=0)
    return moves + [Move("deal", cards=cards) for cards in whole[hand.street : last]]


def pot_to_award(hand: Hand) -> int:
    return next(iter(hand.undecided_pots), 0)


def name_winners(app: PanelHost, hand: Hand, play: Play) -> None:
    number = pot_to_award(hand)
    pot = hand.pots[number]
    text = _("Click the winner, or use the arrows and Space. Tick several to split it.")
    panel = app.panel(who_wins_pot(hand, number), text, width=480)
    ticks: TickList[int] = TickList(panel.body, [Column("", 300)], lines=len(pot.seats))
    ticks.show([Row(seat, [hand.name(seat)]) for seat in pot.seats])
    ticks.pack(fill="x")
    ticks.step(1)

    def award() -> None:
        play([Move("award", amount=number, seats=tuple(ticks.ticked or ticks.selection))])

    panel.confirm_with(_("Award the pot"), award)
