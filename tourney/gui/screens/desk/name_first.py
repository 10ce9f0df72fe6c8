"""Reads what happened as people write it, with the name first: "Ana is out", "Marcia paid pix"."""

import re
from functools import partial

from tourney.club.actions import commands
from tourney.club.actions.catalogue import in_menu
from tourney.club.actions.command_words import readers_words
from tourney.club.actions.finding import NameFinder
from tourney.club.actions.into_english import Verb, foreign_verb
from tourney.club.actions.money import COLLECT
from tourney.club.actions.payment_words import LINKS, TRANSFER_SERVICES
from tourney.club.actions.players import OUT, REGISTER
from tourney.club.tournament import Step, Tournament
from tourney.floor.actions import payments
from tourney.floor.model.records import METHODS
from tourney.text.language import current_language
from tourney.text.names import search_key

_LONGEST_NAME = 8
"""In words."""
_FILLERS = {"is", "are", "was", "has", "have", "just", "got", "went", "wants", "took", "a", "an"}
_FILLERS |= {"fez", "foi", "deu", "um", "hizo", "fue", "una"}
_ARTICLES = {"o", "a", "der", "die"}
"""As in "o Marcão caiu"."""
_VERBS = {
    "busted": "out",
    "busts": "out",
    "rebuys": "rebuy",
    "rebought": "rebuy",
    "re-buy": "rebuy",
    "reenters": "reenter",
    "re-enters": "reenter",
    "re-entered": "reenter",
    "pays": "paid",
    "no-show": "withdraw",
}
_ARRIVED = {"arrived", "here", "came", "turned up", "showed up", "joined", "joins"}
_KNOCKOUT = re.compile(
    r"(?P<winner>.+?) (?:(?:has|just) )*"
    r"(?:(?:knock(?:ed|s)|took|hat) (?P<before_out>.+) (?:out|rausgeworfen|eliminiert)"
    r"|(?:knock(?:ed|s) out|took out|busted|eliminated|(?:sac|elimin)[oó] a|(?:eliminou|tirou)(?: [oa])?)"
    r" (?P<loser>.+))"
)
_TRANSFERS = "|".join(["transfer", *TRANSFER_SERVICES])
_LINK = f"(?:(?:{'|'.join(LINKS)}) +)?"


def with_plain_payment(line: str) -> str:
    """A closing "paid with pix" becomes "paid transfer"."""
    line = re.sub(rf"\bpaid +{_LINK}(?:{_TRANSFERS}) *$", "paid transfer", line, flags=re.IGNORECASE)
    return re.sub(rf"\bpaid +{_LINK}(cash|card) *$", r"paid \1", line, flags=re.IGNORECASE)


def in_readers_words(tournament: Tournament, typed: str) -> bool:
    """Whether it begins with a command of the reader's language. "Mesa Lopez" is a name, even so."""
    verb = _readers_verb(typed)
    if verb is None or tournament.club.roster.starting_with(search_key(typed), 1):
        return False
    if not typed.istitle():
        return True
    about_a_player = verb.rest.strip() and NameFinder(tournament, tournament.state).fitting(verb.rest.strip())
    return bool(about_a_player) or tournament.preview(typed).refusal is None


def what_may_happen() -> str:
    """Examples of the words that may follow a name."""
    words = readers_words()
    return ", ".join([words.written("out"), words.written("rebuy"), words.words.get("paid", ["paid"])[0]])


def _readers_verb(typed: str) -> Verb | None:
    verb = foreign_verb(typed)
    if verb and current_language().code in verb.languages:
        return verb
    return None


def _readers_verb_first(name: str, said: str) -> str:
    """As in "Ana caiu". With a capital it is more likely a surname."""
    verb = _readers_verb(said)
    if verb is None or not said[:1].islower():
        return ""
    command = commands.find(verb.english)
    if command is None or "NAME" not in command.pattern:
        return ""
    return f"{said.removesuffix(verb.rest)} {name}{verb.rest}"


def as_command(tournament: Tournament, typed: str) -> str:
    """The same with the command's word first, or nothing if no such word follows a name."""
    words, finder = typed.split(), NameFinder(tournament, tournament.state)
    if len(words) > 2 and words[0].lower() in _ARTICLES and not finder.fitting(" ".join(words[:2])):
        words = words[1:]
    knockout = _KNOCKOUT.fullmatch(" ".join(words[: 3 * _LONGEST_NAME]))
    if knockout and finder.fitting(knockout["winner"]):
        loser = knockout["before_out"] or knockout["loser"]
        if finder.fitting(loser):
            return f"{OUT.name} {loser} by {knockout['winner']}"
    for count in range(1, min(len(words), _LONGEST_NAME + 1)):
        name, rest = " ".join(words[:count]), words[count:]
        while len(rest) > 1 and rest[0].lower() in _FILLERS:
            rest = rest[1:]
        verb = _VERBS.get(rest[0].lower(), rest[0].lower())
        command = commands.find(verb)
        turned = _readers_verb_first(name, " ".join(rest))
        if " ".join(rest) in _ARRIVED:
            return f"{REGISTER.name} {name}"
        if command is None and turned and (finder.fitting(name) or _registers(turned)):
            return turned
        if command is None or command.action is REGISTER or "NAME" not in command.pattern:
            continue
        # Of a stranger, "Mia paid" is a registration and "Mia Credit" a name, but "Mia out" is a slip.
        if not finder.fitting(name) and (command.action is COLLECT or not rest[0].islower()):
            continue
        _verb, _space, details = with_plain_payment(" ".join([verb, *rest[1:]])).partition(" ")
        return f"{command.verb} {name} {details}".strip()
    return ""


def _registers(line: str) -> bool:
    command = commands.named_in(line)
    return command is not None and command.action is REGISTER


def player_named_first(tournament: Tournament, typed: str) -> str:
    """The player of tonight whose whole name begins the text and is followed by more words."""
    words, finder = typed.split(), NameFinder(tournament, tournament.state)
    for count in reversed(range(1, min(len(words), _LONGEST_NAME + 1))):
        for entry in finder.exactly(" ".join(words[:count]).rstrip(",:")):
            return tournament.state.name_of(entry)
    return ""


def other_way_paid(tournament: Tournament, line: str) -> Step | None:
    """Of someone who owes nothing, "collect Ana transfer" corrects how the last payment was made."""
    verb, _space, rest = line.partition(" ")
    name, _space, way = rest.rpartition(" ")
    if verb != COLLECT.name or not name:
        return None
    state = tournament.state
    found = NameFinder(tournament, state).fitting(name)
    offered = {action.name for action, item in in_menu("money") if item.shown and item.shown(state, found)}
    for method in METHODS:
        if method == way.lower() and f"{method}-instead" in offered:
            return partial(payments.change_method, entry=found[0], method=method)
    return None
