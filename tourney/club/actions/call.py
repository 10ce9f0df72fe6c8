"""One command being carried out, and how its words become players, seats and numbers."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Protocol

from tourney.club.actions.night import Night
from tourney.club.actions.phrase import Phrase
from tourney.errors import Refused
from tourney.floor.actions.action import Context
from tourney.floor.model.records import METHODS, Method, Seat
from tourney.floor.model.state import State
from tourney.money.amounts import parse_chips
from tourney.text import _, either
from tourney.text.names import search_key, tidy


class Written(Protocol):
    @property
    def verb(self) -> str: ...
    @property
    def usage(self) -> str: ...


def seat_in(text: str) -> Seat | None:
    match = re.fullmatch(r"([0-9]{1,5}) ?[-–/] ?([0-9]{1,3})", text)
    if not match:
        return None
    return Seat(int(match[1]), int(match[2]))


@dataclass
class Call:
    tournament: Night
    state: State
    ctx: Context
    command: Written
    phrase: Phrase

    def misuse(self) -> Refused:
        return Refused(_('Write it as "{command}".', command=f"{self.command.verb} {self.command.usage}"))

    def entry(self, phrase: Phrase | None, likely: Collection[int] | None = None) -> int:
        """An exact name wins. A beginning that fits several is settled only if one alone is `likely`."""
        if not phrase or not tidy(phrase.text):
            raise self.misuse()
        text = tidy(phrase.text)
        found = self._exactly(text) or self._beginning(text) or self._before_a_merge(text)
        if not found:
            raise Refused(_('Nobody in this tournament is called "{name}".', name=text[:60]))
        if likely is None:
            likely = self.state.playing
        found = [entry for entry in found if entry in likely] or found
        if len(found) == 1:
            return found[0]
        names = dict.fromkeys(map(self.state.name_of, found))
        if len(names) > 1:
            raise Refused(_('"{typed}" could be {names}.', typed=text, names=either(names)))
        return self._likeliest(found, text)

    def same_person(self, entry: int) -> list[int]:
        """This entry, then those of anyone who played too and has since been merged with its player."""
        roster, state = self.tournament.club.roster, self.state
        player = state.entries[entry].player
        others = (each for each in roster.ids_of(roster.canonical(player)) if each != player)
        return [entry, *(state.latest[each] for each in others if each in state.latest)]

    def entries(self, phrase: Phrase | None, likely: Collection[int] | None = None) -> list[int]:
        if not phrase or not phrase.items():
            raise self.misuse()
        return [self.entry(item, likely) for item in phrase.items()]

    def entries_if_given(self, phrase: Phrase | None) -> list[int]:
        if phrase is None:
            return []
        return self.entries(phrase)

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
                _(
                    'Is "{word}" a name? If so put it in quotes; '
                    "if not, write it straight after the last name.",
                    word=word,
                )
            )
        for method in METHODS:
            for ending in (["paid", "by", method], ["paid", method]):
                if words[-len(ending) :] == ending:
                    self.phrase = self.phrase[: -len(ending)]
                    return method
        if self.ends_with("paid"):
            return "cash"
        if self.ends_with("owes"):
            return None
        return usual

    def method(self) -> Method:
        """Takes a closing `by card` or `card` off the phrase. Without one, it is cash."""
        for method in METHODS:
            if len(self.phrase) > 1 and self.ends_with(method):
                self.ends_with("by")
                return method
        return "cash"

    def ends_with(self, word: str) -> bool:
        """Takes the word off the end, if it is there."""
        if self.phrase.words[-1:] != [word]:
            return False
        self.phrase = self.phrase[:-1]
        return True

    def number(self, text: str) -> int:
        if not re.fullmatch(r"[0-9]{1,9}", text):
            raise self.misuse()
        return int(text)

    def seat(self, phrase: Phrase | None) -> Seat:
        if phrase is None:
            raise self.misuse()
        seat = seat_in(phrase.text)
        if seat is None:
            raise self.misuse()
        return seat

    def seat_if_given(self, phrase: Phrase | None) -> Seat | None:
        if phrase is None:
            return None
        return self.seat(phrase)

    def _exactly(self, text: str) -> list[int]:
        state, roster = self.state, self.tournament.club.roster
        players = [
            each
            for player in self._lookalikes(text)
            for each in (player, *roster.merged.get(player, ()))
            if each in state.latest
        ]
        for same in (str, str.casefold, search_key):
            found = [state.latest[p] for p in players if same(state.player_name(p)) == same(text)]
            if found:
                return found
        return []

    def _lookalikes(self, text: str) -> Iterable[int]:
        """The nameless have negative ids, and a label that ends in their number."""
        if self.state.settings.counts_only:
            number = re.search(r"[0-9]{1,6}$", text)
            if number:
                return [-int(number[0])]
        return self.tournament.club.roster.lookalikes(text)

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
