"""A deck is rendered in lots, and cached by the card, so that editing one card draws only that card again."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.model.documents import Card, Deck
from generator.model.jobs import RenderJob
from generator.model.parts import CardFaces, DeckPart, Face, Rendered
from generator.pipeline.cache import Cache, digest
from generator.pipeline.cache_keys import content_key

# More cards to a PDF would waste memory, and fewer would repeat its fonts.
_LOT = 54
# Edits leave small lots behind. Past this many extra, the deck is drawn afresh.
_SPARE_LOTS = 12


class _Lot(NamedTuple):
    keys: tuple[str, ...]
    rendered: Rendered


class DeckLots:
    def __init__(self, deck: Deck, job: RenderJob, cache: Cache) -> None:
        self._cache = cache
        self._cards = [(content_key(replace(card, copies=1)), card) for card in deck.cards if card.copies]
        self._key = digest(job.look_key, job.format, deck.origin.file, content_key(replace(deck, cards=())))
        distinct = dict(self._cards)
        self._lots: list[_Lot] = [lot for lot in cache.get(self._key) or () if any(key in distinct for key in lot.keys)]
        if len(self._lots) > len(distinct) // _LOT + _SPARE_LOTS:
            self._lots = []
        drawn = {key for lot in self._lots for key in lot.keys}
        missing = [key for key in distinct if key not in drawn]
        self._new = [tuple(missing[start : start + _LOT]) for start in range(0, len(missing), _LOT)]
        self.jobs = [
            job._replace(document=replace(deck, cards=tuple(distinct[key] for key in keys))) for keys in self._new
        ]

    def finish(self, outcomes: Sequence[Rendered]) -> Rendered:
        lots = self._lots + list(map(_Lot, self._new, outcomes))
        files = tuple({file for lot in lots for file in lot.rendered.files})
        if outcomes:
            self._cache.put(
                self._key, [lot for lot in lots if lot.rendered.part and not lot.rendered.diagnostics], files
            )
        diagnostics = tuple(diagnostic for outcome in outcomes for diagnostic in outcome.diagnostics)
        parts = [lot.rendered.part for lot in lots if isinstance(lot.rendered.part, DeckPart)]
        if len(parts) < len(lots):
            return Rendered(None, diagnostics)
        return Rendered(_joined(self._cards, [lot.keys for lot in lots], parts), diagnostics, files)


def _joined(cards: Sequence[tuple[str, Card]], keys: Sequence[Sequence[str]], parts: Sequence[DeckPart]) -> DeckPart:
    """Every lot has drawn the frame and its own backs; the first drawing of each is the one that is used."""
    drawn = {
        key: (lot, faces) for lot, part in enumerate(parts) for key, faces in zip(keys[lot], part.cards, strict=True)
    }
    backs: dict[object, tuple[Face, ...]] = {}
    joined = []
    for key, card in cards:
        lot, faces = drawn[key]
        back = backs.setdefault(
            getattr(card.back, "path", card.back), tuple(Face(lot, each.page) for each in faces.back)
        )
        joined.append(CardFaces((*faces.front[:-1], Face(lot, faces.front[-1].page)), back, card.copies))
    return replace(parts[0], pdfs=tuple(part.pdfs[0] for part in parts), cards=tuple(joined))
