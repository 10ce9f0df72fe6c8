"""The house rules, written out from the tournament's settings and levels."""

from itertools import chain

from tourney.cards.games import LIMIT_NAMES, Game, Limit
from tourney.club.own_rules import own_rules
from tourney.floor.model.mixed import in_rotation
from tourney.floor.model.settings import GameChange, Settings, Setup
from tourney.floor.model.structure import Level
from tourney.planning.game_names import rotation_text
from tourney.planning.rotations import rotation_of
from tourney.sheets.blocks import Beside, Facts, Heading, Text
from tourney.sheets.game_rules import other_games
from tourney.sheets.job import Job
from tourney.sheets.pen import Block
from tourney.sheets.prices import price_list
from tourney.sheets.schedule import schedule
from tourney.sheets.sheet import Section, Sheet
from tourney.text import Message, _

_MOST_GAMES_LISTED = 10

Answers = list[tuple[str, str]]

_ANTES = {
    "each": Message("Everyone antes where a level has an ante."),
    "big_blind": Message("The big blind antes for the table where a level has an ante."),
    "button": Message("The button antes for the table where a level has an ante."),
}
_SHOWDOWN = Message(
    "The best high hand of five cards wins, with no wild cards. Cards speak. Suits never break a tie: equal "
    "hands split the pot, and odd chips go to the winners from the button's left."
)
_BOUNTIES = {
    "fixed": Message("A bounty goes to whoever wins the pot with the last chips."),
    "progressive": Message(
        "A bounty goes half in cash and half onto the head of whoever takes the last chips."
    ),
    "mystery": Message("A bounty is an envelope, drawn by whoever wins the pot with the last chips."),
}


def rules(job: Job) -> Sheet:
    state, settings = job.state, job.state.settings
    blocks: list[Block] = [Beside(price_list(state, schedule(state, job.now)), across=2)]
    if own_rules(job.club):
        blocks += [Heading(_("Our own rules")), *map(Text, own_rules(job.club))]
    played = [level for level in state.levels if not level.is_break]
    if settings.games:
        each = (in_rotation(tuple(played), settings.games, game, settings.chips) for game in settings.games)
        played = list(chain(*each))
    holdem = [level for level in played if level.game == "holdem"]
    draw = [level for level in played if level.game == "draw"]
    if holdem:
        blocks += [Heading(_("Texas Hold'em")), Facts(_holdem(settings, holdem))]
    if draw:
        blocks += [Heading(_("Five Card Draw")), Facts(_five_card_draw(settings, draw))]
    others = other_games(settings, played)
    if others:
        blocks += [Heading(_("The games")), Facts([*others, *_stakes_of_others(settings, played)])]
    blocks += [
        Heading(_("At the table")),
        Facts(_conduct(settings)),
        Heading(_("The tournament")),
        Facts([*_rotation(Setup(settings, state.levels)), *_tournament(settings)]),
    ]
    return Sheet(Section(_("House rules"), blocks, one_page=True))


def _stakes_of_others(settings: Settings, played: list[Level]) -> Answers:
    """What the sections on Hold'em and Draw would otherwise have said."""
    others = [level for level in played if level.game not in ("holdem", "draw")]
    answers = [(_("Stakes"), _("Blinds, antes, bring-ins and bets are as on the structure sheet."))]
    for limit in dict.fromkeys(level.limit for level in others if level.limit != "fixed_limit"):
        answers.append((LIMIT_NAMES[limit], _betting(settings, "holdem", limit)))
    return answers


def _rotation(setup: Setup) -> Answers:
    games = rotation_of(setup)
    if not 1 < len(games) <= _MOST_GAMES_LISTED:
        return []
    change: GameChange = "level"
    if setup.settings.games:
        change = setup.settings.games_change
    return [(_("Games"), rotation_text(games, change))]


def _holdem(settings: Settings, levels: list[Level]) -> Answers:
    first = _(
        "Before the flop, the big blind's left; after it, the button's left. Heads-up the button posts "
        "the small blind, and acts first before the flop and last after it."
    )
    return [
        (_("Antes or blinds?"), _blinds(settings, levels)),
        (_("How much may be bet?"), _limits(settings, levels)),
        (_("Who acts first?"), first),
        (_("Who wins?"), str(_SHOWDOWN)),
    ]


