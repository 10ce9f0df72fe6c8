"""`tourney rehearse`."""

import json
from pathlib import Path

import click

from tourney.cli.options import Options
from tourney.club.play.rehearsal import Played, Rehearsal
from tourney.errors import Refused
from tourney.floor.figures.places import champions
from tourney.floor.figures.pool import pool
from tourney.floor.figures.stakes import stakes
from tourney.floor.model.clock import read
from tourney.hands.phh import is_standard, write_phh, write_phhs
from tourney.planning.designer import hours_text
from tourney.safe_write import write_whole
from tourney.words import counted


@click.command()
@click.option("--players", type=int, required=True)
@click.option("--seed", type=int, help="The same seed plays the same night.")
@click.option(
    "--hands",
    "out",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE.phhs",
    help="Write every hand to this file.",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.pass_obj
def rehearse(options: Options, players: int, seed: int | None, out: Path | None, as_json: bool) -> None:
    """Have bots play the tournament's set-up through. Nothing is stored."""
    tournament = options.tournament()
    if out and out.suffix.lower() != ".phhs":
        raise Refused(f'The file for the hands must end in .phhs, and "{out.name}" does not.')
    rehearsal, texts, private = Rehearsal(tournament.setup, players, seed), [], False
    for played in rehearsal:
        if out:
            texts.append(_history(tournament.name, played))
            private |= not is_standard(played.hand.setup)
    if out:
        write_whole(out, write_phhs(texts).encode())
    if private:
        click.echo(
            "PHH has no code for Draw or pot-limit Hold'em, so only tourney reads those hands.", err=True
        )
    figures = {name: getattr(rehearsal, name) for name in ("hands", "clock_minutes", "winner_stack")}
    click.echo(json.dumps(figures) if as_json else _summary(rehearsal))


def _history(event: str, played: Played) -> str:
    fields = {"event": f"{event} (rehearsal)", "table": played.table, "hand": played.number}
    return write_phh(played.hand, fields | {"level": played.level})


def _summary(rehearsal: Rehearsal) -> str:
    state = rehearsal.state
    reading, money = read(state, rehearsal.now), pool(state)
    bought = {"rebuy": money.rebuys, "add-on": money.addons}
    extras = "".join(f", {counted(times, kind)}" for kind, times in bought.items() if times)
    entries = counted(len(state.entries), "entry", "entries")
    return (
        f"{state.name_of(champions(state)[0])} won with {rehearsal.winner_stack:,} chips after "
        f"{hours_text(rehearsal.clock_minutes)} and {counted(rehearsal.hands, 'hand')}, "
        f"in level {reading.number} ({stakes(reading.blinds, state.settings.draw_rules).posted}).\n"
        f"{entries}{extras}; prize pool {state.money(money.prize_pool)}."
    )
