"""`tourney serve`: the pages for phones and TVs, without the window."""

from __future__ import annotations

import signal
import sys
from contextlib import closing, suppress
from typing import TYPE_CHECKING

import click

from tourney.cli.help_texts import command, option
from tourney.cli.options import Options
from tourney.errors import Refused
from tourney.text import Message, _
from tourney.web import EVERY_NETWORK, USUAL_PORT

if TYPE_CHECKING:
    from tourney.club.club import Club
    from tourney.club.time_changes import TimeWatch
    from tourney.club.tournament import Tournament
    from tourney.web.site import Site

_LOOK_EVERY_S = 0.2


@command(Message("Serve the pages for phones and TVs, until Ctrl+C."))
@option("--host", default=EVERY_NETWORK, help=Message("The address to listen on; by default all of them."))
@option(
    "--port", type=click.IntRange(0, 65535), default=USUAL_PORT, help=Message("8080; 0 takes a free one.")
)
@option(
    "--seat", "names", multiple=True, metavar="NAME", help=Message("Prints a new seat code for a player.")
)
@option("--revoke", is_flag=True, help=Message("Unpairs every phone first."))
@click.pass_obj
def serve(options: Options, host: str, port: int, names: tuple[str, ...], revoke: bool) -> None:
    from tourney.club.jobs import Jobs
    from tourney.club.sleep_detection import time_watch
    from tourney.web.site import Site

    club = options.existing_club()
    shown = _ServedTournament(club, options.named_tournament())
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
            trouble = _serve_once(site, watch, trouble)
            for failure in jobs.pump():
                click.echo(failure, err=True)


class _ServedTournament:
    """The tournament that was named, or else the latest, also when it is made later."""

    def __init__(self, club: Club, named: Tournament | None) -> None:
        self._club, self._tournament, self._follows = club, named, named is None
        self._version = -1

    def __call__(self) -> Tournament | None:
        club = self._club
        if self._follows and self._version != club.version:
            self._version = club.version
            self._tournament = next((club.open(each.id) for each in club.tournaments(most=1)), None)
        if self._tournament in club.open_tournaments:
            return self._tournament
        return None


def _serve_once(site: Site, watch: TimeWatch, trouble: str) -> str:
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
    everyone = _("For everyone:")
    click.echo(f"{everyone} {first}")
    for url in others:
        click.echo(_("or:").rjust(len(everyone)) + f" {url}")
    try:
        url = link(first, "director", site.keys.for_director())
        click.echo(_("For the director (private, for one phone): {url}", url=url))
        _print_qr_code(url)
    except Refused as refusal:
        click.echo(str(refusal), err=True)
    for player in players:
        assert tournament
        code = site.keys.for_seat(tournament, player)
        name, url = tournament.state.player_name(player), link(first, "seat", code)
        click.echo(_("For {name} (private, for one phone): {url}", name=name, url=url))
        _print_qr_code(url)
    click.echo(_("This is plain HTTP, for a network that you trust. {keys} stops it.", keys="Ctrl+C"))


def _print_qr_code(url: str) -> None:
    if sys.stdout.isatty():
        import segno

        segno.make_qr(url, error="l").terminal(compact=True, border=2)
