"""`tourney design` and `tourney forecast`. Neither needs a club file."""

import json
from dataclasses import asdict
from pathlib import Path

import click

from tourney.floor.model.chips import ChipSet, chips_of, colour_ups
from tourney.floor.model.structure import ANTE_NAMES, AnteKind, Structure, level_numbers
from tourney.formats.structures.level_json import levels_json
from tourney.money.amounts import parse_chips
from tourney.planning import designer
from tourney.planning.designer import Brief, hours_text
from tourney.planning.forecast import Forecast
from tourney.planning.forecast import forecast as forecast_of
from tourney.planning.tonight import chip_values_in, hours_in

_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


@click.command()
@click.option("--players", type=int, required=True)
@click.option(
    "--hours", required=True, metavar="H", help="To the likely finish, with breaks: 4, 3.5 or 3:30."
)
@click.option("--stack", required=True, metavar="CHIPS", help="The starting stack.")
@click.option("--chips", required=True, metavar="25,100,..", help="The values of your chips.")
@click.option(
    "--rebuys", type=click.IntRange(0), default=0, help="Rebuys expected, each for a starting stack."
)
@click.option("--ante", type=click.Choice(list(ANTE_NAMES)), default="none", help="Who posts an ante.")
@click.option("-o", "--out", type=click.Path(path_type=Path), help="Also write it as .csv, .xlsx or .json.")
@_json
def design(
    players: int,
    hours: str,
    stack: str,
    chips: str,
    rebuys: int,
    ante: AnteKind,
    out: Path | None,
    as_json: bool,
) -> None:
    """Make a structure that ends on time with your chips."""
    values, start = chip_values_in(chips), parse_chips(stack)
    made = designer.design(Brief(players, hours_in(hours), start, values, rebuys * start, ante))
    if out:
        from tourney.formats.structures.structure_files import write_structure

        write_structure(made.levels, out)
    if as_json:
        click.echo(json.dumps({"levels": levels_json(made.levels)}))
    else:
        click.echo(
            "\n".join([*_schedule(made.levels, chips_of(values)), "", _finish(made.forecast), *made.notes])
        )


@click.command()
@click.option("--structure", type=click.Path(path_type=Path, readable=False), required=True, metavar="FILE")
@click.option("--players", type=int, required=True)
@click.option("--chips", required=True, metavar="TOTAL", help="All the chips in play, with rebuys.")
@_json
def forecast(structure: Path, players: int, chips: str, as_json: bool) -> None:
    """Say how long a tournament will last."""
    from tourney.formats.structures.structure_files import read_structure

    read = read_structure(structure)
    finish = forecast_of(read.levels, players, parse_chips(chips))
    for note in read.notes:
        click.echo(note, err=True)
    click.echo(json.dumps(asdict(finish)) if as_json else _finish(finish))


def _finish(finish: Forecast) -> str:
    early, likely, late = map(hours_text, (finish.early, finish.likely, finish.late))
    return f"Likely to last {likely}, breaks included; eight nights in ten last from {early} to {late}."


def _schedule(levels: Structure, chips: ChipSet) -> list[str]:
    ups = {up.row: up.text for up in colour_ups(chips, levels)}
    width = max(len(level.blinds) for level in levels)
    lines, minute = [f"Level  Starts  Min  {'Blinds':>{width}}"], 0
    for row, (level, number) in enumerate(zip(levels, level_numbers(levels), strict=True)):
        name, blinds = ("Break", "") if level.is_break else (number, level.blinds)
        remark = ups.get(row) or level.note or level.ante_text
        starts = f"{minute // 60}:{minute % 60:02}"
        lines.append(f"{name:>5}  {starts:>6}  {level.minutes:>3}  {blinds:>{width}}  {remark}".rstrip())
        minute += level.minutes
    return lines
