"""An answer to a block that keeps the block's own rules."""

from collections.abc import Sequence
from typing import Any

from generator.authoring.placeholders import nearest_in, signed, stat_lines
from generator.model.blocks import Block, OptionsBlock, StatsBlock, TableBlock
from generator.model.entries import Entry, Pick, Threat
from generator.model.ranges import Range


def sample_answer(block: Block) -> Any:
    choose = getattr(block, "choose", None)
    if isinstance(block, StatsBlock):
        return _stats(block)
    if isinstance(block, OptionsBlock):
        rows = [(row.label, _one_or_all(_picks(row.entries, choose))) for row in block.content if row.entries]
        if rows and all(label for label, _ in rows):
            return {label.typed: names for label, names in rows if label}
        return _one_or_all([names for _, names in rows]) or "Your answer"
    if isinstance(block, TableBlock):
        return [[0 if column.boxes else "…" for column in block.columns] or ["…"]]
    if block.type in ("checklist", "moves", "threats"):
        return _one_or_all(_picks(block.content, choose))
    if block.type == "ratings":
        return {entry.label: {"dots": 1} for entry in block.content[:1]}
    if block.type == "prompts":
        return [["Your answer"] if block.content and block.content[0].entries else "Your answer"]
    if block.values:
        return str(block.values[0])
    is_number = block.type == "track" or block.range or getattr(block, "box", False)
    return nearest_in(block.range, 1) if is_number else "Your answer"


def is_made_at_the_start(block: Block) -> bool:
    """Whether a new character would have answered it before play."""
    if isinstance(block, OptionsBlock):
        return not block.is_flat or bool(block.choose)
    return isinstance(block, StatsBlock) or bool(getattr(block, "choose", None))


def _one_or_all(names: list[Any]) -> Any:
    return names[0] if len(names) == 1 else names


def _picks(picks: Sequence[Pick], choose: Range | None) -> list[Any]:
    free = [pick for pick in picks if not (pick.marked or pick.requires or getattr(pick, "later", False))]
    return list(map(_picked, free[: nearest_in(choose, 1)]))


def _picked(pick: Pick) -> Any:
    if isinstance(pick, Threat) and pick.subtypes:
        return pick.subtypes[0].label
    if isinstance(pick, Entry) and pick.choose:
        return {pick.label: _picks(pick.entries, pick.choose)}
    return pick.label


def _stats(block: StatsBlock) -> dict[str, str]:
    if not block.content:
        assigned = {each.name.typed: value.typed for each, value in zip(block.names, block.assign, strict=False)}
        return assigned or dict(stat_lines(block)[0])
    printed = [stat for stat in block.content[0].values if stat.value]
    answer = {stat.name.typed: stat.value.typed for stat in printed if stat.value}
    numbers = {stat.name.typed: stat.number for stat in printed if stat.number is not None}
    has_plus = any(value.startswith("+") for value in answer.values())
    for _ in range(nearest_in(block.points, 1) if block.points and numbers else 0):
        weakest = min(numbers, key=numbers.__getitem__)
        numbers[weakest] += 1
        answer[weakest] = signed(numbers[weakest], has_plus)
    return answer
