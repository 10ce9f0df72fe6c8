"""What beats what, on one page."""

from functools import partial

from reportlab.lib.colors import HexColor

from tourney.cards import parse_cards, pretty
from tourney.sheets.blocks import Drawing, Text
from tourney.sheets.job import Job
from tourney.sheets.pen import HAIRLINE, Block, Pen
from tourney.sheets.sheet import Section, Sheet
from tourney.text import Message, _, decimal_text

_ALL_HANDS = 2_598_960
_LINE_HEIGHT, _CARD_WIDTH, _CARD_HEIGHT = 60, 34, 48
_RED = "#c21f2b"

# Name, meaning, an example whose kickers follow the bar, and how many five-card hands are of the kind.
RANKINGS = (
    (Message("Royal flush"), Message("Ten to ace, all of one suit"), "AsKsQsJsTs|", 4),
    (Message("Straight flush"), Message("Five in a row, all of one suit"), "9h8h7h6h5h|", 36),
    (Message("Four of a kind"), Message("All four cards of one rank"), "QsQhQdQc|7s", 624),
    (Message("Full house"), Message("Three of one rank and two of another"), "KsKhKd4c4h|", 3_744),
    (Message("Flush"), Message("Any five of one suit"), "AdJd8d6d2d|", 5_108),
    (Message("Straight"), Message("Five in a row; the ace may be high or low"), "Tc9d8s7h6c|", 10_200),
    (Message("Three of a kind"), Message("Three cards of one rank"), "7s7h7c|Kd2s", 54_912),
    (Message("Two pair"), Message("Two of one rank and two of another"), "JsJd5c5h|Ac", 123_552),
    (Message("One pair"), Message("Two cards of one rank"), "ThTc|Ks8d3c", 1_098_240),
    (Message("High card"), Message("None of the above"), "Ah|Qc9s6d3s", 1_302_540),
)
_TIES = Message(
    "Between hands of one kind the higher ranks win: the three in a full house before the two, and the "
    "higher pair first. Then the kickers decide, shown here in grey. Only five cards count, and suits never "
    "break a tie. The chances are for five cards as dealt."
)


def rankings(job: Job) -> Sheet:
    rows: list[Block] = [Drawing(_LINE_HEIGHT, partial(_draw_row, index)) for index in range(len(RANKINGS))]
    section = Section(_("Hand rankings"), [*rows, Text(str(_TIES), quiet=True)], one_page=True)
    return Sheet(section, subject=_("Poker"))


def _draw_row(index: int, pen: Pen, left: float, top: float, width: float) -> None:
    name, meaning, example, hands = RANKINGS[index]
    made, kickers = map(parse_cards, example.split("|"))
    cards_left = left + width - 5 * (_CARD_WIDTH + 4) + 4
    pen.text(str(index + 1), left + 24, top - 26, 18, bold=True, align="right", colour=pen.style.accent)
    chance, text_width = _chance(hands), cards_left - 12 - (left + 38)
    name_size = pen.fitted(str(name), text_width - pen.lettering.width(chance, 9) - 8, 15, bold=True)
    pen.text(str(name), left + 38, top - 17, name_size, bold=True)
    pen.text(
        str(meaning), left + 38, top - 36, pen.fitted(str(meaning), text_width, 10), colour=pen.style.quiet
    )
    pen.text(chance, cards_left - 12, top - 17, 9, align="right", colour=pen.style.quiet)
    for place, card in enumerate((*made, *kickers)):
        _draw_card(pen, card, cards_left + place * (_CARD_WIDTH + 4), top - 3, kicker=card in kickers)
    pen.rule(left, top - _LINE_HEIGHT + 3, width)


def _chance(hands: int) -> str:
    odds = _ALL_HANDS / hands
    if odds > 10:
        return _("1 in {odds}", odds=round(odds))
    return _("1 in {odds}", odds=decimal_text(odds, 1))


def _draw_card(pen: Pen, card: str, left: float, top: float, kicker: bool) -> None:
    outline = colour = pen.style.ink
    if kicker:
        outline = colour = HAIRLINE
    elif card[1] in "hd":
        colour = _RED
    pen.canvas.setStrokeColor(HexColor(outline))
    pen.canvas.setLineWidth(0.7)
    pen.canvas.roundRect(left, top - _CARD_HEIGHT, _CARD_WIDTH, _CARD_HEIGHT, 4)
    middle = left + _CARD_WIDTH / 2
    pen.text(card[0].replace("T", "10"), middle, top - 14, 15, bold=True, align="centre", colour=colour)
    pen.text(pretty([card])[-1], middle, top - 34, 19, align="centre", colour=colour)
