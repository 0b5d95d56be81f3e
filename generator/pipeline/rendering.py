"""Rendering many documents: from the cache where possible, and otherwise on every core."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from generator.diagnostics import Diagnostic
from generator.model import limits
from generator.model.base import walk
from generator.model.documents import Card, Deck, Document, Plate, Sheet
from generator.model.jobs import RenderJob
from generator.model.pack import Look
from generator.model.parts import CardFaces, DeckPart, Face, Format, Rendered
from generator.model.values import Picture, path_from
from generator.pipeline.cache import Cache, digest, file_digest, toolchain
from generator.pipeline.native import require_weasyprint
from generator.workers import Stopped, run_jobs

# Cards are rendered this many to a PDF: more would waste memory, and fewer would repeat the fonts.
_LOT = 54
Progress = Callable[[int, int], None]


class Renderer:
    def __init__(self, cache: Cache, processes: int, progress: Progress) -> None:
        self._cache, self._processes, self._progress = cache, processes, progress

    def render(self, documents: Sequence[Document | Plate], look: Look, form: Format) -> list[Rendered]:
        lots = [list(_lots(each)) if isinstance(each, Deck) else [each] for each in documents]
        jobs = [
            RenderJob(lot, look, form.for_cards if isinstance(lot, Deck) else form.for_sheets) for lot in chain(*lots)
        ]
        outcomes = iter(self._run(jobs, _look_key(look)))
        results = []
        for document, parts in zip(documents, lots, strict=True):
            rendered = [next(outcomes) for _ in parts]
            results.append(_joined(document, rendered) if isinstance(document, Deck) else rendered[0])
        return results

    def _run(self, jobs: Sequence[RenderJob], look_key: str) -> list[Rendered]:
        keys = [digest(toolchain(), look_key, job.format, job.document, _picture_paths(job.document)) for job in jobs]
        results = {index: Rendered(part) for index, key in enumerate(keys) if (part := self._cache.get(key))}
        missing = [index for index in range(len(jobs)) if index not in results]
        if missing:
            self._progress(0, len(missing))
            require_weasyprint()
            from generator.render.documents import render

            finished = run_jobs(render, [jobs[index] for index in missing], self._processes, limits.RENDER_SECONDS)
            for done, (position, outcome) in enumerate(finished, 1):
                index = missing[position]
                results[index] = _stopped(jobs[index], outcome) if isinstance(outcome, Stopped) else outcome
                if results[index].part and not results[index].diagnostics:
                    self._cache.put(keys[index], results[index].part, results[index].files)
                self._progress(done, len(missing))
        return [results[index] for index in range(len(jobs))]


def _stopped(job: RenderJob, how: Stopped) -> Rendered:
    reason = f"took over {limits.RENDER_SECONDS} seconds" if how.timed_out else "crashed, or ran out of memory"
    message = f"Laying out '{job.document.name.plain}' {reason}."
    hint = "Try again. If it recurs, look at the pack's own templates, CSS, fonts and images."
    return Rendered(None, (Diagnostic("render-failed", job.document.origin, message, hint),))


def _look_key(look: Look) -> str:
    templates = [(path, file_digest(path)) for folder in look.template_folders for path in sorted(folder.rglob("*"))]
    named = [path_from(name.origin, name) for name in (*look.css, *(look.fonts.files if look.fonts else ()))]
    return digest(look, look.icons, look.bounds, templates, named, look.emblem and look.emblem.path)


def _picture_paths(document: Document | Plate) -> list[str]:
    """A path means another file when its document moves, which the content alone would not show."""
    if isinstance(document, Plate):
        return []
    held = (document.blocks,) if isinstance(document, Sheet) else tuple((c.blocks, c.back) for c in document.cards)
    return [str(picture.path) for picture in walk((document.settings, *held), Picture) if not picture.is_icon]


def _distinct(deck: Deck) -> dict[str, Card]:
    cards = (replace(card, copies=1) for card in deck.cards if card.copies)
    return {repr(card): card for card in cards}


def _lots(deck: Deck) -> Iterator[Deck]:
    cards = list(_distinct(deck).values())
    for start in range(0, len(cards), _LOT):
        yield replace(deck, cards=tuple(cards[start : start + _LOT]))


def _joined(deck: Deck, lots: Sequence[Rendered]) -> Rendered:
    """One part for the deck. Every lot has drawn the frame and its own backs; the first drawing of each is used."""
    diagnostics = tuple(diagnostic for lot in lots for diagnostic in lot.diagnostics)
    parts = [lot.part for lot in lots if isinstance(lot.part, DeckPart)]
    if len(parts) < len(lots):
        return Rendered(None, diagnostics)
    drawn = ((number, faces) for number, part in enumerate(parts) for faces in part.cards)
    fronts: dict[str, tuple[Face, ...]] = {}
    backs: dict[str, tuple[Face, ...]] = {}
    for (key, card), (number, faces) in zip(_distinct(deck).items(), drawn, strict=True):
        fronts[key] = (*faces.front[:-1], Face(number, faces.front[-1].page))
        backs.setdefault(repr(card.back), tuple(Face(number, face.page) for face in faces.back))
    cards = tuple(
        CardFaces(fronts[repr(replace(card, copies=1))], backs[repr(card.back)], card.copies)
        for card in deck.cards
        if card.copies
    )
    return Rendered(replace(parts[0], pdfs=tuple(part.pdfs[0] for part in parts), cards=cards), diagnostics)
