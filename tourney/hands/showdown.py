"""Showing, mucking, and paying each pot."""

from tourney.cards.deck import UNKNOWN
from tourney.errors import Refused
from tourney.hands.dealing import learn, news_in
from tourney.hands.moves import Move
from tourney.hands.pots import Award, Pot
from tourney.hands.state import Ending, Player, State
from tourney.hands.winners import decided
from tourney.hands.winners import worths as worths
from tourney.text import _, ngettext


def show_order(hand: State) -> list[Player]:
    """The final round's last aggressor, or else its first to act, and on clockwise (TDA 2024 Rule 17)."""
    first = hand.first
    if hand.aggressor:
        first = hand.aggressor.position
    return [player for player in hand.clockwise(first) if player.live]


def turn_up(hand: State) -> None:
    """With someone all in and no more betting, every live hand goes face up (TDA 2024 Rule 16).

    The log keeps how many cards each had by then, as stud deals them more.
    """
    hand.face_up = True
    for player in show_order(hand):
        player.shown = True
        hand.log.append(("show", player.seat, 0, len(player.cards)))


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


def settle_if_decided(hand: State) -> None:
    order = show_order(hand)
    hand.queue = [p for p in order if not p.shown] or [p for p in order if UNKNOWN in p.cards]
    if hand.queue and not hand.named:
        return  # every live hand plays for the main pot, which waits for these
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
