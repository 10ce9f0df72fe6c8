"""A PDF's page as a picture. Only this module loads PDFium, and only the Print screen asks for it."""

import threading
from contextlib import closing
from dataclasses import dataclass

import pypdfium2
from PIL.Image import Image

# PDFium must never be called from two threads at once, not even for different documents.
_PDFIUM = threading.Lock()


@dataclass(frozen=True)
class PagePicture:
    image: Image
    index: int
    pages: int


def page_picture(pdf: bytes, index: int, width: int, height: int) -> PagePicture:
    """As large as fits in so many pixels. Past the last page, it gives the last."""
    with _PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document:
        index = min(index, len(document) - 1)
        with closing(document[index]) as page:
            scale = min(width / page.get_width(), height / page.get_height())
            with closing(page.render(scale=scale)) as bitmap:
                return PagePicture(bitmap.to_pil().copy(), index, len(document))
