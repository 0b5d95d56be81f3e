"""Telling whether a source's files have changed, by their sizes and times."""

import contextlib
import os
from collections import deque
from collections.abc import Iterable

Snapshot = dict[str, tuple[int, int, int]]

# A lone file may lie in a home folder, which is too large to scan several times a second.
MOST_ENTRIES = 4_000
_UNWATCHED_NAMES = ("node_modules", "__pycache__")
_UNWATCHED_ENDINGS = ("~", ".pdf", ".log")


def snapshot(paths: Iterable[str]) -> Snapshot:
    """Covers every file given, and the files below each folder given, nearest first."""
    found: Snapshot = {}
    waiting, room = deque(sorted(paths)), MOST_ENTRIES
    results = {os.path.join(path, "output") for path in waiting}  # noqa: PTH118
    while waiting:
        path = waiting.popleft()
        with contextlib.suppress(OSError, ValueError):
            if os.path.isdir(path):  # noqa: PTH112 (never raises)
                inside = [each for each in _entries(path) if each not in results][:room] if room else []
                room -= len(inside)
                waiting += inside
            else:
                stat = os.stat(path)  # noqa: PTH116 (a Path for each would double the time)
                found[path] = stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size
    return found


def _entries(folder: str) -> list[str]:
    with os.scandir(folder) as entries:
        return sorted(entry.path for entry in entries if _is_watched(entry))


def _is_watched(entry: os.DirEntry[str]) -> bool:
    if entry.name.startswith(".") or entry.name in _UNWATCHED_NAMES or entry.name.endswith(_UNWATCHED_ENDINGS):
        return False
    return not (entry.is_symlink() and entry.is_dir())
