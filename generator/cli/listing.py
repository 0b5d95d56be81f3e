"""playpress list"""

from typing import Any

import click

from generator import bundled
from generator.cli import completion, options
from generator.cli.reporting import pack_or_exit, print_json, say


@click.command("list")
@click.argument("source", required=False, shell_complete=completion.sources)
@options.report_format()
def list_command(source: str | None, style: str) -> None:
    """List the bundled games, or a pack's documents, forms and bundles."""
    tables = _contents(source, style) if source else {"games": _games()}
    if style == "json":
        print_json(tables)
        return
    for heading, rows in ((heading, rows) for heading, rows in tables.items() if rows):
        say(heading.capitalize())
        cells = [[", ".join(cell) if isinstance(cell, list) else str(cell) for cell in row.values()] for row in rows]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        for row in cells:
            say("  " + "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())


def _games() -> list[dict[str, Any]]:
    import yaml

    files = {id_: (folder / "game.yaml").read_text("utf-8") for id_, folder in bundled.games().items()}
    return [{"id": id_, "name": yaml.load(text, yaml.BaseLoader)["name"]} for id_, text in files.items()]


def _contents(source: str, style: str) -> dict[str, list[dict[str, Any]]]:
    from generator.pipeline.guide import display_name
    from generator.pipeline.sources import load_projects

    pack = pack_or_exit(load_projects([source]), style)
    return {
        "documents": [
            {"id": each.id, "kind": each.kind, "for": each.settings.audience, "name": display_name(each).plain}
            for each in pack.documents.values()
        ],
        "forms": [{"id": form.id, "template": form.settings.template or ""} for form in pack.forms.values()],
        "lists": [{"id": id_, "entries": len(entries)} for id_, entries in pack.lists.items()],
        "bundles": [{"id": name, "documents": pack.bundle(name)} for name in pack.bundle_names()],
    }
