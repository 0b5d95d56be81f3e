"""A sheet only fitted its pages once its column breaks were dropped.

Column breaks are hints. Where `pages` cannot be met with them, a sheet that flows differently is better than none.

Fails:
    kind: sheet
    name: Log
    pages: 1
    blocks:
      - {type: lines, title: Dawn}
      - {type: lines, title: Day, break: column}
      - {type: lines, title: Night, break: column}

Passes:
    kind: sheet
    name: Log
    pages: 1
    blocks:
      - {type: lines, title: Dawn}
      - {type: lines, title: Day}
      - {type: lines, title: Night, break: column}
"""

LEVEL = "note"
NEEDS_LAYOUT = True
