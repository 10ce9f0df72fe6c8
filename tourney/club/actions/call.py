"""One command being carried out, and how its words become players, seats and numbers."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Protocol

from msgspec import Struct

from tourney.club.actions.finding import NameFinder
from tourney.club.actions.night import Night
from tourney.club.actions.payment_words import method_called, without_payment
from tourney.club.actions.phrase import Phrase, quoted
from tourney.errors import Refused
from tourney.floor.actions import seating
from tourney.floor.actions.action import Context
from tourney.floor.model.records import METHODS, Method, Seat
from tourney.floor.model.state import State
from tourney.money.amounts import parse_chips
from tourney.text import _, either
from tourney.text.names import tidy

_MOST_PARTS_OF_A_NAME = 4
_NUMBER_BEGINS = re.compile(r"\d|[a-z]{0,2}[$€£¥₫₹]\d", re.IGNORECASE)


class SeveralFit(Refused):
    """`lines` has, for each player who fits, the command written with that name in full, and the name."""

    def __init__(self, message: str, lines: dict[str, str]) -> None:
        super().__init__(message)
        self.lines = lines


class Written(Protocol):
    @property
    def verb(self) -> str: ...
    @property
    def written(self) -> str: ...


def seat_in(text: str) -> Seat | None:
    match = re.fullmatch(r"([0-9]{1,5}) ?[-–/] ?([0-9]{1,3})", text)
    if not match:
        return None
    return Seat(int(match[1]), int(match[2]))


class Call(Struct):
    tournament: Night
    state: State
    ctx: Context
    command: Written
    phrase: Phrase
    way: str = ""
    """How it is paid if the line does not say: a method, "owes", or nothing for the command's own default."""
    typed_words: Mapping[str, str] = {}
    """What was typed for each word that has been put into English."""

    def misuse(self) -> Refused:
        return Refused(_('Write it as "{command}".', command=self.command.written))

    def entry(
        self, phrase: Phrase | None, likely: Collection[int] | None = None, first: Collection[int] = ()
    ) -> int:
        """An exact name wins, then a beginning that fits any of the entries `first`, then any beginning.

        One that fits several is settled only if one alone is `likely`.
        """
        if not phrase or not tidy(phrase.text):
            raise self.misuse()
        text = tidy(phrase.text)
        found = self._finder.fitting(text, first)
        if not found:
            raise Refused(_('Nobody in this tournament is called "{name}".', name=self._as_typed(text)[:60]))
        if likely is None:
            likely = self.state.playing
        found = [entry for entry in found if entry in likely] or found
        if len(found) == 1:
            return found[0]
        names = dict.fromkeys(map(self.state.name_of, found))
        if len(names) == 1:
            return self._finder.likeliest(found, text)
        doubt = _('"{typed}" could be {names}.', typed=text, names=either(names))
        if first:
            raise SeveralFit(doubt, {f"{self.command.verb} {phrase.line_with(quoted(n))}": n for n in names})
        raise Refused(doubt)

    def same_person(self, entry: int) -> list[int]:
        """This entry, then those of anyone who played too and has since been merged with its player."""
        roster, state = self.tournament.club.roster, self.state
        player = state.entries[entry].player
        others = (each for each in roster.ids_of(roster.canonical(player)) if each != player)
        return [entry, *(state.latest[each] for each in others if each in state.latest)]

    def names(self, phrase: Phrase) -> list[Phrase]:
        """A list of players, parted by commas or by "and"."""
        names: list[Phrase] = []
        for item in phrase.items():
            if "and" not in item.words or self._fits_someone(item):
                names.append(item)
            elif names and item.words[0] == "and" and len(item) > 1:
                names += self._parted_at_and(item[1:])  # as in "Ana, Bo, and Chen"
            else:
                names += self._parted_at_and(item)
        return names

    def entries(
        self, phrase: Phrase | None, likely: Collection[int] | None = None, first: Collection[int] = ()
    ) -> list[int]:
        if not phrase or not phrase.items():
            raise self.misuse()
        return [self.entry(name, likely, first) for name in self.names(phrase)]

    def winners(self, phrase: Phrase | None, losers: Sequence[int]) -> list[int]:
        """Who knocked them out, if that is given. It is looked for at their own table first."""
        if phrase is None:
            return []
        return self.entries(phrase, first=seating.table_mates(self.state, losers))

    def entry_and_chips(self, item: Phrase) -> tuple[int, int | None]:
        """`Ana 31000`, or just `Ana`."""
        if self.has_number_after_name(item):
            return self.entry(item[:-1]), parse_chips(item.words[-1])
        return self.entry(item), None

    def has_number_after_name(self, item: Phrase) -> bool:
        """A name may itself end in a number, and an amount may begin with its currency."""
        if len(item) < 2 or not _NUMBER_BEGINS.match(item.words[-1]) or self._finder.exactly(item.text):
            return False
        shorter = item[:-1].text
        if self._finder.exactly(shorter):
            return True
        return not self._finder.beginning(item.text) and self._begins_one_name(shorter)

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
        self.phrase, said = without_payment(self.phrase)
        way = said or self.way
        if not way:
            return usual
        return method_called(way)

    def method(self) -> Method:
        """Takes a closing `by card` or `card` off the phrase. Without one, it is `way` or else cash."""
        for method in METHODS:
            if len(self.phrase) > 1 and self.ends_with(method):
                self.ends_with("by")
                return method
        return method_called(self.way) or "cash"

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

    @property
    def _finder(self) -> NameFinder:
        return NameFinder(self.tournament, self.state)

    def _as_typed(self, text: str) -> str:
        if not self.typed_words:
            return text
        english = "|".join(sorted(self.typed_words, key=len, reverse=True))
        return re.sub(rf"\b(?:{english})\b", lambda word: self.typed_words[word[0]], text)

    def _begins_one_name(self, text: str) -> bool:
        names = map(self.state.name_of, self._finder.beginning(text))
        first = next(names, None)
        return first is not None and all(name == first for name in names)

    def _parted_at_and(self, item: Phrase) -> list[Phrase]:
        """The longest run of words that fits a player is one name, so "Tom and Jerry" may stay whole."""
        parts, names, start = item.around("and"), [], 0
        while parts:
            for count in range(min(len(parts), _MOST_PARTS_OF_A_NAME), 0, -1):
                end = start + sum(map(len, parts[:count])) + count - 1
                if count == 1 or self._fits_someone(item[start:end]):
                    break
            names.append(item[start:end])
            parts, start = parts[count:], end + 1
        return names

    def _fits_someone(self, item: Phrase) -> bool:
        """With or without a stack after the name."""
        if self._finder.fitting(tidy(item.text)):
            return True
        return len(item) > 1 and item.words[-1][:1].isdigit() and bool(self._finder.fitting(item[:-1].text))
