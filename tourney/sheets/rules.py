"""The house rules, written out from the tournament's settings and levels."""

from tourney.cards.games import LIMIT_NAMES
from tourney.floor.model.settings import Settings
from tourney.floor.model.state import State
from tourney.floor.model.structure import Level
from tourney.sheets.blocks import Beside, Facts, Heading
from tourney.sheets.job import Job
from tourney.sheets.pen import Block
from tourney.sheets.prices import price_list
from tourney.sheets.schedule import schedule
from tourney.sheets.sheet import Section, Sheet

Answers = list[tuple[str, str]]

_ANTES = {
    "each": "Everyone antes",
    "big_blind": "The big blind antes for the table",
    "button": "The button antes for the table",
}
_SHOWDOWN = (
    "The best high hand of five cards wins, with no wild cards. Cards speak. Suits never break a tie: equal "
    "hands split the pot, and odd chips go to the winners from the button's left."
)


def rules(job: Job) -> Sheet:
    state = job.state
    blocks: list[Block] = [Beside(price_list(state, schedule(state, job.now)), across=2)]
    for game, title, answers in (("holdem", "Texas Hold'em", _holdem), ("draw", "Five Card Draw", _draw)):
        if levels := [level for level in state.levels if not level.is_break and level.game == game]:
            blocks += [Heading(title), Facts(answers(state.settings, levels))]
    blocks += [
        Heading("At the table"),
        Facts(_conduct(state.settings)),
        Heading("The tournament"),
        Facts(_floor(state)),
    ]
    return Sheet(Section("House rules", blocks, one_page=True))


def _holdem(settings: Settings, levels: list[Level]) -> Answers:
    return [
        ("Antes or blinds?", _blinds(settings, levels)),
        ("How much may be bet?", _limits(settings, levels, "from the turn")),
        (
            "Who acts first?",
            "Before the flop, the big blind's left; after it, the button's left. Heads-up the button posts "
            "the small blind, and acts first before the flop and last after it.",
        ),
        ("Who wins?", _SHOWDOWN),
    ]


def _draw(settings: Settings, levels: list[Level]) -> Answers:
    if settings.draw_rules == "pagat":
        forced = _pagat_antes(levels[0])
        first = (
            "The dealer's left. After the draw, whoever made the first bet, or the next who can act. If "
            "all check before the draw, the pot stays and the next dealer deals afresh."
        )
        most = "three, or four when keeping an ace" if settings.draw_four_with_ace else "three"
        short = "The stub is dealt out, and then earlier discards are shuffled."
    else:
        forced, most = _blinds(settings, levels), "five"
        first = "Before the draw, the big blind's left; after it, the first live hand left of the button."
        short = "What is left of the stub is shuffled with earlier discards."
    return [
        ("Antes or blinds?", forced),
        ("How much may be bet?", _limits(settings, levels, "after the draw")),
        ("Who acts first?", first),
        ("How many cards, and who draws first?", f"Up to {most}, once, in turn from the button's left."),
        ("What if the cards run out?", f"{short} Nobody gets their own discard back."),
        ("Who wins?", f"{_SHOWDOWN} Any hand may open."),
    ]


def _pagat_antes(level: Level) -> str:
    return (
        f"Antes only, from everyone: {level.ante_without_blinds:,} at first, rising with the levels. "
        "The level's big blind is not posted, but is the smallest bet."
    )


def _blinds(settings: Settings, levels: list[Level]) -> str:
    text = f"Blinds, {levels[0].blinds} at first, rising as on the structure sheet."
    kinds = dict.fromkeys(level.ante_kind for level in levels if level.ante)
    text += "".join(f" {_ANTES[kind]} where a level has an ante." for kind in kinds) or " There is no ante."
    if kinds.keys() - {"each"}:
        text += f" A player too short for both pays the {'ante' if settings.ante_first else 'blind'} first."
    return text


def _limits(settings: Settings, levels: list[Level], big_bet: str) -> str:
    least = "A bet is at least the big blind, and a raise at least the last full bet or raise"
    meaning = {
        "no_limit": f"{least}; the most is all in.",
        "pot_limit": f"{least}; the most is the pot after calling.",
        "fixed_limit": f"Bets and raises are the big blind, and twice that {big_bet}; "
        f"{settings.limit_cap} a round at most.",
    }
    return " ".join(
        f"{LIMIT_NAMES[limit]}. {meaning[limit]}" for limit in dict.fromkeys(each.limit for each in levels)
    )


def _conduct(settings: Settings) -> Answers:
    home = settings.rule_book == "home"
    return [
        (
            "Rule book",
            f"{'Home rules, and otherwise the' if home else 'The'} Poker TDA's of 2024. The director rules.",
        ),
        ("Words and chips", "Clear words beat chips." if home else "Whichever comes first binds."),
        (
            "Raising",
            (
                'Say "raise" first, or use one motion.'
                if home
                else "Name the whole amount first, or use one motion."
            )
            + " One chip in silence is a call. An all-in short of a full raise reopens nothing.",
        ),
        ("Out of turn", "The action binds unless the bet changes first. A fold always binds."),
        ("All in", "Once no more betting is possible, every live hand is turned up."),
    ]


def _floor(state: State) -> Answers:
    settings = state.settings
    bounty = {
        "fixed": "goes to whoever wins the pot with the last chips",
        "progressive": "goes half in cash and half onto the head of whoever takes the last chips",
        "mystery": "is an envelope, drawn by whoever wins the pot with the last chips",
    }[settings.bounty_kind]
    taker = "the champion" if settings.forfeit_bounty == "champion" else "its owner"
    forfeit = f"That of a forfeited stack goes to {taker}."
    seats = (
        f"Seats are drawn, {settings.seats} to a table. When tables are balanced, the next big blind moves."
    )
    return [
        (
            "Levels",
            "New blinds apply from the next hand. The dead button rule applies.",
        ),
        ("Seats", "" if settings.counts_only else seats),
        ("Absence", "An absent player posts blinds and antes, and folds."),
        (
            "Out on one hand",
            "The larger stack at the start of the hand places higher. Equal stacks share the prizes.",
        ),
        ("Bounties", f"A bounty {bounty}. A split pot splits it. {forfeit}" if settings.bounty else ""),
    ]
