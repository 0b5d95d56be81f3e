"""The block types. A class here that says what it `takes` is one, named after it: `TextBlock` is `type: text`."""

from collections.abc import Callable, Iterator
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field, PlainValidator, ValidationInfo

from generator.diagnostics import Refusal, Span
from generator.model import limits
from generator.model.base import Model, internal
from generator.model.entries import (
    Column,
    Entry,
    Gloss,
    Glosses,
    Move,
    OptionRows,
    Results,
    StatLine,
    StatLines,
    TableRow,
    TableRows,
    Threat,
)
from generator.model.names import fold, nearest, suggest
from generator.model.source import Scalar, SourceMap, origin_of
from generator.model.text import Text
from generator.model.values import (
    FLAGS,
    Amount,
    Boxes,
    Columns,
    Flag,
    Image,
    Line,
    Many,
    Name,
    Picture,
    Prose,
    Rows,
    one_of,
    read_picture,
    whole,
    wrong_type,
)

Style = Annotated[Literal["banner", "accent", "panel", "callout"], one_of("banner", "accent", "panel", "callout")]
BoxShape = Annotated[Literal["box", "round"], one_of("box", "round")]


class Block(Model):
    noun = "block"
    # Its content, and how a filled sheet answers it if it can, as the schema and `explain` put them.
    takes: ClassVar[str] = ""
    answer: ClassVar[str] = ""
    # Whether `grow` can add writing rows to it.
    can_grow: ClassVar[bool] = False

    type: Name
    id: Name | None = None
    title: Line | None = None
    hint: Line | None = None
    note: Prose | None = None
    after: Prose | None = None
    style: Many[Style] = ()
    content: Any = None
    source: Name | None = Field(None, alias="from")
    brief: Flag = False

    break_before: Annotated[Literal["column", "page"], one_of("column", "page")] | None = Field(None, alias="break")
    grow: Flag = False
    span: Columns = 1
    columns: Any = None
    place: Annotated[Literal["masthead"], one_of("masthead")] | None = None

    required: Flag = False
    count: Amount | None = None
    range: Amount | None = None
    values: Many[Name] = ()

    # Where a filled sheet answers this block, and the answer if it is free text.
    answered: Span | None = internal(None, shown=False)
    written: Text | None = internal(None)
    # Whether all of the content is the form's `append`, the document having given none.
    is_only_appended: bool = internal(False, shown=False)

    @property
    def items(self) -> tuple[Any, ...]:
        """What the block may be split between."""
        return self.content if isinstance(self.content, tuple) else (self.content,)

    @property
    def size(self) -> int:
        """What `count` counts."""
        return len(self.items) if self.content else 0

    @property
    def is_printed(self) -> bool:
        return bool(self.content or self.written)

    @property
    def inner_columns(self) -> int:
        return self.columns or 1

    @property
    def grows(self) -> bool:
        return self.grow

    @property
    def label(self) -> str:
        return self.title.plain if self.title else self.id or self.type


class ColumnedBlock(Block):
    columns: Columns | None = None


class TextBlock(ColumnedBlock):
    takes = "Text, which may have **bold**, *italic* and [[references]]."
    answer = "Text."
    content: Prose | None = None

    @property
    def items(self) -> tuple[Text, ...]:
        return tuple(part for text in (self.content, self.written) if text for part in text.split())


class FieldBlock(ColumnedBlock):
    takes = "A short value, on one line."
    answer = "A value."
    content: Line | None = None
    box: Flag = False

    @property
    def is_printed(self) -> bool:
        return True


def _sketch(node: Any) -> Picture | bool:
    return FLAGS[fold(node)] if isinstance(node, str) and fold(node) in FLAGS else read_picture(node)


