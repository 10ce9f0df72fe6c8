"""Writes a hand as PHH. What the format has no notation for goes in user fields and commentary."""

import json
from collections.abc import Iterable, Iterator, Mapping
from datetime import time
from decimal import Decimal
from typing import Any

from tourney.cards.deck import UNKNOWN, Cards
from tourney.hands.hand import Hand
from tourney.hands.phh.actions import RULINGS
from tourney.hands.phh.fields import CODES, SWITCHES, amount_of
from tourney.hands.setup import Setup, antes_of, blinds_of
from tourney.hands.state import Entry, Player
from tourney.hands.story import line, street_cards
from tourney.text.language import ENGLISH, reading_in
from tourney.text.names import tidy

_CODE_OF = {game: code for code, game in CODES.items()}


def is_standard(setup: Setup) -> bool:
    """Whether other programs know this game's code. Only tourney reads the rest."""
    return _CODE_OF[setup.game, setup.limit] in ("NT", "FT")


def write_phh(hand: Hand, extra: Mapping[str, Any] | None = None) -> str:
    """One hand, finished or not, with every known card. `extra` adds fields such as `event` and `table`."""
    with reading_in(ENGLISH):  # a history is the same whoever writes it
        actions, rulings = _actions(hand)
        names = [hand.name(seat) for seat in hand.seats]
    fields = _stakes(hand) | {"actions": actions, "seats": list(hand.seats)}
    if hand.setup.names:
        fields["players"] = names
    if hand.finished:
        fields["finishing_stacks"] = _amounts(hand, hand.stacks.values())
    fields |= _house_fields(hand)
    if rulings:
        fields["_rulings"] = rulings
    if extra:
        fields.update(extra)
    return "".join(f"{key} = {_toml(value)}\n" for key, value in fields.items())


def write_phhs(histories: Iterable[str]) -> str:
    """Joins what `write_phh` wrote into one `.phhs` text."""
    return "\n".join(f"[{number}]\n{history}" for number, history in enumerate(histories, 1))


def _amounts(hand: Hand, amounts: Iterable[int]) -> list[int | Decimal | None]:
    return [amount_of(amount, hand.setup.decimals) for amount in amounts]


def _stakes(hand: Hand) -> dict[str, Any]:
    """Blinds as they were due; one player's ante for the table as it was paid."""
    setup = hand.setup
    each = setup.ante_kind == "each"
    if each or setup.antes:
        antes = antes_of(setup)
    elif hand.ending == "void":  # the antes went back, so they are posted afresh
        antes = tuple(player.ante for player in Hand(setup).players)
    else:
        antes = tuple(player.ante for player in hand.players)
    blinds = blinds_of(setup)
    if len(hand.players) == 2:  # written small blind first, although p1 has the big blind
        antes, blinds = antes[::-1], blinds[::-1]
    small = setup.min_bet or setup.big_blind
    sizes = {"min_bet": small}
    if setup.limit == "fixed_limit":
        sizes = {"small_bet": small, "big_bet": setup.big_bet or 2 * small}
    return {
        "variant": _CODE_OF[setup.game, setup.limit],
        "ante_trimming_status": each,
        "antes": _amounts(hand, antes),
        "blinds_or_straddles": _amounts(hand, blinds),
        **dict(zip(sizes, _amounts(hand, sizes.values()), strict=True)),
        "starting_stacks": _amounts(hand, (setup.stacks[seat] for seat in hand.seats)),
    }


def _house_fields(hand: Hand) -> dict[str, Any]:
    setup, rules = hand.setup, hand.setup.rules
    fields: dict[str, Any] = {f"_{switch}": True for switch in SWITCHES if getattr(rules, switch)}
    if setup.game == "draw":
        fields["_draw_rules"] = rules.draw_rules
    if setup.limit == "fixed_limit":
        fields["_bet_cap"] = rules.bet_cap
        if setup.last_two:
            fields["_bet_cap"] = 0
    if setup.smallest_chip != 1:
        fields["_smallest_chip"] = amount_of(setup.smallest_chip, setup.decimals)
    if setup.carried_pot:
        fields["_carried_pot"] = amount_of(setup.carried_pot, setup.decimals)
    if setup.big_blind and 0 in blinds_of(setup)[:2]:
        fields["_small_blind"] = amount_of(setup.small_blind, setup.decimals)
    absent = [player.position + 1 for player in hand.players if player.seat in setup.absent]
    if absent:
        fields["_absent"] = absent
    return fields


