"""`tourney serve`: the pages for phones and TVs, without the window."""

from __future__ import annotations

import signal
import sys
from contextlib import closing, suppress
from typing import TYPE_CHECKING

import click

from tourney.cli.options import Options
from tourney.errors import Refused
from tourney.web import EVERY_NETWORK, USUAL_PORT

if TYPE_CHECKING:
    from tourney.club.club import Club
    from tourney.club.time_changes import TimeWatch
    from tourney.club.tournament import Tournament
    from tourney.web.site import Site

_LOOK_EVERY_S = 0.2


@click.command()
@click.option("--host", default=EVERY_NETWORK, help="The address to listen on; by default all of them.")
@click.option("--port", type=click.IntRange(0, 65535), default=USUAL_PORT, help="8080; 0 takes a free one.")
@click.option("--seat", "names", multiple=True, metavar="NAME", help="Prints a new seat code for a player.")
@click.option("--revoke", is_flag=True, help="Unpairs every phone first.")
@click.pass_obj
def serve(options: Options, host: str, port: int, names: tuple[str, ...], revoke: bool) -> None:
    """Serve the pages for phones and TVs, until Ctrl+C."""
    from tourney.club.jobs import Jobs
    from tourney.club.sleep_detection import time_watch
    from tourney.web.site import Site

    club = options.existing_club()
    shown = _Shown(club, options.tournament() if options.tournament_name else None)
    players = [_player(options.tournament(), name) for name in names]
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (
        closing(Jobs(club)) as jobs,
        closing(Site(club, shown, host, port)) as site,
        suppress(KeyboardInterrupt),
    ):
        if revoke:
            site.keys.revoke(*site.keys.all())
        _print_addresses(site, shown(), players)
        watch, trouble = time_watch(club), ""
        while True:
            trouble = _turn(site, watch, trouble)
            for failure in jobs.pump():
                click.echo(failure, err=True)


class _Shown:
    """The tournament that was named, or else the latest, also when it is made later."""

    def __init__(self, club: Club, named: Tournament | None) -> None:
        self._club, self._tournament, self._follows = club, named, named is None
        self._version = -1

    def __call__(self) -> Tournament | None:
        club = self._club
        if self._follows and self._version != club.version:
            self._version = club.version
            self._tournament = next((club.open(each.id) for each in club.tournaments(most=1)), None)
        return self._tournament if self._tournament in club.open_tournaments else None


def _turn(site: Site, watch: TimeWatch, trouble: str) -> str:
    """A club file that is locked or away for a while is reported once, and the pages count on meanwhile."""
    from tourney.club.time_changes import change_text

    try:
        for change in watch.look().values():
            click.echo(" ".join(change_text(change)), err=True)
        for said in site.pump(_LOOK_EVERY_S):
            click.echo(said)
        site.club.refresh()
        site.publish()
    except Refused as refusal:
        if str(refusal) != trouble:
            click.echo(str(refusal), err=True)
        return str(refusal)
    return ""


def _player(tournament: Tournament, name: str) -> int:
    from tourney.club.actions.call import Call
    from tourney.club.actions.commands import COMMANDS
    from tourney.club.actions.phrase import Phrase, quoted
    from tourney.floor.actions.action import Context

    state, club, phrase = tournament.state, tournament.club, Phrase(quoted(name))
    call = Call(tournament, state, Context(club.now(), club.random), COMMANDS["out"], phrase)
    return state.entries[call.entry(phrase)].player


def _print_addresses(site: Site, tournament: Tournament | None, players: list[int]) -> None:
    from tourney.web.keys import link

    first, *others = site.urls()
    click.echo(f"For everyone: {first}")
    for url in others:
        click.echo(f"          or: {url}")
    try:
        _print_private("For the director", link(first, "director", site.keys.for_director()))
    except Refused as refusal:
        click.echo(str(refusal), err=True)
    for player in players:
        assert tournament
        code = site.keys.for_seat(tournament, player)
        _print_private(f"For {tournament.state.player_name(player)}", link(first, "seat", code))
    click.echo("This is plain HTTP, for a network that you trust. Ctrl+C stops it.")


def _print_private(whose: str, url: str) -> None:
    click.echo(f"{whose} (private, for one phone): {url}")
    if sys.stdout.isatty():
        import segno

        segno.make_qr(url, error="l").terminal(compact=True, border=2)
