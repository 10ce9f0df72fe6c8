"""A list of names against the roster: who each is, who may be a duplicate, and bringing them in."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from tourney.club.club import Club
from tourney.club.name_matches import NameMatcher
from tourney.club.registration import register
from tourney.club.roster import Person, Roster
from tourney.club.roster_edits import MOST_COLUMNS
from tourney.club.tournament import Tournament
from tourney.exchange.named import Named
from tourney.floor.model.records import Method
from tourney.text import _, ngettext, pgettext
from tourney.text.names import LONGEST_NAME, search_key

_SHORTEST_WITH_TYPO = 6
_MOST_SEARCHED = 300
"""In a longer list, looking for each name as a part of every other would take too long."""


@dataclass(frozen=True)
class Candidate:
    named: Named
    who: int | Literal["new"] | None
    """A roster id, someone new, or None to leave the row out."""
    remark: str
    doubtful: bool = False
    similar: tuple[int, ...] = ()
    """People on the roster whom the row may mean."""


def candidates(
    roster: Roster,
    names: Sequence[Named],
    registered: Collection[int] = (),
    nights: Sequence[Collection[str]] = (),
) -> list[Candidate]:
    """A name or nickname that the club knows, in any case or accents, is that person. One that is only close
    is new, and flagged. A name given twice is one person, unless the details differ.

    Two names are two people if they stand in one list, or with `nights` (of search keys) in one night.
    """
    lists = nights or [{search_key(named.name) for named in names}]
    finder = _CandidateFinder(roster, {roster.canonical(player) for player in registered}, lists, len(names))
    return [finder.candidate(named) for named in names]


def taken_to_be(roster: Roster, candidate: Candidate, player: int) -> Candidate:
    remark = _("Taken to be {name}", name=roster.names[player])
    return Candidate(
        candidate.named, player, remark, True, tuple(dict.fromkeys([player, *candidate.similar]))
    )


class _CandidateFinder:
    def __init__(
        self, roster: Roster, registered: set[int], lists: Sequence[Collection[str]], count: int
    ) -> None:
        self._roster, self._registered, self._lists = roster, registered, lists
        self._searches = count <= _MOST_SEARCHED
        regulars = roster.regulars()
        self._matcher = NameMatcher(roster, regulars)
        self._claimed: set[int] = set()
        self._earlier: dict[str, list[Named]] = {}
        self._near: dict[str, list[int | Named]] = {}
        for person in regulars:
            self._remember(person.id, person.name, person.nickname)

    def candidate(self, named: Named) -> Candidate:
        twins = self._earlier.setdefault(search_key(named.name), [])
        bearers = (
            p for p in self._roster.lookalikes(named.name) if self._roster.people[p].name == named.name
        )
        known = list(dict.fromkeys([*self._roster.called(named.name), *bearers]))
        for twin in twins:
            if not _differ(named, twin):
                return Candidate(named, None, _("Same as row {row}", row=twin.line), True, tuple(known))
        twins.append(named)
        free = [player for player in known if player not in self._claimed]
        if free:
            return self._as_known(named, free)
        nicknamed = self._matcher.nicknamed(named.name)
        if nicknamed and not known and not self._is_beside(named, nicknamed):
            return self._by_nickname(named, nicknamed)
        near = [each for key in _keys(named.name) for each in self._near.get(key, ())[:3]]
        if self._searches:
            near += [p for p in self._matcher.match(named.name).maybe if not self._is_beside(named, p)]
        near = list(dict.fromkeys(near))
        self._remember(named, named.name)
        if not near:
            return Candidate(named, "new", pgettext("player in a list", "New"))
        if isinstance(near[0], int):
            remark = _("New, but like {name}", name=self._roster.names[near[0]])
        else:
            remark = _("New, but like {name}, row {row}", name=near[0].name, row=near[0].line)
        return Candidate(named, "new", remark, True, tuple(p for p in near if isinstance(p, int)))

    def _is_beside(self, named: Named, player: int) -> bool:
        own, other = search_key(named.name), search_key(self._roster.people[player].name)
        return any(own in keys and other in keys for keys in self._lists)

    def _by_nickname(self, named: Named, player: int) -> Candidate:
        if player in self._registered:
            return Candidate(named, None, _("Already registered"), False, (player,))
        others = [each for each in self._matcher.match(named.name).maybe if each != player]
        remark = _("It is {name}", name=self._roster.names[player])
        return Candidate(named, player, remark, bool(others), (player, *others))

    def _as_known(self, named: Named, known: list[int]) -> Candidate:
        people = self._roster.people
        player = min(known, key=lambda each: _differ(named, people[each]))
        self._claimed.add(player)
        if player in self._registered:
            return Candidate(named, None, _("Already registered"), False, tuple(known))
        name = self._roster.names[player]
        if name == named.name and len(known) == 1 and not _differ(named, people[player]):
            return Candidate(named, player, _("On the roster"), False, tuple(known))
        return Candidate(named, player, _("Taken to be {name}", name=name), True, tuple(known))

    def _remember(self, who: int | Named, *names: str) -> None:
        for key in {key for name in names if name for key in _keys(name)}:
            self._near.setdefault(key, []).append(who)


def _differ(one: Named, other: Named | Person) -> bool:
    pairs = (
        (one.contact, other.contact),
        (one.nickname, other.nickname),
        (one.member_number, other.member_number),
    )
    return any(own and theirs and search_key(own) != search_key(theirs) for own, theirs in pairs)


def _keys(name: str) -> Iterator[str]:
    """Two names share a key if only their order of words, their marks or one letter differs."""
    words = re.findall(r"\w+", search_key(name))
    yield " ".join(sorted(words)) or name
    joined = "".join(words) or name
    yield joined
    if len(joined) >= _SHORTEST_WITH_TYPO:
        # A lone initial is what tells "Dave B" from "Dave C".
        last = len(joined)
        if len(words) > 1 and len(words[-1]) == 1:
            last -= 1
        yield from (joined[:at] + joined[at + 1 :] for at in range(min(last, 40)) if joined[at].isalpha())


def add_to_roster(club: Club, chosen: Sequence[Candidate]) -> str:
    with club.together():
        new = sum(each.who == "new" for each in chosen)
        known = len(set(on_roster(club.roster, chosen, listed=True))) - new
    parts = [ngettext("{count} player added to the roster", "{count} players added to the roster", new)]
    if known:
        parts.append(ngettext("{count} known already", "{count} known already", known))
    return "; ".join(parts)


def register_all(
    tournament: Tournament, chosen: Sequence[Candidate], paid: Method | None, override: str | None = None
) -> str:
    """All of them or, if the tournament refuses, nobody: not even on the roster."""
    club = tournament.club
    with club.together():
        players = list(dict.fromkeys(on_roster(club.roster, chosen, listed=False)))
        if not players:
            return _("Nobody new to register")
        return tournament.perform(
            lambda state, ctx: register(state, ctx, club.roster, players, paid), override
        )


def on_roster(roster: Roster, chosen: Sequence[Candidate], listed: bool) -> list[int]:
    """An id for each row that is not left out; two rows may be one person.

    Details from the list fill gaps, and never replace what the club has; a membership may grow longer.
    """
    people: dict[int, Person] = {}
    players = []
    next_id = roster.next_id
    for each in chosen:
        if each.who is not None:
            named = each.named
            if each.who == "new":
                person = Person(next_id, named.name, guest=named.guest)
                next_id += 1
            else:
                person = people.get(each.who) or roster.people[each.who]
            players.append(person.id)
            people[person.id] = replace(
                person,
                nickname=person.nickname or named.nickname[:LONGEST_NAME],
                contact=person.contact or named.contact[:500],
                notes=person.notes or named.notes,
                member_number=person.member_number or named.member_number,
                member_until=max(person.member_until, named.member_until),
                columns=dict(list((named.columns | person.columns).items())[-MOST_COLUMNS:]),
                listed=person.listed or listed,
            )
    roster.save(*(person for person in people.values() if person != roster.people.get(person.id)))
    return players
