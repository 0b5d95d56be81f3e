"""Text does not fit its page, its card or its box.

Spacing and type size give way first, down to 8.5 pt on sheets and 7 pt on cards. Past that, the message says how
much is too much.

Fails:
    kind: sheet
    name: Log
    pages: 1
    blocks:
      - {type: lines, rows: 90}

Passes:
    kind: sheet
    name: Log
    pages: 2
    blocks:
      - {type: lines, rows: 90}
"""

LEVEL = "error"
FIXED = True
NEEDS_LAYOUT = True
