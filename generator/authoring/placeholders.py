"""Stand-in content that keeps a block's own rules. Each function gives its alternatives, best first."""

from itertools import cycle, islice
from typing import Any

from generator.model.blocks import NAME_BLOCKS, Block, OptionsBlock, StatsBlock, TableBlock
from generator.model.game import Game
from generator.model.ranges import Range, whole_number

_USUAL_ITEMS = 3
_STAT_SPREADS = 4


def placeholders(block: Block, game: Game) -> list[Any]:
    subject = (block.id or block.type).replace("_", " ").replace("-", " ")
    numbers = range(1, _item_count(block) + 1)

    def items(noun: str) -> list[str]:
        return [str(value) for value in islice(cycle(block.values), len(numbers))] or [f"{noun} {n}" for n in numbers]

    if isinstance(block, StatsBlock):
        return stat_lines(block)
    if isinstance(block, OptionsBlock) and not block.is_flat:
        return [{f"Row {number}": ["first", "second", "third"] for number in numbers}]
    if isinstance(block, TableBlock):
        return [[[f"Row {number}", *["…"] * (len(block.columns) - 1)] for number in numbers]]
    if block.type in ("text", "field"):
        if block.values or block.range:
            return [str(block.values[0]) if block.values else nearest_in(block.range, 1)]
        if block.type == "text":
            return [f"Write your own text for {subject} here.", "Text"]
        return [subject.capitalize(), 1]
    if block.type == "moves":
        return _moves(items("Move" if "move" in subject else subject.capitalize()), game)
    results = _results(game)
    by_type: dict[str, list[Any]] = {
        "list": [items("Entry")],
        "checklist": [items("Choice")],
        "options": [items("Name" if block.id in NAME_BLOCKS else "Option")],
        "ratings": [items("Rating")],
        "prompts": [[f"{each}, about ___." for each in items("Prompt")]],
        "track": [len(numbers)],
        "threats": [
            [{"name": name, "impulses": ["What it wants"], "moves": ["What it does"]} for name in items("Threat")]
        ],
        "results": [results or {"hit": "What goes well.", "miss": "What goes badly."}],
        "image": ["emblem"],
    }
    return by_type.get(block.type, [])


def nearest_in(allowed: Range | None, number: int) -> int:
    if allowed and allowed.low is not None:
        number = max(number, allowed.low)
    return number if not allowed or allowed.high is None else min(number, allowed.high)


def _item_count(block: Block) -> int:
    choose = getattr(block, "choose", None)
    appended = block.size if block.is_only_appended else 0
    wanted = max(_USUAL_ITEMS, (choose.low or 0) + 1 if choose else 0)
    wanted = min(wanted, len(block.values)) if block.values else wanted
    return max(nearest_in(block.count, wanted + appended) - appended, 1)


def _results(game: Game) -> dict[str, str]:
    return {str(name): "What happens then." for name, span in game.results.items() if span}


def _moves(names: list[str], game: Game) -> list[Any]:
    plain = [{"name": name, "text": "When *you set this move off*, this is what happens."} for name in names]
    terse = [{"name": name, "text": "Its rule."} for name in names]
    if not (game.stats and _results(game)):
        return [plain, terse]
    rolled = {"name": names[0], "roll": game.stats[0].name.typed, "text": "When *you try something risky*, roll."}
    return [[rolled | {"results": _results(game)}, *plain[1:]], plain, terse]


def stat_lines(block: StatsBlock) -> list[Any]:
    """From the most even line to ones with a strength and a weakness, which a form's checks often want."""
    names = [each.name.typed for each in block.names] or [f"Stat {n}" for n in range(1, nearest_in(block.count, 3) + 1)]
    listed = [whole_number(value) for value in block.values]
    if None in listed:
        return [dict(zip(names, cycle(map(str, block.values)), strict=False))]
    allowed = sorted(number for number in listed if number is not None)

    def step(value: int, way: int) -> int:
        further = [each for each in allowed if (each - value) * way > 0]
        return (further[::way] or [value])[0] if allowed else nearest_in(block.range, value + way)

    values = [min(allowed, key=abs) if allowed else nearest_in(block.range, 0 if block.sum else 1)] * len(names)
    total = nearest_in(block.sum, sum(values))
    for turn in range(abs(total - sum(values)) * len(values)):
        index, short = turn % len(values), total - sum(values)
        if short and abs((moved := step(values[index], 1 if short > 0 else -1)) - values[index]) <= abs(short):
            values[index] = moved
    lines = [values]
    for turn in range(_STAT_SPREADS if len(values) > 1 else 0):
        values, weak = list(values), len(values) - 1 - turn % (len(values) - 1)
        values[0], values[weak] = step(values[0], 1), step(values[weak], -1)
        if values not in lines and (not block.sum or sum(values) in block.sum):
            lines.append(values)
    is_signed = block.range is not None and (block.range.low or 0) < 0
    return [{name: signed(value, is_signed) for name, value in zip(names, line, strict=True)} for line in lines]


def signed(value: int, has_plus: bool) -> str:
    return f"{value:+}" if has_plus and value else str(value)
