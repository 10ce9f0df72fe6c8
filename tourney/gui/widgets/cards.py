"""Pictures of playing cards, in four colours so that suits can be told apart across a table."""

import tkinter as tk
from functools import lru_cache
from typing import cast

from PIL import Image, ImageDraw, ImageFont, ImageTk

from tourney.bundled import bundled
from tourney.cards.deck import UNKNOWN, Card
from tourney.gui.widgets import theme
from tourney.gui.widgets.root import root_of

PIPS = {"s": "♠", "h": "♥", "d": "♦", "c": "♣"}
INKS = {"s": "#14181b", "h": "#d92525", "d": "#1668d8", "c": "#16873f"}
NO_CARD = ""

_BACK, _BACK_LINE = "#8f2f3a", "#c9737b"
_OVERSAMPLE = 3


def card_width(height: int) -> int:
    return round(height * 0.72)


def rank_text(card: Card) -> str:
    return card[0].replace("T", "10")


def card_picture(widget: tk.Misc, card: Card, height: int, dim: bool = False) -> tk.PhotoImage:
    """`height` is in real pixels. `??` is a card's back, and `NO_CARD` the place where one will lie."""
    root, key = root_of(widget), ("card", card, height, dim)
    if key not in root.images:
        root.images[key] = cast(tk.PhotoImage, ImageTk.PhotoImage(_drawn(card, height, dim), master=root))
    return root.images[key]


@lru_cache(maxsize=16)
def _typeface(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(bundled("data", "fonts", "DejaVuSans-Bold.ttf"), size)


def _drawn(card: Card, height: int, dim: bool) -> Image.Image:
    wide, tall = card_width(height) * _OVERSAMPLE, height * _OVERSAMPLE
    picture = Image.new("RGBA", (wide, tall))
    pen, radius = ImageDraw.Draw(picture), tall // 11
    fill = {NO_CARD: "#00000040", UNKNOWN: _BACK}.get(card, "#ffffff")
    pen.rounded_rectangle((0, 0, wide - 1, tall - 1), radius, fill)
    if card == UNKNOWN:
        rim = tall // 12
        pen.rounded_rectangle(
            (rim, rim, wide - rim, tall - rim), radius // 2, None, _BACK_LINE, tall // 36 + 1
        )
    elif card:
        ink = INKS[card[1]]
        pen.text((wide / 2, tall * 0.3), rank_text(card), ink, _typeface(round(tall * 0.41)), "mm")
        pen.text((wide / 2, tall * 0.71), PIPS[card[1]], ink, _typeface(round(tall * 0.46)), "mm")
    picture = picture.reduce(_OVERSAMPLE)
    if dim:
        shaded = Image.blend(picture, Image.new("RGBA", picture.size, theme.WINDOW), 0.55)
        shaded.putalpha(picture.getchannel("A"))
        return shaded
    return picture
