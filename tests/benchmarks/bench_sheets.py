"""Long tables on paper, against reportlab's own table of plain cells."""

from io import BytesIO
from pathlib import Path

from reportlab.platypus import LongTable, SimpleDocTemplate

from tests.benchmarks.figures import Figure, best_time
from tourney.sheets.fonts import shipped
from tourney.sheets.letterhead import Letterhead
from tourney.sheets.pages import render
from tourney.sheets.sheet import Section, Sheet
from tourney.sheets.style import club_style
from tourney.sheets.table import Column, SheetTable

TITLES = ["Place", "Player", "Out by", "Prize"]


def rows(count):
    return [[str(n), f"Łukasz {n}", f"Player {n // 3}", f"${7 * n:,}"] for n in range(count)]


def ours(count):
    table = SheetTable([Column(title, grow=1) for title in TITLES], rows(count))
    render(Sheet(Section("Results", [table])), Letterhead(), club_style(Path(__file__).parent)[0], "GB")


def theirs(count):
    style = [("FONT", (0, 0), (-1, -1), shipped(bold=False).fontName, 9.5)]
    SimpleDocTemplate(BytesIO()).build([LongTable([TITLES, *rows(count)], repeatRows=1, style=style)])


def measure():
    small, large = best_time(lambda: ours(1000), 3), best_time(lambda: ours(5000), 3)
    plain = best_time(lambda: theirs(5000), 3)
    return [
        Figure(
            "5,000 printed rows against 1,000", large / small, at_most=6, detail=f"{small:.2f} s for 1,000"
        ),
        Figure(
            "5,000 printed rows against reportlab's plain table",
            large / plain,
            at_most=1.5,
            detail=f"{large:.2f} s against {plain:.2f} s",
        ),
    ]
