"""Changes to the roster: adding, editing, merging and parting people. Results are never touched."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date
from typing import TYPE_CHECKING, Any

from msgspec import Struct, field
from msgspec.structs import replace

from tourney.club.roster import Person
from tourney.errors import NeedsOverride, Refused
from tourney.store.documents import Documents
from tourney.store.players import tournaments_attended
from tourney.text import Message, _, listed
from tourney.text.names import LONGEST_NAME, clean_name, search_key, tidy

if TYPE_CHECKING:
    from tourney.club.club import Club

HISTORY = "person_history"
_LONGEST = {
    "nickname": (LONGEST_NAME, Message("The nickname can have {most} letters at most.")),
    "contact": (500, Message("The contact can have {most} letters at most.")),
    "notes": (5_000, Message("The notes can have {most} letters at most.")),
    "member_number": (40, Message("The member number can have {most} letters at most.")),
}
MOST_COLUMNS = 30
LONGEST_CELL = 500


class Change(Struct, frozen=True):
    """A rename, a merge or a parting, by which name is given."""

    at: int
    sentence: str = field(default="", name="text")
    """Format 1 stored English, and no facts but `former_name`."""
    former_name: str = ""
    merged_with: str = ""
    parted_from: str = ""
    reason: str = ""

    @property
    def text(self) -> str:
        if self.former_name:
            return _("Renamed from {name}", name=self.former_name)
        if self.merged_with and self.reason:
            return _("Merged with {name} ({reason})", name=self.merged_with, reason=self.reason)
        if self.merged_with:
            return _("Merged with {name}", name=self.merged_with)
        if self.parted_from:
            return _("Parted from {name}", name=self.parted_from)
        return self.sentence


class NameTaken(Refused):
    """Two people may share a name, but only when the director says that they are two."""


def add(club: Club, name: str, *, namesake: bool = False, **details: Any) -> Person:
    with club.together():
        person = checked(Person(club.roster.next_id, name, listed=True, **details))
        if not namesake:
            _require_free(club, person)
        # A name that was once typed and undone has a row already.
        unused = [each for each in club.roster.called(person.name) if not club.roster.is_regular(each)]
        if unused:
            person = replace(person, id=unused[0])
        club.roster.save(person)
    return person


def edit(club: Club, player: int, *, namesake: bool = False, **details: Any) -> Person:
    with club.together():
        before = _person(club, player)
        person = checked(replace(before, listed=True, **details))
        if not namesake and search_key(person.name) != search_key(before.name):
            _require_free(club, person)
        club.roster.save(person, *_put_aside(club, person))
        if person.name != before.name:
            _note(club, person.id, Change(club.now(), former_name=before.name))
    return person


def merge(club: Club, duplicate: int, keep: int, override: str | None = None) -> str:
    """The duplicate's nights become the other's. Its row stays, so that `part` can take this back."""
    with club.together():
        lost, kept = _person(club, duplicate), _person(club, keep)
        said = _(
            "{duplicate} merged into {name}",
            duplicate=club.roster.names[lost.id],
            name=club.roster.names[kept.id],
        )
        if lost.id == kept.id:
            raise Refused(_("Choose two different people to merge."))
        _check_never_met(club, lost.id, kept.id, override)
        filled = {
            "nickname": kept.nickname or lost.nickname,
            "contact": kept.contact or lost.contact,
            "member_number": kept.member_number or lost.member_number,
            "member_until": max(kept.member_until, lost.member_until),
            "columns": lost.columns | kept.columns,
        }
        notes = kept.notes
        if lost.notes not in notes:
            notes = f"{notes}\n{lost.notes}".strip()
        club.roster.save(
            replace(kept, notes=notes, listed=kept.listed or lost.listed, **filled),
            replace(lost, merged_into=kept.id),
        )
        _note(club, kept.id, Change(club.now(), merged_with=lost.name, reason=tidy(override or "")))
    return said


def part(club: Club, duplicate: int) -> str:
    """Takes a merge back. Nights registered since then stay with the one who was kept."""
    with club.together():
        person, kept = club.roster.people[duplicate], _person(club, duplicate)
        if not person.merged_into:
            raise Refused(_("{name} is not merged with anyone.", name=person.name))
        club.roster.save(replace(person, merged_into=None))
        _note(club, kept.id, Change(club.now(), parted_from=person.name))
    return _(
        "{one} and {other} are two people again",
        one=club.roster.names[person.id],
        other=club.roster.names[kept.id],
    )


def history(club: Club, player: int) -> list[Change]:
    """Renames and merges, the latest first."""
    changes = [change for id in club.roster.ids_of(player) for change in _histories(club).get(str(id)) or ()]
    return sorted(changes, key=lambda change: change.at)[::-1]


def former_names(club: Club, player: int) -> set[str]:
    return {change.former_name for change in history(club, player) if change.former_name}


def forget_history(club: Club, player: int) -> None:
    _histories(club).delete(str(player))


def tournaments_of(club: Club, player: int) -> set[int]:
    return tournaments_attended(club.file, club.roster.ids_of(player))


def _person(club: Club, player: int) -> Person:
    person = club.roster.people.get(club.roster.canonical(player))
    if person is None or person.erased:
        raise Refused(_("That person is not on the roster."))
    return person


def checked(person: Person) -> Person:
    """Tidied for keeping, or refused."""
    notes = "\n".join(tidy(line) for line in person.notes.splitlines()).strip()
    person = replace(
        person,
        name=clean_name(person.name),
        nickname=tidy(person.nickname),
        contact=tidy(person.contact),
        notes=notes,
        member_number=tidy(person.member_number),
        member_until=_last_day(tidy(person.member_until)),
        columns=_checked_columns(person.columns),
    )
    for detail, (most, too_long) in _LONGEST.items():
        if len(getattr(person, detail)) > most:
            raise Refused(too_long.format(most=most))
    if person.erased:
        raise Refused(_('"{name}" is kept for someone who has been erased.', name=person.name))
    return person


def _last_day(text: str) -> str:
    """A year alone lasts to its end."""
    if not text:
        return ""
    if len(text) == 4:
        text += "-12-31"
    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        raise Refused(_("Write the last day of membership as in {example}.", example="2026-12-31")) from None


def _checked_columns(columns: Mapping[str, str]) -> dict[str, str]:
    filled = {tidy(heading): tidy(text) for heading, text in columns.items() if tidy(text)}
    if len(filled) > MOST_COLUMNS:
        raise Refused(_("The roster can have {most} columns of the club's own at most.", most=MOST_COLUMNS))
    for heading, text in filled.items():
        if not 0 < len(heading) <= LONGEST_NAME:
            raise Refused(_("A column needs a heading, of {most} letters at most.", most=LONGEST_NAME))
        if len(text) > LONGEST_CELL:
            raise Refused(_("{column} can have {most} letters at most.", column=heading, most=LONGEST_CELL))
    return filled


def _require_free(club: Club, person: Person) -> None:
    for other in club.roster.lookalikes(person.name):
        if other != person.id and club.roster.is_regular(other):
            raise NameTaken(_("{name} is on the roster already.", name=club.roster.names[other]))


def _put_aside(club: Club, person: Person) -> list[Person]:
    """A name that was typed and undone must not turn its next bearer into "Ana (2)"."""
    same = (club.roster.people[other] for other in club.roster.lookalikes(person.name) if other != person.id)
    return [
        replace(other, merged_into=person.id)
        for other in same
        if other.name == person.name and not club.roster.is_regular(other.id)
    ]


def _check_never_met(club: Club, one: int, other: int, override: str | None) -> None:
    shared = tournaments_of(club, one) & tournaments_of(club, other)
    met = [night for night in club.tournaments() if night.id in shared]
    first, second = club.roster.names[one], club.roster.names[other]
    for night in met:
        if night.status != "finished":
            raise Refused(
                _(
                    "{first} and {second} are both in {tournament}; "
                    "withdraw one, or merge them once it is over.",
                    first=first,
                    second=second,
                    tournament=night.name,
                )
            )
    if met and not override:
        nights = listed((night.name for night in met), most=3)
        raise NeedsOverride(
            _(
                "{first} and {second} both played {nights}; "
                "as one person, only the better place would count.",
                first=first,
                second=second,
                nights=nights,
            )
        )


def _histories(club: Club) -> Documents[list[Change]]:
    return Documents(club.file, HISTORY, list[Change])


def _note(club: Club, player: int, change: Change) -> None:
    histories = _histories(club)
    histories.put(str(player), [*(histories.get(str(player)) or ()), change])
