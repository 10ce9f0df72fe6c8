"""Plays histories through the engine. Results are computed, and no missing bet or fold is made up."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import islice
from typing import Any, NamedTuple

from tourney.cards.deck import UNKNOWN
from tourney.errors import Refused
from tourney.hands import betting, drawing, showdown
from tourney.hands.hand import Hand
from tourney.hands.moves import Move
from tourney.hands.phh.actions import move_from, rulings_in, usual_deal
from tourney.hands.phh.document import Fields, hands_in
from tourney.hands.phh.fields import amount_of, quoted, setup_from
from tourney.text import _, ngettext

_BATCH = 50
_PHASE_FOR = {"fold": "betting", "call": "betting", "raise": "betting", "deal": "deal"}


class Replay(NamedTuple):
    """One history: the hand as far as it goes, or else why it was refused."""

    label: str
    """Its table's name in a file of several hands, and otherwise empty."""
    hand: Hand | None
    refusal: str = ""
    warnings: tuple[str, ...] = ()
    cards_due: bool = False
    """It stops while the dealer still owes somebody cards."""

    def summary(self) -> dict[str, Any]:
        """Where the hand stands, in the file's own amounts and player numbers."""
        hand = self.hand
        if hand is None:
            raise Refused(self.refusal)
        places = hand.setup.decimals
        to_act = to_call = least = most = None
        if not self.cards_due and hand.to_act is not None and not hand.face_up:
            to_act, to_call = hand.to_act, amount_of(hand.to_call, places)
            bounds = hand.raise_bounds
            if bounds:
                least, most = amount_of(bounds[0], places), amount_of(bounds[1], places)
        return {
            "finished": hand.finished,
            "stacks": [amount_of(player.stack, places) for player in hand.players],
            "pots": [{"amount": amount_of(p.amount, places), "players": list(p.seats)} for p in hand.pots],
            "to_act": to_act,
            "to_call": to_call,
            "min_raise_to": least,
            "max_raise_to": most,
        }


def read_phh(text: str) -> Iterator[Replay]:
    """Replays each hand of a `.phh` or `.phhs` text. One that is refused does not stop the rest."""
    for label, fields in _read_ahead(hands_in(text)):
        if isinstance(fields, Refused):
            yield Replay(label, None, str(fields))
            continue
        try:
            yield replay(fields, label)
        except Refused as refused:
            yield Replay(label, None, str(refused))


def _read_ahead(hands: Iterator[tuple[str, Fields | Refused]]) -> Iterator[tuple[str, Fields | Refused]]:
    """Parsing a batch and then playing it is kinder to the processor's caches than alternating."""
    while batch := list(islice(hands, _BATCH)):
        yield from batch


def replay(fields: Fields, label: str = "") -> Replay:
    hand = Hand(setup_from(fields))
    dealer = _Dealer(hand)
    dealer.run(fields["actions"], rulings_in(fields, len(hand.players), hand.setup.decimals))
    if hand.phase == "showdown" and not dealer.owed:
        dealer.read_the_hands("finishing_stacks" in fields)
    warnings = (*dealer.warnings, *_differences(hand, fields))
    still_discarding = hand.phase == "draw" and hand.draws
    return Replay(label, hand, "", warnings, bool(dealer.owed) and not still_discarding)


