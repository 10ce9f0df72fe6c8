"""The club's choices for its player screen and sounds. They are stored, so fields may only be added."""

from msgspec import Struct
from msgspec.structs import replace

from tourney.club.club import Club
from tourney.text import Message
from tourney.text.labels import Labels

# The preference that lists the tournaments whose screens were open.
ON_SCREEN = "on_screen"
PARTS = Labels(
    {
        "players": Message("Players"),
        "average": Message("Average stack"),
        "next_break": Message("Next break"),
        "registration": Message("Registration"),
        "rebuys": Message("Rebuys and add-ons"),
        "bounties": Message("Bounties"),
        "total_chips": Message("Chips in play"),
        "prizes": Message("Prizes"),
        "chips": Message("Chip colours"),
        "next": Message("Next blinds"),
        "time": Message("Time of day"),
        "logo": Message("Club logo or name"),
        "phone_code": Message("Code for phones"),
        "table": Message("Hands played in the app"),
    }
)


class ScreenOptions(Struct, frozen=True, omit_defaults=True):
    monitor: str = ""
    theme: str = "dark"
    """A built-in theme's name, or the path of a file."""
    accent: str = ""
    backdrop: str = ""
    hidden: frozenset[str] = frozenset({"total_chips"})
    rotating: frozenset[str] = frozenset()
    keep_awake: bool = True
    sounds: bool = True
    volume: int = 100
    voice: bool = False
    own_sounds: dict[str, str] = {}
    ground: str = ""
    """The background's colour, in place of the theme's."""


class NameAndLogo(Struct, frozen=True):
    name: str
    logo: str


def read_options(club: Club) -> ScreenOptions:
    return club.pref("room", ScreenOptions())


def change_options(club: Club, **changes: object) -> None:
    club.set_pref("room", replace(read_options(club), **changes))


def club_badge(club: Club) -> NameAndLogo:
    logo = club.pref("logo", "")
    if logo:
        logo = str(club.path.parent / logo)
    return NameAndLogo(club.name, logo)
