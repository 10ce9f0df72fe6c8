"""Who wins each pot, or each half of it: by the cards, or as named where they were not entered."""

from collections.abc import Sequence

from tourney.cards.deck import UNKNOWN
from tourney.cards.up_cards import door_card_high, door_card_low
from tourney.errors import Refused
from tourney.hands.moves import Move
from tourney.hands.pots import Award, Pot, layered, split
from tourney.hands.state import State, Winners
from tourney.text import _


def pots_of(hand: State) -> list[Pot]:
    """The chips in the middle; bets of a round still open are not among them."""
    reach = {p.seat: p.put_in + p.bet + p.stack for p in hand.live}
    return layered([player.put_in for player in hand.players], reach, hand.dead_money)


def worths(hand: State, half: int = 0) -> dict[int, int]:
    """What each tabled hand is worth, if its cards and the board are known. Half 1 is the low: 0 for none."""
    board, strength = hand.board, hand.variant.rankings[half].strength
    if UNKNOWN in board or hand.street + 1 < len(hand.variant.streets):
        return {}
    return {p.seat: strength(p.cards, board) or 0 for p in hand.live if p.shown and UNKNOWN not in p.cards}


def best_of(seats: Sequence[int], known: dict[int, int]) -> tuple[int, ...]:
    best, holders = 0, []
    for seat in seats:
        worth = known.get(seat, 0)
        if worth > best:
            best, holders = worth, [seat]
        elif worth and worth == best:
            holders.append(seat)
    return tuple(holders)


def name_winners(hand: State, move: Move) -> None:
    """For cards that nobody entered. It cannot overrule cards that are known."""
    if hand.phase != "showdown":
        raise Refused(_("Winners are named at the showdown: {awaited}.", awaited=hand.awaited()))
    pots, halves = pots_of(hand), len(hand.variant.rankings)
    if not 0 <= move.amount < len(pots) or not move.seats:
        raise Refused(_("Name one of the hand's pots, and at least one winner."))
    if move.low_seats and halves == 1:
        raise Refused(_("This game does not split its pots between high and low."))
    said = (move.seats, move.low_seats)[:halves]
    winners = tuple(_checked(hand, pots[move.amount], seats, half) for half, seats in enumerate(said))
    named = hand.named | {move.amount: winners}
    _check_consistent(pots, named)
    hand.named = named
    hand.log.append(("award", 0, move.amount, winners))


def _checked(hand: State, pot: Pot, seats: tuple[int, ...], half: int) -> tuple[int, ...]:
    known = worths(hand, half)
    best = best_of(pot.seats, known)
    for seat in seats:
        name = hand.name(seat)
        if seat not in pot.seats:
            raise Refused(_("{name} is not playing for that pot.", name=name))
        if known.get(seat) == 0:
            raise Refused(_("{name} has no low, and cards speak (TDA 2024 Rule 12).", name=name))
        if seat in known and seat not in best:
            raise Refused(
                _("{name} is beaten by a tabled hand, and cards speak (TDA 2024 Rule 12).", name=name)
            )
    if best and not seats:
        raise Refused(
            _("{name} has tabled a low, and cards speak (TDA 2024 Rule 12).", name=hand.name(best[0]))
        )
    if any(seat in known for seat in seats) and any(seat not in seats for seat in best):
        raise Refused(_("Equal hands split the pot, since cards speak (TDA 2024 Rule 12)."))
    return tuple(seat for seat in pot.seats if seat in seats)


def _check_consistent(pots: list[Pot], named: dict[int, Winners]) -> None:
    for number, halves in named.items():
        for later in named:
            if later <= number:
                continue
            for seats, later_seats in zip(halves, named[later], strict=True):
                also_in = tuple(seat for seat in seats if seat in pots[later].seats)
                if (also_in or not seats) and later_seats != also_in:
                    raise Refused(_("The best hand for a pot also wins every side pot that it plays for."))


def winners_of(hand: State, pots: Sequence[Pot]) -> list[Winners | None]:
    """Each pot's winners, if they can be told yet."""
    known = [worths(hand, half) for half in range(len(hand.variant.rankings))]
    return [winners for winners, _by_cards in _winners(hand, pots, known)]


def _winners(
    hand: State, pots: Sequence[Pot], known: list[dict[int, int]]
) -> list[tuple[Winners | None, bool]]:
    results: list[tuple[Winners | None, bool]] = []
    winners: Winners | None = None
    for number, pot in enumerate(pots):
        if known[0].keys() >= set(pot.seats):
            results.append((tuple([best_of(pot.seats, half) for half in known]), True))
        else:
            winners = hand.named.get(number) or _still_in(winners, pot)
            results.append((winners, False))
    return results


def _still_in(winners: Winners | None, pot: Pot) -> Winners | None:
    """The winners of the pot before win this one too, if some of each half play for it."""
    if winners is None:
        return None
    left = tuple(tuple(seat for seat in seats if seat in pot.seats) for seats in winners)
    if any(before and not now for before, now in zip(winners, left, strict=True)):
        return None
    return left


def decided(hand: State) -> list[tuple[Pot, Award | None]]:
    """Each pot with its award, if that can be told yet. Each is split on its own (TDA 2024 Rule 21)."""
    pots = pots_of(hand)
    known = [worths(hand, half) for half in range(len(hand.variant.rankings))]
    results: list[tuple[Pot, Award | None]] = []
    for pot, (winners, by_cards) in zip(pots, _winners(hand, pots, known), strict=True):
        award = None
        if len(pot.seats) == 1:
            award = Award(pot, {pot.seats[0]: pot.amount}, "unopposed")
        elif winners and by_cards:
            award = Award(pot, _shares(hand, pot.amount, winners), "cards")
        elif winners:
            award = Award(pot, _shares(hand, pot.amount, winners), "named")
        results.append((pot, award))
    return results


def _shares(hand: State, amount: int, winners: Winners) -> dict[int, int]:
    """The high half has the odd chip; those who tie both ways split evenly (TDA 2024 Rule 20)."""
    chip = hand.setup.smallest_chip
    high, low = winners[0], winners[-1]
    if not low or low == high:
        return split(amount, _odd_chip_order(hand, high, 0), chip)
    low_half = amount // chip // 2 * chip
    shares = split(amount - low_half, _odd_chip_order(hand, high, 0), chip)
    for seat, chips in split(low_half, _odd_chip_order(hand, low, 1), chip).items():
        shares[seat] = shares.get(seat, 0) + chips
    return shares


def _odd_chip_order(hand: State, seats: tuple[int, ...], half: int) -> Sequence[int]:
    """From the button's left. Stud has no button, so there it is by the highest card by suit that plays."""
    if len(seats) == 1 or not hand.variant.up_cards:
        return seats
    ranking, best = hand.variant.rankings[half], {}
    for seat in seats:
        cards = hand.seats[seat].cards
        if UNKNOWN in cards + hand.board:
            return seats
        playing = ranking.best_cards(cards, hand.board)
        if ranking.low:
            best[seat] = sorted((-door_card_low(card) for card in playing), reverse=True)
        else:
            best[seat] = sorted(map(door_card_high, playing), reverse=True)
    return sorted(seats, key=lambda seat: best[seat], reverse=True)
