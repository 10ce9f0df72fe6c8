"""Rulings on what goes wrong at a live table. Each reads a hand and changes nothing: play its move."""

from collections.abc import Iterable
from typing import Literal

from tourney.cards.deck import parse_cards
from tourney.errors import Refused
from tourney.hands import incidents
from tourney.hands.choices import Choice, Ruling, choice, noted_in_english, ruled
from tourney.hands.declarations import call_or_raise
from tourney.hands.hand import Hand
from tourney.hands.moves import Kind, Move
from tourney.hands.state import Entry
from tourney.hands.turns import facing
from tourney.text import Message, _, pgettext
from tourney.text.labels import Labels

__all__ = [
    "DEAD_HANDS", "MISDEALS", "Choice", "Ruling", "call_or_raise", "clock_runs_out", "dead_hand",
    "duplicate_card", "exposed_by_dealer", "exposed_by_player", "facing", "flop_without_burn",
    "four_card_flop", "may_have_count", "may_see_hand", "misdeal", "out_of_turn", "premature_card",
    "skipped_player", "substantial_action", "wrong_amount", "wrong_card_count",
]  # fmt: skip

MISDEALS = Labels(
    {
        "boxed_cards": Message("Two or more cards face up in the deck"),
        "wrong_first_seat": Message("The first card dealt to the wrong seat"),
        "wrong_seats": Message("A seat wrongly dealt in or out"),
        "wrong_count": Message("A wrong number of cards dealt"),
        "foreign_card": Message("A card from another deck"),
        "exposed_cards": Message("One of the first two cards, or any two, exposed by the dealer"),
        "wrong_button": Message("The button in the wrong place"),
    }
)
_MISDEAL_REASONS = {
    "boxed_cards": Message(
        "Two or more cards face up in the deck is a misdeal before substantial action (TDA 2024 Rule 35)."
    ),
    "wrong_first_seat": Message(
        "The first card dealt to the wrong seat is a misdeal before substantial action (TDA 2024 Rule 35)."
    ),
    "wrong_seats": Message(
        "A seat wrongly dealt in or out is a misdeal before substantial action (TDA 2024 Rule 35)."
    ),
    "wrong_count": Message(
        "A wrong number of cards dealt is a misdeal before substantial action (TDA 2024 Rule 35)."
    ),
    "foreign_card": Message(
        "A card from another deck is a misdeal before substantial action (TDA 2024 Rule 35)."
    ),
    "exposed_cards": Message(
        "One of the first two cards, or any two, exposed by the dealer is a misdeal "
        "before substantial action (TDA 2024 Rule 35)."
    ),
    "wrong_button": Message(
        "The button in the wrong place is a misdeal before substantial action (TDA 2024 Rule 34-A)."
    ),
}
DEAD_HANDS = Labels(
    {
        "absent": Message(
            "A player who is not at the seat when the deal ends has a dead hand (TDA 2024 Rule 30)."
        ),
        "penalty": Message("A player on a penalty posts and has the hand killed (TDA 2024 Rule 71)."),
        "mucked": Message(
            "A hand lost in the muck is dead, and only an uncalled bet comes back (TDA 2024 Rule 65)."
        ),
        "director": Message("The director has ruled the hand dead (TDA 2024 Rule 1)."),
    }
)
_EARLY: dict[str, Kind] = {
    "fold": "early_fold",
    "check": "early_check",
    "call": "early_call",
    "raise": "early_raise",
}
_WITH_CHIPS = ("call", "bet", "raise")


def _play_on() -> Choice:
    return choice(_("Play on"), "note")


def _substantial(with_chips: list[bool]) -> bool:
    return len(with_chips) >= 3 or (len(with_chips) == 2 and any(with_chips))


def _in_turn(log: Iterable[Entry]) -> list[bool]:
    return [deed in _WITH_CHIPS for deed, *_rest in log if deed in ("fold", "check", *_WITH_CHIPS)]


def substantial_action(hand: Hand) -> bool:
    """Two actions in turn of which one puts in chips, or any three. Blinds are none (TDA 2024 Rule 36)."""
    return _substantial(_in_turn(hand.log))


def _kill(hand: Hand, seat: int) -> Choice:
    seat = hand.live_player(seat).seat
    return choice(_("{name} has a dead hand", name=hand.name(seat)), "kill", seat)


@noted_in_english
def dead_hand(hand: Hand, seat: int, cause: str = "director") -> Ruling:
    return ruled(DEAD_HANDS[cause], _kill(hand, seat))


