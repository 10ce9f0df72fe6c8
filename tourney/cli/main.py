"""The `tourney` command. A subcommand's file is imported only when that subcommand runs."""

import sys
from importlib import import_module
from io import TextIOWrapper
from pathlib import Path

import click

from tourney.cli.options import Options
from tourney.errors import NeedsOverride, Refused

_COMMANDS = {
    "new": "tournament:new",
    "do": "tournament:do",
    "status": "tournament:status",
    "demo": "demo:demo",
    "print": "paper:print_sheet",
    "import": "moving:import_files",
    "export": "moving:export",
    "payouts": "money:payouts",
    "deal": "money:deal",
    "design": "planning:design",
    "forecast": "planning:forecast",
    "hand": "hand:hand",
    "rehearse": "rehearse:rehearse",
    "league": "league:league",
    "serve": "serve:serve",
    "backup": "backups:backup",
    "restore": "backups:restore",
    "shortcut": "shortcut:shortcut",
}
_ON_ONE_TOURNAMENT = ("do", "status", "print", "import", "export", "rehearse", "serve")
_WHICH = "The tournament; by default the latest one made."


def _pick_tournament(ctx: click.Context, option: click.Parameter, name: str | None) -> None:
    if name is not None:
        ctx.obj.tournament_name = name


_TOURNAMENT = click.Option(
    ["-t", "--tournament"], metavar="NAME", help=_WHICH, expose_value=False, callback=_pick_tournament
)


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        module, name = _COMMANDS[cmd_name].split(":")
        command: click.Command = getattr(import_module(f"tourney.cli.{module}"), name)
        if cmd_name in _ON_ONE_TOURNAMENT and _TOURNAMENT not in command.params:
            command.params.append(_TOURNAMENT)
        return command


@click.group(cls=_LazyGroup, invoke_without_command=True)
@click.option(
    "--club",
    type=click.Path(path_type=Path, readable=False),
    envvar="TOURNEY_CLUB",
    metavar="FILE",
    help="The club file, if not the usual one (or set TOURNEY_CLUB).",
)
@click.option("-t", "--tournament", metavar="NAME", help=_WHICH)
@click.version_option(package_name="tourney")
@click.pass_context
def tourney(ctx: click.Context, club: Path | None, tournament: str | None) -> None:
    """Run a poker tournament. With no command, opens the desktop app."""
    ctx.obj = options = Options(club, tournament)
    ctx.call_on_close(options.close)
    if ctx.invoked_subcommand is None:
        from tourney.cli.desktop import open_desktop

        open_desktop(options)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            # A pipe on Windows cannot encode every name.
            stream.reconfigure(errors="backslashreplace")
    try:
        tourney(prog_name="tourney")
    except NeedsOverride as refusal:
        sys.exit(f"{str(refusal).removesuffix('.')} (--override REASON allows it).")
    except Refused as refusal:
        from tourney.cli.backups import with_backup_offered

        sys.exit(with_backup_offered(refusal))
