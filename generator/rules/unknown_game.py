"""`game` or `extends` does not lead to a pack.

Each takes a bundled game's id, or the path of a folder that has a `game.yaml`.

Fails:
    # game.yaml
    name: Tides
    extends: ../nowhere

Passes:
    # game.yaml
    name: Tides
    theme: plain
"""

LEVEL = "error"
FIXED = True
