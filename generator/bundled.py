"""Where the templates, games and fonts that ship with playpress are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data inside the package; a checkout keeps it beside the package.
_DATA = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

TEMPLATES = (_DATA / "templates").resolve()
THEMES = TEMPLATES / "themes"
CONTENT = (_DATA / "content").resolve()
FONTS = (_DATA / "fonts").resolve()


def games() -> dict[str, Path]:
    return {path.parent.name: path.parent for path in sorted(CONTENT.glob("*/game.yaml"))}


def themes() -> list[str]:
    return sorted(path.parent.name for path in THEMES.glob("*/theme.css"))
