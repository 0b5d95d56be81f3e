"""A title, subtitle or footer is for a page that the sheet does not have.

It would not be printed.

Fails:
    kind: sheet
    name: Log
    footer: [Front, Back]
    blocks:
      - {type: lines}

Passes:
    kind: sheet
    name: Log
    footer: [Front, Back]
    blocks:
      - {type: lines}
      - {type: lines, break: page}
"""

LEVEL = "warning"
NEEDS_LAYOUT = True
