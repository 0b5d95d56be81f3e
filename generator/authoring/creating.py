"""Writing new files, and never over an old one."""

import contextlib
import os
from collections.abc import Iterable, Mapping
from itertools import takewhile
from pathlib import Path

from generator.diagnostics import CannotRun, Span


def shown(path: Path) -> str:
    return Span(str(path)).shown_file


def refuse_existing(paths: Iterable[Path]) -> None:
    for path in paths:
        if os.path.lexists(path):
            raise CannotRun(
                f"{shown(path)} exists already, so nothing was written.", "Choose another name, or move it."
            )


def create(files: Mapping[Path, bytes]) -> None:
    """All of them or none."""
    refuse_existing(files)
    made: list[Path] = []
    try:
        for path, content in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                made.append(path)
                file.write(content)
    except OSError as error:
        remove(made)
        message = f"{shown(path)} cannot be written: {error.strerror}."
        raise CannotRun(message, "Choose another name or folder.") from error


def remove(paths: Iterable[Path]) -> None:
    """Take back new files, and the folders that are then empty, short of the working one."""
    for path in paths:
        with contextlib.suppress(OSError):
            path.unlink()
            for folder in takewhile(lambda folder: not Path.cwd().is_relative_to(folder), path.parents):
                folder.rmdir()
