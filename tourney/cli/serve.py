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
from tourney.text.keys import keys_text
from tourney.web import EVERY_NETWORK, USUAL_PORT

if TYPE_CHECKING:
    from tourney.club.club import Club
    from tourney.club.time_changes import TimeWatch
    from tourney.club.tournament import Tournament
    from tourney.web.site import Site

_LOOK_EVERY_S = 0.2
_WINNER_STAYS_MS = 15 * 60_000
_LONGEST_NIGHT_MS = 16 * 3_600_000


@command(Message("Serve the pages for phones and TVs, until Ctrl+C."))
@option("--host", default=EVERY_NETWORK, help=Message("The address to listen on; by default all of them."))
@option(
    "--port", type=click.IntRange(0, 65535), default=USUAL_PORT, help=Message("8080; 0 takes a free one.")
)
@option(
    "--seat", "names", multiple=True, metavar="NAME", help=Message("Prints a new seat code for a player.")
)
@option("--revoke", is_flag=True, help=Message("Unpairs every phone first."))
@option(
    "--door",
    "doors",
    multiple=True,
    is_flag=False,
    flag_value="",
    metavar="[NAME]",
    help=Message("Prints a code that may only register, sell and collect."),
)
@option("--revoke-door", is_flag=True, help=Message("Unpairs the door's phones first."))
@option("--check-in", is_flag=True, help=Message("Prints a new code with which players check in."))
@option("--join", is_flag=True, help=Message("Prints the one code with which every player takes a seat."))
@option("--by-name", is_flag=True, help=Message("The codes use this computer's name, not its address."))
@click.pass_obj
def serve(
    options: Options,
    host: str,
    port: int,
    names: tuple[str, ...],
    revoke: bool,
    doors: tuple[str, ...],
    revoke_door: bool,
    check_in: bool,
    join: bool,
    by_name: bool,
) -> None:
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
        if revoke_door:
            site.keys.revoke(*(key.id for key in site.keys.all().values() if key.role == "door"))
        address = _address_for_codes(site, by_name)
        _print_addresses(site, address)
        _print_door_codes(site, address, doors, check_in)
        _print_seat_codes(site, address, shown(), players)
        if join:
            _print_join_code(site, address, options.tournament())
        click.echo(
            _("This is plain HTTP, for a network that you trust. {keys} stops it.", keys=keys_text("Ctrl+C"))
        )
        watch, trouble = time_watch(club), ""
        while True:
            trouble = _serve_once(site, watch, trouble)
            for failure in jobs.pump():
                click.echo(failure, err=True)


class _ServedTournament:
    """The tournament that was named, or else the latest; but tonight's stays on when next week's is made."""

    def __init__(self, club: Club, named: Tournament | None) -> None:
        self._club, self._tournament, self._follows = club, named, named is None
        self._version = -1
        self._latest: Tournament | None = None

    def __call__(self) -> Tournament | None:
        club = self._club
        if self._follows and self._version != club.version:
            self._version = club.version
            self._latest = next((club.open(each.id) for each in club.tournaments(most=1)), None)
        if self._latest and not self._stays_on(self._latest):
            self._tournament = self._latest
        if self._tournament in club.open_tournaments:
            return self._tournament
        return None

    def _stays_on(self, latest: Tournament) -> bool:
        if self._tournament is None or self._tournament not in self._club.open_tournaments:
            return False
        state, now = self._tournament.state, self._club.now()
        if state.finished_at is not None:
            return now - state.finished_at < _WINNER_STAYS_MS and not latest.state.entries
        if state.started_at is not None:
            return not latest.state.started or now - state.started_at < _LONGEST_NIGHT_MS
        return bool(state.entries or state.starts_at) and not latest.state.started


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


def _address_for_codes(site: Site, by_name: bool) -> str:
    if not by_name:
        return site.urls()[0]
    named = site.named_url()
    if named is None:
        raise Refused(
            _("{flag} needs every network, so leave out {other}.", flag="--by-name", other="--host")
        )
    return named


def _print_addresses(site: Site, address: str) -> None:
    from tourney.web.keys import link

    first, *others = site.urls()
    everyone = _("For everyone:")
    click.echo(f"{everyone} {first}")
    for url in others:
        click.echo(_("or:").rjust(len(everyone)) + f" {url}")
    try:
        url = link(address, "director", site.keys.for_director())
        click.echo(_("For the director (private, for one phone): {url}", url=url))
        _print_qr_code(url)
    except Refused as refusal:
        click.echo(str(refusal), err=True)


def _print_door_codes(site: Site, address: str, doors: tuple[str, ...], check_in: bool) -> None:
    from tourney.web.keys import link

    for name in dict.fromkeys(doors):
        url = link(address, "door", site.keys.for_door(name))
        if name:
            click.echo(_("For {name} at the door (private, for one phone): {url}", name=name, url=url))
        else:
            click.echo(_("For the door (private, for one phone): {url}", url=url))
        _print_qr_code(url)
    if check_in:
        url = link(address, "checkin", site.keys.for_checking_in())
        click.echo(_("For players to check in: {url}", url=url))
        _print_qr_code(url)


def _print_seat_codes(site: Site, address: str, tournament: Tournament | None, players: list[int]) -> None:
    from tourney.web.keys import link

    for player in players:
        assert tournament
        code = site.keys.for_seat(tournament, player)
        name, url = tournament.state.player_name(player), link(address, "seat", code)
        click.echo(_("For {name} (private, for one phone): {url}", name=name, url=url))
        _print_qr_code(url)


def _print_join_code(site: Site, address: str, tournament: Tournament) -> None:
    from tourney.web.keys import link

    url = link(address, "join", site.keys.for_joining(tournament))
    click.echo(_("For players to take their seats: {url}", url=url))
    _print_qr_code(url)


def _print_qr_code(url: str) -> None:
    if sys.stdout.isatty():
        import segno

        segno.make_qr(url, error="l").terminal(compact=True, border=2)
