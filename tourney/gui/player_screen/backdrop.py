"""A photo behind the player screen, in bands that cost little memory or little time, as each needs."""

import tkinter as tk
from collections.abc import Iterable

from PIL import ImageTk

from tourney.gui.player_screen import pictures
from tourney.gui.player_screen.shapes import Backdrop

BAND_HEIGHT = 60
MOST_PIXELS_WHOLE = 4_000_000
ROW_REPEATS = 4
STILL_AFTER_FRAMES = 120
# Where the digits usually are, as a share of the height.
CLOCK_AT = 0.4


class BackdropBands:
    """Tk keeps 7 bytes a pixel, 58 MB at 4K. So there, a band keeps one row in four, and repeats it.

    Tk draws such a band sixty times more slowly, so as many as memory allows are kept whole:
    those behind the running digits.
    """

    def __init__(self, canvas: tk.Canvas, shape: Backdrop) -> None:
        self._canvas, self._shape = canvas, shape
        self._photos: dict[int, list[ImageTk.PhotoImage]] = {}
        self._items: dict[int, list[int]] = {}
        self._frame = 0
        self._changed_before: set[int] = set()
        tops = sorted(range(0, shape.height, BAND_HEIGHT), key=lambda top: abs(top - shape.height * CLOCK_AT))
        whole = tops[: MOST_PIXELS_WHOLE // (shape.width * BAND_HEIGHT)]
        self._whole = dict.fromkeys(reversed(whole), -STILL_AFTER_FRAMES)
        """The top of each whole band, and the last frame in which a text over it changed."""
        for top in tops:
            self._draw(top, whole=top in self._whole)

    def follow(self, changes: Iterable[tuple[int, int]]) -> None:
        """Is told, for each frame, the top and bottom of each text that has changed."""
        self._frame += 1
        changed = {
            band for top, bottom in changes for band in self._items if top - BAND_HEIGHT < band <= bottom
        }
        running, self._changed_before = changed & self._changed_before, changed
        for band in running & self._whole.keys():
            self._whole[band] = self._frame
        still = [band for band, frame in self._whole.items() if self._frame - frame > STILL_AFTER_FRAMES]
        for band, other in zip(sorted(running - self._whole.keys()), still, strict=False):
            del self._whole[other]
            self._draw(other, whole=False)
            self._whole[band] = self._frame
            self._draw(band, whole=True)

    def remove(self) -> None:
        for top in list(self._items):
            self._remove_band(top)

    def _remove_band(self, top: int) -> None:
        self._canvas.delete(*self._items.pop(top, ()))
        self._photos.pop(top, None)

    def _draw(self, top: int, whole: bool) -> None:
        self._remove_band(top)
        width, height, path, ground = self._shape
        strip = pictures.backdrop_strip(width, height, top, min(top + BAND_HEIGHT, height), path, ground)
        parts = [(strip, range(1))]
        if not whole:
            runs = [range(y, min(y + ROW_REPEATS, strip.height)) for y in range(0, strip.height, ROW_REPEATS)]
            middles = [run[len(run) // 2] for run in runs]
            parts = [(strip.crop((0, y, width, y + 1)), run) for y, run in zip(middles, runs, strict=True)]
        self._photos[top], self._items[top] = [], []
        for part, rows in parts:
            photo = ImageTk.PhotoImage(part, master=self._canvas)
            self._photos[top].append(photo)
            for y in rows:
                item = self._canvas.create_image(0, top + y, image=photo, anchor="nw")
                self._canvas.tag_lower(item)
                self._items[top].append(item)
