"""`new`, `do` and `status`: running a tournament without the window."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

import click

from tourney.cli.options import Options
from tourney.errors import Refused

LARGEST_SCRIPT = 20_000_000


@click.command()
@click.argument("name")
@click.option(
    "--preset", metavar="P", help='A preset\'s name, a TOML file, or "last" for the same as last time.'
)
@click.option(
    "--structure", type=click.Path(path_type=Path, readable=False), help="Levels from a CSV or xlsx file."
)
@click.option("--set", "settings", metavar="KEY=VALUE", multiple=True, help="A setting; may be repeated.")
@click.pass_obj
def new(
    options: Options, name: str, preset: str | None, structure: Path | None, settings: tuple[str, ...]
) -> None:
    """Make a tournament."""
    from tourney.club.setting_keys import split_setting

    try:
        keys = dict(map(split_setting, settings))
    except Refused as refusal:
        raise click.BadParameter(str(refusal), param_hint="--set") from None
    with options.club_to_fill() as club:
        setup, notes = club.presets.prepare(preset, structure, keys)
        made = club.create(name, setup)
    for note in notes:
        click.echo(note, err=True)
    click.echo(f"Made {made.name}.")


class _Do(click.Command):
    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from tourney.club.actions.commands import COMMANDS

        with formatter.section("The director's commands"):
            formatter.write_dl([(f"{each.verb} {each.usage}", each.about) for each in COMMANDS.values()])


@click.command(cls=_Do)
@click.argument("lines", metavar="LINE...", nargs=-1)
@click.option("-f", "--file", "script", metavar="FILE", help="Read one command a line; - is standard input.")
@click.option("--override", metavar="REASON", help="Set house rules aside, and log why.")
@click.pass_obj
def do(options: Options, lines: tuple[str, ...], script: str | None, override: str | None) -> None:
    """Carry out the director's commands, one a LINE. A refusal stops it; what came before stays done."""
    if not lines and script is None:
        raise click.UsageError('Give a command, as in: tourney do "register Ana, Bo" start')
    commands = [*(("", line) for line in lines), *(() if script is None else _numbered(script))]
    tournament = options.tournament()
    _follow_the_time(options)
    for place, line in commands:
        try:
            said = tournament.do(line, override)
        except Refused as refusal:
            refusal.args = (f"{place}{refusal}",)
            raise
        click.echo(said)


@click.command()
@click.option("--json", "as_json", is_flag=True, help="For programs.")
@click.pass_obj
def status(options: Options, as_json: bool) -> None:
    """Show the clock, the money and the players."""
    tournament = options.tournament()
    try:
        _follow_the_time(options)
    except Refused as refusal:
        click.echo(f"The computer's time has changed, and the clock may be wrong. {refusal}", err=True)
    if as_json:
        click.echo(json.dumps(tournament.status()))
    else:
        from tourney.views.status_text import status_text

        click.echo(status_text(tournament.state, tournament.club.now()))


def _follow_the_time(options: Options) -> None:
    from tourney.club.sleep_detection import time_watch
    from tourney.club.time_changes import change_text

    for change in time_watch(options.club()).look().values():
        click.echo(" ".join(change_text(change)), err=True)


def _numbered(script: str) -> Iterator[tuple[str, str]]:
    from tourney.formats.text_files import decoded

    try:
        with sys.stdin.buffer if script == "-" else Path(script).open("rb") as file:
            raw = file.read(LARGEST_SCRIPT + 1)
    except OSError as error:
        raise Refused(f"{script} cannot be read: {error.strerror}.") from None
    if len(raw) > LARGEST_SCRIPT:
        raise Refused(f"A file of commands can have {LARGEST_SCRIPT:,} bytes at most.")
    for number, line in enumerate(decoded(raw).splitlines(), 1):
        if line.strip() and not line.lstrip().startswith("#"):
            yield f"Line {number}: ", line.partition(" # ")[0]