class LinesBlock(ColumnedBlock):
    takes = "Lines to write on, which take no content."
    answer = "Text."
    can_grow = True
    # The rows in lots, once the block has proved too tall to keep whole.
    content: tuple[int, ...] = internal(())
    rows: Rows = 3
    sketch: Annotated[Picture | bool, PlainValidator(_sketch, json_schema_input_type=str | bool)] = False

    @property
    def items(self) -> tuple[int, ...]:
        return self.content or (self.rows,)

    @property
    def is_printed(self) -> bool:
        return bool(self.rows or self.grow or self.sketch or self.written)


class EntriesBlock(ColumnedBlock):
    content: Many[Entry] = ()


class ListBlock(EntriesBlock):
    takes = "A list of entries."
    numbered: Flag = False


class ChecklistBlock(EntriesBlock):
    takes = "A list of entries, each with a box."
    answer = "The names ticked."
    choose: Amount | None = None
    shape: BoxShape | None = None


class PromptsBlock(EntriesBlock):
    takes = "A list of questions, or of sentences with a blank typed ___."
    answer = "A list of texts in order, or each prompt with its text."
    can_grow = True
    rows: Rows | None = None


class RatingsBlock(EntriesBlock):
    takes = "A list of entries with dots, whose own entries are picks."
    answer = "Each name with its dots and picks."
    dots: Boxes = 5


class OptionsBlock(ColumnedBlock):
    takes = "Words to circle: a list, or rows of them by label."
    answer = "The words circled, by label if there are rows."
    content: OptionRows = ()
    open: Flag = False
    choose: Amount | None = None

    @property
    def is_flat(self) -> bool:
        return len(self.content) <= 1 and not any(row.label for row in self.content)

    @property
    def has_line(self) -> bool:
        """Whether the heading is a line to write one's choice on."""
        return self.open and (self.is_flat or self.id in NAME_BLOCKS)

    @property
    def size(self) -> int:
        return sum(len(row.entries) for row in self.content) if self.is_flat else len(self.content)

    @property
    def is_printed(self) -> bool:
        return bool(self.content or self.open)


class StatsBlock(ColumnedBlock):
    takes = "Each stat with its value, or a list of such lines to choose from."
    answer = "Each stat with its final value."
    content: StatLines = ()
    names: Glosses = ()
    sum: Amount | None = None
    points: Amount | None = Field(None, alias="raise")
    assign: Many[Line] = ()
    final: StatLine | None = internal(None)

    @property
    def items(self) -> tuple[tuple[Gloss, ...]]:
        return (self.names,)

    @property
    def size(self) -> int:
        return min((len(line.values) for line in self.content), default=0)

    @property
    def is_printed(self) -> bool:
        return bool(self.names)


def _steps(node: Any) -> Any:
    return [{"origin": node.origin}] * whole(0, limits.BOXES)(node) if isinstance(node, Scalar) else node


TRACK_SHAPES = ("box", "round", "diamond", "hex", "drop", "clock")


class TrackBlock(ColumnedBlock):
    takes = "A number of boxes, or a list of their labels."
    answer = "How many boxes are marked, or a list of texts."
    content: Annotated[Many[Entry], BeforeValidator(_steps, json_schema_input_type=int | list[Entry])] = ()
    shape: Annotated[Literal["box", "round", "diamond", "hex", "drop", "clock"], one_of(*TRACK_SHAPES)] = "box"
    rows: Rows | None = None
    # How many steps a filled sheet marks or writes on, which may be more than there are.
    reached: int = internal(0)

    @property
    def items(self) -> tuple[tuple[Entry, ...]]:
        return (self.content,)

    @property
    def size(self) -> int:
        return len(self.content)


class MovesBlock(ColumnedBlock):
    takes = "A list of moves, each with a name and text, and perhaps roll, results and options."
    answer = "The names of the moves taken."
    content: Many[Move] = ()
    choose: Amount | None = None
    boxes: Boxes | None = None
    shape: BoxShape = "box"
    # Whether its one move's name is the title of its card.
    is_named_above: bool = internal(False)

    @property
    def inner_columns(self) -> int:
        return self.columns or min(self.span, len(self.content)) or 1

    @property
    def box_count(self) -> int:
        has_picks = self.choose or any(move.marked or move.picked for move in self.content)
        return int(bool(has_picks)) if self.boxes is None else self.boxes


