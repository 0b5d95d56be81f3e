"""How a template's name leads to its file."""

import os
from collections.abc import Iterable
from pathlib import Path

ENDINGS = (".html.j2", ".html", ".j2")
SHEET_TEMPLATES = ("playbook", "move-sheet", "worksheet")
CARD_TEMPLATES = ("card", "stat-card", "fortune-card")


def template_stem(name: str) -> str:
    name = name.removeprefix("../").removeprefix("templates/")
    return next((name.removesuffix(ending) for ending in ENDINGS if name.endswith(ending)), name)


def find_template(name: str, folders: Iterable[Path]) -> Path | None:
    stem = template_stem(name)
    candidates = (
        (folder / f"{spelt}{end}", folder) for folder in folders for spelt in (stem, stem.lower()) for end in ENDINGS
    )
    return next((path for path, folder in candidates if _is_file_inside(path, folder)), None)


def templates_in(folder: Path) -> dict[str, Path]:
    files = (path for path in sorted(folder.rglob("*")) if path.name.endswith(ENDINGS))
    return {template_stem(path.relative_to(folder).as_posix()): path for path in files if _is_file_inside(path, folder)}


def _is_file_inside(path: Path, folder: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(folder) and os.path.isfile(path)  # noqa: PTH113 (never raises)
