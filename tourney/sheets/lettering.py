"""Measures, wraps and draws plain text in any script."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from tourney.sheets import fonts, system_fonts
from tourney.sheets.fonts import Face
from tourney.sheets.style import Style
from tourney.text import _, listed
from tourney.text.display_order import display_order
from tourney.text.names import tidy

_JOINER = "\u200d"
_LEFT_TO_RIGHT_MARK = "\u200e"
# Joiners, variation selectors and tags steer the letters around them and have no shape of their own.
_UNSEEN = re.compile("[\u00ad\u061c\u200c-\u200f\ufe00-\ufe0f\U000e0000-\U000e01ef]")
_RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_RIGHT_TO_LEFT_PHRASE = re.compile(f"[{_RIGHT_TO_LEFT}](?:[ .'\"’\u200c-]*[{_RIGHT_TO_LEFT}])*")


class Run(NamedTuple):
    face: Face
    text: str
    ems: float


class Lettering:
    """One document's text. It remembers what it could not print, for `notes`."""

    def __init__(self, style: Style, has_viewer: bool = True) -> None:
        self._notes: dict[str, None] = {}
        self._fonts = {False: self._own(style.font), True: self._own(style.bold_font or style.font)}
        for bold, choices in self._fonts.items():
            choices.append(fonts.shipped(bold))
        self._fonts[True].append(fonts.shipped(bold=False))
        self._fallback = fonts.Fallback(has_viewer)
        self._runs: dict[tuple[str, bool], list[Run]] = {}
        self._missing: dict[str, None] = {}

    def width(self, text: str, size: float, bold: bool = False) -> float:
        return size * sum(run.ems for run in self._shaped(text, bold))

    def wrap(self, text: str, width: float, size: float, bold: bool = False) -> list[str]:
        """Lines no wider than `width`, broken at spaces where possible. Nothing is ever cut off."""
        if "\n" in text:
            return [line for part in text.split("\n") for line in self.wrap(part, width, size, bold)]
        ems = width / size + 1e-6
        if self.width(text, 1, bold) <= ems:
            return [text]
        lines, used = [""], 0.0
        for gap, piece in self._pieces(text, ems, bold):
            wide, space = self.width(piece, 1, bold), self._fonts[bold][0].stringWidth(gap, 1)
            if not lines[-1]:
                lines[-1], used = piece, wide
            elif used + space + wide > ems:
                lines.append(piece)
                used = wide
            else:
                lines[-1] += gap + piece
                used = used + space + wide
        return lines

    def draw(
        self,
        canvas: Canvas,
        text: str,
        x: float,
        y: float,
        size: float,
        bold: bool = False,
        ink: str = "black",
    ) -> None:
        """Text takes the canvas's colour, and letters that are drawn as pictures take `ink`."""
        for run in self._shaped(text, bold):
            if isinstance(run.face, Path):
                _draw_picture(canvas, run.face, run.text, x, y, size, ink)
            elif run.text.isascii() or max(run.text) < fonts.LAST_PLAIN_CHARACTER:
                _draw_text(canvas, run.face, run.text, x, y, size)
            else:
                with _read_as(canvas, run.text):
                    _draw_text(canvas, run.face, run.text, x, y, size)
            x += run.ems * size

    def notes(self) -> list[str]:
        notes = [*self._notes]
        if self._missing:
            marks = [_("{letter} as {code}", letter=each, code=_mark(each)) for each in self._missing]
            notes.append(
                _(
                    "No font on this computer has every letter, so the sheet shows {marks}.",
                    marks=listed(marks),
                )
            )
        scripts = [script for script, lacking in self._fallback.unconfirmed.items() if lacking]
        if scripts:
            note = _(
                "No font on this computer has {scripts} letters. They are left to the PDF viewer: "
                "check that they show.",
                scripts=listed(scripts),
            )
            notes.append(note)
        return notes

    def _own(self, path: str) -> list[TTFont]:
        if not path:
            return []
        font = fonts.embeddable(Path(path))
        if font is None:
            note = _(
                "The usual font was used, because {file} is no TrueType font that may be embedded.", file=path
            )
            self._notes[note] = None
            return []
        return [font]

    def _pieces(self, text: str, ems: float, bold: bool) -> Iterator[tuple[str, str]]:
        """Each piece at which a line may begin, with the gap before it."""
        for word in re.findall(r"[^ \t]+", text):
            gap = " "
            for piece in self._broken_to_fit(word, ems, bold):
                yield gap, piece
                gap = ""

    def _broken_to_fit(self, word: str, ems: float, bold: bool) -> list[str]:
        """A word too long for any line breaks at hyphens, or anywhere."""
        if self.width(word, 1, bold) <= ems:
            return [word]
        pieces = []
        for part in re.findall(r"[^-]+-*|-+", word):
            if self.width(part, 1, bold) <= ems:
                pieces.append(part)
            else:
                pieces += _clusters(part)
        return pieces

    def _shaped(self, text: str, bold: bool) -> list[Run]:
        runs = self._runs.get((text, bold))
        if runs is None:
            runs = self._runs[text, bold] = [_run(*part) for part in self._parts(text, bold)]
        return runs

    def _parts(self, text: str, bold: bool) -> Iterator[tuple[Face, str]]:
        if text.isascii() and text.isprintable() and self._fonts[bold][0] is fonts.shipped(bold):
            yield self._fonts[bold][0].fontName, text
            return
        clusters = _clusters(_in_visual_order(tidy(text)))
        letters = (letter for cluster in clusters for letter in self._letters(cluster, bold))
        for face, group in groupby(letters, key=lambda letter: letter[0]):
            yield face, "".join(part for _face, part in group)

    def _letters(self, cluster: str, bold: bool) -> Iterator[tuple[Face, str]]:
        """A picture takes the whole cluster, so that its marks and joined emoji stay together."""
        seen = _UNSEEN.sub("", cluster)
        for index, character in enumerate(seen):
            face = self._face(character, bold)
            if not index and isinstance(face, Path) and all(self._face(other, bold) for other in seen):
                self._check_shaping(cluster)
                yield face, cluster
                return
            if face is None:
                self._missing[character] = None
                yield fonts.shipped(bold).fontName, _mark(character)
            else:
                yield face, character

    def _face(self, character: str, bold: bool) -> Face | None:
        for font in self._fonts[bold]:
            if fonts.has(font, character):
                return font.fontName
        return self._fallback.face(character)

    def _check_shaping(self, cluster: str) -> None:
        if len(cluster) > 1 and cluster[0].isalpha() and not system_fonts.can_shape():
            script = unicodedata.name(cluster[0], cluster[0]).partition(" ")[0].title()
            note = _(
                "Check the {script} letters: without FriBiDi their marks may be misplaced.", script=script
            )
            self._notes[note] = None


