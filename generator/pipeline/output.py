"""Writing results so that a failure leaves the old files whole."""

import contextlib
import os
from collections.abc import Mapping
from pathlib import Path

from generator.diagnostics import CannotRun


def write_atomically(files: Mapping[Path, bytes]) -> None:
    """Everything is written under other names first, so a full disk stops the run before any file is replaced."""
    drafts: dict[Path, Path] = {}
    try:
        for path, content in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            drafts[path] = path.with_name(f".playpress-{os.urandom(8).hex()}.tmp")
            with drafts[path].open("xb") as file:
                file.write(content)
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        error.filename = str(path)
        raise
    finally:
        for draft in drafts.values():
            with contextlib.suppress(OSError):
                draft.unlink(missing_ok=True)


def write_results(files: Mapping[Path, bytes]) -> None:
    try:
        write_atomically(files)
    except OSError as error:
        hint = "Close it if it is open in a viewer, free some disk space, or choose another folder with -o."
        raise CannotRun(f"{error.filename} cannot be written: {error.strerror}.", hint) from error
