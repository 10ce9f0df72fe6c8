"""The Structure screen: the table of levels, the designer, the chip case and the forecast."""

from tourney.gui.shell.screen import Screen, Tab, TabbedScreen
from tourney.text import Message


def _levels() -> type[Screen]:
    from tourney.gui.screens.structure.levels import LevelsTab

    return LevelsTab


def _designer() -> type[Screen]:
    from tourney.gui.screens.structure.designer import DesignerTab

    return DesignerTab


def _chips() -> type[Screen]:
    from tourney.gui.screens.structure.chips import ChipsTab

    return ChipsTab


def _finish() -> type[Screen]:
    from tourney.gui.screens.structure.finish import FinishTab

    return FinishTab


class StructureScreen(TabbedScreen):
    needs_tournament = True
    tabs = (
        Tab("levels", Message("Levels"), _levels),
        Tab("designer", Message("Designer"), _designer),
        Tab("chips", Message("Chips"), _chips),
        Tab("finish", Message("Finish", "end of the night"), _finish),
    )
