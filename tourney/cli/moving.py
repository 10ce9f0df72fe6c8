"""`tourney import` and `tourney export`."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import click

from tourney.cli.options import Options
from tourney.club.tournament import Tournament
from tourney.errors import NeedsOverride, Refused
from tourney.exchange import exports
from tourney.exchange.name_lists import read_names
from tourney.exchange.player_import import add_to_roster, candidates, register_all
from tourney.exchange.report import Arrival, Verdict, one_by_one, report_lines, tally
from tourney.exchange.tdt.importing import import_saves
from tourney.exchange.tdt.saves import read_save
from tourney.exchange.tournament_file import import_tournament, write_tournament
from tourney.floor.actions.clock_actions import edit_structure
from tourney.formats.structures.structure_files import read_structure, write_structure
from tourney.planning.structure_edits import in_place_of
from tourney.text import listed

_FILE = click.Path(path_type=Path, readable=False)


@click.command("import")
@click.argument("kind", type=click.Choice(["players", "structure", "tdt", "roster", "tournament"]))
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=_FILE)
@click.option("--override", metavar="REASON", help="Register players although a house rule is against it.")
@click.pass_obj
def import_files(options: Options, kind: str, files: tuple[Path, ...], override: str | None) -> None:
    """Bring files into the club. One that cannot be read is skipped, and does not stop the rest.

    \b
    players     a list of names (.csv, .xlsx, .json or text), registered in the tournament
    structure   levels for the tournament (.csv, .xlsx, .json, .tdt or text)
    tdt         saves of The Tournament Director, or folders of them
    roster      a list of names, added to the roster only
    tournament  a file made by "tourney export tournament"
    """
    if kind == "tdt":
        arrivals = _saves(options, files)
    elif kind == "tournament":
        arrivals = one_by_one(files, partial(import_tournament, options.club()))
    elif kind == "structure":
        arrivals = one_by_one(files, partial(_structure, options.tournament()))
    else:
        tournament = options.tournament() if kind == "players" else None
        arrivals = one_by_one(files, partial(_names, options, tournament, override))
    _report(arrivals)


def _saves(options: Options, files: Sequence[Path]) -> list[Arrival]:
    stream = sys.stderr

    def show(done: int, total: int) -> None:
        click.echo(f"\rImporting: {100 * done // total}%", stream, nl=False)

    arrivals = import_saves(options.club(), files, show if stream.isatty() else None)
    click.echo(f"\r{' ' * 16}\r" * stream.isatty(), stream, nl=False)
    return arrivals


def _structure(tournament: Tournament, path: Path) -> Arrival:
    if path.suffix.lower() == ".tdt":
        levels, notes = read_save(path, tournament.club.currency).levels, tuple[str, ...]()
    else:
        read = read_structure(path)
        levels, notes = read.levels, read.notes
    said = tournament.perform(
        lambda state, ctx: edit_structure(state, ctx, in_place_of(state.levels, levels))
    )
    return Arrival(path, "imported", f"{said}.", notes)


def _names(options: Options, tournament: Tournament | None, override: str | None, path: Path) -> Arrival:
    found, club = read_names(path), options.club()
    try:
        with club.together():
            people = candidates(club.roster, found.names, tournament.state.latest if tournament else ())
            said = (
                register_all(tournament, people, "cash", override)
                if tournament
                else add_to_roster(club, people)
            )
    except NeedsOverride as rule:
        raise Refused(f"{str(rule).removesuffix('.')} (--override REASON allows it).") from rule
    flagged = (each for each in people if each.doubtful or each.who is None)
    remarks = (f"Row {each.named.line:,}, {each.named.name}: {each.remark}." for each in flagged)
    verdict: Verdict = "imported" if any(each.who for each in people) else "already here"
    return Arrival(path, verdict, f"{said}.", (*remarks, *found.left_out))


def _report(arrivals: Sequence[Arrival]) -> None:
    if all(arrival.verdict == "skipped" for arrival in arrivals):
        causes = [_cause(arrival) for arrival in arrivals]
        several = f"No file came in: {listed((f'({cause})' for cause in causes), most=20)}."
        raise Refused(several if len(causes) > 1 else f"{causes[0]}.")
    for arrival in arrivals:
        click.echo("\n".join(report_lines(arrival)), err=arrival.verdict == "skipped")
    if len(arrivals) > 1:
        click.echo(tally(arrivals))


def _cause(arrival: Arrival) -> str:
    name, text = arrival.path.name, arrival.text.removesuffix(".")
    return text if name in text else f"{name}: {text}"


@click.command()
@click.argument(
    "kind",
    type=click.Choice(["results", "players", "structure", "standings", "roster", "history", "tournament"]),
)
@click.option("-o", "--output", "path", required=True, type=_FILE, metavar="FILE", help="The file to write.")
@click.option("--season", default="", metavar="NAME", help="For standings; by default the current one.")
@click.pass_obj
def export(options: Options, kind: str, path: Path, season: str) -> None:
    """Write a table as .csv, .xlsx or .json, by the file's name; or a whole tournament.

    \b
    results     the tournament's places and money
    players     the tournament's players, with seats and contact details
    structure   the tournament's levels
    standings   a season's table
    roster      everyone in the club
    history     the results of every finished tournament
    tournament  all of it, as NAME.tournament, for another laptop
    """
    club = options.existing_club()
    exports.check_not_the_club(club, path)
    tables: dict[str, Callable[[], exports.Export]] = {
        "results": lambda: exports.results(options.tournament()),
        "players": lambda: exports.players(options.tournament()),
        "standings": lambda: exports.season_standings(club, season),
        "roster": lambda: exports.roster(club),
        "history": lambda: exports.all_results(club),
    }
    if kind == "structure":
        write_structure(options.tournament().state.levels, path)
    elif kind == "tournament":
        write_tournament(options.tournament(), path)
    else:
        exports.write(tables[kind](), path)
    click.echo(f"Wrote {path}.")
