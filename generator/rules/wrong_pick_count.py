"""A filled sheet takes more or fewer than the block's `choose`.

A starting character takes what the sheet says, on top of anything `marked`; `advanced: true` lifts that. A rating
never has more picks than dots.

Fails:
    # log.yaml
    kind: sheet
    name: Log
    blocks:
      - {id: gear, type: checklist, choose: 2, content: [Rope, Oil, Wick]}

    # ada.yaml
    kind: filled
    sheet: log
    name: Ada
    answers: {gear: [Rope]}

Passes:
    # log.yaml
    kind: sheet
    name: Log
    blocks:
      - {id: gear, type: checklist, choose: 2, content: [Rope, Oil, Wick]}

    # ada.yaml
    kind: filled
    sheet: log
    name: Ada
    answers: {gear: [Rope, Oil]}
"""

from collections.abc import Iterator, Sequence

from generator.diagnostics.catalogue import Finding
from generator.model.base import walk
from generator.model.blocks import Block, OptionsBlock, RatingsBlock
from generator.model.entries import Entry, Pick, Threat
from generator.model.names import counted
from generator.model.pack import Pack
from generator.model.ranges import Range

LEVEL = "error"


def check(pack: Pack) -> Iterator[Finding]:
    for sheet, block in pack.answered_blocks():
        assert sheet.filling and block.answered
        for entry in block.content if isinstance(block, RatingsBlock) else ():
            if entry.picked_at and (taken := _taken(entry.entries)) > entry.picked >= 0:
                message = f"{entry.label} has {counted(taken, 'pick')} but only {counted(entry.picked, 'dot')}."
                yield Finding(entry.picked_at, message, "Each pick needs a dot. Add a dot, or drop a pick.")
        for label, choose, taken in () if sheet.filling.advanced else _choices(block):
            if taken not in choose:
                hint = "For a character who has played, add 'advanced: true'."
                yield Finding(block.answered, f"{label}: choose {choose}, not {taken}.", hint)


def _choices(block: Block) -> Iterator[tuple[str, Range, int]]:
    choose = getattr(block, "choose", None)
    if choose and isinstance(block, OptionsBlock):
        for row in block.content:
            if taken := _taken(row.entries) + bool(row.written):
                yield row.label.plain if row.label else block.label, choose, taken
    elif choose:
        yield block.label, choose, _taken(block.content)
    for entry in walk(block, Entry):
        if entry.choose and entry.picked:
            yield entry.label, entry.choose, _taken(entry.entries)


def _taken(picks: Sequence[Pick]) -> int:
    return sum(
        (_taken(pick.subtypes) or pick.picked) if isinstance(pick, Threat) else max(pick.picked - pick.marked, 0)
        for pick in picks
    )
