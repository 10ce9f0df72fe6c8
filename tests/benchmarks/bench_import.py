"""Importing a folder of saves: the time for each must not grow with the club."""

import tempfile
from pathlib import Path

from tests.benchmarks.figures import Figure, best_time
from tests.exchange.made_saves import buy, minute, player, prize, save
from tourney.club.club import Club
from tourney.exchange.tdt.importing import import_saves

WEEK = 7 * 24 * 60


def _folder(root, nights):
    folder = root / str(nights)
    folder.mkdir()
    for week in range(nights):
        at = week * WEEK
        field = [player(f"P{n}", buy(at, out=at + 200 - n if n else None, by=["P0"])) for n in range(16)]
        more = {"LeagueName": "Pub", "SeasonName": str(week // 25), "StartTime": minute(at)}
        (folder / f"{week}.tdt").write_text(save(field, [prize(1, 320, "P0")], title=f"Week {week}", **more))
    return folder


def _each(root, nights):
    folder = _folder(root, nights)

    def work():
        with tempfile.TemporaryDirectory() as place, Club(Path(place) / "club.tourney") as club:
            import_saves(club, [folder])

    return best_time(work, 2) / nights


def measure():
    with tempfile.TemporaryDirectory() as place:
        few, many = (_each(Path(place), nights) for nights in (20, 200))
    detail = f"{few * 1000:.0f} ms and {many * 1000:.0f} ms a save"
    return [Figure("Importing one save of 200, to one of 20", many / few, at_most=1.5, detail=detail)]