def _run(face: Face, text: str) -> Run:
    if isinstance(face, Path):
        return Run(face, text, system_fonts.picture(face, text)[1])
    return Run(face, text, stringWidth(text, face, 1))


def _draw_text(canvas: Canvas, font: str, text: str, x: float, y: float, size: float) -> None:
    letters = canvas.beginText(x, y)
    letters.setFont(font, size)
    letters.textOut(text)
    canvas.drawText(letters)


def _draw_picture(canvas: Canvas, font: Path, text: str, x: float, y: float, size: float, ink: str) -> None:
    """Invisible text lies over the picture, so that the name can still be searched for."""
    image, wide, tall, depth = system_fonts.picture(font, text, ink)
    canvas.drawImage(ImageReader(image), x, y - depth * size, wide * size, tall * size, "auto")
    cover = fonts.shipped(bold=False)
    with _read_as(canvas, text):
        canvas.addLiteral(f"q 3 Tr {100 * wide / cover.stringWidth('M', 1):.1f} Tz")
        _draw_text(canvas, cover.fontName, "M", x, y, size)
        canvas.addLiteral("Q")


@contextmanager
def _read_as(canvas: Canvas, text: str) -> Iterator[None]:
    canvas.addLiteral(f"/Span <</ActualText <feff{text.encode('utf-16-be').hex()}>>> BDC")
    yield
    canvas.addLiteral("EMC")


def _mark(character: str) -> str:
    return f"[U+{ord(character):04X}]"


def _clusters(text: str) -> list[str]:
    """Each letter with the marks that sit on it."""
    clusters: list[str] = []
    for character in text:
        attached = unicodedata.category(character).startswith("M") or _UNSEEN.match(character)
        if clusters and (attached or clusters[-1].endswith(_JOINER)):
            clusters[-1] += character
        else:
            clusters.append(character)
    return clusters


def _in_visual_order(line: str) -> str:
    """Arabic joined up, and right-to-left names turned round without moving the words around them."""
    if not any(map(fonts.is_right_to_left, line)):
        return line
    joined: str = _reshaper().reshape(line)
    if any(unicodedata.bidirectional(character) == "L" for character in line):
        fenced = _RIGHT_TO_LEFT_PHRASE.sub(lambda phrase: phrase[0] + _LEFT_TO_RIGHT_MARK, joined)
        return display_order(fenced, "L")
    return display_order(joined, "R")


@cache
def _reshaper() -> Any:
    from arabic_reshaper import ArabicReshaper

    # DejaVu has the letters of "Allah" but not their ligature.
    return ArabicReshaper({"delete_harakat": False, "ARABIC LIGATURE ALLAH": False})
