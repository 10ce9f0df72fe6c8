"""Changes to the roster: adding, editing, merging and parting people. Results are never touched."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import replace

from tourney.club.roster import Person
from tourney.errors import NeedsOverride, Refused
from tourney.store.documents import Documents
from tourney.store.models import AttendanceRow
from tourney.text import listed
from tourney.text.names import LONGEST_NAME, clean_name, search_key, tidy

if TYPE_CHECKING:
    from tourney.club.club import Club

HISTORY = "person_history"
_LONGEST = {"nickname": LONGEST_NAME, "contact": 500, "notes": 5_000}


class Change(Struct, frozen=True):
    at: int
    text: str
    former_name: str = ""


class NameTaken(Refused):
    """Two people may share a name, but only when the director says that they are two."""


def add(club: Club, name: str, *, namesake: bool = False, **details: Any) -> Person:
    with club.together():
        person = _checked(Person(club.roster.next_id, name, listed=True, **details))
        if not namesake:
            _require_free(club, person)
        # A name that was once typed and undone has a row already.
        unused = [each for each in club.roster.called(person.name) if not _is_known(club, each)]
        person = replace(person, id=unused[0]) if unused else person
        club.roster.save(person)
    return person


def edit(club: Club, player: int, *, namesake: bool = False, **details: Any) -> Person:
    with club.together():
        before = _person(club, player)
        person = _checked(replace(before, listed=True, **details))
        if not namesake and search_key(person.name) != search_key(before.name):
            _require_free(club, person)
        club.roster.save(person, *_put_aside(club, person))
        if person.name != before.name:
            _note(club, person.id, f"Renamed from {before.name}", before.name)
    return person


def merge(club: Club, duplicate: int, keep: int, override: str | None = None) -> str:
    """The duplicate's nights become the other's. Its row stays, so that `part` can take this back."""
    with club.together():
        lost, kept = _person(club, duplicate), _person(club, keep)
        names = club.roster.names[lost.id], club.roster.names[kept.id]
        if lost.id == kept.id:
            raise Refused("Choose two different people to merge.")
        _check_never_met(club, lost.id, kept.id, override)
        filled = {field: getattr(kept, field) or getattr(lost, field) for field in ("nickname", "contact")}
        notes = kept.notes if lost.notes in kept.notes else f"{kept.notes}\n{lost.notes}".strip()
        club.roster.save(
            replace(kept, notes=notes, listed=kept.listed or lost.listed, **filled),
            replace(lost, merged_into=kept.id),
        )
        _note(club, kept.id, f"Merged with {lost.name}" + (f" ({tidy(override)})" if override else ""))
    return f"{names[0]} merged into {names[1]}"


def part(club: Club, duplicate: int) -> str:
    """Takes a merge back. Nights registered since then stay with the one who was kept."""
    with club.together():
        person, kept = club.roster.people[duplicate], _person(club, duplicate)
        if not person.merged_into:
            raise Refused(f"{person.name} is not merged with anyone.")
        club.roster.save(replace(person, merged_into=None))
        _note(club, kept.id, f"Parted from {person.name}")
    return f"{club.roster.names[person.id]} and {club.roster.names[kept.id]} are two people again"


def history(club: Club, player: int) -> list[Change]:
    """Renames and merges, the latest first."""
    changes = [change for id in club.roster.ids_of(player) for change in _histories(club).get(str(id)) or ()]
    return sorted(changes, key=lambda change: change.at)[::-1]


def former_names(club: Club, player: int) -> set[str]:
    return {change.former_name for change in history(club, player) if change.former_name}


def forget_history(club: Club, player: int) -> None:
    _histories(club).delete(str(player))


def tournaments_of(club: Club, player: int) -> set[int]:
    theirs = AttendanceRow.player.in_(club.roster.ids_of(player))
    return {id for (id,) in club.file.rows(AttendanceRow.select(AttendanceRow.tournament).where(theirs))}


def _person(club: Club, player: int) -> Person:
    person = club.roster.people.get(club.roster.canonical(player))
    if person is None or person.erased:
        raise Refused("That person is not on the roster.")
    return person


def _checked(person: Person) -> Person:
    notes = "\n".join(tidy(line) for line in person.notes.splitlines()).strip()
    person = replace(
        person,
        name=clean_name(person.name),
        nickname=tidy(person.nickname),
        contact=tidy(person.contact),
        notes=notes,
    )
    for field, most in _LONGEST.items():
        if len(getattr(person, field)) > most:
            raise Refused(f"The {field} can have {most:,} letters at most.")
    if person.erased:
        raise Refused(f'"{person.name}" is kept for someone who has been erased.')
    return person


def _is_known(club: Club, player: int) -> bool:
    return club.roster.people[player].listed or bool(tournaments_of(club, player))


def _require_free(club: Club, person: Person) -> None:
    for other in club.roster.lookalikes(person.name):
        if other != person.id and _is_known(club, other):
            raise NameTaken(f"{club.roster.names[other]} is on the roster already.")


def _put_aside(club: Club, person: Person) -> list[Person]:
    """A name that was typed and undone must not turn its next bearer into "Ana (2)"."""
    same = (club.roster.people[other] for other in club.roster.lookalikes(person.name) if other != person.id)
    return [
        replace(other, merged_into=person.id)
        for other in same
        if other.name == person.name and not _is_known(club, other.id)
    ]


def _check_never_met(club: Club, one: int, other: int, override: str | None) -> None:
    shared = tournaments_of(club, one) & tournaments_of(club, other)
    met = [night for night in club.tournaments() if night.id in shared]
    both = f"{club.roster.names[one]} and {club.roster.names[other]}"
    if playing := [night.name for night in met if night.status != "finished"]:
        raise Refused(f"{both} are both in {playing[0]}; withdraw one, or merge them once it is over.")
    if met and not override:
        nights = listed((night.name for night in met), most=3)
        raise NeedsOverride(f"{both} both played {nights}; as one person, only the better place would count.")


def _histories(club: Club) -> Documents[list[Change]]:
    return Documents(club.file, HISTORY, list[Change])


def _note(club: Club, player: int, text: str, former_name: str = "") -> None:
    histories = _histories(club)
    histories.put(str(player), [*(histories.get(str(player)) or ()), Change(club.now(), text, former_name)])
