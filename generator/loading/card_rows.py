"""A spreadsheet's rows as cards."""

import re

from generator.diagnostics import Diagnostic, Refusal
from generator.loading.library import Library
from generator.loading.spreadsheets import Row
from generator.model.base import Report, match_keys
from generator.model.blocks import Block, FieldBlock, ImageBlock, StatsBlock, TextBlock, TrackBlock, flatten
from generator.model.documents import CardExtras, Form
from generator.model.names import fold_key, shortened
from generator.model.ranges import whole_number
from generator.model.source import Node, Scalar, SourceList, SourceMap

QUANTITY_HEADINGS = ("copies", "qty", "count", "quantity")
_ROWS_ABOVE_HEADINGS = 10


def heading_key(heading: str) -> str:
    return fold_key(heading.lstrip("@").rstrip(".:"))


def cards_from_rows(rows: list[Row], form: Form, library: Library) -> list[Node]:
    blocks = {str(block.id): block for block in flatten(form.blocks) if block.id}
    stats = {
        name.name.plain: block_id
        for block_id, block in blocks.items()
        if isinstance(block, StatsBlock)
        for name in block.names
        if name.name.key not in map(fold_key, blocks)
    }
    known = [*CardExtras.key_names(), *blocks, *stats]
    start = _heading_row(rows, {*map(fold_key, known), *QUANTITY_HEADINGS})
    report_rows_above(rows[:start], library.report)
    used = {column for row in rows[start + 1 :] for column in row}
    keys = _column_keys({c: cell for c, cell in rows[start].items() if c in used}, known, library.report)
    cards: list[Node] = []
    for row in rows[start + 1 :]:
        card = SourceMap((), next(iter(row.values())).origin)
        for column, cell in row.items():
            if column not in rows[start]:
                raise unheaded(cell)
            if key := keys.get(column):
                _put(card, Scalar(key, cell.origin), cell, stats.get(key), blocks.get(key))
        cards.append(card)
    return cards


def unheaded(cell: Scalar) -> Refusal:
    message = f"'{shortened(cell)}' is in a column with no heading."
    hint = "Head the column. If the text belongs to the cell before it, put double quotes round that cell."
    return Refusal("bad-spreadsheet", cell.origin, message, hint)


def report_rows_above(rows: list[Row], report: Report) -> None:
    for cell in (next(iter(row.values())) for row in rows):
        message = f"'{shortened(cell)}' stands above the headings, so it was taken as a title and not as a card."
        report(Diagnostic("unread-cells", cell.origin, message))


def _heading_row(rows: list[Row], known: set[str]) -> int:
    scores = [sum(heading_key(cell) in known for cell in row.values()) for row in rows[:_ROWS_ABOVE_HEADINGS]]
    return scores.index(max(scores))


def _column_keys(headings: Row, known: list[str], report: Report) -> dict[int, str]:
    folded = set(map(fold_key, known))
    columns: dict[str, int] = {}
    keys = SourceMap()
    for column, heading in headings.items():
        key = heading_key(heading)
        key = key if key in folded else "copies" if key in QUANTITY_HEADINGS else heading
        if key in columns:
            message = f"Two columns are headed '{heading}'."
            raise Refusal("duplicate-key", heading.origin, message, "Rename or delete one of them.")
        columns[key] = column
        keys[Scalar(key, heading.origin)] = heading
    return {columns[key]: name for name, key in match_keys(keys, known, "card", report).items()}


def _put(card: SourceMap, key: Scalar, cell: Scalar, stats_id: str | None, block: Block | None) -> None:
    if stats_id:
        line = card.setdefault(Scalar(stats_id, cell.origin), SourceMap((), cell.origin))
        if isinstance(line, SourceMap):
            line[key] = cell
    elif isinstance(block, TextBlock):
        card[key] = with_line_breaks(cell)
    elif (
        block is None
        or isinstance(block, FieldBlock | ImageBlock)
        or (isinstance(block, TrackBlock) and whole_number(cell) is not None)
    ):
        card[key] = cell
    else:
        lines = (line.strip() for line in cell.split("\n"))
        card[key] = SourceList((Scalar(line, cell.origin) for line in lines if line), cell.origin)


def with_line_breaks(cell: Scalar) -> Scalar:
    """A line break in a cell was typed on purpose, so it is kept."""
    return Scalar(re.sub(r"(?<=\S) ?\n(?=\S)", "  \n", cell), cell.origin)
