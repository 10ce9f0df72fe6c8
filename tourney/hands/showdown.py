"""Showing, mucking, and paying each pot."""

from tourney.cards.deck import UNKNOWN
from tourney.cards.evaluator import strength
from tourney.errors import Refused
from tourney.hands.dealing import learn, news_in
from tourney.hands.moves import Move
from tourney.hands.pots import Award, Pot, layered, split
from tourney.hands.state import Ending, Player, State
from tourney.text import _, ngettext


def pots_of(hand: State) -> list[Pot]:
    """The chips in the middle; bets of a round still open are not among them."""
    reach = {p.seat: p.put_in + p.bet + p.stack for p in hand.live}
    return layered([player.put_in for player in hand.players], reach, hand.dead_money)


def show_order(hand: State) -> list[Player]:
    """The final round's last aggressor, or else the button's left, and on clockwise (TDA 2024 Rule 17)."""
    first = 0
    if hand.aggressor:
        first = hand.aggressor.position
    return [player for player in hand.clockwise(first) if player.live]


def turn_up(hand: State) -> None:
    """With someone all in and no more betting, every live hand goes face up (TDA 2024 Rule 16)."""
    hand.face_up = True
    for player in show_order(hand):
        player.shown = True
        hand.log.append(("show", player.seat, 0, None))


def show(hand: State, move: Move) -> None:
    """Anyone may table a hand without waiting for those before, and the winner may show when it is over."""
    player, cards = hand.live_player(move.seat), move.cards
    if hand.phase not in ("showdown", "over") and not hand.face_up:
        raise Refused(
            _(
                "{name} cannot show before the showdown: {awaited}.",
                name=hand.name(player.seat),
                awaited=hand.awaited(),
            )
        )
    if cards and cards != player.cards:
        due = len(player.cards)
        if len(cards) > due or (len(cards) < due and hand.phase != "over"):
            raise Refused(
                ngettext(
                    "{name} must show {count} card, not {given}.",
                    "{name} must show all {count} cards, not {given}.",
                    due,
                    name=hand.name(player.seat),
                    given=len(cards),
                )
            )
        player.cards = learn(hand, player, news_in(player, cards))
    if not player.shown:
        player.shown = True
        hand.log.append(("show", player.seat, 0, None))


def muck(hand: State, move: Move) -> None:
    player = hand.live_player(move.seat)
    if hand.face_up:
        raise Refused(
            _("Nobody may muck once a player is all in and the betting is over (TDA 2024 Rule 16).")
        )
    if hand.phase != "showdown":
        raise Refused(_("A hand can be mucked only at the showdown: {awaited}.", awaited=hand.awaited()))
    if player.shown and UNKNOWN not in player.cards:
        raise Refused(
            _("{name} has tabled the hand, and cards speak (TDA 2024 Rule 12).", name=hand.name(player.seat))
        )
    hand.put_out(player)
    hand.named.clear()
    hand.log.append(("muck", player.seat, 0, None))


def worths(hand: State) -> dict[int, int]:
    """What each tabled hand is worth, where all its cards and the whole board are known."""
    board = hand.board
    if UNKNOWN in board:
        return {}
    tabled = [p for p in hand.live if p.shown and UNKNOWN not in p.cards]
    return {player.seat: strength(player.cards + board) for player in tabled}


def name_winners(hand: State, move: Move) -> None:
    """For cards that nobody entered. It cannot overrule cards that are known."""
    if hand.phase != "showdown":
        raise Refused(_("Winners are named at the showdown: {awaited}.", awaited=hand.awaited()))
    pots, known = pots_of(hand), worths(hand)
    if not 0 <= move.amount < len(pots) or not move.seats:
        raise Refused(_("Name one of the hand's pots, and at least one winner."))
    pot = pots[move.amount]
    best = max([known.get(seat, 0) for seat in pot.seats])
    for seat in move.seats:
        if seat not in pot.seats:
            raise Refused(_("{name} is not playing for that pot.", name=hand.name(seat)))
        if known.get(seat, best) < best:
            raise Refused(
                _(
                    "{name} is beaten by a tabled hand, and cards speak (TDA 2024 Rule 12).",
                    name=hand.name(seat),
                )
            )
    winners = tuple(seat for seat in pot.seats if seat in move.seats)
    if any(s in known for s in winners) and any(known.get(s) == best for s in pot.seats if s not in winners):
        raise Refused(_("Equal hands split the pot, since cards speak (TDA 2024 Rule 12)."))
    named = hand.named | {move.amount: winners}
    _check_consistent(pots, named)
    hand.named = named
    hand.log.append(("award", 0, move.amount, winners))


def _check_consistent(pots: list[Pot], named: dict[int, tuple[int, ...]]) -> None:
    for low, winners in named.items():
        for high in range(low + 1, len(pots)):
            also_in = tuple(seat for seat in winners if seat in pots[high].seats)
            if also_in and named.get(high, also_in) != also_in:
                raise Refused(_("The best hand for a pot also wins every side pot that it plays for."))


def decided(hand: State) -> list[tuple[Pot, Award | None]]:
    """Each pot with its award, if that can be told yet. Each is split on its own (TDA 2024 Rule 21)."""
    known, chip = worths(hand), hand.setup.smallest_chip
    results: list[tuple[Pot, Award | None]] = []
    winners: tuple[int, ...] = ()
    for number, pot in enumerate(pots_of(hand)):
        award = None
        if len(pot.seats) == 1:
            award = Award(pot, {pot.seats[0]: pot.amount}, "unopposed")
        elif all(seat in known for seat in pot.seats):
            best = max([known[seat] for seat in pot.seats])
            award = Award(pot, split(pot.amount, [s for s in pot.seats if known[s] == best], chip), "cards")
        else:
            winners = hand.named.get(number) or tuple(seat for seat in winners if seat in pot.seats)
            if winners:
                award = Award(pot, split(pot.amount, winners, chip), "named")
        results.append((pot, award))
    return results


def settle_if_decided(hand: State) -> None:
    order = show_order(hand)
    hand.queue = [p for p in order if not p.shown] or [p for p in order if UNKNOWN in p.cards]
    if hand.queue and not hand.named and not hand.face_up:
        return
    results = decided(hand)
    awards = [award for _pot, award in results if award]
    if len(awards) == len(results):
        finish(hand, "showdown", awards)


def pay_last_hand(hand: State, winner: Player) -> None:
    """The last live hand wins unseen."""
    amount, level = hand.dead_money, 0
    for player in hand.players:
        amount += player.put_in
        if player.put_in > level:
            level = player.put_in
    finish(hand, "unopposed", [Award(Pot(amount, (winner.seat,), level), {winner.seat: amount}, "unopposed")])


def paid_from(hand: State, player: Player) -> tuple[int, ...]:
    """The seats that were paid from the last pot that this player put chips in."""
    award = next(award for award in hand.awards if award.pot.level >= player.put_in)
    return tuple(seat for seat, chips in award.shares.items() if chips)


def finish(hand: State, ending: Ending, awards: list[Award]) -> None:
    hand.phase, hand.ending, hand.awards, hand.queue = "over", ending, awards, []
    for award in awards:
        for seat, chips in award.shares.items():
            hand.seats[seat].stack += chips
