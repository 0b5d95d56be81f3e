"""From rendered parts to the files that a build writes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from generator.diagnostics import CannotRun, Refusal
from generator.model import limits
from generator.model.documents import Caption, Deck, Document
from generator.model.markup import parse_line
from generator.model.names import counted
from generator.model.pack import DEFAULT_BUNDLE, Pack
from generator.model.paper import PAPERS, Orientation
from generator.model.parts import DeckPart, Format, Part, SheetPart
from generator.model.printing import Printing
from generator.pipeline.guide import Listing, display_name, guide_sheet
from generator.pipeline.naming import variant_suffix
from generator.pipeline.rendering import Renderer
from generator.pipeline.request import PartRow, Product, Request
from generator.pipeline.selection import Selection
from generator.press.cards import CAPTION_SIZE, card_leaves
from generator.press.grid import Grid, best_grid
from generator.press.sheets import booklet_leaves, sheet_leaves
from generator.press.sides import Leaf, Stamp
from generator.press.writer import About, Writer, lone_sheet, printed_sides


class Press:
    def __init__(self, pack: Pack, parts: Mapping[str, Part], request: Request, renderer: Renderer) -> None:
        self._pack, self._parts, self._request, self._renderer = pack, parts, request, renderer
        self._suffix = variant_suffix(request)
        self._captions: dict[str, Stamp] = {}

    def products(self, selection: Selection) -> list[Product]:
        output = self._request.output
        made = self.bundle(selection)
        made += [replace(self._single(document, copies, output), is_main=True) for document, copies in selection.lone]
        return made + [self._single(document, 1, output / self._pack.id) for document in selection.separate]

    def bundle(self, selection: Selection) -> list[Product]:
        return [self._bundle(selection)] if selection.bundled else []

    def _single(self, document: Document, copies: int, folder: Path) -> Product:
        part, printing = self._parts[document.id], self._request.printing
        about = self._about(f"{display_name(document).plain} · {self._pack.look.game.plain}")
        orientation = self._orientation(document, "portrait")
        if isinstance(part, SheetPart) and copies == 1 and not self._request.format.booklet:
            content, rows = lone_sheet(part.pdf, orientation, printing, about), [PartRow(document.id, 1, part.pages)]
            pages = part.pages
        else:
            if isinstance(part, DeckPart) and not any(
                leaf.back for leaf in self._leaves(document, orientation, printing)
            ):
                printing = replace(printing, single_sided=True)
            writer = Writer(orientation, printing)
            rows = self._add(writer, document, copies, self._leaves(document, orientation, printing), printing)
            content, pages = writer.finish(about), writer.pages
        path, kind = folder / f"{document.id}{self._suffix}.pdf", isinstance(document, Deck)
        return Product(
            path, "deck" if kind else "sheet", document.id, content, pages, tuple(rows), printing.edge(orientation)
        )

    def _bundle(self, selection: Selection) -> Product:
        request, printing, look = self._request, self._request.printing, self._pack.look
        listed = selection.bundled
        if printing.cards == "pages":
            # A card a page is for a print shop, and cannot share a file with sheets of paper.
            listed = [pair for pair in listed if not isinstance(pair[0], Deck)] or listed
        is_for_shop = printing.cards == "pages" and isinstance(listed[0][0], Deck)
        votes = Counter(self._orientation(document, "portrait") for document, _ in listed)
        orientation: Orientation = "landscape" if votes["landscape"] > votes["portrait"] else "portrait"
        planned = [(document, copies, self._leaves(document, orientation, printing)) for document, copies in listed]

        writer = Writer(None if is_for_shop else orientation, printing)
        subject = f"{selection.bundle_name.replace('-', ' ').capitalize()}, {counted(selection.players, 'player')}"
        listings = _listings(planned, printing)
        if not is_for_shop and not (request.only and sum(copies for _, copies in listed) == 1):
            guide = guide_sheet(listings, look, request, orientation, subject)
            writer.add(sheet_leaves(self._render(guide, request.format.for_guide)), "Printing Guide")
        rows = [
            row for document, copies, leaves in planned for row in self._add(writer, document, copies, leaves, printing)
        ]

        chosen = [] if selection.bundle_name == DEFAULT_BUNDLE else [selection.bundle_name]
        ids = [document.id for document, _ in listed]
        stem = "-".join([self._pack.id, *((ids if len(ids) <= 3 else ["selection"]) if request.only else chosen)])
        path = request.output / f"{stem.replace('/', '-').replace(chr(92), '-')}{self._suffix}.pdf"
        content = writer.finish(self._about(f"{look.game.plain} · {subject}"))
        return Product(
            path, "bundle", selection.bundle_name, content, writer.pages, tuple(rows), printing.edge(orientation), True
        )

    def _add(
        self, writer: Writer, document: Document, copies: int, leaves: list[Leaf], printing: Printing
    ) -> list[PartRow]:
        sides = list(printed_sides(leaves, printing))
        if writer.pages + len(sides) * copies > limits.BUNDLE_PAGES:
            raise CannotRun(
                f"That would be over {limits.BUNDLE_PAGES:,} pages.", "Ask for fewer copies, or use --only."
            )
        pages = len(sides) - (leaves[-1].back is None and not printing.single_sided)
        rows = []
        for copy in range(copies):
            rows.append(PartRow(document.id, writer.pages + 1, pages))
            writer.add(leaves, None if copy else display_name(document).plain)
        return rows

    def _grid(self, deck: DeckPart, prefer: Orientation) -> Grid:
        form = self._request.format
        return best_grid(PAPERS[form.paper], deck.size, form.bleed, prefer, self._request.printing.cards == "fold")

    def _orientation(self, document: Document, prefer: Orientation) -> Orientation:
        part = self._parts[document.id]
        if isinstance(part, SheetPart):
            return "landscape" if self._request.format.booklet else part.size.orientation
        return (part.size if self._request.printing.cards == "pages" else self._grid(part, prefer).paper).orientation

    def _leaves(self, document: Document, orientation: Orientation, printing: Printing) -> list[Leaf]:
        part = self._parts[document.id]
        if isinstance(part, SheetPart):
            return booklet_leaves(part) if self._request.format.booklet else sheet_leaves(part)
        caption = None if printing.cards == "pages" else self._caption(part, orientation, printing)
        return card_leaves(part, self._grid(part, orientation), printing, caption)

    def _caption(self, deck: DeckPart, orientation: Orientation, printing: Printing) -> Stamp:
        edge = printing.edge(orientation)
        if printing.cards == "fold":
            words = "Print at 100%. Fold on the dashed line and glue, then cut at the marks."
        elif edge and printing.cards == "duplex" and any(card.back for card in deck.cards):
            words = f"Print at 100%, double-sided, and flip on the {edge} edge. Cut at the marks."
        else:
            words = "Print at 100%. Cut at the marks."
        if words not in self._captions:
            self._captions[words] = Stamp(self._render(Caption(parse_line(words), CAPTION_SIZE), Format()).pdf, 0)
        return self._captions[words]

    def _render(self, document: Document | Caption, form: Format) -> SheetPart:
        # The guide and captions are ours: a pack's own templates and CSS have no say in them.
        look = replace(self._pack.look, template_folders=(), css=())
        (rendered,) = self._renderer.render([document], look, form)
        faults = [each for each in rendered.diagnostics if each.rule not in ("low-resolution", "breaks-set-aside")]
        if not isinstance(rendered.part, SheetPart) or faults:
            fault = faults[0]
            raise Refusal(fault.rule, fault.span, fault.message, fault.hint)
        return rendered.part

    def _about(self, title: str) -> About:
        look = self._pack.look
        return About(
            title, look.credits.plain if look.credits else "", look.license.plain if look.license else "", look.language
        )


def _listings(planned: Sequence[tuple[Document, int, list[Leaf]]], printing: Printing) -> list[Listing]:
    listings, page = [], 1 if printing.single_sided else 2
    for document, copies, leaves in planned:
        count = copies * len(list(printed_sides(leaves, printing)))
        listings.append(Listing(document, copies, page + 1, page + count))
        page += count
    return listings
