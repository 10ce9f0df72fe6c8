"""The club's layout, colours, pictures and sounds, for a television's browser."""

from collections.abc import Callable
from functools import lru_cache, partial
from hashlib import sha256
from pathlib import Path
from typing import Any

from msgspec.structs import asdict, replace
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response

from tourney.bundled import bundled
from tourney.club.club import Club
from tourney.club.tournament import Tournament
from tourney.views.public_lists import TITLES
from tourney.views.public_records import PublicView
from tourney.views.tv.backdrops import toned_down, veil_for
from tourney.views.tv.backing import backed
from tourney.views.tv.colours import ink_on, mixed
from tourney.views.tv.invitation import Invitation
from tourney.views.tv.look import Choices, Look, look_from, read_choices
from tourney.views.tv.marks import CardMark, Code, Drawing, Mark, card_marks
from tourney.views.tv.on_air import OnAir, TableWatch
from tourney.views.tv.picture_files import as_png, read_backdrop, small_picture, version_of
from tourney.views.tv.qr_codes import qr_code
from tourney.views.tv.slots import Filled, columns

COUNTED_DOWN_BY_THE_PAGE = ("next_break", "registration", "rebuys_end")
_SOUND_TYPES = {".wav": "audio/wav", ".mp3": "audio/mpeg", ".flac": "audio/flac", ".ogg": "audio/ogg"}
_CODE_SIDE = 600


class Television:
    """A file is served only while the page names it, and under a name that says nothing of its path."""

    def __init__(self, club: Club, address: Callable[[], str]) -> None:
        self._club, self._address = club, address
        self._chosen: tuple[Choices, Look] | None = None
        self._served: dict[str, Callable[[], Response]] = {}
        self._named: dict[str, Callable[[], Response]] = {}
        self._watch: TableWatch | None = None

    def table_showing(self, tournament: Tournament | None) -> object:
        return tournament and self._watch_on(tournament).showing(self._club.now())

    def parts(
        self, view: PublicView, tournament: Tournament, invitation: Invitation | None
    ) -> dict[str, Any]:
        choices = read_choices(self._club)
        if self._chosen is None or self._chosen[0] != choices:
            self._chosen = choices, replace(look_from(*choices)[0], phone_address=self._address())
        options, look = choices[0], self._chosen[1]
        self._named = {}
        parts: dict[str, Any] = {
            "look": {
                "theme": _colours(look),
                "hidden": sorted(look.hidden),
                "club": look.club,
                "logo": self._picture(look.logo, look),
                "backdrop": self._backdrop(look),
                "sponsors": [self._picture(path, look) for path in look.sponsors],
                "rotating": [page for page in TITLES if page in options.rotating or page == "bracket"],
                "sounds": self._sounds(options.own_sounds),
                "volume": options.volume / 100,
            },
            "moment": None,
            "on_air": None,
        }
        on_air = self._watch_on(tournament).on_air(self._club.now(), look, invitation)
        if on_air:
            aside = on_air.aside and self._for_a_browser(on_air.aside)
            parts["on_air"] = OnAir(
                self._for_a_browser(on_air.wide), self._for_a_browser(on_air.upright), aside
            )
        if look.arranged.moments:
            parts["moment"] = view.moment
        for side, column in zip(("left", "right"), columns(view, look), strict=True):
            parts[side] = replace(
                column, slots=tuple(self._for_the_page(slot, look) for slot in column.slots)
            )
        self._served = self._named
        return parts

    def file(self, request: Request) -> Response:
        """Runs on a thread of the server's, so that encoding a picture holds up no clock."""
        answer = self._served.get(request.path_params["name"])
        if answer is None:
            raise HTTPException(404)
        return answer()

    def _watch_on(self, tournament: Tournament) -> TableWatch:
        if self._watch is None or self._watch.tournament is not tournament:
            self._watch = TableWatch(tournament)
        return self._watch

    def _for_a_browser(self, drawing: Drawing) -> Drawing:
        marks: list[Mark] = []
        for mark in drawing.marks:
            if isinstance(mark, CardMark):
                marks += card_marks(mark)
            elif isinstance(mark, Code):
                marks.append(replace(mark, address=self._offer(mark.address, partial(_code, mark.address))))
            else:
                marks.append(mark)
        return replace(drawing, marks=tuple(marks))

    def _for_the_page(self, slot: Filled, look: Look) -> Filled:
        if slot.form == "picture":
            return replace(slot, value=self._picture(Path(slot.value), look))
        if slot.form == "code":
            return replace(slot, value=self._offer(slot.value, partial(_code, slot.value)))
        if slot.shows in COUNTED_DOWN_BY_THE_PAGE:
            return replace(slot, value="")
        return slot

    def _picture(self, path: Path | None, look: Look) -> str:
        if path is None:
            return ""
        ground = look.theme.background
        return self._offer(("small", path, version_of(path), ground), partial(_small, path, ground))

    def _backdrop(self, look: Look) -> str:
        path, ground = look.backdrop, look.theme.background
        if path is None:
            return ""
        return self._offer((path, version_of(path), ground), partial(_toned_photo, path, ground))

    def _sounds(self, own: dict[str, str]) -> dict[str, str]:
        sounds = {}
        for name, usual in _usual_sounds().items():
            path = Path(own.get(name) or usual)
            if path.suffix.lower() not in _SOUND_TYPES or not path.is_file():
                path = usual
            answer = partial(FileResponse, path, media_type=_SOUND_TYPES[path.suffix.lower()])
            sounds[name] = self._offer(path, answer)
        return sounds

    def _offer(self, what: object, answer: Callable[[], Response]) -> str:
        name = sha256(repr(what).encode()).hexdigest()[:16]
        self._named[name] = answer
        return f"/tv/{name}"


def _colours(look: Look) -> dict[str, object]:
    theme = look.theme
    return asdict(theme) | {
        "on_accent": ink_on(theme.accent),
        "on_attention": ink_on(theme.attention),
        "on_urgent": ink_on(theme.urgent),
        "tint": mixed(theme.background, theme.attention, 0.16),
        "current": mixed(theme.panel, theme.accent, 0.22),
    }


@lru_cache(maxsize=1)
def _usual_sounds() -> dict[str, Path]:
    return {path.stem: path for path in bundled("data", "sounds").glob("*.wav")}


def _small(path: Path, ground: str) -> Response:
    return Response(as_png(backed(small_picture(path), ground)), media_type="image/png")


def _toned_photo(path: Path, ground: str) -> Response:
    toned = toned_down(read_backdrop(path), ground, veil_for(path, ground).share)
    return Response(as_png(toned), media_type="image/png")


def _code(text: str) -> Response:
    return Response(as_png(qr_code(_CODE_SIDE, text)), media_type="image/png")
