"""Who may do what from a phone.

A key is for one role. Its code is shown once, and belongs to the first phone that uses it, so a photograph
of a scanned code opens nothing. Only digests are kept, in the user's state folder: a copy of the club file
lets nobody in, and restoring a backup brings no revoked key back.
"""

import secrets
from collections.abc import Callable
from hashlib import sha256
from typing import Literal

from msgspec import DecodeError, Struct, json
from msgspec.structs import replace
from platformdirs import user_state_path

from tourney.club.club import Club
from tourney.club.tournament import Tournament
from tourney.errors import Refused
from tourney.safe_write import write_state
from tourney.text import Message, _
from tourney.text.names import clean_name, tidy

Role = Literal["director", "door", "seat", "checkin", "join"]
SHARED: tuple[Role, ...] = ("checkin", "join")
"""Many phones use the one code: to check in, or to take a seat."""

UNSCANNED_HOURS = 12
NOT_VALID = Message("This code is not valid any more; ask the director for a new one.")
_DEVICES = ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux")
_OTHER_DEVICE = "Phone"


class Denied(Refused):
    """The phone has no key for this."""


class Forbidden(Refused):
    """The phone's key is good, but not for this."""


class Key(Struct, frozen=True, omit_defaults=True):
    id: str
    """The digest of its code."""
    role: Role
    made: int
    tournament: str = ""
    """With `player`, whose seat it opens. It follows them to any table, and through a re-entry."""
    player: int = 0
    phone: str = ""
    """The digest of a secret that the phone chose; empty until the code is scanned."""
    device: str = ""
    name: str = ""
    """Who is at the door, for the history."""
    code: str = ""
    """Kept only for the code to join with, which the TV shows to all."""

    @property
    def device_text(self) -> str:
        if self.device == _OTHER_DEVICE:
            return _("Phone")
        return self.device


class Caller(Struct, frozen=True):
    """What a request says of itself."""

    code: str
    phone: str
    browser: str = ""


