"""Adapting a block to a page that its author did not plan for: a booklet's, or large print's."""

from typing import Any

from generator.model.blocks import Block, GroupBlock, ImageBlock, TableBlock
from generator.render.fragments import PITCH
from generator.render.page_frames import Grid


def reflowed(block: Block, planned: Grid, actual: Grid) -> Block:
    span = max(round(min(block.span, planned.columns) * actual.columns / planned.columns), 1)
    hints = {"span": span, "place": None, "break_before": "page" if block.break_before == "page" else None}
    planned_span = max(planned.columns - 1, 1) if block.place else block.span
    return _narrowed(block, actual.span_width(span) / planned.span_width(planned_span), actual.height).model_copy(
        update=hints
    )


def _narrowed(block: Block, ratio: float, height: float) -> Block:
    changes: dict[str, Any] = {}
    if not isinstance(block, TableBlock):
        changes["columns"] = min(max(int(block.inner_columns * ratio + 0.3), 1), block.inner_columns)
    if isinstance(block, GroupBlock):
        inner = ratio * block.inner_columns / changes["columns"]
        changes["content"] = tuple(_narrowed(member, inner, height) for member in block.content)
    if isinstance(block, ImageBlock) and block.rows:
        changes["rows"] = max(min(block.rows, int(height / 2 / PITCH)), 1)
    return block.model_copy(update=changes)
