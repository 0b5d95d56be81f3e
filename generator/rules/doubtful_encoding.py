"""Letters may be garbled.

The file's encoding could only be guessed, or it holds the marks of text that was once saved wrongly.

Fails:
    kind: sheet
    name: Log
    blocks:
      - type: text
        content: CafÃ©

Passes:
    kind: sheet
    name: Log
    blocks:
      - type: text
        content: Café
"""

LEVEL = "warning"
