"""Is that a call or a raise? What was said and pushed goes in; the binding action comes out."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from tourney.errors import Refused
from tourney.hands import betting
from tourney.hands.hand import Hand
from tourney.hands.moves import Kind, Move
from tourney.hands.setup import TDA_2024, Rules
from tourney.hands.speech import Words, hear
from tourney.text import _

_DEEP = 10**15


class Choice(NamedTuple):
    label: str
    move: Move
    or_more: bool = False
    """The player may make this raise larger."""


class Ruling(NamedTuple):
    """One choice binds. With several, the reason says whether the director or the player picks."""

    reason: str
    choices: tuple[Choice, ...]

    @property
    def move(self) -> Move | None:
        return self.choices[0].move if len(self.choices) == 1 else None


def ruled(reason: str, *choices: Choice) -> Ruling:
    """Each move carries the reason, so that playing it logs why."""
    return Ruling(reason, tuple(c._replace(move=c.move._replace(note=reason)) for c in choices))


def choice(label: str, kind: Kind, seat: int = 0, amount: int = 0) -> Choice:
    return Choice(label, Move(kind, seat, amount))


class Turn(NamedTuple):
    """What a player faces. Amounts are totals for the round."""

    bets: tuple[int, ...]
    """The round's bet and each raise; before the flop the big blind comes first."""
    raise_size: int
    in_front: int
    stack: int
    bounds: tuple[int, int] | None
    pot: int
    heads_up: bool
    pot_limit: bool
    rules: Rules

    @property
    def bet(self) -> int:
        return self.bets[-1] if self.bets else 0


def facing(
    bets: Sequence[int],
    big_blind: int = 1,
    *,
    in_front: int = 0,
    stack: int | None = None,
    pot: int = 0,
    heads_up: bool = False,
    rules: Rules = TDA_2024,
) -> Turn:
    """A no-limit turn with no hand entered: `facing([400, 1100])` is a bet of 400 raised to 1,100."""
    steps = [bet - before for before, bet in zip([0, *bets], bets, strict=False)]
    bet, behind = bets[-1] if bets else 0, _DEEP if stack is None else stack
    _check_rising(bets)
    if big_blind < 1:
        raise Refused("The big blind must be more than 0.")
    if behind < 1:
        raise Refused("A player with no chips left cannot call or raise.")
    if in_front < 0:
        raise Refused("The chips already in front of the player cannot be less than 0.")
    if in_front and not bet:
        raise Refused(
            _("The player cannot already have {chips} in front when nobody has bet.", chips=in_front)
        )
    if in_front > bet:
        raise Refused(
            _(
                "The player cannot already have {chips} in front when the bet is only {bet}.",
                chips=in_front,
                bet=bet,
            )
        )
    size, everything = max([big_blind, *steps]), behind + in_front
    bounds = (min(bet + size, everything), everything) if everything > bet else None
    return Turn(tuple(bets), size, in_front, behind, bounds, pot, heads_up, False, rules)


def _check_rising(bets: Sequence[int]) -> None:
    if bets and bets[0] < 1:
        raise Refused(_("The first bet must be more than 0. Leave checks out."))
    for before, bet in pairwise(bets):
        if bet == 0:
            raise Refused(_("A bet cannot be 0. Leave checks out."))
        if bet == before:
            raise Refused(
                _("{bet} is there twice. Give only the bet and each raise, and leave calls out.", bet=bet)
            )
        if bet < before:
            raise Refused(
                _(
                    "{bet} is less than the {before} before it. Give each raise as its total. "
                    "{before} raised by {bet} is {total}.",
                    bet=bet,
                    before=before,
                    total=before + bet,
                )
            )


def turn_of(hand: Hand) -> Turn:
    player, setup = hand.in_turn("betting", 0), hand.setup
    bets = [setup.big_blind] if setup.big_blind else []
    for deed, _seat, amount, _detail in hand.log:
        if deed in ("deal", "discard"):
            bets.clear()
        elif deed in ("bet", "raise"):
            bets.append(amount)
    standing = (*(bet for bet in bets if bet < hand.bet), hand.bet) if hand.bet else ()
    return Turn(
        standing,
        hand.raise_size,
        player.bet,
        player.stack,
        hand.raise_bounds,
        betting.in_the_middle(hand),
        len(hand.live_players()) == 2,
        setup.limit == "pot_limit",
        setup.rules,
    )


