"""The actions as commands: the same words in the command bar, `tourney do` and `Tournament.do`."""

import re
from collections.abc import Callable, Collection
from difflib import get_close_matches

from msgspec import Struct

from tourney.club.actions.asks import Among, PlayerAsk
from tourney.club.actions.call import Call
from tourney.club.actions.catalogue import ACTIONS
from tourney.club.actions.declaration import Action
from tourney.club.actions.finding import NameFinder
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
        """What follows the verb, for the reader."""
        return re.sub("[A-Z]+", lambda word: str(_PLACEHOLDERS.get(word[0], word[0])), self.pattern)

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


def parse(tournament: Night, line: str) -> tuple[str, Callable[[State, Context], list[Event]]]:
    """Names are looked up when the step runs, against the newest state."""
    if len(line) > LONGEST_LINE:
        raise Refused(_("A command can have {most} letters at most.", most=LONGEST_LINE))
    # A pasted column of names is parted by its line breaks, as if by commas.
    parts = [tidy(part) for part in line.splitlines()]
    verb, _space, rest = ", ".join(part for part in parts if part).partition(" ")
    verb = verb.removesuffix(",").removeprefix("/")
    command = find(verb)
    if command is None:
        raise _unknown(verb[:40])
    if rest and not command.pattern:
        raise Refused(_('"{command}" takes nothing after it.', command=command.verb))

    def step(state: State, ctx: Context) -> list[Event]:
        return command.run(Call(tournament, state, ctx, command, Phrase(rest)))

    return command.verb, step


def completions(tournament: Night, line: str, most: int = 8) -> list[str]:
    """Whole lines that finish the verb or the name being typed."""
    line = line.lstrip()
    verb, space, _rest = line.partition(" ")
    if not space:
        return [f"{each} " for each in COMMANDS if verb and each.startswith(verb.lower())][:most]
    command = find(verb)
    if command is None or "NAME" not in command.pattern:
        return []
    start, among = _name_being_typed(command.action, line)
    new_people = command.action.grammar and command.action.grammar.new_people
    after_and = _after_last_and(line, start)
    # "and" may be part of a name.
    if after_and > start and not new_people and not _registered(tournament, search_key(line[start:]), among):
        start = after_and
    typed = search_key(line[start:].removeprefix('"'))
    if not typed:
        return []
    if new_people:
        names = _not_registered(tournament, typed, most)
    elif among == "table" or command.verb == "credit":
        names = _registered(tournament, typed, among, _at_the_table(tournament, line[:start]))
    else:
        names = _registered(tournament, typed, among)
    return [line[:start] + quoted(name) for name in names[:most]]


def _unknown(verb: str) -> Refused:
    if not verb:
        return Refused(_("Type a command."))
    close = get_close_matches(verb.lower(), COMMANDS, n=1)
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


def _registered(tournament: Night, typed: str, among: Among, first: Collection[int] = ()) -> list[str]:
    """The entries `first`, then those whom the action is likely for, then names that begin as typed."""
    state, word = tournament.state, f" {typed}"
    found = []
    for player, name in tournament.searchable_names().items():
        if word in name:
            entry = state.latest[player]
            unlikely = (entry in state.playing) == (among == "out")
            found.append((entry not in first, unlikely, not name.startswith(word), state.player_name(player)))
    return list(dict.fromkeys(name for *_rank, name in sorted(found)))
