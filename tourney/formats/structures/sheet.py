"""The rows of a structure taken together: which hold stakes, and where the others stand."""

from tourney.formats.structures.columns import Layout
from tourney.formats.structures.lines import Line
from tourney.formats.structures.row_contents import has_blinds


class Sheet:
    def __init__(self, layout: Layout, lines: list[Line]) -> None:
        self.layout = layout
        self.lines = lines
        self.staked = [line for line in lines if has_blinds(line)]
        self._among: set[Line] = set()
        if self.staked:  # by order, as the rows of a page in two columns share their numbers
            self._among = set(lines[lines.index(self.staked[0]) : lines.index(self.staked[-1]) + 1])

    def is_among_levels(self, line: Line) -> bool:
        return line in self._among

    def before(self, line: Line) -> list[Line]:
        """The line just above, or none."""
        return self.lines[: self.lines.index(line)][-1:]

    def after(self, line: Line) -> list[Line]:
        """The line just below, or none."""
        return self.lines[self.lines.index(line) + 1 :][:1]