def call_or_raise(
    turn: Turn | Hand,
    said: str = "",
    chips: Sequence[int] = (),
    *,
    chips_first: bool = False,
    later_chips: Sequence[int] = (),
    left_out: Sequence[int] = (),
    took_back: bool = False,
) -> Ruling:
    """The action that binds the player to act.

    `chips` are the values of those pushed in one motion, and `later_chips` of any that followed. `left_out`
    are the player's earlier chips still in front, and `took_back` says that some or all were pulled back.
    """
    turn = turn_of(turn) if isinstance(turn, Hand) else turn
    words = hear(said)
    if any(type(chip) is not int or chip < 1 for chip in (*chips, *later_chips, *left_out)):
        raise Refused("A chip's value is a whole number from 1.")
    if sum(chips) + sum(later_chips) > turn.stack + (turn.in_front if took_back or left_out else 0):
        raise Refused(f"The player has only {turn.stack:,} behind (table stakes).")
    out = sum(left_out) if left_out or took_back else turn.in_front
    if took_back and turn.bet > turn.in_front and not chips and words.action in ("", "fold", "check"):
        reason = "A player who pulls chips back when facing a raise must call or raise (TDA 2024 Rule 46-B)."
        return _by_words(turn, words, 0) if words.amount else ruled(reason, _call(turn), *_open_raise(turn))
    if words != Words() and not (chips and chips_first and not turn.rules.words_beat_chips):
        if later_chips and words == Words("raise") and not turn.rules.two_motion_raise:
            return _string_bet(_by_words(turn, words, out + sum(chips)))
        return _by_words(turn, words, out + sum(chips) + sum(later_chips) if chips else 0)
    if not chips:
        raise Refused("Say what the player said or pushed.")
    together = took_back or out >= turn.bet > turn.in_front
    ruling = _by_chips(turn, [*left_out, *chips] if together else chips, out + sum(chips))
    if words != Words():
        return _prefaced("The chips came before the words, so they decide (TDA 2024 Rule 40)", ruling)
    return _string_bet(ruling) if later_chips else ruling


def _string_bet(ruling: Ruling) -> Ruling:
    return _prefaced("A second motion is a string bet and goes back (TDA 2024 Rule 42)", ruling)


def _prefaced(first: str, ruling: Ruling) -> Ruling:
    return ruled(f"{first}, and {ruling.reason[0].lower()}{ruling.reason[1:]}", *ruling.choices)


def _call(turn: Turn) -> Choice:
    due = min(turn.bet - turn.in_front, turn.stack)
    return choice(f"Call {due:,}" if due else "Check", "call")


def _raise(turn: Turn, total: int, reason: str) -> Ruling:
    """The legal raise nearest to this total."""
    if turn.bounds is None:
        return ruled("The player may not raise here, so it is a call (TDA 2024 Rule 47).", _call(turn))
    least, most = turn.bounds
    if total < least:
        reason = f"{reason[:-1]}, made up to the minimum of {least:,}."
    elif total > most:
        reason = f"{reason[:-1]}, cut to the most allowed, {most:,}."
    return ruled(reason, _raising(turn, min(max(total, least), most)))


def _raising(turn: Turn, total: int) -> Choice:
    deed = "All in for" if total == turn.stack + turn.in_front else "Raise to" if turn.bet else "Bet"
    return choice(f"{deed} {total:,}", "raise", amount=total)


def _open_raise(turn: Turn) -> list[Choice]:
    if turn.bounds is None:
        return []
    least = _raising(turn, turn.bounds[0])
    return [least if len(set(turn.bounds)) == 1 else Choice(f"{least.label} or more", least.move, True)]


