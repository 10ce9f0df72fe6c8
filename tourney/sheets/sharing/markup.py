"""The parts of a shared page. A plain string is always escaped: only `Html` is taken as markup."""

from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path
from string import Template

from tourney.bundled import bundled
from tourney.club.club import Club
from tourney.errors import Refused
from tourney.formats.text_files import decoded, read_bytes
from tourney.sheets.sharing.club_look import ClubLook, club_look, data_address
from tourney.text import _, current_language
from tourney.views.tv.colours import readable, rgb
from tourney.views.tv.themes import Theme

_TEMPLATES = ("templates", "league")


class Html(str):
    pass


def joined(parts: Iterable[str]) -> Html:
    return Html("".join(map(_escaped, parts)))


def tag(name: str, *inside: str, kind: str = "", **attributes: object) -> Html:
    """`kind` is the class."""
    if kind:
        attributes["class"] = kind
    written = "".join(f' {key}="{escape(str(value))}"' for key, value in attributes.items())
    return Html(f"<{name}{written}>{joined(inside)}</{name}>")


def named(name: str, page: str = "") -> Html:
    """Fenced, so that a right-to-left name does not turn its neighbours round."""
    if page:
        return tag("a", tag("bdi", name), href=page)
    return tag("bdi", name)


def note(text: str) -> Html:
    if not text:
        return Html()
    return tag("p", text)


def section(title: str, *inside: str) -> Html:
    """Nothing, if there is nothing in it."""
    if not any(inside):
        return Html()
    return tag("section", tag("h2", title), *inside)


def table(columns: Sequence[tuple[str, str]], rows: Sequence[Sequence[str]]) -> Html:
    """Each column is a title and a class. One in which no row has anything is left out."""
    used = [(index, *column) for index, column in enumerate(columns) if any(row[index] for row in rows)]
    if not used:
        return Html()
    head = tag("tr", *(tag("th", title, kind=kind) for _index, title, kind in used))
    body = (tag("tr", *(tag("td", row[index], kind=kind) for index, _title, kind in used)) for row in rows)
    return tag("div", tag("table", tag("thead", head), tag("tbody", *body)), kind="table")


class Frame:
    """What surrounds every page: the club's own files in templates/league beside it, or else the shipped."""

    def __init__(self, club: Club) -> None:
        look = club_look(club)
        self._club = club.name
        self._logo, self._sponsors = _pictures(look, [look.logo]), _pictures(look, look.sponsors)
        own = club.path.parent.joinpath(*_TEMPLATES)
        self._page = Template(_shipped("page.html"))
        self._style = _colours(look.theme) + _shipped("style.css")
        if (own / "page.html").is_file():
            self._page = Template(_read(own / "page.html"))
        if (own / "style.css").is_file():
            self._style += _read(own / "style.css")
        if "content" not in self._page.get_identifiers():
            raise Refused(
                _(
                    "{file} has no {slot} to put the table in; mend or remove it.",
                    file=own / "page.html",
                    slot="$content",
                )
            )

    def page(self, title: str, content: Iterable[str], navigation: str = "", sponsors: bool = True) -> str:
        foot = Html()
        if sponsors and self._sponsors:
            foot = tag("footer", tag("p", _("Sponsors")), self._sponsors)
        return self._page.safe_substitute(
            language=current_language().code.replace("_", "-"),
            style=self._style,
            club=escape(self._club),
            logo=self._logo,
            sponsors=foot,
            title=escape(title),
            navigation=_escaped(navigation),
            content="\n".join(map(_escaped, content)),
        )


def _colours(theme: Theme) -> str:
    colours = f"--club: {theme.accent}; --club-ground: {theme.background}; --club-text: {theme.text};"
    on_light = readable(_strongest(theme), "#f3f5f5", 5)
    on_dark = readable(theme.accent, "#182025", 6)
    return f":root {{ {colours} --club-on-light: {on_light}; --club-on-dark: {on_dark}; }}\n"


def _strongest(theme: Theme) -> str:
    """The colour that a club is known by: its background, unless that is nearly grey."""
    parts = rgb(theme.background)
    if max(parts) - min(parts) > 32:
        return theme.background
    return theme.accent


def _pictures(look: ClubLook, paths: Iterable[str]) -> Html:
    return joined(Html(f'<img alt="" src="{data_address(picture)}">') for picture in look.pictures(paths))


def _escaped(part: str) -> str:
    if isinstance(part, Html):
        return part
    return escape(part)


def _shipped(name: str) -> str:
    return bundled(*_TEMPLATES, name).read_text("utf-8")


def _read(path: Path) -> str:
    return decoded(read_bytes(path), path.name)
