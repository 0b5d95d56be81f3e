"""What the spelling rules know of words."""

import unicodedata
from collections.abc import Container
from functools import cache

_ALPHABETS = ("Latin", "Cyrillic", "Greek")
_ENDINGS = ("s", "es", "d", "ed", "ing", "n", "en", "er", "r", "ers", "rs", "est", "ly", "ish", "ian", "an")


def alphabets(word: str) -> dict[str, list[str]]:
    """The word's letters by alphabet, in order of first use."""
    used: dict[str, list[str]] = {}
    for letter in () if word.isascii() else dict.fromkeys(word):
        if (name := unicodedata.name(letter, "").partition(" ")[0].title()) in _ALPHABETS:
            used.setdefault(name, []).append(letter)
    return used


def is_inflection(one: str, other: str) -> bool:
    return one in _inflections(other) or other in _inflections(one)


def _inflections(word: str) -> set[str]:
    stems = (word, word.removesuffix("e"), word + word[-1], word[:-1] + "i" if word.endswith("y") else word)
    irregular = {word.removesuffix("fe").removesuffix("f") + "ves", word.replace("man", "men")}
    return {stem + ending for stem in stems for ending in _ENDINGS} | irregular


def is_ordinary_word(word: str, language: str) -> bool:
    return word in _dictionary(language[:2].lower())


@cache
def _dictionary(language: str) -> Container[str]:
    """Slow to load, so it is only opened once a word is already suspect."""
    import gzip
    import json
    from importlib.resources import files

    words = files("spellchecker") / "resources" / f"{language}.json.gz"
    return json.loads(gzip.decompress(words.read_bytes())) if words.is_file() else ()
