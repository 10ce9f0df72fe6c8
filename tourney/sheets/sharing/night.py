"""One night as a web page, and the choice between that and the picture."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from tourney.club.club import Club, club_of
from tourney.club.language import in_club_language, worded_for
from tourney.club.tournament import Tournament
from tourney.safe_write import write_whole
from tourney.sheets.phrases import count_cell
from tourney.sheets.sharing.club_look import club_look
from tourney.sheets.sharing.markup import Frame, Html, named, note, section, table, tag
from tourney.text import _, current_language, pgettext
from tourney.views.recap import Placing, Recap, recap

if TYPE_CHECKING:
    from tourney.sheets.sharing.picture import NightPicture


def write_night(tournament: Tournament, path: Path, money: bool) -> list[str]:
    """The name's ending picks the picture or the page. Returns what the user should be told."""
    club, told = club_of(tournament), shared_recap(tournament, money)
    if path.suffix.lower() == ".png":
        return picture_of(club, told).write(path)
    write_page(club, told, path)
    return []


def shared_recap(tournament: Tournament, money: bool) -> Recap:
    return worded_for(club_of(tournament), lambda: recap(tournament, money))


@in_club_language
def picture_of(club: Club, told: Recap) -> NightPicture:
    from tourney.sheets.sharing.picture import NightPicture

    return NightPicture(told, club.path.parent, current_language(), club_look(club))


@in_club_language
def write_page(club: Club, told: Recap, path: Path) -> None:
    write_whole(path, Frame(club).page(told.name, night_content(told, {})).encode())


def night_content(told: Recap, pages: Mapping[int, str]) -> list[Html]:
    """`pages` has the page of each player who has one."""
    columns = [
        (_("Place"), ""),
        (_("Player"), "name"),
        (_("Knockouts"), "extra"),
        (pgettext("money", "Won"), "money"),
        (_("Points"), "points"),
    ]
    rows = [
        [
            each.place_text,
            named(each.name, pages.get(each.player, "")),
            count_cell(each.knockouts),
            each.won,
            each.points,
        ]
        for each in told.placings
    ]
    movers = [
        [str(each.rank), movement_mark(each.movement, each.moved), named(each.name), each.points]
        for each in told.movers
    ]
    league = table([(_("Rank"), ""), ("", "move"), (_("Player"), "name"), (_("Points"), "points")], movers)
    return [
        note(told.date),
        note(told.facts),
        note(told.remark),
        _podium(told.podium),
        table(columns, rows),
        section(told.league, league),
    ]


def movement_mark(text: str, moved: int | None) -> str:
    if not moved:
        return text
    if moved > 0:
        return tag("span", text, kind="up")
    return tag("span", text, kind="down")


def _podium(podium: list[Placing]) -> Html:
    if not podium:
        return Html()
    steps = (
        tag("li", named(each.name), tag("b", each.place_text), kind=f"place-{each.place}") for each in podium
    )
    # The style makes the names small enough for the longest word to stay whole.
    letters = max(len(word) for each in podium for word in each.name.split(" "))
    return tag("ol", *steps, kind="podium", style=f"--letters: {letters}")
