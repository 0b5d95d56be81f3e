"""A sheet only fitted its pages once its breaks were dropped.

Breaks are hints. Where `pages` cannot be met with them, a sheet that flows differently is better than none.

Fails:
    kind: sheet
    name: Log
    pages: 1
    blocks:
      - {type: lines, title: Day}
      - {type: lines, title: Night, break: page}

Passes:
    kind: sheet
    name: Log
    pages: 2
    blocks:
      - {type: lines, title: Day}
      - {type: lines, title: Night, break: page}
"""

LEVEL = "note"
NEEDS_LAYOUT = True
