"""`# playpress: ignore[rule-id]` comments."""

import re
from bisect import bisect_left

from generator.diagnostics import Refusal, Span
from generator.model import limits
from generator.model.pack import Ignore
from generator.model.source import Node, Scalar, descendants

_COMMENT = re.compile(r"(?:^|(?<=\s))#\s*playpress:\s*(?:ignore\s*\[([^\]]{0,2000})\])?", re.IGNORECASE)


def find_ignores(text: str, file: str, root: Node) -> list[Ignore]:
    """A comment covers the key or item below it, or the one on its own line, with all that is nested in it."""
    if "playpress:" not in text.lower():
        return []
    lines = text.split("\n")
    ignores: list[Ignore] = []
    texts = sorted(node.origin for node in descendants(root) if isinstance(node, Scalar))
    starts, ends = _extents(lines)
    for index, line in enumerate(lines):
        match = _COMMENT.search(line)
        if not match or _inside_text(texts, Span(file, index + 1, match.start() + 1)):
            continue
        span, rules = Span(file, index + 1, match.start() + 1, len(line) + 1, (line,)), (match[1] or "").split(",")
        if len(ignores) + len(rules) > limits.IGNORES:
            message = f"This file's comments ignore rules over {limits.IGNORES} times."
            raise Refusal("too-large", span, message, "Set the rule to 'ignore' under 'rules' in game.yaml.")
        first = starts[below] if (below := bisect_left(starts, index)) < len(starts) else len(lines) - 1
        covered = range(first + 1, ends.get(first, len(lines)) + 1)
        ignores += [Ignore(rule.strip(), span.find(rule.strip()), covered) for rule in rules]
    return ignores


def _inside_text(texts: list[Span], place: Span) -> bool:
    before = bisect_left(texts, place) - 1
    return before >= 0 and (place.line, place.column) < (texts[before].end_line, texts[before].end_column)


def _extents(lines: list[str]) -> tuple[list[int], dict[int, int]]:
    """The indices of the lines with content, and for each the next one that is not nested in it."""
    starts, ends = [], {}
    still_open: list[tuple[float, int]] = []
    for index, line in enumerate(lines):
        content = line.lstrip()
        if not content or content.startswith("#"):
            continue
        # A list may sit at the same indent as its key.
        depth = len(line) - len(content) + (0.5 if content.startswith("-") else 0)
        while still_open and still_open[-1][0] >= depth:
            ends[still_open.pop()[1]] = index
        starts.append(index)
        still_open.append((depth, index))
    return starts, ends
