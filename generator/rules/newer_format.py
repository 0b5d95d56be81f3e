"""The pack is written for a later playpress.

Reading it by today's rules could drop what it says.

Fails:
    # game.yaml
    name: Tides
    format: 2

Passes:
    # game.yaml
    name: Tides
    format: 1
"""

LEVEL = "error"
FIXED = True
