r"""A file is not text that can be read.

Its bytes do not match its encoding, or it holds control characters, which no font can print.

Fails:
    kind: sheet
    name: Log
    blocks:
      - type: text
        content: "See C:\art"

Passes:
    kind: sheet
    name: Log
    blocks:
      - type: text
        content: 'See C:\art'
"""

LEVEL = "error"
FIXED = True
