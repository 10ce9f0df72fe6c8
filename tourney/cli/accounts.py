"""`tourney accounts` and `tourney currency`."""

import json
from pathlib import Path

import click

from tourney.cli.help_texts import command, json_option, option
from tourney.cli.money import print_columns
from tourney.cli.options import Options
from tourney.club.accounts import Report, report
from tourney.club.currency import relabel
from tourney.club.typed_days import read_day
from tourney.exchange import accounts_export, exports
from tourney.money.amounts import format_amount
from tourney.text import Message, _
from tourney.views import accounts_words as words


@command(Message("Report the club's money over any dates."))
@option("--from", "first", default="", metavar="DATE", help=Message("The first day, such as 2026-09-01."))
@option("--to", "last", default="", metavar="DATE", help=Message("The last day."))
@option(
    "-o",
    "--output",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help=Message("Write it as a spreadsheet (.xlsx or .csv)."),
)
@json_option
@click.pass_obj
def accounts(options: Options, first: str, last: str, output: Path | None, as_json: bool) -> None:
    club = options.existing_club()
    made = report(club, read_day(first), read_day(last))
    if output:
        exports.check_not_the_club(club, output)
        exports.write(accounts_export.as_table(made), output)
    if as_json:
        click.echo(json.dumps(accounts_export.as_json(made)))
    elif not output:
        _print(made)


@command(Message("Show the club's currency, or relabel all its money. Nothing is converted."))
@click.argument("code", default="")
@click.pass_obj
def currency(options: Options, code: str) -> None:
    if code:
        with options.club_to_fill() as club:
            click.echo(relabel(club, code))
    else:
        click.echo(options.existing_club().currency)


def _print(made: Report) -> None:
    click.echo(words.period(made))
    for code, nights in made.by_currency().items():
        figures = words.columns(nights)
        columns = [
            [_("Date"), *(night.day.isoformat() for night in nights)],
            [_("Tournament"), *map(words.night_title, nights)],
            *([words.TITLES[f], *(format_amount(n.figures[f], code) for n in nights)] for f in figures),
        ]
        click.echo()
        if nights:
            print_columns(columns)
        else:
            click.echo(_("There are no nights on these dates."))
        click.echo()
        print_columns(list(zip(*words.total_lines(nights, code), strict=True)))
        for debt in made.debts(code):
            amount = format_amount(debt.amount, code)
            click.echo(
                _("{name} owes {amount} from {night}.", name=debt.name, amount=amount, night=debt.night)
            )
