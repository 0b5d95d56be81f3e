"""An ignore comment silences nothing.

Left in place, it would hide the next real fault on that line.

Fails:
    kind: sheet
    name: Log
    blocks:
      - type: list
        # playpress: ignore[item-count]
        content: [Rope, Oil]
        count: 2

Passes:
    kind: sheet
    name: Log
    blocks:
      - type: list
        # playpress: ignore[item-count]
        content: [Rope, Oil]
        count: 3
"""

LEVEL = "warning"