class Keys:
    def __init__(self, club: Club) -> None:
        self._club = club
        name = sha256(bytes(club.path.resolve())).hexdigest()[:16]
        self.path = user_state_path("tourney", appauthor=False) / f"{name}.keys"
        self._keys: dict[str, Key] = {}
        self._stamp: object = None

    def all(self) -> dict[str, Key]:
        """A new object after each change, by this process or another."""
        try:
            file = self.path.stat()
            stamp = file.st_mtime_ns, file.st_size, file.st_ino
            if stamp != self._stamp:
                self._keys = {key.id: key for key in json.decode(self.path.read_bytes(), type=list[Key])}
                self._stamp = stamp
        except (OSError, DecodeError):
            self._stamp = None
            if self._keys:
                self._keys = {}
        return self._keys

    def for_director(self) -> str:
        """Paired phones stay paired; a code that nobody scanned gives way to this one."""
        return self._issue(
            Key("", "director", self._club.now()), lambda old: old.role == "director" and not old.phone
        )

    def for_door(self, name: str = "") -> str:
        """It may register, sell and collect."""
        if tidy(name):
            name = clean_name(name)
        key = Key("", "door", self._club.now(), name=tidy(name))
        return self._issue(key, lambda old: (old.role, old.name, old.phone) == ("door", key.name, ""))

    def for_checking_in(self) -> str:
        """It may be printed, so it lasts until it is revoked or replaced."""
        return self._issue(Key("", "checkin", self._club.now()), lambda old: old.role == "checkin")

    def for_seat(self, tournament: Tournament, player: int) -> str:
        """A player has one phone. The one that is paired stays in until this code is used."""
        key = Key("", "seat", self._club.now(), self.uid(tournament), player)
        live = {each.uid for each in self._club.tournaments() if each.status != "finished"}
        live |= {key.tournament, ""}
        return self._issue(
            key, lambda old: old.tournament not in live or (_same_seat(old, key) and not old.phone)
        )

    def for_seat_taken(self, tournament: Tournament, player: int, caller: Caller) -> str:
        """A code that is this phone's from the start."""
        code = self.for_seat(tournament, player)
        self.admit(replace(caller, code=code), "seat")
        return code

    def carry_over(self, first: Tournament, second: Tournament) -> None:
        """The code to join with, and the seats of those who play again, become the second game's."""
        old, new, keys = self.uid(first), self.uid(second), []
        for key in self.all().values():
            if key.tournament == old and (key.role == "join" or key.player in second.state.latest):
                key = replace(key, tournament=new)
            keys.append(key)
        self._save(keys)

    def free_seat(self, tournament: Tournament, player: int) -> None:
        seat = self.uid(tournament), player
        self.revoke(*(key.id for key in self.all().values() if (key.tournament, key.player) == seat))

    def for_joining(self, tournament: Tournament) -> str:
        """The same code until it is revoked. Revoking it leaves those who have joined in their seats."""
        key = self.joining(tournament)
        if key:
            return key.code
        key = Key("", "join", self._club.now(), self.uid(tournament))
        return self._issue(key, lambda old: old.role == "join")

    def joining(self, tournament: Tournament) -> Key | None:
        for key in self.all().values():
            if key.role == "join" and key.tournament == self.uid(tournament):
                return key
        return None

    def seats(self, tournament: Tournament) -> dict[int, Key]:
        """By player: the paired phone, or else the code that waits for one."""
        uid, keys = self.uid(tournament), sorted(self.all().values(), key=lambda key: bool(key.phone))
        return {key.player: key for key in keys if key.role == "seat" and key.tournament == uid}

    def uid(self, tournament: Tournament) -> str:
        return self._club.tournaments(id=tournament.id)[0].uid

    def revoke(self, *ids: str) -> None:
        self._save([key for key in self.all().values() if key.id not in ids])

    def admit(self, caller: Caller, role: Role) -> Key:
        key = self.all().get(digest(caller.code))
        if key is None or key.role != role or self.lapsed(key):
            raise Denied(str(NOT_VALID))
        if role in SHARED:
            return key
        if not key.phone:
            device = next((name for name in _DEVICES if name in caller.browser), _OTHER_DEVICE)
            key = replace(key, phone=digest(caller.phone), device=device)
            others = [old for old in self.all().values() if old.id != key.id and not _same_seat(old, key)]
            self._save([*others, key])
        if not secrets.compare_digest(key.phone, digest(caller.phone)):
            raise Denied(_("Another phone has used this code; ask the director for a new one."))
        return key

    def lapsed(self, key: Key) -> bool:
        if key.phone or key.role in SHARED:
            return False
        return self._club.now() - key.made > UNSCANNED_HOURS * 3_600_000

    def _issue(self, key: Key, gives_way: Callable[[Key], bool]) -> str:
        code = secrets.token_urlsafe(16)
        if key.role == "join":
            key = replace(key, code=code)
        kept = [old for old in self.all().values() if not gives_way(old) and not self.lapsed(old)]
        self._save([*kept, replace(key, id=digest(code))])
        return code

    def _save(self, keys: list[Key]) -> None:
        try:
            write_state(self.path, json.encode(keys))
        except OSError as error:
            folder = self.path.parent
            raise Refused(
                _(
                    "The phones' codes cannot be saved in {folder}: {cause}.",
                    folder=folder,
                    cause=error.strerror,
                )
            ) from None
        self._stamp = None


def _same_seat(one: Key, other: Key) -> bool:
    return one.role == other.role == "seat" and (one.tournament, one.player) == (
        other.tournament,
        other.player,
    )


def digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def link(url: str, role: Role, code: str) -> str:
    """Browsers keep what follows `#` to themselves, so the code reaches no log and no link preview."""
    return f"{url}{role}#{code}"
