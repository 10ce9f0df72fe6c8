"""The standings as one web page that loads nothing else and holds no money or contact details."""

from __future__ import annotations

from html import escape
from pathlib import Path
from string import Template
from typing import TYPE_CHECKING

from tourney.bundled import bundled
from tourney.club.standings import Standings, movement
from tourney.errors import Refused
from tourney.formats.text_files import decoded, read_bytes
from tourney.league.nights import Night
from tourney.league.table import Standing
from tourney.safe_write import write_whole
from tourney.text import listed
from tourney.text.dates import date_text

if TYPE_CHECKING:
    from tourney.club.club import Club

OWN_TEMPLATE = "standings-template.html"
"""A club restyles the page with a file of this name beside its club file."""


def write_page(club: Club, standings: Standings, path: Path) -> None:
    standings.require_lines()
    if path.suffix.lower() not in (".html", ".htm"):
        raise Refused(f"A page's name must end in .html, and {path.name} does not.")
    if path.resolve() == club.path.with_name(OWN_TEMPLATE).resolve():
        raise Refused(f"{OWN_TEMPLATE} is the name of the club's template; give the page another.")
    write_whole(path, page(club, standings).encode())


def page(club: Club, standings: Standings) -> str:
    latest = f", to {date_text(standings.nights[-1].date)}" if standings.nights else ""
    return Template(_template(club)).safe_substitute(
        club=escape(club.name),
        season=escape(standings.season.name),
        progress=escape(f"Standings {standings.progress}{latest}"),
        rules=escape(standings.rules),
        standings="\n".join(_standing(standings, line) for line in standings.lines),
        nights="\n".join(_night(club, night) for night in reversed(standings.nights)),
    )


def winners(club: Club, night: Night) -> str:
    return listed(club.roster.names[finish.player] for finish in night.finishes if finish.place == 1)


def _template(club: Club) -> str:
    own = club.path.with_name(OWN_TEMPLATE)
    if not own.is_file():
        return bundled("templates", "league", "standings.html").read_text("utf-8")
    text = decoded(read_bytes(own), own.name)
    if "standings" not in Template(text).get_identifiers():
        raise Refused(f"{own} has no $standings to put the table in; mend or remove it.")
    return text


def _standing(standings: Standings, line: Standing) -> str:
    way = " up" if (line.moved or 0) > 0 else " down" if line.moved else ""
    return _row(
        "leader" if line.rank == 1 else "",
        ("", line.rank),
        (f"move{way}", movement(line)),
        ("name", standings.names[line.player]),
        ("points", standings.points(line)),
        ("", line.played),
        ("extra", line.wins),
        ("extra", line.knockouts),
    )


def _night(club: Club, night: Night) -> str:
    when = ("name when", date_text(night.date).replace(" ", "\u00a0"))
    return _row("", when, ("name", night.name), ("name", winners(club, night)), ("extra", night.players))


def _row(kind: str, *cells: tuple[str, object]) -> str:
    inside = "".join(f'<td class="{style}">{escape(str(text))}</td>' for style, text in cells)
    return f'<tr class="{kind}">{inside}</tr>'
