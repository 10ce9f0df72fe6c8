"""The director's commands: the same words in the command bar, `tourney do` and `Tournament.do`.

A command only reads its words and calls an action of `floor`.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from difflib import get_close_matches

from tourney.club.actions import clock, money, play, players, seats
from tourney.club.actions.call import Call, Command
from tourney.club.actions.night import Night
from tourney.club.actions.phrase import Phrase, quoted
from tourney.errors import Refused
from tourney.floor.actions.action import Context
from tourney.floor.model.events import Event
from tourney.floor.model.state import State
from tourney.text.names import search_key, tidy

Step = Callable[[State, Context], list[Event]]

LONGEST_LINE = 1_000_000

COMMANDS = {
    command.verb: command
    for command in (
        *players.COMMANDS,
        *clock.COMMANDS,
        *seats.COMMANDS,
        *money.COMMANDS,
        *play.COMMANDS,
        Command("undo", "", "Takes back the latest action.", lambda call: []),
        Command("redo", "", "Does again what was undone.", lambda call: []),
    )
}
_SPELLINGS = {
    "add-on": "addon",
    "re-enter": "reenter",
    "bust": "out",
    "color": "colour",
    "penalize": "penalty",
}
_BEFORE_A_NAME = re.compile(r"^\S+ +|, *| (?:by|with|before|after) +", re.IGNORECASE)


def parse(tournament: Night, line: str) -> tuple[str, Step]:
    """Names are looked up when the step runs, against the newest state."""
    if len(line) > LONGEST_LINE:
        raise Refused(f"A command can have {LONGEST_LINE:,} letters at most.")
    # A pasted column of names is parted by its line breaks, as if by commas.
    verb, _, rest = ", ".join(filter(None, map(tidy, line.splitlines()))).partition(" ")
    verb = verb.removesuffix(",").removeprefix("/")
    command = COMMANDS.get(_SPELLINGS.get(verb.lower(), verb.lower()))
    if command is None:
        close = get_close_matches(verb.lower()[:40], COMMANDS, n=1)
        hint = f'; did you mean "{close[0]}"?' if close else "."
        raise Refused(f'There is no command "{verb[:40]}"{hint}' if verb else "Type a command.")
    if rest and not command.usage:
        raise Refused(f'"{command.verb}" takes nothing after it.')
    return command.verb, lambda state, ctx: command.run(Call(tournament, state, ctx, command, Phrase(rest)))


def completions(tournament: Night, line: str, most: int = 8) -> list[str]:
    """Whole lines that finish the verb or the name being typed."""
    line = line.lstrip()
    verb, space, _ = line.partition(" ")
    if not space:
        return [f"{each} " for each in COMMANDS if verb and each.startswith(verb.lower())][:most]
    command = COMMANDS.get(verb.lower())
    start = max(match.end() for match in _BEFORE_A_NAME.finditer(line))
    typed = search_key(line[start:].removeprefix('"'))
    if command is None or "NAME" not in command.usage or not typed:
        return []
    return [line[:start] + quoted(name) for name in _names(tournament, command.verb, typed, most)]


def _names(tournament: Night, verb: str, typed: str, most: int) -> list[str]:
    state, roster = tournament.state, tournament.club.roster
    if verb == "register":
        people = roster.starting_with(typed, most + len(state.latest))
        absent = (person for person in people if state.latest.keys().isdisjoint(roster.ids_of(person.id)))
        return [roster.names[person.id] for person in absent][:most]
    wants_out = verb in ("reinstate", "reenter", "swap", "credit")
    word = f" {typed}"
    found = [
        (
            (state.latest[player] in state.playing) == wants_out,
            not name.startswith(word),
            state.player_name(player),
        )
        for player, name in tournament.searchable_names().items()
        if word in name
    ]
    return list(dict.fromkeys(name for *_, name in sorted(found)))[:most]