class ResultsBlock(ColumnedBlock):
    takes = "Each result of the dice with its text."
    content: Results = ()


class ThreatsBlock(ColumnedBlock):
    takes = "A list of threats, each with a name, and perhaps text, impulses, subtypes and moves."
    answer = "The name of a subtype."
    content: Many[Threat] = ()
    choose: Amount | None = None
    rows: Rows = 0


class TableBlock(Block):
    takes = "A list of rows, each a list of cells."
    answer = "A list of rows."
    can_grow = True
    content: TableRows = ()
    columns: Many[Column] = ()
    rows: Rows = 0

    @property
    def is_printed(self) -> bool:
        return bool(self.content or self.rows or self.grow)

    @property
    def inner_columns(self) -> int:
        return 1


class OddsBlock(Block):
    """The chances of the game's dice. Its table is filled in just before it is printed."""

    takes = "A table of the chances of the game's dice, which takes no content."
    content: tuple[TableRow, ...] = internal(())
    headings: tuple[Column, ...] = internal(())
    columns: int | None = internal(None)

    @property
    def items(self) -> tuple[tuple[TableRow, ...]]:
        return (self.content,)

    @property
    def is_printed(self) -> bool:
        return True


class ImageBlock(ColumnedBlock):
    takes = "An image's path, or an icon's name."
    can_grow = True
    content: Image | None = None
    alt: Name | None = None
    rows: Rows | None = None


def read_block(node: Any, info: ValidationInfo) -> Block:
    return block_type(node).model_validate(node, context=info.context)


class GroupBlock(ColumnedBlock):
    takes = "Blocks that are kept together."
    content: Many[Annotated[Block, PlainValidator(read_block)]] = ()

    @property
    def items(self) -> tuple[Block, ...]:
        return tuple(block for block in self.content if block.is_printed)

    @property
    def is_printed(self) -> bool:
        return bool(self.items)

    @property
    def grows(self) -> bool:
        return self.grow or any(block.grows for block in self.items)


BLOCK_TYPES: dict[str, type[Block]] = {
    name.removesuffix("Block").lower(): model
    for name, model in list(globals().items())
    if name.endswith("Block") and model.takes
}
TYPE_NAMES = {model: name for name, model in BLOCK_TYPES.items()}
# The blocks that a filled sheet's name answers.
NAME_BLOCKS = ("name", "names")


def block_type(node: Any) -> type[Block]:
    if not isinstance(node, SourceMap):
        raise wrong_type(node, "a block", "A block has a 'type', such as {type: text, content: …}.")
    typed = node.word("type")
    if typed is None:
        if typo := node.key(nearest("type", node, cutoff=70) or "type"):
            rule, hint = ("missing-key", None) if fold(typo) == "type" else ("unknown-key", "Did you mean 'type'?")
            raise Refusal(rule, typo.origin, f"This block needs a 'type', and '{typo}' gives none.", hint)
        raise Refusal("missing-key", origin_of(node), "This block needs a 'type'.", suggest("", BLOCK_TYPES))
    if fold(typed) not in BLOCK_TYPES:
        raise Refusal("wrong-type", typed.origin, f"There is no block type '{typed}'.", suggest(typed, BLOCK_TYPES))
    return BLOCK_TYPES[fold(typed)]


def flatten(blocks: tuple[Block, ...]) -> Iterator[Block]:
    """The blocks, each group followed by its members."""
    for block in blocks:
        yield block
        if isinstance(block, GroupBlock):
            yield from flatten(block.content)


def transform(blocks: tuple[Block, ...], change: Callable[[Block], Block]) -> tuple[Block, ...]:
    """Apply `change` to every block: to a group's members, and then to the group."""
    return tuple(
        change(block.model_copy(update={"content": transform(block.content, change)}))
        if isinstance(block, GroupBlock)
        else change(block)
        for block in blocks
    )
