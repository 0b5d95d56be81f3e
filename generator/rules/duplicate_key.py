"""A key is given twice.

YAML would keep only one of the two values.

Fails:
    kind: sheet
    name: Log
    blocks:
      - {type: lines, title: Day, title: Night}

Passes:
    kind: sheet
    name: Log
    blocks:
      - {type: lines, title: Day}
"""

LEVEL = "error"
FIXED = True
