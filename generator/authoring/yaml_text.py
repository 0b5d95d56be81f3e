"""YAML for people to edit: a comment above each key, and values that read back exactly as they were."""

import sys
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import yaml

from generator.model.source import Scalar

WIDTH = 100
_LONGEST_ROW = 60


@dataclass(frozen=True)
class Key:
    """One that is not `live` is written as a comment, ready to be switched on. `value` may be a tuple of keys."""

    name: str
    value: Any
    comment: str
    live: bool = True
    ignored_rules: tuple[str, ...] = ()


class _Dumper(yaml.BaseDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def comment(text: str, indent: str = "") -> str:
    prefix = f"{indent}# "
    lines = (
        line
        for paragraph in text.splitlines()
        for line in textwrap.wrap(
            paragraph, WIDTH - len(prefix), subsequent_indent="  " * paragraph.startswith("- "), break_on_hyphens=False
        )
    )
    return "".join(f"{prefix}{line}\n" for line in lines)


def keys_text(keys: Sequence[Key], indent: str = "") -> str:
    return "\n".join("".join(_lines(key, indent)) for key in keys)


def one_line(text: str) -> str:
    """A text as a value on one line, in quotes if it needs them."""
    return _dump("key", " ".join(text.split()), sys.maxsize).removeprefix("key: ").rstrip("\n")


def _lines(key: Key, indent: str) -> Iterator[str]:
    yield comment(key.comment, indent)
    if key.ignored_rules:
        yield comment("This does not yet meet the rule below. Remove the next line when it does.", indent)
        yield f"{indent}# playpress: ignore[{', '.join(key.ignored_rules)}]\n"
    if isinstance(key.value, tuple):
        yield f"{indent}{key.name}:\n{keys_text(key.value, indent + '  ')}"
    else:
        yield textwrap.indent(_dump(key.name, key.value, WIDTH), indent if key.live else f"{indent}# ")


def _dump(name: str, value: Any, width: int) -> str:
    pair = yaml.MappingNode(_Dumper.DEFAULT_MAPPING_TAG, [(_node(name), _node(value))], flow_style=False)
    text: str = yaml.serialize(pair, Dumper=_Dumper, allow_unicode=True, width=width)
    return text


def _node(value: Any) -> yaml.Node:
    if isinstance(value, dict):
        pairs = [(_node(key), _node(each)) for key, each in value.items()]
        return yaml.MappingNode(_Dumper.DEFAULT_MAPPING_TAG, pairs, flow_style=_is_terse(value))
    if isinstance(value, list):
        items = list(map(_node, value))
        return yaml.SequenceNode(_Dumper.DEFAULT_SEQUENCE_TAG, items, flow_style=_is_terse(value))
    text = str(value).lower() if isinstance(value, bool) else str(value).strip()
    # Without its quotes, "false" would leave a block out.
    is_quoted = isinstance(value, Scalar) and value.quoted and text.lower() in ("true", "false")
    style = "|" if "\n" in text else ">" if len(text) > WIDTH else '"' if is_quoted else None
    return yaml.ScalarNode(_Dumper.DEFAULT_SCALAR_TAG, text, style=style)


def _is_terse(values: list[Any] | dict[Any, Any]) -> bool:
    """Whether it reads well in brackets: single words, or a few short phrases."""
    items = list(values.values() if isinstance(values, dict) else values)
    if any(isinstance(item, list | dict) for item in items):
        return False
    texts = list(map(str, items))
    is_short = isinstance(values, list) and len(", ".join(texts)) <= _LONGEST_ROW
    return all(len(text.split()) <= 1 for text in texts) or (is_short and not any("\n" in text for text in texts))
