"""Laying out a document crashed, or ran out of time or memory.

This comes from a pack's own templates, CSS, fonts or images. With none of those, it is a bug in playpress.

Fails:
    # templates/wide.html.j2
    {% set sizes = 12 %}

    # log.yaml
    kind: sheet
    name: Log
    template: wide
    blocks:
      - {type: lines}

Passes:
    # templates/wide.html.j2
    {% set sizes = [12] %}

    # log.yaml
    kind: sheet
    name: Log
    template: wide
    blocks:
      - {type: lines}
"""

LEVEL = "error"
FIXED = True
NEEDS_LAYOUT = True
