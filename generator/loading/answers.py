"""Writing one answer onto one block. Each writer returns the block's changed fields, and the answer as plain data."""

from collections.abc import Callable
from functools import singledispatch
from typing import Any

from generator.diagnostics import Refusal
from generator.loading.picks import named_in, not_among, position, replaced, spelt_as_listed, tick, ticked
from generator.model import limits
from generator.model.base import Report, match_keys
from generator.model.blocks import (
    Block,
    ChecklistBlock,
    FieldBlock,
    LinesBlock,
    MovesBlock,
    OptionsBlock,
    PromptsBlock,
    RatingsBlock,
    StatsBlock,
    TableBlock,
    TextBlock,
    ThreatsBlock,
    TrackBlock,
)
from generator.model.entries import Entry, OptionRow, StatLine, TableRow
from generator.model.names import counted, fold, suggest
from generator.model.ranges import Range
from generator.model.source import Node, Scalar, SourceList, SourceMap, as_list, mapping, plain_data
from generator.model.values import read_line, read_text, scalar, whole, wrong_type

Written = tuple[dict[str, Any], Any]
_read_count: Callable[[Any], int] = whole(-limits.BOXES, limits.BOXES)


@singledispatch
def write(block: Block, answer: Node, report: Report) -> Written:
    message = f"{block.label} has nothing to fill in."
    raise Refusal("wrong-type", answer.origin, message, "Remove this answer, or answer the blocks inside by their ids.")


@write.register
def _words(block: FieldBlock | LinesBlock | TextBlock, answer: Node, report: Report) -> Written:
    lines = Scalar("\n\n".join(map(scalar, as_list(answer))), answer.origin)
    written = read_line(lines) if isinstance(block, FieldBlock) else read_text(lines)
    return {"written": written}, _allowed_spelling(plain_data(answer), block)


@write.register
def _picks(block: ChecklistBlock | MovesBlock | ThreatsBlock, answer: Node, report: Report) -> Written:
    content = tick(block.content, answer, block.label)
    if any(nested for _, nested in named_in(answer)):
        return {"content": content}, spelt_as_listed(plain_data(answer), content)
    names = spelt_as_listed([str(name) for name, _ in named_in(answer)], content)
    return {"content": content}, names[0] if block.choose == Range(1, 1) and len(names) == 1 else names


@write.register
def _options(block: OptionsBlock, answer: Node, report: Report) -> Written:
    rows = block.content or (OptionRow(),)
    if isinstance(answer, SourceMap):
        labels = {row.label.key: index for index, row in enumerate(rows) if row.label}
        for label, names in answer.items():
            if (index := labels.get(fold(label))) is None:
                hint = suggest(label, [row.label.plain for row in rows if row.label])
                raise Refusal("unknown-key", label.origin, f"{block.label} has no row '{label}'.", hint)
            for name in as_list(names):
                rows = replaced(rows, index, _circled(rows[index], scalar(name), block))
        return {"content": rows}, spelt_as_listed(plain_data(answer), rows)
    written = []
    for number, name in enumerate(map(scalar, as_list(answer))):
        holders = [index for index, row in enumerate(rows) if position(row.entries, name) is not None]
        if block.has_line:
            written.append(name)
        if holders or not block.has_line:
            index = number if number in holders else holders[0] if holders else min(number, len(rows) - 1)
            rows = replaced(rows, index, _circled(rows[index], name, block))
    line = read_line(Scalar(", ".join(written), answer.origin)) if written else None
    return {"content": rows if block.content else (), "written": line}, spelt_as_listed(plain_data(answer), rows)


def _circled(row: OptionRow, name: Scalar, block: OptionsBlock) -> OptionRow:
    if (index := position(row.entries, name)) is not None:
        return row.model_copy(update={"entries": replaced(row.entries, index, ticked(row.entries[index], name))})
    if row.entries and not block.open:
        raise not_among(name, row.entries, row.label.plain if row.label else block.label)
    words = f"{row.written.typed}, {name}" if row.written else name
    return row.model_copy(update={"written": read_line(Scalar(words, name.origin))})