def _actions(hand: Hand) -> tuple[list[str], list[dict[str, Any]]]:
    actions = [f"d dh p{p.position + 1} {''.join(_dealt(hand, p))}" for p in hand.players]
    rulings, to_draw = [], len(hand.draws)
    for entry in hand.log:
        deed = entry[0]
        if deed in RULINGS:
            rulings.append(_ruling(hand, entry, len(actions) + 1))
        action = _action(hand, entry)
        if action:
            actions.append(action)
        if deed == "discard":
            to_draw -= 1
            if not to_draw:
                actions += _replacements(hand)
    return actions, rulings


def _dealt(hand: Hand, player: Player) -> Cards:
    if player.seat in hand.draws:
        return hand.draws[player.seat].dealt
    return player.cards


def _replacements(hand: Hand) -> Iterator[str]:
    """A card given for an exposed one may come from a later reshuffle, so it waits for the showdown."""
    late = {seat for deed, seat, *_ in hand.log if deed == "exposed" and hand.reshuffled}
    for seat, draw in hand.draws.items():
        player, count = hand.seats[seat], len(draw.discards)
        cards = [card for card in player.cards if card not in draw.kept]
        told = UNKNOWN not in draw.kept and len(cards) == count and seat not in late
        if not told:
            cards = [UNKNOWN] * count
        if count:
            yield f"d dh p{player.position + 1} {''.join(cards)}"


def _action(hand: Hand, entry: Entry) -> str:
    deed, seat, amount, _ = entry
    who = "d"
    if seat:
        who = f"p{hand.seats[seat].position + 1}"
    match deed:
        case "fold":
            return f"{who} f"
        case "check" | "call":
            return f"{who} cc"
        case "bet" | "raise":
            return f"{who} cbr {_toml(amount_of(amount, hand.setup.decimals))}"
        case "deal":
            return f"d db {''.join(street_cards(hand, amount))}"
        case "discard":
            return f"{who} sd {''.join(hand.draws[seat].discards)}".rstrip()
        case "show" if UNKNOWN in hand.seats[seat].cards:
            return ""
        case "show":
            return f"{who} sm {''.join(hand.seats[seat].cards)}"
        case "muck":
            return f"{who} sm"
        case "return" | "allow" | "forfeit":
            return ""
        case "award":
            return "# The winner is named"
    return f"# {tidy(line(hand, entry))}"


def _ruling(hand: Hand, entry: Entry, number: int) -> dict[str, Any]:
    deed, seat, amount, detail = entry
    ruling: dict[str, Any] = {"action": number, "kind": deed}
    if deed == "award":
        ruling["players"] = [hand.seats[winner].position + 1 for winner in detail]
        ruling["pot"] = amount
        return ruling
    if seat:
        ruling["players"] = [hand.seats[seat].position + 1]
    if amount:
        ruling["amount"] = amount_of(amount, hand.setup.decimals)
    return ruling


def _toml(value: Any) -> str:
    match value:
        case str() if value.isprintable() and "'" not in value:
            return f"'{value}'"
        case str():
            return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
        case bool():
            return str(value).lower()
        case list() | tuple():
            return f"[{', '.join(map(_toml, value))}]"
        case dict():
            return f"{{{', '.join(f'{key} = {_toml(item)}' for key, item in value.items())}}}"
        case Decimal():
            return f"{value:f}"
        case int() | time():
            return str(value)
        case None:
            return "inf"
    raise TypeError(f"PHH has no way to write {value!r}")
