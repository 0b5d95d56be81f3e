"""How a template's name leads to its file."""

from collections.abc import Callable, Iterable
from pathlib import Path

ENDINGS = (".html.j2", ".html", ".j2")
SHEET_TEMPLATES = ("playbook", "move-sheet", "worksheet")
CARD_TEMPLATES = ("card", "stat-card", "fortune-card")


def find_template(name: str, folders: Iterable[Path], exists: Callable[[Path, Path], bool]) -> Path | None:
    name = name.removeprefix("../").removeprefix("templates/")
    stem = next((name.removesuffix(ending) for ending in ENDINGS if name.endswith(ending)), name)
    candidates = (
        (folder / f"{spelt}{end}", folder) for folder in folders for spelt in (stem, stem.lower()) for end in ENDINGS
    )
    return next((path for path, folder in candidates if exists(path, folder)), None)
