"""What rendering is asked for, and what it hands to the press."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from generator.diagnostics import Diagnostic
from generator.model.paper import PAPERS, Orientation, Size

SMALLEST_TYPE = 8.5
SMALLEST_CARD_TYPE = 7.0
LARGEST_BLEED = 18.0


@dataclass(frozen=True)
class Format:
    """The options that change how a document is laid out."""

    paper: str = "letter"
    bleed: float = 0
    booklet: bool = False

    @property
    def for_sheets(self) -> "Format":
        return replace(self, bleed=0)

    @property
    def for_cards(self) -> "Format":
        """Cards are the same on any paper, so their renderings are shared."""
        return Format(bleed=self.bleed)

    @property
    def for_guide(self) -> "Format":
        return Format(self.paper)

    def page(self, orientation: Orientation) -> Size:
        if self.booklet:
            width, height = PAPERS[self.paper].facing("landscape")
            return Size(width / 2, height)
        return PAPERS[self.paper].facing(orientation)


@dataclass(frozen=True)
class SheetPart:
    pdf: bytes
    pages: int
    size: Size


class Face(NamedTuple):
    """A page in one of a deck's PDFs."""

    lot: int
    page: int


@dataclass(frozen=True)
class CardFaces:
    """Each side is a stack of faces, lowest first. A card with no back has an empty stack."""

    front: tuple[Face, ...]
    back: tuple[Face, ...]
    copies: int


@dataclass(frozen=True)
class DeckPart:
    """Each distinct face is one page. A card lies `inset` from its page's top left."""

    pdfs: tuple[bytes, ...]
    size: Size
    inset: float
    cards: tuple[CardFaces, ...]


Part = SheetPart | DeckPart


@dataclass(frozen=True)
class Rendered:
    """`part` is None if it could not be made. `files` are the images, fonts and styles that went into it."""

    part: Part | None
    diagnostics: tuple[Diagnostic, ...] = ()
    files: tuple[Path, ...] = ()
