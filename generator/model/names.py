"""Matching names as people type them."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice

_ALIKE = str.maketrans(dict.fromkeys("‘’ʼ`´", "'") | dict.fromkeys("‐‑‒–—−", "-") | dict.fromkeys("“”", '"'))
# Or many slips among many names would take time by their product.
_MOST_CANDIDATES = 3_000


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """The same string for a name whatever its letter case, spacing, apostrophe or dash."""
    return " ".join(unicodedata.normalize("NFC", name).translate(_ALIKE).casefold().split())


@lru_cache(maxsize=8192)
def fold_key(key: str) -> str:
    """As `fold`, and a space, a hyphen and an underscore are all one."""
    return fold(key).replace(" ", "-").replace("_", "-")


def nearest(name: str, candidates: Iterable[str], cutoff: float = 60) -> str | None:
    from rapidfuzz import fuzz, process

    match = process.extractOne(name, list(candidates), scorer=fuzz.ratio, processor=fold, score_cutoff=cutoff)
    return str(match[0]) if match else None


def suggest(name: str, candidates: Iterable[str]) -> str | None:
    """A hint that names the nearest candidate, or all of them if they are few."""
    known = list(dict.fromkeys(islice(candidates, _MOST_CANDIDATES)))
    if match := nearest(name, known):
        return f"Did you mean '{match}'?"
    return f"Use {either(known)}." if 0 < len(known) <= 24 else None


def either(names: Sequence[str], word: str = "or") -> str:
    quoted = [f"'{name}'" for name in names]
    return f"{', '.join(quoted[:-1])} {word} {quoted[-1]}" if len(quoted) > 1 else "".join(quoted)


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def shortened(text: str, length: int = 40) -> str:
    words = " ".join(text.split())
    return words if len(words) <= length else words[: length - 1].rstrip() + "…"
