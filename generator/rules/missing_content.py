"""A `required` block has no content.

A form marks the parts that every document or card must give. A required line of stats needs every stat.

Fails:
    # playbook.yaml
    kind: form
    blocks:
      - {id: intro, type: text, required: true}
      - {id: notes, type: lines}

    # wickie.yaml
    kind: playbook
    name: Wickie

Passes:
    # playbook.yaml
    kind: form
    blocks:
      - {id: intro, type: text, required: true}
      - {id: notes, type: lines}

    # wickie.yaml
    kind: playbook
    name: Wickie
    intro: You trim the flame.
"""

from collections.abc import Iterator

from generator.diagnostics.catalogue import Finding
from generator.model.blocks import StatsBlock, flatten
from generator.model.names import either
from generator.model.pack import Pack
from generator.rules._stats import missing_stats, unknown_stats

LEVEL = "error"


def check(pack: Pack) -> Iterator[Finding]:
    for holder in pack.written():
        who = f"'{holder.name.plain}'" if holder.name else "This card"
        for block in (block for block in flatten(holder.blocks) if block.required and block.type != "lines"):
            if not block.content or block.is_only_appended:
                place = block.origin if block.origin.file == holder.origin.file else holder.origin
                yield Finding(place, f"{who} has no {block.label}.", f"Give it a '{block.id or 'content'}'.")
            elif isinstance(block, StatsBlock):
                for line in block.content:
                    if (missing := missing_stats(block, line)) and not unknown_stats(block, line):
                        message = f"{who} has no value for {either(missing)}."
                        yield Finding(line.origin, message, "Give every stat a value.")