@write.register
def _prompts(block: PromptsBlock, answer: Node, report: Report) -> Written:
    return {"content": _answered_prompts(block.content, answer, block.label)}, plain_data(answer)


def _answered_prompts(prompts: tuple[Entry, ...], answer: Node, within: str) -> tuple[Entry, ...]:
    replies = list(answer.items()) if isinstance(answer, SourceMap) else [(None, reply) for reply in as_list(answer)]
    for number, (name, reply) in enumerate(replies):
        index = number if name is None else position(prompts, name)
        if index is None:
            assert name is not None
            raise not_among(name, prompts, within)
        if index >= len(prompts):
            message = f"{within} has only {counted(len(prompts), 'prompt')}."
            raise Refusal("out-of-range", reply.origin, message, "Remove the answers past that.")
        prompt = prompts[index]
        if reply and prompt.entries:
            prompt = prompt.model_copy(update={"entries": _answered_prompts(prompt.entries, reply, prompt.label)})
        elif reply:
            prompt = prompt.model_copy(update={"written": read_line(reply)})
        prompts = replaced(prompts, index, prompt)
    return prompts


@write.register
def _stats(block: StatsBlock, answer: Node, report: Report) -> Written:
    final = StatLine.model_validate(mapping(answer.origin, values=answer), context=report)
    assert isinstance(answer, SourceMap)
    spelling = {name.name.key: name.name.plain for name in block.names}
    data = {
        spelling.get(fold(name), name): _allowed_spelling(value, block) for name, value in plain_data(answer).items()
    }
    return {"final": final}, data


@write.register
def _track(block: TrackBlock, answer: Node, report: Report) -> Written:
    if not isinstance(answer, SourceList):
        count = _read_count(answer)
        steps = tuple(step.model_copy(update={"picked": int(n < count)}) for n, step in enumerate(block.content))
        return {"content": steps, "reached": count}, count
    steps = block.content
    for index, reply in enumerate(answer[: len(steps)]):
        steps = replaced(steps, index, steps[index].model_copy(update={"written": read_line(reply) if reply else None}))
    return {"content": steps, "reached": len(answer)}, plain_data(answer)


@write.register
def _ratings(block: RatingsBlock, answer: Node, report: Report) -> Written:
    if not isinstance(answer, SourceMap):
        raise wrong_type(answer, "ratings by name", "Write it like 'Climbing: {dots: 1, picks: [Sure Foot]}'.")
    entries, data = block.content, {}
    for name, rating in answer.items():
        if (index := position(entries, name)) is None:
            raise not_among(name, tuple(entry.model_copy(update={"entries": ()}) for entry in entries), block.label)
        given = rating if isinstance(rating, SourceMap) else mapping(rating.origin, dots=rating)
        parts = {part: given[key] for part, key in match_keys(given, ("dots", "picks"), "rating", report).items()}
        dots = _read_count(parts.get("dots") or "0")
        picks = tick(entries[index].entries, parts.get("picks", Scalar("")), entries[index].label)
        changes = {"picked": dots, "picked_at": name.origin, "entries": picks}
        entries = replaced(entries, index, entries[index].model_copy(update=changes))
        chosen = [pick.label for pick in picks if pick.picked]
        data[spelt_as_listed(str(name), entries)] = {"dots": dots, "picks": spelt_as_listed(chosen, picks)}
    return {"content": entries}, data


@write.register
def _table(block: TableBlock, answer: Node, report: Report) -> Written:
    rows = tuple(TableRow.model_validate(mapping(row.origin, cells=row), context=report) for row in as_list(answer))
    pencilled = tuple(row.model_copy(update={"pencilled": True}) for row in rows)
    changes = {"content": block.content + pencilled, "rows": max(block.rows - len(rows), 0)}
    return changes, [[plain_data(cell) for cell in as_list(row)] for row in as_list(answer)]


def _allowed_spelling(value: Any, block: Block) -> Any:
    """Checks see a value as the sheet's `values` spell it, whatever case it was typed in."""
    if not isinstance(value, str):
        return value
    return next((str(allowed) for allowed in block.values if fold(allowed) == fold(value)), value)
