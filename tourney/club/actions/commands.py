"""The actions as commands: the same words in the command bar, `tourney do` and `Tournament.do`."""

import re
from collections.abc import Callable, Collection
from difflib import get_close_matches

from msgspec import Struct

from tourney.club.actions.asks import Among, PlayerAsk
from tourney.club.actions.call import Call
from tourney.club.actions.catalogue import ACTIONS
from tourney.club.actions.command_words import readers_words
from tourney.club.actions.declaration import Action
from tourney.club.actions.finding import NameFinder
from tourney.club.actions.into_english import foreign_verb, rest_in_english
from tourney.club.actions.night import Night
from tourney.club.actions.phrase import Phrase, quoted
from tourney.errors import Refused
from tourney.floor.actions import seating
from tourney.floor.actions.action import Context
from tourney.floor.model.events import Event
from tourney.floor.model.state import State
from tourney.text import Message, _
from tourney.text.names import search_key, tidy

LONGEST_LINE = 1_000_000

# Translators: each stands for what the director types in a command, as in "out NAME".
_PLACEHOLDERS = {
    "AMOUNT": Message("AMOUNT"),
    "CHIPS": Message("CHIPS"),
    "KEY": Message("KEY"),
    "N": Message("N"),
    "NAME": Message("NAME"),
    "PAYOUTS": Message("TABLE", "table of payouts"),
    "REASON": Message("REASON"),
    "SEATS": Message("SEATS"),
    "STACK": Message("STACK"),
    "TABLE": Message("TABLE"),
    "TEXT": Message("TEXT"),
    "TITLE": Message("TITLE"),
    "VALUE": Message("VALUE"),
}
_BEFORE_A_NAME = ("by", "with", "before", "after")


class Command(Struct, frozen=True):
    action: Action

    @property
    def verb(self) -> str:
        return self.action.name

    @property
    def about(self) -> str:
        return str(self.action.about)

    @property
    def pattern(self) -> str:
        """What follows the verb, the same in every language."""
        if self.action.grammar:
            return self.action.grammar.usage
        return " ".join(ask.usage for ask in self.action.asks if ask.usage)

    @property
    def usage(self) -> str:
        """What follows the English verb, for the reader."""
        return _with_placeholders(self.pattern)

    @property
    def written(self) -> str:
        """The verb and what follows it, in the reader's words."""
        return _with_placeholders(readers_words().written(f"{self.verb} {self.pattern}".strip()))

    @property
    def readers_verbs(self) -> list[str]:
        """The one to show comes first."""
        for english, words in readers_words().commands.items():
            if english.partition(" ")[0] == self.verb:
                return words
        return [self.verb]

    def run(self, call: Call) -> list[Event]:
        if self.action.grammar:
            return self.action.grammar.read(call)
        assert self.action.rule
        answers = {ask.key: ask.take(call) for ask in reversed(self.action.asks)}
        if call.phrase:
            raise call.misuse()
        return self.action.rule.run(call.state, call.ctx, answers)


COMMANDS = {action.name: Command(action) for action in ACTIONS if action.about}
_SPELLINGS = {spelling: each for each in COMMANDS.values() for spelling in each.action.spellings}


def find(verb: str) -> Command | None:
    return COMMANDS.get(verb.lower()) or _SPELLINGS.get(verb.lower())


def named_in(line: str) -> Command | None:
    """The command that the line begins with, in any language."""
    return _split(line)[0]


def in_english(tournament: Night, line: str) -> str:
    """The same command in the English words, with names and free text as they were typed."""
    command, verb, rest, languages = _split(line)
    if command is None:
        return line
    finder = NameFinder(tournament, tournament.state)
    return verb + rest_in_english(finder, command.verb, command.pattern, rest, languages).text


def parse(tournament: Night, line: str, way: str = "") -> tuple[str, Callable[[State, Context], list[Event]]]:
    """Names are looked up when the step runs, against the newest state. For `way`, see `Call`."""
    if len(line) > LONGEST_LINE:
        raise Refused(_("A command can have {most} letters at most.", most=LONGEST_LINE))
    # A pasted column of names is parted by its line breaks, as if by commas.
    parts = [tidy(part) for part in line.splitlines()]
    line = ", ".join(part for part in parts if part)
    command, verb, rest, languages = _split(line)
    if command is None:
        raise _unknown(verb.removesuffix(",").removeprefix("/")[:40])
    if rest and not command.pattern:
        raise Refused(_('"{command}" takes nothing after it.', command=command.readers_verbs[0]))

    def step(state: State, ctx: Context) -> list[Event]:
        english = rest_in_english(
            NameFinder(tournament, state), command.verb, command.pattern, rest, languages
        )
        # The verb of another language may stand for several English words.
        phrase = Phrase((verb + english.text).partition(" ")[2])
        return command.run(Call(tournament, state, ctx, command, phrase, way, english.typed_words))

    return command.verb, step


