"""The first leaf of a bundle: what is in it, and how to print it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from generator.model.blocks import BLOCK_TYPES, Block
from generator.model.documents import Deck, Document, PageSettings, Sheet
from generator.model.markup import parse_line
from generator.model.names import counted
from generator.model.pack import Look
from generator.model.paper import PAPER_NAMES, Orientation
from generator.model.text import Text
from generator.pipeline.request import Request

# More rows than this would not fit the page, so neighbours are then listed together.
_MOST_ROWS = 26


@dataclass(frozen=True)
class Listing:
    document: Document
    copies: int
    first_page: int
    last_page: int


def guide_sheet(
    listings: Sequence[Listing], look: Look, request: Request, orientation: Orientation, about: str
) -> Sheet:
    rows = [
        _row(listings[at : at + each], look)
        for each in [-(-len(listings) // _MOST_ROWS)]
        for at in range(0, len(listings), each)
    ]
    columns = [{"name": "Sheet"}, {"name": "For"}, {"name": "Copies"}, {"name": "Pages"}]
    steps = [{"text": step} for step in _steps(listings, request, orientation)]
    credits = [
        {"text": text} for text in (look.credits, look.license and parse_line(f"Licence: {look.license.typed}")) if text
    ]
    blocks = [
        _block("list", title="How to Print", style=["banner"], numbered="true", content=steps),
        _block("list", title="Credits", content=credits),
        _block(
            "table",
            title="Contents",
            style=["banner", "accent"],
            span="2",
            columns=columns,
            content=rows,
            **{"break": "column"},
        ),
    ]
    settings = {"template": "guide", "orientation": orientation, "columns": "3", "pages": "1", "filler": "false"}
    texts = {"title": [look.game], "subtitle": [about], "footer": ["Printed with playpress"]}
    return Sheet(
        id="guide",
        kind="sheet",
        name=parse_line("Printing Guide"),
        settings=PageSettings.model_validate(settings | texts),
        blocks=tuple(blocks),
    )


def _block(kind: str, **keys: Any) -> Block:
    return BLOCK_TYPES[kind].model_validate({"type": kind, **keys})


def display_name(document: Document) -> Text:
    return document.filling.name if isinstance(document, Sheet) and document.filling else document.name


def _row(listings: Sequence[Listing], look: Look) -> dict[str, Any]:
    first, last = listings[0], listings[-1]
    name = display_name(first.document)
    audiences = {"players": "each player", "everyone": "everyone", "gm": f"the {look.labels.gm}"}
    audience = audiences.get(first.document.settings.audience, "the table")
    if len(listings) > 1:
        name, audience = parse_line(f"{name.typed}, and {len(listings) - 1} more"), "various"
    pages = f"{first.first_page}–{last.last_page}" if last.last_page > first.first_page else str(first.first_page)
    return {"cells": [name, audience, str(sum(listing.copies for listing in listings)), pages]}


def _steps(listings: Sequence[Listing], request: Request, orientation: Orientation) -> list[str]:
    edge, total = request.printing.edge(orientation), listings[-1].last_page
    leaves = counted(total // 2 if edge else total, "sheet")
    steps = [
        f"Load {leaves} of **{PAPER_NAMES[request.format.paper]}** paper.",
        "Print at **100%** (actual size), never at “fit to page”. The ruler above should measure true.",
        f"Print **double-sided**, and flip on the **{edge} edge**." if edge else "Print **single-sided**.",
        "Print the file once: it holds all the copies, each starting on a fresh sheet.",
    ]
    if request.format.booklet:
        steps.append("Keep the sheets of each copy together, and fold them down the middle.")
    if cards := [listing for listing in listings if isinstance(listing.document, Deck)]:
        fold = "Fold on the dashed line and glue, then cut" if request.printing.cards == "fold" else "Cut"
        steps.append(
            f"Pages **{cards[0].first_page}–{total}** are cards: use card stock if you can. {fold} at the marks."
        )
    return steps
