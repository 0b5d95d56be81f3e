"""`from`: content taken from a list, or from a block of every document of a kind."""

from collections.abc import Iterator

from generator.diagnostics import Refusal
from generator.loading.library import Library
from generator.loading.merging import block_ids, each_block, fill_block, type_of
from generator.model.names import fold_key, suggest
from generator.model.source import Node, Scalar, SourceList, SourceMap, as_list, is_false, mapping
from generator.model.values import read_flag, read_name

_BRIEF_KEYS = ("name", "text", "icon")


def borrowed(block: SourceMap, library: Library) -> SourceMap:
    source = block.value("from")
    if source is None:
        return block
    name = read_name(source)
    if own := block.key("content"):
        message = "This block has both 'content' and 'from', and only one could be printed."
        raise Refusal("duplicate-key", own.origin, message, "Use 'append' to add to what 'from' gives.")
    if names_a_block(name, library):
        content = _gathered(type_of(block), list(of_every_document(name, library)), name)
    else:
        content = list_entries(name, library)
    if (brief := block.value("brief")) and read_flag(brief):
        content = _names_only(content) if type_of(block) == "ratings" else _briefly(content)
    return block.with_value("content", content) if content else block


def names_a_block(source: Scalar, library: Library) -> bool:
    return "." in source and fold_key(source) not in library.lists


def list_entries(name: Scalar, library: Library) -> Node:
    entries = library.find(library.lists, name, "list").value("entries")
    library.used_lists.add(fold_key(name))
    return SourceList((), name.origin) if entries is None else entries


def allowed_values(block: SourceMap, library: Library) -> SourceMap:
    """`values: ports` stands for the names in that list."""
    name = block.word("values")
    if name is None:
        return block
    entries = as_list(library.find(library.lists, name, "list").value("entries"))
    names = (entry.value("name") or entry.value("text") if isinstance(entry, SourceMap) else entry for entry in entries)
    return block.with_value("values", SourceList(filter(None, names), name.origin))


def _briefly(content: Node) -> Node:
    def brief(entry: Node) -> Node:
        if not isinstance(entry, SourceMap):
            return entry
        return entry.without(*(key for key in entry if fold_key(key) not in _BRIEF_KEYS))

    return SourceList(map(brief, content), content.origin) if isinstance(content, SourceList) else content


def _names_only(node: Node) -> Node:
    """Ratings keep their picks and what those require, and lose the descriptions."""
    if isinstance(node, SourceList):
        return SourceList(map(_names_only, node), node.origin)
    if not isinstance(node, SourceMap) or node.key("name") is None:
        return node
    picks = node.value("entries")
    return node.without("text").with_value("entries", _names_only(picks)) if picks else node.without("text")


def form_block(source: Scalar, library: Library) -> SourceMap:
    kind, _, wanted = source.partition(".")
    blocks = library.find(library.forms, Scalar(kind, source.origin), "form").value("blocks")
    block = next((block for block in each_block(blocks) if fold_key(block.word("id") or "") == fold_key(wanted)), None)
    if block is None:
        message = f"The form '{kind}' has no block '{wanted}'."
        raise Refusal("unknown-id", source.origin, message, suggest(wanted, block_ids(blocks)))
    return block


def of_every_document(source: Scalar, library: Library) -> Iterator[tuple[Scalar, Node]]:
    kind, _, wanted = source.partition(".")
    block = form_block(source, library)
    for file in library.printed.values():
        if file.root and file.kind == fold_key(kind) and not is_false(file.root.value(wanted)):
            filled = fill_block(block, file.root.key(wanted), file.root.value(wanted))
            listed = filled.word("from")
            is_listed = listed and fold_key(listed) in library.lists
            content = list_entries(listed, library) if listed and is_listed else filled.value("content")
            if (name := file.root.word("name")) and content:
                yield name, content


def _gathered(block_type: str, contents: list[tuple[Scalar, Node]], source: Scalar) -> Node:
    """Each document's content under its name, in the shape that the borrowing block takes."""
    if block_type == "options":
        return SourceMap(((name, _flattened(content)) for name, content in contents), source.origin)
    if block_type == "text":
        return Scalar("\n\n".join(f"**{name}.** {content}" for name, content in contents), source.origin)
    items: list[Node] = []
    for name, content in contents:
        if block_type == "moves":
            items += owned_moves(content, name)
        elif block_type == "table":
            cells = content.values() if isinstance(content, SourceMap) else as_list(content)
            items.append(SourceList([name, *cells], name.origin))
        elif isinstance(content, Scalar):
            items.append(mapping(name.origin, name=name, text=content))
        else:
            items.append(mapping(name.origin, name=name, entries=_flattened(content)))
    return SourceList(items, source.origin)


def owned_moves(content: Node, owner: Scalar) -> Iterator[Node]:
    """A faulty move is passed on as it is, so that its fault reads the same here as in its own document."""
    for move in as_list(content):
        if isinstance(move, Scalar):
            yield mapping(move.origin, name=move, owner=owner)
        elif isinstance(move, SourceMap) and len(move.without("marked")) > 1:
            yield move.without("marked").with_value("owner", owner)
        else:
            yield move


def _flattened(content: Node) -> Node:
    rows = content.values() if isinstance(content, SourceMap) else as_list(content)
    return SourceList((item for row in rows for item in as_list(row)), content.origin)
