"""Reads PDFs back as a viewer would."""

from itertools import combinations
from pathlib import Path

import pypdfium2 as pdfium

from tourney.sheets.letterhead import Letterhead
from tourney.sheets.pages import render
from tourney.sheets.sheet import Section, Sheet
from tourney.sheets.style import club_style


def pages(pdf):
    """The text of each page, from a path or from bytes, with single spaces and plain line ends."""
    with pdfium.PdfDocument(pdf) as document:
        texts = [page.get_textpage().get_text_bounded() for page in document]
    return ["\n".join(" ".join(line.split()) for line in text.splitlines()) for text in texts]


def text(pdf):
    return "\n".join(pages(pdf))


def words(pdf):
    """All the text on one line, for sentences that may wrap."""
    return " ".join(text(pdf).split())


def page_sizes(pdf):
    with pdfium.PdfDocument(pdf) as document:
        return [tuple(round(side) for side in page.get_size()) for page in document]


def pictures(pdf):
    with pdfium.PdfDocument(pdf) as document:
        return [len(list(page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE]))) for page in document]


def assert_inside_margins(pdf, margin=36):
    with pdfium.PdfDocument(pdf) as document:
        for page in document:
            (width, height), letters = page.get_size(), page.get_textpage()
            for index in range(letters.count_rects()):
                left, bottom, right, top = letters.get_rect(index)
                assert min(left, bottom, width - right, height - top) >= margin


def rendered(*blocks, style=None, head=None, **section):
    """A sheet of these blocks on A4: the PDF and its notes."""
    style = style or club_style(Path(__file__).parent)[0]
    return render(Sheet(Section("Trial", blocks, **section)), head or Letterhead(), style, "GB")


def overlapping_text(pdf):
    """Pairs of texts of which one is printed over the other."""
    found = []
    with pdfium.PdfDocument(pdf) as document:
        for page in document:
            letters = page.get_textpage()
            boxes = [letters.get_rect(index) for index in range(letters.count_rects())]
            for one, other in combinations(boxes, 2):
                across = min(one[2], other[2]) - max(one[0], other[0])
                down = min(one[3], other[3]) - max(one[1], other[1])
                if across > 1 and down > 1:
                    found.append((letters.get_text_bounded(*one), letters.get_text_bounded(*other)))
    return found
