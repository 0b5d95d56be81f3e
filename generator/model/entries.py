"""The things that blocks list: entries, moves, threats, rows of options, stats."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, PlainValidator, model_validator

from generator.diagnostics import Refusal, Span
from generator.model.base import Model, internal
from generator.model.names import fold
from generator.model.ranges import Range, whole_number
from generator.model.source import SourceList, SourceMap, as_list, mapping, origin_of
from generator.model.text import Text
from generator.model.values import (
    Amount,
    Boxes,
    Flag,
    Image,
    Line,
    Many,
    Name,
    NumberOrLine,
    Prose,
    RangeOrLine,
    Rows,
    whole,
    wrong_type,
)


class Pick(Model):
    """Something that a player can take. `picked` counts the boxes that a filled sheet ticks."""

    marked: Flag = False
    requires: Many[Name] = ()
    picked: int = internal(0)
    picked_at: Span | None = internal(None, shown=False)

    def heading(self) -> Text | None:
        raise NotImplementedError

    @property
    def label(self) -> str:
        heading = self.heading()
        return heading.plain if heading else ""


class Entry(Pick):
    noun = "entry"
    shorthand = "text"

    name: Line | None = None
    text: Prose | None = None
    icon: Image | None = None
    boxes: Boxes | None = None
    later: Flag = False
    divider: Flag = False
    entries: "Many[Entry]" = ()
    choose: Amount | None = None
    written: Text | None = internal(None)
    # The later parts of an entry that is too tall to keep whole.
    continues: bool = internal(False)

    def heading(self) -> Text | None:
        return self.name or self.text


def _pairs(first: str, second: str, wanted: str) -> BeforeValidator:
    """Read a mapping as a list of two-key models, which keeps each key's place in the file."""

    def read(node: Any) -> Any:
        if not isinstance(node, SourceMap):
            raise wrong_type(node, wanted)
        return [mapping(key.origin, **{first: key, second: value}) for key, value in node.items()]

    return BeforeValidator(read)


class Result(Model):
    """`range` and `named` are filled in from the game's results."""

    noun = "result"

    key: RangeOrLine
    text: Prose
    range: Range | None = internal(None)
    named: bool = internal(False)

    @property
    def is_miss(self) -> bool:
        return self.key.key == "miss" or (self.range is not None and self.range.low is None)


Results = Annotated[tuple[Result, ...], _pairs("key", "text", "results with their text, such as '10+: You do it.'")]


class Move(Pick):
    """A move with only a name, or a name and an owner, cites one that is defined elsewhere."""

    noun = "move"
    shorthand = "name"

    name: Line
    text: Prose | None = None
    roll: Many[Line] = ()
    tag: Line | None = None
    owner: Line | None = None
    results: Results = ()
    options: Many[Entry] = ()
    after: Prose | None = None
    rows: Rows = 0
    replaces: Many[Name] = ()
    # The later parts of a move that is too tall to keep whole.
    continues: bool = internal(False)

    def heading(self) -> Text:
        return self.name

    @property
    def is_citation(self) -> bool:
        return not self.origins or self.origins.keys() == {"name", "owner"}

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not self.is_citation and not (self.text or self.results or self.options):
            hint = "Add 'text: …', or give just the name to reprint a move from elsewhere."
            raise Refusal("missing-key", self.origin, f"The move '{self.label}' needs a 'text'.", hint)
        return self


class Threat(Pick):
    noun = "threat"

    name: Line
    text: Prose | None = None
    icon: Image | None = None
    impulses: Many[Entry] = ()
    subtypes: Many[Entry] = ()
    moves: Many[Entry] = ()

    def heading(self) -> Text:
        return self.name


class OptionRow(Model):
    label: Line | None = None
    entries: Many[Entry] = ()
    written: Text | None = internal(None)


def _option_rows(node: Any) -> Any:
    if isinstance(node, SourceMap):
        return [mapping(label.origin, label=label, entries=entries) for label, entries in node.items()]
    items = as_list(node)
    rows = items if all(isinstance(item, SourceList) for item in items) else [node]
    return [mapping(row.origin, entries=row) for row in rows]


OptionRows = Annotated[tuple[OptionRow, ...], BeforeValidator(_option_rows)]


class Gloss(Model):
    """A name that the game defines, with a few words on it."""

    noun = "name"
    shorthand = "name"

    name: Line
    text: Line | None = None


def _glosses(node: Any) -> Any:
    if isinstance(node, SourceMap):
        return [mapping(name.origin, name=name, text=text) for name, text in node.items()]
    # A list may mix bare names with `Name: gloss` items.
    return [each for item in as_list(node) for each in (_glosses(item) if _is_pair(item) else [item])]


def _is_pair(item: Any) -> bool:
    return isinstance(item, SourceMap) and item.key("name") is None


Glosses = Annotated[tuple[Gloss, ...], BeforeValidator(_glosses)]


class StatValue(Model):
    name: Line
    value: NumberOrLine | None = None

    @property
    def number(self) -> int | None:
        return whole_number(self.value.typed) if self.value else None


StatValues = Annotated[tuple[StatValue, ...], _pairs("name", "value", "stats with their values, such as 'Luck: +1'")]


class StatLine(Model):
    values: StatValues

    def get(self, name: str) -> StatValue | None:
        return next((stat for stat in self.values if stat.name.key == fold(name)), None)


StatLines = Annotated[
    tuple[StatLine, ...], BeforeValidator(lambda node: [mapping(line.origin, values=line) for line in as_list(node)])
]


class Column(Model):
    noun = "column"
    shorthand = "name"

    name: Line | None = None
    boxes: Boxes = 0
    width: Annotated[int, PlainValidator(whole(1, 100))] | None = None


class TableRow(Model):
    cells: Many[Prose]
    pencilled: bool = internal(False)


TableRows = Annotated[
    tuple[TableRow, ...], BeforeValidator(lambda node: [mapping(origin_of(row), cells=row) for row in as_list(node)])
]
