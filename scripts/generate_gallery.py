"""Regenerates the pictures in docs/gallery.md and the README, and the page itself."""

import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2 as pdfium
from PIL import ImageOps

DOCS = Path(__file__).resolve().parent.parent / "docs"
# The picture's name, its caption, the source, any options, and the page.
SAMPLES = [
    ("stag", "A homebrew playbook, from one short file", "docs/examples/stag.yaml", "", 1),
    ("bear", "The Watch: a playbook's front", "content/the-watch/playbooks/bear.yaml", "", 1),
    ("bear-back", "The Watch: a playbook's back", "content/the-watch/playbooks/bear.yaml", "", 2),
    ("basic-moves", "The Watch: a move sheet", "content/the-watch/sheets/basic-moves.yaml", "", 1),
    ("hazard", "The Keeper's Kit: a worksheet, filled in", "docs/examples/drowned-choir.yaml", "", 1),
    ("associate", "NIGHTWATCH: a ready-made character", "docs/examples/associate-47.yaml", "", 1),
    ("fortune-cards", "NIGHTWATCH: a sheet of cards", "content/nightwatch/decks/streets.yaml", "", 1),
    ("wickie", "The plain theme", "docs/examples/lantern/playbooks/wickie.yaml", "", 1),
    ("booklet", "The outside of a booklet", "docs/examples/locha.yaml", "--booklet", 1),
    ("ink-saver", "The ink saver", "docs/examples/locha.yaml", "--ink-saver", 1),
]


def page_text() -> str:
    lines = ["# Gallery", "", "Real output. `make docs` regenerates this page and its pictures."]
    for name, caption, source, options, _ in SAMPLES:
        command = f"playpress build {source} {options}".strip()
        lines += ["", f"## {caption}", "", f"`{command}`", "", f"![{caption}](images/{name}.png)"]
    return "\n".join(lines) + "\n"


def main() -> None:
    for name, _, source, options, number in SAMPLES:
        with tempfile.TemporaryDirectory() as folder:
            command = [sys.executable, "-m", "generator", "build", source, "--paper", "letter", "-o", folder]
            subprocess.run([*command, *options.split()], cwd=DOCS.parent, check=True, stdout=subprocess.DEVNULL)
            with pdfium.PdfDocument(next(Path(folder).glob("*.pdf"))) as pdf:
                picture = pdf[number - 1].render(scale=1.6).to_pil().convert("RGB")
        ImageOps.expand(picture, 1, "#bbb").quantize(48).save(DOCS / "images" / f"{name}.png", optimize=True)
    (DOCS / "gallery.md").write_text(page_text(), "utf-8")


if __name__ == "__main__":
    main()
