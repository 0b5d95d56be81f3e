"""A capitalised word or phrase is a letter or two away from a name that the game defines.

Such slips get past readers, who see the name that they expect. Plurals, inflections, ordinary words and lists of
personal names are left alone; `aliases` or `terms` can accept any other spelling.

Fails:
    # clans.yaml
    kind: list
    entries: [Royshan, Thedon]

    # log.yaml
    kind: sheet
    name: Log
    blocks:
      - type: text
        content: She rides with the Roysan.

Passes:
    # clans.yaml
    kind: list
    entries: [Royshan, Thedon]

    # log.yaml
    kind: sheet
    name: Log
    blocks:
      - type: text
        content: She rides with the Royshan.
"""

import re
from collections import defaultdict
from collections.abc import Iterator

from rapidfuzz.distance import OSA

from generator.diagnostics.catalogue import Finding
from generator.model.base import walk
from generator.model.blocks import OptionsBlock
from generator.model.names import fold
from generator.model.pack import Pack
from generator.model.text import Text
from generator.rules._words import alphabets, is_inflection, is_ordinary_word

LEVEL = "warning"

_WORD = re.compile(r"[^\W\d_]+(?:[’'-][^\W\d_]+)*")
_SHORTEST = 5
_LONGEST_PHRASE = 6


def check(pack: Pack) -> Iterator[Finding]:
    personal = list(_personal_names(pack))
    exempt = {name.origin for name in personal}
    texts = [text for text in pack.texts if text.origin not in exempt]
    speller = _Speller(pack, texts, personal)
    for text in texts:
        if text.key in speller.accepted:
            continue
        for paragraph in text.paragraphs():
            plain = "".join(run.words if run.kind == "words" else "|" for run in paragraph.runs)
            for slip, name in speller.slips(plain):
                yield Finding(text.origin.find(slip), f"'{slip}' is very like '{name}'.", f"Did you mean '{name}'?")


def _personal_names(pack: Pack) -> Iterator[Text]:
    for block in pack.blocks():
        if re.search(r"\bnames?\b", f"{block.id} {block.label}", re.IGNORECASE):
            yield from walk((block.content,), Text)
        elif isinstance(block, OptionsBlock):
            yield from walk(tuple(row for row in block.content if row.label and "name" in row.label.key), Text)


class _Speller:
    def __init__(self, pack: Pack, texts: list[Text], personal: list[Text]) -> None:
        self._language = pack.game.language
        own_names = [sheet.name.plain for sheet in pack.sheets() if sheet.kind != "sheet"]
        names = [*pack.defined_names.values(), *own_names]
        people = [sheet.filling.name for sheet in pack.sheets() if sheet.filling]
        self.accepted = {*map(fold, names), *(name.key for name in (*personal, *people)), *pack.unread_names}
        self._known_words = {word for name in self.accepted for word in _WORD.findall(name)}
        self._known_words |= {word for text in texts for word in _WORD.findall(text.typed) if word.islower()}
        # By first letter, which slips seldom touch.
        self._names: defaultdict[str, list[tuple[list[str], str]]] = defaultdict(list)
        for name in dict.fromkeys(names):
            words = _WORD.findall(fold(name))
            if name[:1].isupper() and len(name) >= _SHORTEST and 0 < len(words) <= _LONGEST_PHRASE:
                self._names[words[0][0]].append((words, name))

    def slips(self, plain: str) -> Iterator[tuple[str, str]]:
        matches = list(_WORD.finditer(plain))
        words = [fold(match[0]).removesuffix("'s") for match in matches]
        resume = 0
        for start, match in enumerate(matches):
            if start < resume or not match[0][0].isupper() or len(alphabets(match[0])) > 1:
                continue
            candidates = self._names.get(words[start][0], [])
            if exact := [len(name) for name, _ in candidates if words[start : start + len(name)] == name and name[1:]]:
                resume = start + max(exact)
                continue
            for name_words, name in candidates:
                stop = start + len(name_words)
                if stop <= len(words) and self._is_slip(words[start:stop], name_words):
                    typed = plain[match.start() : matches[stop - 1].end()]
                    capitals = sum(each[0][0].isupper() for each in matches[start:stop])
                    if capitals >= min(len(name_words), 2) and not (set(typed) - set(name)) & set("|.,;:!?"):
                        yield typed, name
                        resume = stop
                        break

    def _is_slip(self, words: list[str], name: list[str]) -> bool:
        differing = [(word, meant) for word, meant in zip(words, name, strict=True) if word != meant.removesuffix("'s")]
        if len(differing) != 1:
            return False
        word, meant = differing[0]
        allowed = 2 if len(meant) >= 8 else 1 if len(meant) >= 4 else 0
        if OSA.distance(word, meant, score_cutoff=allowed) > allowed or is_inflection(word, meant):
            return False
        if len(name) > 1:
            return " ".join(words) not in self.accepted
        return word not in self._known_words and not is_ordinary_word(word, self._language)
