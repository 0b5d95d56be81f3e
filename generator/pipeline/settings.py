"""The user's own settings, which outlast any one pack."""

import json
import math
import os
from pathlib import Path
from typing import Any

from generator.diagnostics import CannotRun
from generator.pipeline.output import write_results

LARGEST_OFFSET = 10


def settings_file() -> Path:
    if chosen := os.environ.get("PLAYPRESS_CONFIG_DIR"):
        return Path(chosen, "settings.json")
    from platformdirs import user_config_path

    return user_config_path("playpress") / "settings.json"


def is_offset(value: Any) -> bool:
    is_pair = isinstance(value, list | tuple) and len(value) == 2 and all(type(each) in (int, float) for each in value)
    return is_pair and all(math.isfinite(each) and abs(each) <= LARGEST_OFFSET for each in value)


def _read() -> dict[str, Any] | None:
    """None if the file is there but is damaged."""
    try:
        settings = json.loads(settings_file().read_text("utf-8-sig"))
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, ValueError):
        return None
    return settings if isinstance(settings, dict) else None


def saved_offset() -> tuple[float, float]:
    """In millimetres."""
    settings = _read()
    if settings is None or not is_offset(offset := settings.get("offset_mm", [0, 0])):
        message = f"The settings in {settings_file()} cannot be read."
        raise CannotRun(message, "Delete that file, or replace it with 'playpress calibrate --save 0,0'.")
    return offset[0], offset[1]


def save_offset(offset: tuple[float, float]) -> None:
    """Settings that this version does not know are kept."""
    settings = {"format": 1} | (_read() or {}) | {"offset_mm": list(offset)}
    write_results({settings_file(): json.dumps(settings, indent=2).encode() + b"\n"})