def completions(tournament: Night, line: str, most: int = 8) -> list[str]:
    """Whole lines that finish the verb or the name being typed."""
    line = line.lstrip()
    if " " not in line or not named_in(line):
        return verbs_beginning(line)[:most]
    english = in_english(tournament, line)
    start, names = _names_to_complete(tournament, english, most)
    if not line.endswith(english[start:]):
        return []
    return [line.removesuffix(english[start:]) + quoted(name) for name in names[:most]]


def _with_placeholders(usage: str) -> str:
    return re.sub("[A-Z]+", lambda word: str(_PLACEHOLDERS.get(word[0], word[0])), usage)


def _split(line: str) -> tuple[Command | None, str, str, tuple[str, ...]]:
    """The command, its English verb, what follows that, and the verb's languages unless it was English."""
    verb, space, rest = line.lstrip().partition(" ")
    command = find(verb.removesuffix(",").removeprefix("/"))
    if command:
        return command, verb, space + rest, ()
    foreign = foreign_verb(line)
    if foreign is None:
        return None, verb, space + rest, ()
    command = find(foreign.english.partition(" ")[0])
    return command, foreign.english, foreign.rest.removeprefix(","), foreign.languages


def _known_verbs() -> list[str]:
    """The reader's come first."""
    readers = (verb for command in COMMANDS.values() for verb in command.readers_verbs)
    return list(dict.fromkeys([*readers, *COMMANDS]))


def verbs_beginning(typed: str) -> list[str]:
    key = search_key(typed)
    if not key:
        return []
    if typed.endswith(" "):
        key += " "
    return [f"{verb} " for verb in _known_verbs() if search_key(verb).startswith(key)]


def _names_to_complete(tournament: Night, line: str, most: int) -> tuple[int, list[str]]:
    """Where the name being typed begins in an English line, and the names that it may be."""
    verb = line.partition(" ")[0]
    command = find(verb)
    if command is None or "NAME" not in command.pattern:
        return 0, []
    start, among = _name_being_typed(command.action, line)
    new_people = command.action.grammar and command.action.grammar.new_people
    after_and = _after_last_and(line, start)
    # "and" may be part of a name.
    if (
        after_and > start
        and not new_people
        and not _registered(tournament, search_key(line[start:]), 1, among)
    ):
        start = after_and
    typed = search_key(line[start:].removeprefix('"'))
    if not typed:
        return 0, []
    if new_people:
        names = _not_registered(tournament, typed, most)
    elif among == "table" or command.verb == "credit":
        names = _registered(tournament, typed, most, among, _at_the_table(tournament, line[:start]))
    else:
        names = _registered(tournament, typed, most, among)
    return start, names


def _unknown(verb: str) -> Refused:
    if not verb:
        return Refused(_("Type a command."))
    close = get_close_matches(verb.lower(), _known_verbs(), n=1)
    if close:
        return Refused(
            _('There is no command "{typed}"; did you mean "{command}"?', typed=verb, command=close[0])
        )
    return Refused(_('There is no command "{typed}".', typed=verb))


def _name_being_typed(action: Action, line: str) -> tuple[int, Among]:
    """Where it begins in the line, and whom the action asks for there."""
    asked = {ask.word: ask.among for ask in action.asks if isinstance(ask, PlayerAsk)}
    words = "|".join(re.escape(word) for word in (*_BEFORE_A_NAME, *asked) if word)
    start, among = 0, asked.get("", "playing")
    for match in re.finditer(rf"^\S+ +|, *| (?P<word>{words}) +", line, re.IGNORECASE):
        start = match.end()
        if match["word"]:
            among = asked.get(match["word"].lower(), "playing")
    return start, among


def _after_last_and(line: str, start: int) -> int:
    ends = [match.end() for match in re.finditer(r"(?<!\S)and +", line, re.IGNORECASE)]
    return max([start, *ends])


def _at_the_table(tournament: Night, line: str) -> set[int]:
    """Those who sit with the players that the line names first."""
    finder = NameFinder(tournament, tournament.state)
    losers, _rest = Phrase(line)[1:].split("by", "to")
    found = []
    for part in losers.around(","):
        for name in part.around("and"):
            fits = finder.fitting(name.text)
            if not fits and len(name) > 1:
                fits = finder.fitting(name[:-1].text)  # a stack may follow the name
            found += fits[:1]
    return seating.table_mates(tournament.state, found)


def _not_registered(tournament: Night, typed: str, most: int) -> list[str]:
    state, roster = tournament.state, tournament.club.roster
    people = roster.starting_with(typed, most + len(state.latest))
    return [
        roster.names[each.id] for each in people if state.latest.keys().isdisjoint(roster.ids_of(each.id))
    ]


def _registered(
    tournament: Night, typed: str, most: int, among: Among, first: Collection[int] = ()
) -> list[str]:
    """The entries `first`, then those whom the action is likely for, then names that begin as typed."""
    state, word = tournament.state, f" {typed}"
    found = []
    for player, name in tournament.searchable().names.items():
        if word in name:
            entry = state.latest[player]
            unlikely = (entry in state.playing) == (among == "out")
            found.append((entry not in first, unlikely, not name.startswith(word), name, player))
    return list(dict.fromkeys(state.player_name(each[-1]) for each in sorted(found)[:most]))
