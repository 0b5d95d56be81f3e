"""What rendering is asked for, and what it hands to the press."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from generator.diagnostics import Diagnostic
from generator.model.paper import PAPERS, Orientation, Size

SMALLEST_TYPE = 8.5
LARGE_TYPE = 14
SMALLEST_CARD_TYPE = 7.0
LARGEST_BLEED = 18.0


@dataclass(frozen=True)
class Format:
    """The options that change how a document is laid out."""

    paper: str = "letter"
    bleed: float = 0
    booklet: bool = False
    large_print: bool = False
    ink_saver: bool = False
    fillable: bool = False

    @property
    def for_sheets(self) -> "Format":
        return replace(self, bleed=0)

    @property
    def for_cards(self) -> "Format":
        """Cards are the same on any paper, so their renderings are shared."""
        return Format(bleed=self.bleed, ink_saver=self.ink_saver)

    @property
    def for_guide(self) -> "Format":
        return Format(self.paper, large_print=self.large_print, ink_saver=self.ink_saver)

    @property
    def reflows(self) -> bool:
        """Whether the page is not the one that authors planned their columns and breaks for."""
        return self.booklet or self.large_print

    @property
    def zoom(self) -> float:
        """Large print is laid out for a smaller page and enlarged, so that boxes and lines grow with the type."""
        return (LARGE_TYPE + 0.02) / SMALLEST_TYPE if self.large_print else 1

    def page(self, orientation: Orientation) -> Size:
        if self.booklet:
            width, height = PAPERS[self.paper].facing("landscape")
            return Size(width / 2, height)
        return PAPERS[self.paper].facing(orientation)


class FormField(NamedTuple):
    """`box` is left, bottom, right and top. `value` is text, or whether a box is ticked."""

    name: str
    caption: str
    page: int
    box: tuple[float, float, float, float]
    value: str | bool
    size: float = 0
    is_centred: bool = False


@dataclass(frozen=True)
class SheetPart:
    """A fillable sheet has `fields`. `answers` is then its pages with only the pencilled words, if any."""

    pdf: bytes
    pages: int
    size: Size
    fields: tuple[FormField, ...] = ()
    answers: bytes | None = None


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
    samples: dict[str, Any] | None = None