def _five_card_draw(settings: Settings, levels: list[Level]) -> Answers:
    if settings.draw_rules == "pagat":
        forced = _(
            "Antes only, from everyone: {ante} at first, rising with the levels. "
            "The level's big blind is not posted, but is the smallest bet.",
            ante=levels[0].ante_without_blinds,
        )
        first = _(
            "The dealer's left. After the draw, whoever made the first bet, or the next who can act. If "
            "all check before the draw, the pot stays and the next dealer deals afresh."
        )
        short = _("The stub is dealt out, and then earlier discards are shuffled.")
    else:
        forced = _blinds(settings, levels)
        first = _("Before the draw, the big blind's left; after it, the first live hand left of the button.")
        short = _("What is left of the stub is shuffled with earlier discards.")
    return [
        (_("Antes or blinds?"), forced),
        (_("How much may be bet?"), _limits(settings, levels)),
        (_("Who acts first?"), first),
        (_("How many cards, and who draws first?"), _cards_drawn(settings)),
        (_("What if the cards run out?"), short + " " + _("Nobody gets their own discard back.")),
        (_("Who wins?"), str(_SHOWDOWN) + " " + _("Any hand may open.")),
    ]


def _cards_drawn(settings: Settings) -> str:
    if settings.draw_most == "4":
        return _("Up to four, once, in turn from the button's left.")
    if settings.draw_most == "5" or (settings.draw_most == "usual" and settings.draw_rules != "pagat"):
        return _("Up to five, once, in turn from the button's left.")
    if settings.draw_four_with_ace:
        return _("Up to three, or four when keeping an ace, once, in turn from the button's left.")
    return _("Up to three, once, in turn from the button's left.")


def _blinds(settings: Settings, levels: list[Level]) -> str:
    sentences = [_("Blinds, {blinds} at first, rising as on the structure sheet.", blinds=levels[0].blinds)]
    kinds = dict.fromkeys(level.ante_kind for level in levels if level.ante)
    sentences += [str(_ANTES[kind]) for kind in kinds]
    if not kinds:
        sentences.append(_("There is no ante."))
    one_pays_for_all = any(kind != "each" for kind in kinds)
    if one_pays_for_all and settings.ante_first:
        sentences.append(_("A player too short for both pays the ante first."))
    elif one_pays_for_all:
        sentences.append(_("A player too short for both pays the blind first."))
    return " ".join(sentences)


def _limits(settings: Settings, levels: list[Level]) -> str:
    """For the levels of one game."""
    limits = dict.fromkeys(level.limit for level in levels)
    game = levels[0].game
    return " ".join(f"{LIMIT_NAMES[limit]}. {_betting(settings, game, limit)}" for limit in limits)


def _betting(settings: Settings, game: Game, limit: Limit) -> str:
    if limit == "no_limit":
        return _(
            "A bet is at least the big blind, and a raise at least the last full bet or raise; "
            "the most is all in."
        )
    if limit == "pot_limit":
        return _(
            "A bet is at least the big blind, and a raise at least the last full bet or raise; "
            "the most is the pot after calling."
        )
    if game == "draw":
        return _(
            "Bets and raises are the big blind, and twice that after the draw; {cap} a round at most.",
            cap=settings.limit_cap,
        )
    return _(
        "Bets and raises are the big blind, and twice that from the turn; {cap} a round at most.",
        cap=settings.limit_cap,
    )


def _conduct(settings: Settings) -> Answers:
    if settings.rule_book == "home":
        book = _("Home rules, and otherwise the Poker TDA's of 2024. The director rules.")
        words = _("Clear words beat chips.")
        raising = _('Say "raise" first, or use one motion.')
    else:
        book = _("The Poker TDA's of 2024. The director rules.")
        words = _("Whichever comes first binds.")
        raising = _("Name the whole amount first, or use one motion.")
    raising += " " + _("One chip in silence is a call. An all-in short of a full raise reopens nothing.")
    return [
        (_("Rule book"), book),
        (_("Words and chips"), words),
        (_("Raising"), raising),
        (_("Out of turn"), _("The action binds unless the bet changes first. A fold always binds.")),
        (_("All in"), _("Once no more betting is possible, every live hand is turned up.")),
    ]


def _tournament(settings: Settings) -> Answers:
    answers = [(_("Levels"), _("New blinds apply from the next hand. The dead button rule applies."))]
    if not settings.counts_only:
        seats = _(
            "Seats are drawn, {seats} to a table. When tables are balanced, the next big blind moves.",
            seats=settings.seats,
        )
        answers.append((_("Seats"), seats))
    ties = _("The larger stack at the start of the hand places higher. Equal stacks share the prizes.")
    answers.append((_("Absence"), _("An absent player posts blinds and antes, and folds.")))
    answers.append((_("Out on one hand"), ties))
    if settings.bounty:
        answers.append((_("Bounties"), _bounties(settings)))
    return answers


def _bounties(settings: Settings) -> str:
    if settings.forfeit_bounty == "champion":
        rest = _("A split pot splits it. That of a forfeited stack goes to the champion.")
    else:
        rest = _("A split pot splits it. That of a forfeited stack goes to its owner.")
    return f"{_BOUNTIES[settings.bounty_kind]} {rest}"