class _Dealer:
    """Keeps the order that a history adds to the engine's: cards are dealt before they are played."""

    def __init__(self, hand: Hand) -> None:
        self.hand = hand
        self.owed = dict.fromkeys(hand.seats, hand.variant.hole_cards)
        self.tabled: set[int] = set()
        self.warnings: list[str] = []
        self.idle_check_made = False
        if hand.setup.antes and hand.setup.ante_kind == "each" and sum(map(bool, hand.setup.antes)) == 1:
            self.warnings.append(
                _(
                    "{field} hands a lone ante back; a big blind ante needs {value}.",
                    field="ante_trimming_status",
                    value="false",
                )
            )

    def run(self, actions: list[str], rulings: dict[int, Move]) -> None:
        hand, owed, decimals = self.hand, self.owed, self.hand.setup.decimals
        dealt = 0
        if not rulings:
            dealt = self._deal_all_at_once(actions)
        for number, action in enumerate(actions[dealt:], dealt + 1):
            try:
                move = rulings[number] if rulings and number in rulings else move_from(action, decimals)
                if move is None:
                    continue
                if not owed and _PHASE_FOR.get(move.kind) == hand.phase:
                    hand.play(move)
                elif move.kind == "hole":
                    self._deal_hole(move)
                else:
                    self._play(move)
            except Refused as refused:
                raise Refused(
                    _(
                        "Action {number}, {action}: {refusal}",
                        number=str(number),
                        action=quoted(action),
                        refusal=refused,
                    )
                ) from None

    def _deal_all_at_once(self, actions: list[str]) -> int:
        """The usual Hold'em deal is a third of a history. Returns the actions used: none for any other."""
        hand = self.hand
        if hand.variant.hole_cards != 2:
            return 0
        cards = usual_deal(actions, len(hand.players))
        seen = set(cards)
        repeats = len(cards) - len(seen)
        if not cards or (repeats and repeats != cards.count(UNKNOWN) - 1):  # only unknown cards may repeat
            return 0
        hand.seen = seen
        for player in hand.players:
            at = 2 * player.position
            player.cards = cards[at], cards[at + 1]
            hand.moves.append(Move("hole", player.seat, 0, player.cards))
        self.owed.clear()
        return len(hand.players)

    def _deal_hole(self, move: Move) -> None:
        seat = move.seat
        left = self.owed.get(seat, 0) - len(move.cards)
        if left < 0:
            raise self._too_many_cards(seat, len(move.cards))
        self.hand.play(move)
        if left:
            self.owed[seat] = left
        else:
            del self.owed[seat]

    def _too_many_cards(self, seat: int, given: int) -> Refused:
        name = self.hand.name(seat)
        if seat not in self.hand.seats:
            return Refused(_("{name} was not dealt in.", name=name))
        if seat not in self.owed:
            return Refused(_("{name} is due no cards, not {given}.", name=name, given=given))
        return Refused(
            ngettext(
                "{name} is due {count} card, not {given}.",
                "{name} is due {count} cards, not {given}.",
                self.owed[seat],
                name=name,
                given=given,
            )
        )

    def _play(self, move: Move) -> None:
        hand, kind = self.hand, move.kind
        if self.owed and kind not in ("kill", "void", "exposed"):
            self._require_cards(move)
        if kind in ("deal", "discard", "show", "muck"):
            if hand.phase == "betting":
                self._make_idle_check()
        elif kind == "exposed":  # the history already gives the replacement
            hand.stub_size -= 1
            if move.seat in hand.draws:
                hand.draws[move.seat].reusable |= drawing.shuffled_back(hand)
            return
        if kind != "deal" and self._changes_nothing(move):
            return
        hand.play(move)
        if kind == "show":
            self.tabled.add(move.seat)
        elif kind == "discard" and move.cards:
            self.owed[move.seat] = len(move.cards)

    def _require_cards(self, move: Move) -> None:
        """Only the rest of the discards may come between a discard and its replacements."""
        if not (move.kind == "discard" and self.hand.draws):
            seat, count = next(iter(self.owed.items()))
            raise Refused(
                ngettext(
                    "{name} must first be dealt {count} card.",
                    "{name} must first be dealt {count} cards.",
                    count,
                    name=self.hand.name(seat),
                )
            )

    def _make_idle_check(self) -> None:
        """Sites differ on whether a blind that already covers every all-in is asked to act."""
        hand = self.hand
        if len(hand.queue) == 1 and not betting.is_answerable(hand, hand.queue[0], hand.queue[0].bet):
            hand.call()

    def _changes_nothing(self, move: Move) -> bool:
        hand = self.hand
        if move.kind == "muck":  # the winner of an uncontested pot throws the cards in
            return hand.ending == "unopposed" and move.seat in hand.awards[0].shares
        if move.kind == "call" and move.seat in hand.seats and not self.idle_check_made:
            player = hand.seats[move.seat]
            acted = any(e[1] == move.seat and e[0] not in ("return", "show") for e in hand.log)
            first_round_over = hand.phase in ("deal", "draw") and not hand.board and not hand.draws
            self.idle_check_made = first_round_over and bool(player.blind and player.stack) and not acted
            return self.idle_check_made
        return move.kind == "award" and hand.finished

    def read_the_hands(self, said_to_be_over: bool) -> None:
        """Known cards speak if the history says the hand ended. `sm ????` loses to a tabled hand."""
        hand = self.hand
        for player in hand.live_players():
            if said_to_be_over and not player.shown and UNKNOWN not in player.cards:
                hand.show(player.seat)
        known = showdown.worths(hand)
        if hand.finished or any(
            p.seat not in known and p.seat not in self.tabled for p in hand.live_players()
        ):
            return
        for number, pot in enumerate(hand.pots):
            best = max(known.get(seat, 0) for seat in pot.seats)
            if best and number in hand.undecided_pots:
                hand.name_winners([seat for seat in pot.seats if known.get(seat) == best], number)
        if hand.finished:
            self.warnings.append(_("A hand shown as unknown cards was taken to lose to the hands tabled."))


def _differences(hand: Hand, fields: Fields) -> list[str]:
    field = "finishing_stacks"
    recorded = fields.get(field)
    if recorded is None:
        return []
    if not hand.finished:
        return [
            _(
                "It has {field}, but cannot be played to the end: {awaited}.",
                field=field,
                awaited=hand.awaited(),
            )
        ]
    stacks = [player.stack for player in hand.players]
    if stacks == recorded and not hand.setup.decimals:
        return []
    if not isinstance(recorded, list) or len(recorded) != len(stacks):
        return [
            ngettext(
                "{field} is not a list of {count} amount.",
                "{field} is not a list of {count} amounts.",
                len(stacks),
                field=field,
            )
        ]
    wrong = []
    for number, (stack, theirs) in enumerate(zip(stacks, recorded, strict=True), 1):
        ours = amount_of(stack, hand.setup.decimals)
        if ours is None:
            ours = Decimal("inf")
        if ours != theirs:
            wrong.append(
                _(
                    "{player} ends with {ours}, not {theirs}",
                    player=f"p{number}",
                    ours=str(ours),
                    theirs=quoted(theirs),
                )
            )
    if not wrong:
        return []
    return [_("The result differs from {field}: {differences}.", field=field, differences="; ".join(wrong))]
