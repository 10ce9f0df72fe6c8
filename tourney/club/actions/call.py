"""One command being carried out, and how its words become players, seats and numbers."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass

from tourney.club.actions.night import Night
from tourney.club.actions.phrase import Phrase
from tourney.errors import Refused
from tourney.floor.actions.action import Context
from tourney.floor.model.events import Event
from tourney.floor.model.records import METHODS, Method, Seat
from tourney.floor.model.state import State
from tourney.money.amounts import parse_chips
from tourney.text import either
from tourney.text.names import search_key, tidy


@dataclass(frozen=True)
class Command:
    verb: str
    usage: str
    about: str
    run: Callable[[Call], list[Event]]


@dataclass
class Call:
    tournament: Night
    state: State
    ctx: Context
    command: Command
    phrase: Phrase

    def misuse(self) -> Refused:
        return Refused(f'Write it as "{self.command.verb} {self.command.usage}".')

    def entry(self, phrase: Phrase | None, likely: Collection[int] | None = None) -> int:
        """An exact name wins. A beginning that fits several is settled only if one alone is `likely`."""
        if not phrase or not (text := tidy(phrase.text)):
            raise self.misuse()
        found = self._exactly(text) or self._beginning(text) or self._before_a_merge(text)
        if len(found) > 1:
            likely = self.state.playing if likely is None else likely
            found = [entry for entry in found if entry in likely] or found
        if not found:
            raise Refused(f'Nobody in this tournament is called "{text[:60]}".')
        if len(names := dict.fromkeys(map(self.state.name_of, found))) > 1:
            raise Refused(f'"{text}" could be {either(names)}.')
        return found[0] if len(found) == 1 else self._likeliest(found, text)

    def same_person(self, entry: int) -> list[int]:
        """This entry, then those of anyone who played too and has since been merged with its player."""
        roster, state = self.tournament.club.roster, self.state
        player = state.entries[entry].player
        others = (each for each in roster.ids_of(roster.canonical(player)) if each != player)
        return [entry, *(state.latest[each] for each in others if each in state.latest)]

    def entries(self, phrase: Phrase | None, likely: Collection[int] | None = None) -> list[int]:
        if not phrase or not (items := phrase.items()):
            raise self.misuse()
        return [self.entry(item, likely) for item in items]

    def entry_and_chips(self, item: Phrase) -> tuple[int, int | None]:
        """`Ana 31000`, or just `Ana`. A name may itself end in a number."""
        if len(item) > 1 and item.words[-1][:1].isdigit() and not self._exactly(item.text):
            shorter = item[:-1].text
            if self._exactly(shorter) or (
                len(set(map(self.state.name_of, self._beginning(shorter)))) == 1
                and not self._beginning(item.text)
            ):
                return self.entry(item[:-1]), parse_chips(item.words[-1])
        return self.entry(item), None

    def payment(self, usual: Method | None) -> Method | None:
        """Takes a closing `owes`, `paid` or `paid card` off the phrase."""
        words = self.phrase.words
        if (
            words[-1:] in (["paid"], ["owes"])
            and words[-2:-1] in ([], [","])
            and not self.state.settings.counts_only
        ):
            word = self.phrase[-1:].text
            raise Refused(
                f'Is "{word}" a name? If so put it in quotes; if not, write it straight after the last name.'
            )
        for method in METHODS:
            for ending in (["paid", "by", method], ["paid", method]):
                if words[-len(ending) :] == ending:
                    self.phrase = self.phrase[: -len(ending)]
                    return method
        if words[-1:] in (["paid"], ["owes"]):
            self.phrase = self.phrase[:-1]
            return "cash" if words[-1] == "paid" else None
        return usual

    def ends_with(self, word: str) -> bool:
        """Takes the word off the end, if it is there."""
        found = self.phrase.words[-1:] == [word]
        self.phrase = self.phrase[:-1] if found else self.phrase
        return found

    def number(self, text: str) -> int:
        if not re.fullmatch(r"[0-9]{1,9}", text):
            raise self.misuse()
        return int(text)

    def seat(self, phrase: Phrase | None) -> Seat:
        match = re.fullmatch(r"([0-9]{1,5}) ?[-–/] ?([0-9]{1,3})", phrase.text if phrase else "")
        if not match:
            raise self.misuse()
        return Seat(int(match[1]), int(match[2]))

    def _exactly(self, text: str) -> list[int]:
        state = self.state
        roster = self.tournament.club.roster
        nameless = re.fullmatch(r"player ([0-9]{1,6})", text.lower()) if state.settings.counts_only else None
        players = [-int(nameless[1])] if nameless else roster.lookalikes(text)
        players = [
            each
            for player in players
            for each in (player, *roster.merged.get(player, ()))
            if each in state.latest
        ]
        for same in (str, str.casefold, search_key):
            if found := [state.latest[p] for p in players if same(state.player_name(p)) == same(text)]:
                return found
        return []

    def _before_a_merge(self, text: str) -> list[int]:
        """The name that a duplicate had still finds their entry."""
        roster, latest = self.tournament.club.roster, self.state.latest
        duplicates = (each for player in roster.lookalikes(text) for each in roster.merged.get(player, ()))
        return [
            latest[p]
            for p in duplicates
            if p in latest and search_key(roster.people[p].name) == search_key(text)
        ]

    def _likeliest(self, entries: list[int], text: str) -> int:
        """Of one person's entries, the one made under this name; failing that, the one that lasted."""
        state, people = self.state, self.tournament.club.roster.people
        order = {bust.entry: index for index, bust in enumerate(state.busts)}

        def fit(entry: int) -> tuple[bool, bool, int]:
            name = search_key(people[state.entries[entry].player].name)
            return name.startswith(search_key(text)), entry in state.playing, order.get(entry, 0)

        return max(entries, key=fit)

    def _beginning(self, text: str) -> list[int]:
        """Of the whole name or, failing that, of a later word in it or the nickname."""
        typed, names = f" {search_key(text)}", self.tournament.searchable_names()
        people = self.tournament.club.roster.people
        found = [player for player, name in names.items() if name.startswith(typed)] or [
            player
            for player, name in names.items()
            if typed in name or (player > 0 and typed in f"{name} {search_key(people[player].nickname)}")
        ]
        return [self.state.latest[player] for player in found]