def _by_words(turn: Turn, words: Words, pushed: int) -> Ruling:
    owes = turn.bet > turn.in_front
    match words.action:
        case "fold":
            extra = "" if owes else ", even with no bet to face, and may be penalised"
            return ruled(f"A fold binds{extra} (TDA 2024 Rule {40 if owes else 58}).", choice("Fold", "fold"))
        case "check" if owes:
            reason = '"Check" when facing a bet leaves the player a call or a fold (TDA 2024 Rule 55).'
            return ruled(reason, _call(turn), choice("Fold", "fold"))
        case "call" if not owes:
            return ruled('"Call" with no bet to face is a check (TDA 2024 Rule 55).', _call(turn))
        case "check" | "call":
            return ruled(
                f'"{words.action.title()}" binds, whatever is pushed (TDA 2024 Rule 40).', _call(turn)
            )
        case "all in":
            return _raise(turn, turn.stack + turn.in_front, '"All in" binds (TDA 2024 Rule 40).')
        case "pot" if turn.pot_limit and turn.bounds:
            return _raise(turn, turn.bounds[1], '"Pot" is the most that pot limit allows (TDA 2024 Rule 54).')
    if words.amount:
        return _by_named_amount(turn, words)
    if pushed or turn.bounds is None:
        return _raise(turn, pushed, "A declared raise is the amount then pushed (TDA 2024 Rules 42, 44).")
    word, rule = ('"Pot" outside pot limit', "54-D") if words.action == "pot" else ('"Bet" or "raise"', "55")
    return ruled(
        f"{word} binds the player to at least the minimum (TDA 2024 Rule {rule}).", *_open_raise(turn)
    )


def _by_named_amount(turn: Turn, words: Words) -> Ruling:
    total = words.amount
    if total < 100 and 2 * total < turn.raise_size and turn.bounds and total != turn.bounds[1]:
        readings = [total * 10**n for n in range(1, 13) if turn.bounds[0] <= total * 10**n <= turn.bounds[1]]
        if readings:
            meant = max((reading for reading in readings if reading <= turn.pot), default=readings[0])
            reason = "An unclear amount is the highest legal reading that the pot covers, or else the lowest"
            return _raise(turn, meant, f"{reason} (TDA 2024 Rule 57).")
    if words.action:
        return _raise(turn, total, "The amount named with a bet or raise is the total (TDA 2024 Rule 43-B).")
    return _by_amount(turn, total)


def _by_chips(turn: Turn, chips: Sequence[int], total: int) -> Ruling:
    if turn.bet and total >= turn.bet:
        if len(chips) == 1:
            return ruled("One chip in silence is a call, whatever its size (TDA 2024 Rule 44).", _call(turn))
        if total - min(chips) < turn.bet:
            return ruled("Every chip was needed to call, so it is a call (TDA 2024 Rule 45).", _call(turn))
    return _by_amount(turn, total)


def _by_amount(turn: Turn, total: int) -> Ruling:
    """Naming only an amount is the same as pushing it in silence (TDA 2024 Rule 40-C)."""
    if total >= turn.stack + turn.in_front:
        if turn.stack + turn.in_front <= turn.bet:
            return ruled("The player's last chips are a call, all in (TDA 2024 Rule 45).", _call(turn))
        return _raise(turn, total, "The player's last chips are all in (TDA 2024 Rule 45).")
    if not turn.bet:
        return _raise(turn, total, "With no bet to face, the amount put out is the bet (TDA 2024 Rule 44).")
    if total < turn.bet:
        return _undercall(turn, total)
    if 2 * (total - turn.bet) < turn.raise_size:
        return ruled("Less than half a minimum raise on top is a call (TDA 2024 Rule 43).", _call(turn))
    return _raise(turn, total, "Half a minimum raise or more on top is a raise (TDA 2024 Rule 43).")


def _undercall(turn: Turn, total: int) -> Ruling:
    if turn.heads_up or len(turn.bets) == 1 or total <= turn.in_front:
        where = "heads-up" if turn.heads_up else "of the opening bet" if len(turn.bets) == 1 else "like this"
        return ruled(f"An undercall {where} must be made a full call (TDA 2024 Rule 51).", _call(turn))
    meant = [bet for bet in turn.bets if turn.in_front < bet < total][-1:]
    added = [amount - turn.in_front for amount in (total, *meant)]
    folds = [choice(f"Forfeit {amount:,} and fold", "forfeit", amount=amount) for amount in added]
    reason = "After an undercall of a raise, the director picks a full call or a forfeit (TDA 2024 Rule 51)."
    return ruled(reason, _call(turn), *folds)
