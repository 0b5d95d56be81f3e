"""The checks that a game defines for itself."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from generator.diagnostics import Diagnostic, Span
from generator.model import limits
from generator.model.base import Model, walk
from generator.model.blocks import Block, StatsBlock, flatten
from generator.model.documents import Card, Check, Form, Sheet
from generator.model.names import suggest
from generator.model.pack import Pack
from generator.model.text import Text
from generator.workers import Stopped, run_jobs

_ANSWER_NAMES = frozenset(("answers", "party", "advanced", "content", "name"))


@dataclass
class _Use:
    """One check, and everything that it is to be run on."""

    check: Check
    ids: set[str] = field(default_factory=set)
    subjects: list[Sheet | Card] = field(default_factory=list)
    cases: list[dict[str, Any]] = field(default_factory=list)


def run_checks(pack: Pack, faulted: set[Span]) -> Iterator[Diagnostic]:
    """`faulted` holds the places of other findings. A check that reads one of those blocks would only echo it."""
    uses = _uses(pack)
    if not uses:
        return
    from generator.rules._expressions import Test, run_test

    known = [_ANSWER_NAMES if use.check.of == "answers" else frozenset((*use.ids, "name")) for use in uses]
    tests = [Test(str(use.check.test), names, use.cases) for use, names in zip(uses, known, strict=True)]
    for index, verdict in run_jobs(run_test, tests, 1, limits.CHECK_SECONDS):
        use = uses[index]
        if isinstance(verdict, Stopped):
            yield _broken(use.check, f"it ran for over {limits.CHECK_SECONDS} seconds, or out of memory")
            return  # a file full of endless checks must not cost that time for each
        if verdict.fault:
            yield _broken(
                use.check, verdict.fault, verdict.unknown_name and suggest(verdict.unknown_name, sorted(known[index]))
            )
        elif fault := _unknown_block(use):
            yield fault
        else:
            for subject, outcome in zip(use.subjects, verdict.cases, strict=True):
                if outcome in (True, None) or _reads_a_fault(use.check, subject, faulted):
                    continue
                yield (
                    _broken(use.check, outcome, related=subject.origin)
                    if isinstance(outcome, str)
                    else _failed(use.check, subject)
                )


def _variable(block_id: str) -> str:
    return str(block_id).replace("-", "_")


def _uses(pack: Pack) -> list[_Use]:
    uses: dict[Span, _Use] = {}
    holders: list[tuple[tuple[Check, ...], Form | Sheet | Card]] = [
        *((form.settings.checks, form) for form in pack.forms.values()),
        *((sheet.settings.checks, sheet) for sheet in pack.sheets()),
        *((deck.settings.checks, card) for deck in pack.decks() for card in deck.cards if not card.blank),
    ]
    for checks, holder in holders:
        for check in checks if not holder.broken else ():
            use = uses.setdefault(check.origin, _Use(check))
            use.ids.update(_variable(block.id) for block in flatten(holder.blocks) if block.id)
            if not isinstance(holder, Form):
                for case in _cases(check, holder, pack):
                    use.subjects.append(holder)
                    use.cases.append(case)
    return list(uses.values())


def _cases(check: Check, holder: Sheet | Card, pack: Pack) -> Iterator[dict[str, Any]]:
    filling = holder.filling if isinstance(holder, Sheet) else None
    if bool(filling) != (check.of == "answers"):
        return
    content = {_variable(block_id): value for block_id, value in holder.data.items()}
    if filling and isinstance(holder, Sheet):
        party = [
            _member(sheet)
            for sheet in pack.sheets()
            if sheet.filling and _party_of(sheet, pack) == _party_of(holder, pack)
        ]
        own = _member(holder)
        yield {
            "name": own["name"],
            "answers": own["answers"],
            "advanced": filling.advanced,
            "content": content,
            "party": party,
        }
        return
    content = {"name": holder.name.plain if holder.name else ""} | content
    alternatives = [
        (_variable(block.id), lines)
        for block in flatten(holder.blocks)
        if isinstance(block, StatsBlock) and block.id and (lines := _stat_lines(block))
    ]
    content |= {name: lines[0] for name, lines in alternatives}
    yield content
    yield from (content | {name: line} for name, lines in alternatives for line in lines[1:])


def _stat_lines(block: StatsBlock) -> list[dict[str, int | str]]:
    spelling = {name.name.key: name.name.plain for name in block.names}
    return [
        {
            spelling.get(stat.name.key, stat.name.plain): stat.value.typed if stat.number is None else stat.number
            for stat in line.values
            if stat.value
        }
        for line in block.content
    ]


def _member(sheet: Sheet) -> dict[str, Any]:
    assert sheet.filling
    answers = {_variable(block_id): answer for block_id, answer in sheet.filling.answers.items()}
    return {"name": sheet.filling.name.plain, "sheet": sheet.filling.sheet_id, "answers": answers}


def _party_of(sheet: Sheet, pack: Pack) -> tuple[object, ...]:
    assert sheet.filling
    form = sheet.filling.sheet_id if sheet.kind == "sheet" else sheet.kind
    return form, Path(sheet.origin.file).parent if sheet.id in pack.paths else None


def _unknown_block(use: _Use) -> Diagnostic | None:
    """A mistyped answer would look unanswered, and the check would be skipped for ever."""
    check = use.check
    named = (
        re.findall(r"\banswers\.(\w+)\b(?!\s*(?:\(|is (?:not )?(?:un)?defined))", check.test)
        if check.of == "answers"
        else []
    )
    for name in (*named, *filter(None, [check.at])):
        if _variable(name) not in {*use.ids, "name"}:
            place = check.at.origin if check.at and name is check.at else check.test.origin.find(name)
            return Diagnostic("broken-check", place, f"There is no block '{name}'.", suggest(name, sorted(use.ids)))
    return None


def _reads_a_fault(check: Check, subject: Sheet | Card, faulted: set[Span]) -> bool:
    words = set(re.findall(r"\w+", check.test))
    blocks = (block for block in flatten(subject.blocks) if block.id and _variable(block.id) in words)
    return any((not block.content and block.required) or faulted.intersection(_places(block)) for block in blocks)


def _places(block: Block) -> Iterator[Span | None]:
    for model in walk(block, Model):
        yield from (model.origin, getattr(model, "picked_at", None), getattr(model, "answered", None))
    yield from (text.origin for text in walk(block, Text))


def _failed(check: Check, subject: Sheet | Card) -> Diagnostic:
    block = subject.block(check.at) if check.at else None
    place = block and (block.answered if check.of == "answers" else block.origin)
    if not place or place.file != subject.origin.file:
        place = subject.origin
    return Diagnostic(str(check.id), place, str(check.message), related=check.origin, severity=check.level)


def _broken(check: Check, reason: str, hint: str | None = None, related: Span | None = None) -> Diagnostic:
    message = f"The check '{check.id}' cannot be run: {reason.rstrip('.')}."
    return Diagnostic("broken-check", check.test.origin, message, hint or "Mend its 'test'.", related)
