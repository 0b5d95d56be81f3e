"""What the rules on stats and values share."""

from collections.abc import Iterator

from generator.model.blocks import Block, FieldBlock, StatsBlock, TextBlock
from generator.model.entries import StatLine
from generator.model.text import Text


def unknown_stats(block: StatsBlock, line: StatLine) -> list[Text]:
    known = {name.name.key for name in block.names}
    return [stat.name for stat in line.values if stat.name.key not in known]


def missing_stats(block: StatsBlock, line: StatLine) -> list[str]:
    given = {stat.name.key for stat in line.values if stat.value}
    return [name.name.plain for name in block.names if name.name.key not in given]


def numbers(block: StatsBlock, line: StatLine, whole_line: bool = True) -> dict[str, int] | None:
    """The line's values by folded name. None if it has a fault that another rule reports, or is not all numbers."""
    if unknown_stats(block, line) or (whole_line and block.required and missing_stats(block, line)):
        return None
    values = {stat.name.key: stat.number for stat in line.values if stat.value}
    sound = {name: n for name, n in values.items() if n is not None and (not block.range or n in block.range)}
    return sound if sound and len(sound) == len(values) else None


def stated_values(block: Block) -> Iterator[tuple[str, Text]]:
    """The single values in a block and in its answer, each with its name."""
    if isinstance(block, StatsBlock):
        lines = (*block.content, *filter(None, [block.final]))
        yield from ((stat.name.plain, stat.value) for line in lines for stat in line.values if stat.value)
    elif isinstance(block, FieldBlock | TextBlock):
        yield from ((block.label, value) for value in (block.content, block.written) if value)
