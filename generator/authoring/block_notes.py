"""One of a form's blocks in words: what it takes, the rules that bind it, and how it is answered."""

from collections.abc import Iterator

from generator.model.blocks import Block, GroupBlock, OptionsBlock, StatsBlock, flatten
from generator.model.documents import Check, HasBlocks
from generator.model.entries import Pick
from generator.model.names import either


def keyed_blocks(holder: HasBlocks) -> dict[str, Block]:
    return {str(block.id): block for block in flatten(holder.blocks) if block.id}


def answerable_blocks(holder: HasBlocks) -> dict[str, Block]:
    return {key: block for key, block in keyed_blocks(holder).items() if block.answer}


def has_default(block: Block) -> bool:
    return isinstance(block, GroupBlock) or bool(block.content and not block.is_only_appended)


def content_note(block: Block, checks: tuple[Check, ...] = (), name: str = "") -> str:
    sentences = [block.takes, *_content_rules(block), *_messages(block, checks, "content")]
    return _titled(block, sentences, name)


def answer_note(block: Block, checks: tuple[Check, ...] = ()) -> str:
    return _titled(block, [block.answer, *_answer_rules(block), *_messages(block, checks, "answers")])


def choices(block: Block) -> list[str]:
    """The names that an answer may pick."""
    if isinstance(block, OptionsBlock):
        return [entry.label for row in block.content for entry in row.entries]
    if block.type in ("checklist", "moves", "threats", "ratings"):
        return [pick.label for pick in block.content if isinstance(pick, Pick)]
    return [str(value) for value in block.values] if block.type == "field" else []


def _titled(block: Block, sentences: list[str], name: str = "") -> str:
    title = block.title.plain.replace("{name}", name or "{name}").rstrip(".:?") if block.title else ""
    return " ".join([f"{title}.", *sentences] if title else sentences)


def _content_rules(block: Block) -> Iterator[str]:
    if block.required and not has_default(block):
        yield "Required."
    if block.count:
        added = f", with the form's own {block.size}" if block.is_only_appended else ""
        yield f"Items: {block.count}{added}."
    yield from _value_rules(block)
    if isinstance(block, StatsBlock) and block.sum:
        yield f"They add up to {block.sum}."
    if choose := getattr(block, "choose", None):
        yield f"A player chooses {choose}."


def _answer_rules(block: Block) -> Iterator[str]:
    if choose := getattr(block, "choose", None):
        yield f"Choose {choose}."
    if isinstance(block, StatsBlock) and block.points:
        yield f"Add {block.points} to the printed values."
    elif isinstance(block, StatsBlock) and block.assign:
        yield f"Assign {', '.join(value.typed for value in block.assign)}."
    yield from _value_rules(block)


def _value_rules(block: Block) -> Iterator[str]:
    if block.range:
        yield f"Range: {block.range}."
    if block.values:
        yield f"Allowed: {either(block.values)}."


def _messages(block: Block, checks: tuple[Check, ...], of: str) -> list[str]:
    return [" ".join(check.message.split()) for check in checks if check.of == of and check.at and check.at == block.id]
