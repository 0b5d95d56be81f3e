"""`cards: {from: playbook.moves}`: cards made from a block of every document of a kind."""

from collections.abc import Iterator

from generator.diagnostics import Refusal
from generator.loading.borrowing import form_block, of_every_document, owned_moves
from generator.loading.library import Library
from generator.loading.merging import type_of
from generator.model.blocks import Block, MovesBlock, flatten
from generator.model.documents import Form
from generator.model.names import fold_key
from generator.model.source import Node, Scalar, SourceList, SourceMap, mapping
from generator.model.text import Text


def gathered_cards(source: Scalar, form: Form, library: Library) -> Iterator[Node]:
    """A card for each move. Any other block gives a card for each document."""
    block_type = type_of(form_block(source, library))
    slot = _slot(source, block_type, form)
    for name, content in of_every_document(source, library):
        if block_type != "moves":
            yield mapping(name.origin, **{"name": name, slot: content})
            continue
        for move in owned_moves(content, name):
            title = move.word("name") if isinstance(move, SourceMap) else None
            yield mapping(move.origin, **{"name": title, slot: SourceList([move], move.origin)})


def _slot(source: Scalar, block_type: str, form: Form) -> str:
    """The card's block of that type: the one with the same id, or else the first."""
    wanted = source.partition(".")[2]
    ids = [str(block.id) for block in flatten(form.blocks) if block.id and block.type == block_type]
    if not ids:
        message = f"The form '{form.id}' has no {block_type} block to hold these."
        raise Refusal("missing-key", source.origin, message, f"Add {{id: {wanted}, type: {block_type}}} to its blocks.")
    return next((id_ for id_ in ids if fold_key(id_) == fold_key(wanted)), ids[0])


def under_title(block: Block, title: Text | None) -> Block:
    """A card that is named after its one move does not print the name twice."""
    if title and isinstance(block, MovesBlock) and [move.name.key for move in block.content] == [title.key]:
        return block.model_copy(update={"is_named_above": True})
    return block
