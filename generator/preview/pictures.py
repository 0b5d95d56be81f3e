"""A PDF, and its pages as pictures."""

import hashlib
import io
import threading
from functools import lru_cache

import pypdfium2 as pdfium

# Sharp on a dense screen, for a page that fills most of a laptop's width.
_LONG_SIDE_PIXELS = 2000
# PDFium must not be called from two threads at once, even for different files.
_PDFIUM = threading.Lock()


class Proof:
    """`key` changes with the content, so a browser can keep whatever it has fetched by it."""

    def __init__(self, file_name: str, pdf: bytes) -> None:
        self.file_name, self.pdf = file_name, pdf
        self.key = hashlib.sha256(pdf).hexdigest()[:20]
        with _PDFIUM, pdfium.PdfDocument(pdf) as document:
            self.sizes: list[tuple[float, float]] = [document.get_page_size(at) for at in range(len(document))]

    def picture(self, number: int) -> bytes:
        """A PNG of a page, counted from 1."""
        return _picture(self.pdf, number)


@lru_cache(maxsize=16)
def _picture(pdf: bytes, number: int) -> bytes:
    with _PDFIUM, pdfium.PdfDocument(pdf) as document:
        page = document[number - 1]
        bitmap = page.render(scale=_LONG_SIDE_PIXELS / max(page.get_size()))
        image = bitmap.to_pil().copy()
        bitmap.close()
    png = io.BytesIO()
    image.save(png, "PNG", compress_level=1)
    return png.getvalue()
