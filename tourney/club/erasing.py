"""Erasing a person: their details go from the whole club file, and their results stay under no name.

Logs name players by id, but a director may have typed the name into a reason, an announcement or a title.
This is the one place where stored rows are rewritten, and it changes only such free text.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING, Any

from msgspec import json
from msgspec.structs import replace
from peewee import Query

from tourney.club import roster_edits
from tourney.club.roster import Person, erased_name
from tourney.store.models import ActionRow, DocumentRow, HandRow, TournamentRow
from tourney.text.names import search_key

if TYPE_CHECKING:
    from tourney.club.club import Club

_PROSE = frozenset(
    {"text", "note", "notes", "reason", "names", "item", "season", "former_name", "former_names"}
)
_TITLES = _PROSE | {"name"}
_TITLED_DOCUMENTS = ("season", "game")
_SHORT = 4
"""A shorter name is matched only in its own case, or Al would take every "al"."""
_UNSPACED_SCRIPTS = 0x0E00


def mentions(club: Club, player: int) -> list[str]:
    """The texts outside the person's own row that erasing would change."""
    eraser = _Eraser(club, player)
    eraser.rewrites()
    eraser.others()
    return list(eraser.found)


def erase(club: Club, player: int) -> str:
    """No backup is made, as it would keep what is to go."""
    with club.together():
        player = club.roster.canonical(player)
        eraser, ids = _Eraser(club, player), club.roster.ids_of(player)
        for query in eraser.rewrites():
            club.file.run(query)
        for id in ids:
            roster_edits.forget_history(club, id)
        blank = (Person(id, erased_name(id), merged_into=None if id == player else player) for id in ids)
        club.roster.save(*eraser.others(), *blank)
    for tournament in club.open_tournaments:
        tournament.reread(whole=True)
    club.touch()
    said = f'Erased; any results stay, as "{erased_name(player)}"'
    if second := club.backups.second_folder():
        return f"{said}. Older backups still hold them, also those in {second.folder}"
    return said


class _Eraser:
    def __init__(self, club: Club, player: int) -> None:
        club.file.check_whole()
        self._club, self._ids, self._instead = club, club.roster.ids_of(player), erased_name(player)
        self.found: dict[str, None] = {}
        rows = [club.roster.people[id] for id in self._ids]
        words = {text for row in rows for text in (row.name, row.nickname, row.contact) if text}
        words |= roster_edits.former_names(club, player)
        others = {p.name for p in club.roster.people.values() if p.id not in self._ids}
        # What is also someone else's name, or the start of one, may be theirs.
        self._theirs = {search_key(name) for name in others}
        words = {word for word in words if search_key(word) not in self._theirs}
        words |= {plain for word in words if (plain := search_key(word)) != word.casefold()}
        longer = {name for name in others if any(search_key(word) in search_key(name) for word in words)}
        self._pattern = _any_of(words | longer)

    def rewrites(self) -> list[Query]:
        return [*self._tournaments(), *self._actions(), *self._hands(), *self._documents()]

    def others(self) -> list[Person]:
        """Those whose notes named the person, without that."""
        return [
            replace(person, notes=notes)
            for person in self._club.roster.people.values()
            if person.id not in self._ids and (notes := self._text(person.notes)) != person.notes
        ]

    def _tournaments(self) -> Iterator[Query]:
        query = TournamentRow.select(TournamentRow.id, TournamentRow.name, TournamentRow.result)
        for id, name, result in self._club.file.rows(query):
            title, frozen = self._text(name), result and self._json(result, _PROSE)
            if (title, frozen) != (name, result):
                yield TournamentRow.update(name=title, result=frozen).where(TournamentRow.id == id)

    def _actions(self) -> Iterator[Query]:
        """A summary is in our own words, such as "chip race", unless its events hold the name."""
        query = ActionRow.select(ActionRow.id, ActionRow.summary, ActionRow.override, ActionRow.events)
        for id, summary, override, events in self._club.file.rows(query):
            reason, clean = self._text(override), self._json(events, _TITLES)
            if (reason, clean) != (override, events):
                told = summary if clean == events else self._without(summary)
                yield ActionRow.update(summary=told, override=reason, events=clean).where(ActionRow.id == id)

    def _hands(self) -> Iterator[Query]:
        for night, number, moves in self._club.file.rows(
            HandRow.select(HandRow.tournament, HandRow.number, HandRow.moves)
        ):
            if (clean := self._json(moves, _PROSE)) != moves:
                yield HandRow.update(moves=clean).where(HandRow.tournament == night, HandRow.number == number)

    def _documents(self) -> Iterator[Query]:
        own = {(roster_edits.HISTORY, str(id)) for id in self._ids}
        for kind, name, body in self._club.file.rows(DocumentRow.select()):
            keys = _TITLES if kind in _TITLED_DOCUMENTS else _PROSE
            if (kind, name) not in own and (clean := self._json(body, keys)) != body:
                yield DocumentRow.update(body=clean).where(DocumentRow.kind == kind, DocumentRow.name == name)

    def _text(self, text: str) -> str:
        if (clean := self._without(text)) != text:
            self.found[text] = None
        return clean

    def _without(self, text: str) -> str:
        return self._pattern.sub(
            lambda word: word[0] if search_key(word[0]) in self._theirs else self._instead, text
        )

    def _json(self, body: bytes, keys: Collection[str]) -> bytes:
        text = body.decode()
        if "\\" not in text and not self._pattern.search(text):
            return body
        before = json.decode(body)
        after = self._value(before, keys, False)
        return body if after == before else json.encode(after)

    def _value(self, value: Any, keys: Collection[str], is_prose: bool) -> Any:
        if isinstance(value, dict):
            return {key: self._value(item, keys, is_prose or key in keys) for key, item in value.items()}
        if isinstance(value, list):
            return [self._value(item, keys, is_prose) for item in value]
        return self._text(value) if is_prose and isinstance(value, str) else value


def _any_of(words: Collection[str]) -> re.Pattern[str]:
    """Whole words, the longest first, and never the id by which a history line names a player."""

    def pattern(word: str) -> str:
        letters = f"(?i:{re.escape(word)})" if len(word) >= _SHORT else re.escape(word)
        spaced = ord(word[0]) < _UNSPACED_SCRIPTS or search_key(word[0]).isascii()
        return rf"(?<![\w\x1f]){letters}(?![\w\x1f])" if spaced else letters

    return re.compile("|".join(map(pattern, sorted(words, key=len, reverse=True))) or "(?!)")
