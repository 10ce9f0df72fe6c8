"""`tourney import` and `tourney export`."""

import sys
from collections.abc import Callable, Collection, Sequence
from functools import partial
from pathlib import Path

import click

from tourney.cli.help_texts import aligned, command, option
from tourney.cli.options import Options, with_override_offered
from tourney.club.tournament import Tournament
from tourney.errors import NeedsOverride, Refused
from tourney.exchange import exports
from tourney.exchange.days import Order
from tourney.exchange.name_lists import read_names
from tourney.exchange.named import ROLE_NAMES as PEOPLE_ROLES
from tourney.exchange.player_import import Candidate, add_to_roster, candidates, register_all
from tourney.exchange.report import Arrival, Verdict, one_by_one, report_lines, tally
from tourney.exchange.results.importing import import_results, people_in
from tourney.exchange.results.reading import read_results
from tourney.exchange.results.words import ROLE_NAMES as RESULT_ROLES
from tourney.exchange.tdt.importing import import_saves
from tourney.exchange.tdt.saves import read_save
from tourney.exchange.tournament_file import import_tournament, write_tournament
from tourney.formats.finding import Source
from tourney.formats.reading import Choices, parse_columns, refuse_doubts
from tourney.formats.structures.roles import ROLES as STRUCTURE_ROLES
from tourney.formats.structures.structure_files import (
    ReadStructure,
    read_structure,
    use_structure,
    write_structure,
)
from tourney.text import Message, _, either, listed, percent_text

_FILE = click.Path(path_type=Path, readable=False)


def _kinds_to_import() -> str:
    return aligned(
        {
            "players": _("a list of names (.csv, .xlsx, .json or text), registered in the tournament"),
            "structure": _("levels for the tournament (.csv, .xlsx, .json, .tdt or text)"),
            "tdt": _("saves of The Tournament Director, or folders of them"),
            "roster": _("a list of names, added to the roster only"),
            "results": _("past nights or totals, from spreadsheets, chats or summary pages"),
            "tournament": _('a file made by "{command}"', command="tourney export tournament"),
        }
    )


@command(
    Message("Bring files into the club. One that cannot be read is skipped, and does not stop the rest."),
    name="import",
    details=_kinds_to_import,
)
@click.argument("kind", type=click.Choice(["players", "structure", "tdt", "roster", "results", "tournament"]))
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=_FILE)
@option("--override", metavar="REASON", help=Message("Register players although a house rule is against it."))
@option("--columns", default="", metavar="A,B,..", help=Message("What each column holds; - leaves one out."))
@option("--table", type=click.IntRange(1), metavar="N", help=Message("Which of the file's tables to read."))
@option("--encoding", default="", metavar="NAME", help=Message("The text's encoding, such as cp1250."))
@option("--season", default="", metavar="NAME", help=Message("The season that results belong to."))
@option("--dates", type=click.Choice(["day-first", "month-first"]), help=Message("How to read 3/4/2026."))
@click.pass_obj
def import_files(
    options: Options,
    kind: str,
    files: tuple[Path, ...],
    override: str | None,
    columns: str,
    table: int | None,
    encoding: str,
    season: str,
    dates: Order | None,
) -> None:
    def choices(roles: Collection[str]) -> Choices:
        return Choices(table and table - 1, encoding, parse_columns(columns, roles))

    if kind == "tdt":
        arrivals = _saves(options, files)
        _say_currency(options, arrivals)
    elif kind == "tournament":
        arrivals = one_by_one(files, partial(import_tournament, options.club()))
    elif kind == "structure":
        arrivals = one_by_one(files, partial(_structure, options.tournament(), choices(STRUCTURE_ROLES)))
    elif kind == "results":
        arrivals = one_by_one(files, partial(_results, options, choices(RESULT_ROLES), dates, season))
    elif kind == "players":
        arrivals = one_by_one(
            files, partial(_names, options, options.tournament(), override, choices(PEOPLE_ROLES))
        )
    else:
        arrivals = one_by_one(files, partial(_names, options, None, override, choices(PEOPLE_ROLES)))
    _report(arrivals)


def _say_currency(options: Options, arrivals: Sequence[Arrival]) -> None:
    if any(arrival.verdict == "imported" for arrival in arrivals):
        said = _(
            'A save names no currency, so the amounts are in {currency}; "{command}" relabels them.',
            currency=options.club().currency,
            command="tourney currency CODE",
        )
        click.echo(said)


