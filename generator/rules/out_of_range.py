"""A number is outside its `range`, or more boxes are marked than there are.

It binds a document's stats and fields, and a filled sheet's answers: tracks, dots and columns of boxes too.

Fails:
    # log.yaml
    kind: sheet
    name: Log
    blocks:
      - {id: harm, type: track, content: 3}

    # ada.yaml
    kind: filled
    sheet: log
    name: Ada
    answers: {harm: 4}

Passes:
    # log.yaml
    kind: sheet
    name: Log
    blocks:
      - {id: harm, type: track, content: 3}

    # ada.yaml
    kind: filled
    sheet: log
    name: Ada
    answers: {harm: 3}
"""

from collections.abc import Iterator

from generator.diagnostics.catalogue import Finding
from generator.model.base import walk
from generator.model.blocks import Block, ChecklistBlock, MovesBlock, RatingsBlock, TableBlock, TrackBlock
from generator.model.entries import Pick
from generator.model.names import counted, shortened
from generator.model.pack import Pack
from generator.model.ranges import Range, whole_number
from generator.rules._stats import stated_values

LEVEL = "error"


def check(pack: Pack) -> Iterator[Finding]:
    for block in pack.written_and_answered_blocks():
        for name, value in stated_values(block) if block.range else ():
            number = whole_number(value.typed)
            if block.range and (number is None or number not in block.range):
                message = f"{name} is {shortened(value.typed)}, but must be {block.range}."
                yield Finding(value.origin, message, "Use a whole number in that range.")
        yield from _too_many_marks(block)


def _too_many_marks(block: Block) -> Iterator[Finding]:
    if isinstance(block, TableBlock):
        for row in block.content:
            for column, cell in zip(block.columns, row.cells, strict=False):
                if column.boxes and (whole_number(cell.typed) or 0) not in Range(0, column.boxes):
                    message = (
                        f"This column has {counted(column.boxes, 'box', 'boxes')}, so {cell.typed} cannot be marked."
                    )
                    yield Finding(cell.origin, message, f"Use 0 to {column.boxes}.")
    elif isinstance(block, TrackBlock) and block.answered:
        allowed = block.range if block.range and block.reached not in block.range else Range(0, block.size)
        if block.reached not in allowed:
            message = f"{block.label} is at {block.reached}, but runs from {allowed}."
            yield Finding(block.answered, message, "Use a number on the track.")
    elif isinstance(block, RatingsBlock):
        for entry in block.content:
            if entry.picked_at and entry.picked not in Range(0, block.dots):
                message = f"{entry.label} has {entry.picked} dots, but runs from 0 to {block.dots}."
                yield Finding(entry.picked_at, message, "Use a number in that range.")
    elif isinstance(block, ChecklistBlock | MovesBlock) and block.answered:
        for pick in walk(block, Pick):
            boxes = getattr(pick, "boxes", None) or getattr(block, "boxes", None) or 1
            if pick.picked_at and pick.picked > boxes and not getattr(pick, "entries", ()):
                message = f"'{pick.label}' is taken {pick.picked} times, but has {counted(boxes, 'box', 'boxes')}."
                yield Finding(pick.picked_at, message, "Remove the extra ones.")
