"""`tourney rehearse`."""

import json
from pathlib import Path

import click

from tourney.cli.help_texts import command, json_option, option
from tourney.cli.options import Options
from tourney.club.play.rehearsal import Played, Rehearsal, bot_name, seats_won_text
from tourney.errors import Refused
from tourney.floor.figures.places import champions
from tourney.floor.figures.pool import pool
from tourney.floor.figures.stakes import stakes
from tourney.floor.model.clock import read
from tourney.hands.phh import is_standard, write_phh, write_phhs
from tourney.safe_write import write_whole
from tourney.text import Message, _, ngettext
from tourney.text.durations import hours_text


@command(Message("Have bots play the tournament's set-up through. Nothing is stored."))
@click.option("--players", type=int, required=True)
@option("--seed", type=int, help=Message("The same seed plays the same night."))
@option(
    "--hands",
    "out",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE.phhs",
    help=Message("Write every hand to this file."),
)
@json_option
@click.pass_obj
def rehearse(options: Options, players: int, seed: int | None, out: Path | None, as_json: bool) -> None:
    tournament = options.tournament()
    if out and out.suffix.lower() != ".phhs":
        raise Refused(_('The file for the hands must end in .phhs, and "{name}" does not.', name=out.name))
    rehearsal, texts, private = Rehearsal(tournament.setup, players, seed), [], False
    for played in rehearsal:
        if out:
            texts.append(_history(tournament.name, played))
            private |= not is_standard(played.hand.setup)
    if out:
        write_whole(out, write_phhs(texts).encode())
    if private:
        click.echo(_("PHH has no code for some of these games, so only tourney reads those hands."), err=True)
    if as_json:
        figures = {
            "hands": rehearsal.hands,
            "clock_minutes": rehearsal.clock_minutes,
            "winner_stack": rehearsal.winner_stack,
        }
        click.echo(json.dumps(figures))
    else:
        click.echo(_summary(rehearsal))


def _history(event: str, played: Played) -> str:
    fields = {"event": f"{event} (rehearsal)", "table": played.table, "hand": played.number}
    return write_phh(played.hand, fields | {"level": played.level})


def _summary(rehearsal: Rehearsal) -> str:
    state = rehearsal.state
    reading, money = read(state, rehearsal.now), pool(state)
    outcome = ngettext(
        "{name} won with {chips} chips after {time} and {count} hand, in level {level} ({blinds}).",
        "{name} won with {chips} chips after {time} and {count} hands, in level {level} ({blinds}).",
        rehearsal.hands,
        name=bot_name(state.entries[champions(state)[0]].player),
        chips=rehearsal.winner_stack,
        time=hours_text(rehearsal.clock_minutes),
        level=reading.number,
        blinds=stakes(reading.blinds, state.settings.draw_rules).posted,
    )
    if state.ending == "seats":
        outcome = seats_won_text(rehearsal)
    sold = [ngettext("{count} entry", "{count} entries", len(state.entries))]
    if money.rebuys:
        sold.append(ngettext("{count} rebuy", "{count} rebuys", money.rebuys))
    if money.addons:
        sold.append(ngettext("{count} add-on", "{count} add-ons", money.addons))
    # Translators: {sold} is a list such as "9 entries, 2 rebuys".
    takings = _("{sold}; prize pool {amount}.", sold=", ".join(sold), amount=state.money(money.prize_pool))
    return f"{outcome}\n{takings}"
