"""Puts a command that is typed in another language into the English words that the actions read."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from tourney.club.actions.command_words import all_command_words, meanings
from tourney.club.actions.finding import NameFinder
from tourney.club.actions.payment_words import LINKS, TRANSFER_SERVICES
from tourney.club.actions.phrase import Phrase
from tourney.floor.model.records import METHODS
from tourney.text.names import search_key, tidy

_MOST_SYLLABLES = 4
_MOST_WORDS_IN_A_NAME = 12
_PAYING = ("paid", "owes", "by", *METHODS)
_NOT_IN_THE_USAGE = {
    "register": (*_PAYING, "another", "waits", "member", "guest", "free"),
    "rsvp": ("another",),
    "replace": ("another",),
    "out": ("before", "after"),
    "rebuy": _PAYING,
    "addon": _PAYING,
    "reenter": (*_PAYING, "waits"),
    "credit": ("nobody", "by"),
    "penalty": ("hand", "round"),
    "hand-for-hand": ("on",),
    "paid-by": ("by",),
}
# A new name may end in any word, but not in these two.
_CLOSING_BY = re.compile(r"(?<=\S)(?<! paid) by (cash|card|transfer)$")
_SALES = ("register", "rebuy", "addon", "reenter")
_LISTS_OF_NEW_NAMES = ("register", "rsvp")
_TAKE_NEW_NAMES = (*_LISTS_OF_NEW_NAMES, "replace", "give-ticket")
_ONE_WORD_OR_TEXT = ("announce", "payouts")
_PENALTIES = ("warning", "over", "hand", "hands", "round", "rounds")


class Verb(NamedTuple):
    english: str
    languages: tuple[str, ...]
    rest: str


class Translation(NamedTuple):
    text: str
    typed_words: dict[str, str]
    """What was typed for each English word that took another's place."""


class _Found(NamedTuple):
    english: str
    end: int


def foreign_verb(line: str) -> Verb | None:
    """The longest command of any language that begins the line."""
    words = list(re.finditer(r"[^\s,/]+", line[:200]))[:_MOST_SYLLABLES]
    for word in reversed(words):
        key = search_key(line[words[0].start() : word.end()])
        codes = tuple(code for code in all_command_words() if key in _verbs(code))
        if codes:
            return Verb(_verbs(codes[0])[key], codes, line[word.end() :])
    return None


def small_words(verb: str, pattern: str) -> set[str]:
    """The English words that mean something after this verb."""
    words = {*re.findall(r"\b[a-z]+\b", pattern), *_NOT_IN_THE_USAGE.get(verb, ())}
    if not words.isdisjoint(METHODS):
        words.update(METHODS)
    if "…" in pattern or verb in ("rebuy", "reenter", "withdraw", "credit"):
        words.add("and")
    if verb in _LISTS_OF_NEW_NAMES:
        words.discard("and")  # only commas part new names
    return words


def rest_in_english(
    finder: NameFinder, verb: str, pattern: str, rest: str, languages: Sequence[str]
) -> Translation:
    """With no `languages` the verb was English, and only what English could not mean is put into it."""
    if not languages and verb == "register":
        return Translation(_CLOSING_BY.sub(r" paid\g<0>", rest), {})
    if not languages and (verb in _TAKE_NEW_NAMES or re.search("TEXT|REASON|TITLE|VALUE|PAYOUTS", pattern)):
        return Translation(rest, {})
    words = _words_after(verb, pattern, tuple(languages or all_command_words()))
    if verb in _ONE_WORD_OR_TEXT:
        if search_key(rest[:200]) in words:
            return Translation(f" {words[search_key(rest)]}", {})
        return Translation(rest, {})
    return _Reader(finder, verb, pattern, rest, words, english_verb=not languages).in_english()


@cache
def _verbs(code: str) -> dict[str, str]:
    return meanings(all_command_words()[code].commands.items())


@cache
def _words_after(verb: str, pattern: str, languages: tuple[str, ...]) -> dict[str, str]:
    english = small_words(verb, pattern)
    lists = (each for code in languages for each in all_command_words()[code].words.items())
    wanted = meanings((key, words) for key, words in lists if english.issuperset(key.split()))
    if "transfer" in english:
        wanted |= _everyday_ways_to_pay()
    return wanted | {word: word for word in english}


def _everyday_ways_to_pay() -> dict[str, str]:
    """Such as "venmo", "with venmo" and "in cash"."""
    ways = {search_key(service): "transfer" for service in TRANSFER_SERVICES}
    ways |= {method: method for method in METHODS}
    return ways | {
        f"{link} {word}": f"by {way}" for word, way in ways.items() for link in LINKS if link != "by"
    }


