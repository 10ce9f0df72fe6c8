"""`tourney print`."""

from pathlib import Path

import click

from tourney.cli.help_texts import Command, option
from tourney.cli.options import Options
from tourney.sheets import catalogue, printing
from tourney.text import Message, _


class _Print(Command):
    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        lines = ["\b", _("Sheets:")]
        for listing in catalogue.available():
            lines.append(f"{listing.name:<12} {listing.description}")
            if listing.choice:
                lines.append(f"{'':<12} WHICH: {listing.choice}")
        self.epilog = "\n".join(lines)
        super().format_epilog(ctx, formatter)


@click.command(
    "print", cls=_Print, about=Message("Write a sheet as a PDF. WHICH narrows some sheets to one part.")
)
@click.argument("sheet")
@click.argument("which", default="")
@option(
    "-o",
    "--output",
    required=True,
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE.pdf",
    help=Message("Where to write it."),
)
@click.pass_obj
def print_sheet(options: Options, sheet: str, which: str, output: Path) -> None:
    tournament = None
    if catalogue.find(sheet).needs_tournament:
        tournament = options.tournament()
    for note in printing.print_sheet(sheet, output, options.club(), tournament, which):
        click.echo(note, err=True)