def _saves(options: Options, files: Sequence[Path]) -> list[Arrival]:
    if not sys.stderr.isatty():
        return import_saves(options.club(), files, None)

    def progress_text(percent: int) -> str:
        return _("Importing: {percent}", percent=percent_text(percent / 100))

    def show(done: int, total: int) -> None:
        click.echo("\r" + progress_text(100 * done // total), err=True, nl=False)

    arrivals = import_saves(options.club(), files, show)
    blank = " " * len(progress_text(100))
    click.echo(f"\r{blank}\r", err=True, nl=False)
    return arrivals


def _structure(tournament: Tournament, choices: Choices, path: Path) -> Arrival:
    if path.suffix.lower() == ".tdt":
        read = ReadStructure(read_save(path, tournament.club.currency).levels)
    else:
        read = read_structure(path, choices)
    said = tournament.perform(lambda state, ctx: use_structure(state, ctx, read))
    return Arrival(path, "imported", f"{said}.", read.notes)


def _names(
    options: Options, tournament: Tournament | None, override: str | None, choices: Choices, path: Path
) -> Arrival:
    found = read_names(path, choices)
    refuse_doubts(found.account)
    club = options.club()
    try:
        with club.together():
            if tournament:
                people = candidates(club.roster, found.names, tournament.state.latest)
                said = register_all(tournament, people, "cash", override)
            else:
                people = candidates(club.roster, found.names, ())
                said = add_to_roster(club, people)
    except NeedsOverride as rule:
        raise Refused(with_override_offered(rule)) from rule
    verdict: Verdict = "already here"
    if any(each.who for each in people):
        verdict = "imported"
    return Arrival(path, verdict, f"{said}.", (*_remarks(people), *found.left_out))


def _results(options: Options, choices: Choices, dates: Order | None, season: str, path: Path) -> Arrival:
    results = read_results(Source.of_file(path), choices, dates)
    if results.needs_date_order:
        raise Refused(
            _(
                "{doubt} Add {one} or {other}.",
                doubt=results.account.doubts[0].text,
                one="--dates day-first",
                other="--dates month-first",
            )
        )
    if results.account.doubts and len(results.account.roles) < 2:  # typed lines have no columns to name
        raise Refused(results.account.doubts[0].text)
    refuse_doubts(results.account)
    club = options.club()
    with club.together():
        people = people_in(club, results)
        brought = import_results(club, results, people, season)
    return Arrival(path, brought.verdict, brought.text, (*brought.notes, *_remarks(people), *results.notes))


def _remarks(people: Sequence[Candidate]) -> list[str]:
    return [
        _("Row {row}, {name}: {remark}.", row=each.named.line, name=each.named.name, remark=each.remark)
        for each in people
        if each.doubtful or each.who is None
    ]


def _report(arrivals: Sequence[Arrival]) -> None:
    if all(arrival.verdict == "skipped" for arrival in arrivals):
        if len(arrivals) == 1:
            raise Refused(f"{_cause(arrivals[0])}.")
        causes = listed((f"({_cause(arrival)})" for arrival in arrivals), most=20)
        raise Refused(_("No file came in: {causes}.", causes=causes))
    for arrival in arrivals:
        click.echo("\n".join(report_lines(arrival)), err=arrival.verdict == "skipped")
    if len(arrivals) > 1:
        click.echo(tally(arrivals))


def _cause(arrival: Arrival) -> str:
    name, text = arrival.path.name, arrival.text.removesuffix(".")
    if name in text:
        return text
    return f"{name}: {text}"


def _kinds_to_export() -> str:
    return aligned(
        {
            "results": _("the tournament's places and money; also as a picture (.png) or a page (.html)"),
            "players": _("the tournament's players, with seats and contact details"),
            "structure": _("the tournament's levels"),
            "standings": _("a season's table"),
            "site": _("a season as web pages, in a folder"),
            "calendar": _("the regular games and planned nights (.ics)"),
            "roster": _("everyone in the club"),
            "history": _("the results of every finished tournament"),
            "tournament": _("all of it, as {file}, for another laptop", file="NAME.tournament"),
        }
    )


@command(
    Message("Write a table as .csv, .xlsx or .json, by the file's name; or something to share."),
    details=_kinds_to_export,
)
@click.argument(
    "kind",
    type=click.Choice(
        [
            "results",
            "players",
            "structure",
            "standings",
            "site",
            "calendar",
            "roster",
            "history",
            "tournament",
        ]
    ),
)
@option(
    "-o", "--output", "path", required=True, type=_FILE, metavar="FILE", help=Message("The file to write.")
)
@option(
    "--season",
    default="",
    metavar="NAME",
    help=Message("For standings or a site; by default the current one."),
)
@option(
    "--money/--no-money",
    default=None,
    help=Message("Whether a picture, page or site shows money; by default as the club chose."),
)
@click.pass_obj
def export(options: Options, kind: str, path: Path, season: str, money: bool | None) -> None:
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
    elif kind == "calendar":
        from tourney.exchange.calendar_export import write_calendar

        write_calendar(club, path)
    elif kind == "site" or (kind == "results" and path.suffix.lower() in (".png", ".html", ".htm")):
        _share(options, kind, path, season, money)
    elif kind == "results" and path.suffix.lower() not in (".csv", ".xlsx", ".json"):
        endings = either([".csv", ".xlsx", ".json", ".html", ".png"])
        raise Refused(_("The name {file} must end in {ending}.", file=path.name, ending=endings))
    else:
        exports.write(tables[kind](), path)
    click.echo(_("Wrote {path}.", path=path))


def _share(options: Options, kind: str, path: Path, season: str, money: bool | None) -> None:
    from tourney.club.standings import standings
    from tourney.sheets.sharing.night import write_night
    from tourney.sheets.sharing.site import site_pages
    from tourney.sheets.sharing.site_folder import write_site
    from tourney.views.recap import shows_money

    club = options.existing_club()
    if money is None:
        money = shows_money(club)
    if kind == "site":
        write_site(site_pages(club, standings(club, season), money), path)
    else:
        for note in write_night(options.tournament(), path, money):
            click.echo(note, err=True)
