"""One of the game's own checks cannot be run.

Its test is not a valid Jinja expression, uses a name that it was not given, or runs too long. A check that runs and
fails is reported under its own id.

Fails:
    kind: sheet
    name: Log
    blocks:
      - {id: gear, type: list, content: [Rope, Oil]}
    checks:
      - {id: has-rope, test: "'Rope' in gaer", message: Pack a rope.}

Passes:
    kind: sheet
    name: Log
    blocks:
      - {id: gear, type: list, content: [Rope, Oil]}
    checks:
      - {id: has-rope, test: "'Rope' in gear", message: Pack a rope.}
"""

LEVEL = "error"
FIXED = True