@noted_in_english
def misdeal(hand: Hand, cause: str) -> Ruling:
    """A redeal has the same button, level and players (TDA 2024 Rule 35-C)."""
    if not substantial_action(hand):
        return ruled(str(_MISDEAL_REASONS[cause]), choice(_("Deal again"), "void"))
    if cause == "wrong_button":
        return ruled(_("After substantial action the deal stands (TDA 2024 Rule 34-A)."), _play_on())
    return ruled(_("After substantial action the deal stands (TDA 2024 Rule 35)."), _play_on())


@noted_in_english
def duplicate_card(hand: Hand) -> Ruling:
    reason = _("A duplicate card voids the hand at any stage, and all bets go back (TDA 2024 Rule 35-E).")
    return ruled(reason, choice(_("Void the hand"), "void"))


@noted_in_english
def wrong_card_count(hand: Hand, seat: int) -> Ruling:
    if not substantial_action(hand):
        return misdeal(hand, "wrong_count")
    reason = _("After substantial action, a hand with too many or too few cards is dead (TDA 2024 Rule 35).")
    return ruled(reason, _kill(hand, seat))


@noted_in_english
def exposed_by_dealer(hand: Hand, seat: int, card: str, first_two: bool = False) -> Ruling:
    """`first_two`: it was one of the first two cards off the deck, which matters only in Hold'em."""
    holdem, cards = hand.setup.game == "holdem", parse_cards(card)
    if len(cards) != 1:
        raise Refused(_("Name the one card that was exposed."))
    second = not hand.draws and any(entry[0] == "exposed" for entry in hand.log)
    if second or (holdem and (first_two or substantial_action(hand))):
        return misdeal(hand, "exposed_cards")
    if holdem:
        reason = _(
            "Once the deal is finished, a card exposed by the dealer is replaced by the burn card, "
            "and becomes the burn."
        )
    else:
        reason = _(
            "Once the deal is finished, a card exposed by the dealer is replaced "
            "by the next card of the stub."
        )
    swap = Choice(_("Replace the card"), Move("exposed", hand.live_player(seat).seat, cards=cards))
    return ruled(reason, swap)


@noted_in_english
def exposed_by_player(hand: Hand, seat: int) -> Ruling:
    name = hand.name(hand.live_player(seat).seat)
    reason = _(
        "{name} exposed cards: the hand is live, and any penalty starts after it (TDA 2024 Rule 68).",
        name=name,
    )
    return ruled(reason, _play_on())


def _require_flop(hand: Hand) -> None:
    if hand.setup.game != "holdem" or hand.finished or (not hand.board and hand.phase != "deal"):
        raise Refused(_("No flop is being played."))


@noted_in_english
def four_card_flop(hand: Hand) -> Ruling:
    _require_flop(hand)
    reason = _("Mix the four cards face down: one at random is the next burn (TDA 2024 Rule 39-A).")
    return ruled(reason, choice(_("The other three are the flop"), "note"))


@noted_in_english
def flop_without_burn(hand: Hand) -> Ruling:
    _require_flop(hand)
    flop = next((at for at, entry in enumerate(hand.log) if entry[0] == "deal"), len(hand.log))
    if hand.street > 1 or _in_turn(hand.log[flop:]):
        return ruled(_("After even one check, a flop with no burn stands (TDA 2024 Rule 39-B)."), _play_on())
    reason = _("Mix the three cards, make one the burn and add the next card (TDA 2024 Rule 39-B).")
    return ruled(reason, choice(_("Remake the flop"), "note"))


@noted_in_english
def premature_card(hand: Hand) -> Ruling:
    """Board cards came before the betting was over."""
    refusal = hand.refusal(Move("premature"))
    if refusal:
        raise Refused(refusal)
    reason = _("Shuffle the early cards back, finish the betting and deal with no new burn (TDA 2024 RP-5).")
    return ruled(reason, choice(_("Reshuffle the stub"), "premature"))


@noted_in_english
def clock_runs_out(hand: Hand) -> Ruling:
    """After 25 seconds and a count of five."""
    hand.in_turn("betting", 0)
    if hand.to_call:
        return ruled(
            _("Out of time facing a bet, the hand is dead (TDA 2024 Rule 29)."),
            choice(pgettext("betting", "Fold"), "fold"),
        )
    return ruled(
        _("Out of time with no bet, the hand is checked (TDA 2024 Rule 29)."),
        choice(pgettext("betting", "Check"), "check"),
    )


