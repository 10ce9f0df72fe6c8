import functools

import pytest


@functools.cache
def _painter_on(root):
    """One for all tests, so that each font is opened once."""
    import tkinter as tk

    from tourney.gui.player_screen.lettering import Lettering
    from tourney.gui.player_screen.painter import Painter

    canvas = tk.Canvas(root)
    return Painter(canvas, Lettering(canvas))


@pytest.fixture
def painter(root):
    return _painter_on(root)
