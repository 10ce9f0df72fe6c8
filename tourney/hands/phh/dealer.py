"""Feeds a history's actions to a hand. No missing bet or fold is made up."""

from tourney.cards.deck import DECK, UNKNOWN, Cards
from tourney.cards.games import GAMES, USUAL_GAME
from tourney.errors import Refused
from tourney.hands import betting, dealing, drawing, stud, winners
from tourney.hands.hand import Hand
from tourney.hands.moves import Move, plain_move
from tourney.hands.phh import other_books
from tourney.hands.phh.actions import move_from, usual_deal
from tourney.hands.phh.fields import quoted
from tourney.text import _, ngettext

_PHASE_FOR = {"fold": "betting", "call": "betting", "raise": "betting", "deal": "deal"}
_BETS = ("fold", "call", "raise", "bring_in", "allow", "forfeit")


class Dealer:
    """Keeps the order that a history adds to the engine's: cards are dealt before they are played."""

    def __init__(self, hand: Hand) -> None:
        self.hand = hand
        self.owed = dict.fromkeys(hand.seats, hand.variant.hole_cards)
        self.tabled: set[int] = set()
        self.warnings: list[str] = []
        self.idle_check_made = False
        self.arriving: dict[int, Cards] = {}  # stud: a street's cards, until they are all there
        self.next_street = False  # stud: whether they are of a street after the first
        self.unopened = hand.variant.up_cards is not None
        # Histories of Hold'em and Five Card Draw are held to the TDA's rules alone.
        self.liberal = hand.setup.game != USUAL_GAME and not GAMES[hand.setup.game].house_draw_rules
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
                kind = move.kind
                if not owed and _PHASE_FOR.get(kind) == hand.phase and not self.unopened:
                    hand.play(move)
                elif kind == "hole":
                    self._deal_hole(move)
                elif self.unopened and not owed and kind in _BETS and hand.phase == "betting":
                    self._open_stud_round(move)
                    hand.play(move)
                elif kind == "discard" and hand.phase == "draw" and not (owed and self._draw_is_new()):
                    hand.play(move)
                    if move.cards:
                        owed[move.seat] = len(move.cards)
                else:
                    self._play(move)
            except Refused as refused:
                if self._play_by_other_books(number, action):
                    continue
                raise Refused(
                    _(
                        "Action {number}, {action}: {refusal}",
                        number=str(number),
                        action=quoted(action),
                        refusal=refused,
                    )
                ) from None

    def _play_by_other_books(self, number: int, action: str) -> bool:
        hand = self.hand
        try:
            move = move_from(action, hand.setup.decimals)
        except Refused:
            return False
        if move is None or self.owed or not self.liberal:
            return False
        if move.kind == "muck" and hand.face_up and any(player.seat == move.seat for player in hand.live):
            if hand.finished and any(move.seat in award.shares for award in hand.awards):
                return False
            if not hand.finished:
                hand.play(Move("kill", move.seat))
        elif not other_books.play_anyway(hand, move):
            return False
        self.warnings.append(
            _(
                "Action {number}, {action}, is against the TDA's rules, and is played as other rooms allow.",
                number=str(number),
                action=quoted(action),
            )
        )
        return True

    def _deal_all_at_once(self, actions: list[str]) -> int:
        """The usual deal is a third of a history. Returns the actions used: none for any other."""
        hand, each = self.hand, self.hand.variant.hole_cards
        cards = usual_deal(actions, len(hand.players), each)
        seen = set(cards)
        repeats = len(cards) - len(seen)
        if not cards or (repeats and repeats != cards.count(UNKNOWN) - 1):  # only unknown cards may repeat
            return 0
        if len(hand.variant.deck) < len(DECK) and not seen <= hand.variant.spellings:
            return 0
        hand.seen = seen
        at, record = 0, hand.moves.append
        for player in hand.players:
            player.cards = held = cards[at : at + each]
            record(plain_move("hole", player.seat, 0, held))
            at += each
        self.owed.clear()
        if hand.variant.up_cards and stud.is_unopened(hand):
            stud.open_street(hand)
        return len(hand.players)

    def _deal_hole(self, move: Move) -> None:
        hand, owed, seat = self.hand, self.owed, move.seat
        is_stud = hand.variant.up_cards is not None
        if is_stud and not owed:
            self._begin_stud_street()
        left = owed.get(seat, 0) - len(move.cards)
        if left < 0:
            raise self._too_many_cards(seat, len(move.cards))
        if is_stud:
            self._deal_stud(move, left)
        else:
            hand.play(move)
        if left:
            owed[seat] = left
        else:
            del owed[seat]

    def _begin_stud_street(self) -> None:
        hand = self.hand
        if hand.phase == "betting":
            self._make_idle_check()
        if hand.phase == "deal":
            for player in hand.live:
                self.owed[player.seat] = 1
            self.unopened = self.next_street = True

    def _deal_stud(self, move: Move, left: int) -> None:
        hand, arriving = self.hand, self.arriving
        cards = arriving.get(move.seat, ()) + move.cards
        if not self.next_street and not left:
            hand.play(move._replace(cards=cards))
            arriving.pop(move.seat, None)
            return
        if cards[0] in hand.seen and hand.stub_size >= len(hand.live) + 2:
            dealing.check_unseen(hand, cards)
        arriving[move.seat] = cards
        if self.next_street and len(arriving) == len(hand.live):
            street: Cards = ()
            for player in hand.live:
                street += arriving[player.seat]
            hand.play(plain_move("deal", 0, 0, street))
            arriving.clear()

    def still_discarding(self) -> bool:
        hand = self.hand
        return hand.phase == "draw" and not self._draw_is_new()

    def _draw_is_new(self) -> bool:
        draws = self.hand.all_draws
        return not draws or draws[-1].street != self.hand.street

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
        if self.unopened and kind in _BETS:
            self._open_stud_round(move)
        elif kind in ("deal", "discard", "show", "muck"):
            self.unopened = hand.variant.up_cards is not None
            if hand.phase == "betting":
                self._make_idle_check()
        elif kind == "exposed":  # the history already gives the replacement
            hand.stub_size -= 1
            if move.seat in hand.draws:
                hand.draws[move.seat].reusable |= drawing.shuffled_back(hand)
            return
        if kind != "deal" and hand.phase != "betting" and self._changes_nothing(move):
            return
        if kind == "show" and move.cards and move.seat in hand.seats and self.liberal:
            unshown = len(hand.seats[move.seat].cards) - len(move.cards)
            if unshown > 0:
                move = move._replace(cards=move.cards + (UNKNOWN,) * unshown)
        hand.play(move)
        if kind == "show":
            self.tabled.add(move.seat)
        elif kind == "discard" and move.cards:
            self.owed[move.seat] = len(move.cards)

    def _open_stud_round(self, move: Move) -> None:
        """Books differ on which of two equal hands opens, and unknown cards do not say."""
        hand = self.hand
        if hand.phase != "betting":
            return
        if move.seat != hand.queue[0].seat and not self.owed:
            for seat in hand.possible_openers:
                able = [p.seat for p in hand.clockwise(hand.seats[seat].position) if p.live and p.stack]
                if able[0] == move.seat:
                    hand.name_opener(seat)
                    break
        if hand.bring_in_due and move.kind == "call":
            raise Refused(_("The bring-in comes first: {awaited}.", awaited=hand.awaited()))
        self.unopened = hand.bring_in_due and move.kind == "fold"

    def _require_cards(self, move: Move) -> None:
        """Only the rest of the discards may come between a discard and its replacements."""
        if not (move.kind == "discard" and self.still_discarding()):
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
        if hand.finished or any(UNKNOWN in p.cards and p.seat not in self.tabled for p in hand.live):
            return
        if UNKNOWN in hand.board or not all(player.shown for player in hand.live):
            return
        known = [self._worths_as_shown(half) for half in range(len(hand.variant.rankings))]
        for number, pot in enumerate(hand.pots):
            high, *low = (winners.best_of(pot.seats, half) for half in known)
            if high and number in hand.undecided_pots:
                hand.name_winners(high, number, *low)
        if hand.finished:
            self.warnings.append(_("A hand shown as unknown cards was taken to lose to the hands tabled."))

    def _worths_as_shown(self, half: int) -> dict[int, int]:
        """A hand shown in part is worth what those cards make, if they make a hand."""
        hand = self.hand
        known = winners.worths(hand, half)
        for player in hand.live:
            cards = tuple(card for card in player.cards if card != UNKNOWN)
            enough = len(cards) >= 2 and len(cards + hand.board) >= 5
            if player.seat not in known and enough:
                known[player.seat] = hand.variant.rankings[half].strength(cards, hand.board) or 0
        return known
