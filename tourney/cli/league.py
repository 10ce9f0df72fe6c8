"""`tourney league`."""

import json
from pathlib import Path

import click

from tourney.cli.help_texts import command, json_option, option
from tourney.cli.options import Options
from tourney.club.seasons import Seasons
from tourney.club.standings import Standings, movement, standings
from tourney.league.shipped import shipped
from tourney.money.amounts import format_amount
from tourney.text import Message, _
from tourney.views.unknown_money import not_in_fund

_SHIPPED = ", ".join(formula.name for formula in shipped())


@command(
    Message("Show a season's standings."),
    details=lambda: _("{one} and {other} change nothing in the club.", one="--formula", other="--best"),
)
@json_option
@option(
    "--formula",
    metavar="F",
    help=Message("Score by another formula: {names}, or one written out."),
    slots={"names": _SHIPPED},
)
@option(
    "--season-formula",
    metavar="F",
    help=Message("Turn each player's scores into the season's points by this formula."),
)
@option("--best", type=click.IntRange(1), metavar="N", help=Message("Count each player's best N nights."))
@option(
    "--season",
    default="",
    metavar="NAME",
    help=Message('By default the current one; "{all}" is every night.'),
    slots={"all": "all"},
)
@option(
    "--page",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE.html",
    help=Message("Also write the standings as a page to publish."),
)
@click.pass_obj
def league(
    options: Options,
    as_json: bool,
    formula: str | None,
    season_formula: str | None,
    best: int | None,
    season: str,
    page: Path | None,
) -> None:
    club = options.existing_club()
    table = standings(club, season, formula=formula, best=best, season_formula=season_formula)
    if page:
        from tourney.sheets.standings_page import write_page

        write_page(club, table, page)
    if table.fault:
        click.echo(_("{fault} It scores 0 there.", fault=table.fault), err=True)
    if not season:
        _warn_of_night_left_out(Seasons(club), table)
    if as_json:
        click.echo(json.dumps({"season": table.season.key, "standings": table.rows()}))
    elif not table.lines:
        click.echo(_("No league night has finished yet."))
    else:
        click.echo(_text(table))
        if table.fund:
            fund = _("Season fund: {amount}.", amount=format_amount(table.fund, club.currency))
            click.echo(f"{fund} {not_in_fund(table)}".strip())


def _warn_of_night_left_out(seasons: Seasons, table: Standings) -> None:
    warning = seasons.left_out()
    if not warning:
        return
    if table.season.takes_all:
        hint = _('Every night is counted; "{flag}" shows one season.', flag="--season NAME")
    else:
        hint = _('"{flag}" counts every night.', flag="--season all")
    click.echo(f"{warning} {hint}", err=True)


def _text(table: Standings) -> str:
    """The name comes last, as nothing lines up after letters of other widths."""
    rows = [(_("Rank"), "", _("Points"), _("Played"), _("Wins"), _("Knockouts"), _("Player"))]
    for line in table.lines:
        counts = (str(line.played), str(line.wins), str(line.knockouts))
        moved = movement(line).replace("▲", "+").replace("▼", "-")
        rows.append((str(line.rank), moved, table.points(line), *counts, table.names[line.player]))
    widths = [max(len(row[column]) for row in rows) for column in range(6)]
    lines = ("  ".join([*map(str.rjust, row, widths), row[-1]]) for row in rows)
    return "\n".join([table.heading, *lines, table.rules])
