"""One of the pack's templates failed.

It has a syntax error, uses a name that it was not given, or runs too long.

Fails:
    # templates/blocks/lines.html.j2
    {% macro body(block, items, room) %}{{ block.rwos }}{% endmacro %}

    # log.yaml
    kind: sheet
    name: Log
    blocks:
      - {type: lines}

Passes:
    # templates/blocks/lines.html.j2
    {% macro body(block, items, room) %}{{ block.rows }}{% endmacro %}

    # log.yaml
    kind: sheet
    name: Log
    blocks:
      - {type: lines}
"""

LEVEL = "error"
FIXED = True
NEEDS_LAYOUT = True
