"""Opening a game to write for it."""

from pathlib import Path

from generator import bundled
from generator.diagnostics import CannotRun
from generator.loading.folders import Reader, game_file, pack_holding
from generator.model.documents import CardSettings, Deck, Document, Form
from generator.model.names import fold_key, suggest
from generator.model.pack import Pack
from generator.model.source import SourceMap
from generator.pipeline.sources import load_projects


def open_game(name: str | None, near: Path | None = None) -> tuple[Path, Pack]:
    """The pack and its folder. With no name, it is the pack that holds the folder `near`, or this one.

    A fault in one document is no obstacle: an author wants help most while the pack is unfinished.
    """
    here = near or Path.cwd()
    source = name or (here if game_file(here) else pack_holding(here))
    if source is None:
        hint = f"Name a pack's folder or a bundled game: {', '.join(bundled.games())}."
        raise CannotRun("No game was named, and this folder is not in a pack.", hint)
    project = load_projects([str(source)])[0]
    if project.folder is None or not project.is_whole:
        raise CannotRun(f"'{source}' is a file, not a game.", "Name a pack's folder or a bundled game.")
    if project.pack is None:
        fault = project.reader.diagnostics[-1]
        raise CannotRun(f"{fault.span.shown_file}:{fault.span.line}: {fault.message}", fault.hint)
    return project.folder, project.pack


def card_forms(pack: Pack) -> list[Form]:
    return [form for form in pack.forms.values() if isinstance(form.settings, CardSettings)]


def find_form(pack: Pack, name: str, also: tuple[str, ...] = ()) -> Form:
    form = pack.forms.get(fold_key(name))
    if form is None:
        hint = suggest(name, [*(each.id for each in pack.forms.values()), *also])
        raise CannotRun(f"'{pack.id}' has no form '{name}' that can be read.", hint or _see_list(pack))
    if form.broken:
        raise CannotRun(f"The form '{form.id}' has faults.", f"'playpress check {form.origin.shown_file}' shows them.")
    return form


def find_document(pack: Pack, name: str) -> Document:
    found = next((each for each in pack.documents.values() if fold_key(each.id) == fold_key(name)), None)
    if found is None:
        hint = suggest(name, pack.documents) or _see_list(pack)
        raise CannotRun(f"'{pack.id}' has no document '{name}' that can be read.", hint)
    return found


def typed(document: Document) -> SourceMap:
    """The document as its author wrote it."""
    root = Reader().read(Path(document.origin.file))
    if root is None:
        raise CannotRun(f"{document.origin.shown_file} cannot be read.", "'playpress check' says why.")
    return root


def form_of_deck(pack: Pack, deck: Deck) -> Form:
    return find_form(pack, typed(deck).word("card") or "")


def _see_list(pack: Pack) -> str:
    return f"'playpress list {pack.id}' shows what it has."
