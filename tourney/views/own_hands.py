"""The hands that one player has been dealt, to look back on: their own cards, and nobody else's unshown."""

from msgspec import Struct

from tourney.cards.deck import UNKNOWN, Cards
from tourney.club.play import past
from tourney.club.tournament import Tournament
from tourney.hands import story
from tourney.text import signed_text
from tourney.views.showdown_words import ShownCards, deciding_rules, shown_cards
from tourney.views.table_view import hand_caption, in_order

MOST_HANDS = 30


class PlayedHand(Struct, frozen=True):
    caption: str
    change: str
    won: bool
    cards: Cards
    board: Cards
    shown: list[ShownCards]
    results: list[str]
    explanations: tuple[str, ...]
    story: list[str]


def played_hands(tournament: Tournament, player: int) -> list[PlayedHand]:
    """The latest first, through any re-entries."""
    entries = {entry.id for entry in tournament.state.entries.values() if entry.player == player}
    played = []
    dealt_in = [hand for hand in past.past_hands(tournament) if entries & hand.stacks.keys()]
    for each in dealt_in[-MOST_HANDS:]:
        record = past.record_of(tournament, each.number)
        hand = past.replayed(tournament, record)
        seat, entry = next(pair for pair in record.opening.entries.items() if pair[1] in entries)
        chips = (each.changes or {}).get(entry, 0)
        change = ""
        if chips:
            change = signed_text(chips)
        played.append(
            PlayedHand(
                caption=hand_caption(each.number, hand),
                change=change,
                won=chips > 0,
                cards=_known(in_order(hand, hand.seats[seat].cards)),
                board=_known(hand.board),
                shown=[row for row in shown_cards(hand) if row.name],
                results=story.results(hand),
                explanations=deciding_rules(hand),
                story=story.story(hand),
            )
        )
    return played[::-1]


def _known(cards: Cards) -> Cards:
    return tuple(card for card in cards if card != UNKNOWN)
