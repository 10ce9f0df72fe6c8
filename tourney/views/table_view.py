"""A table in any game, worded, as the whole room may see it. Only a viewer's own cards are ever added."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tourney.cards.deck import RANKS, UNKNOWN, Cards
from tourney.cards.games import GAMES, game_name
from tourney.club.play import fairness
from tourney.club.play.table import Current, TablePlay
from tourney.floor.figures import button
from tourney.floor.model.state import State, Table
from tourney.hands import story, winners
from tourney.hands.hand import Hand
from tourney.hands.pot_words import pot_title
from tourney.hands.reasons import because
from tourney.hands.state import Phase, Player
from tourney.text import Message, _, number_text, signed_text
from tourney.views import draw_words, showdown_words
from tourney.views.player_words import requests_at

_DEEDS = {
    "fold": Message("Fold", "poker move"),
    "check": Message("Check", "poker move"),
    "call": Message("Call", "poker move"),
    "bet": Message("Bet", "poker move"),
    "raise": Message("Raise", "poker move"),
    "bring_in": Message("Bring-in"),
    "muck": Message("Muck", "poker move"),
    "kill": Message("Dead hand"),
}
_SITTING_OUT = Message("Sitting out")


class Chair(Struct, frozen=True):
    seat: int
    entry: int
    name: str
    stack: int
    stack_text: str
    """The chips behind, or "All in"."""
    says: str = ""
    """Their last action in this round, the hand that they show, or why they have no cards."""
    bet: int = 0
    bet_text: str = ""
    """The bet in front of them; once the hand is over, what they won."""
    won: int = 0
    cards: Cards = ()
    """`??` for each that is face down; none once the hand is dead. Stud's are in the order dealt."""
    up_cards: Cards = ()
    live: bool = False
    all_in: bool = False
    away: bool = False
    drew: str = ""
    """Their draw, which stays through the betting that follows it."""


class PotView(Struct, frozen=True):
    title: str
    chips: int
    text: str


class TableView(Struct, frozen=True):
    table: int
    title: str
    chairs: tuple[Chair, ...]
    """By seat: all who sit here now, and anyone who has left since showing a hand in the last one."""
    size: int
    """How many seats the table has."""
    button: int = 0
    """Its seat, which may be empty; 0 in stud."""
    phase: Phase | Literal["waiting"] = "waiting"
    number: int = 0
    turn: int = 0
    """Rises with every change in the hand."""
    caption: str = ""
    """`Hand 12 · No-limit Hold'em`."""
    stage: str = ""
    """`Draw 2 of 3`."""
    dealt: bool = False
    """By the app. With real cards, most are `??`."""
    board: Cards = ()
    board_size: int = 0
    pot: int = 0
    """With the bets of this round."""
    pot_text: str = ""
    pots: tuple[PotView, ...] = ()
    """Only where there is a side pot."""
    to_act: int | None = None
    deadline: int | None = None
    """The time at which the player to act runs out of the `seconds` allowed."""
    seconds: int = 0
    prompt: str = ""
    results: tuple[str, ...] = ()
    winning_cards: Cards = ()
    """Those that play in a hand that won at the showdown, high or low, board cards too."""
    high_cards: Cards = ()
    low_cards: Cards = ()
    """Those of them that play for each half; `low_cards` only where a low won one."""
    explanations: tuple[str, ...] = ()
    """At a showdown: the hand to beat, and then the rules that decided it."""
    ruling: str = ""
    """What the director has done that all must see."""
    requests: str = ""
    """Who at this table waits to buy chips."""


def table_view(play: TablePlay, viewer: int | None = None) -> TableView | None:
    """The hand being played, or else the last. `viewer` is an entry. None if the app does not run it."""
    state, table, current = play.tournament.state, play.table, play.current
    if table is None or table.mode == "off":
        return None
    requests = requests_at(state, play.tournament.club.now(), table.number)
    if current is None:
        return replace(between_hands(state, table), requests=requests)
    view, due = replace(hand_at_table(state, table, current, viewer), requests=requests), play.deadline
    if due:
        return replace(view, deadline=due.at, seconds=due.seconds)
    return view


def hand_at_table(state: State, table: Table, current: Current, viewer: int | None) -> TableView:
    hand = current.hand
    game, pot = GAMES[hand.setup.game], _in_the_middle(hand)
    high, low = (showdown_words.cards_that_win(hand, half) for half in (0, 1))
    button_seat = hand.setup.button
    if hand.variant.up_cards:
        button_seat = 0
    return TableView(
        table=table.number,
        title=table.title,
        chairs=_chairs(state, table, current, viewer),
        size=max(table.layout.size, *hand.seats),
        button=button_seat,
        phase=hand.phase,
        number=current.record.number,
        turn=current.record.turn,
        caption=hand_caption(current.record.number, hand),
        stage=draw_words.draw_stage(hand),
        dealt=bool(hand.setup.deck),
        board=hand.board,
        board_size=max(game.board_cards, len(hand.board)),
        pot=pot,
        pot_text=_("Pot {chips}", chips=pot),
        pots=_side_pots(hand),
        to_act=hand.to_act,
        prompt=story.prompt(hand),
        results=results(current),
        winning_cards=tuple(dict.fromkeys(high + low)),
        high_cards=high,
        low_cards=low,
        explanations=_explanations(current),
        ruling=_ruling(current) or _called_off(table),
    )


def between_hands(state: State, table: Table) -> TableView:
    positions, button_seat = button.next_hand(table), 0
    if positions:
        button_seat = positions.button
    return TableView(
        table=table.number,
        title=table.title,
        chairs=tuple(_without_cards(state, seat, entry) for seat, entry in sorted(table.players.items())),
        size=table.layout.size,
        button=button_seat,
        dealt=table.mode == "dealt",
        ruling=_called_off(table),
    )


