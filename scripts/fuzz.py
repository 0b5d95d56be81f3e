"""Coverage-guided fuzzing of the YAML, spreadsheet and markup readers. Any exception but a refusal is a crash.

    pip install atheris
    python scripts/fuzz.py SCRATCH_FOLDER -max_total_time=600

Other options go to libFuzzer. A crash leaves its input in SCRATCH_FOLDER, and the last argument may name one to rerun.
"""

import contextlib
import io
import sys
import zipfile
from pathlib import Path

import atheris

ROOT = Path(__file__).resolve().parent.parent
sys.path[:0] = [str(ROOT), str(ROOT / "tests")]

with atheris.instrument_imports(include=["generator", "markdown_it"]):
    import markdown_it  # noqa: F401 (the engine imports it late, where it would not be instrumented)
    from workbook_files import xlsx

    from generator.diagnostics import Refusal
    from generator.loading.folders import Reader
    from generator.loading.packs import load_pack
    from generator.model.markup import parse_text, parsed_runs, simple_runs

EXAMPLES = ROOT / "docs" / "examples"
SCRATCH = Path(sys.argv[1]).resolve()
WORKSHEET = "xl/worksheets/sheet1.xml"
WORKBOOK = xlsx([["name", "text", "qty"], ["Gulls", "They wheel", 2]])
PACK = {
    "game.yaml": b"name: Tides\nstats: [Luck]\nresults: {hit: 7+}",
    "omen.yaml": b"kind: form\nsize: poker\nblocks: [{id: text, type: text}, {id: stats, type: stats}]",
    "clans.yaml": b"kind: list\nentries: [Ash, {name: Elm, text: Tall}]",
}
CREW = b"""kind: form
blocks:
  - {id: names, type: options, content: {First: [Ann]}, append: {Last: [Roe]}}
  - {id: gear, type: checklist, from: clans}
  - {id: stats, type: stats}
  - {id: harm, type: track, content: 3}
  - {id: skills, type: ratings, content: [{name: Climb, entries: [Grip]}]}
  - {type: group, content: [{id: ties, type: prompts, content: [Who]}, {id: log, type: table}]}
"""
FILLED = b"""kind: filled
name: Ann
sheet: mate
answers: {names: {First: Ann}, gear: [Ash], stats: {Luck: 1}, harm: 2, ties: [Me], log: [[a]],
  skills: {Climb: {dots: 1, picks: [Grip]}}}
"""


def load(files: dict[str, bytes]) -> None:
    folder = SCRATCH / "pack"
    folder.mkdir(exist_ok=True)
    for old in folder.iterdir():
        old.unlink()
    for name, content in (PACK | files).items():
        (folder / name).write_bytes(content)
    reader = Reader()
    pack = load_pack(folder, [], reader)
    assert pack or reader.diagnostics


def document(data: bytes) -> None:
    load({"log.yaml": data, "crew.yaml": CREW, "mate.yaml": b"kind: crew\nname: Mate"})


def game(data: bytes) -> None:
    load({"game.yaml": data})


def spreadsheet(data: bytes, name: str = "omens.csv") -> None:
    load({name: data, "omens.yaml": b"kind: deck\nname: Omens\ncard: omen\ncards: " + name.encode()})


def worksheet(data: bytes) -> None:
    changed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(WORKBOOK)) as before, zipfile.ZipFile(changed, "w") as after:
        for name in before.namelist():
            after.writestr(name, data if name == WORKSHEET else before.read(name))
    spreadsheet(changed.getvalue(), "omens.xlsx")


def markup(data: bytes) -> None:
    typed = data.decode(errors="ignore").strip()
    with contextlib.suppress(Refusal):
        parse_text(typed)
    assert simple_runs(typed) in (None, parsed_runs(typed))


# An input's first byte chooses its reader.
SEEDS = {
    document: [CREW, FILLED, *(path.read_bytes() for path in EXAMPLES.rglob("*.yaml"))],
    game: [(EXAMPLES / "lantern" / "game.yaml").read_bytes()],
    spreadsheet: [b'sep=;\nOmens\nname;text;Luck;Qty\nCaf\xe9;"a ""b""\nc";1;2\n', "name\ttext\na\tb".encode("utf-16")],
    worksheet: [zipfile.ZipFile(io.BytesIO(WORKBOOK)).read(WORKSHEET)],
    markup: [b"**a** *b*, [[C|d]] [[icon:e]] ___ [x] 'f' 7-9\n\n1. g\n   - h\n\n|i|j|\n|-|-|\n|k|l|", b"a **b**. *c*"],
}
READERS = list(SEEDS)


def main() -> None:
    corpus = SCRATCH / "corpus"
    corpus.mkdir(parents=True, exist_ok=True)
    for index, seeds in enumerate(SEEDS.values()):
        for number, seed in enumerate(seeds):
            (corpus / f"seed-{index}-{number}").write_bytes(bytes([index]) + seed)
    given = sys.argv[2:]
    inputs = [] if any(not argument.startswith("-") for argument in given) else [str(corpus)]
    options = [f"-artifact_prefix={SCRATCH}/", "-timeout=30", *given, *inputs]
    atheris.Setup([sys.argv[0], *options], lambda data: data and READERS[data[0] % len(READERS)](data[1:]))
    atheris.Fuzz()


if __name__ == "__main__":
    main()
