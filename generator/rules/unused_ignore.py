"""An ignore comment silences nothing.

Left in place, it would hide the next real fault on that line.

Fails:
    kind: sheet
    name: Log
    blocks:
      # playpress: ignore[item-count]
      - {type: list, count: 2, content: [Rope, Oil]}

Passes:
    kind: sheet
    name: Log
    blocks:
      # playpress: ignore[item-count]
      - {type: list, count: 3, content: [Rope, Oil]}
"""

LEVEL = "warning"