def hand_caption(number: int, hand: Hand) -> str:
    game = game_name(hand.setup.game, hand.setup.limit)
    return _("Hand {number} · {game}", number=str(number), game=game)


def results(current: Current) -> tuple[str, ...]:
    if current.hand.ending == "void":
        return (_("The hand is void, and all bets go back"),)
    if current.settled:
        return tuple(story.results(current.hand))
    return ()


def _explanations(current: Current) -> tuple[str, ...]:
    if current.settled:
        return showdown_words.deciding_rules(current.hand)
    return tuple(filter(None, [showdown_words.to_beat(current.hand)]))


def in_order(hand: Hand, cards: Cards) -> Cards:
    """Sets first, then from the top down, as a player would hold them. Stud's stay as they were dealt."""
    if hand.variant.up_cards:
        return cards
    ranks, order = [card[0] for card in cards], RANKS
    if hand.variant.rankings[0].key == "badugi":
        order = "A" + RANKS
    return tuple(sorted(cards, key=lambda card: (-ranks.count(card[0]), -order.find(card[0]), card)))


def _in_the_middle(hand: Hand) -> int:
    if hand.awards:
        return sum(award.pot.amount for award in hand.awards)
    return hand.dead_money + sum(player.put_in + player.bet for player in hand.players)


def _side_pots(hand: Hand) -> tuple[PotView, ...]:
    pots = hand.pots
    if len(pots) < 2:
        return ()
    return tuple(
        PotView(pot_title(number, len(pots)), pot.amount, number_text(pot.amount))
        for number, pot in enumerate(pots)
    )


def _ruling(current: Current) -> str:
    if current.result_undone:
        return _(
            "The director has taken back the result of hand {number}.", number=str(current.record.number)
        )
    if fairness.went_back(current.hand):
        return _("Ruling: the hand went back after cards were seen, and the deck was shuffled again.")
    if fairness.was_reopened(current.hand):
        return _("Ruling: {reason}", reason=because("reopened"))
    return ""


def _called_off(table: Table) -> str:
    if table.called_off:
        return _(
            "Ruling: hand {number} was called off, and all bets went back.", number=str(table.called_off)
        )
    return ""


def _chairs(state: State, table: Table, current: Current, viewer: int | None) -> tuple[Chair, ...]:
    chairs = {seat: _without_cards(state, seat, entry) for seat, entry in table.players.items()}
    for player in current.hand.players:
        entry = current.record.opening.entries[player.seat]
        has_left = player.seat not in chairs and (player.shown or entry == viewer)
        if entry in state.entries and (has_left or table.players.get(player.seat) == entry):
            chairs[player.seat] = _with_cards(state, current, player, entry, entry == viewer)
    return tuple(chair for _seat, chair in sorted(chairs.items()))


def _without_cards(state: State, seat: int, entry: int) -> Chair:
    known = state.entries[entry]
    stack = number_text(known.chips)
    if known.unsure:
        stack = _("not counted")
    says = _why_away(state, entry)
    return Chair(seat, entry, state.name_of(entry), known.chips, stack, says, away=bool(says))


def _why_away(state: State, entry: int) -> str:
    if state.entries[entry].penalty_hands:
        return _("Penalty")
    if state.entries[entry].absent:
        return str(_SITTING_OUT)
    return ""


def _with_cards(state: State, current: Current, player: Player, entry: int, own: bool) -> Chair:
    hand = current.hand
    won = sum(award.shares.get(player.seat, 0) for award in hand.awards)
    stack, bet, bet_text = player.stack, 0, ""
    if current.settled:
        stack = state.entries[entry].chips
    elif hand.finished:  # its result has been undone, so the pot is back in the middle
        stack, won = stack - won, 0
    else:
        bet = player.bet
    if won:
        bet_text = signed_text(won)
    elif bet:
        bet_text = number_text(bet)
    all_in = player.live and not stack and not current.settled
    stack_text = number_text(stack)
    if all_in:
        stack_text = _("All in")
    elif entry in state.out:
        stack, stack_text = 0, _("Out")
    cards: Cards = ()
    if own:
        cards = player.cards
    elif player.live:
        cards = fairness.cards_in_view(hand, player)
    away, says = _why_away(state, entry), _says(hand, player)
    if away and not (player.live and says):
        says = away
    return Chair(
        seat=player.seat,
        entry=entry,
        name=state.name_of(entry),
        stack=stack,
        stack_text=stack_text,
        says=says,
        bet=bet,
        bet_text=bet_text,
        won=won,
        cards=in_order(hand, cards),
        up_cards=tuple(card for card in hand.up_cards(player) if card in cards and card != UNKNOWN),
        live=player.live,
        all_in=all_in,
        away=bool(away),
        drew=draw_words.drew(hand, player.seat),
    )


def _says(hand: Hand, player: Player) -> str:
    if player.live and player.shown:
        return _shown_hand(hand, player)
    if player.live and hand.finished:
        return ""
    for deed, seat, _amount, _detail in reversed(hand.log):
        if deed == "deal" and player.live:
            break
        if seat == player.seat and deed == "discard":
            return draw_words.drew(hand, seat)
        if seat == player.seat and deed in _DEEDS and hand.to_act != seat:
            return str(_DEEDS[deed])
    return ""


def _shown_hand(hand: Hand, player: Player) -> str:
    if player.seat in winners.worths(hand):
        return showdown_words.best_hands(hand, (player.seat,))
    return ""
