"""A sheet, from its blocks to a proved PDF."""

from collections.abc import Iterator

from generator.diagnostics import Diagnostic
from generator.model.documents import Sheet
from generator.model.names import counted
from generator.model.pack import Look
from generator.model.parts import Format, Rendered, SheetPart
from generator.render.boxes import read_page
from generator.render.fitting import fit
from generator.render.fragments import PITCH, Slice
from generator.render.packing.justify import Placed
from generator.render.packing.measures import Fragment, Measure
from generator.render.page_frames import PageFrames
from generator.render.proof import blurred_images, logged_faults, misplaced_text
from generator.render.sections import Layout, Typesetter
from generator.render.studio import Studio

# Side-by-side columns of items are stretched to end level only if their items stand this far apart already.
_LOOSE_GAP = 5


def render_sheet(sheet: Sheet, look: Look, form: Format) -> Rendered:
    studio = Studio(look, form, "sheets")
    frames = PageFrames(studio, sheet)
    setter = Typesetter(studio, frames, sheet.settings.filler)
    layouts, diagnostics = fit(sheet, setter, sheet.settings.pages)
    # Mastheads were tried for pages that the sheet may not have, so only what is printed from here on is expected.
    setter.start_printing()
    pages = [page for layout in layouts for page in _pages(layout, setter)]
    name = sheet.filling.name if sheet.filling else sheet.name
    document = studio.engine.lay_out(studio.html(f"{name.plain} · {look.game.plain}", frames.size, "".join(pages)))
    pdf = studio.engine.write(document)

    read = list(map(read_page, document.pages))
    words = [run for page in read for run in page.words]
    diagnostics += [*misplaced_text(studio, words, sheet.origin), *logged_faults(studio, sheet.origin)]
    diagnostics += blurred_images(studio, read)
    diagnostics += _texts_with_no_page(sheet, len(pages))
    if len(document.pages) != len(pages):
        message = f"This sheet spilled onto {counted(len(document.pages), 'page')}, where {len(pages)} were planned."
        diagnostics.append(Diagnostic("overflow", sheet.origin, message, "Check the pack's own templates and CSS."))
    return Rendered(SheetPart(pdf, len(pages), frames.size), tuple(diagnostics), tuple(studio.assets.files_read))


def _texts_with_no_page(sheet: Sheet, pages: int) -> Iterator[Diagnostic]:
    settings = sheet.settings
    for texts in (settings.title, settings.subtitle, settings.footer):
        if len(texts) > pages and texts[pages].origin.file == sheet.origin.file:
            message = f"This is for page {pages + 1}, but the sheet has {counted(pages, 'page')}."
            yield Diagnostic("unused-setting", texts[pages].origin, message, "Remove it, or add 'break: page'.")


def _pages(layout: Layout, setter: Typesetter) -> Iterator[str]:
    frames, section = setter.frames, layout.section
    for number, stacks in enumerate(layout.packing.placed()):
        page = layout.first_page + number
        masthead, width = section.masthead(page, is_first=number == 0)
        area = [_positioned(masthead, 0, 0, width)]
        if number == 0 and section.aside:
            room = section.aside_room(layout.size)
            aside = "".join(setter.fragments.whole(block, room) for block in section.aside)
            height = layout.packing.skylines(0)[-1]
            aside = f'<table><tr><td style="height:{height:.2f}pt;vertical-align:middle">{aside}</td></tr></table>'
            area.append(_positioned(aside, frames.grid.width - room.width, 0, room.width, room.style))
        area += (_stack(stack, layout, setter) for stack in stacks)
        yield frames.page(page, "".join(area))


def _stack(stack: Placed, layout: Layout, setter: Typesetter) -> str:
    frames, measures = setter.frames, layout.packing.measures
    pieces = []
    for fragment, extra in zip(stack.fragments, stack.extras, strict=True):
        block = layout.section.blocks[fragment.block]
        slices = _slices(measures[fragment.block], fragment, len(block.items), stack.stretch)
        pieces.append(setter.fragments.html(block, frames.room(stack.span, layout.size, extra), slices))
    if stack.filler:
        pieces.append(setter.studio.module("parts/filler").filler(stack.filler, PITCH))
    gap = f'<div style="height:{setter.area.gap * stack.stretch:.2f}pt"></div>'
    room = frames.room(stack.span, layout.size)
    style = f"height:{stack.height:.2f}pt;{room.style}"
    return _positioned(gap.join(pieces), frames.grid.left(stack.column), stack.top, room.width, style)


def _slices(measure: Measure, fragment: Fragment, count: int, stretch: float) -> list[Slice]:
    if len(measure.items) != count or count < 2:
        return [Slice(0, count)]
    heights = measure.column_heights(fragment.start, fragment.stop, stretch)
    slices = []
    for (start, stop), height in zip(measure.side_by_side(fragment.start, fragment.stop), heights, strict=True):
        short = (max(heights) - height) / max(stop - start - 1, 1)
        levelling = short if measure.gap >= _LOOSE_GAP and short < 4 * measure.gap else 0
        slices.append(Slice(start, stop, measure.gap * stretch + levelling))
    return slices


def _positioned(html: str, left: float, top: float, width: float, style: str = "") -> str:
    place = f"left:{left:.2f}pt;top:{top:.2f}pt;width:{width}pt"
    return f'<div class="stack" data-is="zone" style="{place};{style}">{html}</div>'