@noted_in_english
def out_of_turn(
    hand: Hand, seat: int, action: Literal["fold", "check", "call", "raise"], amount: int = 0
) -> Ruling:
    """The hand holds the action, and plays or releases it when the player's turn comes."""
    skipped = hand.name(hand.in_turn("betting", 0).seat)
    back = choice(_("Go back to {name}", name=skipped), _EARLY[action], seat, amount)
    refusal = hand.refusal(back.move)
    if refusal:
        raise Refused(refusal)
    if action == "check" and hand.bet > hand.seats[seat].bet:
        reason = _('"Check" when facing a bet leaves the player a call or a fold in turn (TDA 2024 Rule 55).')
        return ruled(reason, back)
    if action == "fold":
        return ruled(_("A fold out of turn always binds, and may be penalised (TDA 2024 Rule 53)."), back)
    return ruled(
        _("An action out of turn binds unless someone bets or raises first (TDA 2024 Rule 53)."), back
    )


@noted_in_english
def skipped_player(hand: Hand) -> Ruling:
    """The player to act kept quiet while others acted out of turn."""
    player = hand.in_turn("betting", 0)
    held = [(move, bet > hand.seats[seat].bet) for seat, (move, bet) in hand.early.items()]
    with_chips = [move.kind == "early_raise" or (move.kind == "early_call" and owes) for move, owes in held]
    name = hand.name(player.seat)
    if not _substantial(with_chips):
        return ruled(
            _("No substantial action has followed, so {name} may still act (TDA 2024 Rule 53).", name=name),
            _play_on(),
        )
    reason = _(
        "The action after {name} stands, and the director rules on the hand (TDA 2024 Rule 53-B).", name=name
    )
    if hand.to_call:
        passive = choice(_("{name} calls", name=name), "call", player.seat)
    else:
        passive = choice(_("{name} checks", name=name), "call", player.seat)
    return ruled(reason, _kill(hand, player.seat), passive)


@noted_in_english
def wrong_amount(hand: Hand, said_pot: bool = False) -> Ruling:
    """The last bet was played at a wrong size (an "allow" move), or as a miscounted "pot"."""
    moves = incidents.corrected(hand.moves)
    at = incidents.correctable(moves)
    if at is None:
        return ruled(_("Once the next card is dealt, a wrong amount stands (TDA 2024 Rule 52)."), _play_on())
    before, played = Hand(hand.setup, moves[:at]), moves[at].amount
    least, most = before.raise_bounds or (played, played)
    right = min(max(played, least), most)
    if said_pot and hand.setup.limit == "pot_limit":
        right = most
    if right == played:
        return ruled(_("The last bet, {chips}, stands as made (TDA 2024 Rule 52).", chips=played), _play_on())
    if least <= played < right and _substantial(_in_turn(hand.log[len(before.log) :])[1:]):
        return ruled(
            _("After substantial action an undercounted pot bet stands (TDA 2024 Rule 52)."), _play_on()
        )
    reason = _(
        "No card has been dealt since, so the bet and its calls go to {chips} (TDA 2024 Rule 52).",
        chips=right,
    )
    return ruled(reason, choice(_("Make it {chips}", chips=right), "correct", amount=right))


@noted_in_english
def may_have_count(hand: Hand, seat: int) -> Ruling:
    """A caller owes the true amount even after a wrong count (TDA 2024 Rule 49)."""
    facing_all_in = any(player.all_in and player.bet for player in hand.players) and hand.to_call > 0
    reason = _("An exact count is due only to the player to act, facing an all-in (TDA 2024 Rule 60).")
    if facing_all_in and seat == hand.to_act:
        return ruled(reason, choice(_("Count it"), "note"))
    return ruled(reason, choice(_("No count"), "note"))


@noted_in_english
def may_see_hand(hand: Hand, asker: int, seat: int) -> Ruling:
    if hand.phase not in ("showdown", "over") or not {asker, seat} <= hand.seats.keys():
        raise Refused(_("Only a player who was dealt in may ask to see a hand, and only at the showdown."))
    show = choice(_("{name} must show", name=hand.name(seat)), "note")
    refuse = choice(_("The hand stays unseen"), "note")
    if not hand.seats[asker].live or ("fold", seat, 0, None) in hand.log or asker == seat:
        return ruled(
            _("Only a player with cards may ask, and never for a folded hand (TDA 2024 Rule 18)."), refuse
        )
    if hand.aggressor is hand.seats[seat]:
        return ruled(_("A caller may see the hand of the last to bet or raise (TDA 2024 Rule 18-B)."), show)
    return ruled(
        _("Seeing any hand but the last aggressor's is up to the director (TDA 2024 Rule 18)."), show, refuse
    )