class _Reader:
    """Goes through what follows the verb, and leaves names, quotes and free text as they were typed."""

    def __init__(
        self,
        finder: NameFinder,
        verb: str,
        pattern: str,
        rest: str,
        words: Mapping[str, str],
        english_verb: bool,
    ) -> None:
        self._finder, self._verb, self._pattern, self._rest = finder, verb, pattern, rest
        self._words, self._english_verb = words, english_verb
        self._first_words = {word.partition(" ")[0] for word in words}
        self._phrase = Phrase(rest)
        self._keys = [search_key(word) for word in self._phrase.words]

    def in_english(self) -> Translation:
        tokens, parts, copied = self._phrase.tokens, [], 0
        typed_words = {}
        for at, found in self._with_paid(self._small_words()).items():
            typed = self._phrase[at : found.end].text
            if typed.lower() != found.english:
                # The "by" of "by card" may be split off as a keyword.
                typed_words[found.english] = typed_words[found.english.split()[-1]] = typed
                parts += [self._rest[copied : tokens[at].start], found.english]
                copied = tokens[found.end - 1].end
        return Translation("".join([*parts, self._rest[copied:]]), typed_words)

    def _with_paid(self, words: dict[int, _Found]) -> dict[int, _Found]:
        """A sale that ends in a way to pay is paid: "rebuy Ana by card" is "rebuy Ana paid by card"."""
        if self._verb not in _SALES:
            return words
        start = len(self._keys)
        closing: list[str] = []
        for at, found in reversed(words.items()):
            if found.end != start:
                break
            if found.english != "waits" and not set(found.english.split()) <= set(_PAYING):
                break
            start, closing = at, [*found.english.split(), *closing]
        if start == 0 or "paid" in closing or "owes" in closing or set(closing).isdisjoint(METHODS):
            return words
        return words | {start: _Found(f"paid {words[start].english}", words[start].end)}

    def _small_words(self) -> dict[int, _Found]:
        """By where they begin."""
        before_text = re.findall(r"([a-z]+) (?:TEXT|REASON)", self._pattern)
        words: dict[int, _Found] = {}
        at = name_start = 0
        while at < len(self._keys):
            found = self._word_at(at)
            if self._keys[at] == ",":
                at = name_start = at + 1
            elif found is None or self._is_in_a_name(name_start, at, found):
                at += 1
            else:
                words[at] = found
                at = name_start = found.end
                if found.english in before_text:
                    return words | self._closing_method(at)
                if self._verb == "penalty" and found.english in _PENALTIES:
                    following = self._word_at(at)
                    if following and following.english == "for":
                        words[at] = following
                    break
        return words

    def _word_at(self, at: int) -> _Found | None:
        if self._first_words.isdisjoint(self._keys[at : at + 1]):
            return None
        for end in range(min(at + _MOST_SYLLABLES, len(self._keys)), at, -1):
            english = self._words.get(" ".join(self._keys[at:end]))
            if english:
                return _Found(english, end)
        return None

    def _closing_method(self, text_start: int) -> dict[int, _Found]:
        """As in "for Pizza by card"."""
        for at in range(max(text_start + 1, len(self._keys) - _MOST_SYLLABLES), len(self._keys)):
            found = self._word_at(at)
            if found and found.end == len(self._keys) and found.english.startswith("by "):
                return {at: found}
        return {}

    def _is_in_a_name(self, start: int, at: int, found: _Found) -> bool:
        if "NAME" not in self._pattern:
            return False
        if self._verb in _TAKE_NEW_NAMES and not self._stands_by_a_new_name(start, at, found):
            return True
        last = min(start + _MOST_WORDS_IN_A_NAME, len(self._keys))
        for end in range(at + 1, last + 1):
            if self._keys[end - 1] == ",":
                break
            if self._names_someone(start, end):
                return True
        return False

    def _stands_by_a_new_name(self, start: int, at: int, found: _Found) -> bool:
        """Anything may be a new name, so a word must be in small letters and in its own place."""
        if not self._phrase[at : found.end].text.islower():
            return False
        if found.english == "another":
            return at == start
        if self._verb not in _LISTS_OF_NEW_NAMES:
            return True
        if at == 0 or self._keys[at - 1] == ",":
            return False
        for _count in range(_MOST_WORDS_IN_A_NAME):
            if self._keys[found.end : found.end + 1] in ([], [","]):
                return True
            following = self._word_at(found.end)
            if following is None:
                break
            found = following
        return False

    def _names_someone(self, start: int, end: int) -> bool:
        """In whole words, or by a beginning where the name must stop."""
        text, tournament = tidy(self._phrase[start:end].text), self._finder.tournament
        if tournament.club.roster.lookalikes(text):
            return True
        if self._verb in _LISTS_OF_NEW_NAMES:
            return False
        if self._name_stops_at(end):
            return bool(self._finder.fitting(text))
        whole_words, searchable = f" {search_key(text)} ", tournament.searchable()
        if not searchable.any_holds(whole_words.rstrip()):
            return False
        return any(whole_words in f"{name} " for name in searchable.names.values())

    def _name_stops_at(self, at: int) -> bool:
        if self._keys[at : at + 1] in ([], [","]):
            return True
        following = self._keys[at]
        return self._english_verb and (following[:1].isdigit() or self._words.get(following) == following)
