"""`demo`: tourney on a throw-away club."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from tourney.cli.help_texts import command, option
from tourney.cli.options import Options
from tourney.club.club import system_time
from tourney.club.demo import Demo
from tourney.text import Message, _


@command(Message("Open the app on a made-up club in mid-evening. Your own club is not touched."))
@option(
    "--out",
    type=click.Path(path_type=Path, readable=False),
    metavar="DIR",
    help=Message("No window: play a whole evening and write its sheets here."),
)
def demo(out: Path | None) -> None:
    with TemporaryDirectory(prefix="tourney-demo-", ignore_cleanup_errors=True) as folder:
        made_up = Demo(Path(folder) / "demo.tourney")
        with made_up.club:
            if out is not None:
                _write_sheets(made_up, out)
                return
            made_up.play_until(system_time())
        from tourney.cli.desktop import open_desktop

        with closing(Options(made_up.club.path, None)) as options:
            open_desktop(options)


def _write_sheets(made_up: Demo, folder: Path) -> None:
    """Each sheet is printed when a director would print it."""
    from tourney.sheets.catalogue import AFTER, BEFORE, FLOOR, MONEY
    from tourney.sheets.printing import print_all

    groups = {"before": [BEFORE], "table broken": [FLOOR], "over": [MONEY, AFTER]}
    for stage in made_up.stages():
        for note in print_all(folder, made_up.club, made_up.club.tournament(), groups.get(stage, [])):
            click.echo(note, err=True)
    click.echo(_("Played a whole evening and wrote its sheets to {folder}.", folder=folder))
